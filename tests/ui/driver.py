"""Drives the real window with real clicks and keys, and reads it as a screen reader would.

The app runs with the probe in probe/. Each click and key returns once the app is at rest: it has
handled the event, finished the work and the short pauses that follow from it, and laid out the
frame. So a test reads the window once, and a wrong value fails at once.
"""

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import main  # noqa: F401

try:
    import pyatspi
    from gi.repository import GLib  # noqa: F401
except ImportError:
    print("Skipped: python3-pyatspi is not installed.", file=sys.stderr)
    sys.exit(77)

# Only an app that hangs uses this up.
PATIENCE = float(os.environ.get("PATIENCE", 120))
pyatspi.setTimeout(int(PATIENCE * 1000), int(PATIENCE * 1000))
BUILD = Path(os.environ["NIMBERY"]).resolve().parents[1]
# The probe's requests, which probe/main.c describes.
SEEN, REST, LATER, HOLD_SEARCHES, RELEASE_SEARCHES, COPY = b"s", b"r", b"l", b"h", b"g", b"c"
FIT = b"f"
# GTK's own file dialog leaks.
WITH_FILE_DIALOGS = {"ASAN_OPTIONS": "detect_leaks=0"}


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    done = subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout


def until(condition, what):
    """Waits for news that the probe cannot see coming, such as a change to a watched file, and
    returns what condition() then gave. The result of a click or a key needs no waiting."""
    deadline = time.monotonic() + PATIENCE / 4
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what() if callable(what) else what}")
        time.sleep(0.05)
    return result


def walk(node):
    yield node
    for index in range(node.childCount):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from walk(child)


def find_button(node):
    """The button that a node is, holds or labels; or None."""
    node = node.parent if node.getRoleName() == "label" else node
    if "button" not in node.getRoleName():
        return None
    return next((each for each in walk(node)
                 if "Action" in pyatspi.listInterfaces(each) and each.queryAction().nActions), None)


