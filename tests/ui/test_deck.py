"""Building, saving and opening decks and games in the real window."""

import tempfile
import unittest
from pathlib import Path

from driver import WITH_FILE_DIALOGS, App, main, until


class Deck(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_unsaved_work_survives_a_crash_and_closing_asks(self):
        path = self.home / "class.nimbery"
        draft = self.home / "state/nimbery/deck.ini"
        app = App("1 2", home=self.home)
        with self.assertRaises(ProcessLookupError), app:
            app.key("ctrl+d")
            app.gone("^Prepare a class")
            app.key("alt+5")
            for position in ("7 7", "9"):
                app.key("ctrl+d")
                app.type(f"{position}\t\t\tIs {position} <&>?\t\t\t\tA note")
                app.find(f"^Is {position} <&>", "label")
            app.key("alt+Up")
            app.click("^Delete$")
            app.gone("^Is 9")
            app.key("ctrl+z")
            self.assertRegex(draft.read_text(), "(?s)Is 9.*Is 7")
            raise ProcessLookupError  # The driver then kills the app.

        with App(home=self.home, environment=WITH_FILE_DIALOGS) as app:
            app.find("^3 slides, not saved")
            app.key("ctrl+q")
            app.find("^Save Changes")
            app.click("Cancel$")
            app.gone("^Save Changes")
            app.key("ctrl+s")
            app.choose_file("Save the Deck", path.with_suffix(""))
            app.find("^3 slides$")
        self.assertEqual(path.read_text(), "@nimbery 2\n\nnim(1,2)\n\n# Is 9 <&>?\n9\n> A note\n"
                                           "\n# Is 7 7 <&>?\n7 7\n> A note\n")
        self.assertFalse(draft.exists())

    def test_each_page_adds_what_it_shows(self):
        deck = self.home / "class.nimbery"
        deck.write_text("@slide\n")
        with App(str(deck), home=self.home) as app:
            app.key("alt+1", "ctrl+d", "g", "ctrl+d", "alt+3", "F10", "Down", "Down", "Down")
            app.assert_focus("^Add to the Deck")
            app.key("Return", "alt+2", "Return", "Next", "ctrl+d")
            app.pass_time()  # Escape would dismiss the toast.
            app.click("^Lessons$")
            app.click("^Notebook")
            app.click("^Sums of games$", "push button")
            app.key("ctrl+d")
            app.click("Show Deck")
            app.key("ctrl+s")
        self.assertRegex(deck.read_text(), r"@slide\s+(nim\S+)\s+@graph \1\s+@values sub\{1,3,4\}"
                                           r"\s+@lesson rules/\S+\s+@result value\s+$")

    def test_the_preview_follows_the_typing_and_waits_for_a_formula_to_end(self):
        with App(home=self.home) as app:
            app.key("alt+4", "Return", "ctrl+m")
            app.type("Powers\tTry $2^n$")
            with app.hurried():
                app.type(" or $3^")
                app.gone("^A formula needs")
            app.find("^A formula needs")
            app.type("n$.")
            app.find(r"^Try 2ⁿ or 3ⁿ\.$", "label")
            app.gone("^A formula needs")

            app.key("ctrl+d", "Tab", "Return", "Down", "Down", "Down", "Down", "Return")
            app.find(r"^Rows of 3, 4 and 5 \(take 1 or 2 anywhere\)$")
            app.assert_rows([3, 4, 5])
            app.key("ctrl+q")
            app.click("Discard$")

    def test_a_text_file_a_saved_game_and_a_table_are_opened_and_their_bad_lines_reported(self):
        deck, game = self.home / "typed.txt", self.home / "game.nimbery"
        deck.write_bytes("1 2\r\n3 x\r\n5 6\r\n".encode("utf-16"))
        with App("--opponent=none", str(deck), home=self.home,
                 environment=WITH_FILE_DIALOGS) as app:
            app.find("^Line 2 cannot be read")
            app.key("Prior", "Delete", "ctrl+s")
            self.assertEqual(deck.read_bytes(), b"@nimbery 2\n\n3 x\n\n5 6\n")

            deck.write_text("3 x\n# From an editor\n5 6\n")
            until(lambda: app.nodes("^From an editor"), app.texts)
            app.key("Next", "ctrl+Return")
            app.assert_focus("^Row A, 5")
            app.key("2", "Return", "ctrl+s")
            app.choose_file("Save the Game", game)
            self.assertTrue(game.exists())
            app.enter_position("9")
            app.assert_rows([9])
            app.key("ctrl+o")
            app.choose_file("Open", game)
            app.assert_rows([3, 6])
            app.key("ctrl+z")
            app.assert_rows([5, 6])

            table = self.home / "class.csv"
            table.write_text("No,A,B\n1,3,4\n2,x,4\n")
            app.key("ctrl+o")
            app.choose_file("Open", table)
            app.find("^Line 3 cannot be read, and is kept\n.*“No”")

    def test_pasted_cells_become_slides_unless_a_field_has_the_focus(self):
        with App(home=self.home) as app:
            app.key("alt+4", "Return")
            app.paste("Dear class")
            app.find("^What you copied could not be pasted. It holds no position")
            app.paste("3\t4\t5\n2\t2\t7\n")
            app.gone("could not be pasted")
            app.find("^2 slides, not saved")
            app.assert_rows([2, 2, 7])

            app.key("ctrl+l")
            app.paste("6 6")
            app.assert_rows([6, 6])
            app.find("^2 slides, not saved")
            app.click("^Rows of 3, 4 and 5", "label")
            app.paste("7 8")
            app.find("^3 slides, not saved")
            app.key("ctrl+z", "ctrl+z", "ctrl+z")
            app.find("^An Empty Deck")

    def test_the_pointer_may_land_on_the_words_of_a_drop_down_and_pick_them(self):
        deck = self.home / "class.nimbery"
        deck.write_text("# First\n1 2\n")
        with App(str(deck), home=self.home) as app:
            x, y, width, height = app.box(app.find("^The Answer, Step by Step", "label"))
            app.point(x + width / 2, y + height / 2)
            app.press()
            app.point(x + width / 2, y + height / 2 + 92)  # The second item.
            app.press()
            app.key("ctrl+s")
        self.assertIn("@reveal answer", deck.read_text())

    def test_the_editor_points_out_slips_and_loses_nothing_that_is_typed(self):
        deck = self.home / "class.nimbery"
        deck.write_text("nimm(1,2)\n# Game\n3 4\n@moves A-1\n# Last\n5 6\n> Mine\n")
        with App(str(deck), home=self.home) as app:
            app.find("^Line 1 cannot be read")
            app.key("ctrl+l")
            app.type("treblecross(6)")
            app.find("^Treblecross on n cells")

            app.click("^A game of 1 move", "label")
            app.click("^Position$", "text")
            app.key("Home")
            app.type("#")
            app.find("^Type a position here")
            app.key("BackSpace", "End")
            app.type(" 5")
            app.assert_rows([3, 4, 5])
            app.key("BackSpace", "BackSpace", "ctrl+s")
            self.assertRegex(deck.read_text(), "(?s)^@nimbery.*\n@moves A-1\n")

            app.click("^Rows of 5 and 6", "label")
            app.key("ctrl+l", "BackSpace")
            app.find("^Cannot be read$")
            app.key("ctrl+s")
            self.assertIn("# Last\n@unread\n> Mine\n", deck.read_text())
            app.key("ctrl+z")
            app.assert_rows([5, 6])
            app.find("^3 slides, not saved$")

            # After saving, typing goes on where it was.
            app.key("ctrl+d")
            for typed, saved in (("3 4 ", "3 4"), ("5\t\t\tA ", "# A\n3 4 5"),
                                 ("title\t\t\t\tA ", "# A title\n3 4 5\n> A"),
                                 ("note", "# A title\n3 4 5\n> A note")):
                app.type(typed)
                app.key("ctrl+s")
                self.assertEqual(deck.read_text().split("\n\n")[-1], f"{saved}\n")
                app.find("^4 slides$")

    def test_a_deck_whose_file_has_gone_is_asked_about_at_quit_and_named_in_the_recent_list(self):
        deck = self.home / "term/class.nimbery"
        deck.parent.mkdir()
        deck.write_text("# Kept\n1 2\n")
        with App(str(deck), home=self.home) as app:
            app.find("^1 slide$")
            deck.parent.rename(self.home / "archive")
            app.key("ctrl+q")
            app.find("has been moved, deleted or changed")
            app.assert_focus("Save")
            app.key("Return")
            app.find("^The deck could not be saved")
            app.assert_one_window()
            deck.parent.mkdir()
            app.key("ctrl+s")
            app.find("^1 slide$")
            app.gone("could not be saved")
        self.assertIn("# Kept\n1 2\n", deck.read_text())

        deck.unlink()
        other = self.home / "week_2 <&>.nimbery"
        other.write_text("# Other <&>\n1 2\n")
        with App(str(other), home=self.home) as app:
            app.find("^Other <&>$")

        with App(home=self.home) as app:
            app.key("alt+4")
            self.assertEqual([row.name for row in app.nodes("nimbery$", "list item")],
                             [other.name, deck.name])
            app.click("^class", "list item")
            app.find("^“class.nimbery” could not be opened")
            app.gone("^Kept|^Other")

            app.click("^week", "list item")
            app.find("^Other <&>$")

    def test_teach_offers_the_game_until_a_deck_is_open_and_then_a_way_back_to_that(self):
        with App("2 7") as app:
            app.click("^Teach$")
            app.gone("^Go On")
            app.click("^Present$")
            app.assert_rows([2, 7])
            app.key("Escape")

            app.click("^Sums of Games$")
            app.key("alt+1", "alt+4")
            app.click("^Decks$")
            app.assert_focus("^Continue: Sums of Games")
            app.click("^Present$")
            app.find("^Several games lie side by side")
            app.key("Escape", "Return", "Delete")
            app.click("^Decks$")

            app.click("^New Deck$")
            app.click("Cancel$")
            app.find("slides, not saved$")
            app.click("^New Deck$")
            app.click("Discard$")
            app.assert_focus("^Add a Slide$")


if __name__ == "__main__":
    main()
