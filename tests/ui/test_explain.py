"""The explanation, the hints and the table in the real window."""

import json
import os
import re
import subprocess
import unittest

from driver import App, main

EXAMPLE = "sub{1,2}(7) + nim(1,3,3,4)"


def list_steps(position):
    command = [os.environ["NIMBERY_CLI"], "explain", "--json", position]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["steps"]


def expect_step(app, step):
    app.find(f"^{re.escape(step['title'])}$", "label")
    invitation = " Try any move to see the reply." if step["id"] == "try" else ""
    app.find(f"^{re.escape(step['text'] + invitation)}$", "label")


class Explain(unittest.TestCase):
    def test_the_worked_example_forwards_by_clicks_and_backwards_by_keys(self):
        steps = list_steps(EXAMPLE)
        with App() as app:
            app.enter_position(EXAMPLE)
            app.wait_for_rows([7, 1, 3, 3, 4])
            self.assertEqual(app.nodes(", to win|value|nim-sum"), [])

            app.click("^Explain$")
            for step in steps[:-1]:
                expect_step(app, step)
                lit = [node.name for node in app.nodes(", to win")]
                self.assertEqual(len(lit), step["id"] == "moves")
                for name in lit:
                    self.assertRegex(name, "^Row E, .*take 4, leaving 0$")
                app.click("^Next$")
            app.wait_for_rows([7, 1, 3, 3, 0])

            for index, step in enumerate(reversed(steps)):
                expect_step(app, step)
                app.key("Left" if index % 2 else "Prior")
            for key, step in zip(("Right", "space"), steps[1:]):
                app.key(key)
                expect_step(app, step)
            app.key("Escape")
            app.find("^Hint$")
            app.wait_for_rows([7, 1, 3, 3, 4])

    def test_autoplay_runs_to_the_end(self):
        steps = list_steps("misere 1 1 1")
        with App("misere 1 1 1", "--opponent=none") as app:
            app.key("Next")
            expect_step(app, steps[0])
            app.key("a")
            expect_step(app, steps[1])
            app.pass_time()
            expect_step(app, steps[-1])

    def test_a_move_is_tried_in_a_lost_position_and_not_played(self):
        with App("1 2 3", "--opponent=none") as app:
            app.key("e")
            app.find("^Bundle each row$")
            app.key(*["Next"] * len(list_steps("1 2 3")))
            app.find("^Every move spoils it$")
            app.take("C", 2)
            app.find("^After taking 2 from row C$")
            app.find("^Row B, .*to win, take 2")
            app.key("Escape")
            app.wait_for_rows([1, 2, 3])

    def test_hints_come_in_stages_and_every_winning_move_is_lit(self):
        with App("3 5 7") as app:
            for title in ("There is a winning move", "Look at the 1s column", "Play in row A"):
                app.key("h")
                app.find(f"^{title}$")
                self.assertEqual(app.nodes(", to win"), [])
            app.key("h")
            app.find("^Take 1 from row A$")
            app.key("w")
            app.find("^There are 3 winning moves$")
            self.assertEqual(len(app.nodes(", to win, take 1")), 3)

    def test_the_table_follows_the_pointer(self):
        with App() as app:
            app.click("^Table$")
            app.find("^Row C, 5 matches, value 5, in binary 101")
            app.point_at_choice("C", "take 3,")
            app.find("^Row C, 5 matches, value 2, in binary 10")
            app.find("After this move the nim-sum is 5.$")
            app.enter_position("misere 1 1")
            app.find("single matches decide, not the nim-sum.$")

    def test_the_move_list_makes_way_and_comes_back(self):
        with App("--opponent=none", size=(640, 480)) as app:
            app.key("m")
            for key in ("e", "ctrl+e"):
                app.find("^No moves yet")
                app.key(key)
                app.gone("^No moves yet")
                app.key("Escape")
            app.find("^No moves yet")


if __name__ == "__main__":
    main()
