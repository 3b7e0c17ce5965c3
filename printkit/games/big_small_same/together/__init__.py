"""The cooperative game: the players bring one fish home before the shark gets there."""
