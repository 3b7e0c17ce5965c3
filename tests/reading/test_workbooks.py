"""Hidden rows, and ODS workbooks."""

import io
import zipfile

import openpyxl
import pytest
from support import config, ods, saved

from printkit.config.roster import read_list
from printkit.errors import InputError


def read(folder, data, *settings):
    return read_list(config(f"class.roster={saved(folder, data, 'list')}", *settings).class_)


def names(listed):
    return [pupil.name for pupil in listed.pupils]


def cell(text, attributes=""):
    return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"


def row(*cells, attributes=""):
    written = (each if each.startswith("<table:") else cell(each) for each in cells)
    return f"<table:table-row {attributes}>{''.join(written)}</table:table-row>"


def tab(title, *rows):
    return f'<table:table table:name="{title}">{"".join(rows)}</table:table>'


def filtered_xlsx():
    book = openpyxl.Workbook()
    for name in ("Name", "Ida", "Tom", "Uma"):
        book.active.append([name])
    book.active.row_dimensions[3].hidden = True
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


FILTERED_ODS = ods(
    tab(
        "7B",
        row("Name"),
        row("Ida"),
        row("Tom", attributes='table:visibility="filter"'),
        row("Uma"),
    )
)


@pytest.mark.parametrize("data", [filtered_xlsx(), FILTERED_ODS], ids=["xlsx", "ods"])
def test_a_hidden_row_is_left_out_aloud_and_can_be_kept(tmp_path, data):
    listed = read(tmp_path, data)
    assert names(listed) == ["Ida", "Uma"]
    (notice,) = listed.notices
    assert notice.line == 3 and "'Tom' is hidden" in notice.message
    assert names(read(tmp_path, data, "class.keep_rows=3")) == ["Ida", "Tom", "Uma"]


def test_the_cells_of_an_ods_workbook(tmp_path):
    two = 'office:value-type="float" office:value="2" table:number-columns-repeated="2"'
    yes = 'office:value-type="boolean" office:boolean-value="true"'
    commented = (
        "<table:table-cell><office:annotation><text:p>New</text:p></office:annotation>"
        "<text:p>Ida<text:s/><text:span>Berg</text:span></text:p></table:table-cell>"
    )
    blank = '<table:table-cell table:number-columns-repeated="16384"/>'
    rows = (
        row(blank, attributes='table:number-rows-repeated="2"'),
        row("Name", "Group", "Level", "Large print"),
        row(commented, cell("2,00", two), cell("WAAR", yes)),
        row(blank, attributes='table:number-rows-repeated="1048570"'),
    )
    (ida,) = read(tmp_path, ods(tab("7B", *rows))).pupils
    assert (ida.name, ida.group, ida.level, ida.large_print) == ("Ida Berg", "2", 2, True)
    assert ida.place.line == 4


def test_the_tabs_of_an_ods_workbook(tmp_path):
    data = ods(tab("Empty") + tab("7A", row("Ida")) + tab("7B", row("Tom")))
    first = read(tmp_path, data)
    assert names(first) == ["Ida"] and "class.sheet" in first.notices[0].message
    assert "the tab '7A' of an ODS workbook" in str(first.account)
    assert names(read(tmp_path, data, "class.sheet=7b")) == ["Tom"]


def zipped(**parts):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (ods(tab("A", row("Ida", attributes='table:number-rows-repeated="999999999"'))), "5,000"),
        (ods("<table:table>"), "not a workbook"),
        (zipped(**{"content.xml": "<letter/>"}), "not a spreadsheet"),
        (zipped(**{"content.xml": "", "META-INF/manifest.xml": "encryption-data"}), "password"),
    ],
    ids=range(4),
)
def test_an_ods_workbook_that_cannot_be_read(tmp_path, data, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, data)
