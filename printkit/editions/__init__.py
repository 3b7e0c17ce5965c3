"""One package a game, which joins its engine to the pipeline.

In each, `settings.py` extends the config, `contents.py` feeds the plan and `paper/` draws.
`records.py` is for the manifest, `reports.py` is for the terminal, and `edition.py` gathers them.
"""
