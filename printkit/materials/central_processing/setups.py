"""The `setups` material: proved setups, their sheets and their key."""

from collections.abc import Iterator

from printkit.games.central_processing.generator import generate
from printkit.materials.central_processing.names import Names
from printkit.materials.central_processing.options import CentralProcessingConfig
from printkit.materials.central_processing.records import setup_record
from printkit.materials.central_processing.setup_key import key_pages
from printkit.materials.central_processing.setup_sheets import Handout, SetupSheets
from printkit.materials.job import Job
from printkit.press.documents import Document


def setups(job: Job[CentralProcessingConfig]) -> Iterator[Document]:
    config, paper = job.config, job.stationery
    proved = generate(config.request, config.setups.count, config.seed, job.progress)
    handouts = [
        Handout(job.words("setup.title", number=number), each)
        for number, each in enumerate(proved, 1)
    ]
    names = Names(job.theme, job.words, config.play.cards == "standard")
    facing = config.play.seating == "facing"
    if config.setups.layout == "slips":
        pages = SetupSheets(paper.resized(paper.size * 0.86), names, facing).slips(handouts)
    else:
        wide = not facing and config.setups.deal == "hands"
        pages = SetupSheets(paper.landscape() if wide else paper, names, facing).pages(handouts)
    records = [setup_record(each) for each in proved]
    yield paper.document("setups.pdf", job.title("setups"), pages, False, setups=records)
    title = job.title("setups_key")
    yield paper.document("setups-key.pdf", title, key_pages(paper, names, handouts, title), True)
