"""Our table of plural rules, against the CLDR that babel carries."""

from functools import cache

import pytest
from babel import Locale, UnknownLocaleError, localedata
from babel.core import get_global
from babel.plural import PluralRule

from printkit.language.plurals import plural_rule

COUNTS = [*range(-2, 230), *range(1000, 1023), *range(2000, 130_000, 1000), 10**6, 1_100_000]


@cache
def forms_by(rules):
    return list(map(PluralRule(rules), COUNTS))


def test_every_language_counts_as_in_cldr():
    aliases = [code for code in get_global("language_aliases") if "_" not in code]
    wrong = []
    for code in [*localedata.locale_identifiers(), *aliases]:
        try:
            rules = tuple(Locale.parse(code).plural_form.rules.items())
        except (ValueError, UnknownLocaleError):
            continue
        if list(map(plural_rule(code.replace("_", "-")), COUNTS)) != forms_by(rules):
            wrong.append(code)
    assert wrong == []


@pytest.mark.parametrize(
    ("code", "zero"), [("PT", "one"), ("pt_pt", "other"), ("ru-US", "many"), ("tlh", "other")]
)
def test_a_code_is_read_in_any_case_and_with_any_region(code, zero):
    assert (plural_rule(code)(0), plural_rule(code)(1)) == (zero, "one")
