"""One package a game, which joins its engine to the pipeline.

In each, `settings.py` extends the config, `contents.py` feeds the plan and `paper/` draws.
`records.py` is for the manifest, `checks.py` for `verify` and `reports.py` for the terminal.
`edition.py` gathers them.
"""
