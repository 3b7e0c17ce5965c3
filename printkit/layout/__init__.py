"""Page layout: text and blocks go in, and pages in the theme's style come out. Knows no game."""
