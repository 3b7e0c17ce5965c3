"""How unlike names some words are, which tells one older encoding from another.

A score is roughly the negative logarithm of a likelihood, so it compares across scripts.
General detectors are made for prose, and misread more short lists in Windows-1252.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

_V = "[aeiouyáéíóúýäöüåæøõãâêôàèìòùîïëąęėěůőűāēīūăıİơư]"
_C = "[b-df-hj-np-tv-zçčćďğģķłļľńňņñřśšşťţźżžðþß]"
_HISS = f"^[čšž](?={_V}|[ptkmnvlr])|(?<={_V})[čšž]|(?<=[a-z])[čšž](?={_V})"
_LATIN = {
    # A language's letters beyond ASCII, and a pattern for the places where they are at home.
    "fr": (
        "éèëïçêôîâàûùüœÿ",
        f"é|è(?={_C}+e|s$)|(?<=[aeo])[ëï]|ç(?=[aou])|(?<={_C})[êôîâ](?={_C})",
    ),
    "es": (
        "áéíóúñüàèòçï",
        f"[áéíóú]|(?<={_V})ñ(?={_V})|(?<=g)ü|(?<={_C})[àçè]s?$|[àò](?={_C})|è(?=[lnr]i)",
    ),
    "pt": ("áéíóúãõçâêôà", "[áéíóú]|ã(?=[oe]|$)|õ(?=e)|ç(?=[aãoõu])|[âêô](?=[mns]|$)"),
    "it": ("àèéìòù", f"(?<={_C})[àèéìòù]$|(?<=[ou])è$|(?<=[ai])[òà]$"),
    "de": ("äöüßé", f"[äöü]|(?<={_V})ß|é$"),
    "nl": ("ëéïöüè", "(?<=[aeio])[ëï]|é"),
    "sv": ("åäöéü", "[äö]|(?<![aeiou])å(?![aeiou])|é(?=n|$)"),
    "da": ("øæåé", "(?<![aeiou])[øæå](?![aiou])|^øi|(?<=[hnr])øi|(?<=i)ø(?=r)|é$"),
    "is": (
        "áéíóúýðþæö",
        f"[áéíóúö]|(?<={_V}|[rfg])ð|þ(?=[oóúræ])|(?<!{_V})æ|(?<=[ndr])ý(?=r|$)",
    ),
    "ga": ("áéíóú", "[áéíóú]"),
    "sq": ("ëç", f"(?<={_C})ë(?!$)|ç"),
    "et": ("õäöüšž", f"[äöü]|(?<!{_V})õ(?!$)|(?<={_V})[šž]"),
    "pl": (
        "łóńśżęąćź",
        f"ł|ó(?={_C})|(?<={_V})[ńśźć](?!{_V})|^ś(?!{_V})|ż|(?<={_C}|i)[ęą](?={_C})|(?<=i)ę$",
    ),
    "cs": ("áíéýčřšžěůňťďúó", f"[áíéř]|{_HISS}|(?<={_C})[ýěů](?!{_V})|(?<={_V})[ňťď]|^ú"),
    "sk": ("áíéýčšžľňťďúóôäĺŕ", f"[áíéúó]|{_HISS}|(?<={_C})ý(?!{_V})|^[ľď]|(?<={_V})[ňťďľ]"),
    "hu": ("áéíóöőúüű", f"[áéíóöüú]|(?<={_C})[őű](?!{_V})"),
    "hr": ("čćšžđ", f"{_HISS}|(?<={_V})ć|[ćđ](?={_V})"),
    "ro": ("ăâîşţ", f"(?<={_C}|i)ă|(?<={_C})[âî](?=[nrl])|ş|(?<=[a-ză])ţ"),
    "tr": ("ıİşğçöüâî", f"(?<={_C})ı(?!{_V})|^İ|[şçöü]|(?<={_V})ğ"),
    "lt": ("ėšžčūąęįų", f"{_HISS}|(?<={_C})ė(?!{_V})|(?<={_C}|i)ū"),
    "lv": ("āēīūšžčņļķģ", f"[ņļķģ]|{_HISS}|(?<=ņ)š|(?<!{_V})[āēīū]"),
    "vi": (
        "àáâăèéêíóôơùúưđ\u0300\u0301\u0303\u0309\u0323",
        "[àáâăêíôơùúư]|^đ|(?<=[aeiouyâăêôơư])[\u0300-\u0323]",
    ),
}
_TYPICAL = {
    # Spellings that speak for a language, where its letters are also another's.
    "hu": "sz|cs|gy|zs",
    "pl": "sz|cz|rz|sk[ia]$",
    "cs": "ová$|[eaáí]k$",
    "lt": "(as|ius|ienė|ytė|aitė)$",
    "lv": "[āēī].*(s|e)$",
    "is": "(son|dóttir|ur)$",
    "ro": "[^uv]ă$",
    "sv": "ström|berg|qvist|lund",
}
_CYRILLIC_ODDITIES = (
    "[бвгджзклмнпрстфхцчшщ]{4}|[аеиоуыэюяіїє]{3}|^[ьъый]|[аеиоуыэюяі][ьъы]|[^аеиоуыэюяіїєё]й"
)
_ALPHABETS = {
    # Letters from the commonest in names to the rarest, and a pattern for what is seldom spelt.
    "ru": ("аоиевнрлксмтйдяупбгьчшфхзюыжцёэщъ", _CYRILLIC_ODDITIES),
    "uk": ("аонкиервлімстдуйяьпчбгшхзюцфжєщїґ", _CYRILLIC_ODDITIES),
    "sr": ("аиовнерлмјсктдћпугбшчзцљжњфхђџѓќѕў", _CYRILLIC_ODDITIES),
    "el": ("αοςιρνητλκυεμπσάίγδήόέωύχθβφζώξψϊΐϋ", "ς.|[άέήίόύώ].*[άέήίόύώ]|[βγδζθκλμπρτφχ]$"),
    "he": ("יולהראמנבןדשתסקחעפגכטםזצץךף", "[ךםןףץ].|.[כמנ]$"),
    "ar": ("الميرنبدعهوحسةفتجزقشكأطصخىغضثإذئءآظؤکپگچژ", "[ةى].|^[ةىءئؤ]|[^ل][أإآ]."),
    "th": (
        "าน์ริัมวสกยงทลพชเีุดตอธญณะศบจปภค่แ้ขโูหฐษ็ถไำืฒผึฤซฉฎใฏฑฬฟฝฮฆ๊ฌ๋",
        "^[\u0e30-\u0e3a\u0e47-\u0e4e]|[เ-ไ]([^ก-ฮ]|$)|[\u0e31\u0e34-\u0e39]{2}|[ก-ฮ]{6}",
    ),
}
_SURNAMES = {
    "zh": "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹"
    "彭曾肖田董潘袁蔡蒋余杜叶程苏魏吕丁任沈姚卢姜崔钟谭陆汪范金姓",
    "zh-hant": "陳林黃張李王吳劉蔡楊許鄭謝郭洪曾邱廖賴周徐蘇葉莊呂江何蕭羅高"
    "潘簡朱鍾彭游詹胡施沈趙姓",
    "ja": "佐鈴高田伊渡山中小加吉松井木林斎清森池橋阿石前藤後近村長岡青西福太三氏",
    "ko": "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민",
}
_EVERYDAY = {
    # The national standards put their everyday characters in a block: its codec, ends and score.
    "zh": ("gb2312", b"\xb0\xa1", b"\xd7\xfe", 7.5),
    "zh-hant": ("big5", b"\xa4\x40", b"\xc6\x7e", 7.5),
    "ja": ("shift_jis", b"\x88\x9f", b"\x98\x72", 7.0),
    "ko": ("euc_kr", b"\xb0\xa1", b"\xc8\xfe", 6.5),
}
_AT_HOME, _AWAY, _FOREIGN, _SIGN, _ODDITY = 2.5, 7.0, 11.0, 15.0, 6.0
_APOSTROPHE = 5.0
_HINT = 2.0
_OTHER_LANGUAGE = 3.0
"""For a pupil whose name is from another language than most of the class's."""
_PUNCTUATION = re.compile(
    r"""(?<=\b[OoNn])[’´‘](?=[A-Za-z]) | (?<=\b[DdLl])[’´‘](?=[aeiouh]) | ’(?=s\b)
    | (?<=[A-Za-z])[’´‘–](?=[A-Z]) | (?<=[0-9Nn.])[º°ª](?![^\W\d]) | (?<=\bM)ª
    | [£€](?=[0-9]) | (?<!\S)[–—•·«»№](?!\S) | (?<=[A-Za-z.])\xa0(?![a-z]) | [、，。：（）،\u3000]
    | (?<!\w)[“‘„«]([^\n]{2,30}?)[”’“»](?!\w)""",
    re.VERBOSE,
)
_MOST_WORDS, _LONGEST_WORD, _LONGEST_SAMPLE = 150, 40, 20_000


