"""What the sheets say of each card and topic, at one level of the game."""

from collections.abc import Collection, Iterable, Sequence

from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.games.big_small_same.cards import ARITHMETIC, LEVELS, SETS, Level, reaches
from printkit.games.big_small_same.challenges import ProvedChallenge, each_play
from printkit.games.big_small_same.plays import Play, plays_from
from printkit.games.exercises import Question
from printkit.language.catalogue import sentences
from printkit.materials.captions import topic_phrase

_LINKS_FROM: dict[str, Level] = {"england_signs": "basic", "england_logic": "tandem"}
_LINKS_FROM |= {"england_sums": "arithmetic", "states_signs": "basic", "states_sets": "sets"}
_LINKS_FROM |= {"states_sums": "arithmetic"}


def reminders(plays: Iterable[Play], names: Names, in_words: bool = False) -> list[str]:
    """The rule of each card in these plays that is more than a comparison alone."""
    words, plays = names.words, list(plays)
    signs = {sign for play in plays for sign in play.signs}

    def name(card: str) -> str:
        return words("card.quoted", card=names.word(card)) if in_words else SIGNS[card]

    joined = [
        each for each in ("greater", "less") if any(p.signs == (each, "equal") for p in plays)
    ]
    sums = [card for card in ARITHMETIC if card in signs and card != "mod2"]
    rules = [
        (
            "tandem_word" if in_words else "tandem",
            joined,
            {"equal": name("equal"), "other": words.listed([*map(name, joined)], "or")},
        ),
        ("not_word" if in_words else "not", "not" in signs, {"sign": name("not")}),
        ("wild", any(play.wild for play in plays), {}),
        ("set", signs & {*SETS}, {}),
        ("arithmetic", sums, {"signs": words.listed([*map(name, sums)], "or")}),
        ("mod2", "mod2" in signs, {"sign": name("mod2")}),
    ]
    return [words(f"reminder.{key}", **values) for key, needed, values in rules if needed]


def instruction(questions: Sequence[Question], names: Names) -> str:
    topic, givens = questions[0].topic, questions[0].givens
    ask = topic_phrase(names.words, topic, _part(questions[0]), **names.lesson_terms())
    if topic not in ("takes", "best-play"):
        return ask
    plays = (
        play for each in questions for play in each.givens.get("plays") or [each.givens["play"]]
    )
    return sentences(ask, *reminders(map(Play.parse, plays), names, givens["pictures"]))


def _part(question: Question) -> str:
    givens = question.givens
    match question.topic, givens["level"]:
        case "bigger" | "smaller", 3:
            return "ask_three"
        case "missing-sign" | "takes" | "best-play", _ if givens["pictures"]:
            return "ask_pictures"
        case "not-equivalents", 1:
            return "ask_pictures"
        case "not-equivalents" | "odd-even", 3 if "cards" not in givens:
            return "ask_number"
    return "ask"


def said_aloud(proved: ProvedChallenge, names: Names) -> str:
    """A solution as sentences, for a class that knows the cards by their words."""
    turns = each_play(proved.challenge, proved.solution)
    said = (names.words("card.quoted", card=names.say(play, at.tests[0])) for at, play in turns)
    return names.words("unit.say_it", conditions=names.words.series(said))


def lesson_terms(cards: Collection[str], names: Names) -> dict[str, str]:
    """With $rules, which explains the cards that the level adds."""
    lower = LEVELS[max(0, LEVELS.index(names.level) - 1)]
    known = reminders(plays_from(cards, lower), names)
    added = (rule for rule in reminders(plays_from(cards, names.level), names) if rule not in known)
    return names.lesson_terms() | {"rules": sentences(*added)}


def not_in_lesson(cards: Collection[str], level: Level) -> set[str]:
    """`cards` are the deck's operation cards, or the faces of the die."""
    keys = {
        f"guide.curriculum.{k}" for k, least in _LINKS_FROM.items() if not reaches(level, least)
    }
    if {*SETS}.isdisjoint(cards):
        keys |= {"guide.vocabulary.set", "guide.curriculum.states_sets"}
    if "not" not in cards and "wild" not in cards:
        keys |= {"guide.vocabulary.not", "guide.mistakes.not"}
    return keys | {"guide.mistakes.upside_down"} if level == "die" else keys
