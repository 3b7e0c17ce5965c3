"""What the headings and marks in a class list mean, in the languages that printkit ships."""

import re
import unicodedata
from typing import Literal

Role = Literal["name", "first", "last", "group", "level", "large_print", "language"]

_PUPIL = """pupil pupils student students learner learners child children kid kids participant
    alumno alumna alumnos estudiante estudiantes eleve eleves schuler schulerin schulerinnen kind"""
_NAME = "name names fullname nombre nombres nom noms namen"
_FIRST = "first firstname given givenname forename forenames prenom prenoms vorname rufname"
_LAST = """last lastname surname surnames family familyname famille apellido apellidos nachname
    familienname"""
_FILLER = "s full legal preferred chosen display complete completo complet de del du des l of and y"
_EXACT: dict[Role, str] = {
    "group": "group groups pair team table grupo pareja equipo groupe binome equipe gruppe paar",
    "level": "level tier nivel niveau stufe",
    "large_print": """largeprint large largetext bigprint letragrande groscaracteres
        grandscaracteres grossdruck""",
    "language": """language languages lang homelanguage firstlanguage nativelanguage mothertongue
        mainlanguage primarylanguage preferredlanguage languageathome languagespokenathome
        languagecode l1 eallanguage idioma idiomamaterno lengua lenguamaterna langue
        languematernelle sprache muttersprache erstsprache familiensprache herkunftssprache lingua
        linguamaterna linguamadre madrelingua jezyk jezykojczysty мова ріднамова язык اللغة
        اللغةالام 语言 母语""",
}
_LEVELS = {
    1: "1 low lower easy support foundation beginner facil bajo facile leicht",
    2: "2 mid middle medium core standard intermediate medio moyen mittel",
    3: "3 high higher hard stretch extension advanced dificil alto difficile schwer",
}
_YES = "1 y yes x true t si s oui o ja j wahr vrai verdadero lp large largeprint"
_NO = "0 n no false f non nein falsch faux falso none na"
_TITLE = re.compile(
    r"\b(class(es)?|list[ae]?|register|roster|roll|year|grade|period|form|room|exported|report"
    r"|clase|curso|classe|klasse|klassenliste|namensliste)\b"
)
_TOTAL = re.compile(
    r"(grand )?(totals?|sum|count|summe|gesamt|anzahl)( [a-z ]*[0-9]+.*)?|[0-9]+ \w+s"
)


def plain(text: str) -> str:
    """Lower-case words, without accents or signs."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", text)
    letters = unicodedata.normalize("NFKD", spaced.casefold())
    return " ".join(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )


def role_of(heading: str) -> Role | None:
    words = plain(heading).split()
    squeezed = re.sub("(number|no|id|yn|yesno|13)$", "", "".join(words))
    for role, known in _EXACT.items():
        if squeezed in known.split():
            return role
    if not {*words} <= {*f"{_PUPIL} {_NAME} {_FIRST} {_LAST} {_FILLER}".split()}:
        return None  # such as "Parent's name" or "Student ID"
    first, last = (bool({*words} & {*known.split()}) for known in (_FIRST, _LAST))
    if first != last and not {*words} & {"and", "y"}:
        return "first" if first else "last"
    return "name" if first or {*words} & {*f"{_PUPIL} {_NAME}".split()} else None


def group_of(text: str) -> str:
    """A group's label. A spreadsheet may write 1 as 1.0, and an empty cell as #N/A or nan."""
    if re.fullmatch(r"[0-9]{1,6}([.,]0+)?([eE]\+?0?[0-9])?", text):
        return str(int(float(text.replace(",", "."))))
    blank = re.fullmatch(r"#[A-Z/0]+[!?]?", text) or plain(text) in ("nan", "n a", "none", "null")
    return "" if blank else plain(text)


def level_of(text: str) -> int | None:
    word = re.sub(r"^(level|nivel|niveau|stufe|l) ?(?=[0-9])|(?<=[0-9]) 0+$", "", plain(text))
    return next((level for level, words in _LEVELS.items() if word in words.split()), None)


def mark_of(text: str) -> bool | None:
    """A yes or a no, or None for anything else."""
    word = re.sub(r"(?<=[0-9]) 0+$", "", plain(text)).replace(" ", "")
    if word in _YES.split() or text.strip("\ufe0f") in ("✓", "✔", "☑", "✅", "*"):
        return True
    return False if word in _NO.split() or text in ("", "-", "–", "☐") else None


def is_title(text: str) -> bool:
    return text.startswith("#") or text.endswith(":") or bool(_TITLE.search(plain(text)))


def is_total(text: str) -> bool:
    return bool(_TOTAL.fullmatch(plain(text)))
