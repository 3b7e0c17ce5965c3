"""Worksheet packs: the name, then each topic's example and questions, then the exit ticket."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from printkit.content.blocks import Block, Heading, Item
from printkit.content.groups import Section
from printkit.content.questions import Exercise, NameLine, Question
from printkit.drawing.elements import Drawing
from printkit.games import exercises
from printkit.layout.pages import PageRun, compose_sparing, on_fresh_sheets
from printkit.materials.captions import check_caption, topic_phrase
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetsFile
from printkit.plan.worksheets import Pack, Version
from printkit.press.documents import Document


def draw_worksheets(file: WorksheetsFile, tools: Tools) -> Document:
    layout = PackLayout(tools, file.class_name)
    packs = (layout.pages(pack, pack.pupil.name, answered=False) for pack in file.packs)
    pages = on_fresh_sheets(tools.paper, packs)
    return tools.on_plain_paper(file.path, tools.title("worksheets"), pages, two_sided=True)


@dataclass
class PackLayout:
    """Lays out one file's packs. What they have in common is one block, and so is stored once."""

    tools: Tools
    class_name: str
    _examples: dict[str, Question] = field(default_factory=dict)
    _aids: dict[str, Item] = field(default_factory=dict)

    def pages(self, pack: Pack, name: str, answered: bool) -> list[Drawing]:
        paper = self.tools.paper.enlarged if pack.pupil.large_print else self.tools.paper
        words, version = paper.words, pack.version
        title = words("title.answers" if answered else "game.title")
        run = PageRun(
            self._content(version, title, NameLine(words("sheet.name"), name, self.class_name)),
            " · ".join(filter(None, (version.id, check_caption(words, version), name))),
            answers=answered,
            spare=words("sheet.working_space"),
        )
        return compose_sparing(paper, run)

    def _content(self, version: Version, title: str, name: NameLine) -> Iterator[Block]:
        yield from (Heading(title, 1, version.id), name)
        first = 1
        for section in version.sections:
            questions = [
                replace(self.tools.game.questions.question(asked), number=number)
                for number, asked in enumerate(section.questions, first)
            ]
            first += len(questions)
            if section.topic:
                yield self._topic(section, questions)
            else:
                yield self._ticket(section, questions, version, name)

    def _topic(self, section: exercises.Section, questions: list[Question]) -> Section:
        game, topic, asked = self.tools.game.questions, section.topic, list(section.questions)
        if example := section.example:
            if repr(example) not in self._examples:
                self._examples[repr(example)] = game.question(example)
            asked, questions = [example, *asked], [self._examples[repr(example)], *questions]
        if topic not in self._aids:
            self._aids[topic] = game.aid(topic)
        heading = Heading(topic_phrase(self.tools.words, topic, "title"))
        return Section(heading, [Exercise(questions, self._aids[topic])], game.instruction(asked))

    def _ticket(
        self, section: exercises.Section, questions: list[Question], version: Version, name: Block
    ) -> Section:
        """It may be handed in alone, so it has the ID, the name and each question's instruction."""
        told = [
            replace(each, prompts=[self.tools.game.questions.instruction([asked]), *each.prompts])
            for asked, each in zip(section.questions, questions, strict=True)
        ]
        heading = Heading(self.tools.words("title.exit_ticket"), 1, version.id)
        return Section(heading, [name, Exercise(told, most=1)], keep=True)
