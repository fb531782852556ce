"""What is stored outlasts a killed app, a second copy, and a state folder that cannot be used."""

import configparser
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import PATIENCE, App, main

FILES = ("game.ini", "progress.ini", "deck.ini")


class Storage(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.home / "state/nimbery"
        self.state.mkdir(parents=True)

    def use_every_store(self, app):
        app.key("Escape", "alt+1", "1", "Return", "ctrl+d", "alt+2")
        app.find("^Glossary")
        app.key("Return", "Next")
        app.find("2 of")

    def test_damaged_files_are_set_aside_and_newer_ones_left_whole(self):
        newer = "[Nimbery]\nVersion=999\n"
        for text, suffix, report in [("\0?", ".damaged-1", "not be read"), (newer, "", "newer")]:
            for name in FILES:
                (self.state / name).write_text(text)
            with App("--opponent=none", home=self.home) as app:
                app.find(report)
                self.use_every_store(app)
                app.key("ctrl+q")
                app.click("Discard$")
                app.process.wait(PATIENCE)
            for name in FILES:
                self.assertEqual((self.state / (name + suffix)).read_text(), text)

    def test_a_folder_that_cannot_be_written_is_reported_and_play_goes_on(self):
        self.state.rmdir()
        self.state.touch()
        with App("--opponent=none", "3 4", home=self.home) as app:
            app.find("will not be there next time")
            app.key("1", "Return")
            app.assert_rows([2, 4])

    def test_a_second_copy_hands_over_to_the_first(self):
        with App("--opponent=none", "3 4", home=self.home) as app:
            subprocess.run([os.environ["NIMBERY"], "9 8"], env=app.environment, check=True)
            app.assert_rows([9, 8])
            stored = configparser.ConfigParser()
            stored.read(self.state / "game.ini")
            self.assertEqual(stored["Game"]["Start"], "nim(9,8)")


if __name__ == "__main__":
    main()
