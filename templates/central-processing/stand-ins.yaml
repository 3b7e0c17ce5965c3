# Parts that the sheets ask of every theme, for one that extends no other and lacks them.
layouts:
  sheet_picture:
    - {type: figure, figure: $card}
  sheet_mascot:
    - {type: figure, figure: mascot}
  sheet_emblem:
    - {type: use, layout: sheet_mascot}
