"""What the role of each tag is in a PDF's structure."""

from typing import NamedTuple

from printkit.drawing.elements import Tag

PICTURES = frozenset(("figure", "bits", "places", "answer"))
"""Whatever is in one, its text is said instead. With no text it is ornament."""
FURNITURE = {
    "footer": "/Artifact <</Type /Pagination /Subtype /Footer>> BDC",
    "repeated": "/Artifact <</Type /Pagination>> BDC",
}
"""What a page has only for being a page, and how that is marked."""
HEADINGS = frozenset(("heading", "label"))
"""A question's label is one, so that a reader can go from question to question."""
ITEMS = {"step": "steps", "choice": "choices", "chosen": "choices", "entry": "entries"}
"""Each with the role of the list that is made for it and its neighbours."""

TYPES = {
    **dict.fromkeys(PICTURES, "Figure"),
    **dict.fromkeys(("paragraph", "fine", "remark", "worth"), "P"),
    **dict.fromkeys(("question", "example"), "Sect"),
    "field": "Form",
    "span": "Span",
    "aside": "Div",
    **dict.fromkeys(ITEMS.values(), "L"),
    **dict.fromkeys(ITEMS, "LI"),
    "marker": "Lbl",
    "body": "LBody",
    "table": "Table",
    **dict.fromkeys(("header", "row"), "TR"),
    **dict.fromkeys(("column_head", "row_head"), "TH"),
    "cell": "TD",
    "document": "Document",
}
"""Any other role makes no element, and what it holds goes to its parent."""
ATTRIBUTES = {
    "column_head": "/O /Table /Scope /Column",
    "row_head": "/O /Table /Scope /Row",
    "field": "/O /PrintField /Role /tv",
}


class Node(NamedTuple):
    """A tagged part of a page. Among its kids, None stands for the page's next item of content."""

    tag: Tag
    kids: "tuple[Node | None, ...]"
    one_run: bool = False
    """Whether it is a single run of text, which can be read off the page as it is."""
