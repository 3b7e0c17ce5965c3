# The half of `mono` that every game shares: its sheets.
colors:
  ink: black
  muted: black
  line: black
  accent: black
  tint: white
  answer: black

sheets:
  radius: 0pt
  solid: no

layouts:
  # Parts of the sheets. Here, 10u is the size of running text.
  sheet_banner:
    - {type: pattern, motif: stripes, color: $accent, spacing: 3.5u, line: 0.5u, box: [0, 100% - 4.5u, 100%, 4.5u]}
    - {type: rect, fill: $accent, box: [0, 100% - 5.5u, 100%, 1.1u]}
  banner_words:
    - {type: text, text: $title, font: display, size: 19u, color: dark $accent, align: left, leading: 100, box: [-3u, -3u, 100% + 3u, 100%], unless: $note}
    - {type: text, text: $title, font: display, size: 19u, color: dark $accent, align: left, leading: 100, box: [-3u, -3u, 48%, 100%], when: $note}
    - {type: text, text: $note, font: mono-bold, size: 13u, color: dark $accent, align: right, leading: 100, box: [48%, -3u, 52%, 100%]}
  sheet_rule:
    - {type: rect, fill: $line, box: [0, 50%, 100%, 0.4pt]}
