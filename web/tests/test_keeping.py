"""Work in the browser's storage."""

import pytest


def test_work_survives_a_reload(new_tab):
    tab = new_tab().open()
    tab.pin_note("mine")
    tab.page.reload()
    tab.says("mine")


def test_two_tabs_keep_each_others_work(new_tab):
    first = new_tab().open()
    second = new_tab().open()
    second.pin_note("from the second")
    first.page.bring_to_front()
    first.pin_note("from the first")
    second.page.reload()
    second.says("from the second")
    first.page.reload()
    first.says("from the first")


@pytest.mark.parametrize(("error", "words"), [("QuotaExceededError", "is full"), ("SecurityError", "forbids")])
def test_storage_that_refuses_gives_a_notice(new_tab, error, words):
    tab = new_tab()
    tab.page.add_init_script(f"Storage.prototype.setItem = () => {{ throw new DOMException('', '{error}'); }}")
    tab.open().warns(words)
    tab.press("End")
    tab.says("5 moves")


def test_an_input_method_types_chinese(new_tab):
    tab = new_tab().open()
    tab.begin_note()
    input_method = tab.page.context.new_cdp_session(tab.page)
    input_method.send("Input.imeSetComposition", {"text": "sousuo", "selectionStart": 6, "selectionEnd": 6})
    tab.frames()
    input_method.send("Input.insertText", {"text": "搜索"})
    tab.keeps('"搜索"')
