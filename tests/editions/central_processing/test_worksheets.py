"""Each question is read from the pupils' PDF and worked afresh, and must match the key's PDF."""

import re
from itertools import permutations, product

import pytest
from support import config, made, questions_in, texts

GATES = {"AND": "0001", "OR": "0111", "XOR": "0110", "NOT": "1100"}


def worked(operator, target, source=None):
    return "".join(
        GATES[operator][int(x + y, 2)] for x, y in zip(target, source or target, strict=True)
    )


def rows(words, width):
    return [word for word in words if re.fullmatch(f"[01]{{{width}}}", word)]


def steps(words, width):
    """Each operator with its source, and the result printed below it, if there is one."""
    starts = [n for n, word in enumerate(words) if word.split()[0] in GATES]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        operator, *card = words[start].split()
        found = rows(words[start:end], width)
        source = None if operator == "NOT" else found.pop(0)
        assert not card or source == immediate(*card, width)
        yield operator, source, found


def immediate(colour, bit, width):
    odd, rest = "10" if colour == "Black" else "01"
    return "".join(odd if width - n == int(bit) else rest for n in range(width))


def binary(words, width):
    return [str(int(words[-1], 2)) if words[-1] != "=" else f"{int(words[-2]):0{width}b}"]


def truth_table(words, width):
    head = words.index("Q")
    formula = " ".join(words[: head - 1]).removeprefix("Q = ")
    for word, sign in (("XOR", "^"), ("OR", "|"), ("AND", "&"), ("NOT", "~")):
        formula = formula.replace(word, sign)
    inputs = (dict(zip(words[head - 1], map(int, row), strict=True)) for row in words[head + 1 :])
    return [str(eval(formula, values) & 1) for values in inputs]


def trace(words, width):
    results = rows(words, width)[:1]
    for operator, source, _ in steps(words, width):
        results.append(worked(operator, results[-1], source))
    return results[1:] + [str(int(results[-1], 2))] * ("In decimal" in words)


def missing_operator(words, width):
    target, *sources, result = rows(words, width)
    fitting = []
    for operators in product([word for word in GATES if word in words], repeat=len(sources)):
        row = target
        for operator, source in zip(operators, sources, strict=True):
            row = worked(operator, row, source)
        fitting += [list(operators)] * (row == result)
    (only,) = fitting
    return only


def missing_operand(words, width):
    shown, operator = rows(words, width), next(word for word in words if word in GATES)
    sources = ["".join(each) for each in product("01", repeat=width)]
    if "The source is an immediate" in " ".join(words):
        sources = [each for each in sources if each.count("1") in (1, width - 1)]
    pairs = list(zip(shown[::2], shown[1::2], strict=True))
    return [each for each in sources if all(worked(operator, t, each) == r for t, r in pairs)]


def last_result(words, width):
    *results, decimal = trace([*words, "In decimal"], width)
    return [results[-1], decimal][: 1 + ("In decimal" in words)]


def masks(words, width):
    positions = re.findall("[1-8]", words[1].split(" to ")[0])
    ones, zeros = "1" * width, "0" * width
    change = {"Set": ("1", "1"), "Clear": ("0", "0"), "Flip": ("0", "1")}[words[0]]
    wanted = [
        "".join(new if str(width - n) in positions else row[n] for n in range(width))
        for row, new in zip((ones, zeros), change, strict=True)
    ]
    (only,) = (
        [operator, mask]
        for operator in ("AND", "OR", "XOR")
        for mask in map("".join, product("01", repeat=width))
        if [worked(operator, row, mask) for row in (ones, zeros)] == wanted
    )
    return only


def mistake(words, width):
    row, wrong = rows(words, width)[0], []
    for number, (operator, source, (logged,)) in enumerate(steps(words, width), 1):
        wrong += [f"Result {number}", worked(operator, row, source)] * (
            worked(operator, row, source) != logged
        )
        row = logged
    assert len(wrong) == 2
    return wrong


def other_seat(words, width):
    far = rows(words, width)[0][::-1]
    if len(rows(words, width)) == 1:
        return [far]
    reader, player = (
        re.search(f"([AB]) {verb}", " ".join(words))[1] for verb in ("reads", "plays")
    )
    assert player != reader
    play = re.search(r"plays (\w+ \w+ \d)", " ".join(words))[1]
    ((operator, source, _),) = steps([play, rows(words, width)[1]], width)
    return [far, worked(operator, far, source), worked(operator, far, source)[::-1]]


SOLVERS = {
    "binary": binary,
    "truth-table": truth_table,
    "apply": last_result,
    "missing-operator": missing_operator,
    "missing-operand": missing_operand,
    "masks": masks,
    "trace": trace,
    "mistake": mistake,
    "other-seat": other_seat,
}


def printed(topic, level, width):
    """Each question's words, its answer in the key, and its record, over ten versions."""
    build = made(
        "materials=worksheets",
        f"worksheets={{topics: {topic}, level: {level}, bits: {width}, versions: 10, exit_ticket: no}}",
    )
    assert build.warnings == ()
    asked, keyed = (
        questions_in(build.contents[f"{name}.pdf"]) for name in ("worksheets", "worksheets-key")
    )
    records = [each for sheet in build.manifest["worksheets"] for each in sheet["questions"]]
    assert len(records) == 30
    for question, key, record in zip(asked, keyed, records, strict=True):
        assert not any(run.written or run.ringed for run in question)
        same = [run for run in key if not run.written and run.text != "(one possible solution)"]
        assert [(run.text, run.left, run.bottom) for run in same] == [
            (run.text, run.left, run.bottom) for run in question
        ]
        yield (
            [run.text for run in question],
            [run.text for run in key if run.written or run.ringed],
            record,
        )


