"""Generated art that layouts and sheets share: patterns, gate symbols and grids of digits."""
