"""The way from a config to a folder of files. `stages.py` runs the stages in this order:

1. `loading.py` reads and checks the config.
2. `planning.py` decides who gets what, proves the setups and lists the files.
3. `drawing.py` turns each planned file into pages.
4. `writing.py` preflights those pages, and turns them into bytes.
5. `manifest.py` records the files and the plan.
6. `output.py` puts it all into a folder, safely.

`verification/` checks such a folder afterwards, and `queries.py` answers without building.
"""
