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
        - {type: rect, fill: white, stroke: $color, line: 0.5u, box: [0, 0, 22u, 26u]}
        - {type: text, text: $symbol, font: bold, size: 16u, color: dark $color, box: [1u, 2u, 20u, 13u]}
        - {type: text, text: $label, font: bold, size: 7u, color: dark $color, box: [1.5u, 16u, 19u, 8.5u], optional: yes, lines: 1}
        - {type: use, layout: heading}
        - {type: use, layout: venn_$name, box: [50% - 24u, 25% - 2u, 48u, 30u], unless: $art}
        - {type: image, source: $image, box: [0, 29u, 100%, 50% - 33u]}
        - {type: truth-table, fill: white, stroke: $color, box: [0, 50% - 1u, 100%, 50% - 22u]}
        - {type: text, text: $rule, size: 6u, box: [0, 100% - 22u, 100%, 13u], optional: yes, leading: 112, plate: white}
        - {type: use, layout: footer}

  immediate:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: "${family}_header", box: [0, 0, 19u, 26u]}
        - {type: use, layout: heading}
        - {type: text, text: $rule, size: 7.5u, box: [0, 30u, 100%, 50% - 39u], unless: $image, plate: white, optional: yes}
        - {type: image, source: $image, box: [0, 29u, 100%, 50% - 37u]}
        - {type: rect, fill: white, box: [0, 50% - 7u, 100%, 35u], when: $backdrop}
        - {type: bits, pick: $bit, stroke: $color, box: [0, 50% - 4u, 100%, 28u]}
        - {type: text, text: $uses, size: 6u, leading: 130, box: [0, 50% + 29u, 100%, 50% - 38u], optional: yes, plate: white}
        - {type: use, layout: footer}

  one:
    - type: group
      inset: safe + 2.5%
      layers:
        - {type: pattern, motif: stripes, spacing: 3.6u + 1pt, line: 0.5pt, unless: $backdrop}
        - {type: rect, stroke: $color, line: 0.5pt}
        - {type: rect, fill: $lit, stroke: $color, line: 0.5pt, inset: 7%, unless: $backdrop}
        - {type: use, layout: bar, box: [28%, 34% - 3.5mm, 44%, 32% + 7mm], unless: $image}
        - {type: use, layout: bit_details, inset: 2%}

  zero:
    - type: group
      inset: safe + 2.5%
      layers:
        - {type: rect, stroke: $color, line: 0.5pt, radius: 18%}
        - {type: use, layout: ring, box: [28%, 34% - 3.5mm, 44%, 32% + 7mm], unless: $image}
        - {type: use, layout: bit_details, inset: 2%}

  back:
    - {type: pattern, motif: bits, spacing: 7.6u + 1pt, line: 0.5pt, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, box: [50% - 34.2u - 4.5pt, 50% - 26.6u - 3.5pt, 68.4u + 9pt, 53.2u + 7pt], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 28u, 50% - 20u, 56u, 40u]}

  # Parts of the faces above.

  bit_details:
    - {type: image, source: $image, box: [12%, 22%, 76%, 56%]}
    - {type: text, text: $label, font: bold, size: 100%, color: dark $color, align: left, lines: 1, box: [10%, 5% + 3u, 45%, 3% + 9u], both_ends: yes}

  heading:
    - {type: text, text: $label, font: display, size: 15u, color: dark $color, box: [26u, 0, 100% - 26u, 24u], leading: 100, plate: white}
    - {type: rect, fill: $color, box: [26u, 25.5u, 100% - 26u, 0.5u]}

  black_header:
    - {type: rect, fill: $color}
    - {type: text, text: $bit, font: display, size: 17u, color: on $color, box: [0, 2u, 100%, 14u]}
    - {type: text, text: $symbol, font: bold, size: 8u, color: on $color, box: [0, 16u, 100%, 8.5u], optional: yes}

  red_header:
    - {type: rect, fill: white, stroke: $color, line: 1u, radius: 11u}
    - {type: text, text: $bit, font: display, size: 17u, color: dark $color, box: [0, 2.5u, 100%, 14u]}
    - {type: path, view: [100, 90], stroke: $color, line: 0.7u, box: [0, 17u, 100%, 6.5u], d: M 50 90 C 20 62 0 46 0 25 C 0 -4 42 -10 50 22 C 58 -10 100 -4 100 25 C 100 46 80 62 50 90 Z}

  footer:
    - {type: text, text: $kind, size: 4u, capitals: yes, align: left, box: [0, 100% - 7u, 50%, 6.5u], optional: yes, plate: white}

  emblem:
    - {type: path, view: [116, 40], stroke: $color, line: 1.1u, d: M 0 0 V 40 M 14 20 A 20 20 0 0 1 54 20 A 20 20 0 0 1 14 20 Z M 70 0 V 40 M 93 0 V 40 M 116 0 V 40}

  # Each Venn diagram is hatched all over, then masked in white where the result is 0.
  hatching:
    - {type: pattern, motif: stripes, spacing: 2.2u, line: 0.45u, inset: 0.3u}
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
    - {type: rect, stroke: $color, line: 0.6u}
    - {type: ellipse, square: yes, inset: 3.5u, fill: white, stroke: $color, line: 0.6u}
  two_rings:
    - {type: path, view: [96, 60], stroke: $color, line: 0.6u, d: M 0 30 A 30 30 0 0 1 60 30 A 30 30 0 0 1 0 30 Z M 36 30 A 30 30 0 0 1 96 30 A 30 30 0 0 1 36 30 Z}

  # Operators and a player as the sheets draw them.
  sheet_picture:
    - {type: figure, figure: $card, fill: white, screen: $screen, lit: $lit, line: 1% + 0.2pt}
  sheet_mascot:
    - {type: figure, figure: mascot, fill: white, screen: $screen, lit: $lit, line: 1.2% + 0.2pt}
