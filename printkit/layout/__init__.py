"""A content tree goes in, and pages in the theme's style come out. Knows no game.

Each block is set as pieces (`typesetting`), the pieces are parted into pages (`breaks`), and each
page shares out its spare room (`pieces`) and gets its footer (`pages`).
"""