def telling_words(text: str) -> list[str]:
    """Those with something beyond ASCII, once each. Well-placed punctuation tells nothing."""
    spaced = _PUNCTUATION.sub(r" \1 ", text[:_LONGEST_SAMPLE])
    words = re.findall("[A-Za-z\x80-\U0010ffff]+", spaced)
    return [*dict.fromkeys(w[:_LONGEST_WORD] for w in words if not w.isascii())][:_MOST_WORDS]


def oddness(words: Sequence[str], languages: str) -> float:
    """For a class that has mostly one of these languages."""
    scores = [[_score(word, code) for code in languages.split()] for word in words]
    capped = [[min(each, min(row) + _OTHER_LANGUAGE) for each in row] for row in scores]
    return min(map(sum, zip(*capped, strict=True)), default=0.0)


def _score(word: str, language: str) -> float:
    if language in _EVERYDAY:
        mixed = sum(a.isascii() != b.isascii() for a, b in pairwise(word))
        first = 3.0 if word[0] in _SURNAMES[language] else _character(word[0], language)
        return first + sum(_character(each, language) for each in word[1:]) + _ODDITY * mixed
    lower = "".join(each if each == "İ" else each.lower() for each in word)
    letters = _latin(lower, language) if language in _LATIN else _alphabetic(lower, language)
    return letters + _capitals(word)


