"""Drawing a face: a theme's layout, filled in with one card's values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from string import Template
from typing import Any

from printkit.drawing.art import digits, dots, figures, gates, keeper, lamps, moves, patterns
from printkit.drawing.art.sketch import Palette, Pen
from printkit.drawing.color import Color
from printkit.drawing.elements import Drawing, Element, Group, Path, Stroke
from printkit.drawing.geometry import Box, Transform
from printkit.drawing.images.library import ImageLibrary
from printkit.drawing.shapes import ellipse, rectangle, transformed
from printkit.drawing.text import Align, fitted, overflowing, overflows
from printkit.errors import InputError, did_you_mean, expected_one_of, quoted
from printkit.reading.files import NamedFile, Place
from printkit.reading.lengths import Size
from printkit.reading.tree import canonical, place_of
from printkit.seeds import random_for
from printkit.themes import layers
from printkit.themes.colors import Paint
from printkit.themes.faces import Face, safe_margin
from printkit.themes.measures import Measure
from printkit.themes.schema import Artwork
from printkit.themes.theme import Theme

MOST_LAYERS = 2_000
_MOST_DEPTH = 20
_OPPOSITE: dict[Align, Align] = {"left": "right", "right": "left"}


@dataclass
class Painter:
    """Draws one face at one size."""

    theme: Theme
    images: ImageLibrary
    face: Face
    size: Size
    bleed: float = 0
    unit: float = 0
    """By default, a hundredth of the width of the largest poker-shaped card that would fit."""
    floor: float = 0
    mirrored: bool = False
    """Swaps the layout's left and right. Text and pictures move, but are not turned round."""

    def __post_init__(self) -> None:
        self.unit = self.unit or min(self.size.width, self.size.height / 1.4) / 100
        self.floor = self.floor or self.theme.cards.min_text_size
        self._card = Box(0, 0, *self.size)
        self._safe = safe_margin(self.size)
        self._layers_drawn = 0
        self._lacks_part = False
        self.shown: set[str] = set()
        """What has been drawn of `image`, `logo` and `label`, and which `$colours`."""
        image = self.theme.image(*self.face.style_keys)
        self._backdrop = image if image and image.fit == "bleed" else None
        own_label = self.theme.label(*self.face.keys) or ""
        self._values: dict[str, Any] = {
            "name": self.face.name,
            "image": None if self._backdrop else image,
            "backdrop": self._backdrop,
            "art": image,
            "logo": self.theme.image("logo"),
            "own_label": own_label.strip(),
            **self.face.values,
        }

    def drawing(self) -> Drawing:
        if "sheet_picture" in self.face.keys and (art := self._values["art"]):
            # Not left to the layout, so that in any theme the sheets show what the cards do.
            picture = self._artwork(art, self._card, "cover" if art.fit == "cover" else "contain")
            return Drawing(*self.size, (picture,), self.face.name)
        layout = self.theme.layout(*self.face.keys)
        if layout is None and not self.face.stand_in:
            raise InputError(
                f"theme: there is no layout for '{self.face.name}'. Add '{self.face.keys[-1]}'"
                " under 'layouts', or extend a built-in theme."
            )
        elements = list(self._layers(layout or (), self._card, 0))
        if layout is None or self._lacks_part:
            self.shown.clear()
            elements = list(self._layers(self.theme.layouts[self.face.stand_in], self._card, 0))
        if self._backdrop:
            elements.insert(0, self._artwork(self._backdrop, self._card, "bleed"))
        return Drawing(*self.size, tuple(elements), self.face.name, self.bleed)

    def _layers(
        self, stack: Sequence[layers.AnyLayer], outer: Box, depth: int
    ) -> Iterator[Element]:
        for layer in stack:
            self._layers_drawn += 1
            if self._layers_drawn > MOST_LAYERS:
                raise InputError(
                    f"theme: '{self.face.name}' is over the limit of {MOST_LAYERS:,} layers."
                )
            box = self._box(layer, outer)
            hidden = (layer.when and not self._fill_in(layer.when)) or self._fill_in(layer.unless)
            if hidden or min(box.width, box.height) <= 0:
                continue
            elements = tuple(self._layer(layer, box, depth))
            if self.mirrored and isinstance(layer, layers.Rect | layers.PathLayer):
                elements = (Group(elements, Transform.mirror(box)),)
            if layer.rotate:
                degrees = -layer.rotate if self.mirrored else layer.rotate
                elements = (Group(elements, Transform.turn(degrees, box.center)),)
            yield from elements
            if layer.both_ends:
                yield Group(elements, Transform.turn(180, self._card.center))

    def _layer(self, layer: layers.AnyLayer, box: Box, depth: int) -> Iterator[Element]:
        match layer:
            case layers.GroupLayer():
                yield from self._layers(layer.layers, box, depth)
            case layers.Use():
                drawn = tuple(self._layers(self._used(layer.layout, depth), box, depth + 1))
                if layer.otherwise and overflowing(Drawing(*self.size, drawn)):
                    drawn = tuple(self._layers(self._used(layer.otherwise, depth), box, depth + 1))
                yield from drawn
            case layers.Shape():
                yield from self._shape(layer, box)
            case layers.Pattern():
                random = random_for(str(self._fill_in(layer.seed)))
                stroke = Stroke(self._color(layer.color), self._length(layer.line, box))
                spacing = self._length(layer.spacing, box)
                area = box.overlap(self._card.inset(-self.bleed)) or self._card
                motif = patterns.pattern(layer.motif, area, spacing, stroke, random)
                yield Group(motif, clip=rectangle(box, self._lengths(layer.radius, box)))
            case layers.TextLayer():
                yield from self._text(layer, box)
            case layers.ImageLayer():
                source = self._value(layer.source)
                if isinstance(source, str) and source:
                    file = NamedFile.at(source, place_of(layer.source))
                    if not file.path.exists() and self._does_without(layer.source):
                        return
                    source = Artwork.model_construct(file=file)
                if isinstance(source, Artwork):
                    yield self._artwork(source, box, source.fit or layer.fit)
            case layers.Illustration():
                yield from self._illustration(layer, box)
            case layers.Bits(bars=True):
                yield from digits.barred_row(self._words(layer.bits), box, self._look(layer, box))
            case layers.Bits():
                look = self._look(layer, box)
                yield from digits.bit_row(*self._row(layer), box, look, layer.numbers)
            case layers.Dots():
                counts = list(map(str, range(dots.PLACES + 1)))
                if (count := self._words(layer.count)) not in counts:
                    raise place_of(layer.count).error(expected_one_of(count, counts), "count")
                stroke = Stroke(self._color(layer.stroke), self._length(layer.line, box))
                color = self._color(layer.color)
                yield from dots.ten_frame(int(count), box, color, stroke, layer.paired)
            case layers.TableLayer():
                yield from self._table(layer, box)

    def _table(self, layer: layers.TableLayer, box: Box) -> Iterator[Element]:
        values, look = self._values, self._look(layer, box)
        if "headings" not in values:
            raise InputError(f"theme: '{self.face.name}' has no truth table to draw.")
        headings = values["headings"] if layer.headings else ()
        if values.get("after"):
            return moves.moves_table(values["before"], values["after"], headings, box, look)
        table = digits.table_across if layer.across else digits.table
        return table(values["table"], headings, box, look)

    def _shape(self, layer: layers.Shape, box: Box) -> Iterator[Element]:
        fill, stroke = layer.fill and self._color(layer.fill), None
        if layer.stroke:
            dash = self._lengths(layer.dash, box)
            width = self._length(layer.line, box)
            stroke = Stroke(self._color(layer.stroke), width, dash if sum(dash) > 0.5 else ())
            box = box.inset(min(width, box.width, box.height) * 0.499)
        match layer:
            case layers.Rect():
                radii = self._lengths(layer.radius, box)
                yield Path(rectangle(box, radii), fill, stroke and stroke._replace(join="miter"))
            case layers.Ellipse():
                yield Path(ellipse(box), fill, stroke)
            case layers.PathLayer():
                target = box if layer.stretch else box.fitted(*layer.view)
                outline = transformed(layer.d, Transform.mapping(Box(0, 0, *layer.view), target))
                yield Path(outline, fill, stroke and stroke._replace(cap="round"), even_odd=True)
            case layers.Gate():
                if (name := self._words(layer.gate).lower()) not in gates.NAMES:
                    raise place_of(layer.gate).error(expected_one_of(name, gates.NAMES), "gate")
                yield from gates.gate(name, box, fill, stroke, self.theme.gate_symbols)

    def _illustration(self, layer: layers.Illustration, box: Box) -> Sequence[Element]:
        paints = layer.ink, layer.color, layer.fill, layer.screen, layer.lit, layer.unlit
        pen = Pen(Palette(*map(self._color, paints)), self._length(layer.line, box))
        match layer:
            case layers.Figure():
                if (name := canonical(self._words(layer.figure))) not in figures.FIGURES:
                    message = expected_one_of(name, figures.FIGURES)
                    raise place_of(layer.figure).error(message, "figure")
                figures.figure(pen, name, box, self.theme.gate_symbols)
            case layers.Keeper():
                keeper.keeper(pen, *self._row(layer), box)
            case layers.Lamps():
                small = self.theme.style("text", self.floor, pen.palette.ink)
                numbers = digits.Captions(small) if layer.numbers else None
                return lamps.lamp_row(pen, *self._row(layer), box, numbers)
        return pen.paths

    def _row(self, layer: layers.Bits | layers.Lamps | layers.Keeper) -> tuple[str, int]:
        pick = self._words(layer.pick)
        return self._words(layer.bits), int(pick) if pick.isdecimal() else 0

    def _text(self, layer: layers.TextLayer, box: Box) -> Iterator[Element]:
        text = self._words(layer.text)
        style = self.theme.style(
            layer.font, self._length(layer.size, box), self._color(layer.color)
        )._replace(leading=layer.leading / 100, setting=self._setting(layer.text))
        floor = max(1, self._length(layer.min_size, box)) if layer.min_size else self.floor
        text = text.upper() if layer.capitals else text
        align = _OPPOSITE.get(layer.align, layer.align) if self.mirrored else layer.align
        runs = fitted(text, style, box, floor, align, layer.valign, layer.lines)
        left_out = layer.optional and overflows(runs)
        if "label" in layer.text and runs:
            self.shown.add("label left out" if left_out else "label")
        if left_out:
            return
        if layer.plate and self._backdrop and runs:
            ink = Box.around(corner for run in runs for corner in run.bounds.corners)
            reach = min(runs[0].size * 0.3, 2 * self.unit)
            yield Path(rectangle(ink.inset(-reach * 1.5, -reach), reach), self._color(layer.plate))
        yield from runs

    def _setting(self, template: str) -> str:
        """What to change when this text is at fault."""
        if "label" in template:
            keys = (*self.face.keys, *self.face.styled_as)
            key = next((key for key in keys if self.theme.label(key) is not None), keys[0])
            return f"art.labels.{key}"
        place = place_of(template)
        return f"the theme's layer at {place.file}:{place.line}"

    def _artwork(self, artwork: Artwork, box: Box, fit: str) -> Element:
        for name, placeholder in (("image", "art"), ("logo", "logo")):
            if artwork is self._values[placeholder]:
                self.shown.add(name)
        area = self._card.inset(-self.bleed) if fit == "bleed" else box
        key = next((k for k, own in self.theme.files[0].images.items() if own is artwork), "")
        setting = {"": "theme", "logo": "art.logo"}.get(key, f"art.images.{key}")
        return self.images.placed(artwork.file, area, fit != "contain", setting)

    def _look(self, layer: layers.Bits | layers.TableLayer, box: Box) -> digits.Look:
        ink = self._color(layer.ink)
        return digits.Look(
            digit=self.theme.style("mono-bold", self.floor, ink),
            small=self.theme.style("text", self.floor, ink),
            color=self._color(layer.color),
            fill=layer.fill and self._color(layer.fill),
            stroke=layer.stroke and Stroke(self._color(layer.stroke), 0.45 * self.unit),
            radius=self._length(layer.radius, box),
        )

    def _used(self, template: str, depth: int) -> tuple[layers.AnyLayer, ...]:
        name, place = canonical(self._words(template)), place_of(template)
        if name not in self.theme.layouts:
            if self._does_without(template):
                return ()
            raise place.error(
                f"there is no layout {quoted(name)}.{did_you_mean(name, self.theme.layouts)}"
            )
        if depth > _MOST_DEPTH:
            raise place.error(f"the layout {quoted(name)} uses itself. Use another.")
        return self.theme.layouts[name]

    def _does_without(self, template: str) -> bool:
        """Whether a missing part is one that is named after each face, and can be stood in for."""
        self._lacks_part = bool(self.face.stand_in) and "$" in template
        return self._lacks_part

    def _box(self, layer: layers.Layer, outer: Box) -> Box:
        sides = (outer.width, outer.height) * 2
        x, y, width, height = map(self._measure, layer.box, sides)
        box = Box(outer.x + x, outer.y + y, width, height)
        if self.mirrored:
            box = box._replace(x=outer.right - x - width)
        box = box.inset(self._measure(layer.inset, min(width, height)))
        if layer.square:
            box = box.centered(*(min(box.width, box.height),) * 2)
        if layer.bleed and min(box.width, box.height) > 0:
            card, bleed = self._card, self.bleed
            left, top = (edge - bleed * (edge < 0.01) for edge in (box.x, box.y))
            right = box.right + bleed * (box.right > card.right - 0.01)
            bottom = box.bottom + bleed * (box.bottom > card.bottom - 0.01)
            box = Box(left, top, right - left, bottom - top)
        return box

    def _measure(self, measure: Measure, whole: float) -> float:
        share, units, safes, points = measure
        return share * whole + units * self.unit + safes * self._safe + points

    def _length(self, measure: Measure, box: Box) -> float:
        """A length with no direction. Its percentages are of the box's shorter side."""
        return min(max(0, self._measure(measure, min(box.width, box.height))), 2 * max(self.size))

    def _lengths(self, measures: Sequence[Measure], box: Box) -> tuple[float, ...]:
        return tuple(self._length(measure, box) for measure in measures)

    def _color(self, paint: Paint) -> Color:
        def named(name: str, place: Place) -> Color:
            self.shown.add(f"${name}")
            if name == "color":
                return self.theme.face_color(*self.face.style_keys)
            return self.theme.color(name, place=place)

        return paint.resolve(named)

    def _words(self, template: str) -> str:
        value = self._value(template)
        return value if isinstance(value, str) else self._fill_in(template)

    def _value(self, template: str) -> Any:
        """A lone placeholder's value as it is, so that bold stretches and pictures survive."""
        if template.startswith("$") and template[1:] in self._values:
            return self._values[template[1:]]
        return self._fill_in(template)

    def _fill_in(self, template: str) -> str:
        if "$" not in template:
            return template
        shown = {
            name: value.file.portable
            if isinstance(value, Artwork)
            else ""
            if value is None
            else value
            for name, value in self._values.items()
        }
        try:
            return Template(template).substitute(shown)
        except KeyError as error:
            name, known = error.args[0], ", ".join(f"${name}" for name in sorted(shown))
            message = f"${name} is not a placeholder of '{self.face.name}'."
            raise place_of(template).error(
                f"{message}{did_you_mean(name, shown)} It has {known}."
            ) from None
        except ValueError:
            raise place_of(template).error(
                "a $ starts a placeholder. Write $$ for the sign."
            ) from None
