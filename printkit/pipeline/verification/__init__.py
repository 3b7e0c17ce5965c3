"""A second opinion on a finished build. `verdict.py` gathers what the others object to.

`records.py` holds each record against the rules and the config, and `unit.py` a unit's against
its lessons too, as `puzzle_book.py` does puzzles against their chapters. `files.py` holds the files
against the manifest, by their hashes and their text.
"""
