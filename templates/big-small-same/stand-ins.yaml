# Parts that the sheets ask of every theme, for one that extends no other and lacks them.
layouts:
  sheet_emblem: []
