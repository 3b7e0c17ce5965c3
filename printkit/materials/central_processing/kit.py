"""What Central Processing hands to the pipeline."""

from printkit.games.central_processing.codes import TAGS
from printkit.materials.central_processing import reports
from printkit.materials.central_processing.cards import cards
from printkit.materials.central_processing.options import CentralProcessingConfig
from printkit.materials.central_processing.records import check_setup
from printkit.materials.central_processing.reference import reference
from printkit.materials.central_processing.setups import setups
from printkit.materials.job import GameKit

KIT = GameKit(
    config=CentralProcessingConfig,
    cards=cards,
    materials={"reference": reference, "setups": setups},
    checks={"setups": check_setup},
    randomize=reports.randomize,
    code_tags=TAGS,
    solve_code=reports.solve_code,
)
