# Colour that is safe for colour-blind readers and clear on a photocopy.
# 100u is the width of a poker card, and percentages are of the enclosing box.
version: 1
extends: none
description: Colour that stays clear on a photocopy

colors:
  and: "#0b6aa8"
  or: "#0a7a5a"
  xor: "#8a3f9e"
  not: "#f0a81c"
  black: "#232a36"
  red: "#c8372d"
  one: "#1b3358"
  zero: "#1b3358"
  lit: "#ffcf4d"
  back: "#1b3358"
  screen: $ink   # behind a robot's eyes

layouts:
  operator:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: dark_header, box: [0, 0, 100%, 28u]}
        - {type: text, text: $symbol, font: bold, size: 15u, color: dark $color, box: [3u, 4u, 19u, 12u]}
        - {type: text, text: $label, font: bold, size: 6.4u, color: dark $color, box: [3.5u, 16.5u, 18u, 7.5u], optional: yes, lines: 1}
        - {type: use, layout: venn_$name, box: [8u, 32u, 100% - 16u, 50% - 38u], unless: $art}
        - {type: image, source: $image, box: [4u, 30.5u, 100% - 8u, 50% - 35u]}
        - {type: truth-table, fill: white, stroke: $color 55%, radius: 3u, box: [6u, 50% - 2.5u, 100% - 12u, 50% - 21u]}
        - {type: text, text: $rule, size: 5.8u, box: [3u, 100% - 22.5u, 100% - 6u, 14u], optional: yes, leading: 112, plate: white}
        - {type: use, layout: footer}

  immediate:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: "${family}_header", box: [0, 0, 100%, 28u]}
        - {type: text, text: $rule, size: 8.5u, box: [4u, 31u, 100% - 8u, 50% - 40u], unless: $image, plate: white, optional: yes}
        - {type: image, source: $image, box: [4u, 30.5u, 100% - 8u, 50% - 39u]}
        - {type: rect, fill: white, radius: 3u, box: [1.5u, 50% - 8u, 100% - 3u, 36u], when: $backdrop}
        - {type: bits, pick: $bit, fill: white, stroke: $color 55%, radius: 2u, box: [3u, 50% - 6u, 100% - 6u, 33u]}
        - {type: text, text: $uses, size: 6u, leading: 130, box: [4u, 50% + 29u, 100% - 8u, 50% - 38u], optional: yes, plate: white}
        - {type: use, layout: footer}

  one:
    - type: group
      inset: safe + 2.5%
      layers:
        - {type: rect, fill: $lit, unless: $backdrop}
        - {type: pattern, motif: stripes, color: $lit 72%, spacing: 7%, line: 2%, unless: $backdrop}
        - {type: rect, stroke: $color, line: 4.5%}
        - {type: use, layout: bar, box: [25%, 27% - 3mm, 50%, 46% + 6mm], unless: $image}
        - {type: use, layout: bit_details}

  zero:
    - type: group
      inset: safe + 2.5%
      layers:
        - {type: rect, stroke: $color, line: 1.2%, radius: 16%}
        - {type: rect, stroke: $color 35%, line: 0.7%, radius: 14%, inset: 3%}
        - {type: use, layout: ring, box: [25%, 27% - 3mm, 50%, 46% + 6mm], unless: $image}
        - {type: use, layout: bit_details}

  back:
    - {type: pattern, motif: maze, color: $color 24%, spacing: 5u, line: 1.3u, bleed: yes, unless: $backdrop}
    - {type: rect, fill: white, stroke: $color 45%, line: 0.8u, radius: 7u, box: [50% - 35u, 50% - 27u, 70u, 54u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 31u, 50% - 23u, 62u, 46u]}

  # Parts of the faces above.

  panel:
    - {type: rect, fill: $color 7%, radius: 5u, unless: $backdrop}
    - {type: rect, stroke: $color, line: 0.8u, radius: 4.6u}

  dark_header:
    - {type: rect, fill: $color, radius: [5u, 5u, 0, 0]}
    - {type: rect, fill: white, radius: 3u, box: [3u, 3u, 19u, 22u]}
    - {type: text, text: $label, font: display, size: 19u, color: on $color, box: [25u, 3u, 100% - 29u, 22u], leading: 100}

  black_header:
    - {type: use, layout: dark_header}
    - {type: use, layout: number_and_suit, box: [3u, 3u, 19u, 22u]}

  # Light where black's is dark, and round where black's is square, to differ in grey too.
  red_header:
    - {type: rect, fill: white, stroke: $color, line: 1.6u, radius: [4.2u, 4.2u, 0, 0]}
    - {type: rect, fill: $color, radius: 9.5u, box: [3.5u, 3u, 19u, 22u]}
    - {type: text, text: $bit, font: display, size: 15u, color: on $color, box: [3.5u, 4.2u, 19u, 12u]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: on $color, box: [3.5u, 16u, 19u, 8u], optional: yes}
    - {type: text, text: $label, font: display, size: 19u, color: dark $color, box: [25u, 3u, 100% - 29u, 22u], leading: 100}

  number_and_suit:
    - {type: text, text: $bit, font: display, size: 15u, color: dark $color, box: [0, 1.2u, 100%, 12u]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: dark $color, box: [0, 13u, 100%, 8u], optional: yes}

  footer:
    - {type: text, text: $kind, font: bold, size: 4u, capitals: yes, color: dark $color, align: left, box: [5u, 100% - 8.5u, 50%, 6.5u], optional: yes, plate: white}

  # The numerals, as paths: a font's 1 may have no foot, and its 0 a slash.
  bar:
    - {type: path, view: [68, 100], fill: dark $one, d: M 27 0 H 46 V 83 H 65 V 100 H 5 V 83 H 25 V 24 L 11 34 L 2 19 Z}
  ring:
    - {type: path, view: [68, 100], fill: dark $zero, d: M 34 0 C 57 0 68 20 68 50 C 68 80 57 100 34 100 C 11 100 0 80 0 50 C 0 20 11 0 34 0 Z M 34 13 C 20 13 14 28 14 50 C 14 72 20 87 34 87 C 48 87 54 72 54 50 C 54 28 48 13 34 13 Z}
  bit_details:
    - {type: image, source: $image, box: [12%, 22%, 76%, 56%]}
    - {type: text, text: $label, font: display, size: 100%, color: dark $color, align: left, lines: 1, box: [10%, 5% + 2u, 45%, 8% + 8u], both_ends: yes}

  back_details:
    - {type: use, layout: over_backdrop, when: $backdrop}
    - type: group
      unless: $backdrop
      layers:
        - {type: use, layout: back_pictures, box: [0, 0, 100%, 62%]}
        - {type: use, layout: emblem, box: [0, 2u, 100%, 38%], unless: $image$logo}
        - {type: text, text: $label, font: display, size: 10u, color: dark $color, leading: 105, box: [0, 48%, 100%, 52%], unless: $image$logo}
        - {type: text, text: $label, font: display, size: 7u, color: dark $color, leading: 105, box: [0, 65%, 100%, 35%], when: $image$logo}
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

  emblem:
    - {type: path, view: [124, 40], fill: dark $color, d: M 0 0 H 11 V 40 H 0 Z M 20 20 A 20 20 0 0 1 60 20 A 20 20 0 0 1 20 20 Z M 30 20 A 10 10 0 0 1 50 20 A 10 10 0 0 1 30 20 Z M 69 0 H 80 V 40 H 69 Z M 91 0 H 102 V 40 H 91 Z M 113 0 H 124 V 40 H 113 Z}

  # Bits, operators and a player as the sheets draw them.
  sheet_one:
    - {type: figure, figure: plain_lamp_1, ink: dark $one, lit: $lit, line: 6%}
    - {type: group, square: yes, layers: [{type: use, layout: bar, box: [0, 19%, 100%, 50%]}]}
  sheet_zero:
    - {type: figure, figure: plain_lamp_0, ink: dark $zero, line: 6%}
    - {type: group, square: yes, layers: [{type: use, layout: ring, box: [0, 20%, 100%, 50%]}]}
  sheet_picture:
    - {type: figure, figure: $card, fill: $color 45%, screen: $screen, lit: $lit}
  sheet_mascot:
    - {type: figure, figure: mascot, fill: $color 25%, screen: $screen, lit: $lit}

  # Each operator as a Venn diagram: shaded where the result is 1.
  venn_and:
    - {type: use, layout: two_rings}
    - {type: path, view: [96, 60], fill: $color, d: M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
  venn_or:
    - {type: path, view: [96, 60], fill: $color, d: M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
    - {type: path, view: [96, 60], stroke: white, line: 0.7u, d: M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
  venn_xor:
    - {type: path, view: [96, 60], fill: $color, d: M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
    - {type: path, view: [96, 60], fill: white, stroke: $color, line: 0.8u, d: M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
  venn_not:
    - {type: path, view: [96, 60], fill: $color, d: M 8 0 H 88 Q 96 0 96 8 V 52 Q 96 60 88 60 H 8 Q 0 60 0 52 V 8 Q 0 0 8 0 Z}
    - {type: path, view: [96, 60], fill: white, d: M 25 30 A 23 23 0 0 1 71 30 A 23 23 0 0 1 25 30 Z}
  two_rings:
    - {type: path, view: [96, 60], fill: white, stroke: $color, line: 0.8u, d: M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
