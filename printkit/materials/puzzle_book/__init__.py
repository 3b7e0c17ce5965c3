"""The puzzle book: its pages, its trail, and the box that every puzzle is set in."""
