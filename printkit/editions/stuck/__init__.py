"""Help for a stuck table, as far as every game shares it: what is asked, and what is answered."""
