"""The Games view: the ladder, the gallery and a game of one's own."""

import shutil
import tempfile
import unittest
from pathlib import Path

from driver import App, main

RECORD = Path(__file__).resolve().parents[1] / "games/samples/record-v1.ini"


class Choosing(unittest.TestCase):
    def test_the_ladder_and_the_gallery_show_the_record(self):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "state/nimbery").mkdir(parents=True)
            shutil.copy(RECORD, Path(home, "state/nimbery/record.ini"))
            with App(home=home, size=(360, 600)) as app:
                app.key("ctrl+n")
                app.assert_fits()
                app.find("^Won 2 of ")
                app.assert_focus("^Challenge 3, Two long rows, up next$")
                app.key("Left")
                app.assert_focus("^Challenge 2, Copycat, won with help$")
                app.key("Home", "Left")
                app.assert_focus("^Challenge 1, Two short rows, won$")

                app.find("^Won 7 of 10$")
                app.key("Tab", "space", "Up", "Up", "Return")
                app.find("^Opponent: Perfect Computer$")
                app.find("^Won 0 of 2$")
                app.gone("^Won 7 of 10$")

                app.key("Down", "Right", "Down", "Left")
                app.assert_focus("^Marienbad$")

                app.key("Up", "Up", "Up", "End")
                x, _, width, _ = app.box(app.find(r"^Challenge \d+, Chomp$"))
                self.assertTrue(0 < x < x + width < 360)
                app.key("Return")
                app.find(r"^Chomp · Challenge (\d+) of \1")

    def test_a_game_of_ones_own_starts_from_the_stored_choices(self):
        stored = "preset='random'\ncomputer-starts=true\nmisere=true\nopponent='perfect'"
        with App(size=(360, 600), settings=stored) as app:
            app.key("ctrl+n")
            app.click("^Your Own")
            app.assert_fits()
            app.key("Tab", "0", "Return")
            app.find("^Nobody can move in this position")
            app.key("BackSpace")
            app.type("1 1 4")
            app.key("Return")
            app.assert_one_window()
            app.find("The last match loses")
            app.assert_rows([1, 1, 1])


if __name__ == "__main__":
    main()
