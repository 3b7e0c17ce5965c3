"""What a game provides. The materials, the commands and the web page know games only by this."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from printkit.config.schema import Config
from printkit.drawing.elements import Drawing
from printkit.progress import Progress
from printkit.reading.lengths import Size
from printkit.themes.faces import Face

if TYPE_CHECKING:
    from printkit.games.exercises import Syllabus
    from printkit.games.statistics import Simulation
    from printkit.layout.page_style import PageStyle
    from printkit.materials.classroom import Kit
    from printkit.materials.job import Job
    from printkit.materials.worksheets.quill import Quill

GameConfig = TypeVar("GameConfig", bound=Config)
Proved = TypeVar("Proved")


@dataclass(frozen=True)
class CardKind:
    """One kind of card. A two-faced card is played on both sides, so it keeps its back."""

    name: str
    front: Face
    back: Face
    size: Size
    quantity: int
    family: str
    """What it is called when a kit is packed away."""
    two_faced: bool = False
    size_key: str = "deck.size"
    other_names: Sequence[str] = ()


@dataclass(frozen=True)
class Report:
    """An answer for the terminal, and the same for a program."""

    text: str
    data: Mapping[str, Any]

    @classmethod
    def of_setup(cls, record: Mapping[str, Any], position: Sequence[str], seed: str) -> "Report":
        code = record["code"]
        heading = f"Setup {code}: par {record['par']}, difficulty {record['difficulty']}"
        lines = [heading, *position, "", f"For a solution: printkit solve {code}"]
        return cls("\n".join(lines), {**record, "seed": str(seed)})


@dataclass(frozen=True)
class Handout(Generic[Proved]):
    """A proved setup, and what its sheet is called."""

    title: str
    code: str
    par: int
    proved: Proved
    kit: "Kit | None" = None


class Setups(Protocol[Proved]):
    """A game's setups under one config: finding them, and showing them."""

    def pars(self) -> Sequence[int]:
        """The pars that can be met, rising. Raises InputError if there is none."""

    def generate(self, par: int, random: Random) -> Proved:
        """One that has not been generated before."""

    def rank(self, proved: Proved) -> tuple[int, int]:
        """Its par, and what orders setups of one par from easy to hard."""

    def from_code(self, code: str) -> Proved:
        """Raises InputError unless the code's setup is solved."""

    def record(self, proved: Proved) -> dict[str, Any]:
        """Its entry in the manifest, which has its `code`."""

    def pages(self, paper: "PageStyle", handouts: Sequence[Handout[Proved]]) -> Iterator[Drawing]:
        """A page each."""

    def slips(self, paper: "PageStyle", handouts: Sequence[Handout[Proved]]) -> Iterator[Drawing]:
        """A block each, as wide as the paper."""

    def facts(self, proved: Proved) -> str:
        """One line: par and rules."""

    def columns(self, proved: Proved) -> Mapping[str, str]:
        """Its further cells in the key's overview, by heading."""

    def summary(self, count: int) -> tuple[str, str]:
        """For the key: what the setups are, and what is proved of them."""

    def hints(self, proved: Proved) -> tuple[str, str, str]:
        """The idea, the cards and the first play."""

    def plays(self, proved: Proved) -> Sequence[str]:
        """The solution in words."""

    def solution(self, paper: "PageStyle", proved: Proved) -> list[Drawing]:
        """The solution as a table: rows to stack with no gap."""

    def view(self, paper: "PageStyle", proved: Proved, plays: int, far_seat: bool) -> Drawing:
        """The table after so many plays of the solution, to project."""

    def example(self) -> Proved:
        """One to teach from."""


class Mat(NamedTuple):
    """A play mat, and the places across and down where it may be split over sheets."""

    drawing: Drawing
    across: Sequence[float]
    down: Sequence[float]


@dataclass(frozen=True)
class GameKit(Generic[GameConfig]):
    """A game's parts. Its words, themes and lesson plan are in its templates."""

    config: type[GameConfig]
    cards: Callable[["Job[GameConfig]"], Sequence[CardKind]]
    reference: Callable[["Job[GameConfig]", "PageStyle"], Iterable[Drawing]]
    """Blocks, to fit on `reference_pages` pages."""
    reference_pages: int
    setups: Callable[["Job[GameConfig]"], Setups[Any]]
    mats: Callable[["Job[GameConfig]", "PageStyle", str], Iterable[Mat]]
    """One kit's mat and what goes with it, under the kit's name."""
    syllabus: Callable[[GameConfig], "Syllabus"]
    questions: Callable[["Quill", str, Mapping[str, Any], Any], Drawing]
    """A topic's givens and answer, drawn."""
    lesson_terms: Callable[["Job[GameConfig]"], Mapping[str, object]]
    """What fills the placeholders in its lesson plan."""
    check_setup: Callable[[Mapping[str, Any]], None]
    """Raises IllegalMoveError for a record in the manifest that does not hold."""
    randomize: Callable[[GameConfig, bool], Report]
    """One proved setup. The flag asks for a plain one, with no demands on par."""
    code_tags: Container[int]
    solve_code: Callable[[str, int | None], Report]
    """The solution for a code, searching for at most so many steps."""
    simulate: Callable[[GameConfig, int | None, Progress], "Simulation"]
    extras: Callable[["Job[GameConfig]"], Mapping[str, Drawing]] = lambda job: {}
    """Things to cut out that are not cards, such as a die, by the name of their file."""


def parts_in(package: str) -> Callable[[str], Callable[..., Any]]:
    """Names a game's functions as `module.function`, so that a build imports only those it uses."""

    def part(path: str) -> Callable[..., Any]:
        module, name = path.split(".")
        return lambda *given: getattr(import_module(f"{package}.{module}"), name)(*given)

    return part
