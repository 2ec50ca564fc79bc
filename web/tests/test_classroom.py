"""Hosts, apps and machines as a classroom has them."""

import http.server
import re
import threading
from functools import partial

import pytest
from playwright.sync_api import expect
from tab import PAGE, SMALL_GRAPH
from test_sharing import SAVE_LESSON, SAVE_PAGE, choose, download

LOSE_GRAPHICS = "canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
WECHAT = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 MicroMessenger/8.0"


@pytest.fixture
def site():
    """The address of a host that calls every page GBK, and the list of the files that it has sent."""
    sent = []

    class Host(http.server.SimpleHTTPRequestHandler):
        def guess_type(self, path):
            return "text/html; charset=gbk" if path.endswith(".html") else super().guess_type(path)

        def log_request(self, code="-", size="-"):
            if code == http.HTTPStatus.OK:
                sent.append(re.sub(r"^/|-\w+", "", self.path))

    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=PAGE.parent / "site"))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/", sent
    server.shutdown()


def test_the_site_sends_rare_characters_late_and_nothing_twice(new_tab, site):
    address, sent = site
    tab = new_tab(offline=False, locale="zh-CN").open(address=address + "index.html")
    tab.says("初始")
    tab.frames(10)
    first_visit = sent.copy()
    assert set(first_visit) == {"index.html", "program.bin"}
    tab.page.close()

    tab = new_tab().open(SMALL_GRAPH.replace("甲", "喆"), address=address + "index.html")
    tab.says("喆")
    while "font.otf" not in sent and tab.page.evaluate("performance.now()") < 90_000:
        tab.frames()
    assert sent == [*first_visit, "font.otf"]


def test_a_page_saved_from_the_site_needs_no_host(new_tab, site, tmp_path):
    address, _ = site
    tab = new_tab(offline=False).open(SMALL_GRAPH, address=address + "index.html")
    tab.says("甲")
    saved = download(tab, SAVE_PAGE, tmp_path)
    tab.warns("Saved lesson.html")
    assert saved.read_bytes().startswith(b"\xef\xbb\xbf<!doctype")
    tab.page.close()
    new_tab().open(address=saved.as_uri()).says("甲")


def test_the_single_page_survives_a_hosts_charset(new_tab, site):
    address, _ = site
    new_tab(offline=False, locale="zh-CN").open(address=address + PAGE.name).says("初始")


def test_a_messenger_keeps_the_link_until_an_edit_and_never_claims_a_download(new_tab):
    tab = new_tab(user_agent=WECHAT).open(SMALL_GRAPH)
    tab.says("甲")
    tab.press("End")
    tab.says("417")
    tab.frames(10)
    assert "#v1." in tab.page.url
    tab.pin_note("mine")
    expect(tab.page).to_have_url(PAGE.as_uri())
    choose(tab, SAVE_LESSON)
    tab.warns("drops downloads")


def test_lost_graphics_come_back_once_at_the_same_step_and_presenting(new_tab):
    tab = new_tab().open(SMALL_GRAPH)
    tab.says("甲")
    tab.press("p", "End")
    tab.says("417")
    with tab.page.expect_navigation():
        tab.page.evaluate(LOSE_GRAPHICS)
    tab.says("417")
    assert tab.page.evaluate("isPresenting")
    # However slow this machine is, it has only just come back.
    tab.page.evaluate("() => { performance.now = () => 0 }")
    tab.page.evaluate(LOSE_GRAPHICS)
    expect(tab.page.get_by_role("status")).to_contain_text("has stopped")


def test_a_lack_of_memory_is_not_called_an_old_browser(new_tab):
    page = new_tab().page
    page.add_init_script("WebAssembly.compile = () => Promise.reject(new RangeError('Out of memory'))")
    page.goto(PAGE.as_uri())
    expect(page.get_by_role("status")).to_contain_text("free memory")


def test_the_wheel_is_the_pictures_and_not_the_pages(new_tab):
    tab = new_tab().open()
    turn = "!canvas.dispatchEvent(new WheelEvent('wheel', { ctrlKey: true, deltaY: 1, cancelable: true }))"
    assert tab.page.evaluate(turn)
