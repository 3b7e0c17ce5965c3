"""The teacher edits the class list, and builds into the same folder again."""

import csv
import io
import json
import unicodedata

import pytest
from support import config, made, planned, refusal, roster, run, saved, warnings_of

import printkit
from printkit.reading.files import noting_files

NAMES = ["Ada", "Ben", "Cy", "Даша", "Ed", "Flo", "Łukasz", "김민준", "Ivy", "Zoë"]
QUICK = "materials=setups", "setups.count=1", "setups.par=2"


@pytest.fixture
def build(tmp_path):
    def again(names, *settings, out="out", header="Name", **options):
        chosen = config(roster(tmp_path, header, *names), *QUICK, *settings)
        return printkit.build(chosen, tmp_path / out, **options)

    return again


@pytest.fixture
def file(tmp_path, build):
    """Of groups that the list alone would not give."""
    build(["Abe", *NAMES])
    build(NAMES)
    return tmp_path / "out" / "groups.csv"


def rows_in(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def kits(build):
    found = {}
    for kit, name, *_ in rows_in(build.contents["groups.csv"])[1:]:
        found.setdefault(int(kit), set()).add(name)
    return found


def written(rows, encoding="utf-8", **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue().encode(encoding, "replace")


def test_a_leavers_kit_is_a_spare_until_somebody_joins(build):
    first = build(NAMES)
    leaver = min(kits(first)[2])
    rest = [name for name in NAMES if name != leaver]
    second = build(rest)
    (trio,) = (kit for kit, names in kits(second).items() if len(names) == 3)
    assert second.notes == (
        f"Kept the earlier groups, but kit {trio} has changed, and kit 2 has no group now.",
    )
    assert second.manifest["setups"] == first.manifest["setups"]
    assert printkit.verify(second.folder).ok
    again = build(rest)
    assert (again.contents, again.notes) == (second.contents, ())
    assert len(build(rest, "class.spare_kits=1").manifest["setups"]) == 5
    assert build(["Abe", *rest]).notes == (
        f"Kept the earlier groups, but kit {trio} has changed, and kit 2 has a new group.",
    )
    assert printkit.verify(second.folder).ok


def test_the_command_says_which_kit_to_reprint(tmp_path, build):
    build(NAMES)
    settings = (roster(tmp_path, "Name", "Abe", *NAMES), *QUICK)
    result = run("build", *(f"--set={each}" for each in settings), "-o", tmp_path / "out")
    assert "Kept the earlier groups, but kit " in result.stderr
    manifest = json.dumps(json.loads((tmp_path / "out" / "manifest.json").read_bytes()))
    assert [name for name in ("Abe", "Ada", "Ivy") if name in manifest] == []


@pytest.mark.parametrize("source", ["classroom", "big-small-same"])
def test_nobody_elses_setups_or_questions_change(tmp_path, source):
    def printed(names):
        listed = roster(tmp_path, "Name,Level", *(f"{name},{len(name) % 3 + 1}" for name in names))
        settings = "materials=setups,worksheets", "worksheets.versions=each", "setups.count=2"
        build = printkit.build(config(listed, *settings, source=source), tmp_path / "out")
        assert printkit.verify(build.folder).ok
        setups = build.manifest["setups"]
        runs = {
            (kit, frozenset(pupils)): [each["code"] for each in setups if each["kit"] == kit]
            for kit, pupils in kits(build).items()
        }
        sheets = build.manifest["worksheets"]
        return runs | {names[each["pupils"][0] - 1]: (each["id"], each["check"]) for each in sheets}

    before = printed(NAMES[1:])
    for names in (NAMES, NAMES[:4] + NAMES[5:]):
        after = printed(names)
        same = before.keys() & after.keys()
        assert len(same) >= 11 and all(before[key] == after[key] for key in same)
        before = after


def test_a_higher_head_count_keeps_every_kits_setups():
    def runs(size):
        plan, _ = planned(f"class.size={size}", "materials=setups", source="classroom")
        return {(setup.kit.number, setup.code) for setup in plan.setups}

    assert runs(10) == runs(11) < runs(12)


@pytest.mark.parametrize(
    ("names", "settings", "reason"),
    [
        (NAMES, ["seed=2"], "the seed"),
        (NAMES, ["class.pairing=in-order"], "class.pairing"),
        (NAMES, ["game=big-small-same", "play.players=3"], "the number of players"),
        (["Al", "Bo", "Di", "Jo", *NAMES[:4]], [], "most of the names"),
        ([f"{name},{n % 5}" for n, name in enumerate(NAMES)], [], "most of the Group column"),
        ([f"{name},,{n % 2 * 2 + 1}" for n, name in enumerate(NAMES)], [], "most of the levels"),
    ],
)
def test_what_makes_new_groups(file, build, names, settings, reason):
    here, elsewhere = (
        build(names, *settings, out=out, header="Name,Group,Level") for out in ("out", "new")
    )
    assert here.contents == elsewhere.contents
    assert here.notes[0].startswith(f"Made new groups, since {reason}")


def test_a_list_in_another_order_matters_only_to_in_order(build):
    assert kits(build(NAMES)) == kits(build(sorted(NAMES)))
    build(NAMES, "class.pairing=in-order")
    assert kits(build(NAMES[::-1], "class.pairing=in-order"))[1] == {"Zoë", "Ivy"}


def test_a_named_file_keeps_its_groups_under_any_seed(tmp_path, file, build):
    keep, then = f"class.keep_groups={file}", kits(build(NAMES))
    assert kits(build(NAMES, out="new")) != then
    assert kits(build(NAMES, keep, "seed=2", out="new")) == then
    assert printkit.verify(tmp_path / "new").ok
    assert kits(made(roster(tmp_path, "Name", *NAMES), keep, *QUICK)) == then
    assert "no effect, since most of the names" in warnings_of(build(["Al"], keep, out="new"))
    assert "no effect without class.roster" in warnings_of(made("class.size=2", keep, *QUICK))


@pytest.mark.parametrize(
    ("name", "message"), [("list.csv", "lacks the headings"), ("gone.csv", "was not found")]
)
def test_a_named_file_must_be_a_list_of_groups(tmp_path, name, message):
    assert message in refusal(roster(tmp_path, "Al", "Bo"), f"class.keep_groups={tmp_path / name}")


@pytest.mark.parametrize("out", ["out", "new"])
def test_it_is_a_class_list_too(tmp_path, file, build, out):
    then = kits(build(NAMES))
    assert kits(printkit.build(config(f"class.roster={file}", *QUICK), tmp_path / out)) == then


def test_names_stay_text_in_a_spreadsheet(build):
    names = ["=SUM(A1)", "+Bo", "-Cy", "@Di", "May 1", "007", "True", 'Ed "Ted" Li']
    first = build(names)
    cells = [row[1] for row in rows_in(first.contents["groups.csv"])[1:]]
    assert cells == [*(f"\u200b{name}" for name in names[:-1]), names[-1]]
    assert build(names).notes == ()


@pytest.mark.parametrize(
    "save",
    [
        lambda rows: written(rows, "cp1252", delimiter=";"),
        lambda rows: written(rows, "utf-16", delimiter="\t"),
        lambda rows: written([rows[0], *sorted(rows[1:]), [""] * 6], quoting=csv.QUOTE_ALL),
        lambda rows: unicodedata.normalize("NFD", written(rows).decode()).encode(),
        lambda rows: written(row[::-1] for row in rows),
    ],
)
def test_a_save_from_a_spreadsheet_changes_nothing(file, build, save):
    data = file.read_bytes()
    file.write_bytes(save(rows_in(data)))
    assert build(NAMES).notes == ()
    assert file.read_bytes() == data and printkit.verify(file.parent).ok


def test_pupils_who_were_swapped_by_hand_are_never_unswapped_unasked(file, build):
    rows = rows_in(file.read_bytes())
    other = next(row for row in rows[2:] if row[0] != rows[1][0])
    rows[1][0], other[0] = other[0], rows[1][0]
    file.write_bytes(written(rows))
    with pytest.raises(printkit.InputError, match="changed since"):
        build(NAMES, "seed=2")
    assert rows_in(build(NAMES).contents["groups.csv"]) == rows


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda rows: [*rows, ["red", "Al"]], r"groups.csv:12: expected a kit's number"),
        (lambda rows: [*rows, ["0", "Al"]], r"groups.csv:12: expected a kit's number"),
        (lambda rows: [*rows, ["1", "ada"]], r"groups.csv:12: 'ada' is on line 2 too"),
        (lambda rows: [*rows, ["1", "Al"], ["1", "Bo"]], r"groups.csv:13: group 1 is too large"),
        (lambda rows: [[*row, "my note"] for row in rows], "groups.csv: .* changed since"),
        (lambda rows: rows[1:], "groups.csv: .* changed since"),
        (lambda rows: [["\0"]], "groups.csv: .* changed since"),
    ],
)
def test_a_file_that_cannot_be_taken_in_is_left_alone_unless_forced(file, build, edit, message):
    file.write_bytes(data := written(edit(rows_in(file.read_bytes()))))
    with pytest.raises(printkit.InputError, match=message):
        build(NAMES)
    assert file.read_bytes() == data
    assert printkit.verify(build(NAMES, force=True).folder).ok


def test_a_file_cut_short_anywhere_builds_or_is_refused_in_words(file, build):
    data = file.read_bytes()
    for length in range(0, len(data), 61):
        file.write_bytes(data[:length])
        try:
            assert set().union(*kits(build(NAMES)).values()) == set(NAMES)
        except printkit.InputError as error:
            assert "groups.csv" in str(error)


def test_a_class_list_of_that_name_is_never_overwritten(tmp_path):
    mine = saved(tmp_path, "Name\nAl\nBo", "groups.csv")
    with pytest.raises(printkit.InputError, match="Rename it"):
        printkit.build(config(f"class.roster={mine}", *QUICK), tmp_path, force=True)
    assert mine.read_text() == "Name\nAl\nBo"


def test_watching_does_not_take_it_for_an_input(file, build):
    with noting_files() as read:
        build(NAMES)
    assert file not in read
