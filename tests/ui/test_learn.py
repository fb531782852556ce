"""The controls and keys of lessons and practice. learn/test-course.c plays every page of the course
without them."""

import tempfile
import unittest
from functools import reduce
from operator import xor
from pathlib import Path

from driver import App, main

SAMPLE = Path(__file__).resolve().parents[1] / "learn/samples/lesson-v1.xml"


def go_on(app, place):
    """Leaves a finished page by its button, which has the focus."""
    app.find("^(Next|Finish)$", "push button")
    app.key("Return")
    app.find(place)


def take(app, row, count):
    app.key("Home", *["Down"] * row, *str(count), "Return")


def give(app, number):
    app.type(str(number))
    app.key("Return")


def choose_topic(app, name):
    app.click("^Topic: ")
    app.find(name).queryAction().doAction(0)
    app.settle()


def finish_by_help(app, place):
    """A page that had to be shown is not earned, and is left by skipping."""
    for _ in range(20):
        app.key("h", "h")
        if app.nodes("^Try Again$", "push button"):
            break
    app.click("^Skip$")
    app.find(place)


class Learn(unittest.TestCase):
    def test_every_kind_of_task_takes_its_answer(self):
        with App(f"--lesson={SAMPLE}") as app:
            app.find("^Café & <b> “Nim” · Page 1 of 14$")
            app.click("^Trap$")

            go_on(app, "· Page 2 of")
            app.take("B", 4)
            app.find("^That lets your opponent win")
            app.find("^Row B, .*you take 4")
            app.take("A", 2)

            go_on(app, "· Page 3 of")
            for row in range(3):
                take(app, row, 1)
            app.click("^That’s All")

            go_on(app, "· Page 4 of")
            take(app, 2, 3)
            app.find("^The computer took")
            finish_by_help(app, "· Page 5 of")

            app.key("t")
            app.find("^The computer took")
            finish_by_help(app, "· Page 6 of")

            app.key("shift+Tab")  # This passes the grid, which is only there to be read.
            app.assert_focus("^Row ")
            app.key("Tab")
            app.assert_focus("^Your answer")
            app.key("Return")
            give(app, 3)
            app.find("^Not 3$")
            app.type("1")
            app.click("^Check$")

            go_on(app, "· Page 7 of")
            app.click("^B$")

            go_on(app, "· Page 8 of")
            app.click("^Row A, no bundle of 1$")
            app.key("Left", "Return", "Left", "Return", "Left", "Return")
            app.find("^Not enough for a bundle of 8$")
            app.key("Right", "Return", "Left", "Return")
            go_on(app, "· Page 9 of")
            for page, keys in ((10, "110011"), (11, "0210")):
                app.key(*keys)
                go_on(app, f"· Page {page} of")
            finish_by_help(app, "· Page 12 of")

            app.key("1")

            go_on(app, "· Page 13 of")
            app.gone("^Two.$")
            app.key("Return")
            app.find("^One.$", "label")
            app.find("^Two.$", "label")

            go_on(app, "· Page 14 of")
            give(app, 4)
            app.click("^Finish$")
            app.find("^You skipped some pages")
            app.click("^Back to the Lessons")
            app.click("^Café & <b> “Nim”$", "list item")
            app.find("· Page 4 of")

    def test_a_grid_is_answered_by_keys_and_by_pointer(self):
        with App("--lesson=two-rows") as app:
            app.assert_focus("^Win$")
            app.key("shift+Tab", "shift+Tab")
            app.assert_focus(r"^\(1, 1\)")
            for key, cell in ("Right", "1, 2"), ("Down", "2, 2"), ("Left", "2, 1"), ("Up", "1, 1"):
                app.key(key)
                app.assert_focus(rf"^\({cell}\)")
            app.key("t")
            app.find(r"^\(1, 1\): a trap")
            app.click(r"^\(2, 3\): empty")
            app.find(r"from \(2,\s3\)")
            app.key("w")
            app.find(r"^\(3, 2\): a win")

    def test_matches_are_tied_by_a_drag_that_starts_beside_them(self):
        with App("--lesson=bundles") as app:
            app.key("Next", "Next")
            left, top, width, _ = app.box(app.find("^Row A, no bundle of 4"))
            right = app.box(app.find("^Row A, no bundle of 2"))[0]
            app.point(left - 40, top - 160)
            app.send("mousedown", 1)
            app.point(left + width / 2, top - 160)
            app.point(right + 20, top - 160)
            app.send("mouseup", 1)
            app.find("^Row A, bundle of 4")

    def test_a_double_click_opens_answers_or_turns_only_once(self):
        with App("--lesson=two-rows", double_click_ms=60000) as app:
            for keys, control, outcome in [
                ("", "^Trap$", r"^\(1, 2\): empty"),
                ("", "^Skip$", "· Page 2 of 5$"),
                ("Escape", "^First steps, ", "^Take 1 or 2"),
                ("", "^Take 1 or 2", "· Page 1 of 6$"),
            ]:
                app.key(*keys.split())
                app.click(control)
                before = app.texts()
                app.press()
                app.find(outcome)
                self.assertEqual(app.texts(), before, control)

    def test_the_digits_of_one_row_are_large_enough_to_click(self):
        with App("--lesson=nim-sum", size=(640, 480)) as app:
            _, _, width, height = app.box(app.find("^Row A, digit for 2"))
            self.assertGreaterEqual(min(width, height), 26)

    def test_a_row_may_go_as_the_click_on_it_takes_the_focus_from_a_number(self):
        with App("--lesson=powers-of-two") as app:
            app.key(*["Next"] * 6, "BackSpace")
            before = app.rows()
            x, y, width, height = app.box(app.nodes("^Row [A-Z], ")[-1])
            app.point(x + width / 2, y + height / 2)
            app.press()
            self.assertLess(len(app.rows()), len(before))

    def test_the_arrows_pass_over_a_folded_proof(self):
        with App() as app:
            app.key("alt+2")
            app.click("^Notebook")
            app.key(*["Tab"] * 6, *["Down"] * 25)
            app.assert_focus("^(Proof|Lesson)")

    def test_progress_resumes_and_is_reset_with_an_undo(self):
        with tempfile.TemporaryDirectory() as home:
            with App(home=home, size=(1024, 800)) as app:
                app.click("^Learn$")
                app.click("^Start the Course")
                take(app, 0, 1)
                take(app, 2, 1)
                go_on(app, "2 of 6")
            with App(home=home) as app:
                app.key("alt+2")
                app.click("^Reset Progress")
                app.find("^Start the Course")
                app.pass_time()
                app.gone("start afresh$")
                app.click("^Restore Progress")
                app.click("^Continue: The rules")
                app.find("2 of 6")

                app.click("^Lessons$")
                app.click("^Reset Progress")
                app.click("^Start the Course")
                app.find("1 of 6")
                app.click("^Lessons$")
                app.find("^Reset Progress")
                self.assertEqual(app.nodes("^Restore Progress"), [])

    def test_practice_shows_each_topics_level_and_the_lesson_to_read(self):
        with App() as app:
            app.key("alt+2")
            app.click("^Practice$")
            choose_topic(app, "^Nim-Sums")
            app.find("^What is the nim-sum")
            for _ in range(3):
                give(app, reduce(xor, app.rows()))
                go_on(app, "^What is the nim-sum")
            app.find("^Topic: Nim-Sums, Level 2 of 4")

            give(app, 99)
            app.find("^Lesson: ")
            app.find("^Topic: Nim-Sums, Level 1 of 4")
            app.key(*["Next"] * 7)
            app.find("^You got 3 of 10 without help$")
            app.find("^You answered 99")
            app.assert_focus("^Start the Next Set$")
            app.key("Return")
            app.find("^You missed one like this")

            choose_topic(app, "^Wythoff")
            app.key("h")
            app.find("Lesson: Wythoff’s game$")
            app.click("^Lessons$")
            app.find("^The course$")


if __name__ == "__main__":
    main()
