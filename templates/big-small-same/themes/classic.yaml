# Bright, friendly cards that stay clear on a photocopy. The round end of a card is its top.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: none
description: Colour that stays clear on a photocopy

colors:
  number: "#1b3358"
  dots: "#d9532b"
  greater: "#0b6aa8"
  less: "#0a7a5a"
  equal: "#8a3f9e"
  not: "#c8372d"
  wild: "#f0a81c"
  set_a: "#b5306e"
  set_b: "#0c7484"
  set_c: "#a8560a"
  set_d: "#4a4fb5"
  set_e: "#55701a"
  member: "#555d6b"
  arithmetic: "#34435a"
  number_back: "#1b3358"
  operation_back: "#d9532b"
  set_back: "#0a7a5a"
  pencil: $ink   # the fish that stands for the test card

fonts:
  display: lexend   # its 0 has no slash, and its a is the one that children write

layouts:
  number:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: number_frame}
        - {type: text, text: $label, font: display, size: 10u, color: dark $color, box: [23u, 4u, 100% - 46u, 13u], optional: yes, lines: 1, plate: white}
        - {type: use, layout: backdrop_patch, box: [50% - 36u, 20u, 72u, 100% - 68u]}
        - {type: use, layout: backdrop_patch, box: [4u, 100% - 47u, 100% - 8u, 32u]}
        - {type: use, layout: numeral, box: [6u, 22u, 100% - 12u, 100% - 71u], unless: $image}
        - {type: use, layout: numeral, box: [2u, 24u, 50% - 2u, 100% - 76u], when: $image}
        - {type: image, source: $image, box: [50%, 24u, 50% - 5u, 100% - 74u]}
        - {type: use, layout: ten_frame, box: [5u, 100% - 47u, 100% - 10u, 32u]}
        - {type: use, layout: number_index, box: [0, 0, 22u, 22u]}
        - {type: use, layout: number_index, box: [100% - 22u, 0, 22u, 22u]}

  member:
    - type: group
      inset: safe
      layers:
        - {type: rect, stroke: $color, line: 0.8u, dash: [3u, 2u], radius: [20u, 20u, 3u, 3u]}
        - {type: text, text: $label, font: display, size: 10u, color: dark $color, box: [12u, 4u, 100% - 24u, 13u], optional: yes, lines: 1, plate: white}
        - {type: use, layout: backdrop_patch, box: [8u, 18u, 100% - 16u, 100% - 32u]}
        - {type: ellipse, stroke: $color, line: 1.6u, square: yes, box: [6u, 19u, 100% - 12u, 100% - 66u]}
        - {type: use, layout: numeral, square: yes, inset: 8u, box: [6u, 19u, 100% - 12u, 100% - 66u]}
        - {type: use, layout: ten_frame, box: [12u, 100% - 43u, 100% - 24u, 27u]}
        - {type: image, source: $image, box: [4u, 100% - 15u, 30u, 12u]}

  operation:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: operation_frame}
        - {type: use, layout: backdrop_patch, box: [8u, 30u, 100% - 16u, 50% - 24u]}
        - {type: use, layout: sign_$card, box: [8u, 33u, 100% - 16u, 50% - 30u]}
        - {type: use, layout: lower_half}

  arithmetic:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: operation_frame}
        - {type: use, layout: backdrop_patch, box: [8u, 30u, 100% - 16u, 50% - 24u]}
        - {type: use, layout: written_sign, box: [14u, 33u, 100% - 28u, 50% - 29u]}
        - {type: use, layout: lower_half}

  set:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: operation_frame}
        - {type: use, layout: backdrop_patch, box: [8u, 30u, 100% - 16u, 50% - 24u]}
        - {type: use, layout: written_sign, box: [14u, 33u, 100% - 28u, 50% - 29u]}
        - {type: use, layout: lower_half}

  marker:
    - type: group
      inset: safe
      layers:
        - {type: rect, stroke: $color, line: 0.8u, dash: [3u, 2u], radius: [20u, 20u, 3u, 3u]}
        - {type: text, text: $label, font: display, size: 10u, color: dark $color, box: [12u, 4u, 100% - 24u, 13u], optional: yes, lines: 1, plate: white}
        - {type: use, layout: picture_$card, box: [10u, 20u, 100% - 20u, 50% - 12u], unless: $art}
        - {type: image, source: $image, box: [8u, 20u, 100% - 16u, 50% - 12u]}
        - {type: use, layout: backdrop_patch, box: [20u, 50% + 9u, 100% - 40u, 50% - 30u]}
        - {type: use, layout: written_sign, box: [8u, 50% + 11u, 100% - 16u, 50% - 33u]}
        - {type: use, layout: caption}

  die:
    - {type: use, layout: die_frame, inset: 4%, unless: $backdrop}
    - {type: use, layout: picture_$card, box: [14%, 14%, 72%, 46%], unless: $art}
    - {type: image, source: $image, box: [14%, 12%, 72%, 48%]}
    - {type: text, text: $label, font: display, size: 100%, color: dark $color, box: [12%, 63%, 76%, 24%], lines: 1, min_size: 6pt, plate: white}

  number_back:
    - {type: pattern, motif: dots, color: $color 30%, spacing: 7u, line: 2.2u, bleed: yes, unless: $backdrop}
    - {type: ellipse, fill: white, stroke: $color 50%, line: 0.8u, box: [50% - 36u, 50% - 36u, 72u, 72u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 25u, 54u, 48u]}

  operation_back:
    - {type: pattern, motif: stripes, color: $color 55%, spacing: 12u, line: 3.4u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, stroke: $color, line: 0.8u, radius: 4u, box: [50% - 33u, 50% - 30u, 66u, 60u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 24u, 54u, 48u]}

  set_back:
    - {type: pattern, motif: grid, color: $color 40%, spacing: 7u, line: 0.8u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, stroke: $color 60%, line: 0.8u, radius: 18u, box: [50% - 35u, 50% - 31u, 70u, 62u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 27u, 50% - 24u, 54u, 48u]}

  # Parts of the faces above.
  number_frame:
    - {type: rect, fill: $color 5%, radius: [20u, 20u, 3u, 3u], unless: $backdrop}
    - {type: rect, stroke: $color, line: 1u, radius: [19.5u, 19.5u, 3u, 3u]}
  numeral:
    - {type: text, text: $value, font: display, size: 116%, color: dark $color, box: [0, 0, 100%, 88%], lines: 1}
    - {type: rect, fill: dark $color, radius: 50%, box: [50% - 16u, 91%, 32u, 6%], when: $underline}
  ten_frame:
    - {type: dots, color: $dots, stroke: $color 60%}
  operation_frame:
    - {type: rect, fill: $color 7%, radius: [20u, 20u, 3u, 3u], unless: $backdrop}
    - {type: rect, stroke: $color, line: 1u, radius: [19.5u, 19.5u, 3u, 3u]}
    - {type: rect, fill: $color, radius: [20u, 20u, 0, 0], box: [0, 0, 100%, 27u]}
    - {type: use, layout: label_between_indices, otherwise: label_over_indices}
  label_between_indices:
    - {type: use, layout: operation_label, box: [24.5u, 3u, 100% - 49u, 21u]}
    - {type: use, layout: operation_indices}
  # For a label that needs the whole width.
  label_over_indices:
    - {type: use, layout: operation_label, box: [7u, 3u, 100% - 14u, 21u]}
    - {type: use, layout: operation_indices, box: [0, 24u, 100%, 100%]}
  operation_label:
    - {type: text, text: $label, font: display, size: 18u, color: on $color, leading: 95}
  # Both are at the top, since < upside down is >, and 6 is 9.
  operation_indices:
    - {type: use, layout: operation_index, box: [0, 0, 22u, 22u]}
    - {type: use, layout: operation_index, box: [100% - 22u, 0, 22u, 22u]}
  operation_index:
    - {type: use, layout: index_roundel, when: $drawn$written}
    - {type: use, layout: sign_$card, inset: 23%, when: $drawn}
    - {type: use, layout: index_sign_and_shape, otherwise: index_sign_alone, inset: 10%, when: $written}
  index_sign_and_shape:
    - {type: text, text: $sign$shape, font: display, size: 11u, color: dark $color, lines: 1}
  index_sign_alone:
    - {type: text, text: $sign, font: display, size: 11u, color: dark $color, lines: 1, optional: yes}
  number_index:
    - {type: use, layout: index_roundel}
    - {type: text, text: $value, font: display, size: 15u, color: dark $color, lines: 1, box: [14%, 10%, 72%, 80%], optional: yes, unless: $underline}
    - {type: text, text: $value, font: display, size: 15u, color: dark $color, lines: 1, box: [14%, 10%, 72%, 68%], optional: yes, when: $underline}
    - {type: rect, fill: dark $color, radius: 50%, box: [33%, 76%, 34%, 6%], when: $underline}
  index_roundel:
    - {type: ellipse, fill: white, stroke: $color, line: 1.2u}
  # Keeps a sign clear of a picture that fills the face.
  backdrop_patch:
    - {type: rect, fill: white, radius: 4u, when: $backdrop}
  lower_half:
    - {type: use, layout: picture_$card, box: [8u, 50% + 8u, 100% - 16u, 50% - 32u], unless: $art}
    - {type: image, source: $image, box: [5u, 50% + 6u, 100% - 10u, 50% - 28u]}
    - {type: use, layout: caption}
  caption:
    - {type: text, text: $rule, size: 6u, box: [4u, 100% - 21.5u, 100% - 8u, 12u], optional: yes, leading: 100, plate: white}
  die_frame:
    - {type: rect, fill: $color 9%, stroke: $color, line: 2%, radius: 12%}
  written_sign:
    - {type: text, text: $sign, font: display, size: 125%, color: dark $color, lines: 1}
  back_details:
    - {type: use, layout: over_backdrop, when: $backdrop}
    - type: group
      unless: $backdrop
      layers:
        - {type: use, layout: back_pictures, box: [0, 0, 100%, 52%]}
        - {type: use, layout: "${name}_emblem", box: [0, 8%, 100%, 36%], unless: $image$logo}
        - {type: text, text: $label, font: display, size: 9u, color: dark $color, leading: 105, box: [0, 55%, 100%, 45%]}
  back_pictures:
    - {type: image, source: $image, unless: $logo}
    - {type: image, source: $logo, unless: $image}
    - type: group
      when: $image
      layers:
        - {type: image, source: $image, box: [0, 0, 48%, 100%], when: $logo}
        - {type: image, source: $logo, box: [52%, 0, 48%, 100%]}
  # A picture that fills the back is left clear, but for a logo and a label that were asked for.
  over_backdrop:
    - type: group
      when: $logo
      layers:
        - {type: rect, fill: white, radius: 4u, box: [50% - 21u, 50% - 26u, 42u, 34u]}
        - {type: image, source: $logo, box: [50% - 18u, 50% - 23u, 36u, 28u]}
        - {type: text, text: $own_label, font: display, size: 10u, color: dark $color, plate: white, valign: top, leading: 105, box: [50% - 36u, 50% + 13u, 72u, 36u]}
    - {type: text, text: $own_label, font: display, size: 11u, color: dark $color, plate: white, leading: 105, box: [50% - 36u, 50% - 25u, 72u, 50u], unless: $logo}
  number_back_emblem:
    - {type: path, view: [110, 40], fill: dark $color, d: M 0 31 A 9 9 0 0 1 18 31 A 9 9 0 0 1 0 31 Z M 30 26 A 14 14 0 0 1 58 26 A 14 14 0 0 1 30 26 Z M 70 20 A 20 20 0 0 1 110 20 A 20 20 0 0 1 70 20 Z}
  operation_back_emblem:
    - {type: path, view: [120, 40], stroke: dark $color, line: 2.6u, d: M 0 2 L 28 20 L 0 38 M 46 12 H 74 M 46 28 H 74 M 120 2 L 92 20 L 120 38}
  set_back_emblem:
    - {type: path, view: [66, 40], stroke: dark $color, line: 1.6u, d: M 0 20 A 20 20 0 0 1 40 20 A 20 20 0 0 1 0 20 Z M 26 20 A 20 20 0 0 1 66 20 A 20 20 0 0 1 26 20 Z}

  # The signs.
  sign_greater:
    - {type: path, view: [100, 100], stroke: dark $color, line: 21%, d: M 0 0 L 100 50 L 0 100}
  sign_less:
    - {type: path, view: [100, 100], stroke: dark $color, line: 21%, d: M 100 0 L 0 50 L 100 100}
  sign_equal:
    - {type: path, view: [220, 100], stroke: dark $color, line: 19%, d: M 10 22 H 86 M 10 78 H 86 M 134 22 H 210 M 134 78 H 210}
  sign_not:
    - {type: path, view: [30, 100], fill: dark $color, d: M 1 13 A 14 13 0 0 1 29 13 L 23 59 A 8 8 0 0 1 7 59 Z M 3 88 A 12 12 0 0 1 27 88 A 12 12 0 0 1 3 88 Z}
  sign_wild:
    - {type: path, view: [100, 95], fill: $color, stroke: dark $color, line: 4%, d: M 50 0 L 64 32 L 100 36 L 73 60 L 81 95 L 50 77 L 19 95 L 27 60 L 0 36 L 36 32 Z}

  # The pictures. The solid fish is the play card, and the drawn one is the test card.
  picture_greater:
    - {type: path, view: [100, 62], fill: $greater, d: &fish M 22 31 L 3 11 Q 0 9 0 13 L 5 31 L 0 49 Q 0 53 3 51 Z M 18 31 Q 36 0 62 0 Q 90 2 100 31 Q 90 60 62 62 Q 36 62 18 31 Z M 72 23 A 5.5 5.5 0 0 1 83 23 A 5.5 5.5 0 0 1 72 23 Z M 78 39 Q 85 45 93 39 Q 85 51 78 39 Z, box: [0, 0, 66%, 100%]}
    - {type: use, layout: test_fish, box: [72%, 0, 28%, 100%]}
  picture_less:
    - {type: path, view: [100, 62], fill: $less, d: *fish, box: [0, 0, 28%, 100%]}
    - {type: use, layout: test_fish, box: [34%, 0, 66%, 100%]}
  picture_equal:
    - {type: path, view: [100, 62], fill: $equal, d: *fish, box: [0, 0, 47%, 100%]}
    - {type: use, layout: test_fish, box: [53%, 0, 47%, 100%]}
  test_fish:
    - {type: path, view: [100, 62], fill: white, stroke: $pencil, line: 0.7pt, d: *fish}
  picture_not:
    - {type: path, view: [100, 62], fill: white, stroke: $pencil, line: 0.7pt, d: *fish, square: yes, inset: 13%}
    - {type: path, view: [100, 100], stroke: $not, line: 7%, d: M 0 50 A 50 50 0 0 1 100 50 A 50 50 0 0 1 0 50 Z M 15 15 L 85 85}
  picture_wild:
    - {type: path, view: [200, 50], stroke: $greater, line: 2.6u, d: M 4 6 L 34 25 L 4 44}
    - {type: path, view: [200, 50], stroke: $less, line: 2.6u, d: M 84 6 L 54 25 L 84 44}
    - {type: path, view: [200, 50], stroke: $equal, line: 2.6u, d: M 106 16 H 126 M 106 34 H 126 M 140 16 H 160 M 140 34 H 160}
    - {type: path, view: [200, 50], stroke: $not, line: 2.6u, d: M 188 4 V 30 M 188 45 V 46}
  picture_set_a:
    - {type: ellipse, fill: $color, square: yes}
  picture_set_b:
    - {type: rect, fill: $color, square: yes, inset: 5%, radius: 4%}
  picture_set_c:
    - {type: path, view: [100, 88], fill: $color, d: M 50 0 L 100 88 H 0 Z}
  picture_set_d:
    - {type: path, view: [84, 100], fill: $color, d: M 42 0 L 84 50 L 42 100 L 0 50 Z}
  picture_set_e:
    - {type: path, view: [100, 90], fill: $color, d: M 50 90 Q 0 52 0 27 A 26 26 0 0 1 50 18 A 26 26 0 0 1 100 27 Q 100 52 50 90 Z}
  # Hops along a number line.
  picture_plus1:
    - {type: use, layout: number_line}
    - {type: path, view: [120, 50], stroke: $dots, line: 1.8u, d: M 40 32 Q 58 -12 79 32 M 68 26 L 80 34 L 82 20}
  picture_minus1:
    - {type: use, layout: number_line}
    - {type: path, view: [120, 50], stroke: $dots, line: 1.8u, d: M 80 32 Q 62 -12 41 32 M 52 26 L 40 34 L 38 20}
  picture_plus2:
    - {type: use, layout: number_line}
    - {type: path, view: [120, 50], stroke: $dots, line: 1.8u, d: M 40 32 Q 59 -12 78 32 Q 98 -12 117 32 M 106 26 L 118 34 L 120 20}
  picture_minus2:
    - {type: use, layout: number_line}
    - {type: path, view: [120, 50], stroke: $dots, line: 1.8u, d: M 80 32 Q 61 -12 42 32 Q 22 -12 3 32 M 14 26 L 2 34 L 0 20}
  number_line:
    - {type: path, view: [120, 50], stroke: $pencil, line: 1.8u, d: M 1 44 H 119 M 1 40 V 48 M 40 40 V 48 M 80 40 V 48 M 119 40 V 48}
  picture_times2:
    - {type: dots, count: 3, color: $dots, stroke: $pencil, box: [0, 0, 100%, 46%]}
    - {type: dots, count: 3, color: $dots, stroke: $pencil, box: [0, 54%, 100%, 46%]}
  picture_mod2:
    - {type: dots, count: 7, paired: yes, color: $dots, stroke: $pencil, inset: 8%}

  # A picture as the sheets draw it.
  sheet_picture:
    - {type: use, layout: picture_$card}

  # The game's picture on a kit's label.
  sheet_emblem:
    - {type: use, layout: number_back_emblem, box: [6%, 12%, 88%, 36%]}
    # Each sign lies under the dot of its size.
    - {type: path, box: [6%, 58%, 88%, 28%], view: [120, 40], stroke: dark $color, line: 2.6u, d: M 28 2 L 0 20 L 28 38 M 46 12 H 74 M 46 28 H 74 M 92 2 L 120 20 L 92 38}
