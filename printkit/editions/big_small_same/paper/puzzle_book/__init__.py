"""What Big, Small, Same gives the puzzle book: its words, its puzzles and its art."""
