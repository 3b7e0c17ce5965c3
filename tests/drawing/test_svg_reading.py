"""SVG as editors write it. A file is vector only if our shapes look as resvg's rendering does."""

import pytest

from printkit.drawing.images.svg import SvgFile
from printkit.writers.raster import rasterise

SVG = 'xmlns="http://www.w3.org/2000/svg"'
OPEN = f'<svg {SVG} xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">'
BAR = '<rect x="10" y="10" width="50" height="30"/>'
ZIGZAG = '<path d="M10 80L30 20 50 80 70 20" fill="none" stroke="red" stroke-width="8"'

ILLUSTRATOR = f"""<?xml version="1.0" encoding="iso-8859-1"?>
<!-- Generator: Adobe Illustrator -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY st0 "fill:#C00;">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px"
  width="100px" height="80px" xml:space="preserve"><title>Écusson</title>
<style type="text/css"><![CDATA[ .st1{{clip-path:url(#SVGID_2_);fill:#00C;}} ]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef xlink:href="#pgf"/></foreignObject>
<g i:extraneous="self"><g style="&st0;">{BAR}</g>
  <defs><circle id="SVGID_1_" cx="50" cy="50" r="20"/></defs>
  <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
  <rect class="st1" width="50" height="80"/></g></switch></svg>""".encode("latin-1")

INKSCAPE = f"""<svg:svg xmlns:svg="http://www.w3.org/2000/svg" xmlns:editor="urn:editor"
  width="40mm" height="30mm" viewBox="0 0 80 60"><editor:view editor:zoom="2"/>
<svg:defs><svg:linearGradient id="unused"/></svg:defs>
<svg:g editor:label="Layer 1" transform="translate(5,-5)" {SVG}
  style="fill:#808000;fill-opacity:0.99999994;stroke-dasharray:none">{BAR}</svg:g>
</svg:svg>""".encode()

BODIES = {
    "shapes": '<circle cx="20" cy="20" r="15%"/><ellipse cx="70" cy="20" rx="20" ry="9"/><polygon points="5,50 40,55 9,90 3"/><polyline points="50 40 90 40 90 55"/><line x1="40" y1="95" x2="90" y2="95" stroke="red"/>',
    "corners": '<rect width="90" height="30" rx="40" ry="60"/><rect y="50" width="0.5in" height="3em" ry="9"/>',
    "a broken path": '<path d="M10 10h60v60z M5 5L"/>',
    "holes": '<path fill-rule="evenodd" d="M0 0h90v90H0zM20 20h40v40H20z"/>',
    "colours": f'<g color="teal" fill="currentColor">{BAR}<circle r="9" fill="rgb(90%,0%,20%)"/><circle cx="90" r="9" fill="hsl(40,90%,50%)"/><circle cy="90" r="9" fill="url(#gone) #f0f"/></g>',
    "cascade": '<style>#a{fill:red} g > .b{fill:blue /* ! */} circle{fill:lime;stroke:red !important} @media print{}</style><g><circle id="a" class="b" r="30" fill="black"/><circle class="b" cx="90" r="30"/><circle cy="90" r="30" style="fill:gold;stroke-width:5"/></g>',
    "caps": f'{ZIGZAG} stroke-linecap="square" stroke-linejoin="bevel"/>',
    "dashes": '<circle cx="50" cy="50" r="40" fill="none" stroke="red" stroke-width="6" stroke-dasharray="20, 9"/>',
    "stroke first": f'<g stroke="red" stroke-width="9" paint-order="stroke">{BAR}</g>',
    "transforms": f'<g transform="rotate(20 50 50) skewX(10), scale(1 .8) matrix(1 0 0 1 9 9)skewY(5)">{BAR}</g>',
    "an origin": f'<g transform="rotate(70)" transform-origin="center">{BAR}</g>',
    "unseen": f'{BAR}<circle r="99" display="none"/><g visibility="hidden"><circle r="99"/><circle r="9" visibility="visible"/></g><circle r="99" opacity="0" fill-opacity=".5"/>',
    "uses": f'<defs><g id="a">{BAR}</g></defs><use href="#a" fill="red"/><use xlink:href="#a" y="40" transform="scale(1.2)"/>',
    "a symbol": '<symbol id="a" viewBox="0 0 9 9" preserveAspectRatio="xMinYMax slice"><circle cx="4" cy="4" r="5"/></symbol><use href="#a" x="9" width="80" height="40"/>',
    "nested": '<svg x="20" y="20" width="50" height="50" viewBox="0 0 9 5"><circle r="80%"/></svg>',
    "a switch": f'<switch><circle r="99" systemLanguage="fr"/>{BAR}<circle r="99"/></switch>',
    "clips": '<clipPath id="a" transform="translate(9)"><circle r="40"/><circle cx="70" cy="70" r="20"/></clipPath><rect width="80" height="80" clip-path="url(#a)"/>',
    "a clip that moves with its use": '<clipPath id="a"><circle r="30"/></clipPath><defs><rect id="b" width="40" height="40"/></defs><use href="#b" x="50" y="50" clip-path="url(#a)"/>',
    "lines have no fill": f'{BAR}<line x2="90" y2="90"/><line y1="90" x2="90" stroke="red" fill-opacity=".5"/>',
    "a broken transform": f'<g transform="translate(10) junk">{BAR}</g>',
    "a clip in shares": f'<clipPath id="a" clipPathUnits="objectBoundingBox"><circle r="1"/></clipPath><g clip-path="url(#a)">{BAR}</g>',
}

