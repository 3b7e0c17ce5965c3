import io

import openpyxl
import pytest
from support import config, saved

from printkit.config.roster import read_class
from printkit.errors import InputError

NAMES = ["Zoë Adams", "Ben O'Neil", "Ana María Ruiz"]


def read(folder, content, *settings):
    return read_class(
        config(f"class.roster={saved(folder, content, 'list.csv')}", *settings).class_
    )


def workbook(*tabs):
    book = openpyxl.Workbook()
    for number, rows in enumerate(tabs):
        sheet = book.create_sheet(f"Tab {number}")
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        "Zoë Adams\nBen O'Neil\nAna María Ruiz",
        "Zoë Adams\n\n  Ben  O'Neil \r\nAna María Ruiz\n\n".encode("cp1252"),
        "Class 7B\n\n1. Zoë Adams\n2. Ben O'Neil\n3. Ana María Ruiz\nTotal: 3".encode("utf-16"),
        "Adams, Zoë\nO'Neil, Ben\nRuiz, Ana María",
        "Name\nAdams, Zoë\nBen O'Neil\nRuiz, Ana María",
        'ID,Student Name,Parent name\n1,"Adams, Zoë",Al\n2,"O\'Neil, Ben",Bo\n3,"Ruiz, Ana María",Cy',
        "Autumn term;;\n;;\nSurname;Forename;DOB\nAdams;Zoë;1.2.2014\n;;\nO'Neil;Ben;3.4.2014\nRuiz;Ana María;\n",
        "first_name\tlastName\nZoë\tAdams\nBen\tO'Neil\nAna María\tRuiz".encode("utf-8-sig"),
        "sep=|\nName|Vorname\nAdams|Zoë\nO'Neil|Ben\nRuiz|Ana María",
        "Apellidos, Nombre\nAdams, Zoë\nO'Neil, Ben\nRuiz, Ana María",
        "Name,Preferred first name\nZoë Adams,Zoë\nBen O'Neil,Ben\nAna María Ruiz,Ana",
        "17,Zoë Adams,7B,z@example.org\n18,Ben O'Neil,7B,b@example.org\n19,Ana María Ruiz,7B,a@example.org",
        "Lp.;Uczeń\n1;Zoë Adams\n2;Ben O'Neil\n3;Ana María Ruiz",
        "Zoe\u0308,Adams\nBen,O'Neil\nAna María,Ruiz",
        workbook(
            [["7B register"], [], ["No", "Pupil"], *([n, name] for n, name in enumerate(NAMES))]
        ),
    ],
    ids=range(15),
)
def test_lists_as_people_have_them(tmp_path, content):
    assert [pupil.name for pupil in read(tmp_path, content)[0]] == NAMES


def test_optional_columns_and_namesakes(tmp_path):
    pupils, _ = read(
        tmp_path,
        workbook(
            [
                ["Name", "Group", "Level", "Large print?"],
                ["Sam", 1.0, 3, True],
                ["Sam", 2, "Support"],
            ]
        ),
    )
    assert [(p.name, p.group, p.level, p.large_print) for p in pupils] == [
        ("Sam", "1", 3, True),
        ("Sam (2)", "2", 1, False),
    ]
    assert pupils[0].identity != pupils[1].identity


def test_an_ambiguous_column_names_the_setting_that_picks_it(tmp_path):
    content = "Zoë Adams,Al Adams\nBen O'Neil,Bo O'Neil\nAna María Ruiz,Cy Ruiz"
    with pytest.raises(
        InputError, match=r"column 1 \('Zoë Adams'\) or column 2.*class.name_column"
    ):
        read(tmp_path, content)
    assert [pupil.name for pupil in read(tmp_path, content, "class.name_column=A")[0]] == NAMES


def test_whatever_is_left_out_is_said(tmp_path):
    _, notices = read(tmp_path, "Name,Level\nAl,1\n,2\nBo,3\nTotal,2")
    assert sorted(notice.line for notice in notices) == [3, 5]
    two_tabs = workbook([["Al"]], [["Bo"]])
    assert "class.sheet" in read(tmp_path, two_tabs)[1][0].message
    assert read(tmp_path, two_tabs, "class.sheet=tab 1")[0][0].name == "Bo"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no names"),
        (
            "Name,Level\nAl,7",
            r"list.csv:2: expected the level 1, 2 or 3, not '7'.*class.level_column",
        ),
        ("Name,Large print\nAl,maybe", "list.csv:2: expected yes or no"),
        ('Name\nAl\n"Bo\nCy', "list.csv:3: a quotation mark is never closed"),
        (b"\xd0\xcf\x11\xe0old", "Save it as .xlsx"),
        (b"PK\x03\x04broken", "not a workbook"),
        ("Al Smith\n" * 1001, "List 1 to 1,000 pupils"),
    ],
    ids=range(7),
)
def test_a_list_that_cannot_be_read(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_a_spreadsheets_ways_with_group_numbers(tmp_path):
    pupils, _ = read(tmp_path, "Name,Group\nAda,1\nBen,1.0\nCy,1e+00\nDi,#N/A\nEd,nan\nFlo,10")
    assert [pupil.group for pupil in pupils] == ["1", "1", "1", "", "", "10"]
