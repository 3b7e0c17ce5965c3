"""What Big, Small, Same hands to the pipeline."""

from printkit.games.big_small_same.codes import TAGS
from printkit.materials.big_small_same.cards import cards
from printkit.materials.big_small_same.names import Names
from printkit.materials.big_small_same.options import BigSmallSameConfig
from printkit.materials.seam import GameKit, parts_in

_part = parts_in("printkit.materials.big_small_same")

KIT = GameKit(
    config=BigSmallSameConfig,
    cards=cards,
    reference=_part("reference.reference"),
    reference_pages=1,
    setups=_part("setups.BigSmallSameSetups"),
    mats=_part("mat.mats"),
    syllabus=lambda config: config.syllabus,
    questions=_part("questions.question"),
    lesson_terms=lambda job: Names.of(job).lesson_terms(),
    check_setup=_part("records.check_setup"),
    randomize=_part("reports.randomize"),
    code_tags=TAGS,
    solve_code=_part("reports.solve_code"),
    simulate=_part("reports.simulate"),
    extras=_part("die.extras"),
)
