"""Each kind of school export gives its pupils, and says what it left out."""

import textwrap

import pytest
from support import config, made, run, saved

from printkit.config.roster import read_list
from printkit.errors import InputError

THREE = ["Ida Berg", "Tom Ash", "Uma Rao"]
PLAIN = "\n".join(THREE)


@pytest.fixture
def read(tmp_path):
    def reading(content, *settings):
        roster = f"class.roster={saved(tmp_path, content, 'list.csv')}"
        return read_list(config(roster, *settings).class_)

    return reading


def names(listed):
    return [pupil.name for pupil in listed.pupils]


def left_out(listed):
    return [row.line for row in listed.account.left_out]


def said(listed):
    return "\n".join(map(str, listed.notices))


SURNAME_AND_GIVEN = """Family name;Given name | Apellidos;Nombre | Nom de famille;Prénom
    | Nom de l'élève;Prénom de l'élève | Nachname;Vorname | Sobrenome;Nome | Apelido;Nome próprio
    | COGNOME;NOME | Nazwisko ucznia;Imię ucznia | Прізвище;Ім’я | Прізвище;Ім'я | Фамилия;Имя
    | اسم العائلة;الاسم الأول | اللقب;الاسم | 姓;名 | Achternaam;Voornaam | Soyadı;Adı | SOYADI;ADI
    | Efternamn;Förnamn | Efternavn;Fornavn | Etternavn;Fornavn | Sukunimi;Etunimi | Příjmení;Jméno
    | Επώνυμο;Όνομα | שם משפחה;שם פרטי | 성;이름 | उपनाम;पहला नाम | Nume;Prenume | Prezime;Ime
    | Nom / Surname;Prénom / First name | 姓 Surname;名 Given name | Last Name*;First Name*"""
WHOLE = """Student full name | Alumno/a | Nombre y apellidos | Schüler/in | Nome do aluno | Aluno(a)
    | Nominativo | Cognome e nome | Imię i nazwisko | ПІБ | Прізвище та ім'я учня | Ф.И.О.
    | Фамилия Имя Отчество | اسم الطالب | 学生姓名 | 姓名 | 氏名 | 성명 | Naam leerling | Adı Soyadı
    | Namn | Navn | Jméno a příjmení | Ονοματεπώνυμο | שם התלמיד | Họ và tên | छात्र का नाम"""


def each_of(text):
    return [each.strip() for each in text.split("|")]


@pytest.mark.parametrize("header", each_of(SURNAME_AND_GIVEN))
def test_headings_for_the_halves_of_a_name(read, header):
    listed = read(f"{header}\nBerg;Ida\nAsh;Tom\nRao;Uma")
    assert (names(listed), listed.notices) == (THREE, [])


@pytest.mark.parametrize("heading", each_of(WHOLE))
def test_headings_for_a_whole_name(read, heading):
    listed = read(f"Parent name;{heading}\nAl Berg;Ida Berg\nBo Ash;Tom Ash\nCy Rao;Uma Rao")
    assert (names(listed), listed.notices) == (THREE, [])


@pytest.mark.parametrize(
    "rows",
    [
        "Nome;Gruppo;Livello;Caratteri grandi\nIda;4;livello 3;sì",
        "Uczeń;Grupa;Poziom;Duży druk\nIda;4;trudny;tak",
        "Учень;Група;Рівень;Великий шрифт\nIda;4;3;так",
        "الاسم;المجموعة;المستوى;خط كبير\nIda;4;٣;نعم",
        "姓名;小组;级别;大字版\nIda;4;高;是",
    ],
)
def test_optional_columns_in_other_languages(read, rows):
    (pupil,) = read(rows).pupils
    assert (pupil.group, pupil.level, pupil.large_print) == ("4", 3, True)


def test_a_schools_own_levels_are_ignored_aloud(read):
    listed = read("Nome;Livello\nIda;A2\nTom;1")
    assert [pupil.level for pupil in listed.pupils] == [None, None]
    assert "'A2' under 'Livello'" in said(listed) and "class.level_column" in said(listed)


