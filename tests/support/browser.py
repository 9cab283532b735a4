"""Headless Chromium, driven through the system's own binaries so that nothing is downloaded."""

import base64
import os
import shutil
import subprocess
import unicodedata
from contextlib import contextmanager

import pytest

FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
PAPERS = {"A4": (8.27, 11.69), "Letter": (8.5, 11)}
_UNCOVERED = """
const box = arguments[0].getClientRects()[0];
return [box.top + 2, box.bottom - 2].every(
  (y) => arguments[0].contains(document.elementFromPoint(box.left + box.width / 2, y)));
"""


class Browser:
    def __init__(self, driver):
        self.driver = driver

    def open(self, path, *, width=1280, height=900, dark=False, scripts=True, anchor=""):
        send = self.driver.execute_cdp_cmd
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        send("Emulation.setDeviceMetricsOverride", screen)
        scheme = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        send("Emulation.setEmulatedMedia", {"features": [scheme]})
        send("Emulation.setScriptExecutionDisabled", {"value": not scripts})
        self.driver.get("about:blank")
        self.complaints()
        self.driver.get(path.as_uri() + anchor)
        return self

    def one(self, selector):
        return self.driver.find_element("css selector", selector)

    def visible(self, selector):
        """The text of each matching element that a reader can see."""
        script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        return self.run(script + ".map(e => e.innerText)", selector)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def press(self, *keys):
        from selenium.webdriver import ActionChains

        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def tab_back(self):
        """Shift and Tab. Gives what then has the focus."""
        key = {"type": "rawKeyDown", "key": "Tab", "windowsVirtualKeyCode": 9, "modifiers": 8}
        self.driver.execute_cdp_cmd("Input.dispatchKeyEvent", key)
        return self.settle()

    def settle(self):
        """Wait for the scrolling and the events that a step sets off. Gives what has the focus."""
        return self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(() => "
            "setTimeout(() => arguments[0](document.activeElement), 50)))"
        )

    def uncovered(self, element):
        """Whether it is on the screen, with nothing in front of its top or bottom."""
        return self.run(_UNCOVERED, element)

    def pdf(self, paper):
        width, height = PAPERS[paper]
        options = {"paperWidth": width, "paperHeight": height}
        return base64.b64decode(self.driver.execute_cdp_cmd("Page.printToPDF", options)["data"])

    def printed(self, paper):
        """The text of each sheet. Skips the test where pdftotext is missing."""
        if not shutil.which("pdftotext"):
            pytest.skip("pdftotext (poppler-utils) is not installed")
        read = subprocess.run(["pdftotext", "-", "-"], input=self.pdf(paper), capture_output=True, check=True)
        text = unicodedata.normalize("NFKC", read.stdout.decode())
        return [" ".join(sheet.split()) for sheet in text.split("\f")[:-1]]

    def complaints(self):
        """Script errors and breaches of the page's policy since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser")]


@contextmanager
def chromium():
    """Skips the test where Chromium, its driver or selenium is missing."""
    # The shell is the same engine without the browser's own windows, which take most of its time.
    binary = next(
        filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None
    )
    driver_path = shutil.which("chromedriver")
    if not (binary and driver_path):
        pytest.skip("Chromium and chromedriver are not installed")
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.ChromeOptions()
    options.binary_location = binary
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    # Chromium's sandbox cannot start as root.
    for flag in (*FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver_path)) as driver:
        yield Browser(driver)
