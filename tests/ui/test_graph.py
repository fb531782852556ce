"""The graph of positions in the real window."""

import unittest

from driver import App, main


class GraphTest(unittest.TestCase):
    def test_a_game_by_pointer_and_keys(self):
        with App("--opponent=none", "2 2") as app:
            app.key("g")
            app.assert_focus("^Rows of 2 and 2, you are here$")
            app.key("Home")
            self.assertEqual(app.find("^Rows of 2 and 2").description,
                             "Its moves lead to: Rows of 1 and 2; A row of 2.")
            app.click("^Rows of 1 and 1$")
            app.find("^Rows of 2 and 2, you are here$")
            app.click("^Rows of 1 and 2, one move away$")
            app.assert_focus("^Rows of 1 and 2, you are here$")
            app.key("Up", "Home", "Down", "Down", "Down")
            app.assert_focus("^A row of 1, one move away$")
            app.key("Return", "g")
            app.assert_rows([1, 0])
            app.assert_focus("^Row A")

    def test_labels_come_only_with_their_steps(self):
        with App("2 2", size=(360, 600)) as app:
            app.key("g", "e")
            app.assert_fits()
            app.gone(r", (a trap|you can win|value)")
            app.key("Right")
            self.assertEqual([node.name for node in app.nodes(r", (a trap|you can win|value)")],
                             ["No matches, a trap"])
            app.key("Escape")
            app.gone(r", (a trap|you can win|value)")

    def test_the_end_of_a_winning_arrow_comes_into_sight(self):
        with App("2 3 7", size=(360, 600)) as app:
            app.key("g", "w")
            _, top, _, height = app.box(app.find("^Graph of Positions$"))
            _, y, _, side = app.box(app.find("^Rows of 1, 2 and 3, a trap"))
            self.assertTrue(top <= y <= top + height - side, f"The trap is at {y}")

    def test_looking_ahead_makes_no_move(self):
        with App("3 5 7") as app:
            app.key("g")
            app.click("^Look Ahead$")
            app.click("^Rows of 3, 4 and 7")
            app.click("^Rows of 4 and 7")
            app.find("^Rows of 4 and 7, you are here$")
            app.click("^Walk Back")
            app.find("^Rows of 3, 4 and 7, you are here$")
            app.key("g")
            app.assert_rows([3, 5, 7])

    def test_a_talk_goes_through_the_steps(self):
        with App("2 2") as app:
            app.key("g", "F5")
            app.find("^Who wins")
            app.gone(r", (a trap|you can win|value)")
            app.key("Next", "Right")
            app.find("^The end is a trap$")
            app.find("^No matches, a trap$")
            app.click("^A row of 2, one move away$")
            app.find("^A row of 2, you are here$")
            app.key("Escape")
            app.assert_focus("^Rows of 2 and 2, you are here$")


if __name__ == "__main__":
    main()
