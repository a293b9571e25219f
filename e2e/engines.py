"""Firefox and WebKitGTK, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver


class Missing(Exception):
    pass


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise Missing(f"{names[0]} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    from selenium.webdriver.webkitgtk.service import Service

    options, driver_program = webdriver.WebKitGTKOptions(), program("WebKitWebDriver")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    screen = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(screen, stdout=subprocess.PIPE, text=True) as display:
        try:
            environment = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            service = Service(driver_program, env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            display.terminate()
