"""Rebuilds what the manual takes from the product: references, pictures and sample PDFs."""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, get_args

from PIL import Image

import printkit
from printkit.drawing.pixels import Pixels
from printkit.games.central_processing.cards import HOUSE_OPERATORS
from printkit.pipeline.drawing import tools_for
from printkit.pipeline.game_registry import GAMES
from printkit.pipeline.json_schema import game_schema, settings_in
from printkit.plan.cards import SizedFace
from printkit.themes import layers
from printkit.themes.schema import Cards, Sheets, ThemeFile
from printkit.themes.theme import built_in_themes
from printkit.writers.raster import rasterise, render_pages

DOCS = Path(__file__).resolve().parent
GENERATED = "<!-- Written by docs/make.py. Change the schema, and run that. -->"
PRESETS = {"central-processing": "default", "big-small-same": "big-small-same"}
FACES = {
    "central-processing": ["one", "zero", "xor", "red4", "back"],
    "big-small-same": ["number6", "greater", "less", "not", "operation_back"],
}


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def written(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {each}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(written, value))
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def values(schema: dict[str, Any]) -> str:
    schema = schema.get("anyOf", [schema])[0]
    if isinstance(inner := schema.get("additionalProperties"), dict):
        return f"by name: {values(inner)}"
    if inner := schema.get("items") or schema.get("prefixItems", [None])[0]:
        return f"list: {values(inner)}"
    if "enum" in schema:
        return written(schema["enum"])
    if "minimum" in schema:
        return f"{schema['minimum']} to {schema['maximum']:,}" + ", or a range" * (
            "format" in schema
        )
    kind = {"boolean": "yes, no", "object": "by name: text"}.get(str(schema["type"]), "text")
    examples = f", such as {written(schema['examples'])}" if "examples" in schema else ""
    return schema.get("format", kind) + examples


def config_reference() -> str:
    rows = {
        game: [
            (f"`{key}`", written(each.get("default", "")), values(each), each["description"])
            for key, each in settings_in(game_schema(game))
        ]
        for game in GAMES
    }
    shared = [
        row for row in next(iter(rows.values())) if all(row in each for each in rows.values())
    ]
    sections = {"Both games": shared}
    sections |= {f"`game: {game}`": [r for r in rows[game] if r not in shared] for game in GAMES}
    parts = [
        GENERATED,
        "# Config reference",
        "Every key is optional. `printer.duplex` is the key `duplex`, indented under `printer:`."
        " [Commands and files](commands.md#configs) says how values may be written.",
    ]
    for title, section in sections.items():
        parts += [f"## {title}", table(("Key", "Default", "Values", "Meaning"), section)]
    return "\n\n".join(parts) + "\n"


def layer_reference() -> str:
    def keys(model: Any, inherited: Iterable[str] = ()) -> str:
        fields = model.model_fields.items()
        rows = [(f"`{key}`", f.description) for key, f in fields if key not in (*inherited, "type")]
        return table(("Key", "Meaning"), rows) if rows else ""

    parts = [GENERATED, "# Theme reference", "[Card art](art.md) explains these by example."]
    parts += ["## A theme file", keys(ThemeFile), "Under `cards`:", keys(Cards)]
    parts += ["Under `sheets`:", keys(Sheets), "## Every layer", keys(layers.Layer)]
    parts += ["`rect`, `ellipse`, `path` and `gate` also take:"]
    parts.append(keys(layers.Shape, layers.Layer.model_fields))
    parts += ["`figure`, `lamps` and `keeper` also take:"]
    parts.append(keys(layers.Illustration, layers.Layer.model_fields))
    for layer in get_args(get_args(layers.AnyLayer)[0]):
        (name,) = get_args(layer.model_fields["type"].annotation)
        parts += [f"## `type: {name}`", layer.__doc__, keys(layer, layer.__base__.model_fields)]
    return "\n\n".join(filter(None, parts)) + "\n"


def examples(page: Path) -> dict[str, str]:
    """A page's YAML blocks, each of which starts with its file's name in a comment."""
    blocks = re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    return {block.split()[1]: block for block in blocks}


def in_pillow(pixels: Pixels) -> Image.Image:
    return Image.frombytes(pixels.mode, pixels.size, pixels.data)


def faces(config: printkit.Config, names: Sequence[str], dpi: int) -> Iterator[Pixels]:
    tools = tools_for(config)
    return rasterise([tools.face(SizedFace(name, config.deck.size)) for name in names], dpi)


