"""A game's values go in, and documents of drawings come out: decks, sheets and keys."""
