"""What a play of Big, Small, Same takes, worked out from its printed signs alone."""

import operator

COMPARE = {
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    ">=": operator.ge,
    "<=": operator.le,
}
WORDS = {"BIG": ">", "small": "<", "same": "==", "not": "!", "plus 1": "+1", "minus 1": "−1"}


def takes(signs, value, test, sets=None):
    signs = [WORDS.get(sign, sign) for sign in signs]
    if signs[0] == "!":
        return not takes(signs[1:], value, test, sets)
    if signs[0] in (sets or ()):
        return value in (*sets[signs[0]], test)
    if signs[0] == "%2":
        return takes(signs[1:], value % 2, test % 2)
    if signs[0] not in COMPARE:
        return takes(signs[1:], value, worked_out(f"{test}{signs[0]}"))
    return any(COMPARE[sign](value, test) for sign in signs)


def worked_out(text):
    return eval(text.replace("−", "-").replace("×", "*"))
