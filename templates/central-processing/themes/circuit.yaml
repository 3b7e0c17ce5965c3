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
  nand: "#3d9be0"
  nor: "#3fae6a"
  xnor: "#c277d6"
  shl: "#5c3317"
  shr: "#e8804f"
  rol: "#96134f"
  ror: "#9aa81f"
  house: "#0a6672"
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
        - {type: use, layout: nameplate}
        - {type: use, layout: operator_header, box: [0, 0, 19u, 22u]}
        - {type: use, layout: chip_display, box: [0, 27u, 100%, 100% - 37u], unless: $backdrop}
        - {type: use, layout: operator_details, box: [4u, 30u, 100% - 8u, 100% - 43.5u]}
        - {type: use, layout: footer}

  immediate:
    - {type: use, layout: board}
    - type: group
      inset: safe
      layers:
        - {type: use, layout: nameplate}
        - {type: use, layout: "${family}_header", box: [0, 0, 19u, 22u]}
        - {type: use, layout: chip_display, box: [0, 27u, 100%, 100% - 37u], unless: $backdrop}
        - {type: use, layout: immediate_details, box: [3.5u, 30u, 100% - 7u, 100% - 42.5u]}
        - {type: use, layout: footer}

  house:
    - {type: use, layout: board}
    - type: group
      inset: safe
      layers:
        - {type: rect, fill: $gold, radius: 2u, box: [0, 0, 100%, 23u]}
        - {type: use, layout: house_heading, box: [1.5u, 1.5u, 100% - 3u, 20u]}
        - {type: use, layout: chip_display, box: [0, 27u, 100%, 100% - 37u], unless: $backdrop}
        - {type: use, layout: house_details, box: [3.5u, 30u, 100% - 7u, 100% - 42.5u]}
        - {type: use, layout: footer}

  one:
    - {type: use, layout: board}
    - type: group
      inset: safe + 1%
      layers:
        - type: group
          unless: $backdrop
          layers:
            - {type: use, layout: chip}
            - {type: rect, fill: $lit, inset: 2.5%}
            - {type: pattern, motif: sunburst, color: $lit 50%, spacing: 34%, line: 16%, inset: 2.5%}
        - {type: use, layout: bit_lamp, inset: 3%}
        - {type: use, layout: bit_details}

  zero:
    - {type: pattern, motif: traces, color: $color 26%, spacing: 5u + 1pt, line: 0.9u, seed: $name, bleed: yes, unless: $backdrop}
    - type: group
      inset: safe + 1%
      layers:
        - {type: rect, fill: white, stroke: $color, line: 1%, radius: 12%, unless: $backdrop}
        - {type: use, layout: bit_lamp, inset: 3%}
        - {type: use, layout: bit_details}

  back:
    - type: group
      unless: $backdrop
      layers:
        - {type: pattern, motif: traces, color: $color 30%, spacing: 4.6u, line: 1u, seed: back, bleed: yes}
        - {type: ellipse, stroke: $color, line: 3u, dash: [2u, 3.5u], box: [50% - 38u, 50% - 61u, 76u, 76u]}
        - {type: ellipse, fill: white, stroke: $color, line: 1u, box: [50% - 35.5u, 50% - 58.5u, 71u, 71u]}
        - {type: figure, figure: sign_bearer, fill: $gold, screen: $screen, lit: $lit, line: 1u, box: [50% - 40u, 50% - 55u, 80u, 116u]}
    - {type: use, layout: back_details, box: [50% - 32u, 50% + 4u, 64u, 39u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 32u, 50% - 23u, 64u, 46u], when: $backdrop}

  # Parts of the faces above.

  board:
    - type: group
      unless: $backdrop
      layers:
        - {type: rect, fill: $color, bleed: yes}
        - {type: pattern, motif: traces, color: $color 70%, spacing: 4.4u + 0.6pt, line: 0.9u, seed: $name, bleed: yes}

  nameplate:
    - {type: use, layout: nameplate_and_index, otherwise: nameplate_alone}

  nameplate_and_index:
    - {type: use, layout: nameplate_alone, box: [0, 0, 100% - 21u, 100%]}
    - {type: use, layout: "${family}_header", box: [100% - 19u, 0, 19u, 22u], when: $family}
  nameplate_alone:
    - {type: rect, fill: $chip, stroke: $gold, line: 0.6u, radius: 2u, box: [21u, 0, 100% - 21u, 22u]}
    - {type: text, text: $label, font: display, size: 16u, color: $gold, box: [23u, 3u, 100% - 25u, 16u], leading: 108}

  operator_header:
    - {type: rect, fill: white, radius: 2u}
    - {type: use, layout: operator_index, box: [0, 1u, 100%, 100% - 2u]}

  black_header:
    - {type: rect, fill: $chip, stroke: white, line: 0.8u, radius: 2u}
    - {type: text, text: $bit, font: display, size: 16u, color: white, box: [0, 1.5u, 100%, 56%]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: white, box: [0, 62%, 100%, 32%], optional: yes}

  red_header:
    - {type: rect, fill: white, radius: 10.5u}
    - {type: text, text: $bit, font: display, size: 13u, color: dark $color, box: [0, 2u, 100%, 52%]}
    - {type: text, text: $symbol, font: bold, size: 6.8u, color: dark $color, box: [0, 64%, 100%, 30%], optional: yes}

  footer:
    - {type: rect, fill: $color, radius: 1u, box: [0, 100% - 7u, 36u, 7u], unless: $backdrop}
    - {type: text, text: $kind, font: display, size: 4.2u, capitals: yes, color: on $color, align: left, box: [1u, 100% - 7u, 35u, 7u], optional: yes, plate: $color}

  emblem:
    - {type: gate, gate: xor, stroke: dark $color, fill: $gold, line: 1u}
  chip_display:
    - {type: use, layout: chip}
    - {type: rect, fill: white, radius: 1.5u, inset: 1.5u}
  operator_diagram:
    - {type: gate, stroke: dark $color, fill: $gold, line: 0.6u, box: [-4u, 0, 100% + 5u, 100%]}
