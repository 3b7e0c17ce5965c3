"""Help for a stuck table: a position and its plays as people write them, judged and shown."""
