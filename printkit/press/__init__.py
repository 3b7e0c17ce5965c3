"""Cards go in, and sheets come out that are ready for a printer and a knife. Knows no game."""
