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
