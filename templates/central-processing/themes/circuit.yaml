# Every card is a circuit board, with traces generated from its name.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: classic
description: Circuit boards, chips and logic gates

colors:
  and: "#0d4a8c"
  or: "#0b5e46"
  xor: "#55288a"
  not: "#9a4a06"
  black: "#2b333d"
  red: "#a81f26"
  one: "#0b4a3c"
  zero: "#0b4a3c"
  back: "#0b4a3c"
  lit: "#ffd94a"

layouts:
  operator:
    - {type: use, layout: board}
    - type: group
      inset: safe
      layers:
        - {type: rect, fill: white, radius: 2u, box: [0, 0, 21u, 25u]}
        - {type: text, text: $symbol, font: bold, size: 16u, color: dark $color, box: [1u, 2u, 19u, 13u]}
        - {type: text, text: $label, font: display, size: 7u, color: dark $color, box: [1u, 15.5u, 19u, 8u], optional: yes, lines: 1}
        - {type: use, layout: nameplate}
        - {type: use, layout: chip, box: [10u, 31u, 100% - 20u, 50% - 33u]}
        - {type: gate, stroke: $gold, fill: $color, line: 1.5u, box: [15u, 34u, 100% - 30u, 50% - 39u], unless: $image}
        - {type: image, source: $image, box: [13u, 33u, 100% - 26u, 50% - 37u]}
        - {type: rect, fill: white, radius: 2u, box: [0, 50% + 4u, 100%, 50% - 13u]}
        - {type: truth-table, stroke: $color 40%, radius: 1.2u, box: [2u, 50% + 6u, 100% - 4u, 50% - 27u]}
        - {type: text, text: $rule, size: 5.4u, box: [2u, 100% - 20.5u, 100% - 4u, 11u], optional: yes, leading: 104}
        - {type: use, layout: footer}

  immediate:
    - {type: use, layout: board}
    - type: group
      inset: safe
      layers:
        - {type: use, layout: "${family}_header", box: [0, 0, 21u, 25u]}
        - {type: use, layout: nameplate}
        - {type: use, layout: chip, box: [0, 25% + 4u, 100%, 44u]}
        - {type: bits, pick: $bit, color: $lit, ink: white, stroke: $chip 55%, radius: 1.2u, box: [3u, 25% + 11u, 100% - 6u, 34u]}
        - {type: rect, fill: white, radius: 2u, box: [0, 100% - 39u, 100%, 30u]}
        - {type: text, text: $uses, size: 6.2u, leading: 130, box: [2u, 100% - 38u, 100% - 4u, 28u], optional: yes, unless: $image}
        - {type: image, source: $image, box: [2u, 100% - 38u, 100% - 4u, 28u]}
        - {type: use, layout: footer}

  one:
    - {type: use, layout: board}
    - type: group
      inset: safe + 5%
      layers:
        - {type: use, layout: chip}
        - {type: rect, fill: $lit, radius: 3%, inset: 7%}
        - {type: use, layout: bar, box: [25%, 27% - 2.4mm, 50%, 46% + 4.8mm], unless: $image}
        - {type: use, layout: bit_details, inset: 3%}

  zero:
    - {type: pattern, motif: traces, color: $color 26%, spacing: 5u + 1pt, line: 0.9u, seed: $name, bleed: yes, unless: $backdrop}
    - type: group
      inset: safe + 5%
      layers:
        - {type: rect, fill: white, stroke: $color, line: 1.4%, radius: 16%}
        - {type: use, layout: ring, box: [25%, 27% - 2.4mm, 50%, 46% + 4.8mm], unless: $image}
        - {type: use, layout: bit_details, inset: 3%}

  back:
    - {type: pattern, motif: traces, color: $color 30%, spacing: 4.6u, line: 1u, seed: back, bleed: yes, unless: $backdrop}
    - type: group
      box: [50% - 35u, 50% - 27u, 70u, 54u]
      unless: $backdrop
      layers:
        - {type: rect, stroke: $color 55%, line: 3u, dash: [2u, 3.5u], inset: -2.6u}
        - {type: rect, fill: white, stroke: $color 55%, line: 0.9u, radius: 2u}
    - {type: use, layout: back_details, box: [50% - 32u, 50% - 23u, 64u, 46u]}

  # Parts of the faces above.

  board:
    - type: group
      unless: $backdrop
      layers:
        - {type: rect, fill: $color, bleed: yes}
        - {type: pattern, motif: traces, color: $color 70%, spacing: 4.4u + 0.6pt, line: 0.9u, seed: $name, bleed: yes}

  nameplate:
    - {type: rect, fill: $chip, stroke: $gold, line: 0.6u, radius: 2u, box: [24u, 0, 100% - 24u, 25u]}
    - {type: text, text: $label, font: display, size: 18u, color: $gold, box: [27u, 2u, 100% - 30u, 21u], leading: 100}

  black_header:
    - {type: rect, fill: $chip, stroke: white, line: 0.8u, radius: 2u}
    - {type: text, text: $bit, font: display, size: 17u, color: white, box: [0, 2u, 100%, 14u]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: white, box: [0, 15.5u, 100%, 8u], optional: yes}

  red_header:
    - {type: rect, fill: white, radius: 10.5u}
    - {type: text, text: $bit, font: display, size: 17u, color: dark $color, box: [0, 2u, 100%, 14u]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: dark $color, box: [0, 15.5u, 100%, 8u], optional: yes}

  footer:
    - {type: rect, fill: $color, radius: 1u, box: [0, 100% - 7u, 36u, 7u], unless: $backdrop}
    - {type: text, text: $kind, font: display, size: 4.2u, capitals: yes, color: on $color, align: left, box: [1u, 100% - 7u, 35u, 7u], optional: yes, plate: $color}

  emblem:
    - {type: gate, gate: xor, stroke: dark $color, fill: $gold, line: 1.2u}
