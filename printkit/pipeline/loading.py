"""The first stage: a file or a preset goes in, and one game's checked config comes out."""

from collections.abc import Iterator
from contextlib import contextmanager

from printkit.config.loading import Overrides, Source, load
from printkit.config.schema import Config
from printkit.errors import InputError
from printkit.pipeline.game_registry import GAMES, edition_of


def load_config(source: Source = None, overrides: Overrides = ()) -> Config:
    """Read a YAML file or a preset. Raises InputError with every mistake in it."""
    return load(source, overrides, list(GAMES), lambda game: edition_of(game).config)


def as_config(config: Config | Source) -> Config:
    return config if isinstance(config, Config) else load_config(config)


@contextmanager
def locating(config: Config) -> Iterator[None]:
    """Give errors that name a setting the place where the config sets it."""
    try:
        yield
    except InputError as error:
        raise InputError(*map(config.located, error.problems)) from None
