"""Numbers and codes are read as an Arabic or a Chinese keyboard types them."""

import pytest
from support import config, refusal

import printkit

CODE = "01T9-21Q5-78TC-GAJR"
KEYBOARDS = {
    "arabic": str.maketrans("0123456789.", "٠١٢٣٤٥٦٧٨٩٫"),
    "persian": str.maketrans("0123456789.", "۰۱۲۳۴۵۶۷۸۹٫"),
    "full-width": {code: code + 0xFEE0 for code in range(0x21, 0x7F)},
}
keyboards = pytest.mark.parametrize("keys", KEYBOARDS.values(), ids=KEYBOARDS)


@keyboards
def test_a_settings_numbers(keys):
    values = {"class.size": "28", "setups.par": "2-3", "printer.margin": "7.5mm"}
    typed = config(*(f"{key}={value.translate(keys)}" for key, value in values.items()))
    assert typed.model_dump() == config(*map("=".join, values.items())).model_dump()


@keyboards
def test_a_code_and_a_row(keys):
    typed = printkit.solve(
        f"\u2066{CODE.translate(keys)}\u2069", position={"center": "01000011".translate(keys)}
    )
    assert typed.data == printkit.solve(CODE, position={"center": "01000011"}).data


def test_a_power_is_no_digit():
    assert "whole number" in refusal("class.size=5²")
