import re

from support import (
    made,
    questions_in,
    reader,
    roster,
    texts,
)


def test_versions_spares_and_fresh_sheets(tmp_path):
    build = made(
        "class.size=4",
        "class.spare_sheets=1",
        "materials=worksheets",
        "worksheets={versions: 3, topics: binary}",
    )
    assert [(s["id"], s["pupils"]) for s in build.manifest["worksheets"]] == [
        ("A", [1, 4]),
        ("B", [2]),
        ("C", [3]),
    ]
    pages = texts(build.contents["worksheets.pdf"])
    assert [page.split()[2] for page in pages[::2]] == list("ABCAB")
    assert pages[1::2] == ["Working space"] * 5


def test_large_print_has_the_same_questions_laid_out_afresh(tmp_path):
    def pack(mark):
        build = made(
            roster(tmp_path, "Name,Large print", f"Al,{mark}"),
            "materials=worksheets",
            "worksheets.topics=binary,apply",
        )
        assert build.warnings == ()
        return build

    usual, large = pack("no"), pack("yes")
    assert usual.manifest["worksheets"] == large.manifest["worksheets"]
    assert len(questions_in(large.contents["worksheets.pdf"])) == 9
    sizes = re.findall(
        rb"([0-9.]+) Tf <",
        reader(large.contents["worksheets.pdf"]).pages[0].get_contents().get_data(),
    )
    assert min(map(float, sizes)) >= 18
