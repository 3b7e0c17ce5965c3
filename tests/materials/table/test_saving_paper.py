"""What `printer.save_paper` puts on the backs of sheets, and what it does when they have no room."""

import re

import numpy as np
import pypdfium2
import pytest
from support import MM, made, pixels, planned, reader, roster, rows_of_bits, run, runs_of, texts

import printkit
from printkit.games.central_processing.setups import replay

PAPERS, LANGUAGES = ("a4", "letter"), ("en", "es", "fr", "de")
MAT = "Copy the goal here"


def pack(*settings, materials="reference,mat"):
    build = made(f"materials={materials}", "class.size=4", *settings, source="classroom")
    assert build.warnings == ()
    return build


def entry(build, name):
    return next(file for file in build.files if file.path == f"{name}.pdf")


def pages(build, name):
    return texts(build.contents[f"{name}.pdf"])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_that_31_pupils_need_at_their_tables(paper, language):
    settings = "class.size=31", f"paper={paper}", f"language={language}"
    build = pack(*settings, materials="deck,reference,setups")
    needed = {file.path: file.sheets for file in build.files if not file.optional}
    assert needed.pop("setups-key.pdf") <= 3
    assert needed == {"deck.pdf": 30, "reference.pdf": 15, "setups.pdf": 15, "groups.pdf": 1}
    assert all("☐ 24 ×" in back for back in pages(build, "reference")[1::2])


def test_the_front_teaches_the_game_and_its_back_is_that_kits_mat(whole_class):
    printed = pages(whole_class, "reference")
    for words in ("Setting up", "Your turn", "You lose when", "XOR: 1 only where", "Ford McDill"):
        assert all(words in front for front in printed[::2])
    for kit, back in enumerate(printed[1::2], 1):
        assert f"{MAT} in pencil · Kit {kit} " in back
        assert "1 XOR 1 = 0" in back and "56 cards in all" in back
    optional = {file.path for file in whole_class.files if file.optional}
    assert {"mat.pdf", "hints.pdf", "box.pdf", "labels.pdf"} <= optional


@pytest.mark.parametrize(("bit", "turned"), [(21, False), (30, True)])
def test_the_mat_is_true_to_size_on_an_upright_page(bit, turned):
    pdf = pack(f"deck.bit_size={bit}x{bit}mm", materials="reference").contents["reference.pdf"]
    assert all(page.mediabox.height > page.mediabox.width for page in reader(pdf).pages)
    page = pixels(pdf, 1, 254)
    line = page[:, 500] if turned else page[-450]
    gaps = np.diff(np.flatnonzero(line < 128))
    assert [bit < gap / 10 < bit + 2 for gap in gaps if gap > 50] == [True] * 8


def test_facing_seats_are_explained_on_the_one_page():
    front, back, *_ = pages(pack("play.seating=facing", "paper=letter"), "reference")
    assert "B's bit 1 is A's bit 8" in front and MAT in back


@pytest.mark.parametrize(
    "settings",
    [
        ["deck.size=poker", "deck.bit_size=poker"],
        ["game=big-small-same", "deck.size=poker"],
        ["game=big-small-same", "play.level=die"],
        ["game=big-small-same", "play.level=sets"],
        ["game=big-small-same", "play.win=sequence"],
    ],
)
def test_where_one_side_cannot_hold_the_mat_both_files_stay_as_they_were(settings):
    sparing, usual = pack(*settings), pack(*settings, "printer.save_paper=no")
    for name in ("reference", "mat"):
        assert entry(sparing, name) == entry(usual, name)
    assert not entry(sparing, "mat").optional


@pytest.mark.parametrize("duplex", ["manual", "fold", "none"])
def test_a_one_sided_printer_loses_neither_mat_nor_log(duplex):
    build = pack(f"printer.duplex={duplex}", materials="reference,setups,mat")
    assert [entry(build, name).sheets for name in ("reference", "setups")] == [2, 2]
    mat, log, *_ = pages(build, "mat")
    assert not entry(build, "mat").optional and "56 cards in all" in mat and "Play log" in log
    alone = pack(f"printer.duplex={duplex}", materials="reference")
    assert [MAT in page for page in pages(alone, "reference")] == [False, True] * 2


def test_the_mat_is_needed_where_no_reference_has_it():
    assert not entry(pack(materials="mat"), "mat").optional
    settings = "deck={copies: 2, bit_size: tile}", "printer.save_paper=yes", "setups.count=1"
    assert not entry(made("materials=reference,mat", *settings), "mat").optional


