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
  unlit: white
  screen: $ink   # behind a robot's eyes

layouts:
  operator:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: dark_header, box: [0, 0, 100%, 26u]}
        - {type: use, layout: operator_index, box: [3u, 3u, 19u, 20u]}
        - {type: ellipse, fill: white, square: yes, box: [4u, 29u, 100% - 8u, 100% - 76u], unless: $art}
        - {type: use, layout: operator_details, box: [4u, 28u, 100% - 8u, 100% - 37.5u]}
        - {type: use, layout: footer}

  immediate:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: "${family}_header", box: [0, 0, 100%, 26u]}
        - {type: rect, fill: white, radius: 3u, box: [4u, 100% - 39.5u, 100% - 8u, 30u], unless: $backdrop}
        - {type: use, layout: immediate_details, box: [3u, 28u, 100% - 6u, 100% - 37.5u]}
        - {type: use, layout: footer}

  house:
    - type: group
      inset: safe
      layers:
        - {type: use, layout: panel}
        - {type: use, layout: house_header, box: [0, 0, 100%, 26u]}
        - {type: rect, fill: white, radius: 3u, box: [4u, 100% - 39.5u, 100% - 8u, 30u], unless: $backdrop}
        - {type: use, layout: house_details, box: [3u, 28u, 100% - 6u, 100% - 37.5u]}
        - {type: use, layout: footer}

  one:
    - type: group
      inset: safe
      layers:
        - type: group
          unless: $backdrop
          layers:
            - {type: rect, fill: $lit, radius: 4%, inset: 1%}
            - {type: pattern, motif: sunburst, color: $lit 50%, spacing: 34%, line: 16%, inset: 2%}
        - {type: rect, stroke: $color, line: 3.4%, radius: 4%}
        - {type: use, layout: bit_lamp}
        - {type: use, layout: bit_details}

  zero:
    - type: group
      inset: safe
      layers:
        - {type: rect, fill: $color 4%, radius: 14%, unless: $backdrop}
        - {type: rect, stroke: $color 55%, line: 1%, radius: 13.5%}
        - {type: use, layout: bit_lamp}
        - {type: use, layout: bit_details}

  back:
    - type: group
      unless: $backdrop
      layers:
        - {type: pattern, motif: lamps, color: $color 30%, spacing: 11u, line: 0.7u, bleed: yes}
        - {type: ellipse, fill: $lit, box: [50% - 37u, 50% - 61u, 74u, 74u]}
        - {type: pattern, motif: sunburst, color: $lit 45%, spacing: 20u, line: 10u, radius: 50%, box: [50% - 37u, 50% - 61u, 74u, 74u]}
        - {type: ellipse, fill: $color 20%, box: [50% - 26u, 50% + 53u, 52u, 7u]}
        - {type: figure, figure: sign_bearer, fill: $color 25%, screen: $screen, lit: $lit, line: 1u, box: [50% - 40u, 50% - 58u, 80u, 116u]}
    - {type: use, layout: back_details, box: [50% - 31u, 50% + 1u, 62u, 39u], unless: $backdrop}
    - {type: use, layout: back_details, box: [50% - 31u, 50% - 23u, 62u, 46u], when: $backdrop}

  # Parts of the faces above.

  panel:
    - {type: rect, fill: $color 13%, radius: 5u, unless: $backdrop}
    - {type: rect, stroke: $color, line: 0.8u, radius: 4.6u}

  # The face adds its own index at the left.
  dark_header:
    - {type: rect, fill: $color, radius: [5u, 5u, 0, 0]}
    - {type: rect, fill: white, radius: 3u, box: [3u, 3u, 19u, 100% - 6u]}
    - {type: use, layout: dark_title_and_index, otherwise: dark_title_alone}

  black_header:
    - {type: use, layout: dark_header}
    - {type: use, layout: black_index, box: [3u, 3u, 19u, 100% - 6u]}

  # Light where black's is dark, and round where black's is square, to differ in grey too.
  red_header:
    - {type: rect, fill: white, stroke: $color, line: 1.4u, radius: [4.2u, 4.2u, 0, 0]}
    - {type: use, layout: red_index, box: [3u, 3u, 19u, 100% - 6u]}
    - {type: use, layout: red_title_and_index, otherwise: red_title_alone}

  # Neither dark nor white, to differ from both in grey.
  house_header:
    - {type: rect, fill: $color 38%, stroke: $color, line: 0.8u, radius: [4.6u, 4.6u, 0, 0]}
    - {type: use, layout: house_heading, box: [2u, 2.5u, 100% - 4u, 100% - 5u]}
  house_heading:
    - {type: use, layout: house_title_and_index, otherwise: house_title_alone}
    - {type: use, layout: house_index, box: [0, 0, 28u, 100%]}
  house_title_and_index:
    - {type: text, text: $house_label, font: display, size: 9u, leading: 100, box: [29.5u, 15%, 100% - 59u, 85%], plate: white}
    - {type: use, layout: house_index, box: [100% - 28u, 0, 28u, 100%]}
  house_title_alone:
    - {type: text, text: $house_label, font: display, leading: 100, box: [30u, 0, 100% - 31u, 100%], plate: white}

  # A long label takes the place of the second index.
  dark_title_and_index:
    - {type: rect, fill: white, radius: 3u, box: [100% - 22u, 3u, 19u, 100% - 6u]}
    - {type: use, layout: "${family}_index", box: [100% - 22u, 3u, 19u, 100% - 6u], when: $family}
    - {type: text, text: $label, font: display, size: 16u, color: on $color, box: [24.5u, 50% - 8u, 100% - 49u, 16u], leading: 108}
  dark_title_alone:
    - {type: text, text: $label, font: display, color: on $color, box: [24u, 2u, 100% - 27u, 100% - 4u], leading: 100}
  red_title_and_index:
    - {type: use, layout: red_index, box: [100% - 22u, 3u, 19u, 100% - 6u]}
    - {type: text, text: $label, font: display, size: 12u, color: dark $color, box: [24u, 50% - 8u, 100% - 48u, 16u], leading: 108}
  red_title_alone:
    - {type: text, text: $label, font: display, color: dark $color, box: [24u, 2u, 100% - 27u, 100% - 4u], leading: 100}
  number_and_suit:
    - {type: text, text: $bit, font: mono-bold, size: 15u, color: dark $color, box: [0, 1u, 100%, 58%]}
    - {type: text, text: $symbol, font: bold, size: 7.5u, color: dark $color, box: [0, 62%, 100%, 34%], optional: yes}

  operator_index:
    - {type: figure, figure: "${card}_outline", fill: $color, ink: dark $color, line: 0.5u, box: [0, 1u, 100%, 62%]}
    - {type: text, text: $symbol, font: bold, size: 8.5u, color: on $color, box: [0, 1u, 100%, 58%], optional: yes}
    - {type: text, text: $label, font: bold, size: 6.4u, color: dark $color, box: [0.5u, 68%, 100% - 1u, 30%], optional: yes, lines: 1}
  black_index:
    - {type: use, layout: number_and_suit}
  red_index:
    - {type: rect, fill: $color, radius: 9.5u}
    - {type: text, text: $bit, font: mono-bold, size: 13.2u, color: on $color, box: [0, 1.4u, 100%, 55%]}
    - {type: text, text: $symbol, font: bold, size: 6u, color: on $color, box: [0, 66%, 100%, 29%], optional: yes}

  operator_details:
    - {type: use, layout: operator_robot, box: [0, 0, 100%, 100% - 39u], unless: $art}
    - {type: image, source: $image, box: [0, 1u, 100%, 100% - 39u]}
    - {type: use, layout: diagram_and_rule, box: [50% - 33u, 100% - 37.3u, 68u, 12u], unless: $after}
    # A shift's rule is longer.
    - {type: use, layout: diagram_and_rule, box: [50% - 37u, 100% - 37.3u, 78u, 12u], when: $after}
    - {type: use, layout: operator_table, box: [0, 100% - 24u, 100%, 24u]}
  diagram_and_rule:
    - {type: use, layout: operator_diagram, box: [0, 1.5u, 14.4u, 9u], unless: $backdrop}
    - {type: text, text: $rule, size: 5.5u, align: left, box: [18u, 0, 100% - 18u, 100%], optional: yes, leading: 102, plate: white}
  operator_robot:
    - {type: figure, figure: $card, fill: $color 45%, screen: $screen, lit: $lit, unlit: $unlit}
  operator_diagram:
    - {type: use, layout: venn_$name}
  operator_table:
    - {type: truth-table, across: yes, fill: white, stroke: $color 60%, radius: 3u}

  immediate_details:
    - {type: use, layout: immediate_keeper, box: [0, 0, 100%, 100% - 56u], unless: $art}
    - {type: use, layout: row_and_uses}
  house_details:
    - {type: use, layout: house_roof, box: [0, 0, 100%, 100% - 54u], unless: $art}
    - {type: use, layout: row_and_uses}
  house_roof:
    - {type: figure, figure: house, fill: $color 35%, screen: $screen, line: 0.75u}
  row_and_uses:
    - {type: image, source: $image, box: [0, 1u, 100%, 100% - 59u]}
    - {type: rect, fill: white, radius: 3u, box: [-1.5u, 100% - 58u, 100% + 3u, 27.5u], when: $backdrop}
    - {type: use, layout: immediate_lamps, box: [0, 100% - 57u, 100%, 26u]}
    - {type: text, text: $rule_line, size: 5.8u, leading: 100, box: [2u, 100% - 29.5u, 100% - 4u, 9.5u], optional: yes, plate: white}
    - {type: rect, fill: $color, box: [5u, 100% - 20.4u, 100% - 10u, 0.3u], unless: $backdrop}
    - {type: text, text: $uses, size: 5.2u, leading: 114, box: [2u, 100% - 19.4u, 100% - 4u, 18.6u], optional: yes, plate: white}
  immediate_keeper:
    - {type: keeper, fill: $color 35%, screen: $screen, lit: $lit, line: 0.75u}
  immediate_lamps:
    - {type: lamps, pick: $bit, lit: $lit, unlit: $unlit, line: 0.55u}

  bit_lamp:
    - type: group
      box: [2%, 8%, 96%, 88%]
      square: yes
      unless: $image
      layers:
        - {type: use, layout: bit_glass, unless: $backdrop}
        - {type: rect, fill: white, radius: 16%, box: [26%, 10%, 48%, 61%], when: $backdrop}
        - {type: use, layout: "numeral_$digit", box: [0, 16%, 100%, 49%]}
  bit_glass:
    - {type: figure, figure: "lamp_$digit", ink: dark $color, fill: white, lit: $lit 45%, unlit: $color 18%, line: 3%}
  bit_corner:
    - {type: rect, fill: white, radius: 2u, inset: -1.5u, when: $backdrop}
    - {type: use, layout: corner_numeral}
  corner_numeral:
    - {type: use, layout: "numeral_$digit"}
  numeral_1:
    - {type: use, layout: bar}
  numeral_0:
    - {type: use, layout: ring}

  footer:
    - {type: text, text: $kind, font: bold, size: 4u, capitals: yes, color: dark $color, align: left, box: [5u, 100% - 8.5u, 50%, 6.5u], optional: yes, plate: white}

  # The numerals, as paths: a font's 1 may have no foot, and its 0 a slash.
  bar:
    - {type: path, view: [68, 100], fill: dark $one, d: M 27 0 H 46 V 83 H 65 V 100 H 5 V 83 H 25 V 24 L 11 34 L 2 19 Z}
  ring:
    - {type: path, view: [68, 100], fill: dark $zero, d: M 34 0 C 57 0 68 20 68 50 C 68 80 57 100 34 100 C 11 100 0 80 0 50 C 0 20 11 0 34 0 Z M 34 13 C 20 13 14 28 14 50 C 14 72 20 87 34 87 C 48 87 54 72 54 50 C 54 28 48 13 34 13 Z}
  bit_details:
    - {type: image, source: $image, box: [12%, 22%, 76%, 56%]}
    - {type: use, layout: bit_corner, box: [4% + 2u, 3.5% + 2u, 11%, 3% + 10u], both_ends: yes, when: $numeral}
    - {type: text, text: $label, font: display, size: 100%, color: dark $color, align: left, lines: 1, box: [7%, 4% + 2u, 45%, 5% + 8u], both_ends: yes, unless: $numeral, plate: white}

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
    - {type: lamps, bits: "10110", numbers: no, ink: dark $color, lit: $lit, unlit: $unlit, line: 0.6u, box: [12%, -18%, 76%, 108%]}

  # Bits, operators and a player as the sheets draw them.
  sheet_one:
    - {type: figure, figure: plain_lamp_1, ink: dark $one, lit: $lit, line: 6%}
    - {type: group, square: yes, layers: [{type: use, layout: bar, box: [0, 19%, 100%, 50%]}]}
  sheet_zero:
    - {type: figure, figure: plain_lamp_0, ink: dark $zero, unlit: $unlit, line: 6%}
    - {type: group, square: yes, layers: [{type: use, layout: ring, box: [0, 20%, 100%, 50%]}]}
  sheet_picture:
    - {type: use, layout: operator_robot}
  sheet_emblem:
    - {type: use, layout: sheet_mascot}
  sheet_mascot:
    - {type: figure, figure: mascot, fill: $color 25%, screen: $screen, lit: $lit}

  # Each operator as a Venn diagram: shaded where the result is 1.
  venn_and:
    - {type: use, layout: two_rings}
    - {type: path, view: [96, 60], fill: $color, d: M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
  venn_or:
    - {type: path, view: [96, 60], fill: $color, d: M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
    - {type: path, view: [96, 60], stroke: white, line: 3%, d: M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
  venn_xor:
    - {type: path, view: [96, 60], fill: $color, d: M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
    - {type: path, view: [96, 60], fill: white, stroke: $color, line: 4%, d: M 48 6 A 30 30 0 0 1 48 54 A 30 30 0 0 1 48 6 Z}
  venn_not:
    - {type: path, view: [96, 60], fill: $color, d: M 8 0 H 88 Q 96 0 96 8 V 52 Q 96 60 88 60 H 8 Q 0 60 0 52 V 8 Q 0 0 8 0 Z}
    - {type: path, view: [96, 60], fill: white, d: M 25 30 A 23 23 0 0 1 71 30 A 23 23 0 0 1 25 30 Z}
  two_rings:
    - {type: path, view: [96, 60], fill: white, stroke: $color, line: 4%, d: M 48 6 A 30 30 0 1 1 48 54 A 30 30 0 1 1 48 6 Z}
