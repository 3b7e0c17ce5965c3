import io

import pytest

from printkit.cli.progress_line import ProgressLine


class Terminal(io.StringIO):
    """A screen of one line, with a clock that the test moves."""

    now = 0

    def shows(self):
        line = ""
        for text in self.getvalue().split("\r"):
            line = text + line[len(text) :]
        return line.rstrip()


@pytest.fixture
def watched(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    terminal = Terminal()
    return terminal, ProgressLine(terminal, lambda: terminal.now)


def test_short_work_shows_nothing(watched):
    terminal, line = watched
    line.report("Dealing", 1, 2)
    line.clear()
    assert terminal.getvalue() == ""


def test_each_task_replaces_the_last_and_nothing_is_left(watched):
    terminal, line = watched
    terminal.now = 1
    line.report("Dealing", 1, 4)
    assert terminal.shows() == "Dealing [######------------------] 1/4"
    line.report("Drawing", 3, 0)
    line.report("Drawing", 4, 0)  # too soon to be worth showing
    assert terminal.shows() == "Drawing 3"
    line.report("Drawing " * 20, 5, 10)
    assert len(terminal.shows()) == 49 and terminal.shows().endswith("] 5/10")
    line.clear()
    assert terminal.shows() == ""
