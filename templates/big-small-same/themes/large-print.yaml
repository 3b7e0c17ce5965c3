# For low vision: black and yellow, thick lines, and nothing small.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: mono
description: High contrast, with nothing small

colors:
  lit: "#ffe14d"

layouts:
  number_frame:
    - {type: rect, stroke: $color, line: 2.2u, radius: [20u, 20u, 2u, 2u]}
  ten_frame:
    - {type: dots, color: $dots, stroke: $color, line: 1.1u}
  operation_frame:
    - {type: rect, fill: $lit, radius: [21u, 21u, 2u, 2u], unless: $backdrop}
    - {type: rect, stroke: $color, line: 2.2u, radius: [20u, 20u, 2u, 2u]}
    - {type: rect, fill: $color, box: [0, 29.5u, 100%, 1.6u]}
    - {type: use, layout: label_between_indices, otherwise: label_over_indices}
  label_between_indices:
    - {type: use, layout: operation_label, box: [19u, 2.3u, 100% - 38u, 27.2u]}
    - {type: use, layout: operation_indices}
  label_over_indices:
    - {type: use, layout: operation_label, box: [8u, 4u, 100% - 16u, 23u]}
    - {type: use, layout: operation_indices, box: [0, 26u, 100%, 100%]}
  operation_label:
    - {type: text, text: $label, font: display, size: 18u, color: dark $color, leading: 86, plate: white}
  operation_indices:
    - {type: use, layout: operation_index, box: [-1.5u, -1.5u, 20u, 20u]}
    - {type: use, layout: operation_index, box: [100% - 18.5u, -1.5u, 20u, 20u]}
  index_roundel:
    - {type: ellipse, fill: white, stroke: $color, line: 1.4u}
  lower_half:
    - {type: use, layout: picture_$card, box: [6u, 50% + 9u, 100% - 12u, 50% - 24u], unless: $art}
    - {type: image, source: $image, box: [5u, 50% + 6u, 100% - 10u, 50% - 20u]}
  caption: []
  die_frame:
    - {type: rect, fill: $lit, stroke: $color, line: 3%, radius: 12%}
  back_details:
    - {type: use, layout: over_backdrop, when: $backdrop}
    - type: group
      unless: $backdrop
      layers:
        - {type: use, layout: back_pictures, box: [0, 0, 100%, 50%]}
        - {type: use, layout: "${name}_emblem", box: [0, 4%, 100%, 38%], unless: $image$logo}
        - {type: text, text: $label, font: display, size: 9u, color: dark $color, leading: 100, box: [0, 52%, 100%, 48%], optional: yes}
