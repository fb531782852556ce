"""Exports, worksheets and the clipboard, in the real window."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import PATIENCE, WITH_FILE_DIALOGS, App, main


def read_pdf(path):
    return subprocess.run(["pdftotext", "-raw", path, "-"], check=True, capture_output=True,
                          encoding="utf-8").stdout


def paste(kind):
    return subprocess.run(["xclip", "-out", "-selection", "clipboard", "-target", kind],
                          capture_output=True, timeout=PATIENCE).stdout


def save(app, path):
    app.key("ctrl+s")
    app.choose_file("Save As", path)


class PaperTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_what_is_on_screen_is_copied(self):
        with App("3 4 5") as app:
            app.key("ctrl+shift+c")
            self.assertEqual(paste("image/png")[:4], b"\x89PNG")
            app.key("ctrl+c")
            self.assertEqual(paste("UTF8_STRING"), b"nim(3,4,5)")
            app.key("ctrl+alt+c")
            self.assertIn(b"Take 2 from row A", paste("UTF8_STRING"))

            app.pass_time()
            app.key("alt+2")
            app.click("^Practice$")
            app.key("ctrl+shift+c")
            app.find("^Picture copied")
            self.assertEqual(paste("image/png")[:4], b"\x89PNG")

    def test_the_dialogs_follow_the_keys_and_stop_their_work_when_closed(self):
        with App("3 4 5", size=(640, 480)) as app:
            # The page keys pass the options that are hidden.
            app.key("ctrl+p")
            app.assert_focus("^Contents$")
            app.key("Down", "Down", "Prior", "Prior")
            app.assert_focus("^Contents$")
            app.key("End", "Next")
            app.assert_focus("^Black and White$")
            app.key("Escape")
            app.assert_one_window()

            for key, row in [("ctrl+p", "^Contents$"), ("ctrl+shift+p", "^Topic$")]:
                with app.searches_held():
                    app.key(key)
                    app.assert_focus(row)
                    app.key("alt+e", "1")
                    self.assertGreater(app.count_held_searches(), 0)
                    app.key("Escape")
                    app.gone(row)
                    self.assertEqual(app.count_held_searches(), 0)

    def test_export_saves_as_much_as_a_deck_reveals_and_the_values_of_a_rule(self):
        deck = self.folder / "a.nimbery"
        deck.write_text("1 4\n@reveal nothing\n1 2\n@reveal answer\n3 4 5\n")
        with App(deck, size=(640, 480), settings="explored-rule='kayles'",
                 environment=WITH_FILE_DIALOGS) as app:
            app.key("ctrl+shift+e")
            app.find("^1 of 3$")
            app.key("alt+e")
            app.find("^2 positions are not fully explained")
            pages = int(app.find(r"^1 of \d+$").name.split()[-1])
            save(app, self.folder / "a&b")
            app.assert_one_window()
            text = read_pdf(self.folder / "a&b.pdf")
            self.assertEqual(text.count("\f"), pages)
            self.assertEqual(set(re.findall(r"The nim-sum is (\d+)", text)), {"2"})

            app.key("ctrl+shift+e")
            app.click("^Format$")
            app.key("Down", "Return")
            app.find("The web page works offline")
            app.gone("^Whole Explanation$")
            save(app, self.folder / "class")
            app.assert_one_window()
            self.assertEqual((self.folder / "class.html").read_text().count("<section "), 3)

            app.key("alt+3", "ctrl+p")
            app.find("^Export these values")
            app.click("^Export Values")
            app.find("^Values as CSV")
            app.key("v")
            app.choose_file("Export Values", self.folder / "values.csv")
            app.find("^Saved “values.csv”")
            lines = (self.folder / "values.csv").read_text().splitlines()
            self.assertEqual(lines[:3], ["size,value,outcome", "0,0,P", "1,1,N"])
            self.assertEqual(lines[28], "27,8,N")

    def test_worksheets_are_saved_with_a_key_which_replaces_an_old_one_only_after_asking(self):
        sheet, key = self.folder / "sheet.pdf", self.folder / "sheet-key.pdf"
        key.write_text("last year’s")
        with App(size=(640, 480), environment=WITH_FILE_DIALOGS) as app:
            app.key("ctrl+shift+p")
            app.assert_focus("^Topic$")
            app.find("^1 of 2$")
            app.key("alt+f", "ctrl+a", "3")
            app.find("^1 of 6$")
            app.click("^Grid$")
            app.find("^1 of 1$")
            save(app, sheet)
            app.find("sheet-key.pdf”, which is already there")
            app.assert_focus("^(_Cancel )?Cancel$")
            app.key("Return")
            app.gone("which is already there")
            self.assertEqual((list(self.folder.iterdir()), key.read_text()), ([key], "last year’s"))

            app.click("^Save…$")
            app.choose_file("Save As", sheet)
            app.click("^(_Replace )?Replace$")
            app.gone("^Topic$")

        again = self.folder / "again.pdf"
        # The key names what the command line needs to make the same sheets.
        options = re.search("--topic .* --seed \\d+", read_pdf(key))[0]
        subprocess.run([os.environ["NIMBERY_CLI"], "worksheet", *options.split(), "--copies", "3",
                        "--output", again, "--answers", self.folder / "again.csv"],
                       check=True, capture_output=True)
        self.assertEqual((self.folder / "sheet-answers.csv").read_text(),
                         (self.folder / "again.csv").read_text())
        self.assertEqual(read_pdf(sheet), read_pdf(again))


if __name__ == "__main__":
    if not all(map(shutil.which, ["pdftotext", "xclip"])):
        print("Skipped: poppler-utils or xclip is not installed.", file=sys.stderr)
        sys.exit(77)
    main()
