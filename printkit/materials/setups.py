"""The `setups` material: proved setups' sheets, and their key."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from printkit.drawing.elements import Drawing
from printkit.layout.slips import slip_pages
from printkit.materials.job import Job
from printkit.materials.setup_key import key_pages
from printkit.press.documents import Document

_SLIP_SCALE = 0.86


def setups(job: Job[Any]) -> Iterator[Document]:
    paper, key_title = job.stationery, job.title("setups_key")
    records = [
        job.setups.record(handout.proved) | ({"kit": handout.kit.number} if handout.kit else {})
        for handout in job.handouts
    ]
    yield paper.document("setups.pdf", job.title("setups"), _pages(job), False, setups=records)
    yield paper.document("setups-key.pdf", key_title, key_pages(job, key_title), True)


def _pages(job: Job[Any]) -> Iterator[Drawing]:
    """Each group's run starts on a page of its own."""
    usual, large = job.stationery, job.stationery.enlarged
    small = usual.resized(usual.em * _SLIP_SCALE)
    for kit, run in groupby(job.handouts, lambda handout: handout.kit):
        enlarged = kit is not None and kit.large_print
        if job.config.setups.layout == "slips":
            paper = large if enlarged else small
            yield from slip_pages(paper, job.setups.slips(paper, list(run)))
        else:
            yield from job.setups.pages(large if enlarged else usual, list(run))