def test_a_large_print_group_has_its_mat_in_large_print_on_sheets_of_its_own(tmp_path):
    listed = roster(tmp_path, "Name,Large print", "Al,yes", "Bo,", "Cy,", "Di,")
    build = pack(listed, "class.pairing=in-order")
    assert [n for n, page in enumerate(pages(build, "reference")) if MAT in page] == [2, 5]
    assert min(each.size for each in runs_of(build.contents["reference.pdf"])[2]) >= 18
    assert entry(build, "mat").optional


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", PAPERS)
def test_big_small_same_has_its_mat_under_the_grown_ups_rules(paper, language):
    build = pack("game=big-small-same", f"paper={paper}", f"language={language}")
    assert (entry(build, "reference").pages, entry(build, "mat").optional) == (4, True)
    back = pages(build, "reference")[1]
    assert language != "en" or all(
        words in back for words in ("no other pair is allowed", "Never refill", "Old test cards")
    )


def found(pdf, number, text):
    """The left, bottom, right and top of each place where a page says something."""
    with pypdfium2.PdfDocument(pdf) as document:
        words = document[number].get_textpage()
        starts = iter(words.search(text, match_case=True).get_next, None)
        letters = [[words.get_charbox(n) for n in range(at, at + size)] for at, size in starts]
    return [(*np.min(each, 0)[:2], *np.max(each, 0)[2:]) for each in letters]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    "setting", ["setups.count=4", "setups.count=3", "play.seating=facing", "theme=large-print"]
)
def test_each_slips_back_is_its_own_log_between_its_folds(paper, setting):
    build = pack(f"paper={paper}", setting, materials="setups")
    pdf, printed = build.contents["setups.pdf"], pages(build, "setups")
    assert "long edge" in entry(build, "setups").advice
    for number in range(0, len(printed), 2):
        titles = re.findall(r"Kit \d . · Setup \d", printed[number])
        assert re.findall(r"(Kit \d . · Setup \d) · Play log", printed[number + 1]) == titles
        # Flipped on its long edge, and measured in points from the foot of the front.
        inked = pixels(pdf, number + 1)[::-1, ::-1] < 200
        if "count" not in setting:  # flaps at the ends have dotted paper behind them
            inked &= np.roll(inked, 4, 1)
        cuts = [len(inked), *((box[1] + box[3]) / 2 for box in found(pdf, number, "✂")), 0]
        folds = found(pdf, number, "fold back first")
        for title, top, foot in zip(titles, cuts, cuts[1:], strict=False):
            assert all(foot < box[1] < top for box in found(pdf, number + 1, title))
            one, other = sorted(box for box in folds if foot < box[1] < top)
            ys, xs = np.nonzero(inked[round(foot) : round(top)])
            ys += round(foot)
            assert foot + MM < ys.min() and ys.max() < top - MM and np.ptp(ys) > 45 * MM
            if one[3] - one[1] > one[2] - one[0]:
                assert one[2] < xs.min() and xs.max() < other[0]
            else:
                assert min(one[3], other[3]) < ys.min() and ys.max() < max(one[1], other[1])


@pytest.mark.parametrize(
    "setting", ["setups.layout=page", "game=big-small-same", "printer.save_paper=no"]
)
def test_other_setups_have_no_backs(setting):
    file = entry(pack(setting, materials="setups"), "setups")
    assert file.pages == file.sheets


@pytest.mark.parametrize("seating", ["side-by-side", "facing"])
def test_the_short_key_has_each_code_with_its_plays_and_their_rows(seating):
    settings = "materials=setups", "class.size=4", f"play.seating={seating}"
    plan, _ = planned(*settings, source="classroom")
    key = " ".join(pages(made(*settings, source="classroom"), "setups-key"))
    for setup in plan.setups:
        row = key.partition(f"par {setup.par} {setup.code}")[2].partition("Setup")[0]
        plays = setup.proved.solution
        after = zip(plays, replay(setup.proved.setup, plays), strict=True)
        assert rows_of_bits(row) == [f"{t.read(p.player, p.target):08b}" for p, t in after]
        assert re.findall(r"\d\. ([AB]):", row) == [play.player.upper() for play in plays]


@pytest.mark.parametrize("game", [[], ["game=big-small-same", "play.players=2"]])
def test_a_short_key_to_60_setups_verifies(tmp_path, game):
    settings = "materials=setups", "class.size=30", *game
    build = printkit.build(printkit.load_config("classroom", settings), tmp_path)
    assert len(build.manifest["setups"]) == 60 and entry(build, "setups-key").sheets <= 3
    assert run("verify", tmp_path).exit_code == 0
