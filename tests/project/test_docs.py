"""The examples in the README, the help and the manual pages work, and the help is valid."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted(ROOT.glob("help/C/*.page"))
CLI = os.environ["NIMBERY_CLI"]


def run(*arguments, **options):
    return subprocess.run(arguments, capture_output=True, encoding="utf-8", **options)


def list_code():
    """The text of each <code> element in the help."""
    return [(code.text or "").strip() for page in PAGES
            for code in ElementTree.parse(page).iterfind(".//{*}code")]


def list_commands():
    """Every example of a command, but no synopsis, which has words in capitals or brackets."""
    manual = (ROOT / "data/man/nimbery-cli.1").read_text().replace("\\-", "-")
    texts = [*list_code(), (ROOT / "README.md").read_text(), manual, run(CLI, "--help").stdout]
    found = re.findall(r"^ *(?:nimbery-cli|\./run cli) ([a-z]+ .*?)(?: +#.*)?$",
                       "\n".join(texts).replace("\\\n", " "), re.MULTILINE)
    return sorted({line for line in found if not re.search(r"\[|\b[A-Z]{4}", line)})


class DocsTest(unittest.TestCase):
    def test_every_command_runs(self):
        commands = list_commands()
        self.assertGreater(len(commands), 10)
        decks = [code for code in list_code() if re.match(r"# \w.*\n|@nimbery", code)]
        with tempfile.TemporaryDirectory() as folder:
            for deck in decks:
                self.assertEqual(run(CLI, "solve", "-", input=deck).returncode, 0, deck)
            Path(folder, "class.nimbery").write_text(decks[0])
            Path(folder, "mine.xml").write_text(next(c for c in list_code() if "</lesson>" in c))
            for command in commands:
                with self.subTest(command):
                    line = re.sub(r"\S*\.nimbery", "class.nimbery", command.split(" >")[0])
                    words = shlex.split(re.sub(r"\S*\.xml", "mine.xml", line))
                    result = run(CLI, *words, cwd=folder)
                    self.assertEqual(result.returncode, 0, result.stderr)

    def test_every_position_reads(self):
        quoted = re.findall(r"`([^`\n]*)`", (ROOT / "README.md").read_text())
        shape = re.compile(r"misere [\d ]+|(misere )?[a-z-]+(\{.*?\})?\(\d.*\d\)", re.S)
        positions = [" ".join(c.split()) for c in list_code() + quoted if shape.fullmatch(c)]
        self.assertGreater(len(positions), 3)
        result = run(CLI, "solve", "--json", "-", input="\n".join(["1", *positions]))
        self.assertIn(result.returncode, (0, 3), result.stderr)

    def test_the_manual_page_and_the_completion_know_every_option(self):
        manual = (ROOT / "data/man/nimbery-cli.1").read_text().replace("\\-", "-")
        script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_nimbery_cli "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; '
                  'echo "${COMPREPLY[@]}"')

        def complete(*words):
            return run("bash", "-c", script, ROOT / "data/completions/nimbery-cli", CLI,
                       *words).stdout.split()

        self.assertEqual(complete("ex"), ["explain", "export"])
        self.assertIn("mex", complete("worksheet", "--topic", "m"))
        self.assertIn("--json", complete("solve", "--"))
        self.assertIn("solve", complete(""))
        for command in complete(""):
            self.assertIn(f".BR {command} ", manual)
            for option in set(complete(command, "--")) - {"--help"}:
                self.assertIn(option, manual)

    def test_the_pages_that_f1_opens_are_there(self):
        source = "".join(path.read_text() for path in (ROOT / "src/ui").rglob("*.c"))
        pages = re.findall(r'"(.*?)"', "".join(re.findall(r"help_page =[^;]*", source)))
        self.assertLessEqual({"playing", "explanation", "decks", "presenting"}, set(pages))
        for page in pages:
            self.assertTrue((ROOT / f"help/C/{page}.page").exists(), page)

    def test_the_tour_names_only_what_is_there(self):
        tour = (ROOT / "src/README.md").read_text()
        headers = "".join(path.read_text() for path in (ROOT / "src").rglob("*.h"))
        names = re.findall(r"`(nim_\w+|Nim\w+)(?:\(\))?`", tour)
        paths = re.findall(r"`([a-z]+/[a-z/_.-]+)`", tour)
        self.assertTrue(names and paths)
        self.assertEqual([name for name in names if not re.search(rf"\b{name}\b", headers)], [])
        self.assertEqual([path for path in paths
                          if not (ROOT / path).exists() and not (ROOT / "src" / path).exists()], [])

    @unittest.skipUnless(shutil.which("yelp-check"), "yelp-tools is not installed")
    def test_the_help_is_valid(self):
        for check in ("links", "media", "orphans", "ids"):
            result = run("yelp-check", check, *PAGES)
            self.assertEqual((result.returncode, result.stdout), (0, ""), check)

    @unittest.skipUnless(shutil.which("update-mime-database"), "shared-mime-info is not installed")
    def test_a_deck_is_known_by_its_name(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "packages").mkdir()
            shutil.copy(ROOT / "data/org.nimbery.Nimbery.mime.xml.in", f"{folder}/packages/a.xml")
            self.assertEqual(run("update-mime-database", "-n", folder).returncode, 0)
            self.assertIn("text/x-nimbery:*.nimbery", Path(folder, "globs2").read_text())


if __name__ == "__main__":
    unittest.main()
