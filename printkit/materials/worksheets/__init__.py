"""The `worksheets` material: a pack for each pupil, and the key, drawn from the same questions."""

from collections.abc import Iterator
from typing import Any

from printkit.materials.job import Job
from printkit.materials.worksheets.key import key_pages
from printkit.materials.worksheets.layout import Layout
from printkit.materials.worksheets.versions import copies_of, records_of
from printkit.press.documents import Document


def worksheets(job: Job[Any]) -> Iterator[Document]:
    paper, copies, layout = job.stationery, copies_of(job), Layout(job)
    packs = (layout.pages(copy, answered=False) for copy in copies)
    yield paper.document(
        "worksheets.pdf",
        job.title("worksheets"),
        paper.on_fresh_sheets(packs),
        True,
        worksheets=records_of(copies),
    )
    title = job.title("worksheets_key")
    yield paper.document("worksheets-key.pdf", title, key_pages(layout, copies, title), True)
