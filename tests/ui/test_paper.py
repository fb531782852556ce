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
    def test_clipboard_and_cancelling(self):
        with App("3 4 5", size=(640, 480)) as app:
            app.key("ctrl+c")
            self.assertEqual(paste("UTF8_STRING"), b"nim(3,4,5)")
            app.key("ctrl+alt+c")
            self.assertIn(b"Take 2 from row A", paste("UTF8_STRING"))
            app.key("ctrl+shift+c")
            self.assertEqual(paste("image/png")[:4], b"\x89PNG")

            # Each dialog is closed while its pages are still on their way.
            for key, row in [("ctrl+p", "^Contents$"), ("ctrl+shift+p", "^Topic$")]:
                with app.searches_held():
                    app.key(key)
                    app.assert_focus(row)
                    app.key("alt+e", "1")
                    self.assertGreater(app.count_held_searches(), 0)
                    app.key("Escape")
                    app.gone(row)
                    self.assertEqual(app.count_held_searches(), 0)

    def test_page_keys_pass_hidden_options(self):
        with App("3 4 5") as app:
            app.key("ctrl+p")
            app.assert_focus("^Contents$")
            app.key("Down", "Down", "Prior", "Prior")
            app.assert_focus("^Contents$")
            app.key("End", "Next")
            app.assert_focus("^Black and White$")
            app.key("Escape")
            app.assert_one_window()

    def test_copying_from_the_other_pages(self):
        with App() as app:
            app.key("alt+3")
            app.find("^Row A, ")
            app.key("ctrl+shift+c")
            app.find("^Picture copied")
            app.key("alt+4", "ctrl+p")
            app.find("^Export these values")

    def test_saving(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)

        with App("3 4 5", size=(640, 480), environment=WITH_FILE_DIALOGS) as app:
            app.key("ctrl+shift+e")
            app.assert_focus("^Contents$")
            app.key("alt+e")
            pages = int(app.find(r"^1 of \d+$").name.split()[-1])
            save(app, folder / "a&b")
            app.gone("^Contents$")
            text = read_pdf(folder / "a&b.pdf")
            self.assertEqual(text.count("\f"), pages)
            self.assertIn("The nim-sum is 2", text)

            app.key("ctrl+shift+p")
            app.assert_focus("^Topic$")
            app.key("alt+f", "ctrl+a", "3")
            app.find("^1 of 6$")
            save(app, folder / "sheet.pdf")
            app.gone("^Topic$")

        # The key names what the command line needs to make the same sheets.
        options = re.search("--topic .* --seed \\d+", read_pdf(folder / "sheet-key.pdf"))[0]
        subprocess.run([os.environ["NIMBERY_CLI"], "worksheet", *options.split(), "--copies", "3",
                        "--output", folder / "again.pdf"], check=True, capture_output=True)
        self.assertEqual(read_pdf(folder / "sheet.pdf"), read_pdf(folder / "again.pdf"))

    def test_an_old_key_is_replaced_only_after_asking(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        key = folder / "sheet-key.pdf"
        key.write_text("last year’s")

        with App(environment=WITH_FILE_DIALOGS) as app:
            app.key("ctrl+shift+p")
            app.find("^1 of 2$")
            save(app, folder / "sheet.pdf")
            app.find("sheet-key.pdf”, which is already there")
            app.assert_focus("^(_Cancel )?Cancel$")
            app.key("Return")
            app.gone("which is already there")
            self.assertEqual((list(folder.iterdir()), key.read_text()), ([key], "last year’s"))

            app.click("^Save…$")
            app.choose_file("Save As", folder / "sheet.pdf")
            app.click("^(_Replace )?Replace$")
            app.gone("^Topic$")
        self.assertIn("Key: ", read_pdf(key))

    def test_the_export_dialog_obeys_the_deck(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        (folder / "a.nimbery").write_text("3 4 5\n@reveal nothing\n1 2\n@reveal answer\n")

        with App(folder / "a.nimbery") as app:
            app.find("a.nimbery|^a$")
            app.key("ctrl+shift+e")
            app.find("^1 of 2$")
            app.key("alt+e")
            app.find("^2 positions are not fully explained")
            app.find("^1 of 3$")
            app.key("Escape")
            app.assert_one_window()


if __name__ == "__main__":
    if not all(map(shutil.which, ["pdftotext", "xclip"])):
        print("Skipped: poppler-utils or xclip is not installed.", file=sys.stderr)
        sys.exit(77)
    main()
