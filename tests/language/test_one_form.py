"""Some phrases say something else of one thing, even in a language with no plurals."""

from printkit.language.files import load_catalogue


def test_a_lone_goal_has_no_number_in_chinese():
    words = load_catalogue("central-processing", "zh")
    assert [words("table.goal", count=count, number=1) for count in (1, 2)] == ["目标", "目标 1"]
    assert words("kit.total", count=1) == "共 1 张牌"
