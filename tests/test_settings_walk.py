"""A seeded walk over valid settings: each step builds, or is refused in words.

For a longer walk: `python tests/test_settings_walk.py FIRST LAST` prints each step's outcome.
"""

import random
import sys
import tempfile
import traceback
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image
from support import made

import printkit
from printkit.config.schema import Material
from printkit.config.sections import ExportFormat
from printkit.games.big_small_same.cards import LEVELS

STEPS = 30
NAMES = (
    "Bo Li",
    "Anna Fitzgerald-Montgomery",
    "Maximiliana Alexandrina Fitzgerald-Montgomery Featherston",
    "محمد علي",
    "Даша",
    "王芳",
    "Zoë O'Neill",
)
SHARED = {
    "paper": ["letter", "legal", "a3", "a5", "tabloid", "297x210mm", "120x300mm"],
    "theme": ["mono", "large-print", "circuit"],
    "language": ["de", "es", "fr"],
    "printer.duplex": ["short-edge", "manual", "fold", "none"],
    "printer.margin": ["0mm", "3mm", "12mm", "30mm"],
    "printer.back_offset": ["[1mm, -2mm]", "[-20mm, 20mm]"],
    "printer.reverse_backs": ["yes"],
    "deck.size": ["bridge", "mini", "tarot", "jumbo", "tile", "88x63mm", "250x90mm", "15x15mm"],
    "deck.bleed": ["1mm", "3mm", "10mm"],
    "deck.gutter": ["2mm", "30mm"],
    "deck.marks": ["lines", "none"],
    "deck.corner_radius": ["3mm", "10mm"],
    "deck.backs": ["no"],
    "deck.kit_marks": ["yes", "no"],
    "deck.thickness": ["0.05mm", "1mm"],
    "deck.kit": ["2", "2000"],
    "class.name": ["7B", "Mrs Featherstonehaugh's Wednesday afternoon computing club"],
    "setups.layout": ["slips"],
    "worksheets.level": ["1", "3"],
    "worksheets.versions": ["1", "2"],
    "worksheets.exit_ticket": ["no"],
    "proof.guides": ["yes"],
    "art.fonts.text": ["lexend", "dejavu"],
    "art.fonts.display": ["dejavu-bold", "atkinson-mono"],
    "art.colors.accent": ["yellow", "black"],
}
GAMES = {
    "central-processing": {
        "deck.bit_size": ["tile", "mini", "15x15mm", "90x20mm"],
        "deck.counts": ["{xor: 0}", "{not: 0, red: 2}", "{black: 0}", "{and: 8, red4: 0}"],
        "deck.only": ["bit", "2 x and, red4, zero"],
        "play.rules": ["advanced"],
        "play.seating": ["side-by-side"],
        "play.cards": ["standard"],
        "setups.deal": ["shuffled"],
        "setups.goals": ["2"],
        "worksheets.bits": ["4"],
    },
    "big-small-same": {
        "play.level": LEVELS,
        "play.players": ["1", "3", "4"],
        "play.sets": ["1", "5"],
        "play.win": ["sequence"],
        "deck.highest": ["5", "7"],
        "deck.counts": ["{wild: 0}", "{equal: 0, not: 0}", "{number: 1}", "{greater: 0}"],
        "deck.only": ["7", "2 x greater, wild"],
        "deck.add_to": ["die", "basic"],
        "deck.die": ["yes", "no"],
        "setups.aim": ["clear", "collect"],
    },
}
FACES = {
    "central-processing": ["one", "zero", "and", "not", "red", "black4", "back"],
    "big-small-same": ["number", "greater", "less", "equal", "not", "set", "member", "back"],
}


def settings_at(step, folder):
    chance = random.Random(step)
    game = list(GAMES)[step % 2]
    materials = chance.sample(get_args(Material), chance.randint(1, 4))
    settings = {"game": game, "seed": step, "materials": ",".join(materials)}
    settings |= {"setups.count": chance.randint(1, 2), "worksheets.questions": 1}
    for key, values in (SHARED | GAMES[game]).items():
        if chance.random() < (0.6 if key in ("theme", "play.level") else 0.15):
            settings[key] = chance.choice(values)
    if chance.random() < 0.2:
        settings["exports.formats"] = chance.choice(get_args(ExportFormat))
        settings["exports.dpi"] = 40
    if chance.random() < 0.5:
        rows = [
            f"{name},{chance.choice(['', '1', '3'])},{chance.choice(['', '', 'yes'])}"
            for name in chance.sample(NAMES, chance.randint(1, 3))
        ]
        (folder / "class.csv").write_text("\n".join(["Name,Level,Large print", *rows]), "utf-8")
        settings["class.roster"] = folder / "class.csv"
    elif chance.random() < 0.3:
        settings["deck.copies"] = 2
    picture = folder / "art.png"
    Image.new("RGB", chance.choice([(600, 600), (900, 90), (1, 1)]), "wheat").save(picture)
    if chance.random() < 0.4:
        settings["art.logo"] = picture
    for face in chance.sample(FACES[game], chance.randint(0, 2)):
        fit = chance.choice(["contain", "cover", "bleed"])
        settings[f"art.images.{face}"] = f"{{file: '{picture}', fit: {fit}}}"
    if chance.random() < 0.3:
        label = chance.choice(["''", "Room 12", "Exklusiv-Oder-Verknüpfung"])
        settings[f"art.labels.{chance.choice(FACES[game])}"] = label
    return [f"{key}={value}" for key, value in settings.items()]


def refusals(settings):
    try:
        made(*settings)
    except printkit.InputError as error:
        return error.problems
    return ()


@pytest.mark.parametrize("step", range(STEPS))
def test_valid_settings_build_or_are_refused_by_name(step, tmp_path):
    settings = settings_at(step, tmp_path)
    print(settings)  # shown on a failure
    assert [problem for problem in refusals(settings) if not problem.key] == []


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        for number in range(*map(int, sys.argv[1:])):
            chosen = settings_at(number, Path(temporary))
            try:
                outcome = [f"REFUSED {each.key}: {each.message}" for each in refusals(chosen)]
            except Exception:
                outcome = [traceback.format_exc()]
            print(f"STEP {number} {chosen}", *outcome or ["BUILT"], sep="\n", flush=True)