FILES = {
    "illustrator": ILLUSTRATOR,
    "inkscape": INKSCAPE,
    "no namespace or size": f"<svg>{BAR}</svg>".encode(),
    "one side": f'<svg {SVG} width="40" viewBox="0 0 80 50">{BAR}</svg>'.encode(),
    "a wider page": f'<svg {SVG} width="90" height="30" viewBox="5 5 70 70">{BAR}</svg>'.encode(),
    "utf-16": f"{OPEN}{BAR}</svg>".encode("utf-16"),
    "a byte order mark": f"{OPEN}{BAR}</svg>".encode("utf-8-sig"),
    "shift jis": f'<?xml version="1.0" encoding="Shift_JIS"?>{OPEN}<title>漢</title>{BAR}</svg>'.encode("sjis"),
    **{name: f"{OPEN}{body}</svg>".encode() for name, body in BODIES.items()},
}  # fmt: skip


@pytest.mark.parametrize("name", FILES)
def test_flat_art_is_vector(name):
    file = SvgFile(FILES[name], rasterise)
    assert file.vector and not file.notice


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (f'<g fill-opacity=".5">{BAR}</g>', "transparency or another effect"),
        (f'{ZIGZAG} stroke-dasharray="20" stroke-dashoffset="9"/>', "transparency or another effect"),
        (f'{BAR}<circle r="30" fill="red" style="mix-blend-mode:multiply"/>', "transparency or another effect"),
        (f'<linearGradient id="a"><stop/></linearGradient><g fill="url(\'#a\')">{BAR}</g>', "a gradient"),
        ('<text y="50">a &lt; b</text>', "text"),
    ],
)  # fmt: skip
def test_other_art_says_why_it_is_pixels(body, reason):
    file = SvgFile(f"{OPEN}{body}</svg>".encode(), rasterise)
    assert not file.vector and file.notice.startswith(f"has {reason}")


DOUBLING = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(30))
USES = "".join(f'<g id="g{n + 1}"><use href="#g{n}"/><use href="#g{n}"/></g>' for n in range(15))
REFUSED = {
    "refers to 'a.png' on line 4": f'\n{OPEN}\n\n<image xmlns="" href="a.png"/></svg>',
    "has a <flowRoot> on line 2": f"{OPEN}\n<flowRoot/></svg>",
    "has a <foreignObject> on line 1": f"{OPEN}<foreignObject/></svg>",
    "has '漢' on line 1, which no font has": f"{OPEN}<text><tspan>漢</tspan></text></svg>",
    "mismatched tag: line 2": f"{OPEN}\n<g></svg>",
    "unknown encoding": f'<?xml version="1.0" encoding="runes"?>{OPEN}</svg>',
    "an entity from another file": f'<!DOCTYPE svg [<!ENTITY e SYSTEM "a">]>{OPEN}&e;</svg>',
    "undefined entity &nbsp;": f'<!DOCTYPE svg SYSTEM "svg.dtd">{OPEN}&nbsp;</svg>',
    "too much text": f'<!DOCTYPE svg [<!ENTITY e0 "x">{DOUBLING}]>{OPEN}&e30;</svg>',
    "refer to themselves": f'<!DOCTYPE svg [<!ENTITY e "&e;">]>{OPEN}&e;</svg>',
    "is XML, but not SVG": "<html/>",
    "over the limit of 60 levels": f"{OPEN}{'<g>' * 5000}{'</g>' * 5000}</svg>",
    "over the limit of 20,000 elements": f"{OPEN}{'<g/>' * 20_000}</svg>",
    "20,000 elements. Export a PNG": f'{OPEN}<g id="g0"/>{USES}</svg>',
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_refused(message):
    with pytest.raises(ValueError, match=message):
        SvgFile(REFUSED[message].encode(), rasterise)
