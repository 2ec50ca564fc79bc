#!/usr/bin/env python3
"""Makes Searchlab Sans: Noto Sans CJK SC cut to GB 2312, with Inter's narrow mathematical signs.

Usage: build.py NOTO_FOLDER INTER_FOLDER    (needs fonttools)

One font a weight, rather than a chain of fallbacks, makes Bevy and egui draw the same glyphs.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

SIMPLIFIED_CHINESE_FACE = 2
RANGES = (0x20, 0x17F), (0x370, 0x3FF), (0x2000, 0x22FF), (0x25A0, 0x26FF), (0x2713, 0x2713), (0xFF01, 0xFF5E)
FULL_WIDTH_IN_NOTO = "·×÷±≤≥≠≈−∞√→←↑↓✓‘’“”…"
# Centres digits and capitals in their line.
ASCENT, DESCENT = 1010, 280


def gb2312():
    pairs = (bytes([high, low]) for high in range(0xA1, 0xF8) for low in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", "ignore") for pair in pairs)


def borrow(font, donor, character):
    name, scale = font.getBestCmap()[ord(character)], 1000 / donor["head"].unitsPerEm
    glyphs = donor.getGlyphSet()
    glyph = glyphs[donor.getBestCmap()[ord(character)]]
    outlines, width = font["CFF "].cff[0].CharStrings, round(glyph.width * scale)
    old = outlines[name]
    pen = T2CharStringPen(width - old.private.nominalWidthX, glyphs)
    glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
    outlines[name] = pen.getCharString(old.private, old.globalSubrs)
    font["hmtx"][name] = width, round(glyph.lsb * scale)


def build(noto, inter, weight):
    font = TTFont(noto / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED_CHINESE_FACE)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14]))
    cutter.populate(text=gb2312(), unicodes=[code for low, high in RANGES for code in range(low, high + 1)])
    cutter.subset(font)
    donor = TTFont(inter / f"Inter-{weight}.otf")
    for character in FULL_WIDTH_IN_NOTO:
        borrow(font, donor, character)
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    names = {1: "Searchlab Sans", 4: f"Searchlab Sans {weight}", 6: f"SearchlabSans-{weight}"}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    font["CFF "].cff.fontNames = [names[6]]
    font.save(Path(__file__).parent / f"{names[6]}.otf")


for weight in "Regular", "Bold":
    build(Path(sys.argv[1]), Path(sys.argv[2]), weight)
