"""People's files, as they saved them.

Bytes go in. Checked values come out, or an InputError that names the file, the line and the fix.
"""
