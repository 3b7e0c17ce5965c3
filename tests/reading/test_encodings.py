"""Short lists in older encodings. The names are model-made."""

import unicodedata

import pytest
from support import config, saved

from printkit.config.roster import read_class
from printkit.errors import InputError
from printkit.reading.encodings import ENCODINGS, parse_encoding

LISTS = {
    "windows-1252": "Maëlle Côté|Søren Ågård|Íñigo Muñoz",
    "windows-1250": "Bożena Gołąb|Jędrzej Śliwa|Michał Ryś",
    "windows-1251": "Оксана Гнатюк|Їжак Євген|Ілля Бойко",
    "windows-1253": "Ελένη Παππά|Νίκος Δήμου|Μαρία Λέκκα",
    "windows-1254": "Çağla Işık|İpek Doğan|Barış Şen",
    "windows-1255": "נועה כהן|איתי לוי|תמר מזרחי",
    "windows-1256": "ليلى حداد|عمر منصور|سارة خليل",
    "windows-1257": "Jānis Bērziņš|Līga Kalniņa|Mārtiņš Liepa",
    "windows-1258": "Trâ\u0300n Đư\u0301c|Lê Thi\u0323 Hương|Đô\u0303 Văn Sơn",
    "windows-874": "สมชาย ใจดี|มาลี ทองคำ|วิชัย ศรีสุข",
    "mac-roman": "Hélène Lefèvre|François Noël|Jürgen Köhler",
    "mac-central-european": "Jiří Dvořák|Šárka Černá|Tomáš Němec",
    "mac-cyrillic": "Юлия Орлова|Пётр Зайцев|Мария Белая",
    "koi8": "Юлия Орлова|Пётр Зайцев|Мария Белая",
    "iso-8859-2": "Jędrzej Śliwa|Łucja Bąk|Staś Wąsik",
    "dos-850": "Jürgen Köhler|Jörg Bäcker|Björn Süß",
    "dos-866": "Юлия Орлова|Пётр Зайцев|Мария Белая",
    "gbk": "陈思远|刘欣|赵子涵",
    "big5": "陳怡君|黃志明|張雅婷",
    "shift-jis": "佐藤 さくら|高橋 大輝|中村 ユイ",
    "euc-jp": "佐藤 さくら|高橋 大輝|中村 ゆい",
    "euc-kr": "김서연|박지훈|최민서",
}


def read(folder, data, *settings):
    roster = f"class.roster={saved(folder, data, 'list.csv')}"
    pupils, notices = read_class(config(roster, *settings).class_)
    return [pupil.name for pupil in pupils], "\n".join(map(str, notices))


@pytest.mark.parametrize("encoding", [name for name, each in ENCODINGS.items() if each.languages])
def test_three_names_are_enough(tmp_path, encoding):
    text = LISTS[encoding].replace("|", "\r\n")
    meant = unicodedata.normalize("NFC", text).splitlines()
    assert read(tmp_path, text.encode(ENCODINGS[encoding].codec))[0] == meant


@pytest.mark.parametrize(
    "name",
    """Zoë Chloé Renée Siân Seán Niño Øivind Åsa Þór Çelik Ümit Özil João Cauã Nicolò Weiß Šimon
    Žofia Lætitia Ægir O’Neil D’Arcy Ja’Marr Ka’iulani Sa’id Smith–Jones Mª Éabha Oisín Dafydd’s
    Müge Anaïs Benoît Jérôme Ömer""".split(),  # noqa: SIM905
)
def test_one_western_name_in_an_english_class_stays_as_it_is(tmp_path, name):
    meant = ["Tom Ash", f"{name} Lee", "Uma Rao"]
    assert read(tmp_path, "\n".join(meant).encode("cp1252"))[0] == meant


def test_the_macs_accent_is_not_an_apostrophe(tmp_path):
    assert read(tmp_path, "Eva García".encode("mac-roman"))[0] == ["Eva García"]


def test_a_close_call_names_both_readings_and_the_setting(tmp_path):
    data = "Ionică Pop\nDan Marin".encode("cp1250")
    warning = read(tmp_path, data)[1]
    assert all(each in warning for each in ("'Ionică'", "'Ionicã'", "class.encoding"))
    assert read(tmp_path, data, "class.encoding=cp1250") == (["Ionică Pop", "Dan Marin"], "")


def test_the_setting_cannot_spoil_unicode(tmp_path):
    for codec in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be"):
        assert read(tmp_path, "Łucja".encode(codec), "class.encoding=gbk")[0] == ["Łucja"]


def test_a_wrong_setting_and_a_mixture(tmp_path):
    with pytest.raises(InputError, match=r"is not in utf-8. Change class.encoding"):
        read(tmp_path, b"Zo\xeb", "class.encoding=utf8")
    with pytest.raises(InputError, match=r"list.csv:3: this line is not in UTF-8"):
        read(tmp_path, "Zoë\nRené\n".encode() + b"Chlo\xe9")


def test_the_usual_names_of_encodings():
    meant = {"Latin-1": "windows-1252", "GB2312": "gbk", "sjis": "shift-jis", "Big5": "big5"}
    assert {name: parse_encoding(name) for name in meant} == meant
    with pytest.raises(ValueError, match="expected one of auto"):
        parse_encoding("rot13")
