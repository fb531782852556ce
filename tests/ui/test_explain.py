"""The controls and keys for explanations, hints and the table. play/test-flows.c has the flows
behind them."""

import unittest

from driver import App, main


class Explain(unittest.TestCase):
    def test_an_explanation_follows_clicks_and_keys_plays_itself_and_lets_a_move_be_tried(self):
        with App("--opponent=none", "sub{1,2}(7) + nim(1,3,3,4)") as app:
            app.gone(", to win|value|nim-sum")
            app.click("^Explain$")
            app.click("^Next$")
            app.find("^Step 2 of")
            app.key("Right")
            app.find("^Step 3 of")
            app.key("Left", "Prior")
            app.find("^Step 1 of")

            app.key("a")
            app.find("^Step 2 of")
            app.pass_time()
            app.find(r"^Step (\d+) of \1$")
            app.assert_rows([7, 1, 3, 3, 0])
            app.key("Prior")
            app.find("^Row E, .*to win, take 4, leaving 0$")

            app.key("Escape")
            app.find("^Hint$")
            app.assert_rows([7, 1, 3, 3, 4])

            app.enter_position("1 2 3")
            app.key("Next", "a")
            app.pass_time()
            app.take("C", 2)
            app.find("^After taking 2 from row C$")
            app.find("^Row B, .*to win, take 2")
            app.gone("^Next$")
            app.click("^Done$")
            app.assert_rows([1, 2, 3])

    def test_a_hint_the_winning_moves_and_a_table_that_follows_the_pointer(self):
        with App("3 5 7") as app:
            app.key("h")
            app.find("^Leave every bundle with a partner$")
            app.key("w")
            self.assertEqual(len(app.nodes(", to win, take 1")), 3)
            app.key("w")

            app.key("t")
            app.find("^Row C, 7 matches, value 7, in binary 111")
            app.point_at_choice("C", "take 5,")
            app.find("After this move the nim-sum is 4.$")


if __name__ == "__main__":
    main()
