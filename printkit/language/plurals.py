"""Which of a phrase's forms goes with a whole number.

The rules are derived from the Unicode CLDR, version 49, without their clauses for fractions.
"""

from collections.abc import Callable

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")

_Rule = Callable[[int], dict[str, bool]]
"""Whether each form suits a number. The first that does is taken, or else `other`."""


def plural_rule(language: str) -> Callable[[int], str]:
    """A language that is not listed counts as English does."""
    base, *others = language.lower().replace("_", "-").split("-")
    codes = [*(f"{base}-{region}" for region in others), base]
    rule = next((_RULES[code] for code in codes if code in _RULES), _as_in_english)
    return lambda count: next((form for form, suits in rule(abs(count)).items() if suits), "other")


def _as_in_english(n: int) -> dict[str, bool]:
    return {"one": n == 1}


def _millions(n: int) -> bool:
    return n > 0 and n % 1_000_000 == 0


def _ends_in(n: int, least: int, most: int) -> bool:
    """Whether its last digit is in this range, and it does not end in one of the teens."""
    return least <= n % 10 <= most and n // 10 % 10 != 1


_FAMILIES: list[tuple[str, _Rule]] = [
    (
        "aa aar ab abk adp ady agq ajp ann apc arn ary ba bak bam bas bew bgc bgn blt bm bo bod"
        " bqi brh bss bua bur bxk bxr byn cad cch ccp chi cho chu cic cls cmn co cop cos cu dav"
        " dje dua dyo dz dzo ebu ewo frr gaa gez gn grn gug guz hat hnj hrx ht ibo id ig ii iii in"
        " ind isv ja jav jbo jpn jv jw kaa kam kbd kde kea kek ken kgp khm khq ki kik kin kln km"
        " ko kor kpe ksf kxv la lao lat lkt lmo lo lrc ltg lu lub luo luy lzz mai mao may mdf mer"
        " mfe mgh mhn mi mic mni moh mrh mri ms msa mua mup mus mww my mya myv mzn nav nds nmg nqo"
        " nus nv oc oci oka osa pi pis pli pms qu quc que quz raj rhg rif rn run rw sa sag sah san"
        " sbp ses sg shl shn sid skr spy su sun sus suz szl tat th tha tib to tok ton tpi trv trw"
        " tt twq tyv vai vmw wal wbp wo wol xdq xnr xpe yav yo yor yrl yue za zgh zh zha zho zsm"
        " zyb",
        lambda n: {},
    ),
    (
        "ak aka am amh arm as asm ben bh bho bih bn csw dgo doi fa fas ff fuc ful gom gu guj hi"
        " hin hy hye kab kan kn kok lin ln mg mlg nso pa pan pcm per pes plt prp si sin tg tgk ti"
        " tir tw twi vi vie wa wln zu zul",
        lambda n: {"one": n <= 1},
    ),
    (
        "ca cat es gl glg it ita lld scn spa vec pt-ao pt-ch pt-cv pt-gq pt-gw pt-lu pt-mo pt-mz"
        " pt-pt pt-st pt-tl",
        lambda n: {"one": n == 1, "many": _millions(n)},
    ),
    ("fr fra fre por pt", lambda n: {"one": n <= 1, "many": _millions(n)}),
    (
        "he heb ike iku iu iw naq sat se sma sme smj smn sms",
        lambda n: {"one": n == 1, "two": n == 2},
    ),
    ("blo chv cv ksh lag", lambda n: {"zero": n == 0, "one": n == 1}),
    ("tzm", lambda n: {"one": n <= 1 or 11 <= n <= 99}),
    ("ceb fil tgl tl", lambda n: {"one": n % 10 not in (4, 6, 9)}),
    ("ice is isl mac mk mkd", lambda n: {"one": _ends_in(n, 1, 1)}),
    (
        "bos bs cnr hr hrv scc scr sr srp",
        lambda n: {"one": _ends_in(n, 1, 1), "few": _ends_in(n, 2, 4)},
    ),
    (
        "be bel ru rus uk ukr",
        lambda n: {"one": _ends_in(n, 1, 1), "few": _ends_in(n, 2, 4), "many": True},
    ),
    ("pl pol", lambda n: {"one": n == 1, "few": _ends_in(n, 2, 4), "many": True}),
    ("lit lt", lambda n: {"one": _ends_in(n, 1, 1), "few": _ends_in(n, 2, 9)}),
    ("sgs", lambda n: {"one": _ends_in(n, 1, 1), "two": n == 2, "few": _ends_in(n, 2, 9)}),
    ("lav lv lvs prg", lambda n: {"zero": not _ends_in(n, 1, 9), "one": _ends_in(n, 1, 1)}),
    ("ces cs cze sk slk slo", lambda n: {"one": n == 1, "few": 2 <= n <= 4}),
    (
        "dsb hsb sl slv",
        lambda n: {"one": n % 100 == 1, "two": n % 100 == 2, "few": n % 100 in (3, 4)},
    ),
    ("mo mol ro ron rum", lambda n: {"one": n == 1, "few": n == 0 or 1 <= n % 100 <= 19}),
    ("shi", lambda n: {"one": n <= 1, "few": n <= 10}),
    (
        "ar ara arb",
        lambda n: {
            "zero": n == 0,
            "one": n == 1,
            "two": n == 2,
            "few": 3 <= n % 100 <= 10,
            "many": n % 100 >= 11,
        },
    ),
    (
        "mlt mt",
        lambda n: {
            "one": n == 1,
            "two": n == 2,
            "few": n == 0 or 3 <= n % 100 <= 10,
            "many": 11 <= n % 100 <= 19,
        },
    ),
    ("ga gle", lambda n: {"one": n == 1, "two": n == 2, "few": 3 <= n <= 6, "many": 7 <= n <= 10}),
    ("gd gla", lambda n: {"one": n in (1, 11), "two": n in (2, 12), "few": 3 <= n <= 19}),
    ("glv gv", lambda n: {"one": n % 10 == 1, "two": n % 10 == 2, "few": n % 20 == 0}),
    (
        "cy cym wel",
        lambda n: {"zero": n == 0, "one": n == 1, "two": n == 2, "few": n == 3, "many": n == 6},
    ),
    (
        "br bre",
        lambda n: {
            "other": n // 10 % 10 in (1, 7, 9),
            "one": n % 10 == 1,
            "two": n % 10 == 2,
            "few": n % 10 in (3, 4, 9),
            "many": _millions(n),
        },
    ),
    (
        "cor kw",
        lambda n: {
            "zero": n == 0,
            "one": n == 1,
            "two": n % 20 == 2
            or n % 100_000 in (*range(1000, 20_001, 1000), 40_000, 60_000, 80_000)
            or n % 1_000_000 == 100_000,
            "few": n % 20 == 3,
            "many": n % 20 == 1,
        },
    ),
]
_RULES = {code: rule for codes, rule in _FAMILIES for code in codes.split()}
