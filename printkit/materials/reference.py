"""The `reference` material: the game's own sheet, once for each kit of a class."""

from collections.abc import Iterator
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.layout.page_style import PageStyle
from printkit.materials.job import Job
from printkit.press.documents import Document


def reference(job: Job[Any]) -> Iterator[Document]:
    paper, title = job.stationery, job.title("reference")

    def laid_out(paper: PageStyle) -> list[Drawing]:
        most = job.game.reference_pages
        pages = paper.squeezed(lambda each: job.game.reference(job, each), title, most)
        return [page.shared("reference") for page in pages]

    large = [kit.large_print for kit in job.classroom.kits] if job.classroom.pupils else [False]
    versions = {each: laid_out(paper.enlarged if each else paper) for each in dict.fromkeys(large)}
    copies = [versions[each] for each in large]
    two_sided = all(len(copy) > 1 for copy in copies)
    if two_sided and len(copies) > 1:
        pages = paper.on_fresh_sheets(copies)
    else:
        pages = (page for copy in copies for page in copy)
    yield paper.document("reference.pdf", title, pages, two_sided)
