# The half of `large-print` that every game shares: its sheets.
colors:
  ink: black
  muted: black
  line: black
  accent: black
  answer: "#8a0000"
  tint: "#fff7cc"

cards:
  min_text_size: 12pt

sheets:
  text_size: 18pt
  min_text_size: 18pt
  radius: 4pt

layouts:
  # Parts of the sheets. Here, 10u is the size of running text.
  sheet_banner:
    - {type: rect, fill: $accent, box: [0, 100% - 1.6u, 100%, 1.6u]}
  banner_words:
    - {type: text, text: $title, font: display, size: 16u, color: dark $accent, align: left, leading: 100, box: [-3u, -3u, 100% + 3u, 100% + 4u], unless: $note}
    - {type: text, text: $title, font: display, size: 16u, color: dark $accent, align: left, leading: 100, box: [-3u, -3u, 46%, 100% + 4u], when: $note}
    - {type: text, text: $note, font: mono-bold, size: 10u, color: dark $accent, align: right, leading: 100, box: [46% - 3u, -3u, 54% + 6u, 100% + 4u]}
  sheet_rule: []

  # A kit's number and symbol, laid over its cards.
  kit_mark:
    - {type: use, layout: kit_badge, box: [100% - safe - 40pt, 100% - safe - 14pt, 40pt, 14pt]}
  # On a bit it keeps clear of the lamp, unless its number is too long for the corner.
  kit_mark_two_faced:
    - {type: use, layout: kit_in_corner, otherwise: kit_along_edge}
  kit_in_corner:
    - {type: use, layout: kit_badge, box: [safe, 100% - safe - 3u - 9pt, 38% - safe - 0.2pt, 10pt]}
  kit_along_edge:
    - {type: use, layout: kit_badge, box: [safe, 100% - safe - 10pt, 44pt, 10pt]}
  kit_in_words:
    - {type: rect, fill: white, radius: 20%}
    - {type: text, text: $kit, size: 12pt, min_size: 12pt, leading: 100, lines: 1}
  kit_in_short:
    - {type: rect, fill: white, radius: 20%}
    - {type: text, text: "#$number", size: 12pt, min_size: 12pt, leading: 100, lines: 1}
  kit_badge:
    - {type: use, layout: kit_in_words, otherwise: kit_in_short, when: $kit}
    - {type: rect, fill: white, stroke: $ink, line: 0.8pt, radius: 20%, unless: $kit}
    - {type: text, text: $number $symbol, font: bold, size: 12pt, min_size: 8pt, lines: 1, unless: $kit}
