"""Worksheet packs: the name, then each topic's example and questions, then the exit ticket."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from printkit.content.blocks import Block, Heading
from printkit.content.groups import Section
from printkit.content.questions import Exercise, Question
from printkit.drawing.elements import Drawing
from printkit.games import exercises
from printkit.layout.pages import PageRun, compose_sparing
from printkit.materials.lessons.topics import Copy, TopicPages
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetsFile
from printkit.press.documents import Document


def draw_worksheets(file: WorksheetsFile, tools: Tools) -> Document:
    topics = TopicPages(tools)
    copies = (Copy(pack, file.class_name) for pack in file.packs)
    pages = topics.on_own_sheets(tools.paper, ((each, pack_pages(each, topics)) for each in copies))
    return tools.on_plain_paper(file.path, tools.title("worksheets"), pages, two_sided=True)


def pack_pages(copy: Copy, topics: TopicPages) -> list[Drawing]:
    style = topics.style(copy, topics.tools.paper)
    items = topics.written(copy, partial(_content, copy))
    spare = style.words("sheet.working_space")
    run = PageRun(items, copy.footer(topics.tools), answers=copy.answered, spare=spare)
    return compose_sparing(style, run)


def _content(copy: Copy, topics: TopicPages) -> Iterator[Block]:
    tools, version = topics.tools, copy.pack.version
    yield from (head := copy.head(tools, tools.words("game.title")))
    for index, (section, questions) in enumerate(topics.numbered(version)):
        if section.topic:
            yield topics.topic(section, questions, version.sections[:index])
        else:
            yield _ticket(section, questions, *head, tools)


def _ticket(
    section: exercises.Section, questions: list[Question], top: Heading, name: Block, tools: Tools
) -> Section:
    """It may be handed in alone, so it has the ID, the name and each question's instruction."""
    told = [
        replace(each, prompts=[tools.game.questions.instruction([asked]), *each.prompts])
        for asked, each in zip(section.questions, questions, strict=True)
    ]
    heading = replace(top, text=tools.words("title.exit_ticket"))
    return Section(heading, [name, Exercise(told, most=1)], keep=True)
