"""One tab of the browser, used as a person would use it."""

import base64
import re
import zlib
from pathlib import Path

from playwright.sync_api import expect

PAGE = Path(__file__).resolve().parents[2] / "target" / "web" / "searchlab.html"
PATIENCE_MILLISECONDS = 90_000
THINKING_MILLISECONDS = 1500
HOLDING_MILLISECONDS = 150
expect.set_options(timeout=PATIENCE_MILLISECONDS)

SMALL_GRAPH = 'format = 1\n[graph]\ntext = "start 甲\\ngoal 乙\\n甲 -> 乙 417"\n'
ENDLESS_SEARCH = """format = 1
[puzzle]
start = "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"
goal = "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"
[search]
algorithm = "idastar"
heuristic = "misplaced"
"""


def fragment(lesson, step=0):
    """Made as docs/lessons.md describes, and not by the program."""
    data = base64.urlsafe_b64encode(zlib.compress(lesson.encode())).decode().rstrip("=")
    return f"v1.{step}.{data}"


class Tab:
    def __init__(self, page):
        self.page = page
        page.set_default_timeout(PATIENCE_MILLISECONDS)

    def open(self, lesson=None, step=0, address=None):
        address = address or PAGE.as_uri()
        if lesson:
            address += "#" + fragment(lesson, step)
        self.page.goto(address)
        expect(self.page.locator("#caption")).to_have_text(re.compile(r"\S"))
        return self

    def follow(self, link_fragment):
        self.page.evaluate("fragment => location.hash = fragment", link_fragment)

    def says(self, words):
        expect(self.page.locator("#caption")).to_contain_text(words)

    def warns(self, words):
        expect(self.page.locator("#notice")).to_contain_text(words)

    def keeps(self, words):
        kept = "words => Object.values(localStorage).some(text => text.includes(words))"
        self.page.wait_for_function(kept, arg=words, polling=100)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def frames(self, count=3):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def hold(self, press, release):
        """Thinks for so long that the page stops drawing, and then presses for several frames."""
        self.page.wait_for_timeout(THINKING_MILLISECONDS)
        press()
        self.page.wait_for_timeout(HOLDING_MILLISECONDS)
        self.frames()
        release()
        self.frames()

    def click(self, x, y):
        self.page.mouse.move(x, y)
        self.frames()
        self.hold(self.page.mouse.down, self.page.mouse.up)

    def tap(self, x, y):
        screen = self.page.context.new_cdp_session(self.page)

        def touch(kind, *points):
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        self.hold(lambda: touch("touchStart", {"x": x, "y": y}), lambda: touch("touchEnd"))

    def begin_note(self):
        self.press("n")
        expect(self.page.locator("#field")).to_be_focused()

    def pin_note(self, text):
        self.begin_note()
        self.page.keyboard.type(text)
        self.keeps(text)
        self.end_note()

    def end_note(self):
        self.press("Escape")
        expect(self.page.locator("#searchlab")).to_be_focused()
        self.frames()

    def drop(self, name, text):
        script = """([name, text]) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], name));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }"""
        self.page.evaluate(script, [name, text])