every_level = pytest.mark.parametrize(("level", "width"), list(product((1, 2, 3), (4, 8))))


@every_level
@pytest.mark.parametrize("topic", SOLVERS)
def test_the_key_answers_the_printed_question(topic, level, width):
    for words, answer, _ in printed(topic, level, width):
        assert answer == SOLVERS[topic](words, width), words


@pytest.mark.parametrize("level", [1, 2, 3])
def test_gate_diagrams(level):
    """The symbols are shapes, so the gates come from the manifest and the bits from the page."""

    def output(part, inputs, outputs):
        if not isinstance(part, list):
            return next(inputs)
        outputs.append(
            worked(part[0].upper(), *(output(each, inputs, outputs) for each in part[1:]))
        )
        return outputs[-1]

    for words, answer, record in printed("gates", level, 8):
        output(record["givens"]["circuit"], iter(words), outputs := [])
        assert answer == outputs
        assert len(answer) == level


@every_level
def test_the_printed_solution_reaches_the_goal_and_none_is_shorter(level, width):
    for words, answer, _ in printed("reach-goal", level, width):
        (goal, center, own), text = rows(words, width), " ".join(words)
        operators = re.findall("AND|XOR|OR|NOT", text)
        cards = dict(re.findall(r"((?:Red|Black) \d) \(([01]+)\)", text))
        assert all(row == immediate(*card.split(), width) for card, row in cards.items())
        plays = [
            (op, s, t)
            for op in set(operators)
            for t, o in permutations(["the center", "your register"])
            for s in (o, *cards)
        ]

        def result(plan, start=(center, own), cards=cards, operators=operators):
            table, left = {"the center": start[0], "your register": start[1], **cards}, [*operators]
            for operator, source, target in plan:
                if operator not in left or (operator != "NOT" and source not in table):
                    return None
                left.remove(operator)
                row = (
                    None
                    if operator == "NOT"
                    else table.pop(source)
                    if source in cards
                    else table[source]
                )
                table[target] = worked(operator, table[target], row)
            return table["the center"]

        assert f"Par {level}." in words
        assert (
            result([re.fullmatch(r"(\w+) (?:(.+) into|on) (.+)", play).groups() for play in answer])
            == goal
        )
        assert len(answer) == level
        assert all(result(plan) != goal for n in range(level) for plan in product(plays, repeat=n))


@pytest.mark.parametrize("operators", ["and, or, not", "xor", "and", "not", "or, not"])
@every_level
def test_questions_keep_to_the_chosen_operators_and_never_repeat(operators, level, width):
    syllabus = config(f"worksheets.operators={operators}", f"worksheets.bits={width}").syllabus
    for seed in map(str, range(3)):
        sections = syllabus.sheet(seed, "A", level, None, True)
        questions = [
            repr(q) for section in sections for q in (*section.examples, *section.questions)
        ]
        assert len(set(questions)) == len(questions)
        assert set(re.findall(r"'(and|or|xor|not)\b", " ".join(questions))) <= set(
            operators.split(", ")
        )


def sheet(settings):
    build = made("materials=worksheets", f"worksheets={{versions: 1, {settings}}}")
    assert build.warnings == ()
    return " ".join(texts(build.contents["worksheets.pdf"]))


@pytest.mark.parametrize("operators", [["AND", "OR", "XOR"], ["AND", "OR"]])
def test_masks_come_with_the_rule_of_each_operator_on_offer(operators):
    text = sheet(f"topics: masks, operators: [{', '.join(operators).lower()}, not]")
    rules = re.findall(r"(\w+) (\w+) a bit where the mask has ([01])", text)
    every = [("AND", "clears", "0"), ("OR", "sets", "1"), ("XOR", "flips", "1")]
    assert rules == every[: len(operators)]


@every_level
def test_the_binary_example_shows_its_sum(level, width):
    text = sheet(f"topics: binary, level: {level}, bits: {width}")
    ((terms, total),) = re.findall(r"(\d+(?: \+ \d+)+) = (\d+)", text)
    values = [int(term) for term in terms.split(" + ") if term != "0"]
    assert values == [2**n for n in range(width)[::-1] if int(total) >> n & 1]
    assert f"{int(total):0{width}b}" in text.split(terms)[0].replace(" ", "")


@pytest.mark.parametrize(
    ("topics", "level", "first"),
    [
        ("binary, truth-table, apply", 2, "Truth tables"),
        ("masks, trace, mistake", 2, "Trace the plays"),
        ("other-seat, gates", 1, "Gate diagrams"),
        ("other-seat, gates", 3, "From the other seat"),
    ],
)
def test_the_operators_rules_come_once_with_the_first_topic_that_needs_them(topics, level, first):
    before, _ = sheet(f"topics: [{topics}], level: {level}").split("AND: 1 only where")
    assert first in before.rpartition("Example")[2]


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("missing-operand", r"Operator (AND|OR|XOR) Source"),
        ("mistake", "The circled one should be"),
        ("reach-goal", "Par is the fewest plays"),
    ],
)
def test_a_question_says_what_to_write(topic, words):
    assert re.search(words, sheet(f"topics: {topic}"))


def test_the_rules_of_masks_name_an_operator_whose_label_is_blank():
    build = made("materials=worksheets", "worksheets.topics=masks", "art.labels.and=''")
    assert "AND clears a bit" in texts(build.contents["worksheets.pdf"])[0]
