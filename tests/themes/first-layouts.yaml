# The cards' layouts in the first release, which users' themes may use or replace.
# Each theme also has classic's.
central-processing:
  classic: [operator, immediate, one, zero, back, panel, dark_header, black_header, red_header,
    number_and_suit, footer, bar, ring, bit_details, back_details, back_pictures, over_backdrop,
    emblem, sheet_one, sheet_zero, venn_and, venn_or, venn_xor, venn_not, two_rings]
  mono: [heading, hatching]
  circuit: [board, nameplate]
  large-print: []
big-small-same:
  classic: [number, member, operation, arithmetic, set, marker, die, number_back, operation_back,
    set_back, number_frame, numeral, ten_frame, operation_frame, lower_half, caption, die_frame,
    written_sign, back_details, back_pictures, over_backdrop, number_back_emblem,
    operation_back_emblem, set_back_emblem, sign_greater, sign_less, sign_equal, sign_not,
    sign_wild, picture_greater, picture_less, picture_equal, test_fish, picture_not, picture_wild,
    picture_set_a, picture_set_b, picture_set_c, picture_set_d, picture_set_e, picture_plus1,
    picture_minus1, picture_plus2, picture_minus2, number_line, picture_times2, picture_mod2,
    sheet_picture]
  mono: []
  circuit: [board, socket]
  large-print: []
