"""What an edition must give the materials: a few small protocols, gathered in `GamePages`."""
