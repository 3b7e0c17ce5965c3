"""What the puzzle book says of Big, Small, Same."""

from collections.abc import Sequence

from printkit.content.blocks import Figure, Item, Paragraph
from printkit.content.groups import Row
from printkit.editions.big_small_same.paper.names import SIGNS, Names
from printkit.editions.big_small_same.paper.puzzle_book.art import SeaArt
from printkit.editions.big_small_same.paper.puzzle_book.signs import BookNames
from printkit.editions.big_small_same.paper.puzzle_book.view import puzzle_figure
from printkit.frozen import frozen
from printkit.games.big_small_same.challenges import each_play
from printkit.games.puzzles import Line, Puzzle
from printkit.plan.puzzles import PlannedPuzzle


@frozen
class PuzzlePages:
    names: Names

    @property
    def _book_names(self) -> BookNames:
        return BookNames(self.names.theme, self.names.words, self.names.level)

    @property
    def art(self) -> SeaArt:
        return SeaArt(self._book_names)

    @property
    def needs_writing(self) -> bool:
        return self.names.level != "die"

    def _say(self, key: str) -> str:
        """At the die level, a phrase has the faces' words where it would have signs."""
        names, terms = self.names, self.names.lesson_terms()
        of_the_die = key.replace("book.", "book.die.", 1)
        key = of_the_die if names.level == "die" and of_the_die in names.words.entries else key
        return names.words(key, **terms, **SIGNS)

    def how_to_play(self) -> Sequence[Item]:
        return list(map(self._say, self.names.words.under("book.rules")))

    def title(self, idea: str) -> str:
        return self._say(f"book.idea.{idea}.title")

    def explanation(self, idea: str) -> str:
        return self._say(f"book.idea.{idea}.how")

    def puzzle(self, planned: PlannedPuzzle) -> Figure:
        return puzzle_figure(self._book_names, planned)

    def hint(self, puzzle: Puzzle) -> str:
        """Two numbers to compare or, where there are more plays, what the first one takes."""
        names, start = self.names, puzzle.position
        taken = start.taken_by(puzzle.answers[0][0])
        if puzzle.par > 1:
            return names.words("book.hint.first", taken=names.numbers(taken))
        return names.words("book.hint.compare", card=taken[0], test=start.tests[0])

    def answer(self, puzzle: Puzzle, line: Line) -> Sequence[Item]:
        """A play stands apart from its words: a right-to-left line would mirror `>` into `<`."""
        names, plays = self._book_names, []
        for table, play in each_play(puzzle.position, line):
            takes = names.words("book.takes", taken=names.numbers(table.taken_by(play)))
            plays.append(Row([Paragraph(names.play(play), "strong"), takes]))
        return plays
