"""What to tell a table: whether it can still win, and which play spoiled it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from printkit.frozen import frozen
from printkit.games.midgame import Outlook, Review

Kind = Literal["won", "winnable", "needs-draws", "lost", "unknown"]
_AnyReview = Review[Any, Any, Any]


@frozen
class Verdict:
    kind: Kind
    headline: str
    details: Sequence[str] = ()


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def limit_advice(outlook: Outlook[Any]) -> str:
    if outlook.out_of_room:
        return "The search has used all the memory that it may, so a higher --limit will not help."
    return "Raise --limit to search further."


def verdict(
    review: _AnyReview, said: Sequence[str], with_par: bool, draws_may_help: bool = False
) -> Verdict:
    """`said` is each move in words. Par is spoken of only where the start is a sheet's."""
    now, made = review.now, review.plays_made
    par = _par(review, said) if with_par and said else []
    if review.won:
        return Verdict("won", f"Won in {counted(made, 'play')}." if made else "Already won.", par)
    if now.status == "solved":
        needed = counted(len(now.plays), "more play" if made else "play")
        return Verdict("winnable", f"It can {'still ' * bool(said)}be won, in {needed}.", par)
    if now.status == "unknown":
        least = f" Any win needs at least {now.at_least} plays from here." * (now.at_least > 1)
        details = [f"This is no proof that it is lost.{least}", *par]
        return Verdict("unknown", "Not known: the search reached its limit.", details)
    if draws_may_help:
        hope = "With a pile, a draw may still win. Add any draws, or give the hands as they lie."
        details = [*_blame(review, said), hope]
        return Verdict("needs-draws", "The cards in hand cannot win.", details)
    headline = "It can no longer be won." if review.lost_at else "It cannot be won."
    return Verdict("lost", headline, _blame(review, said))


def _move(review: _AnyReview, said: Sequence[str], number: int) -> str:
    noun = "Play" if review.plays_made == len(said) else "Step"
    return f"{noun} {number} ({said[number - 1].rstrip('.')})"


def _par(review: _AnyReview, said: Sequence[str]) -> list[str]:
    if review.par is None or review.on_par is None:
        return []
    if review.on_par:
        beaten = review.plays_made + len(review.now.plays) < review.par
        return [f"That {'beats' if beaten else 'makes'} par, which is {review.par}."]
    if review.left_par_at is None:
        return [f"Par, which is {review.par}, is out of reach."]
    move = _move(review, said, review.left_par_at)
    return [f"{move} put par, which is {review.par}, out of reach."]


def _blame(review: _AnyReview, said: Sequence[str]) -> list[str]:
    if review.lost_by is None or review.before_loss is None:
        return ["No play is to blame: there was no win before them either."] if said else []
    move = _move(review, said, review.lost_by)
    if review.lost_at is None:
        return [f"{move} left no win. The search could not tell whether there was one before."]
    needed = counted(len(review.before_loss.plays), "play")
    return [f"{move} lost it. Before it, {needed} would have won."]


def verdict_record(review: _AnyReview, found: Verdict) -> Mapping[str, Any]:
    """What `solve --json` adds in the middle of a game."""
    return {
        "after": list(map(str, review.moves)),
        "verdict": found.kind,
        "start_par": review.par,
        "on_par": review.on_par,
        "left_par_at": review.left_par_at,
        "lost_at": review.lost_at,
    }


def verdict_lines(review: _AnyReview, said: Sequence[str], found: Verdict) -> list[str]:
    made = [f"  {number}. {each}" for number, each in enumerate(said, 1)]
    advice = [limit_advice(review.now)] * (review.now.status == "unknown")
    return [*(["So far:", *made, ""] if made else ()), found.headline, *found.details, *advice]
