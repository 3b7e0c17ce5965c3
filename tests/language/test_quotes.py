"""Our reader drops curly quotes around a whole value, so a phrase must protect its own."""

import pytest
import yaml

from printkit.language.files import bundled_entries, catalogue_files, languages
from printkit.pipeline.game_registry import GAMES


def phrases(tree, prefix=""):
    for key, each in tree.items():
        if isinstance(each, dict):
            yield from phrases(each, f"{prefix}{key}.")
        else:
            yield prefix + key, each.split()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", languages())
def test_each_bundled_phrase_has_the_words_that_plain_yaml_reads(game, language):
    written = {}
    for file in catalogue_files(game, language):
        written |= phrases(yaml.load(file.path.read_text("utf-8"), yaml.BaseLoader))
    assert dict(phrases(bundled_entries(game, language))) == written
