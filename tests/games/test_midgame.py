from printkit.editions.stuck.phrases import table_words
from printkit.editions.stuck.verdict import verdict
from printkit.games.midgame import Outlook, review


def test_a_play_is_not_blamed_for_a_win_that_was_never_proved():
    positions = [Outlook("solved", ("x", "y"), 2), Outlook("unknown"), Outlook("impossible")]
    found = review(positions, ["p", "q"], lambda position: position)
    assert (found.lost_by, found.lost_at, found.left_par_at) == (2, None, None)
    assert "could not tell" in verdict(table_words(), found, ["p", "q"], with_par=True).details[0]
