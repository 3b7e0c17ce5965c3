"""Records a release: `python record.py FOLDER`, with that release installed. See README.md."""

import json
import sys
import tempfile
from itertools import product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from released import observing
from support import serving

import printkit

# Each group of cards is written in one of three forms: standard, all alike, or each on its own.
DECKS = [
    operators | red | black
    for operators, red, black in product(
        ({}, {"and": 3, "or": 3, "xor": 3, "not": 3}, {"xor": 0, "not": 20}),
        ({}, {"red": 2}, {"red4": 0}),
        ({}, {"black": 0}, {"black1": 3}),
    )
]
WORKSHEETS = [
    ["classroom", ["class.size=3"]],
    [
        "classroom",
        ["class.size=2", "seed=autumn", "worksheets.level=3", "worksheets.operators=xor,and"],
    ],
    ["orchard", []],
    ["otters", []],
    ["otters", ["worksheets.versions=each"]],
    ["copied-out-infants", ["class.size=2", "play.level=die", "worksheets.topics=bigger"]],
]
BUILDS = {
    "orchard": ["materials=setups", "exports.formats=[]"],
    "notepad": ["materials=setups"],
    "otters": ["materials=setups,worksheets", "worksheets.versions=1", "class.size=1"],
    "copied-out": [
        "materials=worksheets",
        "worksheets.questions=1",
        "theme=mono",
        "worksheets.level=3",
    ],
}


def codes():
    def code(source, settings):
        return printkit.randomize(printkit.load_config(source, settings)).data["code"]

    ways = product(("beginner", "advanced"), ("facing", "side-by-side"), ("hands", "shuffled"))
    for (rules, seating, deal), counts in product(ways, ({}, {"or": 5})):
        yield code(
            "default",
            {
                "play.rules": rules,
                "play.seating": seating,
                "setups.deal": deal,
                "setups.par": 2,
                "deck.counts": counts,
            },
        )
    for counts in DECKS[1:]:
        yield code("default", {"deck.counts": counts, "setups.par": 2})
    for goals in (2, 3):
        yield code("default", {"setups.goals": goals, "setups.par": goals + 1})
    for level, aim in product(printkit.big_small_same.LEVELS, ("clear", "collect")):
        yield code("big-small-same", {"play.level": level, "setups.aim": aim})


def saved_zip(address, release):
    """As a teacher saves their work: files are uploaded, and everything is downloaded."""

    def uploaded(name):
        file = name, (release / "configs" / "orchard" / name).read_bytes()
        return observing.ask(address, "POST", "/api/uploads", file=file)[2]["path"]

    settings = {
        "materials": ["worksheets"],
        "paper": "letter",
        "theme": uploaded("base.yaml"),
        "language": uploaded("italian.yaml"),
        "art": {"logo": uploaded("leaf.svg")},
        "class": {"name": "7B", "roster": uploaded("7b.csv")},
        "worksheets": {"topics": ["binary"], "questions": "1"},
    }
    return observing.ask(address, "GET", f"{observing.finished_build(address, settings)}/kit.zip")[
        2
    ]


def main(release):
    def save(name, entries):
        lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
        (release / f"{name}.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())

    names = sorted(folder.name for folder in (release / "configs").iterdir())
    save("settings", {name: observing.config_in(release, name).resolved() for name in names})
    save("codes", {code: observing.meaning_of(code) for code in codes()})
    save(
        "worksheet-ids",
        {
            " ".join([name, *more]): observing.worksheet_ids(release, name, more)
            for name, more in WORKSHEETS
        },
    )
    save("public-names", observing.public_names())
    save("commands", observing.command_lines())
    for name, overrides in BUILDS.items():
        printkit.build(observing.config_in(release, name, *overrides), release / "builds" / name)
    with tempfile.TemporaryDirectory() as folder, serving(folder) as (_, address):
        save("routes", observing.routes(address))
        (release / "kit.zip").write_bytes(saved_zip(address, release))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
