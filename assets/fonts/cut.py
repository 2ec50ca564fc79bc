#!/usr/bin/env python3
"""Cuts Searchlab Sans to the Chinese characters that the program itself shows, for the web page to start with.

Run it when a test says that the lean fonts lack a character. It needs fonttools.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FONTS = Path(__file__).resolve().parent
TEXTS = "locales", "lessons", "graphs", "rules"
CHINESE = range(0x3400, 0x40000)
FULL_WIDTH = range(0xFF00, 0xFFF0)

files = [file for folder in TEXTS for file in (FONTS.parent / folder).rglob("*") if file.is_file()]
used = {ord(character) for file in files for character in file.read_text("utf-8")}

for weight in "Regular", "Bold":
    font = TTFont(FONTS / f"SearchlabSans-{weight}.otf", recalcTimestamp=False)
    cutter = subset.Subsetter(subset.Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True))
    codes = font.getBestCmap()
    cutter.populate(unicodes=[code for code in codes if code in used or code in FULL_WIDTH or code not in CHINESE])
    cutter.subset(font)
    font.save(FONTS / f"SearchlabSans-Lean-{weight}.otf")
