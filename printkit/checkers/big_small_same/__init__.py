"""Big, Small, Same, from its comparisons up. A play is a list of the names of its signs."""
