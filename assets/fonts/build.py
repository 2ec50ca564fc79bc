#!/usr/bin/env python3
"""Makes Searchlab Sans: Noto Sans CJK SC cut to the characters in common use, with Inter's narrow mathematical signs.

Usage: build.py NOTO_FOLDER INTER_FOLDER UNIHAN_FOLDER    (needs fonttools)

On Debian the packages fonts-noto-cjk, fonts-inter and unicode-data fill /usr/share/fonts/opentype/noto,
/usr/share/fonts/opentype/inter and /usr/share/unicode.

The Chinese characters are those of GB 2312, the 8,105 of the standard table (通用规范汉字表), and the common traditional ones
(Big5 level 1).

One font a weight, rather than a chain of fallbacks, makes Bevy and egui draw the same glyphs.
"""

import bz2
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

SIMPLIFIED_CHINESE_FACE = 2
RANGES = (0x20, 0x17F), (0x370, 0x3FF), (0x2000, 0x22FF), (0x25A0, 0x26FF), (0x2713, 0x2713), (0xFF01, 0xFF5E)
FULL_WIDTH_IN_NOTO = "·×÷±≤≥≠≈−∞√→←↑↓✓‘’“”…"
# Noto has no ✗, and one glyph for both … and ⋯. Each of the two takes over the glyph of a dingbat that is not needed.
SPARE_GLYPHS = {"✗": "✂", "⋯": "✚"}
# From the baseline to the height of a minus sign.
MIDLINE_RISE = 230
# Centres digits and capitals in their line.
ASCENT, DESCENT = 1010, 280


def gb2312():
    pairs = (bytes([high, low]) for high in range(0xA1, 0xF8) for low in range(0xA1, 0xFF))
    return "".join(pair.decode("gb2312", "ignore") for pair in pairs)


def big5_level_1():
    codes = range(0xA440, 0xC67F)
    text = "".join(code.to_bytes(2, "big").decode("big5", "ignore") for code in codes)
    return "".join(character for character in text if not character.isascii())


def standard_table(unihan):
    with bz2.open(unihan / "Unihan_OtherMappings.txt.bz2", "rt", encoding="utf-8") as lines:
        rows = [line.split("\t") for line in lines if line.startswith("U+")]
    return "".join(chr(int(code[2:], 16)) for code, field, _ in rows if field == "kTGH")


def take_over(font, character, spare):
    name = font.getBestCmap()[ord(spare)]
    for table in font["cmap"].tables:
        if ord(spare) in table.cmap:
            del table.cmap[ord(spare)]
            table.cmap[ord(character)] = name


def borrow(font, character, donor, donor_character, rise=0):
    name, scale = font.getBestCmap()[ord(character)], 1000 / donor["head"].unitsPerEm
    glyphs = donor.getGlyphSet()
    glyph = glyphs[donor.getBestCmap()[ord(donor_character)]]
    outlines, width = font["CFF "].cff[0].CharStrings, round(glyph.width * scale)
    old = outlines[name]
    pen = T2CharStringPen(width - old.private.nominalWidthX, glyphs)
    glyph.draw(TransformPen(pen, (scale, 0, 0, scale, 0, rise)))
    outlines[name] = pen.getCharString(old.private, old.globalSubrs)
    font["hmtx"][name] = width, round(glyph.lsb * scale)


def build(noto, inter, unihan, weight):
    font = TTFont(noto / f"NotoSansCJK-{weight}.ttc", fontNumber=SIMPLIFIED_CHINESE_FACE)
    chinese = gb2312() + standard_table(unihan) + big5_level_1()
    in_noto = font.getBestCmap()
    lacking = "".join(character for character in chinese if ord(character) not in in_noto)
    if lacking:
        print(f"Noto {weight} lacks {lacking}", file=sys.stderr)
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"], name_IDs=[0, 1, 2, 4, 6, 13, 14]))
    cutter.populate(text=chinese + "".join(SPARE_GLYPHS.values()))
    cutter.populate(unicodes=[code for low, high in RANGES for code in range(low, high + 1)])
    cutter.subset(font)
    donor = TTFont(inter / f"Inter-{weight}.otf")
    for character, spare in SPARE_GLYPHS.items():
        take_over(font, character, spare)
    for character in FULL_WIDTH_IN_NOTO + "✗":
        borrow(font, character, donor, character)
    borrow(font, "⋯", donor, "…", rise=MIDLINE_RISE)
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
    build(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), weight)
