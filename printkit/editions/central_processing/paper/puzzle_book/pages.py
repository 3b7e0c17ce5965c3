"""What the puzzle book says of Central Processing."""

from collections.abc import Sequence

from printkit.content.blocks import Figure, Item
from printkit.content.groups import Row
from printkit.drawing.text import Phrase
from printkit.editions.central_processing.paper.names import Names
from printkit.editions.central_processing.paper.puzzle_book.art import CircuitArt
from printkit.editions.central_processing.paper.puzzle_book.view import puzzle_figure, worked
from printkit.frozen import frozen
from printkit.games.central_processing.cards import (
    EVERY_OPERATOR,
    NEGATED,
    SHIFTS,
    is_immediate,
)
from printkit.games.puzzles import Line, Puzzle
from printkit.language.catalogue import sentences
from printkit.plan.puzzles import PlannedPuzzle


@frozen
class PuzzlePages:
    names: Names
    needs_writing = True

    @property
    def art(self) -> CircuitArt:
        return CircuitArt(self.names)

    def how_to_play(self) -> Sequence[Item]:
        return [self.names.words(key) for key in self.names.words.under("book.rules")]

    def title(self, idea: str) -> str:
        if idea in EVERY_OPERATOR:
            return self.names.card(idea)
        return self.names.words(f"book.idea.{idea}.title")

    def explanation(self, idea: str) -> str:
        names, words = self.names, self.names.words
        if idea not in EVERY_OPERATOR:
            return words(f"book.idea.{idea}.how")
        kind = "shift" if idea in SHIFTS else "negated" if idea in NEGATED else idea
        colours = {colour: names.label(colour) for colour in ("black", "red")}
        said = words(f"book.operator.{kind}", card=names.card(idea), **colours)
        if kind == idea:
            return said
        return sentences(
            words("book.house_rule", card=names.card(idea), rule=words(f"card.rule.{idea}")), said
        )

    def puzzle(self, planned: PlannedPuzzle) -> Figure:
        return puzzle_figure(self.names, planned)

    def hint(self, puzzle: Puzzle) -> str:
        """A card to rule out or, where there are more plays, the row after the first."""
        names, line = self.names, puzzle.answers[0]
        if puzzle.par > 1:
            (_, _, row), *_ = worked(names, puzzle.position, line)
            return names.words(f"book.hint.{line[0].target}", row=row)
        used = {card for (play,) in puzzle.answers for card in play.cards}
        spare = (card for card in puzzle.position.hands[0] if card not in used)
        return names.words("book.hint.spare", card=names.card(max(spare, key=is_immediate)))

    def answer(self, puzzle: Puzzle, line: Line) -> Sequence[Item]:
        """The last play's row is the goal, which goes without saying."""
        *earlier, last = worked(self.names, puzzle.position, line)
        # In one phrase, an Arabic page would make a formula of the 2 in "Red 2 = 10001010".
        rows = (Row([Phrase((play, True)), "=", row], "hair") for play, _, row in earlier)
        return [*rows, Phrase((last.written, True))]
