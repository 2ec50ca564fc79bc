"""Searches, in their workers."""

from playwright.sync_api import expect
from tab import ENDLESS_SEARCH, SMALL_GRAPH, fragment

LAB_MENU = (1040, 22)
COMPARE = (1060, 90)


def test_the_page_steps_and_starts_another_search_while_one_runs(new_tab):
    tab = new_tab().open(ENDLESS_SEARCH, step=1)
    tab.says("depth 0")
    caption = tab.page.locator("#caption")
    first = caption.text_content()
    tab.press("ArrowRight")
    expect(caption).not_to_have_text(first)
    tab.follow(fragment(SMALL_GRAPH, "end"))
    tab.says("417")


def test_a_worker_that_dies_becomes_a_message_and_the_next_search_runs(new_tab):
    tab = new_tab().open()
    break_next_worker = """() => {
        const script = new Blob(["onmessage = () => { throw new Error('no memory'); }"]);
        idleWorkers.push(Object.assign(new Worker(URL.createObjectURL(script)), { tableNames: new Set() }));
    }"""
    tab.press("End")
    tab.says("5 moves")
    tab.page.evaluate(break_next_worker)
    tab.follow(fragment('format = 1\n[puzzle]\nstart = "123456708"\n'))
    tab.says("no memory")
    tab.follow(fragment(SMALL_GRAPH, "end"))
    tab.says("417")


def test_a_screen_reader_hears_the_findings_of_compare(new_tab):
    tab = new_tab().open('format = 1\n[puzzle]\nstart = "0321"\ngoal = "1230"\n')
    tab.click(*LAB_MENU)
    tab.click(*COMPARE)
    tab.says("On this board the chosen method expanded")
