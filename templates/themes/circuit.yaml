# The half of `circuit` that every game shares: its fonts and its sheets.
colors:
  ink: "#10201c"
  muted: "#46605a"
  line: "#9db8b0"
  accent: "#0b4a3c"
  chip: "#14181d"
  gold: "#f4c95d"

fonts:
  display: atkinson-mono-bold

sheets:
  radius: 1.5pt

layouts:
  # Parts of the sheets. Here, 10u is the size of running text.
  sheet_banner:
    - {type: rect, fill: $accent, radius: 2u}
    - {type: pattern, motif: traces, color: $accent 80%, spacing: 6u, line: 1u, radius: 2u, seed: banner}
    - {type: rect, fill: $gold, box: [0, 0, 3.5u, 100%], radius: [2u, 0, 0, 2u]}
  sheet_rule:
    - {type: rect, fill: $line, box: [5u, 50% - 0.5u, 100% - 10u, 1u]}
    - {type: ellipse, stroke: $line, line: 1u, box: [0, 50% - 2.8u, 5.6u, 5.6u], both_ends: yes}

  # A chip that fills its box: gold pins above and below a dark body.
  chip:
    - {type: path, d: M 0 0 H 100 M 0 100 H 100, stretch: yes, stroke: $gold, line: 2.4u, dash: [0.01u, 6u], box: [5u, -2.4u, 100% - 10u, 100% + 4.8u]}
    - {type: rect, fill: $chip, radius: 2.5u}
    - {type: ellipse, fill: $chip 70%, box: [2.5u, 2.5u, 2.6u, 2.6u]}
