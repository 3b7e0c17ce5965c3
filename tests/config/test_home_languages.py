import pytest
from babel import Locale
from support import config, saved

from printkit.config import home_languages
from printkit.config.home_languages import language_of
from printkit.config.roster import read_class

TEN = ["en", "es", "fr", "de", "pt", "it", "pl", "uk", "ar", "zh"]


@pytest.fixture
def ten(monkeypatch):
    monkeypatch.setattr(home_languages, "languages", lambda: TEN)


def read(folder, content, *settings):
    roster = f"class.roster={saved(folder, content, 'list.csv')}"
    return read_class(config(roster, *settings).class_)


@pytest.mark.parametrize("written_in", TEN)
def test_each_language_by_its_name_in_each_other(ten, written_in):
    assert [language_of(Locale(written_in).languages[code]) for code in TEN] == TEN


def test_codes_aliases_and_blanks(ten):
    meant = {
        "PL": "pl", "pt-BR": "pt", "zh_Hans_CN": "zh", "ukr": "uk", "Mandarin": "zh",
        "Brazilian Portuguese": "pt", "Arabic (Iraq, Syria)": "ar", "English; Polish": "pl",
        "Somali / Arabic": "ar", "język polski": "pl", "": "", "-": "", "N/A": "",
        "Somali": None, "Somali, English": None, "Chinese (Cantonese)": None, "zh-TW": None,
        "French Creole": None, "lengua de signos": None,
    }  # fmt: skip
    assert {cell: language_of(cell) for cell in meant} == meant


@pytest.mark.parametrize("heading", ["Home language", "L1", "Język", "Мова", "اللغة", "语言"])
def test_the_column_is_found_by_its_heading(tmp_path, heading):
    pupils, notices = read(tmp_path, f"Name,{heading}\nAl,French\nBo,\nCy,de")
    assert ([pupil.language for pupil in pupils], notices) == (["fr", "", "de"], [])


def test_one_warning_names_everyone_whose_language_is_lacking(tmp_path):
    content = "Name,Language,Other\nAl,Somali,es\nBo,French,\nCy,Tigrinya,"
    pupils, (notice,) = read(tmp_path, content)
    assert [pupil.language for pupil in pupils] == ["", "fr", ""]
    assert "Al ('Somali'), Cy ('Tigrinya') will get the class's language only" in notice.message
    for column, meant in ("none", ["", "", ""]), ("Other", ["es", "", ""]):
        pupils, notices = read(tmp_path, content, f"class.language_column={column}")
        assert ([pupil.language for pupil in pupils], notices) == (meant, [])
