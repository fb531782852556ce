"""Games that split rows or use several, played in the real window."""

import tempfile
import unittest

from driver import App, main


class Games(unittest.TestCase):
    def test_rows_come_apart_by_pointer_and_by_keys(self):
        with App("--opponent=none", "kayles(7)") as app:
            app.point_at_choice("A", "take 2, leaving 1 and 4$")
            app.press()
            app.find("^Player 1 took 2 from the middle of row A, leaving 1 and 4$")
            app.assert_rows([1, 4])

            second = app.point_at_choice("B", "take 1, leaving 1 and 2$")
            app.point_at_choice("B", "take 1, leaving 3$")
            app.send("mousedown", 1)
            app.point(*second)
            self.assertEqual(app.find("^Row B").description, "take 2, leaving 2")
            app.send("mouseup", 1)
            app.assert_rows([1, 2])

            app.enter_position("grundy(6)")
            app.key("comma", "3", "Return")
            app.find("^The two new rows must differ in size$")
            app.key("Left", "Return")
            app.assert_rows([2, 4])
            app.key("Down", "Left", "Return", "Left", "Return")
            app.assert_rows([2, 2, 1, 1])
            app.find("^Player 1 won$")

    def test_a_move_in_two_rows_is_finished_with_take_and_beats_the_computer(self):
        with App("--opponent=perfect", "wythoff(3,4)") as app:
            app.key("2", "Down", "1", "Return")
            app.find("^A move in both rows takes the same number from each$")
            app.click("^Cancel$")
            app.take("A", 2)
            app.take("B", 2)
            app.find("^Take 2 from row A and 2 from row B$")
            app.click("^Take$")
            app.find("^The computer took")
            for key, size in zip(("Home", "End"), app.rows()):
                app.key(key, *[str(size)] * (size > 0))
            app.key("Return")
            app.find("^You won$")

    def test_a_staircase_and_a_limit_come_back_next_time(self):
        with tempfile.TemporaryDirectory() as home:
            with App("--opponent=none", "staircase(1,0,3) + fibonacci(9)", home=home) as app:
                app.key("Up", "Up", "2", "Return")
                app.find("^Player 1 moved 2 from row C down to row B$")
                app.key("End", "2", "Return")
                app.find("^Row D, 7 matches, take up to 4")
            with App(home=home) as app:
                app.assert_rows([1, 2, 1, 7])
                app.key("End", "5", "Return")
                app.find("^This move may take at most 4$")


if __name__ == "__main__":
    main()
