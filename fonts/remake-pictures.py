"""Makes Pictures.ttf, the built-in pictures as a font, so that a PDF holds each only once.

    npm pack @iconify-json/fluent-emoji-high-contrast && tar xzf iconify-json-*.tgz
    pip install fonttools skia-pathops
    python3 fonts/remake-pictures.py package/icons.json fonts/Pictures.ttf
"""

import json
import sys
import xml.etree.ElementTree as ElementTree
from typing import Any, Iterator

import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

# The same characters as in src/kinds/symbols.rs.
ICONS = {
    "🐱": "cat-face", "🐟": "fish", "🐢": "turtle",
    "🦋": "butterfly", "🐰": "rabbit-face", "🐌": "snail",
    "🦀": "crab", "🐘": "elephant", "🦆": "duck",
    "🍎": "red-apple", "🍌": "banana", "🍇": "grapes",
    "🍓": "strawberry", "🍒": "cherries", "🍉": "watermelon",
    "🍐": "pear", "🍍": "pineapple", "🥝": "kiwi-fruit",
    "🚗": "automobile", "⛵": "sailboat", "✈": "airplane",
    "🚲": "bicycle", "🚂": "locomotive", "🚁": "helicopter",
    "🚀": "rocket", "🚌": "bus", "🚜": "tractor",
}

EM = 1000
CAP_HEIGHT = 700
# Each picture is centred on the capitals, and its longer side is this long.
SIDE = 1080
ADVANCE = 1200


def paths(element: ElementTree.Element, rule: str) -> Iterator[tuple[str, str]]:
    """Each path's outline and fill rule."""
    rule = element.get("fill-rule", rule)
    if element.tag == "path":
        yield element.attrib["d"], rule
    elif element.tag == "defs":
        return  # It only clips an icon to its own square.
    elif element.tag != "g":
        sys.exit(f"cannot draw <{element.tag}>")
    for child in element:
        yield from paths(child, rule)


def glyph(svg: str) -> Any:
    whole = pathops.Path()
    for outline, rule in paths(ElementTree.fromstring(f"<g>{svg}</g>"), "nonzero"):
        part = pathops.Path()
        # Overlaps are merged more exactly at a font's scale than at an icon's.
        parse_path(outline, TransformPen(part.getPen(), (32, 0, 0, -32, 0, 0)))
        if rule == "evenodd":
            part.fillType = pathops.FillType.EVEN_ODD
        whole = pathops.op(whole, part, pathops.PathOp.UNION, clockwise=True)
    left, bottom, right, top = whole.bounds
    scale = SIDE / max(right - left, top - bottom)
    x = (ADVANCE - (left + right) * scale) / 2
    y = (CAP_HEIGHT - (bottom + top) * scale) / 2
    pen = TTGlyphPen(None)
    whole.draw(TransformPen(Cu2QuPen(pen, 1), (scale, 0, 0, scale, x, y)))
    return pen.glyph()


def main(icons_file: str, font_file: str) -> None:
    with open(icons_file, encoding="utf-8") as file:
        icons = json.load(file)["icons"]
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    glyphs.update({name: glyph(icons[name]["body"]) for name in ICONS.values()})
    font = FontBuilder(EM)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): name for character, name in ICONS.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (ADVANCE, glyphs[name].xMin) for name in glyphs})
    font.setupHorizontalHeader(ascent=950, descent=-250)
    font.setupNameTable({
        "familyName": "Pictures",
        "styleName": "Regular",
        "psName": "Pictures-Regular",
        "copyright": "Fluent Emoji. Copyright (c) Microsoft Corporation. MIT License.",
    })
    font.setupOS2(sCapHeight=CAP_HEIGHT, fsType=0)
    font.setupPost(keepGlyphNames=False)
    font.save(font_file)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2])
