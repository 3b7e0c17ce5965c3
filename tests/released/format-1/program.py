"""A user's program, written against this release's public API. It builds into the folder it is in."""

import printkit
from printkit.games import big_small_same, central_processing

assert printkit.central_processing is central_processing
assert printkit.big_small_same is big_small_same
assert printkit.__version__

# Building
config = printkit.load_config("default", {"paper": "letter", "setups.count": 2})
assert isinstance(config, printkit.Config)
assert (config.game, config.setups.count, config.resolved()["paper"]) == (
    "central-processing",
    2,
    "letter",
)
steps = []
built = printkit.build(
    config, "out", clean=True, force=False, progress=lambda *step: steps.append(step)
)
assert isinstance(built, printkit.Build)
assert (built.folder.name, built.stale, built.warnings) == ("out", (), ())
assert steps and all(isinstance(task, str) and done >= 0 <= total for task, done, total in steps)
assert {"deck.pdf", "reference.pdf", "setups.pdf", "setups-key.pdf"} <= {
    file.path for file in built.files
}
for file in built.files:
    assert isinstance(file, printkit.BuiltFile)
    assert file.pages >= file.sheets and file.ink_cm2 > 0 and file.advice and len(file.sha256) == 64
    assert (built.folder / file.path).read_bytes() == built.contents[file.path]
assert len(built.manifest["setups"]) == 2

verification = printkit.verify("out")
assert isinstance(verification, printkit.Verification)
assert (verification.ok, verification.failures, verification.checked["setups"]) == (True, (), 2)

in_memory = printkit.check(
    printkit.load_config(source="big-small-same", overrides=["materials=reference"])
)
assert in_memory.folder is None and in_memory.contents["reference.pdf"].startswith(b"%PDF")

try:
    printkit.load_config(None, ["papr=a4"])
except printkit.InputError as error:
    (problem,) = error.problems
    assert isinstance(error, printkit.PrintkitError) and isinstance(problem, printkit.Problem)
    assert (problem.key, problem.file, problem.line) == ("papr", "--set", 0)
    assert "paper" in problem.message
else:
    raise AssertionError("a mistyped setting was accepted")

# Asking
for source in (config, "big-small-same"):
    dealt = printkit.randomize(source)
    solved = printkit.solve(dealt.data["code"], limit=None)
    assert isinstance(solved, printkit.Report) and dealt.data["code"] in dealt.text
    assert (solved.data["status"], solved.data["par"]) == ("solved", dealt.data["par"])
assert "hands" not in printkit.randomize(plain=True).data
played = printkit.simulate("big-small-same", games=20, chart=True).data["series"]["greedy"]
assert played["figures"]["turns"]["sample"] == sum(played["spread"]["games"].values()) == 20
assert printkit.json_schema()["properties"]["game"]["default"] == "central-processing"

# Central Processing's engine
engine = central_processing
request = engine.Request(
    "hands", (2, 3), (3,), True, 1, "advanced", "facing", engine.Deck.of({"xor": 5})
)
(proved,) = engine.generate(request, count=1, seed="a")
assert isinstance(proved, engine.ProvedSetup) and proved.par == 3
engine.check_proof(proved)
assert engine.decode(engine.encode(proved.setup)) == proved.setup

hands = (
    ("xor", "red2", "red5", "red6", "black6", "black8"),
    ("and", "or", "xor", "not", "red7", "black1"),
)
table = engine.Table(0b11010111, 0b01000110, 0b10101100, "facing")
setup = engine.Setup((0b10000110,), table, hands, "beginner", engine.STANDARD_DECK)
plays = [
    engine.Play.parse(play)
    for play in ("b: xor red7 own", "b: and own center", "a: xor own center")
]
assert engine.replay(setup, plays)[-1].center == 0b10000110
solution = engine.solve(setup)
assert isinstance(solution, engine.Solution) and (solution.status, len(solution.plays)) == (
    "solved",
    3,
)

(shuffled,) = engine.generate(engine.Request(deal="shuffled", par=[2]))
record = engine.win_shuffle(shuffled.setup, shuffled.sample_games[0].cards).record
assert isinstance(record, engine.GameRecord)
game = engine.Game.deal(
    shuffled.setup.table, shuffled.setup.goals, "beginner", record.cards, record.first
)
for turn in record.turns:
    game = game.take_turn(turn)
assert game.won

# Big, Small, Same's engine
engine = big_small_same
assert engine.LEVELS[:6] == ("die", "basic", "tandem", "not", "sets", "arithmetic")
(proved,) = engine.generate(engine.Request(engine.Deck("sets", 10, 2), "clear", [2]), 1, "a")
assert isinstance(proved, engine.ProvedChallenge) and proved.par == 2
assert engine.replay(proved.challenge, proved.solution)[-1].won
challenge = engine.Challenge("basic", ((2, 8), (3,), ()), (6, 4), ("less", "greater"))
assert engine.decode(engine.encode(challenge)) == challenge
solution = engine.solve(challenge)
assert isinstance(solution, engine.Solution) and list(map(str, solution.plays)) == [
    "less",
    "greater",
]
assert engine.Play.parse("not less").takes(6, 6)
assert set(map(str, engine.plays_from(["less", "not"], "not"))) == {"less", "not less"}
assert engine.Rules(engine.Deck(), 3, "most", True).players == 3
