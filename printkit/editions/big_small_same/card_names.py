"""The names that configs and themes have for the printed cards and their backs."""

from printkit.games.big_small_same.cards import HIGHEST, OPERATIONS, SETS

NUMBERS = {f"number{value}": value for value in range(1, HIGHEST + 1)}
MEMBERS = {f"member{value}": value for value in NUMBERS.values()}
MARKERS = {name.replace("set", "marker"): name for name in SETS}
CARDS = (*NUMBERS, *OPERATIONS, *MARKERS, *MEMBERS)
BACKS = ("number_back", "operation_back", "set_back")
