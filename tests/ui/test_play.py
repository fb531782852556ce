"""The Play page's controls, keys and focus. play/test-flows.c has the flows behind them."""

import tempfile
import unittest
from functools import reduce
from operator import xor
from pathlib import Path

from driver import PATIENCE, App, main


def winning_move(rows):
    total = reduce(xor, rows)
    return next((i, size - (size ^ total)) for i, size in enumerate(rows) if size ^ total < size)


class Play(unittest.TestCase):
    def test_a_game_is_lost_retried_and_won_by_mouse(self):
        with App("--opponent=perfect", "2 3", live=True) as app:
            app.take("A", 2)
            app.find("^The computer won$")
            app.gone("would have won")
            app.click("^Review$")
            app.find("^Move 1 lost the game")
            app.find("^Row B, .*to win, take 1")
            app.click("^Retry from Here")
            app.gone("lost the game")
            app.assert_rows([2, 3])

            while any(rows := app.rows()):
                row, count = winning_move(rows)
                app.take("AB"[row], count)
            app.find("^You beat the perfect computer$")

    def test_a_newcomer_goes_by_keys_from_the_first_game_to_a_flame_that_is_kept(self):
        def win(app):
            while any(rows := app.rows()):
                row, count = winning_move(rows)
                app.key("Home", *["Down"] * row, str(count), "Return")

        with tempfile.TemporaryDirectory() as home:
            with App(home=home) as app:
                win(app)
                app.assert_focus("^Try the Challenges")
                app.key("Return")
                app.find("^Who starts")
                dealt = app.rows()
            with App(home=home) as app:
                app.find("^Challenge 1 of")
                app.assert_rows(dealt)
                if reduce(xor, dealt) == 0:
                    app.key("c")
                win(app)
                app.find("the flame is yours")
                app.key("r")
                app.assert_focus("^Who was winning")
                app.find("^Move 1$")
                app.key("End")
                app.find("^Next Challenge")
            with App(home=home) as app:
                app.find("^Challenge 2 of")
            self.assertIn("=lit", Path(home, "state/nimbery/record.ini").read_text())

    def test_a_second_loss_offers_the_lesson(self):
        with App("--opponent=perfect", "1 1", size=(360, 600)) as app:
            app.key("1", "Return")
            app.gone("Lesson$")
            app.key("Return", "1", "Return")
            app.assert_fits()
            app.click("Lesson$")
            app.find("^Two rows · ")

    def test_a_double_click_does_not_press_what_its_first_half_brought(self):
        with App("--opponent=none", "30 30 30 30 30", double_click_ms=60000) as app:
            app.key(*["3", "0", "Return"] * 5)
            x, y, width, height = app.box(app.find("^Rematch$", "push button"))
            app.point(x + width / 2, y + height / 2)
            app.press()
            app.press()
            app.assert_rows([30] * 5)
            app.find("^Player 2 starts")

            # The same click, by itself, is a move.
            with app.hurried():  # This makes it a real click on every GTK.
                app.click("^Hint$")
            app.point(x + width / 2, y + height / 2)
            app.press()
            app.find("^Player 2 took")

    def test_the_keys_choose_a_move_and_undo_and_redo_it(self):
        with App("--opponent=none", "nim(0,3) + sub{1,3}(7)") as app:
            # The arrows stop at the ends, and the focus leaves an empty row.
            app.key("Right", "Right", "Return")
            app.assert_rows([0, 2, 7])
            app.key(*["Left"] * 3, "Return")
            app.assert_rows([0, 0, 7])
            app.key("2", "Return")
            app.find("^This row allows taking 1 or 3$")
            app.key("Escape", *["Left"] * 3, "Return")
            app.assert_rows([0, 0, 4])
            app.find("^Player 2’s move$")

            app.key("ctrl+z")
            app.assert_rows([0, 0, 7])
            app.key("ctrl+shift+z", "m")
            app.assert_rows([0, 0, 4])
            app.find("^3. Player 1: 3 from row C")

    def test_a_typed_position_replaces_the_game_only_if_it_is_good_and_with_a_way_back(self):
        with App("--opponent=none") as app:
            app.key("1", "Return")
            app.enter_position("nmi(3)")
            app.find("Did you mean nim")
            app.assert_rows([2, 4, 5])
            app.enter_position("Misere 1-3")
            app.assert_rows([1, 3])
            app.find("The last match loses.$")
            app.key("ctrl+z")
            app.assert_rows([2, 4, 5])

            app.enter_position("6 7")
            app.find("^Game replaced$")
            app.key("1", "Return")
            app.gone("^Game replaced$")

    def test_the_list_of_a_long_game_has_few_widgets_and_leads_back_through_it(self):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "state/nimbery").mkdir(parents=True)
            Path(home, "state/nimbery/game.ini").write_text(
                "[Nimbery]\nVersion=1\n[Game]\nStart=10003\nOpponent=none\nStarter=1\n"
                f"Moves={'A-1;' * 10000}\nPlayed=10000\n")
            with App(home=home) as app:
                app.key("m")
                app.click("^9999. Player 1", "list item")
                app.find("^Row A, 5 matches")
                self.assertLess(len(app.nodes(role="list item")), 500)
                app.key("Up")
                app.find("^Row A, 6 matches")
                app.key("Tab")
                app.assert_focus("^Hint")

    def test_games_starts_a_preset_or_goes_back_and_the_felt_changes_the_opponent(self):
        with App(size=(1024, 1000)) as app:
            app.key("ctrl+n", "h")
            app.gone("^Row A")
            app.click("^Back to the Game")
            app.find("^You start")
            app.assert_focus("^Row A, ")

            app.click("^Games$")
            app.click("^Marienbad")
            app.find("The last match loses.$")
            app.find("^The computer took")
            app.click("^Medium Computer$")
            app.key("Up", "Return")
            app.find("^Player 1’s move$")
            app.assert_focus("^Row ")

    def test_rows_are_edited_by_keys_and_by_buttons(self):
        with App("--opponent=none") as app:
            app.key("ctrl+e", "Tab", "x")
            app.find("^A row holds a whole number")
            app.assert_rows([3, 4, 5])
            app.key("BackSpace", "1", "2")
            app.assert_rows([12, 4, 5])
            app.key("ctrl+z")
            app.assert_rows([3, 4, 5])
            app.click("^Done")

            app.key("ctrl+e")
            app.click("^Remove Row B")
            app.click("^Cancel$")
            app.assert_rows([3, 4, 5])
            app.key("ctrl+e")
            app.click("^Remove Row B")
            app.click("^Done")
            app.assert_rows([3, 5])
            app.key("ctrl+z")
            app.assert_rows([3, 4, 5])

            app.click("^More Tools$")
            app.key("e")
            app.click("^One More in Row A")
            app.click("^Remove Row B")
            app.assert_rows([4, 5])
            app.click("^Add Row")
            app.assert_rows([4, 5, 3])
            app.click("^Rule of Row B")
            app.assert_focus("^Nim$")
            app.key("Down", "Return", "Return")
            app.find("^Row B, 5 matches, take 1 or 2")
            app.click("^Done")
            app.gone("^Remove Row")
            app.key("Down", "3", "Return")
            app.find("^This row allows taking 1 or 2$")

    def test_the_window_answers_during_a_search(self):
        with App("--opponent=none", "misere octal{0.33}(900) + nim(800,700)") as app:
            with app.searches_held():
                app.key("e")
                self.assertEqual(app.count_held_searches(), 1)
                app.key("Escape", "1", "Return")
                app.assert_rows([899, 800, 700])
                self.assertEqual(app.count_held_searches(), 0)

    def test_the_keys_return_to_the_board_from_a_submenu_and_from_the_list_of_shortcuts(self):
        with App("--opponent=none") as app:
            app.key("F10")
            app.assert_focus("Open")
            app.key("Up", "Up", "Up", "Up")
            app.assert_focus("^Style")
            app.key("Return")
            app.find("Follow the System")
            app.key("Down", "Return")
            app.assert_focus("^Row A, ")

            # One Escape is enough, even in a search.
            for search in "undo", "":
                app.key("ctrl+question")
                self.assertEqual(app.windows()["Keyboard Shortcuts"][0], app.find_active_window())
                app.find("^Type a position$")
                app.type(search)
                app.key("Escape")
                app.assert_one_window()

            app.key("1", "Return")
            app.find("took 1 from row A")

    def test_a_small_window_makes_room_and_can_grow_while_a_toast_slides_in(self):
        with App("3 4 5", size=(640, 480), live=True) as app:
            app.key("m")
            for key in "e", "ctrl+e":
                app.key(key)
                app.gone("^No moves yet")
                app.key("Escape")
                app.find("^No moves yet")
            app.key("m")

            small = app.box(app.find("^Board$"))[2]
            with app.hurried():
                app.key("ctrl+d")
            app.send("windowsize", app.window, 1400, 900)
            self.assertGreater(app.box(app.find("^Board$"))[2], 2 * small)
            app.key("ctrl+q")
            app.click("Discard$")
            app.process.wait(PATIENCE)


if __name__ == "__main__":
    main()
