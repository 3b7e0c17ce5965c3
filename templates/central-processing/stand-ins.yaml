# What every theme falls back on, even one that extends no other.
colors:
  # The house cards. In grey, each is light where its opposite is dark.
  nand: "#7cc4f0"
  nor: "#8fd49a"
  xnor: "#e6a8e4"
  shl: "#87481c"
  shr: "#f7a074"
  rol: "#ad1f63"
  ror: "#c6d145"
  house: "#0e7c86"

layouts:
  # Parts that the sheets ask for.
  sheet_picture:
    - {type: figure, figure: $card}
  sheet_mascot:
    - {type: figure, figure: mascot}
  sheet_emblem:
    - {type: use, layout: sheet_mascot}

  # The house operators' diagrams, shaded where the result is 1. A shift has its register.
  venn_nand:
    - {type: use, layout: venn_ground}
    - {type: path, view: [96, 60], stroke: dark $color, line: 3%, d: M 14 30 A 21 21 0 0 1 56 30 A 21 21 0 0 1 14 30 Z M 40 30 A 21 21 0 0 1 82 30 A 21 21 0 0 1 40 30 Z}
    - {type: use, layout: venn_overlap}
  venn_nor:
    - {type: use, layout: venn_ground}
    - {type: use, layout: venn_union}
    - {type: use, layout: venn_overlap}
  venn_xnor:
    - {type: use, layout: venn_ground}
    - {type: path, view: [96, 60], fill: white, stroke: dark $color, line: 3%, d: M 14 30 A 21 21 0 0 1 56 30 A 21 21 0 0 1 14 30 Z M 40 30 A 21 21 0 0 1 82 30 A 21 21 0 0 1 40 30 Z}
  venn_ground:
    - {type: path, view: [96, 60], fill: $color, d: M 8 0 H 88 Q 96 0 96 8 V 52 Q 96 60 88 60 H 8 Q 0 60 0 52 V 8 Q 0 0 8 0 Z}
  venn_union:
    - {type: path, view: [96, 60], fill: white, stroke: dark $color, line: 3%, d: M 48 13.5 A 21 21 0 1 1 48 46.5 A 21 21 0 1 1 48 13.5 Z}
  venn_overlap:
    - {type: path, view: [96, 60], fill: white, stroke: dark $color, line: 3%, d: M 48 13.5 A 21 21 0 0 1 48 46.5 A 21 21 0 0 1 48 13.5 Z}
  venn_shl: [{type: use, layout: shift_register}]
  venn_shr: [{type: use, layout: shift_register}]
  venn_rol: [{type: use, layout: shift_register}]
  venn_ror: [{type: use, layout: shift_register}]
  shift_register:
    - {type: gate, fill: $color 45%, stroke: dark $color, line: 2% + 0.5pt}

  # The index of an immediate of one's own: its bits, in a house.
  house_index:
    - {type: path, stretch: yes, fill: white, stroke: dark $color, line: 0.6u, d: M 0 30 L 50 0 L 100 30 V 100 H 0 Z}
    - {type: bits, bars: yes, color: dark $color, ink: black, box: [1u, 34%, 100% - 2u, 66% - 1.2u]}
