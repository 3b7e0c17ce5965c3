"""What Central Processing gives the puzzle book: its words, its puzzles and its art."""