@pytest.mark.parametrize(
    ("rows", "meant"),
    [
        ("Achternaam;Voorvoegsel;Voornaam\nDijk;van;Bo\nSmit;;Jet", "Bo van Dijk|Jet Smit"),
        ("Naam;Tussenvoegsel;Voornamen;Roepnaam\nDijk;van;Johanna Maria;Jo", "Jo van Dijk"),
        ("Apellido 1;Apellido 2;Nombre\nPaz;Sol;Eva\nLee;;Jo", "Eva Paz Sol|Jo Lee"),
        ("Apellido materno;Apellido paterno;Nombres\nSol;Paz;Eva Luz", "Eva Luz Paz Sol"),
        ("First name,Middle name,Last name\nIda,May,Berg", "Ida Berg"),
        ("First name,Second name\nIda,Berg", "Ida Berg"),
        ("Прізвище;Ім'я;По батькові\nКоваль;Іван;Ілліч", "Іван Коваль"),
        ("الاسم الأول;اسم الأب;اسم العائلة\nعمر;علي;حداد", "عمر حداد"),
        ("First,Last,Preferred name\nThomas,Ash,Tom\nIda,Berg,\nU,Rao,Uma Rao", "Tom Ash|Ida Berg|Uma Rao"),
        ("Legal name,Preferred name\nThomas Ash,Tom\nIda Berg,-\nU Ray,Uma Rao", "Tom Ash|Ida Berg|Uma Rao"),
        ('Student,Preferred first name\n"Ash, Robert John",Bob\n"Berg, Ida",', "Bob Ash|Ida Berg"),
        ("Legal surname,Preferred surname,Forename\nOld,Ash,Tom\nBerg,,Ida", "Tom Ash|Ida Berg"),
        ("Nom de famille;Nom d'usage;Prénom 1;Prénom 2\nRoy;Blanc;Léa;Zoé\nFort;;Luc;", "Léa Blanc|Luc Fort"),
        ("Name;Vorname;Rufname\nBerg;Ida Marie;Ida\nAsh;Tom;", "Ida Berg|Tom Ash"),
        ("Surname,Known as\nAsh,Tom\nBerg,Ida", "Tom Ash|Ida Berg"),
        ("Nome completo;Nome;Cognome\nBerg Ida;Ida;Berg", "Ida Berg"),
        ("First name,Last name\n芳,王\nはな,山田\n민준,김\nFang,Wang", "王芳|山田はな|김민준|Fang Wang"),
        ("王,芳\n李,明", "王芳|李明"),
        ("王, 芳\nBerg, Ida", "王芳|Ida Berg"),
        ("Họ đệm;Tên\nNguyễn Văn;An", "Nguyễn Văn An"),
        ("Vezetéknév;Keresztnév\nNagy;Éva", "Nagy Éva"),
    ],
)  # fmt: skip
def test_a_name_in_several_columns(read, rows, meant):
    assert names(read(rows)) == meant.split("|")


def test_a_setting_can_join_the_middle_name_too(read):
    listed = read("Last,First,Middle\nBerg,Ida,May", "class.name_column=First, Middle, Last")
    assert names(listed) == ["Ida May Berg"]


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        ('Student,ID,Quiz\n Points Possible,,9\n"Berg, Ida",1,3\nTom Ash,2,4\nUma Rao,3,5\n"Student, Test",4,', [2, 6]),
        ("Last Name,First Name,Q1\nDate,,3 May\nPoints,,10\nBerg,Ida,1\nAsh,Tom,2\nRao,Uma,3\nClass average,,2", [2, 3, 7]),
        ("Name,Mark\nIda Berg,1\nTom Ash,2\nUma Rao,3\nAverage,2\nMax,3\nMin,1", [5, 6, 7]),
        ("Nombre\nIda Berg\nEstudiante de prueba\nTom Ash\nUma Rao\nPromedio", [3, 6]),
        ("Name,Role\nJo Hill,Teacher\nIda Berg,Student\nTom Ash,Student\nUma Rao,", [2]),
        ("Name,Status\nIda Berg,Active\nTom Ash,\nAl Fox,Withdrawn\nUma Rao,Active", [4]),
        (f"Teacher: Mrs Hill\nRoom: 12\n{PLAIN}", [1, 2]),
        (f"Otters\nTeacher: Jo Hill\n{PLAIN}\nTotal: 3\nPrinted 1/2/2030", [1, 2, 6, 7]),
        (f"Mrs Hill\n{PLAIN}\n3 pupils", [1, 5]),
        (f"{PLAIN}\n3 entries", [4]),
        (f"Oak Lane School\n{PLAIN}\nJo Hill (teacher)\nPage 1 of 1", [1, 5, 6]),
        (f"Wychowawca: Jan Lis\n{PLAIN}\nRazem: 3", [1, 5]),
        (f"三年级二班名单\n班主任：李老师\n{PLAIN}\n共3人", [1, 2, 6]),
        ("Girls\nIda Berg\nBoys\nTom Ash\nTable 2\nUma Rao", [1, 3, 5]),
        (f"Name\n{PLAIN}\nThis report is for school use only.", [5]),
        ("No,Name\n1,Ida Berg\n2,Tom Ash\n3,Uma Rao\nTotal,3", [5]),
        ("ID,Name,Contact\n7,Ida Berg,Mother\n8,Tom Ash,Aunt\n7,Ida Berg,Father\n9,Uma Rao,", [4]),
        ("Name,DOB,Subject\nIda Berg,1.2.20,Art\nIda Berg,1.2.20,PE\nTom Ash,1.2.20,Art\nUma Rao,,", [3]),
    ],
)  # fmt: skip
def test_rows_that_are_not_pupils_are_left_out_aloud_and_can_be_kept(read, content, lines):
    listed = read(content)
    assert (names(listed), left_out(listed)) == (THREE, lines)
    assert sorted(notice.line for notice in listed.notices) == lines
    assert all("class.keep_rows" in notice.message for notice in listed.notices)
    kept = read(content, f"class.keep_rows={lines[0]}")
    assert lines[0] in [pupil.place.line for pupil in kept.pupils]
    assert len(kept.pupils) == 4


