# Every kind of layer, each in a colour of its own.
version: 1
extends: base.yaml
description: A school's own theme.
colors: {and: "#12503a", ground: "#fdfbe1"}
labels: {or: OPPURE}
images: {and: leaf.svg}
fonts: {display: lexend}
cards: {min_text_size: 6pt}
sheets: {text_size: 11pt, min_text_size: 7pt, radius: 2pt, solid: yes}
layouts:
  operator:
    - {type: rect, fill: $ground, bleed: yes}
    - type: group
      inset: safe + 2u
      layers:
        - {type: text, text: $label, font: display, size: 16u, min_size: 7pt, color: dark $color, align: left, valign: top, lines: 1, leading: 100, capitals: yes, box: [0, 0, 75%, 20u]}
        - {type: text, text: $symbol, font: bold, size: 14u, color: $bark, align: right, optional: yes, box: [75%, 0, 25%, 20u]}
        - {type: image, source: $image, fit: contain, when: $image, box: [10%, 22u, 80%, 30u]}
        - {type: gate, gate: $name, fill: white, stroke: "#5a3a03", line: 1.4u, unless: $image, box: [10%, 22u, 80%, 30u]}
        - {type: truth-table, color: "#5a3a04", fill: white, stroke: black, ink: black, radius: 3u, headings: no, box: [0, 56u, 100%, 100% - 72u]}
  immediate:
    - {type: text, text: $label $symbol, size: 14u, box: [10%, 10%, 80%, 20u]}
    - {type: bits, bits: $bits, pick: $bit, color: "#5a3a05", fill: white, stroke: black, ink: black, radius: 1u, numbers: no, box: [8%, 40%, 84%, 14u]}
    - {type: dots, count: $bit, color: "#5a3a06", stroke: black, line: 0.5u, paired: yes, box: [25%, 60%, 50%, 20u]}
  back:
    - {type: pattern, motif: lattice, color: "#d5e5c7", spacing: 8u, line: 0.5u, radius: 2u, seed: x, bleed: yes}
    - {type: ellipse, fill: $accent, stroke: "#5a3a08", dash: [2u, 1u], square: yes, inset: 14u}
    - {type: use, layout: sprig, both_ends: yes, rotate: 15, box: [40%, 8u, 20%, 20u]}
    - {type: text, text: $label, size: 11u, color: on $accent, box: [50% - 26u, 50% - 18u, 52u, 36u]}
  sprig:
    - {type: path, d: M 0 10 L 5 0 L 10 10 Z, view: [10, 10], stretch: yes, fill: "#5a3a09"}
