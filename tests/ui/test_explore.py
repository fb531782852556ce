"""The Explore page and the rule picker, in the real window."""

import unittest

from driver import App, main


def pick(app, title):
    """Goes down the open picker's list to a rule."""
    app.find("^Use$", "push button")
    titles = [row.name for row in app.nodes(".", "list item")]
    app.key("Home", *["Down"] * titles.index(title))
    app.assert_focus(f"^{title}$")


class Explore(unittest.TestCase):
    def test_from_a_period_to_a_game(self):
        with App("--opponent=none", size=(640, 480), settings="explored-rule='kayles'") as app:
            app.key("alt+3")
            app.find("^Period 12 from size 71 on$")
            app.key("Home", "Right", "Right")
            app.assert_focus("^Strip of values, at size 2, value 2$")
            app.find(r"^A move leaves 0 \(value 0\) or 1 \(value 1\)\. .* is 2\.")

            app.click("^Table$")
            width = app.find("Width$", "spin button").queryValue()
            self.assertEqual(width.currentValue, 12)
            app.key("plus", "Down")
            self.assertEqual(width.currentValue, 13)
            app.find("^Table of values, at size 15, value 7$")
            x, y, across, down = app.box(app.find("^Table of values"))
            app.point(x + across / 2, y + down / 2)
            app.press()
            app.gone("^Table of values, at size 15,")
            app.click("^Line Up$")
            self.assertEqual(width.currentValue, 12)

            app.click("Size$")
            app.key("ctrl+a")
            app.type("10^19")
            app.find("^That is not a size$")
            app.key("BackSpace", "8")
            app.find(r"^A row of 1(\s000){6} has the value 1$")
            app.key("ctrl+Return")
            app.assert_rows([10**18])

            app.key("ctrl+e")
            app.click("^Rule of Row A")
            pick(app, "Wythoff’s game")
            app.key("Return")
            app.assert_rows([10**18, 9])

    def test_a_rule_of_ones_own_and_a_long_search(self):
        with App(size=(640, 480)) as app:
            app.key("alt+3")
            app.find("^Period 7 from size 0 on$")
            app.key("ctrl+l")
            pick(app, "Lasker’s Nim")
            app.find("^Size 3: 4$")
            self.assertFalse(app.nodes("^Wythoff"))
            app.key("Next")  # Must not pass on to a rule that is hidden.
            pick(app, "A rule of your own")
            app.key("Return")
            app.type("k <=")
            app.key("Return")
            app.type(" n / (n - 5)")
            app.find("divides by zero")
            app.key(*["BackSpace"] * 7, "2", "Return")
            app.find("^No period found up to")
            app.key("7")
            app.find("^A row of 7 has the value 0$")

            app.key("ctrl+l")
            pick(app, "Octal game")
            app.key("Return")
            app.type("octal{0.007}")
            app.key("Return")
            app.assert_focus("^Strip of values")
            app.key("Escape")
            app.type("9000000")
            app.find("is not known$")
            with app.hurried():  # This search would take hours.
                app.click("^Look Further$")
                app.find(r"^Sizes so far: .* of 9\s000\s001$")
                app.key("Escape")
            app.find("^No period found up to")


if __name__ == "__main__":
    main()
