"""Who shares which kit: a new class's groups, or an earlier build's with the list's changes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from printkit.config.kept_groups import KeptGroups, Recipe, Seat, seats_of
from printkit.config.roster import Pupil
from printkit.config.schema import Config
from printkit.errors import Problem, quoted
from printkit.plan.seating import Member, Seating

_Kits = Mapping[int, Sequence[Member]]


class Grouping(NamedTuple):
    groups: list[tuple[Pupil, ...]]
    """From kit 1 on. A kit whose group has gone is empty, so that the others keep their numbers."""
    notices: list[Problem]
    news: str = ""
    """What became of the earlier groups, unless they are just as they were."""


def recipe_of(config: Config) -> Recipe:
    return Recipe.of(config.group_sizes[0], config.class_.pairing, config.seed)


def group(pupils: Sequence[Pupil], config: Config, earlier: KeptGroups | None) -> Grouping:
    members, notices = _members(pupils, config), list(_about_labels(pupils, config))
    reason = reason_to_regroup(pupils, config, earlier) if earlier else ""
    if earlier and not reason:
        seats = seats_of(pupils, earlier)
        kits = _kept(pupils, members, config, earlier, seats)
        news = _changes(pupils, kits, config, earlier, seats)
        if max(kits) > 2 * len(kits):
            message = f"leaves {max(kits) - len(kits)} of {max(kits)} kits with no group."
            notices += earlier.file.error(f"{message} Lower its highest Group numbers.").problems
    else:
        kits, news = _new(members, config), reason and f"Made new groups, since {reason}."
        if reason and config.class_.keep_groups:
            notices.append(Problem(f"has no effect, since {reason}.", "class.keep_groups"))
            news = ""
    numbers = range(1, max(kits) + 1)
    groups = [tuple(pupils[each.place] for each in kits.get(kit, ())) for kit in numbers]
    return Grouping(groups, notices, news)


def _members(pupils: Sequence[Pupil], config: Config) -> list[Member]:
    labels = _shared_labels((pupil.group for pupil in pupils), config)
    seeded = config.class_.pairing == "seeded"
    return [
        Member(
            place,
            pupil.identity,
            pupil.group if pupil.group in labels else "",
            _level(pupil, config) if seeded else 0,
        )
        for place, pupil in enumerate(pupils)
    ]


def _level(pupil: Pupil | Seat, config: Config) -> int:
    return pupil.level or config.worksheets.level


def _shared_labels(labels: Iterable[str], config: Config) -> set[str]:
    """Those that enough pupils have to make a group."""
    least = min(2, config.group_sizes[0])
    return {label for label, count in Counter(labels).items() if label and count >= least}


def _in_label_order(labels: Iterable[str]) -> list[str]:
    return sorted(labels, key=lambda label: (label.zfill(12) if label.isdigit() else label, label))


def _about_labels(pupils: Sequence[Pupil], config: Config) -> Iterator[Problem]:
    usual, most = config.group_sizes
    counts = Counter(pupil.group for pupil in pupils if pupil.group)
    places = {pupil.group: pupil.place for pupil in reversed(pupils)}
    for label in _in_label_order(counts):
        if counts[label] == 1 < usual:
            message = f"nobody else is in group {quoted(label)}, so this pupil joins another."
            yield places[label].problem(message)
        elif counts[label] > most:
            message = f"group {quoted(label)} is split, since a kit is for {most} at most."
            yield places[label].problem(message)


def _seating(config: Config) -> Seating:
    return Seating(config.group_sizes, config.seed, config.class_.pairing == "in-order")


def _new(members: Sequence[Member], config: Config) -> _Kits:
    """Pupils join in the list's order, so one more at its end is just one more step."""
    seating = _seating(config)
    for kit, label in enumerate(_in_label_order({each.label for each in members} - {""}), 1):
        seating.reserve(kit, label)
    order, free = list(members), [each for each in members if not each.label]
    if free and config.group_sizes[0] > 1:
        # The first with no label needs no kit until there is a second.
        order.remove(free[0])
        order.insert(order.index(free[1]) if free[1:] else len(order), free[0])
    runs: list[int] = []
    for member in order:
        runs += [member.level] * (runs[-1:] != [member.level])
        # If each level of a list sorted by level kept to itself, a kit's number would show it.
        seating.deal(member, any_level=len(runs) == len(set(runs)))
    return seating.kits