def save_picture(name: str, rows: Iterable[Iterable[Pixels]], gap: int = 12) -> None:
    rows = [list(row) for row in rows]
    width = max(sum(image.width + gap for image in row) for row in rows) + gap
    heights = [max(image.height for image in row) + gap for row in rows]
    sheet, y = Image.new("RGB", (width, sum(heights) + gap), "#d9dee7"), gap
    for row, height in zip(rows, heights, strict=True):
        x = gap
        for image in row:
            sheet.paste(in_pillow(image), (x, y))
            x += image.width + gap
        y += height
    sheet.save(DOCS / "images" / f"{name}.webp", quality=88)


def make_pictures() -> None:
    (DOCS / "images").mkdir(exist_ok=True)

    def both_games(theme: str, dpi: int) -> list[Pixels]:
        configs = {game: printkit.load_config(PRESETS[game], {"theme": theme}) for game in GAMES}
        return [image for game in GAMES for image in faces(configs[game], FACES[game], dpi)]

    cards = both_games("classic", 90)
    save_picture("cards", [[cards[n] for n in (0, 1, 2, 3, 5, 6, 7)]])
    for theme in built_in_themes("central-processing"):
        save_picture(f"theme-{theme}", [both_games(theme, 64)])
    with tempfile.TemporaryDirectory() as folder:
        for name, text in examples(DOCS / "art.md").items():
            Path(folder, name).write_text(text, "utf-8")
        custom = printkit.load_config(Path(folder, "orchard-kit.yaml"))
        save_picture("theme-custom", [faces(custom, FACES["central-processing"], 64)])
    house = {"deck.counts": dict.fromkeys(HOUSE_OPERATORS, 1), "deck.immediates": "11110000"}
    shown = [*HOUSE_OPERATORS, house["deck.immediates"]]
    save_picture("house-cards", [faces(printkit.load_config("default", house), shown, 64)])
    unit = printkit.check(printkit.load_config("unit", {"class.size": 2})).contents
    pages = {"deck.pdf": 0, "workbook.pdf": 0, "test.pdf": 0, "guide.pdf": 3}
    rules = [
        printkit.check(printkit.load_config(PRESETS[game], settings)).contents
        for game, settings in zip(GAMES, ({}, {"play.level": "die"}), strict=True)
    ]
    fronts = (
        next(render_pages(each[f"{name}.pdf"], [0], 48))
        for each in rules
        for name in ("reference", "setups")
    )
    save_picture("sheets", [fronts])
    save_picture(
        "classroom", [[next(render_pages(unit[file], [page], 48)) for file, page in pages.items()]]
    )


def save_screen(name: str, png: bytes) -> None:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    save_picture(name, [[Pixels(*image.size, "RGB", image.tobytes())]], gap=1)


def make_screenshots(chromium: str) -> None:
    from playwright.sync_api import sync_playwright

    command = [sys.executable, "-m", "printkit", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium)
                page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en-GB")
                page.goto(server.stdout.readline().split()[-1])
                page.wait_for_load_state("networkidle")
                save_screen("start", page.screenshot())
                page.locator("a.job").first.click()
                page.wait_for_selector("#zip[aria-disabled=false]")
                page.wait_for_selector("#stage:not([data-stale])")
                save_screen("browser", page.screenshot())
        finally:
            server.terminate()


def samples() -> dict[str, bytes]:
    """By path under samples/."""
    files = {}
    for game, more in zip(GAMES, ({}, {"deck.die": "yes", "setups.count": 3}), strict=True):
        for paper in ("a4", "letter"):
            settings = {"paper": paper, "setups.count": 6, **more}
            build = printkit.check(printkit.load_config(PRESETS[game], settings))
            for file in build.files:
                if file.path != "hints.pdf":  # the key has them
                    files[f"{game}-{paper}-{file.path}"] = build.contents[file.path]
    return files


def main() -> None:
    (DOCS / "config.md").write_text(config_reference(), "utf-8")
    (DOCS / "themes.md").write_text(layer_reference(), "utf-8")
    for name, data in samples().items():
        (DOCS / "samples" / name).write_bytes(data)
    make_pictures()
    if chromium := shutil.which("chromium"):
        make_screenshots(chromium)
    else:
        print("chromium is not installed, so the screenshots were left as they are.")


if __name__ == "__main__":
    main()
