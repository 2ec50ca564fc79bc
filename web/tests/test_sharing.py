"""Links, and files in and out."""

from tab import SMALL_GRAPH, fragment

FILE_MENU = (865, 22)
OPEN = (880, 58)
SAVE_LESSON = (880, 90)
COPY_LINK = (880, 166)
SAVE_PAGE = (880, 198)
COPY_FIGURE = (880, 242)
SAVE_SVG = (880, 274)


def choose(tab, entry):
    tab.click(*FILE_MENU)
    tab.click(*entry)


def download(tab, entry, folder):
    with tab.page.expect_download() as started:
        choose(tab, entry)
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def test_a_link_opens_at_its_step(new_tab):
    new_tab().open(SMALL_GRAPH, step="end").says("417")


def test_a_bad_link_is_refused_and_says_why(new_tab):
    tab = new_tab().open()
    for link, words in [
        (fragment(SMALL_GRAPH)[:-9], "damaged"),
        ("v3.0.AAAA", "newer"),
        (fragment("#" * 50_000_000), "too large"),
    ]:
        tab.follow(link)
        tab.warns(words)


def test_a_link_asks_before_it_replaces_unsaved_work(new_tab):
    tab = new_tab().open(SMALL_GRAPH)
    tab.says("甲")
    tab.pin_note("mine")
    tab.follow(fragment(SMALL_GRAPH.replace("甲", "丙")))
    tab.warns("not saved")
    tab.says("mine")


def test_a_copied_link_opens_in_another_tab(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open(SMALL_GRAPH, step="end")
    tab.says("417")
    choose(tab, COPY_LINK)
    tab.warns("is on the clipboard")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert "#v1." in link
    new_tab().open(address=link).says("417")


def test_a_link_that_the_browser_refuses_to_copy_is_copied_by_hand(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open(SMALL_GRAPH)
    tab.says("甲")
    tab.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject() }")
    choose(tab, COPY_LINK)
    tab.warns("could not be copied")

    tab.page.click("#link")
    tab.press("Control+c")
    assert "#v1." in tab.page.evaluate("navigator.clipboard.readText()")


def test_a_copied_figure_is_a_picture_on_the_clipboard(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open(SMALL_GRAPH)
    tab.says("甲")
    choose(tab, COPY_FIGURE)
    tab.warns("is on the clipboard")
    assert tab.page.evaluate("navigator.clipboard.read().then((items) => items[0].types)") == ["image/png"]


def test_a_saved_page_opens_its_lesson_whose_text_stays_text(new_tab, tmp_path):
    markup = "</script><img src=x>"
    tab = new_tab().open(f'{SMALL_GRAPH}[[notes]]\nstep = 0\ntext = "{markup}"\n')
    tab.says(markup)
    saved = download(tab, SAVE_PAGE, tmp_path)
    students = new_tab().open(address=saved.as_uri())
    students.says(markup)
    assert students.page.locator("img").count() == 0


def test_a_dropped_lesson_is_saved_as_a_figure_and_a_file_and_picked_again(new_tab, tmp_path):
    tab = new_tab().open()
    tab.drop("mine.toml", SMALL_GRAPH)
    tab.says("甲")
    assert "417" in download(tab, SAVE_SVG, tmp_path).read_text()
    saved = download(tab, SAVE_LESSON, tmp_path)
    saved.write_text(saved.read_text().replace("甲", "丙"))
    with tab.page.expect_file_chooser() as picker:
        choose(tab, OPEN)
    picker.value.set_files(saved)
    tab.says("丙")


def test_a_pasted_maze_is_shown_and_then_opened(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).open()
    tab.page.evaluate("navigator.clipboard.writeText('S 1 G\\n0 0 0')")
    tab.press("Control+v")
    tab.warns("“1” is a wall")
    tab.frames()
    tab.press("Enter")
    tab.says("(0, 0)")
