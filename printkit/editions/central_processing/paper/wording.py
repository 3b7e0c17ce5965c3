"""The phrases that change with the number of players, the length of a register and the cards."""

from printkit.games.central_processing.cards import WIDTH, Deck, bits, immediate_value
from printkit.language.catalogue import Catalogue


def reworded(words: Catalogue, players: int, deck: Deck) -> Catalogue:
    width = deck.width
    sections = {
        "variation": players != 2 or width != WIDTH,
        "solo": players == 1,
        "team": players > 2,
        "house": any(map(str.isdigit, deck.immediates)),
    }
    facts = {
        "players": players,
        "with_checker": players + 1,
        "registers": players + 1,
        "width": width,
        "bit_cards": (players + 1) * width,
        "easier": width // 4,
        "harder": width // 2,
        **{f"{card}_row": bits(immediate_value(card, width), width) for card in ("black3", "red3")},
    }
    return words.reworded([name for name, applies in sections.items() if applies], facts)
