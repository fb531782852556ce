"""Uses an exported web page in Chromium, with real clicks and keys."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from test_cli import run

DECK = f"""@nimbery 2
# {"Unbreakable" * 12}
3 4 5
@lesson powers-of-two/closed
@values kayles
@graph 2 2
1 2 100 1000000
@reveal answer
"""
KEY_CODES = {"Tab": 9, "Enter": 13, "ArrowLeft": 37, "ArrowRight": 39}


class Browser:
    """Speaks the DevTools protocol, which Chromium reads from descriptor 3 and writes to 4."""

    def __init__(self, folder):
        (its_input, self.output), (self.input, its_output) = os.pipe(), os.pipe()
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (its_input, its_output)]
        self.process = subprocess.Popen(
            ["bash", "-c", 'exec "$@" 3<&{} 4>&{}'.format(*ends), "-", "chromium", "--headless",
             "--no-sandbox", "--disable-gpu", "--disable-background-networking",
             "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe",
             f"--user-data-dir={folder}/profile", "about:blank"],
            pass_fds=ends, stderr=subprocess.DEVNULL, env={**os.environ, "G_DEBUG": ""})
        for end in (its_input, its_output, *ends):
            os.close(end)
        self.unread, self.events, self.session = b"", [], {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Network", "Log", "Runtime"):
            self.call(f"{domain}.enable")

    def close(self):
        os.close(self.output)
        self.process.wait()
        os.close(self.input)

    def receive(self):
        while b"\0" not in self.unread:
            data = os.read(self.input, 1 << 16)
            assert data, "Chromium has quit"
            self.unread += data
        message, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(message))
        return self.events[-1]

    def call(self, method, **params):
        request = {"id": 1, "method": method, "params": params, **self.session}
        os.write(self.output, json.dumps(request).encode() + b"\0")
        while "id" not in (reply := self.receive()):
            pass
        return reply["result"]

    def list_events(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path, width, with_script=True):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=700,
                  deviceScaleFactor=1, mobile=False)
        self.call("Emulation.setScriptExecutionDisabled", value=not with_script)
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.list_events("Page.loadEventFired"):
            self.receive()

    def evaluate(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def read(self):
        """The words that can be seen, or scrolled to."""
        return self.evaluate("document.body.innerText").replace("\xa0", " ")

    def click(self, selector):
        x, y = self.evaluate(f"""{{
            const target = document.querySelector({json.dumps(selector)});
            target.scrollIntoView({{block: "center"}});
            const box = target.getBoundingClientRect();
            [box.x + box.width / 2, box.y + box.height / 2]}}""")
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, *keys):
        for key in keys:
            self.call("Input.dispatchKeyEvent", type="keyDown", key=key,
                      windowsVirtualKeyCode=KEY_CODES[key], text="\r" if key == "Enter" else "")
            self.call("Input.dispatchKeyEvent", type="keyUp", key=key)
        self.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


class BrowserTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        cls.path = Path(folder, "deck.html")
        run("export", "-", "--output", cls.path, input=DECK, check=True)
        cls.browser = Browser(folder)
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self):
        requests = self.browser.list_events("Network.requestWillBeSent")
        self.assertEqual([each["request"]["url"] for each in requests], [self.path.as_uri()])
        for complaint in ("Log.entryAdded", "Runtime.exceptionThrown"):
            self.assertEqual(self.browser.list_events(complaint), [])

    def test_a_phone_unfolds_what_is_tapped_and_never_scrolls_sideways(self):
        browser = self.browser
        browser.open(self.path, 360)
        self.assertNotRegex(browser.read(), "Not that one|That’s right|Next Step|A closed block")
        browser.click(".wrong summary")
        self.assertIn("leaves you in a trap", browser.read())
        self.assertNotIn("That’s right", browser.read())
        browser.click(".fold summary")
        self.assertEqual(browser.read().count("Next Step"), 1)

        browser.evaluate("document.querySelectorAll('main details').forEach((d) => d.open = true)")
        for page in range(1, 6):
            self.assertIn(f"{page} / 5", browser.read())
            self.assertLessEqual(browser.evaluate("document.documentElement.scrollWidth"), 360)
            browser.click(".next")

    def test_keys_turn_the_page_and_choose(self):
        browser = self.browser
        browser.open(self.path, 1366)
        browser.press("ArrowRight", "Tab", "Enter")
        self.assertIn("You can make that one already", browser.read())
        self.assertNotIn("the block is closed", browser.read())
        browser.press("Tab", "Enter")
        self.assertIn("the block is closed", browser.read())
        browser.press("ArrowLeft")
        self.assertIn("1 / 5", browser.read())

    def test_without_a_script_it_is_one_long_sheet(self):
        browser = self.browser
        browser.open(self.path, 360, with_script=False)
        self.assertIn("A closed block", browser.read())
        self.assertNotRegex(browser.read(), "Next Page|That’s right")
        browser.click("#page-2 .right summary")
        browser.click("#page-2 .fold summary")
        self.assertRegex(browser.read(), "(?s)That’s right.*the block is closed")


if __name__ == "__main__":
    if shutil.which("chromium") is None:
        sys.exit(77)
    unittest.main()
