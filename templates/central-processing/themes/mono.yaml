# Pure black on white: no greys for a laser to screen, and little toner.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: classic
description: Black on white, light on toner

colors:
  and: black
  or: black
  xor: black
  not: black
  nand: black
  nor: black
  xnor: black
  shl: black
  shr: black
  rol: black
  ror: black
  house: black
  black: black
  red: black
  one: black
  zero: black
  back: black
  lit: white
  screen: white

layouts:
  operator:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: heading}
        - {type: use, layout: operator_header, box: [4u, 3u, 13u, 19u]}
        - {type: use, layout: operator_details, box: [4u, 25u, 100% - 8u, 100% - 34.5u]}
        - {type: use, layout: footer}

  immediate:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: heading}
        - {type: use, layout: "${family}_header", box: [4u, 3u, 13u, 19u]}
        - {type: use, layout: immediate_details, box: [3u, 26u, 100% - 6u, 100% - 35u]}
        - {type: use, layout: footer}

  house:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: house_heading, box: [2.5u, 3u, 100% - 5u, 20u]}
        - {type: use, layout: house_details, box: [3u, 26u, 100% - 6u, 100% - 35u]}
        - {type: use, layout: footer}

  one:
    - type: group
      inset: safe
      layers:
        - type: group
          unless: $backdrop
          layers:
            - {type: rect, fill: $lit}
            - {type: pattern, motif: sunburst, spacing: 22%, line: 1% + 0.4pt, inset: 4%}
            - {type: ellipse, fill: $lit, square: yes, box: [7%, 7%, 86%, 84%]}
            - {type: rect, fill: $lit, box: [0, 0, 21%, 9% + 12u], both_ends: yes}
        - {type: rect, stroke: $color, line: 0.7pt}
        - {type: use, layout: bit_lamp, inset: 5u + 2.5%}
        - {type: use, layout: bit_details}

  zero:
    - type: group
      inset: safe
      layers:
        - {type: rect, stroke: $color, line: 0.3pt, radius: 14%}
        - {type: use, layout: bit_lamp, inset: 5u + 2.5%}
        - {type: use, layout: bit_details}

  back:
    - type: group
      unless: $backdrop
      layers:
        - {type: pattern, motif: lamps, spacing: 14u, line: 0.3pt, bleed: yes}
        - {type: rect, fill: white, stroke: $color, line: 0.3u, radius: [28u, 28u, 4u, 4u], box: [50% - 28u, 50% - 55u, 56u, 112u]}
        - {type: figure, figure: sign_bearer, color: white, fill: white, screen: $screen, lit: $lit, line: 0.45u, box: [50% - 36u, 50% - 50u, 72u, 104u]}
    - {type: use, layout: roomy_back_details, otherwise: back_details, box: [50% - 28u, 50% + 1.5u, 56u, 38.5u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 28u, 50% - 20u, 56u, 40u], when: $backdrop}

  # Parts of the faces above.

  roomy_back_details:
    - {type: use, layout: back_details, box: [5u, 2u, 100% - 10u, 100% - 6u]}
  panel:
    - {type: rect, stroke: $color, line: 0.28u, radius: 4u}
  operator_index:
    - {type: rect, fill: white, radius: 3u, when: $backdrop}
    - {type: figure, figure: "${card}_outline", fill: white, ink: dark $color, line: 0.55u, box: [0, 1u, 100%, 62%]}
    - {type: text, text: $symbol, font: bold, size: 8.5u, color: dark $color, box: [0, 1u, 100%, 58%], optional: yes}
    - {type: text, text: $label, font: bold, size: 6.4u, color: dark $color, box: [0.5u, 68%, 100% - 1u, 30%], optional: yes, lines: 1}
  operator_robot:
    - {type: figure, figure: $card, fill: white, screen: $screen, lit: $lit, unlit: $unlit, line: 0.5u}
  operator_table:
    - {type: truth-table, across: yes, fill: white, stroke: $color, radius: 2u}
  immediate_keeper:
    - {type: keeper, fill: white, screen: $screen, lit: $lit, line: 0.5u}
  house_roof:
    - {type: figure, figure: house, color: white, fill: white, screen: $screen, line: 0.5u}
  immediate_lamps:
    - {type: lamps, pick: $bit, lit: $lit, unlit: $unlit, line: 0.4u}
  bit_glass:
    - {type: figure, figure: "lamp_$digit", ink: dark $color, fill: white, lit: $lit, unlit: $unlit, line: 1.2% + 0.2pt}
  corner_numeral:
    - {type: use, layout: "numeral_$digit", inset: 1.8u}
  ring:
    - {type: path, view: [68, 100], fill: dark $zero, d: M 34 0 C 57 0 68 20 68 50 C 68 80 57 100 34 100 C 11 100 0 80 0 50 C 0 20 11 0 34 0 Z M 34 8.5 C 17 8.5 9 26 9 50 C 9 74 17 91.5 34 91.5 C 51 91.5 59 74 59 50 C 59 26 51 8.5 34 8.5 Z}
  heading:
    - {type: use, layout: heading_and_index, otherwise: heading_alone}

  heading_and_index:
    - {type: text, text: $label, font: display, size: 10.5u, color: dark $color, box: [21u, 5u, 100% - 42u, 15.5u], leading: 108, plate: white}
    - {type: use, layout: "${family}_header", box: [100% - 17u, 3u, 13u, 19u], when: $family}
  heading_alone:
    - {type: text, text: $label, font: display, color: dark $color, box: [21u, 1.5u, 100% - 23u, 23u], leading: 100, plate: white}

  operator_header:
    - {type: use, layout: operator_index, box: [-3u, -0.5u, 100% + 6u, 100% + 1u]}

  black_header:
    - {type: rect, fill: $color, radius: 1.5u}
    - {type: text, text: $bit, font: mono-bold, size: 14u, color: on $color, box: [0, 1u, 100%, 58%]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: on $color, box: [0, 62%, 100%, 34%], optional: yes}

  red_header:
    - {type: rect, fill: white, stroke: $color, line: 0.5u, radius: 11u}
    - {type: text, text: $bit, font: mono-bold, size: 10.5u, color: dark $color, box: [0, 2.2u, 100%, 50%]}
    - {type: path, view: [100, 90], stroke: $color, line: 0.55u, box: [0, 67%, 100%, 22%], d: M 50 90 C 20 62 0 46 0 25 C 0 -4 42 -10 50 22 C 58 -10 100 -4 100 25 C 100 46 80 62 50 90 Z}

  footer:
    - {type: text, text: $kind, size: 4u, capitals: yes, align: left, box: [5u, 100% - 8.5u, 50%, 6.5u], optional: yes, plate: white}

  emblem:
    - {type: lamps, bits: "10110", numbers: no, lit: $lit, unlit: $unlit, line: 0.35u, box: [12%, -16%, 76%, 110%]}

  # Each Venn diagram is hatched all over, then masked in white where the result is 0.
  hatching:
    - {type: pattern, motif: stripes, spacing: 1u + 4%, line: 0.4u, inset: 0.3u}
  venn_and:
    - {type: use, layout: hatching}
    - {type: path, view: [96, 60], fill: white, d: M 0 0 H 96 V 60 H 0 Z M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
    - {type: use, layout: two_rings}
  venn_or:
    - {type: use, layout: hatching}
    - {type: path, view: [96, 60], fill: white, d: M 0 0 H 96 V 60 H 0 Z M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
    - {type: use, layout: two_rings}
  venn_xor:
    - {type: use, layout: hatching}
    - {type: path, view: [96, 60], fill: white, d: M 0 0 H 96 V 60 H 0 Z M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
    - {type: use, layout: two_rings}
  venn_not:
    - {type: use, layout: hatching}
    - {type: rect, stroke: $color, line: 0.4u}
    - {type: ellipse, square: yes, inset: 12%, fill: white, stroke: $color, line: 0.4u}
  venn_ground:
    - {type: use, layout: hatching}
    - {type: rect, stroke: $color, line: 0.4u}
  shift_register:
    - {type: gate, fill: white, stroke: $color, line: 0.45u}
  two_rings:
    - {type: path, view: [96, 60], stroke: $color, line: 0.4u, d: M 0 30 A 30 30 0 0 1 60 30 A 30 30 0 0 1 0 30 Z M 36 30 A 30 30 0 0 1 96 30 A 30 30 0 0 1 36 30 Z}

  # Operators and a player as the sheets draw them.
  sheet_picture:
    - {type: figure, figure: $card, fill: white, screen: $screen, lit: $lit, unlit: $unlit, line: 1% + 0.2pt}
  sheet_mascot:
    - {type: figure, figure: mascot, fill: white, screen: $screen, lit: $lit, line: 1.2% + 0.2pt}
