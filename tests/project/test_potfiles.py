"""po/POTFILES lists exactly the files that hold text to translate."""

import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
IN_CODE = re.compile(rb"\b(_|N_|C_|NC_|ngettext) ?\(")
IN_DATA = re.compile(
    rb'translatable="yes"|\[Desktop Entry\]|<schemalist|<component\b|<lesson |<course>|<glossary>'
    rb'|<notebook>|<mime-info|<challenges>|<notebook>'
)


def is_translatable(path):
    pattern = IN_CODE if path.suffix in (".c", ".h") else IN_DATA
    if path.suffix == ".md" or not path.is_file():
        return False
    # Comments may name the markers without using them.
    return pattern.search(re.sub(rb"/\*.*?\*/", b"", path.read_bytes(), flags=re.DOTALL))


class PotfilesTest(unittest.TestCase):
    def test_lists_every_translatable_file(self):
        lines = (ROOT / "po/POTFILES").read_text(encoding="utf-8").splitlines()
        listed = [line for line in lines if line and not line.startswith("#")]
        paths = [*ROOT.glob("src/**/*"), *ROOT.glob("data/**/*")]
        found = [str(path.relative_to(ROOT)) for path in paths if is_translatable(path)]
        self.assertCountEqual(listed, found, "first is po/POTFILES, second is the tree")

    def test_the_ready_decks_strings_are_current(self):
        extracted = subprocess.check_output([sys.executable, ROOT / "po/extract-decks"])
        self.assertEqual(extracted, (ROOT / "data/decks/strings.h").read_bytes())


if __name__ == "__main__":
    unittest.main()
