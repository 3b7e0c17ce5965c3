"""All that the page needs to know before it asks anything."""

from typing import Any

from printkit.config.loading import presets
from printkit.language.files import BASE_LANGUAGE, bundled_entries, languages
from printkit.pipeline.game_registry import GAMES
from printkit.web.form import form
from printkit.web.jobs import JOBS, THRIFT, preset_settings
from printkit.web.previews import VIEWS
from printkit.web.workspace import Tree


def description(given: Tree | None) -> dict[str, Any]:
    """`given` are the settings that the server was started with."""
    usual = preset_settings("default")
    return {
        "settings": given or usual,
        "given": given not in (None, usual),
        "games": {game: bundled_entries(game, BASE_LANGUAGE)["game.title"] for game in GAMES},
        "languages": languages(),
        "presets": {name: preset_settings(name) for name in presets()},
        "jobs": {game: {name: job.settings for name, job in JOBS[game].items()} for game in GAMES},
        "thrift": THRIFT,
        "forms": {game: form(game) for game in GAMES},
        "views": VIEWS,
    }