def _latin(word: str, language: str) -> float:
    letters, usual = _LATIN[language]
    # As in Ka’iulani. After a consonant, it is more likely the Mac's í.
    word, apostrophes = re.subn("(?<=[aeiou])[’‘](?=[a-z])", "", word)
    at_home = {match.start() for match in re.finditer(usual, word)}
    score = sum(
        _AT_HOME if place in at_home else _AWAY if each in letters else _stranger(each)
        for place, each in enumerate(word)
        if not each.isascii()
    )
    crowded = len(re.findall("(?=[^a-z]{3})", word)) * (language != "vi")
    unsayable = len(word) > 1 and not re.search(f"{_V}|[rl]", word)
    typical = language in _TYPICAL and bool(re.search(_TYPICAL[language], word))
    score += _APOSTROPHE * apostrophes
    return score + _ODDITY * (crowded + unsayable) - _HINT * typical


def _alphabetic(word: str, language: str) -> float:
    letters, oddities = _ALPHABETS[language]
    mixed = sum(a.isascii() != b.isascii() for a, b in pairwise(word))
    score = sum(
        2.1 + 3.3 * letters.index(each) / len(letters) if each in letters else _stranger(each)
        for each in word
        if not each.isascii()
    )
    return score + _ODDITY * (len(re.findall(oddities, word)) + 2 * mixed)


def _stranger(character: str) -> float:
    return _FOREIGN if unicodedata.category(character) in ("Lu", "Ll", "Lo") else _SIGN


def _capitals(word: str) -> float:
    """Names start with a capital, and have no other unless they are all capitals."""
    pairs = [(a, b) for a, b in pairwise(word.replace("ß", "")) if not (a + b).isascii()]
    rises = sum(a.islower() and b.isupper() for a, b in pairs)
    falls = word[:2].isupper() and word[1:2].isupper() and not word.replace("ß", "").isupper()
    shouted = len(word) > 1 and word.isupper() and not any(map(str.isascii, word))
    small = word[0].islower() and not word[0].isascii()
    return _ODDITY * (rises + falls) + 3.0 * small + 1.5 * shouted


@lru_cache(maxsize=4096)
def _character(character: str, language: str) -> float:
    codec, first, last, score = _EVERYDAY[language]
    if character.isascii():
        return 0.0
    if language == "ja" and "ぁ" <= character <= "ー":
        return 4.5
    if language == "ja" and "ｦ" <= character <= "ﾟ":
        return 5.0
    code = character.encode(codec, "ignore")
    if len(code) == 2 and first <= code <= last:
        return score
    rarer = len(code) == 2 and language != "ko" and ("一" <= character <= "鿿" or character == "々")
    return 11.0 if rarer else 16.0
