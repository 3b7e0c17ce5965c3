# What every theme falls back on, even one that extends no other.
colors:
  # The house cards. In grey, each is light where its opposite is dark.
  nand: "#62b6ee"
  nor: "#74c983"
  xnor: "#df97dd"
  shl: "#87481c"
  shr: "#f5956a"
  rol: "#ad1f63"
  ror: "#bcc836"
  house: "#0e7c86"

layouts:
  # Parts that the sheets ask for.
  sheet_picture:
    - {type: use, layout: plain_picture}
  sheet_mascot:
    - {type: figure, figure: mascot}
  sheet_emblem:
    - {type: use, layout: sheet_mascot}

  # House cards, for a theme that has no layout for them or lacks a part that is named after them.
  plain_operator:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: plain_frame}
        - {type: figure, figure: "${card}_outline", fill: $color, line: 0.5u, box: [4u, 4u, 22u, 18u]}
        - {type: text, text: $symbol, font: bold, size: 11u, color: on $color, box: [4u, 4u, 22u, 18u], optional: yes}
        - {type: text, text: $label, font: display, size: 16u, color: dark $color, leading: 100, box: [28u, 3u, 100% - 32u, 20u], plate: white}
        - {type: use, layout: plain_picture, box: [4u, 27u, 100% - 8u, 100% - 81u], unless: $art}
        - {type: image, source: $image, box: [4u, 27u, 100% - 8u, 100% - 81u]}
        - {type: text, text: $rule, size: 5.5u, leading: 102, box: [4u, 100% - 53u, 100% - 8u, 12u], optional: yes, plate: white}
        - {type: truth-table, across: yes, fill: white, radius: 2u, box: [4u, 100% - 40u, 100% - 8u, 30u]}
  plain_picture:
    - {type: figure, figure: $card}
  house:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: plain_frame}
        - {type: use, layout: house_index, box: [3u, 3u, 28u, 21u]}
        - {type: text, text: $house_label, font: display, size: 14u, color: dark $color, leading: 100, box: [33u, 3u, 100% - 37u, 21u], plate: white}
        - {type: figure, figure: house, box: [4u, 28u, 100% - 8u, 100% - 90u], unless: $art}
        - {type: image, source: $image, box: [4u, 28u, 100% - 8u, 100% - 90u]}
        - {type: rect, fill: white, box: [3u, 100% - 61u, 100% - 6u, 26u], when: $backdrop}
        - {type: bits, fill: white, stroke: $color, radius: 1.5u, box: [3u, 100% - 60u, 100% - 6u, 24u]}
        - {type: text, text: $uses, size: 5.6u, box: [3u, 100% - 33u, 100% - 6u, 23u], optional: yes, plate: white}
  plain_frame:
    - {type: rect, stroke: $color, line: 0.8u, radius: 4u}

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
