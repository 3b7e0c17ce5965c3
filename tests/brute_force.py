"""Central Processing's par, found on strings of digits. It shares no code with the product."""

TRUTH = {"and": "0001", "or": "0111", "xor": "0110", "nand": "1110", "nor": "1000", "xnor": "1001"}
ALONE = {
    "not": lambda row: row.translate(str.maketrans("01", "10")),
    "shl": lambda row: f"{row}0"[1:],
    "shr": lambda row: f"0{row}"[:-1],
    "rol": lambda row: (row * 2)[1 : len(row) + 1],
    "ror": lambda row: (row * 2)[len(row) - 1 : -1],
}


def _immediate(card, width):
    if card.isdigit():
        return card
    odd, rest = "10" if card.startswith("black") else "01"
    return "".join(odd if width - n == int(card[-1]) else rest for n in range(width))


def _plays(hand, rows):
    """Which of the two rows changes, what to, and the cards that it takes."""
    for target in (0, 1):
        for operator in ALONE.keys() & hand:
            yield target, ALONE[operator](rows[target]), (operator,)
        for operator in TRUTH.keys() & hand:
            for card in (None, *(each for each in hand if each[-1].isdigit())):
                source = _immediate(card, len(rows[0])) if card else rows[1 - target]
                pairs = zip(rows[target], source, strict=True)
                row = "".join(TRUTH[operator][int(x + y, 2)] for x, y in pairs)
                yield target, row, (operator, card) if card else (operator,)


def brute_force(setup, most=24, supplies=None):
    """The fewest plays, or None if there is no win in `most`."""
    table = setup.table

    def written(*rows):
        return tuple(f"{row:0{table.width}b}" for row in rows if row is not None)

    def seen(player, row):
        return row[::-1] if player % 2 and table.seating == "facing" else row

    goals, (center,) = written(*setup.goals), written(table.center)
    hands = tuple(map(tuple, supplies or setup.hands or (setup.deck.cards,)))
    layer = {(center, written(table.a, table.b, table.c, table.d), hands, center == goals[0])}
    for plays in range(most + 1):
        if any(stage == len(goals) for *_, stage in layer):
            return plays
        following = set()
        for center, owns, hands, stage in layer if plays < most else ():
            for player, own in enumerate(owns):
                holder = player % len(hands)
                for target, row, cards in _plays(hands[holder], (seen(player, center), own)):
                    left = list(hands[holder])
                    for card in cards:
                        left.remove(card)
                    now = center if target else seen(player, row)
                    mine = (*owns[:player], row if target else own, *owns[player + 1 :])
                    rest = (*hands[:holder], tuple(left), *hands[holder + 1 :])
                    following.add((now, mine, rest, stage + (now == goals[stage])))
        layer = following
    return None
