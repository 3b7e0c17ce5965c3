# Pure black on white: no greys for a laser to screen, and little toner.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: classic
description: Black on white, light on toner

colors:
  number: black
  dots: black
  greater: black
  less: black
  equal: black
  not: black
  wild: black
  set: black
  member: black
  arithmetic: black
  number_back: black
  operation_back: black
  set_back: black

layouts:
  number_back:
    - {type: pattern, motif: dots, spacing: 7u, line: 0.6u, bleed: yes, unless: $backdrop}
    - {type: ellipse, fill: white, stroke: $color, line: 0.5u, box: [50% - 36u, 50% - 36u, 72u, 72u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 25u, 54u, 48u]}

  operation_back:
    - {type: pattern, motif: stripes, spacing: 8u, line: 0.45u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, stroke: $color, line: 0.5u, box: [50% - 33u, 50% - 30u, 66u, 60u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 24u, 54u, 48u]}

  set_back:
    - {type: pattern, motif: grid, spacing: 12u, line: 0.35u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, stroke: $color, line: 0.5u, radius: 18u, box: [50% - 35u, 50% - 31u, 70u, 62u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 24u, 54u, 48u]}

  # Parts of the faces.
  number_frame:
    - {type: rect, stroke: $color, line: 0.5u, radius: [20u, 20u, 0, 0]}
  ten_frame:
    - {type: dots, color: $dots, stroke: $color, line: 0.4u}
  operation_frame:
    - {type: rect, stroke: $color, line: 1.2u, radius: [20u, 20u, 0, 0]}
    - {type: pattern, motif: stripes, spacing: 2.4u, line: 0.4u, box: [1u, 25u, 100% - 2u, 3u]}
    - {type: use, layout: label_between_indices, otherwise: label_over_indices}
  operation_label:
    - {type: text, text: $label, font: display, size: 18u, color: dark $color, leading: 95, plate: white}
  index_roundel:
    - {type: ellipse, fill: white, stroke: $color, line: 0.7u}
  die_frame:
    - {type: rect, stroke: $color, line: 1%, radius: 12%}
  sign_wild:
    - {type: path, view: [100, 95], stroke: dark $color, line: 7%, d: M 50 0 L 64 32 L 100 36 L 73 60 L 81 95 L 50 77 L 19 95 L 27 60 L 0 36 L 36 32 Z}
  number_back_emblem:
    - {type: path, view: [110, 40], stroke: dark $color, line: 1u, d: M 0 31 A 9 9 0 0 1 18 31 A 9 9 0 0 1 0 31 Z M 30 26 A 14 14 0 0 1 58 26 A 14 14 0 0 1 30 26 Z M 70 20 A 20 20 0 0 1 110 20 A 20 20 0 0 1 70 20 Z}
