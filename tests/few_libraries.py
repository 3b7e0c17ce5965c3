"""Builds a kit with only the libraries that a browser has: few_libraries.py CONFIG FOLDER."""

import sys
import threading
from pathlib import Path
from types import ModuleType

PROVIDED = {
    "annotated_types", "cssselect2", "defusedxml", "et_xmlfile", "openpyxl", "printkit",
    "pydantic", "pydantic_core", "pypdfium2", "pypdfium2_cfg", "pypdfium2_raw", "reportlab",
    "svgwrite", "tinycss2", "typing_extensions", "typing_inspection", "uharfbuzz", "webencodings",
    "yaml",
}  # fmt: skip
COMPILED_PARTS = {"yaml._yaml"}


class Refusal:
    def find_spec(self, name, path, target=None):
        package = name.partition(".")[0]
        standard = package in sys.stdlib_module_names or package.startswith("_sysconfigdata")
        if name in COMPILED_PARTS or not (standard or package in PROVIDED):
            raise ModuleNotFoundError(f"a browser has no {name}", name=name)


class StandInCodecs:
    """Every bitmap is a red photograph, and every SVG renders as solid blue."""

    width, height, photo = 600, 600, True

    def decode(self, data):
        return self

    def pixels(self, width):
        return Pixels(width, width, "RGB", b"\xff\0\0" * width**2)

    def render_svg(self, markup, width, height):
        return Pixels(width, width, "RGBA", b"\0\0\xff\xff" * width**2)

    def jpeg(self, pixels):
        return None


if __name__ == "__main__":
    # reportlab insists on a PIL.
    sys.modules["PIL"] = ModuleType("PIL")
    sys.modules["PIL"].Image = None
    sys.meta_path.insert(0, Refusal())
    del threading.Thread.start

    import printkit
    from printkit.drawing.images import codecs
    from printkit.drawing.pixels import Pixels

    codecs.use(StandInCodecs())
    for path, data in printkit.check(printkit.load_config(sys.argv[1])).contents.items():
        (file := Path(sys.argv[2], path)).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
