"""The key to the worksheets: a marking table, then each pack with its answers written in."""

from collections.abc import Iterator, Sequence

from printkit.drawing import flow
from printkit.drawing.elements import Drawing
from printkit.drawing.text import Phrase, paragraph
from printkit.layout.pagination import numbered_pages
from printkit.materials.captions import check_caption, level_legend
from printkit.materials.lessons.worksheets import PackLayout
from printkit.materials.tools import Tools
from printkit.plan.files.lessons import WorksheetKeyFile
from printkit.plan.worksheets import Pack, by_version
from printkit.press.documents import Document


def draw_worksheet_key(file: WorksheetKeyFile, tools: Tools) -> Document:
    title = tools.title("worksheets_key")
    return tools.on_plain_paper(file.path, title, _pages(file, title, tools), two_sided=True)


def _pages(file: WorksheetKeyFile, title: str, tools: Tools) -> Iterator[Drawing]:
    paper, words, versions = tools.paper, tools.words, by_version(file.packs)
    top = [paper.banner(words("title.worksheets_key")), paper.text(words("key.marking"))]
    if len({pack.version.level for pack in file.packs}) > 1:
        top.append(paper.text(level_legend(words)))
    rows = (row for alike in versions for row in _marking_rows(alike, tools))
    yield from numbered_pages(
        paper, [flow.stack(top, paper.em * 0.6), *rows], title, paper.em * 0.35
    )
    layout = PackLayout(tools, file.class_name)
    for alike in versions:
        # One in each size of print that the version was handed out in.
        for pack in {pack.pupil.large_print: pack for pack in alike}.values():
            name = pack.pupil.name if len(alike) == 1 else ""
            yield from layout.pages(pack, name, answered=True)


def _marking_rows(alike: Sequence[Pack], tools: Tools) -> Iterator[Drawing]:
    """A version's ID and pupils beside its answers, in several blocks only if they are long."""
    paper, version = tools.paper, alike[0].version
    style, side = paper.style("text", 0.82), max(paper.width * 0.19, paper.em * 6)
    names = [pack.pupil.name or str(pack.number) for pack in alike if pack.number]
    entries = [
        ((f"{number})\u00a0", True), (f"{answer}\u00a0\u00a0\u00a0 ", False))
        for number, answer in enumerate(
            map(tools.game.questions.short_answer, version.questions), 1
        )
    ]
    head = [paragraph(version.id, paper.mono_bold, side)]
    head.append(paper.note(check_caption(paper.words, version), side))
    if len(names) == 1:
        head.append(paragraph(names.pop(), style, side))
    width, step = paper.width - side - paper.em, 6 if paper.large_print else 40
    parts = [
        paragraph(", ".join(names[n : n + step]), paper.small, width)
        for n in range(0, len(names), step)
    ]
    parts += [
        paragraph(
            Phrase(*(span for entry in entries[n : n + step] for span in entry)), style, width
        )
        for n in range(0, len(entries), step)
    ]
    first = flow.row([flow.stack(head), parts[0]], paper.em)
    yield flow.stack([flow.rule(paper.width, paper.hairline), first], paper.em * 0.3)
    yield from (flow.row([flow.space(side), part], paper.em) for part in parts[1:])
