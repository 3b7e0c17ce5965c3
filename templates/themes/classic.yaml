# The half of `classic` that every game shares: its fonts and its sheets.
colors:
  ink: "#1a1f29"
  muted: "#555d6b"
  line: "#aab2bf"
  accent: "#1b3358"
  heading: $accent
  tint: $accent 7%
  answer: "#b3261e"

fonts:
  text: atkinson
  bold: atkinson-bold
  mono: atkinson-mono
  mono_bold: atkinson-mono-bold

cards:
  min_text_size: 6pt

sheets:
  text_size: 12pt
  min_text_size: 8pt
  radius: 3.5pt
  solid: yes

layouts:
  # Parts of the sheets. Here, 10u is the size of running text.
  sheet_banner:
    - {type: rect, fill: $accent, radius: 4u}
    - {type: pattern, motif: maze, color: $accent 86%, spacing: 7u, line: 1.4u, radius: 4u}
  sheet_title:
    - {type: use, layout: banner_words, inset: 3u, unless: $logo}
    - type: group
      when: $logo
      layers:
        - {type: use, layout: banner_words, box: [3u, 3u, 100% - 48u, 100% - 6u]}
        - {type: rect, fill: white, radius: 3u, box: [100% - 47u, 3u, 44u, 100% - 6u]}
        - {type: image, source: $logo, box: [100% - 45u, 5u, 40u, 100% - 10u]}
  banner_words:
    - {type: text, text: $title, font: display, size: 18u, color: on $accent, align: left, leading: 100, box: [9u, 0, 100% - 18u, 100%], unless: $note}
    - {type: text, text: $title, font: display, size: 18u, color: on $accent, align: left, leading: 100, box: [9u, 0, 48% - 9u, 100%], when: $note}
    - {type: text, text: $note, font: mono-bold, size: 13u, color: on $accent, align: right, leading: 100, box: [49%, 0, 51% - 9u, 100%]}
  sheet_rule:
    - {type: rect, fill: $line, box: [0, 50%, 100%, 0.6pt]}

  # A kit's number and symbol, laid over its cards. Here, as on cards, 100u is a poker card's width.
  kit_mark:
    - {type: use, layout: kit_badge, box: [100% - safe - 12u - 16pt, 100% - safe - 3.5u - 6pt, 10u + 16pt, 2u + 6pt]}
  # On a bit, a bare number would read as its value, and a sun or a flower as a lit lamp.
  # Only there does $kit have a value.
  kit_mark_two_faced:
    - {type: use, layout: kit_badge, box: [safe + 4u, 100% - safe - 6u - 6.5pt, 8u + 14pt, 2u + 6.5pt]}
  kit_in_words:
    - {type: rect, fill: white, radius: 30%}
    - {type: text, text: $kit, size: 80%, min_size: 6pt, lines: 1}
  kit_in_short:
    - {type: rect, fill: white, radius: 30%}
    - {type: text, text: "#$number", size: 80%, min_size: 6pt, lines: 1}
  kit_badge:
    - {type: use, layout: kit_in_words, otherwise: kit_in_short, when: $kit}
    - {type: rect, fill: white, radius: 30%, unless: $kit}
    - {type: text, text: $number $symbol, font: bold, size: 92%, min_size: 6pt, lines: 1, unless: $kit}
