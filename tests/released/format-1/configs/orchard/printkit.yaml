# Every setting of Central Processing that a whole class can use, with a theme and a language file.
version: 1
game: central-processing
materials: [deck, reference, setups, worksheets, mat, box, guide, calibration, proof]
seed: orchard
language: italian.yaml
text:
  term.par: Minimo
  plan.pupils: {one: Un alunno, other: $count alunni}
paper: letter
theme: theme.yaml
printer: {duplex: manual, margin: 4mm, back_offset: [0.5mm, -1mm], reverse_backs: yes}
deck:
  size: bridge
  bit_size: 35x35mm
  bleed: 1mm
  gutter: 1mm
  marks: lines
  corner_radius: 2mm
  backs: no
  kit_marks: yes
  thickness: 0.25mm
  counts: {and: 3, or: 3, xor: 3, not: 2, red: 1, black8: 0}
art:
  colors: {red4: darkorchid}
  labels: {not: NON}
  images: {xor: {file: leaf.svg, fit: cover}}
  logo: crest.png
  fonts: {text: atkinson, bold: atkinson-bold, display: lexend, mono: atkinson-mono, mono_bold: atkinson-mono-bold, fallback: [dejavu]}
class:
  name: 7B
  roster: 7b.csv
  pairing: in-order
  spare_kits: 1
  spare_sheets: 1
  name_column: [First, Last]
  group_column: Table
  level_column: C
  large_print_column: 5
play: {rules: advanced, seating: side-by-side, cards: custom}
setups: {count: 1, layout: slips, deal: hands, difficulty: 2-4, par: 3, teamwork: yes, goals: 2}
worksheets: {topics: [binary, masks, gates], level: 1, questions: 2, versions: each, exit_ticket: no, bits: 4, operators: [and, or, xor]}
proof: {guides: yes}
exports: {formats: [svg, print-shop], dpi: 150}
