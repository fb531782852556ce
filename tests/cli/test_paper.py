"""Reads back what export and worksheet write, and holds the keys against a brute force."""

import csv
import functools
import itertools
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

from test_cli import BEYOND_BUDGET, run

TITLE = r"a < b & 50% of $5 \emph{x} #1"
NOTE = r"Secret <b>&amp; 100% \end{document}"
DECK = f"# {TITLE}\n3 4 5\n> {NOTE}\n# Twins\n6 6\nmisere 1 3 5\n"
QUESTION = r"\n\d+\. (?=Who wins|What is|Find|How long|Twins|a < b)"
POSITION = r"(?:misere )?(?:[a-z]+(?:\{[\d,]+\})?\([\d,]+\)(?: \+ )?)+"
RELATIVES = ["splitting", "staircase", "wythoff", "moore", "fibonacci"]


def read(notation):
    """A position as (misere, games), each game as (rule, the numbers in its braces, rows)."""
    games = []
    for rule, braces, sizes in re.findall(r"([a-z]+)(?:\{(.*?)\})?\((.*?)\)", notation):
        numbers = tuple(map(int, braces.split(","))) if braces else ()
        rows = tuple(map(int, sizes.split(",")))
        joined = rule in ("staircase", "wythoff", "moore")
        games += [(rule, numbers, each) for each in ([rows] if joined else zip(rows))]
    return notation.startswith("misere"), tuple(games)


def leaves(rule, numbers, rows):
    """The games that each move leaves of one game."""
    size = rows[0]
    if rule in ("nim", "sub"):
        return [[(rule, numbers, (size - count,))] for count in range(1, size + 1)
                if rule == "nim" or count in numbers]
    if rule == "kayles":
        return [[(rule, (), (left,)), (rule, (), (size - count - left,))]
                for count in (1, 2) for left in range(size - count + 1)]
    if rule == "fibonacci":
        limit = min(numbers[0], size) if numbers else size - 1
        return [[(rule, (2 * count,), (size - count,))] for count in range(1, limit + 1)]
    if rule == "staircase":
        return [[(rule, (), tuple(each + count * ((i == step - 1) - (i == step))
                                  for i, each in enumerate(rows)))]
                for step, held in enumerate(rows) for count in range(1, held + 1)]

    def is_legal(after):
        taken = [old - new for old, new in zip(rows, after) if old != new]
        return len(set(taken)) == 1 if rule == "wythoff" else 1 <= len(taken) <= numbers[0]

    smaller = itertools.product(*(range(each + 1) for each in rows))
    return [[(rule, numbers, after)] for after in smaller if is_legal(after)]


def tidy(games):
    return tuple(sorted(game for game in games if any(game[2])))


def moves(games):
    return {tidy([*games[:index], *left, *games[index + 1:]])
            for index, game in enumerate(games) for left in leaves(*game)}


@functools.cache
def wins(misere, games):
    options = moves(games)
    return any(not wins(misere, after) for after in options) if options else misere


@functools.cache
def value(games):
    options = {value(after) for after in moves(games)}
    return next(number for number in itertools.count() if number not in options)


def period(allowed):
    values = [value((("sub", allowed, (size,)),)) for size in range(100)]
    return next(step for step in itertools.count(1) if values[30:-step] == values[30 + step:])


class PaperTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        (self.folder / "deck.nimbery").write_text(DECK, encoding="utf-8")

    def make(self, command, *arguments, status=0):
        result = run(*command.split(), *arguments, cwd=self.folder)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def poppler(self, *command):
        return subprocess.run(command, cwd=self.folder, check=True, capture_output=True,
                              encoding="utf-8").stdout

    def pages(self, name):
        return self.poppler("pdftotext", "-raw", name, "-").split("\f")[:-1]

    def sheets(self, name):
        """For each code, the position and all the words of each question."""
        texts = {}
        for page in self.pages(name):
            if page.startswith("Answers:"):
                continue
            code = re.search(r"Sheet (\d+-[A-Z]{3})", page)[1]
            texts[code] = texts.get(code, "") + "\n" + page
        return {code: [(re.search(POSITION, question)[0], " ".join(question.split()))
                       for question in re.split(QUESTION, text)[1:]]
                for code, text in texts.items()}

    def check_answer(self, notation, words):
        misere, rows = read(notation)
        words = words.replace("} (", "}(")
        if "repeats for ever?" in words:
            self.assertIn(f"The answer is {period(rows[0][1])} ", words)
            return

        if "What is" in words:
            self.assertIn(f"The answer is {value(rows)} ", words)
        else:
            verdict = re.search("The player to move (wins|loses)", words)[1]
            self.assertEqual(verdict, "wins" if wins(misere, rows) else "loses", notation)
        listed = {tidy(read(result)[1]) for result in re.findall(f"→ ({POSITION})", words)}
        self.assertEqual(listed, {after for after in moves(rows) if not wins(misere, after)},
                         notation)
        for count, letter, result in re.findall(rf"Take (\d+) from row (\w) → ({POSITION})", words):
            before, after = ([size for game in read(each)[1] for size in game[2]]
                             for each in (notation, result))
            before[ord(letter) - ord("A")] -= int(count)
            self.assertEqual(before, after, notation)

    def test_slides(self):
        self.make("export 3 4 5 --explain --output a.pdf")
        steps = re.findall(r"^ ?\d+\. (.*)", self.make("explain 3 4 5").stdout, re.MULTILINE)
        pages = self.pages("a.pdf")
        self.assertEqual([page.split("\n")[0] for page in pages], ["Who wins?", *steps])
        self.assertIn("take 2, leaving 1", pages[-2])
        self.assertIn("960 x 540", self.poppler("pdfinfo", "a.pdf"))
        self.assertEqual(self.poppler("pdfimages", "-list", "a.pdf").splitlines()[2:], [])
        self.assertLess((self.folder / "a.pdf").stat().st_size, 300_000)

    def test_rows_that_cannot_help_fade_whole(self):
        self.make("export", "3 4 5", "--step", "9", "--output", "a.pdf")
        self.poppler("pdftoppm", "-singlefile", "-scale-to-x", "320", "-scale-to-y", "180",
                     "a.pdf", "a")
        pixels = (self.folder / "a.ppm").read_bytes()[-320 * 180 * 3:]
        heads = [i // 3 // 320 for i in range(0, len(pixels), 3)
                 if pixels[i] > 160 and max(pixels[i + 1:i + 3]) < 70]
        self.assertLess(max(heads) - min(heads), 10)  # Only row A has red ones.

    def test_one_step(self):
        (self.folder / "two.nimbery").write_text("3 4 5\n1 1 2\n")
        self.make("export", "--file", "two.nimbery", "--step", "4", "--output", "a.pdf")
        titles = [page.splitlines()[0] for page in self.pages("a.pdf")]
        self.assertEqual(titles, ["The 4s column is even", "The 2s column is odd"])
        self.make("export", "1 2", "--step", "99", "--output", "b.pdf", status=2)

    def test_a_deck_says_how_much_is_revealed(self):
        (self.folder / "deck.nimbery").write_text(
            "# Homework\n3 4 5\n@reveal nothing\n# Quick\n1 2\n@reveal answer\n# Full\n1 3\n")
        result = self.make("export --file deck.nimbery --explain --output a.pdf")
        self.assertIn("2 positions are not fully explained", result.stderr)
        homework, quick, answer, full, *steps = self.pages("a.pdf")
        self.assertEqual([page.split()[0] for page in (homework, quick, full)],
                         ["Homework", "Quick", "Full"])
        self.assertRegex(answer, "(?i)take 1")
        self.assertGreater(len(steps), 3)

        self.make("export --file deck.nimbery --step 3 --output a.pdf")
        self.assertEqual([page.splitlines()[:2] for page in self.pages("a.pdf")],
                         [page.splitlines()[:2] for page in (homework, answer, steps[2])])

    def test_every_kind_of_slide(self):
        (self.folder / "deck.nimbery").write_text(
            "@nimbery 2\n# Words\n@slide\n@text So $a \\oplus b$.\n> Secret\n"
            "# Own\n1 2\n@text Mine.\n@ask Which row?\n@result two-rows\n@values sub{1,2}\n"
            "@graph 2 2\n@lesson two-rows/pattern\n")
        self.make("export --file deck.nimbery --output a.pdf")
        self.make("export --file deck.nimbery --explain --notes --output b.pdf")
        plain, explained = ("".join(self.pages(name)) for name in ("a.pdf", "b.pdf"))
        self.assertEqual(len(self.pages("a.pdf")), 6)
        for words in "So a", "Mine.", "Which row?", "For all sizes", "the end", "total is even":
            self.assertIn(words, plain)
        for words in "Secret", "winning move", "Proof", "values repeat", "Every gold cell":
            self.assertNotIn(words, plain)
            self.assertIn(words, explained)

    def test_a_bare_position_looks_like_the_slides_around_it(self):
        (self.folder / "deck.nimbery").write_text("@nimbery 2\n1 2\n@ask Which row?\n3 4\n")
        self.make("export --file deck.nimbery --output a.pdf")
        for page in self.pages("a.pdf"):
            self.assertIn("The last match wins", page)

    def test_a_file_that_was_not_named_needs_force(self):
        photo = self.folder / "photo-2.png"
        photo.write_text("a photo")
        result = self.make("export --file deck.nimbery --output photo.png", status=1)
        self.assertRegex(result.stderr, "photo-2.png.*--force")
        self.assertEqual(list(self.folder.glob("photo*")), [photo])
        self.assertEqual(photo.read_text(), "a photo")

        self.make("export --file deck.nimbery --output photo.png --force")
        self.assertEqual(photo.read_bytes()[:4], b"\x89PNG")
        self.make("export 1 2 --output photo-2.png")

    def test_an_interrupted_export_leaves_nothing(self):
        def has_written(process):
            return int(re.search(r"wchar: (\d+)", Path(f"/proc/{process.pid}/io").read_text())[1])

        (self.folder / "deck.nimbery").write_text("3 4 5\n" * 2000)
        for interruption in signal.SIGINT, signal.SIGTERM, signal.SIGKILL:
            with subprocess.Popen(
                [os.environ["NIMBERY_CLI"], "export", "-f", "deck.nimbery", "-o", "a.png"],
                cwd=self.folder, env={**os.environ, "TMPDIR": str(self.folder)},
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as process:
                while process.poll() is None and has_written(process) < 100_000:
                    time.sleep(0.02)
                process.send_signal(interruption)
            self.assertEqual(process.returncode, -interruption)
            self.assertEqual(os.listdir(self.folder), ["deck.nimbery"])

    def test_words_come_out_as_typed(self):
        for name in ["a.pdf", "a.svg", "a.tex"]:
            self.make("export --file deck.nimbery --notes --output", name)
        self.assertTrue(self.pages("a.pdf")[0].startswith(TITLE))
        self.assertIn(NOTE, self.pages("a.pdf")[0])

        svg = ElementTree.parse(self.folder / "a-1.svg")
        self.assertEqual(svg.find("{*}title").text, TITLE)
        self.assertIn(NOTE, svg.find("{*}desc").text)
        self.assertIsNone(svg.find(".//{*}image"))

        latex = (self.folder / "a.tex").read_text(encoding="utf-8")
        self.assertIn(r"a \textless{} b \& 50\% of \$5 \textbackslash{}emph\{x\} \#1", latex)
        self.assertEqual(latex.count(r"\end{document}"), 1)
        self.assertEqual(latex.count("{match};"), 12 + 12 + 9)
        self.assertIn("program = pdflatex", latex)

    def test_other_scripts(self):
        (self.folder / "deck.nimbery").write_text("# Привет שלום\n1 2\n", encoding="utf-8")
        self.make("export --file deck.nimbery --output a.pdf")
        self.assertIn("Привет", self.pages("a.pdf")[0])
        self.make("export --file deck.nimbery --output a.tex")
        latex = (self.folder / "a.tex").read_text(encoding="utf-8")
        self.assertIn("program = lualatex", latex)
        self.assertRegex(latex, r"\\textdir TRT \{\\nimfont\{\d\}שלום")

    def test_a_picture_compiles_in_a_document_that_only_loads_tikz(self):
        (self.folder / "deck.nimbery").write_text(
            "@nimbery 2\n@slide\n@text Пусть $a_1 \\oplus a_2 = 0$.\n"
            "sub{1,2}(2) + turtles(TH)\n@reveal answer\n@graph 1\n@reveal nothing\n",
            encoding="utf-8")
        pictures = ""
        for language in "es", "ru":
            subprocess.run([os.environ["NIMBERY_CLI"], "export", "-f", "deck.nimbery", "--explain",
                            "-o", "a.tex"], cwd=self.folder, check=True, capture_output=True,
                           env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": language})
            latex = (self.folder / "a.tex").read_text(encoding="utf-8")
            self.assertIn(r"a\textsubscript{1}", latex)
            pictures += "".join(re.findall(r"(?s)\\begin{tikzpicture}.*?\\end{tikzpicture}", latex))
        self.assertRegex(pictures, "% [а-я]")
        self.assertNotRegex(re.sub("(?m)^ *%.*", "", pictures), "nimfont|[а-я]")

        if shutil.which("pdflatex") is None:
            self.skipTest("pdflatex is not installed")
        (self.folder / "b.tex").write_text(
            rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{pictures}"
            r"\end{document}", encoding="utf-8")
        subprocess.run(["pdflatex", "-interaction=batchmode", "b.tex"], cwd=self.folder, check=True,
                       capture_output=True)

    def test_own_words_need_only_pdflatex(self):
        games = ["kayles(7) + grundy(9)", "wythoff(3,6)", "staircase(2,3,1)", "moore{2}(3,5,6)",
                 "fibonacci(20)", "misere sub{1,2}(4)", "1000000 3"]
        (self.folder / "deck.nimbery").write_text("\n".join(games))
        self.make("export --file deck.nimbery --explain --output a.tex")
        latex = (self.folder / "a.tex").read_text(encoding="utf-8")
        self.assertEqual(re.findall(r"\\nimfont\{\d+\}(.)", latex), [])

    def test_notes_are_private(self):
        for name in ["a.pdf", "a.svg", "a.tex"]:
            self.make("export --file deck.nimbery --output", name)
        self.make("worksheet --file deck.nimbery --output sheet.pdf --key key.pdf")
        for text in [*self.pages("a.pdf"), *self.pages("sheet.pdf"),
                     (self.folder / "a-1.svg").read_text(encoding="utf-8"),
                     (self.folder / "a.tex").read_text(encoding="utf-8")]:
            self.assertNotIn("Secret", text)
        self.assertIn(NOTE, self.pages("key.pdf")[0])

    def test_long_note_is_whole(self):
        words = [f"w{number}" for number in range(1200)]
        (self.folder / "deck.nimbery").write_text("1 2\n> " + " ".join(words))
        self.make("export --file deck.nimbery --notes --output a.pdf")
        self.make("worksheet --file deck.nimbery --output sheet.pdf --key key.pdf")
        for name in ["a.pdf", "key.pdf"]:
            self.assertEqual(re.findall(r"w\d+", " ".join(self.pages(name))), words)

    def test_keys_are_right(self):
        self.make("worksheet --topic all --difficulty medium --count 14 --copies 3 --seed 5 "
                  "--output sheet.pdf --key key.pdf")
        sheets, keys = self.sheets("sheet.pdf"), self.sheets("key.pdf")
        self.assertEqual((len(sheets), list(sheets)), (3, list(keys)))
        for code, questions in sheets.items():
            self.assertEqual(len({notation for notation, _ in questions}), 14)
            for (notation, asked), (answered, words) in zip(questions, keys[code], strict=True):
                self.assertEqual(notation, answered)
                self.assertNotRegex(asked, "⊕|★|from row|to move (wins|loses)|answer is|seed")
                self.check_answer(notation, words)

    def test_keys_of_other_games_are_right(self):
        for topic in RELATIVES:
            self.make(f"worksheet --topic {topic} --difficulty hard --count 6 --seed 5 "
                      "--output sheet.pdf --key key.pdf")
            (questions,) = self.sheets("key.pdf").values()
            self.assertEqual(len(questions), 6)
            for question in questions:
                self.check_answer(*question)

    def test_copies_differ_and_are_alike(self):
        self.make("worksheet --topic who-wins --count 4 --copies 30 --seed 1 --output a.pdf")
        sheets = [tuple(read(notation) for notation, _ in questions)
                  for questions in self.sheets("a.pdf").values()]
        self.assertEqual(len(set(sheets)), 30)
        outcomes = {tuple(wins(*position) for position in sheet) for sheet in sheets}
        self.assertEqual({sum(each) for each in outcomes}, {2})
        self.assertGreater(len(outcomes), 3)

    def test_copies_of_a_deck(self):
        self.make("worksheet --file deck.nimbery --copies 5 --seed 1 --output a.pdf --key key.pdf")
        keys = list(self.sheets("key.pdf").values())
        sheets = [tuple(notation for notation, _ in questions) for questions in keys]
        self.assertEqual(sheets[0], ("nim(3,4,5)", "nim(6,6)", "misere nim(1,3,5)"))
        self.assertEqual(len(set(sheets)), 5)
        for place in zip(*sheets):
            self.assertEqual({wins(*read(notation)) for notation in place}, {True, False})
        for questions in keys:
            for question in questions:
                self.check_answer(*question)

    def test_equal_rows_stay_equal_in_every_copy(self):
        (self.folder / "twins").write_text("5 5 5 3 6\n7 7 1 2 3\n")
        self.make("worksheet --file twins --copies 8 --seed 1 --output a.pdf")
        sheets = self.sheets("a.pdf")
        self.assertEqual(len(sheets), 8)
        for (first, _), (second, _) in sheets.values():
            self.assertRegex(first, r"^nim\((\d+),\1,\1,")
            self.assertRegex(second, r"^nim\((\d+),\1,")

    def test_a_class_is_marked_from_one_page_and_each_sheet_has_its_own_leaves(self):
        self.make("worksheet --topic all --count 3 --copies 30 --seed 7 --output a.pdf "
                  "--key key.pdf --answers grid.pdf")
        starts = [number for number, page in enumerate(self.pages("a.pdf")) if "Name" in page]
        self.assertEqual(starts, list(range(0, 60, 2)))
        (grid,) = self.pages("grid.pdf")
        self.assertEqual(self.pages("key.pdf")[0], grid)
        for code, questions in self.sheets("a.pdf").items():
            (misere, judged), (_, summed), _ = (read(notation) for notation, _ in questions)
            self.assertIn(f"{code} {'win' if wins(misere, judged) else 'trap'} {value(summed)} ",
                          grid)

    def test_answers_as_csv(self):
        question = '=SUM(A1;=1+1), or "not"?'
        (self.folder / "deck.nimbery").write_text(
            f"@nimbery 2\n@slide\n@text Passed over\n3 4 5\n1 2 3\n@ask {question}\n"
            "octal{0.73}(5) + take{n % k == 0}(6)\n")
        self.make("worksheet --file deck.nimbery --output a.pdf --answers a.csv")
        with open(self.folder / "a.csv", newline="", encoding="utf-8") as file:
            heading, first, second, _ = csv.reader(file)
        self.assertEqual(heading, ["sheet", "question", "position", "answer"])
        self.assertEqual(first[1:], ["1", "nim(3,4,5)",
                                     "The player to move wins, so this is a win, or N-position. "
                                     "Take 2 from row A"])
        self.assertRegex(second[3], r'^You asked “=SUM\(A1; =1\+1\), or "not"\?”.* loses')
        (sheet,) = self.pages("a.pdf")
        self.assertIn(f"Sheet {first[0]}", sheet)
        self.assertIn(question, sheet)
        self.assertNotRegex(sheet, "Passed over|octal|%")

    def test_seed_repeats_the_sheets(self):
        seed = re.search(r"--seed (\d+)", self.make("worksheet --output a.pdf").stderr)[1]
        self.make("worksheet --output b.pdf --seed", seed)
        self.make("worksheet --output c.pdf --paper letter --seed 1")
        self.assertEqual((self.folder / "a.pdf").read_bytes(), (self.folder / "b.pdf").read_bytes())
        self.assertNotEqual(self.sheets("a.pdf"), self.sheets("c.pdf"))
        self.assertIn("(A4)", self.poppler("pdfinfo", "a.pdf"))
        self.assertIn("(letter)", self.poppler("pdfinfo", "c.pdf"))

    def test_refusals_write_nothing(self):
        for command, status, message in [
            ("export 1 2", 2, "--output"),
            ("export 1 2 --output a.doc", 2, ".pdf, .svg, .png, .tex or .html"),
            ("export 1 x --output a.pdf", 2, "x"),
            ("export --output a.pdf" + " 1" * 201, 2, "200 rows"),
            ("export --file none --output a.pdf", 1, "none"),
            ("export 1 2 --output none/a.pdf", 1, "none/a.pdf"),
            ("worksheet --output a.pdf --key none/key.pdf", 1, "none/key.pdf"),
            ("worksheet --output a.pdf --key ./a.pdf", 2, "different files"),
            ("worksheet --output a.pdf --answers a.pdf", 2, "file of their own"),
            ("worksheet --output a.pdf --answers a.xls", 2, ".csv or .pdf"),
            ("worksheet --output a.pdf --answers none/a.csv", 1, "none/a.csv"),
            ("worksheet --output a.pdf --topic chess", 2, "who-wins"),
            ("worksheet --output a.pdf --copies 0", 2, "from 1 to 500"),
            ("worksheet --output a.pdf --copies 500 --count 11", 2, "questions in all"),
            ("worksheet --output a.pdf --copies 2 0", 2, "Only 1 different sheet"),
        ]:
            with self.subTest(command[:60]):
                self.assertIn(message, self.make(command, status=status).stderr)
                self.assertEqual([path.name for path in self.folder.iterdir()], ["deck.nimbery"])

    def test_trouble_still_gives_pages(self):
        (self.folder / "deck.nimbery").write_text("1 2\n3 x\n4 5\n")
        self.make("export --file deck.nimbery --output a.png", status=2)
        self.assertEqual((self.folder / "a-2.png").read_bytes()[:4], b"\x89PNG")
        self.make("export --explain --output a.pdf", BEYOND_BUDGET, status=3)
        self.assertIn("can’t tell who wins", self.pages("a.pdf")[1])


if __name__ == "__main__":
    if shutil.which("pdftotext") is None:
        print("Skipped: poppler-utils is not installed.", file=sys.stderr)
        sys.exit(77)
    unittest.main()
