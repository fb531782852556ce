"""The folders of src/ depend on each other in one direction only."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
FOUNDATION = {"base", "game", "frame"}
MATHEMATICS = FOUNDATION | {"sequence", "rules", "solver", "explain"}
ACTIVITIES = {"play", "learn", "explore", "teach"}
MODEL = MATHEMATICS | ACTIVITIES - {"teach"}
MAY_USE = {
    "base": set(),
    "game": {"base"},
    "frame": {"base", "game"},
    "sequence": {"base", "game"},
    "rules": FOUNDATION | {"sequence"},
    "solver": FOUNDATION,
    "explain": FOUNDATION | {"solver"},
    "draw": FOUNDATION,
    "play": MATHEMATICS - {"sequence"},
    "learn": MATHEMATICS - {"sequence"} | {"play"},
    "explore": MATHEMATICS,
    "teach": MATHEMATICS | {"draw", "play", "learn"},
    "cli": MATHEMATICS | ACTIVITIES | {"draw"},
    "ui": MATHEMATICS | ACTIVITIES | {"draw"},
}
LISTS_OF_GAMES = {"play/games/nim-presets.c", "learn/nim-exercises.c",
                  "learn/nim-progress-upgrade.c"}
STAIRS = re.compile(r"stair|passes.down", re.IGNORECASE)
TOOLKIT = re.compile(r"(gtk|gdk|gsk)/|adwaita")
DRAWING = re.compile(r"cairo|pango")


def includes():
    """Yields the file, its layer, the opening quote and the header of each #include."""
    for path in sorted(SOURCE.glob("*/**/*.[ch]")):
        name = path.relative_to(SOURCE)
        text = path.read_text(encoding="utf-8")
        for quote, header in re.findall(r'^\s*#\s*include\s*([<"])([^>"]+)', text, re.MULTILINE):
            yield str(name), name.parts[0], quote, header


class LayersTest(unittest.TestCase):
    def test_every_folder_has_a_place(self):
        layers = {layer for _, layer, _, _ in includes()}
        self.assertIn("base", layers)
        self.assertEqual(layers - MAY_USE.keys(), set())

    def test_every_test_is_run(self):
        tests = SOURCE.with_name("tests")
        for path in [*tests.glob("*/test-*.c"), *tests.glob("*/test_*.py")]:
            own = path.with_name("meson.build")
            text = (own if own.exists() else tests / "meson.build").read_text()
            folder = "" if own.exists() else f"'{path.parent.name}': .*"
            self.assertRegex(text, f"{folder}'{path.stem[5:]}'")

    def test_includes_run_one_way(self):
        for name, layer, quote, header in includes():
            folder, slash, _ = header.partition("/")
            if slash and (quote == '"' or folder in MAY_USE):
                with self.subTest(f"{name} includes {header}"):
                    self.assertIn(folder, MAY_USE[layer] | {layer})

    def test_only_its_rule_knows_the_staircase(self):
        """A list of games to choose from may name it. Nothing else may."""
        for path in SOURCE.glob("*/**/*.[ch]"):
            name = path.relative_to(SOURCE)
            if name.parts[0] != "rules" and str(name) not in LISTS_OF_GAMES:
                with self.subTest(str(name)):
                    self.assertIsNone(STAIRS.search(path.read_text(encoding="utf-8")))

    def test_libraries_stay_in_their_layers(self):
        for name, layer, _, header in includes():
            with self.subTest(f"{name} includes {header}"):
                self.assertFalse(layer != "ui" and TOOLKIT.match(header))
                self.assertFalse(layer in MODEL and DRAWING.match(header))


if __name__ == "__main__":
    unittest.main()
