"""Firefox and WebKit. Set POCKETGAMES_SCREENSHOTS to a folder to see what they draw."""

import os
from contextlib import ExitStack

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from e2e import engines


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    with ExitStack() as stack:
        try:
            driver = stack.enter_context(getattr(engines, request.param)())
        except engines.Missing as missing:
            if os.environ.get("POCKETGAMES_ALL_ENGINES"):
                raise
            pytest.skip(str(missing))
        yield driver


def test_it_plays_the_strongest_bots_and_resumes(driver, host):
    def find(selector):
        return WebDriverWait(driver, 90, 0.1).until(
            lambda _: driver.find_element("css selector", selector)
        )

    def record():
        return find("[data-your-turn]").get_attribute("data-record")

    driver.set_window_size(560, 960)
    driver.get(host.address)
    for game, level in ("four-in-a-row", "grandmaster"), ("orbit-four", "perfect"):
        find(f'[data-ready] [data-action=opponents][data-value="{game}"]').click()
        find(f'dialog [data-value="{level}"]').click()
        find(f'[data-action=play][data-value="{game}"]').click()
        place = find("[data-your-turn]").rect
        for _ in range(2):
            before = record()
            find("[data-open]").click()
            find(f'[data-board]:not([data-record="{before}"])')
        played = record()
        assert len(played.replace(" ", "")) >= 4
        # The offer of lessons has left, and the board has not moved.
        assert not driver.find_elements("css selector", ".offer")
        assert find("[data-board]").rect == pytest.approx(place, abs=0.5)
        assert int(find("[data-board]").get_attribute("data-depth")) > 0
        if folder := os.environ.get("POCKETGAMES_SCREENSHOTS"):
            driver.save_screenshot(f"{folder}/{driver.name}-{game}.png")
        driver.refresh()
        assert record() == played
        find('a[href="#/"]').click()
