"""Writes the bundled Noto fonts, cut down to what the sheets need: cut_fonts.py FOLDER.

The folder holds Google Fonts' static files, such as NotoSansSC_400Regular.ttf, at any depth.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

from printkit.resources import TEMPLATES

WEIGHTS = {"Regular": "400Regular", "Bold": "700Bold"}


def between(*ranges: tuple[int, int]) -> str:
    return "".join(chr(code) for first, last in ranges for code in range(first, last + 1))


def common_chinese() -> str:
    """Level 1 of GB 2312, and whatever else the translation has."""
    pairs = (bytes((row, cell)) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF))
    common = "".join(pair.decode("gb2312", "ignore") for pair in pairs)
    ours = "".join(file.read_text("utf-8") for file in TEMPLATES.rglob("zh.yaml"))
    return common + "".join(char for char in ours if char >= "\u3000")


# No signs, arrows or shapes, which must look the same in every language.
LETTERS = {
    "NotoSans": between((0x20, 0x7E), (0xA0, 0x24F), (0x300, 0x52F), (0x1E00, 0x1EFF))
    + "ʻʼə‐–—‘’“”„…№",
    "NotoSansArabic": between((0x20, 0x20), (0x600, 0x6FF), (0x750, 0x77F), (0x200C, 0x200D)),
    "NotoSansSC": between((0x20, 0x20), (0x3000, 0x3011), (0xFF01, 0xFF1F), (0xFF5E, 0xFF5E))
    + common_chinese(),
}


def main(folder: Path) -> None:
    options = subset.Options(hinting=False, name_IDs=["*"], notdef_outline=True)
    for family, letters in LETTERS.items():
        for style, source in WEIGHTS.items():
            font = TTFont(next(folder.rglob(f"{family}_{source}.ttf")), recalcTimestamp=False)
            cutter = subset.Subsetter(options)
            cutter.populate(text=letters)
            cutter.subset(font)
            font.save(TEMPLATES / "fonts" / f"{family}-{style}.ttf")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
