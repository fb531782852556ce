"""The graph of a position, as DOT, as JSON and on paper."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from test_cli import run


class GraphTest(unittest.TestCase):
    def answer(self, *arguments):
        result = run(*arguments)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def test_json(self):
        self.assertEqual(json.loads(self.answer("graph", "--json", "1", "1")), {
            "position": "nim(1,1)",
            "nodes": [{"position": "nim(1,1)", "outcome": "P", "value": 0, "moves": [1]},
                      {"position": "nim(0,1)", "outcome": "N", "value": 1, "moves": [2]},
                      {"position": "nim(0,0)", "outcome": "P", "value": 0, "moves": []}]})

    def test_misere_play_has_no_values(self):
        nodes = json.loads(self.answer("graph", "--json", "misere 1 1"))["nodes"]
        self.assertEqual([(node["outcome"], node["value"]) for node in nodes],
                         [("N", None), ("P", None), ("N", None)])

    def test_dot_says_what_json_does(self):
        for position in "kayles(5)", "graph{a>b,a>c,c>d}(a,c)", "take{k == 1 || k == n}(4)":
            nodes = json.loads(self.answer("graph", "--json", position))["nodes"]
            dot = self.answer("graph", position)
            self.assertRegex(dot, r"(?s)^digraph \{\n.*\n\}\n$")
            self.assertEqual(re.findall(r'label="([^"]*)\\n([PN]), (\d+)"', dot),
                             [(n["position"], n["outcome"], str(n["value"])) for n in nodes])
            self.assertEqual(re.findall(r"(?m)^  (\d+) -> (\d+);$", dot),
                             [(str(i), str(to)) for i, n in enumerate(nodes) for to in n["moves"]])

    def test_limits(self):
        largest = json.loads(self.answer("graph", "--json", "sub{1}(4999)"))
        self.assertEqual(len(largest["nodes"]), 5000)
        for position in "sub{1}(5000)", "500", "1000000000000000000", "chomp 20x40":
            result = run("graph", position)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertRegex(result.stderr, r"too large for a graph.* 5\s?000 positions")

    def export(self, *arguments):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "graph.tex")
            self.answer("export", "--graph", "--output", path, *arguments)
            return path.read_text(encoding="utf-8")

    def test_export_hides_the_labels_unless_it_explains(self):
        plain, explained = self.export("2", "2"), self.export("--explain", "2", "2")
        self.assertEqual(plain.count(r"\begin{tikzpicture}"), 1)
        self.assertIn("the end", plain)
        self.assertNotRegex(plain, r"trap|value|bfseries [TW]")
        self.assertIn("Rows of 1 and 2 have the value 3", explained)
        self.assertRegex(explained, r"bfseries T\}")


if __name__ == "__main__":
    unittest.main()