def reason_to_regroup(pupils: Sequence[Pupil], config: Config, earlier: KeptGroups) -> str:
    """Nothing, if the earlier groups can be kept."""
    now, asked = recipe_of(config), config.class_.keep_groups is not None
    then, seats = earlier.recipe or now, seats_of(pupils, earlier)
    known = [(pupil, seats[pupil.identity]) for pupil in pupils if pupil.identity in seats]
    if then.size != now.size:
        return "the number of players has changed"
    if 2 * len(known) < max(len(pupils), len(earlier.seats)):
        return "most of the names have changed"
    if 2 * sum(pupil.group != seat.group for pupil, seat in known) > len(known):
        return "most of the Group column has changed"
    if asked:
        return ""
    if then.pairing != now.pairing:
        return "class.pairing has changed"
    if config.class_.pairing == "in-order":
        lines = [seat.place.line for _, seat in known]
        return "" if lines == sorted(lines) else "the list's order has changed"
    if then.seed != now.seed:
        return "the seed has changed"
    if 2 * sum(_level(pupil, config) != _level(seat, config) for pupil, seat in known) > len(known):
        return "most of the levels have changed"
    return ""


def _kept(
    pupils: Sequence[Pupil],
    members: Sequence[Member],
    config: Config,
    earlier: KeptGroups,
    seats: Mapping[str, Seat],
) -> _Kits:
    """A pupil with another label leaves and joins again."""
    labels = _shared_labels((seat.group for seat in earlier.seats), config)
    kits: dict[int, list[Member]] = {seat.kit: [] for seat in earlier.seats}
    vacant, joiners, unsettled = dict.fromkeys(earlier.seats), [], set()
    for pupil, member in zip(pupils, members, strict=True):
        seat = seats.get(pupil.identity)
        if seat and seat.group == pupil.group and member.label in {"", *labels}:
            kits[seat.kit].append(member)
            del vacant[seat]
            if member.level and member.level != _level(seat, config):
                unsettled.add(seat.kit)
        else:
            joiners.append(member)
    for member in list(joiners):
        # A leaver's seat disturbs nobody. It is also how a respelt name stays where it is.
        for seat in vacant:
            label = seat.group if seat.group in labels else ""
            if label == member.label and member.level in (0, _level(seat, config)):
                kits[seat.kit].append(member)
                joiners.remove(member)
                del vacant[seat]
                break
    seating = _seating(config)
    for kit, seated in kits.items():
        seating.seat(kit, seated)
    for kit in sorted(unsettled | {seat.kit for seat in vacant}):
        seating.mend(kit)
    for member in joiners:
        seating.join(member)
    return seating.kits


def _changes(
    pupils: Sequence[Pupil],
    kits: _Kits,
    config: Config,
    earlier: KeptGroups,
    seats: Mapping[str, Seat],
) -> str:
    def as_before(pupil: Pupil, kit: int) -> bool:
        seat = seats.get(pupil.identity)
        now = kit, _level(pupil, config), pupil.large_print
        return seat is not None and now == (seat.kit, _level(seat, config), seat.large_print)

    sizes = Counter(seat.kit for seat in earlier.seats)
    changed = [
        kit
        for kit, members in kits.items()
        if len(members) != sizes[kit]
        or not all(as_before(pupils[each.place], kit) for each in members)
    ]
    news = [
        f"{_kits_named(numbers)} {one if len(numbers) == 1 else several}"
        for numbers, one, several in (
            ([kit for kit in changed if sizes[kit]], "has changed", "have changed"),
            ([kit for kit in changed if not sizes[kit]], "has a new group", "have new groups"),
            (sorted(sizes.keys() - kits.keys()), "has no group now", "have no group now"),
        )
        if numbers
    ]
    return f"Kept the earlier groups, but {', and '.join(news)}." if news else ""


def _kits_named(numbers: Sequence[int]) -> str:
    *most, last = map(str, numbers)
    return f"kits {', '.join(most)} and {last}" if most else f"kit {last}"
