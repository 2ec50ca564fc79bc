"""On a small screen, by touch."""

import pytest
from playwright.sync_api import expect

GAME = 'format = 1\n[tictactoe]\nboard = "xx./oo./..."\nplay = true\n'


def phone(new_tab, width, height):
    return new_tab(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)


@pytest.mark.parametrize(("size", "forward"), [((390, 844), (248, 817)), ((844, 390), (737, 363))])
def test_a_tap_steps_either_way_up(new_tab, size, forward):
    tab = phone(new_tab, *size).open()
    tab.says("The start")
    tab.tap(*forward)
    expect(tab.page.locator("#caption")).not_to_contain_text("The start")


def test_a_tap_plays_a_move(new_tab):
    top_right_cell = (305, 300)
    tab = phone(new_tab, 390, 844).open(GAME)
    tab.says("X to move")
    tab.tap(*top_right_cell)
    tab.says("win")


def test_a_turned_phone_is_laid_out_anew_without_a_touch(new_tab):
    forward_button = {"x": 722, "y": 348, "width": 30, "height": 30}
    lying = phone(new_tab, 844, 390).open()
    lying.says("The start")
    lying.frames(60)
    expected = lying.page.screenshot(clip=forward_button)
    turned = new_tab()
    turned.page.set_viewport_size({"width": 390, "height": 844})
    turned.open().says("The start")
    turned.frames(60)
    turned.page.set_viewport_size({"width": 844, "height": 390})
    turned.frames(30)
    assert turned.page.screenshot(clip=forward_button) == expected


def test_the_empty_box_for_an_output_is_the_browsers_own_so_that_a_finger_can_paste(new_tab):
    menu, check_entry, box = (368, 22), (250, 110), (195, 445)
    tab = phone(new_tab, 390, 844).open()
    for place in menu, check_entry, box:
        tab.tap(*place)
    under_the_finger = "([x, y]) => document.elementFromPoint(x, y).id"
    assert tab.page.evaluate(under_the_finger, box) == "field"
    tab.page.keyboard.type("u")
    tab.frames()
    assert tab.page.evaluate(under_the_finger, box) == "searchlab"
