"""Choosing a move that splits a row, uses several or takes very many, in a lesson and in a game.
play/test-flows.c has what is said of such moves."""

import unittest

from driver import App, main


class Games(unittest.TestCase):
    def test_moves_are_chosen_by_pointer(self):
        with App("--opponent=none", "kayles(7)", "--lesson=wythoff") as app:
            app.take("A", 3)
            app.take("B", 3)
            app.click("^Take$")
            app.find("^Yes, that wins")

            app.key("alt+1")
            app.point_at_choice("A", "take 2, leaving 1 and 4$")
            app.press()
            app.assert_rows([1, 4])
            second = app.point_at_choice("A2", "take 1, leaving 1 and 2$")
            app.point_at_choice("A2", "take 1, leaving 3$")
            app.send("mousedown", 1)
            app.point(*second)
            self.assertEqual(app.find("^Row A2").description, "take 2, leaving 2")
            app.send("mouseup", 1)
            app.assert_rows([1, 2])

            app.enter_position("wythoff(3,4)")
            app.take("B", 1)
            app.find("^Take 1 from row B")
            app.click("^Cancel This Move")
            app.gone("^Take|^Cancel This Move", "push button")
            app.take("A", 2)
            app.take("B", 2)
            app.find("^Take 2 from row A and 2 from row B$")
            app.click("^Take$")
            app.assert_rows([1, 2])

            app.enter_position("1000000 3")
            x, y, width, height = app.box(app.find("^Row A, "))
            app.point(x + width / 4, y + height / 2)
            app.press()
            app.find("^How many to take")
            app.type("999997")
            app.key("Return")
            app.assert_rows([3, 3])

    def test_a_split_row_keeps_its_place(self):
        def places():
            return {node.name.split(",")[0]: app.box(node) for node in app.nodes("^Row ")}

        with App("--opponent=none", "kayles(7,4)") as app:
            whole = places()
            app.key("1", "comma", "2", "Return")
            split = places()
            self.assertEqual(list(split), ["Row A1", "Row A2", "Row B"])
            self.assertEqual(split["Row B"], whole["Row B"])
            self.assertEqual({split["Row A1"][1], split["Row A2"][1]}, {whole["Row A"][1]})

            app.key("End", "ctrl+z")
            self.assertEqual(places(), whole)
            app.assert_focus("^Row B, 4")
            app.key("ctrl+shift+z")
            self.assertEqual(places(), split)

            # The keys pass over a piece that is gone.
            app.key("Home", "2", "Return", "End", "Home")
            app.assert_focus("^Row A2, 4")

    def test_moves_are_chosen_by_keys(self):
        with App("--opponent=none", "grundy(6)", "--lesson=splitting-rows") as app:
            app.key("1", "comma", "1", "Return")
            app.find("^Row A, .*, you take 1, then they take 2$")
            app.key("1", "comma", "2", "Return")
            app.assert_rows([2, 2])

            app.key("alt+1", "comma", "3", "Return")
            app.find("^The two new rows must differ in size$")
            app.key("Left", "Return")
            app.assert_rows([2, 4])
            app.key("Down", "Left", "Return", "Left", "Return")
            app.assert_rows([2, 2, 1, 1])
            app.find("^Row A4, 1 match, .*no move left")

            app.enter_position("wythoff(3,4)")
            app.key("Home", "2", "End", "1", "Return")
            app.find("^To take from both rows, take the same number from each$")
            app.key("Escape", "Home", "2", "Down", "2", "Return")
            app.assert_rows([1, 2])

            app.enter_position("staircase(1,0,3) + fibonacci(9)")
            app.key("Home", "Up", "Up", "2", "Return", "End", "2", "Return")
            app.assert_rows([1, 2, 1, 7])
            app.find("^Row D, 7 matches, take up to 4")


if __name__ == "__main__":
    main()