@pytest.mark.parametrize(
    "listed",
    [
        "Ida|Tom|Uma|Nom|Eve",
        "Ida Berg|Tom Ash|Max",
        "Ida|Max|Min",
        "Christian|Ta|Edite",
        "أسماء|عمر",
        "Ida|Merci|Tom|Uma|Eve",
        "ओम|कौल",
        "Cara Dear|Ola Best|Hei Man|Ta Minh|Mean Sok",
        "Luca Testa|Demo Ruiz|Ida Page|Tom Roll|Kind Lee",
        "Pupil 1|Pupil 2|Pupil 3",
        "Test Student 1|Test Student 2|Test Student 3",
        "Miss Ida Berg|Mr Tom Ash|Miss Uma Rao",
        "Sam|Sam (2)|Ida B.|Tom A.",
        "María de los Ángeles de la Cruz|Eva Paz y Sol|Jan van der Berg",
        "ida berg|maria luisa paz sol|tom ash",
    ],
)
def test_pupils_who_look_like_something_else(read, listed):
    assert names(read(listed.replace("|", "\n"))) == listed.split("|")


@pytest.mark.parametrize(
    "content",
    [
        "Notes;Name\n;Ida Berg\nThanks;Tom Ash\n;Uma Rao",
        "Name, Notes\nIda Berg\nTom Ash\nUma Rao, She needs a seat near the front.",
        "Ida Berg;Al <a@example.org>\nTom Ash;Bo <b@example.org>\nUma Rao;Cy <c@example.org>",
        "Oak Lane\n1,Ida Berg\n2,Tom Ash\n3,Uma Rao\nCount,3",
        "\n".join(f"{name}, Mum <m@example.org>" for name in THREE),
        "Students\n" + "\n".join(f"{name}, Al {name}, Jo Hill" for name in THREE),
        "First name,Middle name\nIda Berg,May\nTom Ash,\nUma Rao,",
    ],
)
def test_other_cells_do_not_mislead(read, content):
    assert names(read(content)) == THREE


def test_a_surname_that_is_a_gradebooks_word(read):
    listed = read("Last,First,Mark\nWeight,Ida,1\nDate,Tom,2\nSum,Uma,3")
    assert names(listed) == ["Ida Weight", "Tom Date", "Uma Sum"]


def test_a_heading_that_could_be_a_pupil(read):
    assert names(read("Name\nIda\nNom\nTom")) == ["Ida", "Nom", "Tom"]
    assert names(read("Ida,Berg\nTom,Ash\nUma,Rao\nNom,Lee"))[3] == "Nom Lee"
    assert "'Nom' was taken for a pupil" in said(read(f"{PLAIN}\nNom"))
    assert names(read(f"Students\nNom\n{PLAIN}")) == THREE
    assert "add 2 to class.keep_rows" in said(read("Ida\nNom\nTom"))
    assert names(read("Ida\nNom\nTom", "class.keep_rows=2")) == ["Ida", "Nom", "Tom"]
    assert "add 1 to class.keep_rows" in said(read("Nimi\nTom"))
    assert names(read("Adi,Levi\nHo,Tom")) == ["Adi Levi", "Ho Tom"]
    assert names(read("Nro;Nimi\n1;Ida\n2;Tom")) == names(read("Adı\nIda\nTom")) == ["Ida", "Tom"]
    assert "'Ida' was taken for a title" in said(read("Ida\nName\nTom"))


