"""Coins, tokens and chocolate in the real window."""

import unittest

from driver import App, main


def start(position):
    return App("--opponent=none", position)


def middle(app, pattern):
    x, y, width, height = app.box(app.find(pattern))
    return x + width / 2, y + height / 2


class Sites(unittest.TestCase):
    def test_a_sum_is_played_by_pointer_and_keys(self):
        with start("turtles(THH) + nimble(1,4) + nim(2)") as app:
            app.assert_focus("^Coin ")
            app.click("^Coin 1, tails")
            app.find("^Coin 1 isn’t a head")
            app.click("^Coin 3, heads")
            app.click("^Done$")
            app.find("^Coin 3, tails")

            app.point(*middle(app, "^Square 4, 1 coin"))
            app.send("mousedown", 1)
            app.point(*middle(app, "^Square 2, empty"))
            app.point(*middle(app, "^Square 1, 1 coin"))
            app.send("mouseup", 1)
            app.find("^Square 1, 2 coins")

            app.take("C", 1)
            app.assert_rows([1])

            app.key("shift+Tab", "shift+Tab", "2", "Return", "Escape")
            app.gone("^Done$")
            app.key("Return", "Left")
            app.find("^Turn coins 1 and 2 on board A$")
            app.key("Return")
            app.find("^Coin 1, heads")
            app.find("^Coin 2, tails")

    def test_a_board_is_edited_and_then_revealed(self):
        with start("graph{a>b}(a)") as app:
            app.key("ctrl+e")
            app.click("^Vertex b")
            app.key("shift+Return", "3", "Return")
            app.click("^Done$")
            app.find("^Vertex b, 1 token, leads to c")

            app.key("h", "h")
            app.assert_rows([0, 1])
            app.take("B", 1)
            app.find("^Vertex c, 1 token")


if __name__ == "__main__":
    main()
