"""The games with sites on the command line and on paper."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from test_cli import run

BOARDS = ["turtles(THTTHHTT)", "silver-dollar(2,5,7,11)", "mock-turtles(THHHT)", "chomp(4,4,4)",
          "graph{a>b,a>c,b>c,c>d}(a,b,c)", "nimble(1,4,5) + nim(2,2)", "misere ruler(THHTH)"]


class BoardsTest(unittest.TestCase):
    def answer(self, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def step_ids(self, position):
        steps = json.loads(self.answer("explain", "--json", position))["steps"]
        return [step["id"] for step in steps]

    def test_the_table_names_what_stands_for_each_row(self):
        text = self.answer("solve", "turtles THHTH + nim(3)")
        self.assertRegex(text, r"A1 +2 +0 +1 +0 +coin 2\n")
        self.assertRegex(text, r"A3 +5 +1 +0 +1 +coin 5\n +B +3 +0 +1 +1\n")
        self.assertRegex(text, r"Turn coins 2 and 5 +→ +turtles\(TTHTT\) \+ nim\(3\)")

    def test_the_reveal_comes_before_the_bundles_and_the_move_after(self):
        ids = self.step_ids("silver-dollar(2,5,7,11,14)")
        wanted = ["aim", "hidden-rows-A", "fair-A", "reversible-A", "bundles", "sum", "carry",
                  "growing", "moves", "after"]
        self.assertEqual([each for each in ids if each in wanted], wanted)
        self.assertIn("gap between 11 and 14 → 2  ||\n",
                      self.answer("explain", "silver-dollar(2,5,7,11,14)"))

    def test_a_graph_is_labelled_from_its_dead_ends(self):
        text = self.answer("explain", "graph{a>b,a>c,b>c}(a)")
        self.assertRegex(text, r"(?s)g\(c\)=0\n.*g\(c\)=0, g\(b\)=1\n.*g\(b\)=1, g\(a\)=2\n")

    def test_the_token_that_went_up_comes_back_down(self):
        steps = json.loads(self.answer("explain", "--json", "graph{b>c,d>e,e>c}(b,d,e)"))
        text = next(step["text"] for step in steps["steps"] if step["id"] == "reversible-A")
        self.assertIn("moves a token from d to e, you move a token from e to c.", text)

    def test_chomp_gets_the_patterns_that_bear_on_it(self):
        patterns = {"stealing", "two-rows", "two-columns", "equal-arms", "line", "known-traps"}
        for position, wanted in [("chomp 2x5", {"stealing", "two-rows"}),
                                 ("chomp 4x4", {"stealing", "equal-arms"}),
                                 ("chomp(2,2,1)", {"two-columns"}),
                                 ("chomp(4)", {"line"}),
                                 ("chomp(4,2,2)", {"known-traps"})]:
            with self.subTest(position):
                self.assertEqual(patterns.intersection(self.step_ids(position)), wanted)
        self.assertIn("No formula is known", self.answer("explain", "chomp 3x4"))

    def test_tokens_are_not_taken_for_a_header(self):
        for deck in ["graph{a>b,b>c}(a,b,c)\n1 2\n", "graph {a>b b>c} a b c\n1 2\n",
                     "Title,Position\nOne,graph{a>b,b>c}(a,b,c)\nTwo,1 2\n"]:
            with self.subTest(deck):
                lines = self.answer("solve", "--json", "-", input=deck).splitlines()
                self.assertEqual([json.loads(line)["position"] for line in lines],
                                 ["graph{a>b,b>c}(a,b,c)", "nim(1,2)"])

    def test_copies_of_a_worksheet_differ_and_have_the_right_answers(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "deck.nimbery").write_text("\n".join(BOARDS))
            self.answer(*"worksheet --file deck.nimbery --copies 3 --seed 1 --output a.pdf "
                        "--key key.pdf".split(), cwd=folder)
            key = subprocess.run(["pdftotext", "-raw", "key.pdf", "-"], cwd=folder, check=True,
                                 capture_output=True, encoding="utf-8").stdout

        questions = re.findall(r"(?s)if there is one\. ([^\n]*).*?The player to move (wins|loses)",
                               key)
        self.assertEqual(len(questions), 3 * len(BOARDS))
        self.assertNotRegex(key, r"\d{10}")
        for place, board in enumerate(BOARDS):
            copies = questions[place::len(BOARDS)]
            self.assertEqual(copies[0][0], board)
            self.assertEqual(len({position for position, _ in copies}), 3, copies)
            for position, verdict in copies:
                outcome = json.loads(self.answer("solve", "--json", position))["outcome"]
                self.assertEqual(outcome == "N", verdict == "wins")


if __name__ == "__main__":
    unittest.main()
