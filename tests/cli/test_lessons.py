"""nimbery-cli lessons."""

import json
import unittest
from pathlib import Path

from test_cli import run

SAMPLE = Path(__file__).resolve().parents[1] / "learn/samples/lesson-v1.xml"


class LessonsTest(unittest.TestCase):
    def test_lists_the_course(self):
        lessons = json.loads(run("lessons", "--json").stdout)
        self.assertGreaterEqual(len(lessons), 22)
        self.assertIn({"id": "two-rows", "title": "Two rows", "pages": 5}, lessons)
        self.assertRegex(run("lessons").stdout, r"First steps\n +rules +The rules")

    def test_lists_the_results(self):
        listed = json.loads(run("lessons", "--results", "--json").stdout)
        results = {item["id"]: item for item in listed}
        self.assertEqual(results["bouton"]["title"], "Bouton’s theorem")
        self.assertEqual(results["bouton"]["lesson"], "whole-answer")
        self.assertEqual(results["bound"]["statement"], "For all a and b, a ⊕ b ≤ a + b.")
        self.assertEqual(results["nim-addition"]["proof"], [])
        self.assertRegex(run("lessons", "--results").stdout, r"\n +bound +Result 6")
        self.assertEqual(run("lessons", "--results", "--check", str(SAMPLE)).returncode, 2)

    def test_checks_a_file(self):
        result = run("lessons", "--json", "--check", str(SAMPLE))
        self.assertEqual(json.loads(result.stdout)[0]["title"], "Café & <b> “Nim”")

    def test_a_false_claim_names_its_line(self):
        text = SAMPLE.read_text(encoding="utf-8").replace("2 5 = 7", "2 5 = 6")
        result = run("lessons", "--check", "-", input=text)
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        self.assertIn("Line 7: The claim about nim(2,5) is false", result.stderr)

    def test_a_missing_file(self):
        self.assertEqual(run("lessons", "--check", str(SAMPLE.with_name("none"))).returncode, 1)


if __name__ == "__main__":
    unittest.main()
