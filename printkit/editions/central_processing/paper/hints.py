"""A ladder of three hints, worked out from a solution: the idea, the cards, the first play."""

from printkit.editions.central_processing.paper.names import Names
from printkit.games.central_processing.cards import SHIFTS, in_order
from printkit.games.central_processing.setups import ProvedSetup
from printkit.language.catalogue import sentences


def hints(proved: ProvedSetup, names: Names) -> tuple[str, str, str]:
    # After a shuffled deal, nobody need hold the solution's cards.
    caveat = "" if proved.setup.hands else names.words("hint.best_cards")
    cards = sentences(_cards(proved, names), caveat)
    return _idea(proved, names), cards, names.play(proved.solution[0])


def _idea(proved: ProvedSetup, names: Names) -> str:
    """Where the work is done, and what the last play does, without naming a card."""
    words, plays = names.words, proved.solution
    prepared = sorted({play.player.upper() for play in plays if play.target == "own"})
    used = sorted({play.player.upper() for play in plays if play.source == "own"})
    if players := prepared or used:
        key = "hint.prepare" if prepared else "hint.as_it_lies"
        route = words(key, count=len(players), player=players[0])
        if len(players) > 1 and len(proved.setup.table.players) > 2:
            route = words(f"{key}_some", owners=words.listed(players))
    else:
        route = words("hint.center_only")
    last = "shift" if plays[-1].operator in SHIFTS else plays[-1].operator
    return sentences(route, words(f"hint.finish.{last}"))


def _cards(proved: ProvedSetup, names: Names) -> str:
    """In deck order, so as not to give away the order of play."""
    said = []
    for player in proved.setup.table.players:
        used = in_order(
            card for play in proved.solution if play.player == player for card in play.cards
        )
        if used:
            listed = names.words.listed([names.card(card) for card in used])
            said.append(names.words("hint.uses", player=player.upper(), cards=listed))
    return sentences(*said)
