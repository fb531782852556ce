"""Reads back the web pages that export writes, and lessons on paper."""

import base64
import hashlib
import json
import os
import re
import subprocess
import tempfile
import unittest
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

from test_cli import BEYOND_BUDGET, run

DECKS = Path(__file__).resolve().parents[2] / "data" / "decks"
TITLE = """</title><script>alert(1)</script> & "<img src=x>' --> 100%s"""
DECK = f"""@nimbery 2
# {TITLE}
3 4 5
@text {TITLE}
@ask {TITLE}
> Secret
@slide
@text $a_1 \\oplus 2^{{k+1}}$
> Secret
@lesson powers-of-two/predict
> Secret
@result bouton
@values kayles
@graph 2 2
chomp(3,2) + nimble(1,4)
"""


class Element:
    def __init__(self, tag, attributes, parent):
        self.tag, self.attributes, self.parent = tag, dict(attributes), parent
        self.classes = self.attributes.get("class", "").split()
        self.children = []

    def walk(self):
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.walk()

    def find(self, name):
        """The elements within it that have this tag or class."""
        return [each for each in self.walk() if name == each.tag or name in each.classes]

    def read(self, unfolded=True):
        """Its words. Unless it is unfolded, a <details> gives only its summary."""
        children = self.children if unfolded or self.tag != "details" else self.find("summary")[:1]
        return "".join(child.replace("\xa0", " ") if isinstance(child, str)
                       else child.read(unfolded) for child in children)


class Page(HTMLParser):
    """Insists that every element is closed, in the right order."""

    def __init__(self, source):
        super().__init__()
        self.root = self.current = Element("", (), None)
        self.feed(source)
        assert self.current is self.root, self.current.tag

    def handle_starttag(self, tag, attributes):
        self.current.children.append(Element(tag, attributes, self.current))
        if tag not in ("meta", "link"):
            self.current = self.current.children[-1]

    def handle_endtag(self, tag):
        assert self.current.tag == tag, (self.current.tag, tag)
        self.current = self.current.parent

    def handle_data(self, data):
        self.current.children.append(data)


def solve(rule, rows):
    return json.loads(run("solve", "--json", rule % ",".join(map(str, rows))).stdout)["outcome"]


class HandoutTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def export(self, *arguments, name="a.html", **options):
        result = run("export", *arguments, "--output", self.folder / name, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return self.folder / name

    def read(self, *arguments, **options):
        """The page's root, once it is known to be whole, closed up and in need of no other file."""
        source = self.export(*arguments, **options).read_text(encoding="utf-8")
        # The pictures are most of the file, and an XML parser gets through them much sooner.
        parts = re.split(r"(<svg .*?</svg>)", source, flags=re.DOTALL)
        ElementTree.fromstring(f'<all xmlns:xlink="xlink">{"".join(parts[1::2])}</all>')
        page = Page("".join(parts[::2]))

        ids = re.findall(r' id="(.*?)"', source)
        links = set(re.findall(r'(?:href="|src="|url\()(?!data:)([^")]*)', source))
        self.assertEqual(len(ids), len(set(ids)))
        self.assertLessEqual(links, {f"#{each}" for each in ids})

        script, = page.root.find("script")
        digest = base64.b64encode(hashlib.sha256(script.read().encode()).digest()).decode()
        self.assertRegex(source, f"default-src 'none';.* 'sha256-{re.escape(digest)}'\"")
        self.assertFalse([each for each in page.root.find("details") if "open" in each.attributes])
        self.assertTrue(all(each.attributes["aria-label"] for each in page.root.find("picture")))
        self.assertEqual(page.root.find("html")[0].attributes["lang"], "en")
        self.assertLess(len(source), 2_000_000)
        return page.root

    def test_every_kind_of_slide_keeps_its_words_and_none_its_note(self):
        page = self.read("-", input=DECK)
        position, words, lesson, result, values, graph, boards = page.find("section")
        self.assertEqual(page.find("title")[0].read(), TITLE)
        self.assertEqual([each.read() for each in position.find("scene")[0].children
                          if isinstance(each, Element) and TITLE in each.read()], [TITLE] * 3)
        self.assertFalse(page.find("img"))
        self.assertNotRegex(page.read(), "Secret|What did 4 do to each")
        self.assertEqual([words.find(tag)[0].read() for tag in ("sub", "sup")], ["1", "k+1"])

        for section, answer in [(position, "nim-sum"), (lesson, "8 ⊕ 5 = 13"),
                                (result, "cancel"), (values, "repeat"), (graph, "trap"),
                                (boards, "value")]:
            with self.subTest(answer):
                self.assertGreater(section.read().count(answer), section.read(False).count(answer))
        for section, picture in [(position, "^Row A, 3 matches. Row B, 4 matches. Row C, 5"),
                                 (values, "0, 1, 2, 3, 1, 4, 3, 2"), (graph, "arrows lead to"),
                                 (boards, "Square 4, 1 coin")]:
            self.assertRegex(section.find("picture")[0].attributes["aria-label"], picture)

    def test_the_deck_says_how_much_is_revealed(self):
        nothing, answer, steps, result, lesson = self.read("-", input=(
            "3 4 5\n@reveal nothing\n3 4 5\n@reveal answer\n3 4 5\n@result bouton\n@reveal answer\n"
            "@lesson powers-of-two/closed\n@reveal nothing\n"
        )).find("section")
        self.assertFalse(nothing.find("details") + result.find("details") + lesson.find("details"))
        self.assertEqual([option.read() for option in lesson.find("li")], ["3", "4", "5"])
        self.assertEqual(len(answer.find("fold")), 1)
        self.assertNotIn("nim-sum", answer.read())
        self.assertIn("The nim-sum is 2", steps.read())
        self.assertNotRegex(steps.read(False), "nim-sum|right|trap")

    def test_each_choice_gets_the_verdict_of_solve(self):
        games = [(rule, rows) for rule in ("nim(%s)", "misere nim(%s)", "sub{1,3,4}(%s)")
                 for rows in ([3, 4, 5], [1, 2, 3], [1, 1, 6])]
        deck = "".join(rule % ",".join(map(str, rows)) + "\n" for rule, rows in games)
        for (rule, rows), section in zip(games, self.read("-", input=deck).find("section"),
                                         strict=True):
            self.assertEqual(len(section.find("right")), 1)
            for choice in section.find("choice"):
                label, after = choice.find("summary")[0].read(), list(rows)
                if label != "No move wins":
                    count, row = re.fullmatch(r"Take (\d+) from row (\w)", label).groups()
                    after[ord(row) - ord("A")] -= int(count)
                with self.subTest(rule=rule, rows=rows, label=label):
                    self.assertEqual(choice.find("verdict")[0].read() == "That’s right",
                                     solve(rule, after) == "P")

    def test_every_lesson_and_ready_deck_makes_a_page(self):
        for deck in DECKS.glob("*.nimbery"):
            text = self.read("--file", deck).read()
            for note in re.findall(r"^> (.{30})", deck.read_text(encoding="utf-8"), re.MULTILINE):
                self.assertNotIn(note, text)

        for lesson in re.findall(r"^  (\S+)", run("lessons").stdout, re.MULTILINE):
            with self.subTest(lesson):
                for scene in self.read("--lesson", lesson).find("scene"):
                    self.assertEqual(bool(scene.find("choice")), bool(scene.find("right")))
                    if scene.find("leads-on"):
                        self.assertIsNot(scene, scene.parent.find("scene")[-1])

    def test_a_game_says_who_should_begin_and_not_where_to_click(self):
        page = self.read("--lesson", "first-games")
        self.assertNotIn("Pick a match", page.read())
        for section in page.find("section")[:-1]:
            self.assertEqual(section.find("h3")[0].read(),
                             section.find("right")[0].find("summary")[0].read())

    def test_the_steps_of_a_graph_share_what_does_not_change(self):
        self.assertGreater(len(self.read("3 4 5", "--graph").find("picture")), 20)
        self.assertLess(self.export("3 4 5", "--graph").stat().st_size, 700_000)

    def test_a_game_of_too_many_moves_is_refused_before_it_is_replayed(self):
        deck = "@nimbery 2\nnim(200000)\n@moves" + " A-1" * 100_000
        result = run("export", "-", "--output", self.folder / "a.html", input=deck)
        self.assertEqual(result.returncode, 2)
        self.assertIn("2000 pages", result.stderr)

    def test_the_page_says_what_language_it_is_in(self):
        subprocess.run([os.environ["NIMBERY_CLI"], "export", "--notebook", "-o", "a.html"],
                       env={**os.environ, "LANGUAGE": "ru", "LC_ALL": "C.UTF-8"}, cwd=self.folder,
                       check=True, stdout=subprocess.DEVNULL)
        text = (self.folder / "a.html").read_text(encoding="utf-8")
        self.assertIn('<html lang="ru">', text)

    def test_the_notebook_folds_its_proofs_away(self):
        page = self.read("--notebook")
        results = json.loads(run("lessons", "--results", "--json").stdout)
        self.assertEqual(len(page.find("article")), len(results))
        self.assertIn("two-part test on the positions", page.read())
        self.assertNotIn("two-part test on the positions", page.read(False))

    def test_a_lesson_on_paper_has_its_answers_at_the_back(self):
        path = self.export("--lesson", "powers-of-two", name="a.pdf")
        text = subprocess.run(["pdftotext", "-raw", path, "-"], check=True, capture_output=True,
                              encoding="utf-8").stdout
        front, back = (" ".join(part.split()) for part in text.split("\fAnswers\n"))
        self.assertIn("Which number do you have to take next? ○ 3 ○ 4 ○ 5", front)
        self.assertNotIn("We say that the block is closed", front)
        self.assertIn("We say that the block is closed", back)

    def test_what_cannot_be_done_is_refused(self):
        for arguments, message in [("3 4 --notes -o a.html", "--notes is only for slides"),
                                   ("--lesson laws -o a.png", "must end in .pdf or .html"),
                                   ("--lesson lost -o a.html", "There is no lesson “lost”"),
                                   ("--notebook 3 4 -o a.html", "one thing at a time")]:
            result = run("export", *arguments.split(), cwd=self.folder)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_unknown_answer_is_reported(self):
        result = run("export", BEYOND_BUDGET, "-o", self.folder / "a.html")
        self.assertEqual(result.returncode, 3)
        self.assertNotIn('class="choice', (self.folder / "a.html").read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
