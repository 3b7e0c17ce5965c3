"""The phrases that change with the players, the length of a register, the cards and the gates."""

from printkit.drawing.art.gates import Symbols
from printkit.games.central_processing.cards import WIDTH, Deck, bits, immediate_value
from printkit.language.catalogue import Catalogue


def reworded(
    words: Catalogue, players: int, deck: Deck, gate_symbols: Symbols = "ansi"
) -> Catalogue:
    width = deck.width
    sections = {
        "variation": players != 2 or width != WIDTH,
        "solo": players == 1,
        "team": players > 2,
        "house": any(map(str.isdigit, deck.immediates)),
        "iec": gate_symbols == "iec",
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
