"""What is stored outlasts a restart, a second copy, and a state folder that cannot be used."""

import configparser
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import PATIENCE, App, main, until

FILES = ("game.ini", "progress.ini", "deck.ini")


class Storage(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.state = self.home / "state/nimbery"
        self.state.mkdir(parents=True)

    def use_every_store(self, app):
        app.key("Escape", "alt+1", "1", "Return", "ctrl+d", "alt+2")
        app.find("^Notebook")
        app.key("Return", "Next")
        app.find("2 of")

    def test_the_preferences_and_a_game_that_the_command_line_replaced_come_back(self):
        with App("--opponent=none", "6 7", home=self.home) as app:
            app.key("2", "Return", "t")
        with App("--opponent=perfect", "wythoff(3,7)", home=self.home) as app:
            app.find("^Game replaced$")
        with App(home=self.home) as app:
            app.assert_rows([3, 7])
            app.key("F10")
            app.assert_focus("Open")
            app.key("b")
            app.find("^Row A, 4 matches, value 4")
            app.find("^Player 2’s move$")
            app.key("ctrl+z")
            app.assert_rows([6, 7])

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
            problem, hint = app.find("will not be there next time"), app.box(app.find("^Hint$"))
            self.assertGreaterEqual(app.box(problem)[1], hint[1] + hint[3])
            app.gone("^GtkButton$", "push button")
            app.key("1", "Return")
            app.assert_rows([2, 4])
            self.state.unlink()
        self.assertIn("A-1", (self.state / "game.ini").read_text())

    def test_a_second_copy_hands_its_decks_and_its_position_to_the_first(self):
        def hand_over(argument):
            subprocess.run([os.environ["NIMBERY"], argument], env=app.environment, check=True)

        newer, first, second = (self.home / f"{name}.nimbery" for name in ("newer", "a", "b"))
        newer.write_text("@nimbery 99\n1 2\n")
        first.write_text("# First\n1 2\n3\n")
        second.write_text("# Before\n1 2\n")
        with App("--present", newer, home=self.home) as app:
            # The talk that could not begin does not wait for the next deck.
            app.find("could not be opened")
            hand_over(first)
            app.find("^2 slides$")

            # A file that changes during the question is read again.
            app.click("^Delete$")
            hand_over(second)
            app.find("^Save Changes")
            second.write_text("# After\n1 2\n")
            app.click("Discard$")
            until(lambda: app.nodes("^After$"), app.texts)
            app.assert_one_window()

            hand_over("9 8")
            app.assert_rows([9, 8])
            stored = configparser.ConfigParser()
            stored.read(self.state / "game.ini")
            self.assertEqual(stored["Game"]["Start"], "nim(9,8)")


if __name__ == "__main__":
    main()
