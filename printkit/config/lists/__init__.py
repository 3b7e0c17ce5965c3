"""From a school's file to the rows that are pupils, and their names.

`opening` gives a table, `header` finds its headings, `name_columns` makes a name of each row, and
`other_rows` and `repeats` set aside what is not a pupil. `config/roster.py` runs them in turn.
"""
