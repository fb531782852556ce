"""Lessons and practice in the real window. Between them the lessons use every kind of task."""

import re
import tempfile
import unittest
from functools import reduce
from operator import xor
from pathlib import Path

from driver import App, main, until

SAMPLE = Path(__file__).resolve().parents[1] / "learn/samples/lesson-v1.xml"


def go_on(app, place):
    """Leaves a finished page by its button, which has the focus."""
    app.find("^(Next|Finish)$", "push button")
    app.key("Return")
    app.find(place)


def take(app, row, count):
    app.key("Home", *["Down"] * row, *str(count), "Return")


def win(app, first_move_is_ours=False):
    """Plays Nim rows perfectly, by keys."""
    app.find("^Your turn$" if first_move_is_ours else "^The computer took")
    while any(rows := app.rows()):
        total = reduce(xor, rows)
        row = next(i for i, size in enumerate(rows) if size ^ total < size)
        take(app, row, rows[row] - (rows[row] ^ total))
        until(lambda: app.nodes("^You won") or sum(app.rows()) < sum(rows)
              and reduce(xor, app.rows()) != 0, "the reply")
    app.find("^You won")


def follow_proof(app, steps):
    app.find(f"^Step 1 of {steps}$", "label")
    app.key(*["Return"] * (steps - 1))
    app.find(f"^Step {steps} of {steps}$", "label")


def give(app, number):
    app.type(str(number))
    app.key("Return")


def finish(app, title):
    app.click("^Finish$")
    app.find(f"^{title}, complete$")


