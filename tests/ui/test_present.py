"""Presenting in the real window, with a laptop's monitor and a projector."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import App, main, walk

CONSOLE = "Nimbery"
AUDIENCE = "Nimbery — Audience"
LAPTOP = (0, 1280, 800)
PROJECTOR = (1280, 1920, 1080)
DISPLAY_TOGGLE, PRESENTATION, PERIOD = 247, 248, 60  # Keycodes.
QUESTION = "Would you rather move first or second? What would you play?"
# How a row or a node of a graph says that it is marked.
VERDICT = r"take \d+, leaving|, (a trap|you can win from it)\b"
READY_DECKS = sorted(Path(__file__).parents[2].glob("data/decks/*.nimbery"))
DECK = [("Warm-up <b>&", "3 4 5", "Secret one"), ("Second", "1 2 3", "Secret two")]


def list_steps(position):
    command = [os.environ["NIMBERY_CLI"], "explain", "--json", position]
    return json.loads(subprocess.check_output(command))["steps"]


def xrandr(options):
    subprocess.run(["xrandr", *options.split()], check=True)
    subprocess.run(["xrandr"], check=True, stdout=subprocess.DEVNULL)


def plug(plugged):
    xrandr("--output DUMMY0 --mode lap --pos 0x0 --primary --output DUMMY1 "
           + ("--mode proj --right-of DUMMY0" if plugged else "--off"))


def mirror():
    xrandr("--output DUMMY1 --mode proj --pos 0x0")


def set_layout(layout):
    """Also gives two keycodes to the clicker's own buttons. Left to itself, xdotool would lend them
    one for a moment only, and a busy app would look it up too late."""
    subprocess.run(["setxkbmap", layout], check=True)
    subprocess.run(["xmodmap", "-e", f"keycode {DISPLAY_TOGGLE} = 0x100811af",
                    "-e", f"keycode {PRESENTATION} = 0x100811a9"], check=True)


def focus(app, title):
    window = app.windows()[title][0]
    app.send("windowactivate", window)
    assert app.find_active_window() == window, f"{title!r} did not take the focus"


def assert_picture_alone(app):
    assert list(app.windows()) == [CONSOLE], list(app.windows())
    shown = "\n".join(assert_text(app, CONSOLE, QUESTION))
    assert "Secret" not in shown and "Take 2" not in shown, shown


def assert_places(app, places):
    found = {title: place[1:] for title, place in app.windows().items()}
    assert found == places, f"The windows are at {found}, not {places}"


def assert_text(app, window, *wanted):
    """Returns all that the window holds."""
    texts = app.texts_in(window) or []
    for start in wanted:
        assert any(text.startswith(start) for text in texts), f"No {start!r} among {texts}"
    return texts


class Lectern:
    """Reads the console. Its labels are found once, since walking all of it is slow."""

    def __init__(self, app):
        self.window = next(window for window in app.root if window.name == CONSOLE)
        labels = [node for node in walk(self.window) if node.getRoleName() == "label"]
        self.place = next(node for node in labels if re.fullmatch(r"1 of \d+", node.name))
        self.cards = next(node for node in labels if node.name == "Note").parent.parent
        self.ahead = [node for node in labels if node.name == "Next"][-1].parent

    def read_answer(self):
        texts = [node.name for node in self.cards[0]]
        return texts[1].split("\n") if texts[0] == "Answer" else []

    def read_next(self):
        """The title and the text of what the next click will show. The text may be empty."""
        return ([node.name for node in self.ahead][1:] + [""])[:2]


class ReadyDecks(unittest.TestCase):
    def give(self, app, notes):
        """Clicks through to the end, and returns all that the room was shown."""
        lectern = Lectern(app)
        seen, revealed, place, due = set(), "", None, ""
        while True:
            texts = app.texts_in(AUDIENCE)
            shown = "\n".join(texts)
            seen.update(texts)
            answer = lectern.read_answer()
            # Handwork takes several clicks to reach its answer.
            if place != lectern.place.name or answer[:1] != [due]:
                self.assertIn(due[:20], shown)
            if place != lectern.place.name:
                place, revealed = lectern.place.name, ""
                self.assertNotRegex(shown, VERDICT)

            title, text = lectern.read_next()
            for secret in [*notes, *answer, text]:
                if secret not in revealed:
                    self.assertNotIn(secret, shown, f"The room saw it at {place}")
            if title == "The end":
                return seen

            due = answer[0] if title == "The answer" else text
            revealed += due
            app.key("Next")

    def test_each_goes_by_clicker_alone_with_no_note_or_early_answer_in_view(self):
        self.assertEqual(len(READY_DECKS), 3)
        for deck in READY_DECKS:
            lines = deck.read_text().splitlines()
            notes = [line[2:42] for line in lines if line.startswith("> ")] + ["A hint to give"]
            with self.subTest(deck.stem), App("--present", str(deck)) as app:
                assert_places(app, {CONSOLE: LAPTOP, AUDIENCE: PROJECTOR})
                assert_text(app, CONSOLE, notes[0])
                focus(app, AUDIENCE)
                seen = self.give(app, notes)
                self.assertLessEqual({line[2:] for line in lines if line.startswith("# ")}, seen)
                app.key("Escape")
                app.assert_one_window()


class Present(unittest.TestCase):
    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        self.deck = Path(folder, "class.nimbery")
        self.deck.write_text("".join("# {}\n{}\n> {}\n".format(*slide) for slide in DECK))
        self.addCleanup(plug, True)

    def test_the_talk_goes_on_through_an_unplugging(self):
        with App("--present", str(self.deck)) as app:
            app.key("Next", "Next")
            before = assert_text(app, AUDIENCE, list_steps("3 4 5")[1]["text"])
            plug(False)
            assert_places(app, {CONSOLE: LAPTOP})
            assert_text(app, CONSOLE, "The projector is unplugged", "Secret one")
            plug(True)
            assert_places(app, {CONSOLE: LAPTOP, AUDIENCE: PROJECTOR})
            self.assertEqual(app.texts_in(AUDIENCE), before)

    def test_playing_with_the_room_and_managing_the_screens(self):
        with App("--present", "3 4 5") as app:
            assert_places(app, {CONSOLE: LAPTOP, AUDIENCE: PROJECTOR})
            self.assertEqual(app.find_active_window(), app.windows()[CONSOLE][0])

            # The room sees a move that is chosen, and not a pointer at rest.
            app.point_at_choice("C", "take 2,")
            self.assertNotIn("take 2", "\n".join(app.texts_in(AUDIENCE)))
            app.key("2")
            self.assertIn("take 2", "\n".join(app.texts_in(AUDIENCE)))
            app.point(0, 0)

            app.key("Escape", "Home", "3", "Return", "c")
            assert_text(app, AUDIENCE, "Row A, 0", "Row C, 4", "Player 2 took 1")
            app.key("f", "r", "plus")
            assert_text(app, CONSOLE, "Row C, 5")
            assert_text(app, AUDIENCE, "Row A, 0")
            app.key("f", "r")
            assert_text(app, AUDIENCE, "Row A, 3", "Row B, 4", "Row C, 5", QUESTION)

            app.key("b")
            self.assertLessEqual(set(app.texts_in(AUDIENCE)), {AUDIENCE, "NimStage"})
            app.key("period", "s")
            assert_places(app, {CONSOLE: PROJECTOR, AUDIENCE: LAPTOP})
            assert_text(app, AUDIENCE, QUESTION)
            app.key("ctrl+F5")
            self.assertLess(app.windows()[AUDIENCE][2], LAPTOP[1])

    def start_apart(self, app):
        assert_places(app, {CONSOLE: LAPTOP, AUDIENCE: PROJECTOR})
        assert_text(app, CONSOLE, "Answer")
        assert_text(app, AUDIENCE, QUESTION)

    def test_a_screen_that_the_room_may_see_has_no_console(self):
        def replug_mirrored():
            plug(False)
            assert_text(app, CONSOLE, "The projector is unplugged")
            mirror()

        mirror()
        with App("--present", str(self.deck)) as app:
            for change in mirror, mirror, lambda: xrandr("--output DUMMY0 --off"), replug_mirrored:
                change()
                assert_picture_alone(app)
                plug(True)
                self.start_apart(app)

    def test_swapped_screens_are_remembered(self):
        with App(str(self.deck)) as app:
            app.find("^Second$")
            app.key("F5")
            self.start_apart(app)
            for key in "s", "F5":
                app.key(key)
                assert_places(app, {CONSOLE: PROJECTOR, AUDIENCE: LAPTOP})
                assert_text(app, CONSOLE, "Secret one")
                app.key("Escape")
                app.find("^Show My Notes$")
                self.assertEqual(app.nodes("^Note$"), [])
                app.assert_one_window()

    def test_every_key_does_the_same_in_both_windows(self):
        first, second = (step["text"] for step in list_steps("3 4 5")[:2])
        with App("--present", "3 4 5") as app:
            self.start_apart(app)
            for window in CONSOLE, AUDIENCE:
                focus(app, window)
                for keys, text in (("Return Return Right", first), ("Down Up space", second),
                                   ("Left", first), ("Prior", QUESTION)):
                    app.key(*keys.split())
                    assert_text(app, AUDIENCE, text, "Row A, 3")
                app.key("Down", "1", "Left", "Return")
                assert_text(app, AUDIENCE, "Row B, 2")
                app.key("Up")
                app.enter_position("7 7")
                assert_text(app, AUDIENCE, "Row B, 7")
                app.key("r")
                assert_text(app, AUDIENCE, "Row B, 4")

            focus(app, CONSOLE)
            app.key(*["shift+Tab"] * 4)
            app.assert_focus("^Leave$")
            focus(app, AUDIENCE)
            app.key("Return")
            app.assert_one_window()

    def test_a_clickers_other_buttons_and_the_comma_work_under_any_layout(self):
        set_layout("us")
        self.addCleanup(set_layout, "us")
        with App("kayles(9)") as app:
            app.key(PRESENTATION)
            self.start_apart(app)
            for layout, key in ("us", DISPLAY_TOGGLE), ("ru", PERIOD), ("fr", PERIOD):
                set_layout(layout)
                app.key(key)
                app.find("screen is blank")
                app.key(key)
                app.gone("screen is blank")

            for layout, comma in ("ru", "59"), ("ru", "61"), ("fr", "shift+58"), ("fr", "59"):
                set_layout(layout)
                app.key("2", comma, "3", "Return")
                assert_text(app, AUDIENCE, "Row A1, 3", "Row A2, 4")
                app.key("Prior")
                assert_text(app, AUDIENCE, "Row A, 9")

            set_layout("us")
            app.key(PRESENTATION)
            app.find("^Hint$")

    def test_a_lesson_takes_the_rooms_vote_and_numbers_and_is_left_at_its_page(self):
        with App("--lesson=powers-of-two") as app:
            app.key("F5")
            self.assertNotIn("The numbers from 0 to 3", "\n".join(app.texts_in(AUDIENCE)))
            app.key("3")
            assert_text(app, AUDIENCE, "Not quite. You can make that one")
            app.key("4")
            self.assertIn("The numbers from 0 to 3", "\n".join(app.texts_in(AUDIENCE)))

            app.key(*["ctrl+Next"] * 6, "minus")
            assert_text(app, AUDIENCE, "13 = 8")
            app.key("Escape")
            app.find("^Your own numbers$")

    def test_a_vote_and_a_volunteer(self):
        with App("--present", str(self.deck)) as app:
            app.key("v")
            ballot = assert_text(app, AUDIENCE, "Which move wins?", "4: No move wins")
            app.key("4")
            assert_text(app, AUDIENCE, "Not that one")
            app.key(next(text[0] for text in ballot if text.endswith(": Take 2 from row A")))
            assert_text(app, AUDIENCE, "That’s right", "Row A, 1")

            app.key("Escape", "p")
            focus(app, CONSOLE)
            app.click("^Screens$")
            app.key("Escape", "Home", "3", "Return", "Next")
            shown = assert_text(app, CONSOLE, "Row A, 0", "Row C, 4", "The game isn’t over")
            self.assertNotRegex("\n".join(shown), "Secret|player to move|Take \\d")
            app.key("Escape")
            assert_text(app, CONSOLE, "Secret one", "Row A, 3")

    def test_one_monitor_shows_only_what_is_meant_for_the_room_until_a_projector_comes(self):
        self.deck.write_text("3 4 5 6 7 8 9 10\n> Secret one\n3\n> Secret two\n")
        plug(False)
        with App(str(self.deck)) as app:
            app.key("F5")
            assert_places(app, {CONSOLE: LAPTOP})
            self.assertNotRegex("\n".join(assert_text(app, CONSOLE, QUESTION)),
                                r"Secret|Take \d|to win")
            app.point_at_choice("H", "take 2,")
            app.pass_time()
            self.assertNotIn("take 2", "\n".join(app.texts_in(CONSOLE)))

            # Behind a blank screen, keys go to no row of an earlier position.
            app.key(*["Down"] * 7, "b", "ctrl+Next", "plus", "b")
            app.assert_rows([3])

            app.key("Escape")
            app.find("^Show My Notes$")
            app.gone("^Note$")

            app.key("F5")
            assert_places(app, {CONSOLE: LAPTOP})
            plug(True)
            assert_places(app, {CONSOLE: LAPTOP, AUDIENCE: PROJECTOR})
            assert_text(app, CONSOLE, "Secret")

    def test_a_small_window_gets_its_size_back(self):
        plug(False)
        for size in (640, 480), (700, 500):
            with App("3 4 5", size=size) as app:
                before = app.windows()[CONSOLE][2:]
                app.key("F5")
                assert_places(app, {CONSOLE: LAPTOP})
                assert_text(app, CONSOLE, QUESTION)
                app.key("Escape")
                app.find("^Hint$", "push button")
                self.assertEqual(app.windows()[CONSOLE][2:], before)


if __name__ == "__main__":
    main()
