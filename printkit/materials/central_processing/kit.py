"""What Central Processing hands to the pipeline."""

from printkit.games.central_processing.codes import TAGS
from printkit.materials.central_processing.cards import cards
from printkit.materials.central_processing.names import Names
from printkit.materials.central_processing.options import CentralProcessingConfig
from printkit.materials.seam import GameKit, parts_in

_part = parts_in("printkit.materials.central_processing")

KIT = GameKit(
    config=CentralProcessingConfig,
    cards=cards,
    reference=_part("reference.reference"),
    reference_pages=2,
    setups=_part("setups.CentralProcessingSetups"),
    mats=_part("mat.mats"),
    syllabus=lambda config: config.syllabus,
    questions=_part("questions.question"),
    lesson_terms=lambda job: Names(job.theme, job.words).operators(),
    check_setup=_part("records.check_setup"),
    randomize=_part("reports.randomize"),
    code_tags=TAGS,
    solve_code=_part("reports.solve_code"),
    simulate=_part("reports.simulate"),
)
