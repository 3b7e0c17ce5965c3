"""Which language a class list names, by a code or in words."""

import re
from collections.abc import Sequence
from functools import cache

from printkit.config.headings import plain
from printkit.errors import quoted
from printkit.language.files import languages

_NAMES = {
    "en": """eng enb english inglés anglais englisch inglese angielski англійська английский
        الإنجليزية إنجليزي الإنكليزية 英语 英語 英文""",
    "es": """spa esp spanish español castellano castilian espagnol spanisch espanhol spagnolo
        hiszpański іспанська испанский الإسبانية إسباني 西班牙语 西班牙語 西班牙文""",
    "fr": """fra fre frn french français francés französisch francese francuski французька
        французский الفرنسية فرنسي 法语 法語 法文""",
    "de": """deu ger german deutsch alemán allemand alemão tedesco niemiecki німецька немецкий
        الألمانية ألماني 德语 德語 德文""",
    "pt": """por pora porb portuguese português portugais portugiesisch portoghese portugalski
        brazilian brasileiro португальська португальский البرتغالية برتغالي 葡萄牙语 葡语""",
    "it": """ita italian italiano italien italienisch włoski wloski італійська итальянский الإيطالية
        إيطالي 意大利语 義大利語""",
    "pl": """pol polish polski polaco polonais polnisch polonês polacco польська польский البولندية
        بولندي 波兰语 波蘭語""",
    "uk": """ukr ua ukrainian ukranian українська ucraniano ukrainien ukrainisch ucraino ukraiński
        украинский الأوكرانية أوكراني 乌克兰语 烏克蘭語""",
    "ar": """ara arb arabic العربية عربي عربية árabe arabisch arabo arabski арабська арабский
        阿拉伯语 阿拉伯語""",
    "zh": """zho chi chim cmn cn chinese mandarin mandarim mandarino mandaryński putonghua chino
        chinois chinesisch chinês cinese chiński китайська китайский الصينية صيني 中文 汉语 漢語
        普通话 华语 简体中文 中国语""",
}
# Our Chinese is Mandarin in simplified characters, and a creole or a sign language is its own.
_ANOTHER = re.compile(
    r"\b(cantonese|hakka|hokkien|traditional|hant|zh (tw|hk|mo)|creole|criollo|pidgin|sign|not)\b"
)
_NONE = ("", "none", "n a", "na", "nan", "null", "no", "unknown", "default")
_CODE = re.compile(r"([A-Za-z]{2,4})([-_][A-Za-z0-9]{2,4})*")
_MOST_NAMED = 10


def language_of(cell: str) -> str | None:
    """A bundled language's code, "" where the cell names no language, or None for one we lack.

    Of several, the first that is not English counts: the column is there for the other one.
    """
    several = re.split(r"[,;/+&،、，]| and ", re.sub(r"\(.*?\)", _without_commas, cell))
    if plain(cell) in _NONE:
        return ""
    found = [_code_of(part.strip()) for part in several if plain(part)]
    others = [code for code in found if code != "en"]
    return next(filter(None, others or found), None)


def lacking(pupils: Sequence[tuple[str, str]]) -> str:
    """The warning about pupils, each with a cell, whose language is not bundled."""
    named = [f"{name} ({quoted(cell, 30)})" for name, cell in pupils[:_MOST_NAMED]]
    more = f" and {len(pupils) - _MOST_NAMED} more" * (len(pupils) > _MOST_NAMED)
    return (
        f"names languages that printkit lacks, so {', '.join(named)}{more} will get the class's"
        f" language only. The languages are {', '.join(languages())}."
        " To ignore the column, set class.language_column to none."
    )


def _without_commas(match: re.Match[str]) -> str:
    return match[0].replace(",", " ").replace("/", " ")


def _code_of(text: str) -> str | None:
    if _ANOTHER.search(plain(text)):
        return None
    bundled = languages()
    if written := _CODE.fullmatch(text):
        code = _by_name().get(written[1].lower(), written[1].lower())
        return code if code in bundled else None
    # In a phrase, "de" and "por" are words and not codes.
    words = [word for word in plain(text).split() if len(word) > 3 or not word.isascii()]
    return next((code for code in map(_by_name().get, words) if code in bundled), None)


@cache
def _by_name() -> dict[str, str]:
    return {plain(name): code for code, names in _NAMES.items() for name in names.split()}
