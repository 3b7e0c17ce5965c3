"""The key to the worksheets: a marking table, then each pack with its answers written in."""

from collections.abc import Iterator, Sequence

from printkit.drawing.elements import Drawing
from printkit.drawing.text import Phrase, paragraph
from printkit.layout import flow
from printkit.materials.setup_key import level_legend
from printkit.materials.worksheets.layout import Layout
from printkit.materials.worksheets.versions import Copy, Version


def key_pages(layout: Layout, copies: Sequence[Copy], title: str) -> Iterator[Drawing]:
    """The pupils' packs must have been drawn first: that is where the answers are noted."""
    paper = layout.job.stationery
    readers: dict[Version, list[Copy]] = {}
    for copy in copies:
        readers.setdefault(copy.version, []).append(copy)
    top = [
        paper.banner(paper.words("title.worksheets_key")),
        paper.text(paper.words("key.marking")),
    ]
    if len({version.level for version in readers}) > 1:
        top.append(level_legend(paper))
    rows = (row for alike in readers.values() for row in _marking_rows(layout, alike))
    yield from paper.pages([flow.stack(top, paper.em * 0.6), *rows], title, paper.em * 0.35)
    for alike in readers.values():
        for copy in {copy.pupil.large_print: copy for copy in alike}.values():
            yield from layout.pages(copy, answered=True, name=None if len(alike) == 1 else "")


def _marking_rows(layout: Layout, alike: Sequence[Copy]) -> Iterator[Drawing]:
    """A version's ID and pupils beside its answers, in several blocks only if they are long."""
    paper, version = layout.job.stationery, alike[0].version
    style, side = paper.style("text", 0.82), max(paper.width * 0.19, paper.em * 6)
    names = [copy.pupil.name or str(copy.number) for copy in alike if copy.number]
    entries = [
        ((f"{number})\u00a0", True), (f"{answer}\u00a0\u00a0\u00a0 ", False))
        for number, answer in layout.answers[version].items()
    ]
    head = [paragraph(version.id, paper.mono_bold, side)]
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
