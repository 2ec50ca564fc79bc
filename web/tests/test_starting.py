"""Loading, and what the page takes from the browser."""

from playwright.sync_api import expect
from tab import PAGE


def test_it_runs_from_disk_and_asks_for_no_other_file(new_tab):
    tab = new_tab()
    addresses = []
    tab.page.on("request", lambda request: addresses.append(request.url))
    tab.open().press("End")
    tab.says("5 moves")
    assert [address for address in addresses if not address.startswith(("blob:", "data:"))] == [PAGE.as_uri()]


def test_it_takes_the_browsers_language_and_pixel_ratio(new_tab):
    tab = new_tab(locale="zh-CN", viewport={"width": 500, "height": 400}, device_scale_factor=2).open()
    tab.says("初始")
    expect(tab.page.locator("html")).to_have_attribute("lang", "zh-CN")
    expect(tab.page.locator("#searchlab")).to_have_attribute("width", "1000")


def test_without_webgl_it_says_so(new_tab):
    page = new_tab().page
    page.add_init_script("HTMLCanvasElement.prototype.getContext = () => null")
    page.goto(PAGE.as_uri())
    expect(page.get_by_role("status")).to_contain_text("WebGL 2")


def test_a_download_that_was_cut_short_says_so(new_tab, tmp_path):
    whole = PAGE.read_bytes()
    half = tmp_path / "half.html"
    half.write_bytes(whole[: len(whole) // 2])
    page = new_tab().page
    page.goto(half.as_uri())
    expect(page.get_by_role("status")).to_contain_text("incomplete")


def test_an_idle_page_stops_drawing(new_tab):
    tab = new_tab().open()
    count_frames = """() => {
        const describe = host.describe;
        host.describe = (...words) => {
            window.lastFrame = performance.now();
            describe(...words);
        };
    }"""
    tab.page.evaluate(count_frames)
    tab.press("End")
    tab.says("5 moves")
    tab.page.wait_for_function("performance.now() - lastFrame > 3000", polling=500)


def test_the_browsers_own_shortcuts_are_left_alone(new_tab):
    tab = new_tab().open()
    is_taken = """options => {
        const event = new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...options });
        return !document.activeElement.dispatchEvent(event);
    }"""
    for key in "F5", "F11", "F12":
        assert not tab.page.evaluate(is_taken, {"key": key})
    for key in "r", "l", "1", "+":
        assert not tab.page.evaluate(is_taken, {"key": key, "ctrlKey": True})
    assert not tab.page.evaluate(is_taken, {"key": "ArrowLeft", "altKey": True})
    assert tab.page.evaluate(is_taken, {"key": " "})
