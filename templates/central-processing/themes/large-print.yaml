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
        - {type: rect, fill: $color, radius: [4u, 4u, 0, 0], box: [0, 0, 100%, 36u]}
        - {type: rect, stroke: $ink, line: 1.6u, radius: 3.5u}
        - {type: rect, fill: white, radius: 2u, box: [4u, 5u, 24u, 27u]}
        - {type: text, text: $symbol, font: bold, size: 26u, box: [4.5u, 5u, 23u, 27u]}
        - {type: text, text: $label, font: display, size: 25u, color: on $color, box: [31u, 3u, 100% - 35u, 31u], leading: 100}
        - {type: truth-table, headings: no, fill: white, radius: 2u, box: [5u, 40u, 100% - 10u, 100% - 50u], unless: $image}
        - type: group
          when: $image
          layers:
            - {type: image, source: $image, box: [4u, 38u, 100% - 8u, 50% - 38u]}
            - {type: truth-table, headings: no, fill: white, radius: 2u, box: [5u, 50% + 2u, 100% - 10u, 50% - 12u]}

  immediate:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: "${family}_header", box: [0, 0, 100%, 36u]}
        - {type: rect, stroke: $ink, line: 1.6u, radius: 3.5u}
        - {type: rect, fill: white, box: [2u, 40u, 100% - 4u, 42u], when: $backdrop}
        - {type: bits, pick: $bit, numbers: no, radius: 2u, box: [2.5u, 42u, 100% - 5u, 38u]}
        - {type: text, text: $rule, font: bold, size: 11u, box: [3u, 84u, 100% - 6u, 100% - 94u], optional: yes, unless: $image, plate: white}
        - {type: image, source: $image, box: [4u, 84u, 100% - 8u, 100% - 94u]}

  one:
    - type: group
      inset: safe + 2.5%
      layers:
        - {type: rect, fill: $lit, unless: $backdrop}
        - {type: rect, stroke: $color, line: 6%}
        - {type: use, layout: bar, box: [20%, 15%, 60%, 70%], unless: $image}
        - {type: use, layout: bit_details}

  zero:
    - type: group
      inset: safe + 2.5%
      layers:
        - {type: rect, stroke: $color, line: 2%, radius: 18%}
        - {type: use, layout: ring, box: [24%, 20%, 52%, 60%], unless: $image}
        - {type: use, layout: bit_details}

  back:
    - {type: pattern, motif: lattice, color: $color 22%, spacing: 11u, line: 1.8u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, radius: 5u, box: [50% - 41u, 50% - 32u, 82u, 64u], unless: $backdrop}
    - {type: use, layout: over_backdrop, when: $backdrop}
    - type: group
      unless: $backdrop
      layers:
        - {type: use, layout: back_pictures, box: [50% - 38u, 50% - 29u, 76u, 32u]}
        - {type: text, text: $label, font: display, size: 15u, color: dark $color, box: [50% - 39u, 50% - 30u, 78u, 60u], unless: $image$logo}
        - {type: text, text: $label, font: display, size: 11u, color: dark $color, leading: 100, box: [50% - 39u, 50% + 4u, 78u, 27u], when: $image$logo}

  # Parts of the faces above.

  black_header:
    - {type: rect, fill: $color, radius: [4u, 4u, 0, 0]}
    - {type: text, text: $bit, font: display, size: 34u, color: on $color, box: [3u, 3u, 24u, 31u]}
    - {type: text, text: $label, font: display, size: 15u, color: on $color, box: [27u, 3u, 100% - 30u, 31u], leading: 100}

  red_header:
    - {type: rect, fill: white, radius: [4u, 4u, 0, 0]}
    - {type: ellipse, stroke: $color, line: 1.8u, box: [3u, 4u, 28u, 28u]}
    - {type: rect, fill: $ink, box: [0, 100% - 1.6u, 100%, 1.6u]}
    - {type: text, text: $bit, font: display, size: 25u, color: dark $color, box: [3u, 4u, 28u, 28u]}
    - {type: text, text: $label, font: display, size: 17u, color: dark $color, box: [33u, 3u, 100% - 37u, 30u], leading: 100}

  bit_details:
    - {type: image, source: $image, box: [12%, 22%, 76%, 56%]}
    - {type: text, text: $label, font: display, size: 100%, color: dark $color, align: left, lines: 1, box: [10%, 5% + 3u, 45%, 9% + 8u], both_ends: yes}
