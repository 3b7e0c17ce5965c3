"""Worksheet packs: the name, then each topic's example and questions, then the exit ticket."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from printkit.content.blocks import Block, Heading
from printkit.content.groups import Section
from printkit.content.questions import Exercise, NameLine, Question
from printkit.drawing.elements import Drawing
from printkit.games import exercises
from printkit.layout.pages import PageRun, compose_sparing, on_fresh_sheets
from printkit.materials.captions import check_caption, pack_number, topic_phrase
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetsFile
from printkit.plan.worksheets import Pack, Version
from printkit.press.documents import Document


def draw_worksheets(file: WorksheetsFile, tools: Tools) -> Document:
    layout = PackLayout(tools, file.class_name)
    packs = (layout.pages(pack, personal=True, answered=False) for pack in file.packs)
    pages = on_fresh_sheets(tools.paper, packs)
    return tools.on_plain_paper(file.path, tools.title("worksheets"), pages, two_sided=True)


@dataclass
class PackLayout:
    """Lays out one file's packs. What they have in common is one block, and so is stored once."""

    tools: Tools
    class_name: str
    _examples: dict[str, Question] = field(default_factory=dict)

    def pages(self, pack: Pack, personal: bool, answered: bool) -> list[Drawing]:
        """A `personal` one says whose it is, by name or else by number."""
        paper = self.tools.paper.enlarged if pack.pupil.large_print else self.tools.paper
        words, version = paper.words, pack.version
        title = words("title.answers" if answered else "game.title")
        name, number = (pack.pupil.name, pack_number(words, pack)) if personal else ("", "")
        heading = Heading(title, 1, " · ".join(filter(None, (version.id, number))))
        run = PageRun(
            self._content(version, heading, NameLine(words("sheet.name"), name, self.class_name)),
            " · ".join(filter(None, (version.id, check_caption(words, version), name))),
            answers=answered,
            spare=words("sheet.working_space"),
        )
        return compose_sparing(paper, run)

    def _content(self, version: Version, heading: Heading, name: NameLine) -> Iterator[Block]:
        yield from (heading, name)
        first = 1
        for index, section in enumerate(version.sections):
            questions = [
                replace(self.tools.game.questions.question(asked), number=number)
                for number, asked in enumerate(section.questions, first)
            ]
            first += len(questions)
            if section.topic:
                yield self._topic(section, questions, version.sections[:index])
            else:
                yield self._ticket(section, questions, heading, name)

    def _topic(
        self,
        section: exercises.Section,
        questions: list[Question],
        earlier: Sequence[exercises.Section],
    ) -> Section:
        game, topic, asked = self.tools.game.questions, section.topic, list(section.questions)
        if example := section.example:
            if repr(example) not in self._examples:
                self._examples[repr(example)] = game.example(example)
            asked, questions = [example, *asked], [self._examples[repr(example)], *questions]
        exercise = Exercise(questions, game.aid(section, earlier))
        heading = Heading(topic_phrase(self.tools.words, topic, "title"))
        return Section(heading, [exercise], game.instruction(asked))

    def _ticket(
        self, section: exercises.Section, questions: list[Question], top: Heading, name: Block
    ) -> Section:
        """It may be handed in alone, so it has the ID, the name and each question's instruction."""
        told = [
            replace(each, prompts=[self.tools.game.questions.instruction([asked]), *each.prompts])
            for asked, each in zip(section.questions, questions, strict=True)
        ]
        heading = replace(top, text=self.tools.words("title.exit_ticket"))
        return Section(heading, [name, Exercise(told, most=1)], keep=True)
