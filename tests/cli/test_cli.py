"""Runs nimbery-cli as a script or a person would."""

import json
import os
import subprocess
import unittest

EXAMPLE = "sub{1,2}(7) + nim(1,3,3,4)"
BEYOND_BUDGET = "misere octal{0.33}(1000000000000000000)"


def run(*arguments, **options):
    """Runs in the C locale, where the output must still be UTF-8."""
    options.setdefault("stdout", subprocess.PIPE)
    if "stdin" not in options:
        options.setdefault("input", "")
    return subprocess.run(
        [os.environ["NIMBERY_CLI"], *arguments],
        env={**os.environ, "LC_ALL": "C"},
        stderr=subprocess.PIPE,
        encoding="utf-8",
        **options,
    )


class CliTest(unittest.TestCase):
    def answer(self, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_solve_text(self):
        text = self.answer("solve", "3", "4", "5")
        self.assertTrue(text.startswith("nim(3,4,5)\n"))
        self.assertRegex(text, r"A +3 +0 +1 +1\n +B +4 +1 +0 +0\n")
        self.assertRegex(text, r"⊕ +2 +0 +1 +0\n")
        self.assertIn("The player to move wins", text)
        self.assertRegex(text, r"Take 2 from row A +→ +nim\(1,4,5\)")

    def test_misere_endgame_has_no_table(self):
        text = self.answer("solve", "misère", "1 1 1")
        self.assertIn("P-position", text)
        self.assertNotIn("⊕", text)
        self.assertIn("⊕", self.answer("solve", "misère", "2 2"))

    def test_solve_json(self):
        move = {"text": "Take 4 from row E", "result": "sub{1,2}(7) + nim(1,3,3,0)"}
        for position, outcome, value, moves in [
            (EXAMPLE, "N", 4, [move]),
            ("nim(3,3)", "P", 0, []),
            ("misere nim(1,3,5,7)", "P", None, []),
        ]:
            with self.subTest(position):
                self.assertEqual(
                    json.loads(self.answer("solve", "--json", "--", position)),
                    dict(position=position, outcome=outcome, value=value, complete=True,
                         winning_moves=moves),
                )

    def test_json_escapes_every_control_character(self):
        for code in set(range(1, 32)) - set(b"\n\r"):
            title = f"a{code:c}b"
            result = run("solve", "--json", "--file", "-", input=f"# {title}\n1 2\n")
            self.assertEqual(json.loads(result.stdout)["title"], title)

    def test_integers_are_exact(self):
        answer = json.loads(self.answer("solve", str(10**18), "1", "--json"))
        self.assertEqual(answer["value"], 10**18 + 1)

    def test_explain(self):
        answer = json.loads(self.answer("explain", "--json", EXAMPLE))
        text = self.answer("explain", EXAMPLE)
        self.assertEqual(answer["position"], EXAMPLE)
        self.assertIn("sum", [step["id"] for step in answer["steps"]])
        for number, step in enumerate(answer["steps"], 1):
            self.assertIn(f"{number}. {step['title']} {step['text']}", " ".join(text.split()))
        self.assertRegex(text, r"\n +E .*take 4, leaving 0\n")
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_a_map_has_the_first_row_down_and_the_second_across(self):
        text = self.answer("explain", "wythoff(1,3)")
        self.assertRegex(
            text, r"\n +0 +2 .* B\n +0 ● · · · .*\n +1 · · [●★] ▲ .*\n( +\d .*\n)+ +A\n")

    def test_help(self):
        self.assertIn("explain", self.answer("--help"))
        self.assertIn("--json", self.answer("solve", "--help"))
        self.assertRegex(self.answer("--version"), r"^nimbery-cli \d+\.\d+")

    def test_unreadable_input_exits_with_1(self):
        folder = os.open(os.path.dirname(os.path.abspath(__file__)), os.O_RDONLY)
        self.addCleanup(os.close, folder)
        result = run("solve", "-", stdin=folder)
        self.assertEqual(result.returncode, 1)
        self.assertIn("could not be read", result.stderr)

    def test_unwritable_output_exits_with_1(self):
        with open(__file__, encoding="utf-8") as read_only:
            result = run("solve", "3", stdout=read_only)
        self.assertEqual(result.returncode, 1)
        self.assertIn("could not be written", result.stderr)

    def test_bad_input_exits_with_2(self):
        for arguments, message in [
            ([], "Usage"),
            (["slove", "3"], "no command “slove”"),
            (["solve"], "at least one row"),
            (["solve", "-"], "at least one row"),
            (["solve", "--jsno", "3"], "no option --jsno"),
            (["solve", "3", "-4"], "negative"),
            (["solve", b"3 \xff"], "UTF-8"),
            (["solve", "--json", str(10**18 + 1)], "10^18"),
            (["explain", "3 ⊕ nmi(3)"], "Did you mean nim?\n  3 ⊕ nmi(3)\n      ^^^\n"),
        ]:
            with self.subTest(arguments):
                result = run(*arguments)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertIn(message, result.stderr)

    def test_unknown_exits_with_3(self):
        result = run("solve", "--json", BEYOND_BUDGET)
        answer = json.loads(result.stdout)
        self.assertEqual(result.returncode, 3)
        self.assertEqual((answer["outcome"], answer["value"]), ("unknown", None))
        self.assertIn("budget", result.stderr)

    def test_a_bad_line_does_not_stop_the_others(self):
        result = run("solve", "--json", "-", input="\ufeff1 2\r\n\nnmi\r3 3")
        outcomes = [json.loads(line)["outcome"] for line in result.stdout.splitlines()]
        self.assertEqual((result.returncode, outcomes), (2, ["N", "P"]))
        self.assertIn("Line 3:", result.stderr)

    def test_the_ready_decks_have_the_answers_that_their_notes_speak_of(self):
        decks = os.path.join(os.path.dirname(__file__), "../../data/decks")
        for name, counts in [  # The number of winning moves in each position.
            ("maths-circle", "11001101301"),
            ("nim-lecture", "1000130"),
            ("sums-of-games", "10012120"),
        ]:
            lines = self.answer("solve", "--json", "--file", f"{decks}/{name}.nimbery").splitlines()
            answers = [json.loads(line) for line in lines]
            self.assertEqual("".join(str(len(a["winning_moves"])) for a in answers), counts)
            self.assertTrue(all(a["title"] and a["note"] for a in answers))

    def test_solve_passes_over_entries_with_no_position_and_reports_a_false_claim(self):
        deck = "@slide\n@text One, two, three\n@result bouton\n1 2\n@text [lost: 1 2]\n@graph 2 2"
        result = run("solve", "--json", "-", input=deck)
        outcomes = [json.loads(line)["outcome"] for line in result.stdout.splitlines()]
        self.assertEqual((result.returncode, outcomes), (2, ["N", "P"]))
        self.assertRegex(result.stderr, r"\A[^\n]*Line 5: The claim about nim\(1,2\).*\n\Z")

    def test_a_deck_that_is_missing_or_holds_no_position(self):
        self.assertEqual(run("solve", "--file", "/nowhere/a.nimbery").returncode, 1)
        result = run("solve", "--file", "-", input="nmi(3)\n# A title\n")
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("Line 1: There is no rule", result.stderr)

    def test_a_million_rows(self):
        answer = json.loads(self.answer("solve", "--json", "-", input="1 " * 999_999 + "0"))
        self.assertEqual((answer["outcome"], answer["value"], answer["complete"]), ("N", 1, False))
        self.assertTrue(answer["winning_moves"][0]["result"] == "nim(0," + "1," * 999_998 + "0)")

    def test_oversized_input(self):
        for text, limit in [("1 " * 1_000_001, r"1,?000,?000 rows"), (" " * 2**25 + "1", "32 MiB")]:
            with self.subTest(limit):
                result = run("solve", "-", input=text)
                self.assertEqual((result.returncode, result.stdout), (2, ""))
                self.assertRegex(result.stderr, limit)
                self.assertLess(len(result.stderr), 500)


if __name__ == "__main__":
    unittest.main()
