"""What the language files say of one lesson."""

from printkit.content.blocks import Item
from printkit.content.groups import Panel, steps
from printkit.frozen import frozen
from printkit.materials.tools import Tools


@frozen
class LessonPhrases:
    tools: Tools
    number: int
    name: str

    def __call__(self, part: str) -> str:
        return self.tools.words(f"unit.lessons.{self.name}.{part}", **self.tools.game.lesson.terms)

    def listed(self, part: str) -> list[str]:
        keys = self.tools.words.under(prefix := f"unit.lessons.{self.name}.{part}")
        return [self(part + key.removeprefix(prefix)) for key in keys]

    @property
    def title(self) -> str:
        return self.tools.words("unit.lesson_title", number=self.number, title=self("title"))

    @property
    def mistakes(self) -> list[tuple[str, str]]:
        """Each one, and what to say."""
        return list(zip(self.listed("mistakes"), self.listed("say"), strict=True))

    @property
    def how_to_play(self) -> list[Item]:
        """The unit's rules, unless the lesson has simpler ones, and then its own advice."""
        words, terms = self.tools.words, self.tools.game.lesson.terms
        usual = (words(key, **terms) for key in words.under("unit.playing"))
        return [steps(self.listed("playing") or usual, "tight"), Panel([self("game")])]
