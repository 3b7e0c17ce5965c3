"""Settings under a config's `art` that the theme leaves out."""

from collections.abc import Iterator, Mapping, Sequence

from printkit.errors import Problem
from printkit.themes.painter import Painter


def unused_art(painter: Painter) -> Iterator[Problem]:
    """For a face that has been drawn. What a theme file sets is left to that theme's author."""
    art, face, shown = painter.theme.files[0], painter.face, painter.shown
    if (key := _first(art.images, face.style_keys)) and "image" not in shown:
        message = "is not printed on the cards, since the theme has no place for it there."
        fix = "Set 'fit: bleed', or give the theme an image layer with 'source: $image'."
        yield Problem(f"{message} {fix}", f"art.images.{key}")
    if "back" in face.keys and "logo" in art.images and "logo" not in shown:
        message = "is not printed on the cards' backs, since the theme has no place for it there"
        if key:
            message += f" beside art.images.{key}"
        yield Problem(f"{message}. Give the theme an image layer with 'source: $logo'.", "art.logo")
    if (key := _first(art.labels, face.keys)) and art.labels[key].strip() and "label" not in shown:
        if "label left out" in shown:
            message = "does not fit, so it is left off the cards. Shorten it, or enlarge them."
        else:
            message = (
                "is not printed on the cards, since the theme has no place for it there."
                " Give the theme a text layer with 'text: $label'."
            )
        yield Problem(message, f"art.labels.{key}")
    if (key := _first(art.colors, face.style_keys)) and not {"$color", f"${key}"} & shown:
        picture = _first(art.images, face.style_keys)
        # A picture on just some of the cards leaves the colour to the others.
        if picture in ("", key):
            cause = f"art.images.{key} takes its place" if picture else "the theme does not use it"
            message = f"colours nothing on the cards, since {cause}. Remove it to silence this."
            yield Problem(message, f"art.colors.{key}")


def _first(section: Mapping[str, object], keys: Sequence[str]) -> str:
    return next((key for key in keys if key in section), "")