class Learn(unittest.TestCase):
    def test_two_rows_with_a_grid_a_choice_a_move_a_game_and_a_proof(self):
        with App("--lesson=two-rows") as app:
            app.click("^Lose$")
            app.find("Taking 1 from row B is the last move, and wins")
            app.click(r"^\(2, 2\): empty")
            app.find(r"from \(2, 2\)")
            app.key("l", *"wwwlwwwl")
            go_on(app, "2 of 6")
            app.click("^The rows are equal")
            go_on(app, "3 of 6")
            app.take("B", 4)
            app.find("^That one loses")
            app.find("^Row B, .*you take 4, they take 1")
            app.take("B", 5)
            go_on(app, "4 of 6")
            win(app)
            go_on(app, "5 of 6")
            follow_proof(app, 5)
            go_on(app, "6 of 6")
            give(app, 4)
            app.find("^If it is your move, you lose")
            finish(app, "Two rows")

    def test_arrows_follow_a_grids_rows_and_columns_and_a_letter_answers(self):
        with App("--lesson=two-rows") as app:
            app.wait_for_focus("^Win$")
            app.key("shift+Tab")
            app.wait_for_focus(r"^\(0, 1\)")
            for key, cell in (("Down", "1, 1"), ("Right", "1, 2"), ("Up", "0, 2"), ("Up", "3, 1"),
                              ("Left", "3, 0"), ("Left", "2, 3"), ("Down", "3, 3"),
                              ("Down", "1, 0"), ("Up", "3, 3"), ("Right", "0, 1")):
                app.key(key)
                app.wait_for_focus(rf"^\({cell}\)")
            app.key("w")
            app.find(r"^\(0, 1\): W")

    def test_bundles_and_digits_and_numbers(self):
        with App("--lesson=bundles") as app:
            app.key("l")
            go_on(app, "2 of 7")
            app.click("^1$")
            app.find("^Not 1$")
            for page, sizes in ((3, "24"), (4, "821"), (5, "184")):
                app.key(*sizes)
                go_on(app, f"{page} of 7")
            app.key("n")
            go_on(app, "6 of 7")
            app.click("^Skip$")
            finish(app, "Bundles of 1, 2, 4, 8")

            app.click("^Binary digits and the nim-sum")
            for page, keys in ((2, "101"), (3, "1110"), (4, ["9", "Return"]), (5, "011")):
                app.find(f"{page - 1} of 7")
                app.key(*keys)
                go_on(app, f"{page} of 7")
            give(app, 11)
            app.find("^Not 11$")
            app.type("3")
            app.click("^Check$")
            go_on(app, "6 of 7")
            app.key("w")
            go_on(app, "7 of 7")
            finish(app, "Binary digits and the nim-sum")

    def test_side_by_side_and_the_table(self):
        with App("--lesson=side-by-side") as app:
            app.key("l")
            go_on(app, "2 of 7")
            win(app)
            go_on(app, "3 of 7")
            take(app, 4, 3)
            for page, key in ((4, "l"), (5, "w")):
                go_on(app, f"{page} of 7")
                app.key(key)
            go_on(app, "6 of 7")
            app.key("Next")
            finish(app, "Side by side")

            app.click("^A new addition")
            for page, keys in ((2, "123"), (3, "032010"), (4, "n"), (5, "4745")):
                app.find(f"{page - 1} of 7")
                app.key(*keys)
                go_on(app, f"{page} of 7")
            app.key("Next", "3", "2")
            go_on(app, "7 of 7")
            finish(app, "A new addition")

    def test_an_own_lesson_with_all_moves_and_a_strip_and_the_rest_by_help(self):
        with App(f"--lesson={SAMPLE}") as app:
            app.find("^Café & <b> “Nim” · 1 of 14$")
            for page in range(1, 13):
                app.find(f"· {page} of 14")
                if page == 3:
                    for row in range(3):
                        take(app, row, 1)
                    app.click("^That Is All")
                elif page == 10:
                    app.key("0", "2")
                    app.find("^Not 2$")
                    app.key("1", "0")
                else:
                    for _ in range(20):
                        if not app.nodes("^Next$"):
                            app.key("h", "h")
                go_on(app, f"· {page + 1} of 14")

    def test_moves_that_split_a_row_or_join_two_and_their_practice(self):
        with App("--lesson=splitting-rows") as app:
            app.find("1 of 7")
            app.key("1", "comma", "1", "Return")
            app.find("^That one loses")
            app.find("^Row A, .*you take 1, they take 2")
            app.key("1", "comma", "2", "Return")
            app.wait_for_rows([2, 2])
            go_on(app, "2 of 7")
            app.key("Next")
            app.find("3 of 7")
            app.key("Return")
            give(app, 1)
            app.find("^Yes, 1$")

            app.click("^Lessons$")
            app.find("^Continue: Splitting rows")
            app.key("alt+3")
            app.click("^More Games")
            app.click("^Wythoff, Level 1")
            app.find("Lesson: Wythoff’s game$")

        with App("--lesson=wythoff") as app:
            app.take("A", 3)
            app.take("B", 3)
            app.click("^Take$")
            app.find("^That wins")

    def test_progress_resumes_and_is_reset_with_an_undo(self):
        with tempfile.TemporaryDirectory() as home:
            with App(home=home) as app:
                app.find("^New to Nim")
                app.click("^Learn$")
                app.click("^Start the Course")
                take(app, 0, 4)
                go_on(app, "2 of 5")
            with App(home=home) as app:
                app.key("alt+2")
                app.find("^The rules, begun$")
                app.click("^Reset Progress")
                app.find("^Start the Course")
                app.pass_time()
                app.gone("start afresh$")
                app.click("^Restore Progress")
                app.click("^Continue: The rules")
                app.find("2 of 5")

                app.click("^Lessons$")
                app.click("^Reset Progress")
                app.click("^Start the Course")
                app.find("1 of 5")
                app.click("^Lessons$")
                app.find("^Reset Progress")
                self.assertEqual(app.nodes("^Restore Progress"), [])
                app.key("alt+1")
                app.find("^Row A, 3 matches")
                self.assertEqual(app.nodes("^New to Nim"), [])

    def test_practice_names_a_mistake_and_raises_the_level(self):
        with App() as app:
            app.key("alt+3")
            app.click("^Nim-Sums")
            app.find("^What is the nim-sum")
            for _ in range(3):
                give(app, reduce(xor, app.rows()))
                go_on(app, "^Your turn$")
            app.find("^Nim-Sums, Level 2 of 4")

            while sum(rows := app.rows()) == reduce(xor, rows):
                app.key("Next")
            give(app, sum(app.rows()))
            advice = app.find("went by the ordinary total")
            self.assertTrue(re.search("Lesson: Binary digits and the nim-sum$", advice.name))
            app.find("^Nim-Sums, Level 1 of 4")


if __name__ == "__main__":
    main()
