from printkit.recent import Recent


def test_it_keeps_what_is_used_and_forgets_the_rest():
    recent = Recent(3)
    recent["used"], recent["unused"] = 1, 2
    for number in range(20):
        recent[number] = number
        recent.trim()
        assert recent["used"] == 1
    assert recent["unused"] is None and recent[0] is None and recent[19] == 19
