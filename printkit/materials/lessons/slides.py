"""Slides: worked examples step by step and, for a single lesson, a play to predict."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from printkit.content.blocks import Item, Paragraph
from printkit.content.groups import Panel, Stack, Step, steps
from printkit.content.revealing import revealed
from printkit.drawing.elements import Drawing
from printkit.drawing.text import Phrase
from printkit.games.exercises import Question
from printkit.language.catalogue import Catalogue, sentences
from printkit.layout.slides import Slide, in_series, slide_page
from printkit.materials.captions import topic_phrase
from printkit.materials.emblem import emblem_figure
from printkit.materials.game.table import SetupPages
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import SlidesFile
from printkit.press.documents import Document


def draw_slides(file: SlidesFile, tools: Tools) -> Document:
    words = tools.words
    aim = Paragraph(words("guide.aim", **tools.game.lesson.terms), "lead")
    slides = [Slide(words("game.title"), [aim], [emblem_figure(words)], 8)]
    if file.example:
        slides += (
            Slide(words("lesson.worked_play"), [position], [made, question], 8)
            for made, position, question in worked_play(file.example, words, tools.game.setups)
        )
    for section in file.topics:
        slides += example_slides(section.examples[0], tools)
    return on_screen(file.path, ((slide, tools.title("slides")) for slide in slides), tools)


def on_screen(path: str, slides: Iterable[tuple[Slide, str]], tools: Tools) -> Document:
    """Each slide comes with the text of its footer."""
    style = tools.paper.screen
    pages: Iterator[Drawing] = (
        slide_page(style, slide, note, str(number))
        for number, (slide, note) in enumerate(slides, 1)
    )
    advice = tools.words("advice.slides")
    return Document(
        path, tools.title("slides"), pages, advice, for_printer=False, composed=True, tagged=True
    )


def example_slides(example: Question, tools: Tools) -> list[Slide]:
    """The question alone, and then one more step of its working on each slide."""
    game, words = tools.game.questions, tools.words
    title = words("slides.example", topic=topic_phrase(words, example.topic, "title"))
    main, told, working = game.question(example), game.instruction([example]), game.working(example)
    said = [Step(number, [step.text]) for number, step in enumerate(working, 1)]
    partly = (
        Slide(title, [revealed(main, step.shown)], [Stack(said[:done])])
        for done, step in enumerate(working[:-1], 1)
    )
    last = Slide(title, [main], [Stack(said) if said else told])
    return in_series(Slide(title, [revealed(main, 0)], [told]), *partly, last)


def question_slides(title: str, asked: Question, tools: Tools) -> list[Slide]:
    """For the class to answer, and then with its answer and its working."""
    game = tools.game.questions
    main, told = replace(game.question(asked), number=1), game.instruction([asked])
    working = game.working(asked)
    said = steps((step.text for step in working), "tight") if working else told
    last = Slide(tools.words("slides.answer", title=title), [main], [said], answers=True)
    return in_series(Slide(title, [main], [told]), last)


def worked_play(
    example: Any, words: Catalogue, setups: SetupPages[Any]
) -> Iterator[tuple[Item, Item, Item]]:
    """Each play, the table after it, and the next for the class to predict before it is shown."""
    solution = setups.solution(example)
    made = [words("solution.start"), *solution.plays]
    lead = Phrase((f"{words('lesson.next_play')} ·", True))
    for plays, question in enumerate([*solution.predictions, ""]):
        asked = sentences(lead, question) if question else Paragraph(words("lesson.won"), "strong")
        yield Step(plays, [made[plays]]), setups.position(example, plays, False), Panel([asked])
