"""What to tell a table: whether it can still win, and which play spoiled it."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from printkit.frozen import frozen
from printkit.games.midgame import Outlook, Review
from printkit.language.catalogue import Catalogue, sentences

Kind = Literal["won", "winnable", "needs-draws", "lost", "unknown"]
_AnyReview = Review[Any, Any, Any]


@frozen
class Verdict:
    kind: Kind
    headline: str
    details: Sequence[str] = ()


def limit_advice(outlook: Outlook[Any]) -> str:
    if outlook.out_of_room:
        return "The search has used all the memory that it may, so a higher --limit will not help."
    return "Raise --limit to search further."


def verdict(
    say: Catalogue,
    review: _AnyReview,
    said: Sequence[str],
    with_par: bool,
    draws_may_help: bool = False,
) -> Verdict:
    """`said` is each move in words. Par is spoken of only where the start is a sheet's."""
    now, made = review.now, review.plays_made
    par = _par(say, review, said) if with_par and said else []
    if review.won:
        return Verdict(
            "won", say("verdict.won" if made else "verdict.already_won", count=made), par
        )
    if now.status == "solved":
        stage = "still_more" if made else "still" if said else "winnable"
        return Verdict("winnable", say(f"verdict.{stage}", count=len(now.plays)), par)
    if now.status == "unknown":
        least = say("verdict.at_least", count=now.at_least) if now.at_least > 1 else ""
        details = [sentences(say("verdict.no_proof"), least), *par]
        return Verdict("unknown", say("verdict.unknown"), details)
    blame = _blame(say, review, said)
    if draws_may_help:
        return Verdict("needs-draws", say("verdict.needs_draws"), [*blame, say("verdict.hope")])
    return Verdict("lost", say("verdict.lost" if review.lost_at else "verdict.never"), blame)


def _move(say: Catalogue, review: _AnyReview, said: Sequence[str], number: int) -> str:
    noun = "play" if review.plays_made == len(said) else "step"
    return say(f"move.{noun}", number=number, said=said[number - 1].rstrip("."))


def _par(say: Catalogue, review: _AnyReview, said: Sequence[str]) -> list[str]:
    if review.par is None or review.on_par is None:
        return []
    if review.on_par:
        beaten = review.plays_made + len(review.now.plays) < review.par
        return [say("par.beaten" if beaten else "par.made", par=review.par)]
    if review.left_par_at is None:
        return [say("par.missed", par=review.par)]
    return [say("par.missed_by", move=_move(say, review, said, review.left_par_at), par=review.par)]


def _blame(say: Catalogue, review: _AnyReview, said: Sequence[str]) -> list[str]:
    if review.lost_by is None or review.before_loss is None:
        return [say("blame.none")] if said else []
    move = _move(say, review, said, review.lost_by)
    if review.lost_at is None:
        return [say("blame.unsure", move=move)]
    return [say("blame.lost", move=move, count=len(review.before_loss.plays))]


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
