# Few things, large and heavy, in the strongest contrast.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: classic
description: High contrast, with sheets at 18 pt

colors:
  and: "#00348a"
  or: "#004d26"
  xor: "#57106e"
  not: "#ffd400"
  nand: "#8fd3ff"
  nor: "#9be8a5"
  xnor: "#f5b3f2"
  shl: "#542a08"
  shr: "#ffb48a"
  rol: "#8c0045"
  ror: "#dbe84a"
  house: "#00525c"
  black: black
  red: "#a30000"
  one: black
  zero: black
  back: black
  lit: "#ffe600"

layouts:
  operator:
    - type: group
      inset: safe
      layers:
        - {type: rect, fill: $color, radius: [4u, 4u, 0, 0], box: [0, 0, 100%, 31u]}
        - {type: rect, stroke: $ink, line: 1.6u, radius: 3.5u}
        - {type: rect, fill: white, radius: 2u, box: [3.5u, 3.5u, 27u, 24.5u]}
        - {type: figure, figure: "${card}_outline", fill: $color, ink: $ink, line: 0.8u, box: [4.5u, 4.5u, 25u, 22.5u]}
        - {type: text, text: $symbol, font: bold, size: 15u, color: on $color, box: [4.5u, 4.8u, 25u, 21u]}
        - {type: text, text: $label, font: display, size: 24u, color: on $color, box: [33u, 2u, 100% - 37u, 28u], leading: 100}
        - {type: use, layout: operator_robot, box: [4u, 33u, 100% - 8u, 100% - 85u], unless: $art}
        - {type: image, source: $image, box: [4u, 33u, 100% - 8u, 100% - 85u]}
        - {type: truth-table, across: yes, headings: no, fill: white, radius: 2u, box: [5u, 100% - 50u, 100% - 10u, 42.5u - 5pt]}

  immediate:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: "${family}_header", box: [0, 0, 100%, 31u]}
        - {type: rect, stroke: $ink, line: 1.6u, radius: 3.5u}
        - {type: keeper, fill: $color 30%, screen: $screen, lit: $lit, line: 0.9u, box: [2.5u, 34u, 100% - 5u, 100% - 95u], unless: $art}
        - {type: image, source: $image, box: [4u, 34u, 100% - 8u, 100% - 96u]}
        - {type: rect, fill: white, box: [2u, 100% - 61u, 100% - 4u, 26u], when: $backdrop}
        - {type: bits, pick: $bit, numbers: no, radius: 2u, box: [2.5u, 100% - 60.5u, 100% - 5u, 24u]}
        - {type: text, text: $rule, font: bold, size: 10u, leading: 108, box: [3u, 100% - 35u, 100% - 6u, 23.5u], optional: yes, plate: white}

  house:
    - type: group
      inset: safe
      layers:
        - {type: rect, fill: $color 30%, radius: [4u, 4u, 0, 0], box: [0, 0, 100%, 31u]}
        - {type: rect, fill: $ink, box: [0, 29.4u, 100%, 1.6u]}
        - {type: rect, stroke: $ink, line: 1.6u, radius: 3.5u}
        - {type: use, layout: house_index, box: [3u, 3u, 6u + 64pt, 25u]}
        - {type: text, text: $house_label, font: display, size: 13u, leading: 100, box: [11u + 64pt, 2u, 100% - 15u - 64pt, 27u], optional: yes}
        - {type: figure, figure: house, fill: $color 30%, screen: $screen, line: 0.9u, box: [3.5u, 34u, 100% - 7u, 100% - 91u], unless: $art}
        - {type: image, source: $image, box: [4u, 34u, 100% - 8u, 100% - 92u]}
        - {type: rect, fill: white, box: [2u, 100% - 57u, 100% - 4u, 32u], when: $backdrop}
        - {type: bits, radius: 2u, box: [3.5u, 100% - 55u, 100% - 7u, 16u + 16pt]}
        - {type: text, text: $rule, font: bold, size: 9u, box: [3u, 100% - 24u, 100% - 6u, 12.5u], optional: yes, plate: white}

  one:
    - type: group
      inset: safe
      layers:
        - type: group
          unless: $backdrop
          layers:
            - {type: rect, fill: $lit}
            - {type: pattern, motif: sunburst, color: $lit 20%, spacing: 45%, line: 14%}
        - {type: rect, stroke: $color, line: 4.6%}
        - {type: use, layout: bit_lamp}
        - {type: use, layout: bit_details}

  zero:
    - type: group
      inset: safe
      layers:
        - {type: rect, stroke: $color, line: 1.4%, radius: 12%}
        - {type: use, layout: bit_lamp}
        - {type: use, layout: bit_details}

  back:
    - {type: use, layout: over_backdrop, when: $backdrop}
    - type: group
      unless: $backdrop
      layers:
        - {type: pattern, motif: lamps, color: $color 22%, spacing: 15u, line: 1.2u, bleed: yes}
        - {type: ellipse, fill: $lit, stroke: $ink, line: 1.2u, box: [50% - 36u, 50% - 60u, 72u, 72u], unless: $image$logo}
        - {type: use, layout: sheet_mascot, box: [50% - 28u, 50% - 56.5u, 56u, 56u], unless: $image$logo}
        - {type: rect, fill: white, stroke: $ink, line: 1.2u, radius: 5u, box: [50% - 42u, 50% - 1u, 84u, 60u], unless: $image$logo}
        - {type: text, text: $label, font: display, size: 14u, color: dark $color, leading: 108, box: [50% - 39u, 50%, 78u, 58u], unless: $image$logo}
        - type: group
          when: $image$logo
          layers:
            - {type: rect, fill: white, radius: 5u, box: [50% - 41u, 50% - 32u, 82u, 64u]}
            - {type: use, layout: back_pictures, box: [50% - 38u, 50% - 29u, 76u, 32u]}
            - {type: text, text: $label, font: display, size: 11u, color: dark $color, leading: 100, box: [50% - 39u, 50% + 4u, 78u, 27u]}

  # Parts of the faces above.

  black_header:
    - {type: rect, fill: $color, radius: [4u, 4u, 0, 0]}
    - {type: text, text: $bit, font: mono-bold, size: 32u, color: on $color, box: [3u, 3u, 24u, 100% - 5u]}
    - {type: text, text: $label, font: display, size: 15u, color: on $color, box: [27u, 2u, 100% - 30u, 100% - 3u], leading: 100}

  red_header:
    - {type: rect, fill: white, radius: [4u, 4u, 0, 0]}
    - {type: ellipse, stroke: $color, line: 1.6u, square: yes, box: [3u, 3u, 26u, 100% - 6u]}
    - {type: rect, fill: $ink, box: [0, 100% - 1.6u, 100%, 1.6u]}
    - {type: text, text: $bit, font: mono-bold, size: 23u, color: dark $color, box: [3u, 3u, 26u, 100% - 6u]}
    - {type: text, text: $label, font: display, size: 17u, color: dark $color, box: [31u, 2u, 100% - 35u, 100% - 4u], leading: 100}

  bit_details:
    - {type: image, source: $image, box: [12%, 22%, 76%, 56%]}
    - {type: use, layout: bit_corner, box: [5% + 2u, 4% + 2u, 12%, 4% + 11u], both_ends: yes, when: $numeral}
    - {type: text, text: $label, font: display, size: 100%, color: dark $color, align: left, lines: 1, box: [8%, 4% + 3u, 45%, 9% + 8u], both_ends: yes, unless: $numeral, plate: white}
  bit_glass:
    - {type: figure, figure: "lamp_$digit", ink: dark $color, fill: white, lit: $lit, unlit: $unlit, line: 3.6%}
  operator_robot:
    - {type: figure, figure: $card, fill: $color 30%, screen: $screen, lit: $lit, unlit: $unlit, line: 2% + 0.1pt}
