"""A version's topics as content, for worksheets, workbooks and tests alike."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from printkit.content.blocks import Heading, Item
from printkit.content.groups import Section
from printkit.content.pairing import paired
from printkit.content.questions import Exercise, NameLine, Question
from printkit.drawing.elements import Drawing
from printkit.frozen import frozen
from printkit.games import exercises
from printkit.language.twins import PairedCatalogue
from printkit.layout.pages import on_fresh_sheets
from printkit.materials.captions import check_caption, pack_number, topic_phrase
from printkit.materials.tools import Tools
from printkit.plan.worksheets import Pack, Version
from printkit.style.page_style import PageStyle


@frozen
class Copy:
    """A pack as one file prints it: for its pupil, or in a key with its answers written in."""

    pack: Pack
    class_name: str
    answered: bool = False
    personal: bool = True
    """Whether it says whose it is, by name or else by number."""

    @property
    def language(self) -> str:
        """The pupil's own, to print after the class's. A key has none."""
        return "" if self.answered else self.pack.pupil.language

    @property
    def name(self) -> str:
        return self.pack.pupil.name if self.personal else ""

    def head(self, tools: Tools, title: str) -> tuple[Heading, NameLine]:
        words = tools.words
        number = pack_number(words, self.pack) if self.personal else ""
        note = " · ".join(filter(None, (self.pack.version.id, number)))
        heading = Heading(words("title.answers") if self.answered else title, 1, note)
        return heading, NameLine(words("sheet.name"), self.name, self.class_name)

    def footer(self, tools: Tools, on_page: Sequence[Version] = ()) -> str:
        """A workbook's page has the code of each lesson on it."""
        first, *more = on_page or [self.pack.version]
        codes = ", ".join([check_caption(tools.words, first), *(each.check for each in more)])
        return " · ".join(filter(None, (first.id, codes, self.name)))


def answered_copies(versions: Sequence[Sequence[Pack]], class_name: str) -> Iterator[Copy]:
    """Of each version, one in each size of print that it was handed out in."""
    for alike in versions:
        for pack in {pack.pupil.large_print: pack for pack in alike}.values():
            yield Copy(pack, class_name, answered=True, personal=len(alike) == 1)


@dataclass
class TopicPages:
    """What one file's packs have in common is one block, and so is set and stored once."""

    tools: Tools
    _examples: dict[str, Question] = field(default_factory=dict)
    _translations: "dict[str, tuple[TopicPages, PairedCatalogue]]" = field(default_factory=dict)
    _styles: dict[tuple[PageStyle, str], PageStyle] = field(default_factory=dict)

    def written(
        self, copy: Copy, write: "Callable[[TopicPages], Iterable[Item]]"
    ) -> Iterable[Item]:
        """For a pupil with a language of their own, it is written in both and then paired."""
        if not copy.language:
            return write(self)
        own, words = self._translation(copy.language)
        return paired(list(write(self)), list(write(own)), words.pairing)

    def style(self, copy: Copy, usual: PageStyle) -> PageStyle:
        """In the pupil's size of print, and with their language in the words that layout adds."""
        return self._worded(copy, usual.enlarged if copy.pack.pupil.large_print else usual)

    def on_own_sheets(
        self, usual: PageStyle, packs: Iterable[tuple[Copy, Sequence[Drawing]]]
    ) -> Iterator[Drawing]:
        """Each copy's pages, with any spare back headed in that pupil's languages."""
        for copy, pages in packs:
            yield from on_fresh_sheets(self._worded(copy, usual), [pages])

    def _worded(self, copy: Copy, style: PageStyle) -> PageStyle:
        if not copy.language:
            return style
        # The same style each time, since what is drawn is cached by its style.
        if (key := (style, copy.language)) not in self._styles:
            self._styles[key] = replace(style, words=self._translation(copy.language)[1])
        return self._styles[key]

    def _translation(self, language: str) -> "tuple[TopicPages, PairedCatalogue]":
        if language not in self._translations:
            own = self.tools.translator.translate(self.tools, language)
            words = PairedCatalogue(self.tools.words, own.words)
            self._translations[language] = TopicPages(own), words
        return self._translations[language]

    def numbered(self, version: Version) -> Iterator[tuple[exercises.Section, list[Question]]]:
        question, first = self.tools.game.questions.question, 1
        for section in version.sections:
            asked = enumerate(section.questions, first)
            yield section, [replace(question(each), number=number) for number, each in asked]
            first += len(section.questions)

    def topic(
        self,
        section: exercises.Section,
        questions: Sequence[Question],
        earlier: Sequence[exercises.Section] | None,
        title: str = "",
    ) -> Section:
        """With `earlier`, the pack's sections before it, it has its aid."""
        game = self.tools.game.questions
        for example in section.examples:
            if repr(example) not in self._examples:
                self._examples[repr(example)] = game.example(example)
        examples = [self._examples[repr(example)] for example in section.examples]
        aid = "" if earlier is None else game.aid(section, earlier)
        return Section(
            Heading(title or topic_phrase(self.tools.words, section.topic, "title")),
            [Exercise([*examples, *questions], aid)],
            game.instruction([*section.examples, *section.questions]),
        )
