"""No files of src/ use each other in a circle, except the parts of one type.

What a file uses is read from the symbols in its object file. The parts of one type are the files
that include the same header whose name ends in -private.h.
"""

import json
import os
import re
import subprocess
import unittest
from collections import deque
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
BUILD = Path(os.environ["G_TEST_BUILDDIR"]).parent


def list_symbols(sources, option):
    """Yields a file's name and a symbol. Sources gives the name for the path of each object."""
    command = ["nm", "--extern-only", "--portability", "--print-file-name", option, *sources]
    for line in subprocess.check_output(command, cwd=BUILD, text=True).splitlines():
        path, symbol, *_ = line.split()
        yield sources[path.removesuffix(":")], symbol


def read_uses():
    """For each file, the other files that it uses, with one symbol of each."""
    sources = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        path = (BUILD / entry["file"]).resolve()
        if entry["output"].startswith("src/") and path.match("*.c") and SOURCE in path.parents:
            sources[entry["output"]] = str(path.relative_to(SOURCE))

    homes = {symbol: name for name, symbol in list_symbols(sources, "--defined-only")}
    uses = {name: {} for name in sources.values()}
    for name, symbol in list_symbols(sources, "--undefined-only"):
        if symbol in homes:
            uses[name][homes[symbol]] = symbol
    return uses


def read_private_headers(name):
    return set(re.findall(r'#include "(.*-private\.h)"', (SOURCE / name).read_text("utf-8")))


def find_routes(uses, start):
    """The shortest route from start to each file that it reaches, itself included if it does."""
    routes, waiting = {}, deque([[start]])
    while waiting:
        route = waiting.popleft()
        for name in sorted(uses[route[-1]].keys() - routes.keys()):
            routes[name] = route + [name]
            waiting.append(routes[name])
    return routes


def describe_circles(uses, get_private_headers):
    """For each knot of files that all reach each other and are not one type, a circle in it."""
    routes = {name: find_routes(uses, name) for name in uses}
    knots = {frozenset(other for other in routes[name] if name in routes[other]) for name in uses}

    circles = []
    for knot in filter(None, knots):
        if not set.intersection(*map(get_private_headers, knot)):
            loops = [routes[name][other] + routes[other][name][1:]
                     for name in knot for other in knot if name < other]
            loop = min(loops, key=lambda loop: (
                bool(set.intersection(*map(get_private_headers, loop))), len(loop), loop))
            steps = [f"{user} uses {uses[user][home]}" for user, home in zip(loop, loop[1:])]
            circles.append(f"{'; '.join(steps)} (among {len(knot)} files)")
    return sorted(circles)


class CirclesTest(unittest.TestCase):
    def test_a_circle_is_found_unless_it_is_within_one_type(self):
        uses = {"a": {"b": "b_new"}, "b": {"c": "c_new"}, "c": {"a": "a_new"}, "d": {"a": "a_new"}}
        self.assertEqual(describe_circles(uses, lambda name: {"a-private.h"}), [])
        self.assertEqual(describe_circles(uses, lambda name: {name + "-private.h"}),
                         ["a uses b_new; b uses c_new; c uses a_new (among 3 files)"])

    def test_the_code_has_no_circle(self):
        uses = read_uses()
        self.assertEqual(set(uses), {str(path.relative_to(SOURCE)) for path in SOURCE.rglob("*.c")})
        self.assertIn("ui/nim-application.c", uses["ui/main.c"])
        circles = describe_circles(uses, read_private_headers)
        if circles:
            self.fail("\n".join(["These files use each other:", *circles]))


if __name__ == "__main__":
    unittest.main()
