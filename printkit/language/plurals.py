"""Which of a phrase's forms goes with a number."""

from collections.abc import Callable

PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")


def plural_rule(language: str) -> Callable[[int], str]:
    """CLDR's rule. English has its own here, which spares most builds a slow import."""
    if language != "en":
        import babel

        try:
            return babel.Locale.parse(language.replace("-", "_")).plural_form
        except (ValueError, babel.UnknownLocaleError):
            pass  # a language that CLDR lacks counts as English does
    return lambda count: "one" if count == 1 else "other"