def test_a_header_that_each_page_repeats(read):
    assert names(read("No,Name\n1,Ida Berg\n2,Tom Ash\nNo,Name\n3,Uma Rao")) == THREE


def test_namesakes_are_one_pupil_only_with_one_id(read):
    assert names(read("ID,Name\n1,Sam\n2,Sam\n,Sam\n,Sam")) == [
        "Sam",
        *(f"Sam ({n})" for n in "234"),
    ]
    assert names(read("Class ID,Name\n1,Sam\n1,Sam")) == ["Sam", "Sam (2)"]
    assert [each.level for each in read("Pupil no,Name,Level\n1,Sam,\n1,Sam,3").pupils] == [3]
    assert "add a column headed ID" in said(read("Name,Subject\nAl,Art\nAl,PE\nBo,Art\nBo,PE"))


@pytest.mark.parametrize(
    "content",
    [
        "Ida Berg, Tom Ash, Uma Rao",
        "Ida Berg,Tom Ash,Uma Rao\n",
        "Ida Berg; Tom Ash; Uma Rao;",
        "Ida Berg, Tom Ash and Uma Rao.",
        "Ida Berg, Tom Ash, and Uma Rao",
        "Ida Berg, Tom Ash y Uma Rao",
        "Berg, Ida; Ash, Tom; Rao, Uma",
        "Ida Berg、Tom Ash、Uma Rao。",
        "Ida Berg، Tom Ash، Uma Rao",
        "1. Ida Berg 2. Tom Ash 3. Uma Rao",
        "Ida Berg,\nTom Ash,\nUma Rao",
        "•Ida Berg\n– Tom Ash\n· Uma Rao",
        "•\tIda Berg\n•\tTom Ash\n•\tUma Rao",
        "1 Ida Berg\n2 - Tom Ash\n(3) Uma Rao",
        "1.Ida Berg\n2)Tom Ash\nc) Uma Rao",
        "> Ida Berg\n> Tom Ash\n> Uma Rao",
        "Ida Berg <i@example.org>, Tom Ash <t@example.org>, Uma Rao <u@example.org>",
        "\"Berg, Ida\" <i@example.org>; Ash, Tom <t@example.org>; 'Uma Rao' <u@example.org>",
        "To: Ida Berg <i@example.org>, Tom\nAsh <t@example.org>, Uma Rao <u@example.org>",
        "Ida Berg <i@example.org>\nTom Ash <t@example.org>\nUma Rao",
        "Ida Berg (i@example.org)\nTom Ash - t@example.org\nUma Rao u@example.org",
        "-Ida Berg\n-Tom Ash\n-Uma Rao",
        "Hi Jo, here they are: Ida Berg, Tom Ash, Uma Rao. Thanks!",
        f"Jo,\n\nHere is the list:\n{PLAIN}\n\nSam",
        f"Hi Jo,\n\n{PLAIN}\n\nSee you Monday\nSam",
        "Here is the class: Ida Berg, Tom Ash, Uma Rao",
        "The pupils are Ida Berg, Tom Ash and Uma Rao.",
        "Red table: Ida Berg, Tom Ash\nBlue table: Uma Rao",
        "Teacher: Jo Hill\nIda Berg, Tom Ash, Uma Rao",
        f"Hi Sam,\n\nHere they are, as promised, for Monday.\n\n{PLAIN}\n\nThanks,\nJo Hill\nHead of Maths",
        "Dear Sam,\nMy class is below:\n- Berg, Ida\n- Ash, Tom\n- Rao, Uma\n\nLet me know if you need more.\n\nBest,\nJo",
        "From: Jo Hill <j@example.org>\nSent: 1 May 2030\nSubject: 7B\n\nIda Berg, Tom Ash, Uma Rao\n\nSent from my phone",
        "Bonjour,\n\nVoici la liste :\n1. Ida Berg\n2. Tom Ash\n3. Uma Rao\n\nCordialement,\nJo",
        "Hello\n\nSurname\tForename\nBerg\tIda\nAsh\tTom\nRao\tUma\n\nKind regards\nJo",
    ],
)  # fmt: skip
def test_names_pasted_from_an_email(read, content):
    assert names(read(content)) == THREE


