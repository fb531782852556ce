"""Drives the real window with real clicks and keys, and reads it as a screen reader would."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

try:
    import pyatspi
    from gi.repository import GLib
except ImportError:
    print("Skipped: python3-pyatspi is not installed.", file=sys.stderr)
    sys.exit(77)

PATIENCE = float(os.environ.get("PATIENCE", 20))
# GTK's own file dialog leaks.
WITH_FILE_DIALOGS = {"ASAN_OPTIONS": "detect_leaks=0"}


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    done = subprocess.run(command, check=True, capture_output=True, text=True, timeout=PATIENCE)
    return done.stdout


def wait(condition, seconds):
    """Waits for condition() to give something true, and returns that; or None."""
    deadline = time.monotonic() + seconds
    while True:
        asked = time.monotonic()
        try:
            result = condition()
        except (GLib.Error, subprocess.CalledProcessError):  # It went away while it was being read.
            result = None
        if result:
            return result
        if time.monotonic() > deadline:
            return None
        # Reading the window is costly, and would take the processor from what is awaited.
        time.sleep(min(max(0.03, time.monotonic() - asked), 0.3))


def until(condition, what):
    result = wait(condition, PATIENCE)
    if result is None:
        raise AssertionError(f"Timed out waiting for {what() if callable(what) else what}")
    return result


def main():
    """Runs a file's tests. Real input can miss on a busy machine, so a test that only timed out has
    a second try, and says so. A crash, a warning or a wrong value has none."""
    result = unittest.main(exit=False).result
    late = [test for test, report in result.failures
            if "AssertionError: Timed out" in report and " " not in test.id()]
    if result.errors or len(late) < len(result.failures) or len(late) > 1:
        sys.exit(1)
    for test in late:
        print(f"Trying {test.id()} once more.", file=sys.stderr)
        again = unittest.defaultTestLoader.loadTestsFromName(test.id())
        sys.exit(not unittest.TextTestRunner().run(again).wasSuccessful())


def walk(node):
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def find_button(node):
    """The button that a node is, holds or labels; or None."""
    node = node.parent if node.getRoleName() == "label" else node
    if "button" not in node.getRoleName():
        return None
    return next((each for each in walk(node)
                 if "Action" in pyatspi.listInterfaces(each) and each.queryAction().nActions), None)


class App:
    """One run of the app. Give a second run the first one's home to keep what that stored."""

    def __init__(self, *arguments, size=(1024, 700), home=None, settings="", environment=None):
        self.owns_home = home is None
        self.home = Path(home or tempfile.mkdtemp())
        keyfile = self.home / "config/glib-2.0/settings/keyfile"
        if not keyfile.exists():
            keyfile.parent.mkdir(parents=True)
            keyfile.write_text(f"[org/nimbery/Nimbery]\nwindow-size={size}\n{settings}\n")
            gtk = self.home / "config/gtk-4.0"
            shutil.copytree(Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0"), gtk)

        xdotool("mousemove", 0, 0)
        self.environment = {
            **os.environ,
            "G_DEBUG": "fatal-warnings",
            "GSETTINGS_BACKEND": "keyfile",
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_STATE_HOME": str(self.home / "state"),
            **(environment or {}),
        }
        self.process = subprocess.Popen([os.environ["NIMBERY"], *arguments], env=self.environment)
        self.root = until(self._find_root, "the window")
        self.window = until(self.find_active_window, "the window to take the focus")

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if failure is None:
                self.quit()
        finally:
            self.process.kill()
            self.process.wait()
            if self.owns_home:
                shutil.rmtree(self.home, ignore_errors=True)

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
        """What reader() gives; it starts again if something goes away while it is being read."""
        return until(lambda: self._check_alive() or [reader()], "the window to hold still")[0]

    def nodes(self, pattern="", role=None):
        return self.read(lambda: [node for node in walk(self.root)
                                  if re.search(pattern, node.name or "")
                                  and role in (None, node.getRoleName())])

    def answers(self):
        self._check_alive()
        return self.root.childCount > 0

    def texts_in(self, title):
        """Every name and description in the window with this title; or None if there is none."""
        return self.read(lambda: [text for window in self.root if window and window.name == title
                                  for node in walk(window) for text in (node.name, node.description)
                                  if text]) or None

    def windows(self):
        """The id, left edge, width and height of each window on show, by its title."""
        found = {}
        for window in xdotool("search", "--onlyvisible", "--pid", self.process.pid).split():
            lines = xdotool("getwindowgeometry", "--shell", window).split()
            place = dict(line.split("=") for line in lines)
            found[xdotool("getwindowname", window).strip()] = (
                window, int(place["X"]), int(place["WIDTH"]), int(place["HEIGHT"]))
        return found

    def wait_for_one_window(self):
        until(lambda: len(self.windows()) == 1 and self.find_active_window(), "dialogs to close")

    def choose_file(self, title, path):
        """Answers the file dialog that is opening."""
        until(lambda: title in self.windows(), f"the dialog {title!r}")
        dialog = until(lambda: self.windows()[title][0], "its window")
        until(lambda: self.find_active_window() == dialog, "its focus")
        self.key("ctrl+l", "ctrl+a")
        if title == "Open":
            # At this speed, typing can trip an assertion in GTK 4.22's completion of names.
            subprocess.run(["xclip", "-selection", "clipboard"], input=bytes(path), check=True,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            self.key("ctrl+v")
        else:
            self.type(str(path))
            self.key("shift+End", "Delete")  # What it completed too late.
        # It ignores Return until it has looked the name up. One too many would reach the window.
        for _ in range(10):
            time.sleep(0.5)
            self.key("Return")
            if wait(lambda: self.find_active_window() not in (dialog, None), 3):
                return
        raise AssertionError("Timed out waiting for the file dialog to close")

    def texts(self):
        return self.read(lambda: [name for node in walk(self.root) if (name := node.name)])

    def find(self, pattern, role=None):
        """Waits for something whose name matches."""
        return until(lambda: self.nodes(pattern, role),
                     lambda: f"{pattern!r} among {self.texts()}")[0]

    def gone(self, pattern, role=None):
        until(lambda: not self.nodes(pattern, role), f"{pattern!r} to go")

    def wait_for_focus(self, pattern):
        def focused():
            return [node.name for node in self.nodes()
                    if node.getState().contains(pyatspi.STATE_FOCUSED)]

        until(lambda: any(re.search(pattern, name) for name in focused()),
              lambda: f"the focus on {pattern!r}, not {focused()}")

    def rows(self):
        """How many matches each row holds."""
        found = [re.match(r"Row [A-Z]+, (\d+) match", name) for name in self.texts()]
        return [int(row[1]) for row in found if row]

    def wait_for_rows(self, rows):
        until(lambda: self.rows() == rows, lambda: f"the rows {rows}, not {self.rows()}")

    def key(self, *keys):
        xdotool("key", "--delay", 30, *keys)

    def type(self, text):
        xdotool("type", "--delay", 8, "--", text)

    def enter_position(self, text):
        self.key("ctrl+l")
        self.type(text)
        self.key("Return")

    def box(self, node):
        """Where a node is in its window, once it has stopped moving."""
        def measure():
            box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return box.x, box.y, box.width, box.height

        def settled():
            first = measure()
            time.sleep(0.08)
            return first if first == measure() and first[2] > 0 else None

        return until(settled, f"{node.name!r} to settle")

    def point(self, x, y):
        window = until(self.find_active_window, "a window")
        xdotool("mousemove", "--window", window, int(x), int(y))

    def click(self, pattern, role=None):
        def find_control():
            return [node for node in self.nodes(pattern, role)
                    if (role or node.getRoleName() != "label")
                    and node.getState().contains(pyatspi.STATE_SENSITIVE)]

        node = until(find_control, lambda: f"a control {pattern!r} among {self.texts()}")[0]
        x, y, width, height = self.box(node)
        # GTK 4.22 leaves padding out of the places that it reports, so a click could miss.
        exact = self.root.get_toolkit_version().startswith("4.8.")
        button = None if exact else find_button(node)
        if button is not None:
            button.queryAction().doAction(0)
            time.sleep(0.4)  # A button that is pressed this way shows it for a moment first.
            return
        self.point(x + width / 2, y + height / 2)
        # GTK can lose a click that is over before a busy window has seen it begin.
        xdotool("mousedown", 1, "sleep", 0.05)
        try:
            self.answers()
        finally:
            xdotool("mouseup", 1)

    def point_at_choice(self, row, label):
        """Moves the pointer along a row until its choice starts with label, and says where that is.
        The window may lag behind the pointer, so a find is checked, and a miss tried again."""
        def move_to(across):
            xdotool("mousemove", "--window", window, across, middle)

        def read_choice(across):
            move_to(x + 1)  # Beside the matches.
            until(lambda: not node.description, "the row to let go")
            move_to(across)
            return wait(lambda: node.description, PATIENCE / 10) or ""

        window = until(self.find_active_window, "a window")
        for pause in 0.01, 0.04, 0.16, 0.64:
            node = self.find(f"^Row {row}, ")
            x, y, width, height = self.box(node)
            middle, stride = y + height // 2, max(height // 14, 4)
            for across in range(x, x + width, stride):
                move_to(across)
                time.sleep(pause)
                if re.match(label, node.description):
                    for place in range(across, across - 3 * stride, -stride):
                        if re.match(label, read_choice(place)):
                            return place, middle
                    break
        raise AssertionError(f"Nothing in row {row} is {label!r}")

    def take(self, row, count):
        self.point_at_choice(row, f"take {count},")
        xdotool("click", 1)

    def screenshot(self, path):
        time.sleep(0.6)
        self._check_alive()
        subprocess.run(["import", "-window", self.window, str(path)], check=True, timeout=PATIENCE)
