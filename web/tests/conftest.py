"""The built page, in headless Chromium with a software renderer."""

import shutil

import pytest
from playwright.sync_api import sync_playwright
from tab import Tab

FLAGS = ["--no-sandbox", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
DESKTOP = {"viewport": {"width": 1280, "height": 720}, "locale": "en-US", "offline": True}


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def new_tab(chromium):
    """Makes a blank tab. The options of a test's first tab hold for its others, which share its storage."""
    contexts = []

    def make(**options):
        if not contexts:
            contexts.append(chromium.new_context(**(DESKTOP | options)))
        return Tab(contexts[0].new_page())

    yield make
    for context in contexts:
        context.close()