def test_a_line_that_a_mail_program_wrapped(read):
    meant = [
        f"{first} {last}"
        for first in ("Idalia", "Tomas", "Umaira")
        for last in ("Berg", "Ashworth", "Rao")
    ]
    for width in range(66, 78):
        assert names(read(textwrap.fill(", ".join(meant), width))) == meant


def test_a_pair_is_two_pupils_among_longer_lines(read):
    assert names(read("Ida Berg, Tom Ash, Uma Rao\nAl Fox, Bo Kim")) == [*THREE, "Al Fox", "Bo Kim"]


def test_a_messages_lines_are_named_and_can_be_kept(read):
    content = f"Hi Sam,\n{PLAIN}\nCheers\nJo Hill"
    assert left_out(read(content)) == [1, 5, 6]
    assert names(read(content, "class.keep_rows=6")) == [*THREE, "Jo Hill"]


def test_a_number_before_a_name_goes_only_if_the_rows_are_numbered(read):
    assert names(read("1 Berg, Ida\n2 Ash, Tom\n3 Hill, Jo")) == ["Ida Berg", "Tom Ash", "Jo Hill"]
    assert names(read("1 Ida\n2 Tom\nJo")) == ["Ida", "Tom", "Jo"]
    assert names(read("Name\nIda\n007 Bond\nTom")) == ["Ida", "007 Bond", "Tom"]


def test_what_is_ambiguous_is_said(read):
    assert "only 'Ballar' has no ID" in said(read("Student,ID\nBallar,\nIda,1\nTom,2"))
    for line in ("Ida Berg, Tom Ash", "Ida Berg and Tom Ash", "王芳 李明 张伟"):
        assert "was read as one pupil" in said(read(line))
    with pytest.raises(InputError, match=r"class.name_column.*one pupil on each row"):
        read("Ida Berg, Tom Ash, Uma Rao\nAl Fox, Bo Kim, Cy Orr")
    assert "'Oquvchi, Ball' was taken for a heading" in said(read("Oquvchi,Ball\nIda,1\nTom,2"))


@pytest.mark.parametrize("name", ["?ukasz", "Zo\ufffd", "ZoÃ«"])
def test_a_name_that_an_earlier_save_damaged(read, name):
    assert f"list.csv:2: '{name}' looks damaged" in said(read(f"Ida\n{name}"))


def test_characters_that_cannot_be_seen(read):
    assert names(read("\u202bIda Berg\u202c\n\x1b[32mTom Ash\x1b[0m\nUma Rao\u200f")) == THREE
    with pytest.raises(InputError, match=r"list.csv:2: this line has a NUL"):
        read("Ida Berg\nTom\0 Ash\nUma Rao\nEve Kim")


def test_many_rows_share_a_warning(read):
    (notice,) = read("ID,Name\n" + "1,Ida\n" * 30).notices
    assert "So were 28 more rows" in notice.message


def test_rows_to_keep_are_numbers_so_that_no_name_is_in_the_manifest(read):
    assert config("class.keep_rows=3,12").resolved()["class"]["keep_rows"] == [3, 12]
    with pytest.raises(InputError, match=r"class.keep_rows.*whole number"):
        config("class.keep_rows=Ida")
    assert "row 9 of list.csv is empty" in said(read(PLAIN, "class.keep_rows=9"))


def test_three_columns_of_names_are_listed_as_a_sentence_lists_them(tmp_path):
    listed = saved(tmp_path, "Voornaam;Tussenvoegsel;Achternaam\nSem;van;Dijk", "3b.csv")
    account = made(f"class.roster={listed}", "materials=mat").class_list
    assert "names from 'Voornaam', 'Tussenvoegsel' and 'Achternaam'." in account


def test_the_build_says_how_it_read_the_list(tmp_path):
    content = "Klasa 3\nNazwisko;Imię;Grupa\nWałęsa;Michał;1\nŻak;Ola;1\nRazem;2".encode("cp1250")
    settings = f"class.roster={saved(tmp_path, content, '3b.csv')}", "materials=mat"
    account = (
        "Read 2 pupils from '3b.csv': text with semicolons between its columns, in windows-1250"
        " (a guess, which gives 'Wałęsa'). Took names from 'Imię' and 'Nazwisko'; groups from"
        " 'Grupa'. Left out rows 1 ('Klasa 3'), 5 ('Razem, 2')."
    )
    assert made(*settings).class_list == account
    assert account in run("check", *(f"--set={each}" for each in settings)).stderr
