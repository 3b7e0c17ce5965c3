# Cards as circuit boards: each number and sign is a display set into the board.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: classic
description: Circuit boards, with chips and gold traces

colors:
  number: "#0b4a3c"
  dots: "#c9820a"
  greater: "#124f8c"
  less: "#0b6a4c"
  equal: "#5c2d86"
  not: "#9c2320"
  wild: "#8a5a00"
  arithmetic: "#232b33"
  number_back: "#0b4a3c"
  operation_back: "#9c2320"
  set_back: "#124f8c"

fonts:
  display: lexend

layouts:
  number_back:
    - {type: use, layout: board, unless: $backdrop}
    - {type: ellipse, fill: white, stroke: $gold, line: 2u, box: [50% - 37u, 50% - 37u, 74u, 74u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 25u, 54u, 48u]}

  operation_back:
    - {type: pattern, motif: traces, color: $color 70%, spacing: 6u, line: 1.2u, bleed: yes, seed: $name, unless: $backdrop}
    - {type: use, layout: socket, box: [50% - 33u, 50% - 30u, 66u, 60u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 24u, 54u, 48u]}

  set_back:
    - {type: pattern, motif: dots, color: $color 55%, spacing: 4u, line: 0.9u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, stroke: $gold, line: 2u, radius: 18u, box: [50% - 35u, 50% - 31u, 70u, 62u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 24u, 54u, 48u]}

  # Parts of the faces.
  board:
    - {type: rect, fill: $color, bleed: yes}
    - {type: pattern, motif: traces, color: $color 72%, spacing: 6u, line: 1.1u, bleed: yes, seed: $name}
  socket:
    - {type: use, layout: chip}
    - {type: rect, fill: white, radius: 1.5u, inset: 2.4u}
  number_frame:
    - {type: use, layout: board, box: [-1safe, -1safe, 100% + 2safe, 100% + 2safe], unless: $backdrop}
    - {type: rect, fill: white, stroke: $gold, line: 1.4u, radius: [20u, 20u, 2u, 2u], box: [2u, 2u, 100% - 4u, 100% - 14u], unless: $backdrop}
  ten_frame:
    - {type: dots, color: $dots, stroke: $color, line: 0.8u, inset: 1.5u}
  operation_frame:
    - {type: use, layout: board, box: [-1safe, -1safe, 100% + 2safe, 100% + 2safe], unless: $backdrop}
    - {type: rect, fill: white, stroke: $gold, line: 1.4u, radius: 2u, box: [0, 28u, 100%, 100% - 28u], unless: $backdrop}
    - {type: rect, fill: $chip, stroke: $gold, line: 1.4u, radius: [20u, 20u, 0, 0], box: [0, 0, 100%, 27u]}
    - {type: use, layout: label_between_indices, otherwise: label_over_indices}
  operation_label:
    - {type: text, text: $label, font: display, size: 17u, color: $gold, leading: 95}
  index_roundel:
    - {type: ellipse, fill: white, stroke: $gold, line: 1.4u}