class App:
    """One run of the app. Give a second run the first one's home to keep what that stored.

    A live app has its animations, and its timers fire without waiting for the driver.
    """

    def __init__(self, *arguments, size=(1024, 700), home=None, settings="", environment=None,
                 live=False, double_click_ms=0):
        self.owns_home = home is None
        self.home = Path(home or tempfile.mkdtemp())
        keyfile = self.home / "config/glib-2.0/settings/keyfile"
        if not keyfile.exists():
            keyfile.parent.mkdir(parents=True)
            keyfile.write_text(f"[org/nimbery/Nimbery]\nwindow-size={size}\n{settings}\n")
        gtk = self.home / "config/gtk-4.0/settings.ini"
        gtk.parent.mkdir(exist_ok=True)
        # A cursor that blinks is never at rest, and two clicks must not become one double click.
        gtk.write_text(Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0/settings.ini").read_text()
                       + f"gtk-enable-animations={int(live)}\n"
                       + f"gtk-cursor-blink=0\ngtk-double-click-time={double_click_ms}\n")

        xdotool("mousemove", 0, 0)
        self.environment = {
            **os.environ,
            "G_DEBUG": "fatal-warnings",
            "GSETTINGS_BACKEND": "keyfile",
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_STATE_HOME": str(self.home / "state"),
            **(environment or {}),
        }
        self._pace = REST
        self._probe, theirs = socket.socketpair()
        self._probe.settimeout(PATIENCE)
        with theirs:
            probed = {"NIMBERY_PROBE": str(theirs.fileno())}
            if live:
                probed["NIMBERY_PROBE_LIVE"] = "1"
            self.process = subprocess.Popen([BUILD / "tests/nimbery-probed", *arguments],
                                            env=self.environment | probed,
                                            pass_fds=[theirs.fileno()])
        try:
            self.settle()
            self.root = until(self._find_root, "the app to join the accessibility bus")
            self.window = self.find_active_window()
            assert self.window, "The window did not take the focus"
        except BaseException:
            self._end()
            raise

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if failure is None:
                self.quit()
        finally:
            self._end()

    def _end(self):
        self.process.kill()
        self.process.wait()
        self._probe.close()
        if self.owns_home:
            shutil.rmtree(self.home, ignore_errors=True)

    def _ask(self, request):
        """Returns how many searches are held; or None if the app has ended, as it may on a key."""
        try:
            self._probe.sendall(request)
            answer = self._probe.recv(64)
        except ConnectionError:
            answer = b""
        except TimeoutError:
            raise AssertionError(f"The window did not answer for {PATIENCE} s") from None
        if not answer:
            status = self.process.wait(PATIENCE)
            assert status == 0, f"The app ended with {status}"
        return int(answer) if answer else None

    def settle(self):
        """Waits for the app to deal with all that has been sent to it, by whatever means."""
        self._ask(self._pace)

    def pass_time(self):
        """Fires the timers that give a person time to read, as those of toasts and autoplay do."""
        self._ask(LATER)

    @contextmanager
    def hurried(self):
        """Here the app only has to see each event, so the next one can come in the middle of a
        search, an animation or the computer's pause."""
        self._pace = SEEN
        try:
            yield
        finally:
            self._pace = REST

    @contextmanager
    def searches_held(self):
        """Here no work on a thread ends, unless it is cancelled."""
        self._ask(HOLD_SEARCHES)
        yield
        self._ask(RELEASE_SEARCHES)

    def count_held_searches(self):
        return self._ask(REST)

    def _check_alive(self):
        assert self.process.poll() is None, f"The app ended with {self.process.returncode}"

    def _find_root(self):
        self._check_alive()
        return next((app for app in pyatspi.Registry.getDesktop(0) if app is not None
                     and app.get_process_id() == self.process.pid and app.childCount), None)

    def find_active_window(self):
        self._check_alive()
        try:
            window = xdotool("getactivewindow").strip()
            return window if int(xdotool("getwindowpid", window)) == self.process.pid else None
        except subprocess.CalledProcessError:
            return None

    def quit(self):
        """Ends the app as a person would. A warning, or a leak under ASan, fails here."""
        if self.process.poll() is None:
            self.key("ctrl+q")
        assert self.process.wait(PATIENCE) == 0, f"The app ended with {self.process.returncode}"

    def read(self, reader):
        """What reader() gives, once the app has settled."""
        self.settle()
        self._check_alive()
        return reader()

    def _matching(self, pattern, role):
        return (node for node in walk(self.root) if re.search(pattern, node.name or "")
                and (role is None or role == node.getRoleName()))

    def nodes(self, pattern="", role=None):
        return self.read(lambda: list(self._matching(pattern, role)))

    def texts_in(self, title):
        """Every name and description in the window with this title; or None if there is none."""
        return self.read(lambda: [text for window in self.root if window and window.name == title
                                  for node in walk(window) for text in (node.name, node.description)
                                  if text]) or None

    def windows(self):
        """The id, left edge, width and height of each window on show, by its title."""
        self.settle()
        found = {}
        for window in xdotool("search", "--onlyvisible", "--pid", self.process.pid).split():
            lines = xdotool("getwindowgeometry", "--shell", window).split()
            place = dict(line.split("=") for line in lines)
            found[xdotool("getwindowname", window).strip()] = (
                window, int(place["X"]), int(place["WIDTH"]), int(place["HEIGHT"]))
        return found

    def assert_one_window(self):
        windows = list(self.windows())
        assert len(windows) == 1 and self.find_active_window(), f"The windows are {windows}"

    def resize(self, width, height):
        """Asks once for the active window to have this size, and checks that it does."""
        window = self.find_active_window()
        self.send("windowsize", window, width, height)
        size = next(place[2:] for place in self.windows().values() if place[0] == window)
        assert size == (width, height), f"The window stopped at {size}"

    def assert_fits(self):
        """A layout that is too large for its window is drawn smaller, which fails here."""
        missing = self._ask(FIT)
        assert missing == 0, f"The layout is {missing}% too large for its window: {self.texts()}"

    def choose_file(self, title, path):
        """Answers the file dialog that has opened."""
        windows = self.windows()
        assert title in windows, f"No dialog {title!r} among {list(windows)}"
        assert self.find_active_window() == windows[title][0], f"{title!r} lacks the focus"
        self.key("ctrl+l", "ctrl+a")
        # Typing would open the list of completions, in which GTK never stops asking for frames.
        self.paste(str(path))
        self.key("Return")
        assert title not in self.windows(), f"The dialog {title!r} stayed open"

    def texts(self):
        return self.read(lambda: [name for node in walk(self.root) if (name := node.name)])

    def find(self, pattern, role=None):
        """The first thing whose name matches."""
        found = self.read(lambda: next(self._matching(pattern, role), None))
        assert found is not None, f"No {pattern!r} among {self.texts()}"
        return found

    def gone(self, pattern, role=None):
        names = [node.name for node in self.nodes(pattern, role)]
        assert not names, f"The window still has {names}"

    def assert_focus(self, pattern):
        def is_focused(node):
            return node.getState().contains(pyatspi.STATE_FOCUSED)

        assert self.read(lambda: any(map(is_focused, self._matching(pattern, None)))), (
            f"The focus is on {[node.name for node in self.nodes() if is_focused(node)]}, "
            f"not {pattern!r}")

    def rows(self):
        """How many matches each row holds."""
        found = [re.match(r"Row [A-Z]+\d*, (\d+) match", name) for name in self.texts()]
        return [int(row[1]) for row in found if row]

    def assert_rows(self, rows):
        found = self.rows()
        assert found == rows, f"The rows are {found}, not {rows}"

    def send(self, *command):
        """Runs an xdotool command, and waits for the app."""
        xdotool(*command)
        self.settle()

    def key(self, *keys):
        for key in keys:
            self._check_alive()
            self.send("key", "--delay", 0, key)

    def type(self, text):
        """Types with no pause but for a Tab, which moves the focus."""
        for run in filter(None, re.split("(\t)", text)):
            self.send("type", "--delay", 0, "--", run)

    def paste(self, text):
        self._ask(COPY + os.fsencode(text))
        self.key("ctrl+v")

    def enter_position(self, text):
        self.key("ctrl+l")
        self.type(text)
        self.key("Return")

    def box(self, node):
        """Where a node is in its window."""
        box = self.read(lambda: node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))
        assert box.width > 0, f"{node.name!r} has no place in the window"
        return box.x, box.y, box.width, box.height

    def point(self, x, y):
        self.send("mousemove", "--window", self.find_active_window(), int(x), int(y))

    def press(self):
        """Clicks where the pointer is."""
        xdotool("mousedown", 1)
        try:
            self._ask(SEEN)  # No timer fires, so it cannot become a long press.
        finally:
            xdotool("mouseup", 1)
        self.settle()

    def click(self, pattern, role=None):
        def is_control(node):
            return ((role or node.getRoleName() != "label")
                    and node.getState().contains(pyatspi.STATE_SENSITIVE))

        node = self.read(lambda: next(filter(is_control, self._matching(pattern, role)), None))
        assert node is not None, f"No control {pattern!r} among {self.texts()}"
        x, y, width, height = self.box(node)
        # GTK 4.22 leaves padding out of the places that it reports, so a click could miss.
        exact = self.root.get_toolkit_version().startswith("4.8.")
        # A button that is pressed by its action acts only after a pause, which hurry would miss.
        button = None if exact or self._pace == SEEN else find_button(node)
        if button is not None:
            button.queryAction().doAction(0)
            self.settle()
        else:
            self.point(x + width / 2, y + height / 2)
            self.press()

    def point_at_choice(self, row, label):
        """Moves the pointer along a row until its choice starts with label, and says where."""
        node = self.find(f"^Row {row}, ")
        x, y, width, height = self.box(node)
        window, middle, choices = self.find_active_window(), y + height // 2, {}
        for across in range(x, x + width, max(height // 14, 4)):
            xdotool("mousemove", "--window", window, across, middle)
            self._ask(SEEN)
            choices[choice := node.description] = across
            if re.match(label, choice):
                self.settle()
                return across, middle
        raise AssertionError(f"Row {row} offers {list(choices)}, and not {label!r}")

    def take(self, row, count):
        self.point_at_choice(row, f"take {count},")
        self.press()

    def screenshot(self, path):
        self.read(lambda: subprocess.run(["import", "-window", self.window, str(path)], check=True,
                                         timeout=PATIENCE))
