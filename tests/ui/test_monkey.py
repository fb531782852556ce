"""Sends random clicks and keys to the real window, which must neither warn, crash nor leak.

MONKEY_EVENTS says how many, and MONKEY_SEED which. The app runs in a scratch home, and confined: it
opens no file dialog, printer or other program.
"""

import os
import random
import subprocess
import unittest
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from xml.etree import ElementTree

from driver import App, GLib, find_button, main

EVENTS = int(os.environ.get("MONKEY_EVENTS", 300))
SEED = int(os.environ.get("MONKEY_SEED", 1))
BURST = 10
MOST_ESCAPES = 4
# ASan does not see a library use freed memory, so that is spoilt, and the use becomes a crash.
ENVIRONMENT = {"NIMBERY_CONFINED": "1", "G_SLICE": "always-malloc",
               "ASAN_OPTIONS": "max_free_fill_size=4096:" + os.environ.get("ASAN_OPTIONS", "")}

COMMON = ("Up Down Left Left Right Return Return Return space Tab Tab shift+Tab Escape Next "
          "Next Next Prior 1 1 2 3 h w e").split()
RARE = ("0 9 a b c f g k m p r s t v plus minus comma period bracketleft Home End BackSpace Delete "
        "F5 F10 F1 shift+Left shift+Right ctrl+Left ctrl+F5 ctrl+z ctrl+shift+z ctrl+n ctrl+e "
        "ctrl+d ctrl+l ctrl+o ctrl+s ctrl+p ctrl+c ctrl+shift+c ctrl+shift+e ctrl+shift+p "
        "ctrl+m ctrl+Next ctrl+Return ctrl+question shift+F5 alt+Up alt+Down dollar").split()
POSITIONS = ["3 4 5", "misere 1 3 5 7", "sub{1,2}(7) + nim(1,3,3,4)", "1000000000000000000 77 0",
             "kayles(9) + grundy(7)", "wythoff(4,9)", "moore{2}(1,2,3)", "staircase(2,0,3,1)",
             "fibonacci(20)", "lasker(6) + octal{4.7}(5)", "misere kayles(40,41)",
             "grundy(99999999)", "take{n % k == 0}(12)", "1 " * 30, "0", "nmi(3",
             "nimble(1,4,4,9)", "silver-dollar(2,3,7) + nim(4)", "turtles(THHTH)", "chomp(5,5,3)",
             "misere mock-turtles(HHTTH)", "graph{a>b,a>c,b>d,c>d}(a,a,c)", "ruler(HTHHTTTH)"]
COURSE = Path(__file__).resolve().parents[2] / "data/lessons/course.xml"
LESSONS = [entry.get("id") for entry in ElementTree.parse(COURSE).iter("include")]
SLIDES = ["@slide\n@text [lost: 2 2], as $2 \\oplus 2^1 = 0$.", "@slide\n@text $a^", "@graph 2 2",
          "@values kayles", "@result bouton", "@lesson laws", "3 4 5\n@moves A-2\n> A note"]


def invent(chance, width, height):
    """One event, as words for xdotool. The window's own buttons are out of reach."""
    kind = chance.random()
    if kind < 0.45:
        x, y = chance.randrange(12, width - 12), chance.randrange(12, height - 12)
        x = min(x, width - 140) if y < 56 else x
        return ["mousemove", x, y, "click", chance.choice([1, 1, 1, 1, 1, 1, 1, 4, 5])]
    if kind < 0.97:
        return ["key", chance.choice(COMMON if kind < 0.82 else RARE)]
    return ["key", f"alt+{chance.randint(1, 5)}"]


def bring_back(app):
    """A stray click may have put the window away."""
    if app.find_active_window() is None:
        app.send("windowactivate", app.window)
    app.send("windowmove", app.window, 0, 0)


def switch_windows(app, turn):
    """A click does not move the focus here (see openbox.xml), so the windows take turns."""
    with suppress(subprocess.CalledProcessError):  # One may close meanwhile.
        windows = sorted(app.windows().values())
        if len(windows) > 1:
            app.send("windowactivate", windows[turn % len(windows)][0])


def escape(app):
    """Whatever state the app is in, Escape leads out of it."""
    for _ in range(MOST_ESCAPES):
        bring_back(app)
        app.key("Escape")


def hand_over(app, argument):
    """A second copy gives its argument to the first, wherever the monkey has left that."""
    subprocess.run([os.environ["NIMBERY"], argument], env=app.environment, check=True)


def press_if_there(app, pattern):
    with suppress(GLib.Error):  # What is being read may go meanwhile.
        button = next(filter(None, map(find_button, app.nodes(pattern))), None)
        if button is not None:
            button.queryAction().doAction(0)


def visit_position(app, chance):
    app.key("alt+1")
    app.enter_position(chance.choice(POSITIONS))
    app.key(chance.choice(["e", "g", "F5", "w", "alt+3", "alt+4", "ctrl+d"]))


def visit_lesson(app, chance):
    hand_over(app, f"--lesson={chance.choice(LESSONS)}")
    app.key(*["Next"] * chance.randrange(7), chance.choice(["h", "Tab", "Tab", "F5"]))


def visit_course(app, chance):
    app.key("alt+2", "Escape")
    press_if_there(app, chance.choice(["^Notebook", "^Practice$"]))


def visit_deck(app, chance):
    deck = app.home / "monkey.nimbery"
    entries = chance.sample(SLIDES, 3) + chance.sample(POSITIONS, 2)
    deck.write_text("\n".join(["@nimbery 2", *entries]))
    hand_over(app, deck)
    press_if_there(app, "Discard$")
    # A stray Ctrl+V is not among the keys, since GTK leaks when it finds no text to paste.
    app.paste("\n".join(entries[-2:]))


def visit_talk(app, chance):
    visit_deck(app, chance)
    app.key("ctrl+F5", *["ctrl+Next"] * chance.randrange(5), chance.choice("vvp"))


def send_burst(app, events):
    """The wheel waits for a frame, since GTK warns if it turns over a list that is not laid out."""
    words = []
    for event in events:
        if words and event[-2:] in (["click", 4], ["click", 5]):
            app.send(*words)
            words = []
        words += [*event, "sleep", 0.015]
    app.send(*words)


def play_around(app, chance, size):
    visits = cycle([visit_position, visit_lesson, visit_talk, visit_course, visit_deck,
                    visit_lesson])
    for burst in range(EVENTS // BURST):
        bring_back(app)
        switch_windows(app, burst)
        # Dialogs and talks would otherwise keep the monkey for most of its time.
        if burst % 6 == 0:
            app.key("Escape", "Escape")
            next(visits)(app, chance)
        send_burst(app, [invent(chance, *size) for _ in range(BURST)])


class Monkey(unittest.TestCase):
    def test_survives(self):
        chance = random.Random(SEED)
        size = chance.choice([(360, 600), (640, 480), (1024, 700), (1400, 900)])
        with App(size=size, environment=ENVIRONMENT, live=True) as app:
            with app.hurried():
                play_around(app, chance, size)
                escape(app)
                app.key("alt+3", "Escape")  # A search for a period could go on for hours.

            escape(app)
            app.key("alt+5")
            app.find("^(Decks|Prepare a class)$")
            app.assert_one_window()
            unsaved = app.nodes("not saved$")
            app.key("ctrl+q")
            if unsaved:
                app.click("Discard$")


if __name__ == "__main__":
    main()
