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
    def test_the_first_game_is_won_by_mouse_against_the_perfect_opponent(self):
        with App("--opponent=perfect", live=True) as app:
            app.assert_rows([3, 4, 5])
            while any(rows := app.rows()):
                row, count = winning_move(rows)
                app.take("ABC"[row], count)
            app.find("^You won$")

    def test_the_buttons_after_a_lost_game(self):
        with App("--opponent=perfect", "2 3") as app:
            app.key("2", "Return")
            app.find("This move lost the game")
            app.click("^Show That Move")
            app.find("^Move 1 lost the game")
            app.click("^Retry from Here")
            app.gone("lost the game")
            app.assert_rows([2, 3])

    def test_the_keys_for_a_move_for_undo_and_for_redo(self):
        with App("--opponent=none", "sub{1,3}(7) + nim(2)") as app:
            app.key("2", "Return")
            app.find("^This row allows taking 1 or 3$")
            app.key("Escape", "Left", "Left", "Return")
            app.assert_rows([4, 2])
            app.find("^Player 2’s move$")
            app.key("ctrl+z")
            app.assert_rows([7, 2])
            app.key("ctrl+shift+z", "m")
            app.assert_rows([4, 2])
            app.find("^1. Player 1: 3 from row A")

    def test_bad_text_keeps_the_game_and_a_replaced_game_comes_back(self):
        with App("--opponent=none") as app:
            app.key("1", "Return")
            app.enter_position("nmi(3)")
            app.find("Did you mean nim")
            app.assert_rows([2, 4, 5])
            app.enter_position("Misere 1-3")
            app.assert_rows([1, 3])
            app.find("^The last match loses$")
            app.key("ctrl+z")
            app.assert_rows([2, 4, 5])

    def test_a_game_replaced_from_the_command_line_comes_back_even_in_a_later_run(self):
        with tempfile.TemporaryDirectory() as home:
            with App("--opponent=none", "6 7", home=home) as app:
                app.key("2", "Return")
                app.assert_rows([4, 7])
            with App("--opponent=perfect", "wythoff(3,7)", home=home) as app:
                app.find("^Game replaced$")
            with App(home=home) as app:
                app.assert_rows([3, 7])
                app.key("F10")
                app.assert_focus("Open")
                app.key("b")
                app.assert_rows([4, 7])
                app.find("^Player 2’s move$")

    def test_the_list_of_a_long_game_has_few_widgets_and_leads_back_through_it(self):
        with tempfile.TemporaryDirectory() as home:
            Path(home, "state/nimbery").mkdir(parents=True)
            Path(home, "state/nimbery/game.ini").write_text(
                "[Nimbery]\nVersion=1\n[Game]\nStart=10003\nOpponent=none\nStarter=1\n"
                f"Moves={'A-1;' * 10000}\nPlayed=10000\n")
            with App(home=home) as app:
                app.key("m")
                app.click("^9999. Player 1", "list item")
                app.assert_rows([5])
                self.assertLess(len(app.nodes(role="list item")), 500)
                app.key("Up")
                app.assert_rows([6])
                app.key("Tab")
                app.assert_focus("^Hint")

    def test_a_lost_start_from_new_game_offers_the_computer_the_first_move(self):
        with App() as app:
            app.key("ctrl+n")
            app.click("^Marienbad")
            app.click("^Start")
            app.assert_rows([1, 3, 5, 7])
            app.click("^Let the Computer Begin")
            app.find("^The computer took")

    def test_rows_are_edited_on_the_board(self):
        with App("--opponent=none") as app:
            app.click("^Edit$")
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

    def test_a_huge_row_is_played_from_its_keypad(self):
        with App("--opponent=none", "1000000 3") as app:
            x, y, width, height = app.box(app.find("^Row A, "))
            app.point(x + width / 4, y + height / 2)
            app.press()
            app.find("^How many to take")
            app.type("999997")
            app.key("Return")
            app.assert_rows([3, 3])

    def test_the_game_and_the_preferences_come_back(self):
        with tempfile.TemporaryDirectory() as home:
            with App("--opponent=none", "6 7", home=home) as app:
                app.key("2", "Return", "t")
                app.find("^Row A, 4 matches, value 4")
            with App(home=home) as app:
                app.find("^Row A, 4 matches, value 4")
                app.find("^Player 2’s move$")
                app.key("ctrl+z")
                app.assert_rows([6, 7])

    def test_one_escape_leaves_the_list_of_shortcuts_even_in_a_search(self):
        with App() as app:
            for search in "undo", "":
                app.key("ctrl+question")
                self.assertEqual(app.windows()["Keyboard Shortcuts"][0], app.find_active_window())
                app.find("^Type a position$")
                app.type(search)
                app.key("Escape")
                app.assert_one_window()

    def test_the_window_answers_during_a_search(self):
        with App("--opponent=none", "misere sub{1,2}(900) + nim(800,700)") as app:
            with app.searches_held():
                app.key("e")
                self.assertEqual(app.count_held_searches(), 1)
                app.key("Escape", "1", "Return")
                app.assert_rows([899, 800, 700])
                self.assertEqual(app.count_held_searches(), 0)

    def test_keys_work_after_a_choice_in_a_submenu(self):
        with App("--opponent=none") as app:
            app.key("F10")
            app.assert_focus("Open")
            app.key("Down", "Down", "Down")
            app.assert_focus("^Opponent")
            app.key("Return")
            app.find("Easy Computer")
            app.key("Down", "Return")
            app.assert_focus("^Row A, ")
            app.key("1", "Return")
            app.find("took 1 from row A")

    def test_tab_reaches_every_control_in_both_directions(self):
        stops = ["^Position", "^Edit", "^Table", "^Moves", "^Row A, ", "^Hint"]
        with App("--opponent=none") as app:
            for stop in reversed(stops[:4]):
                app.key("shift+Tab")
                app.assert_focus(stop)
            app.key("shift+Tab")
            for stop in stops:
                app.key("Tab")
                app.assert_focus(stop)

    def test_a_typo_keeps_the_row_and_a_typed_number_is_one_step_to_undo(self):
        with App("--opponent=none") as app:
            app.key("ctrl+e", "Tab", "x")
            app.find("^A row holds a whole number")
            self.assertEqual(app.rows(), [3, 4, 5])
            app.key("BackSpace", "1", "2")
            app.assert_rows([12, 4, 5])
            app.key("ctrl+z")
            app.assert_rows([3, 4, 5])

    def test_the_arrows_stop_at_the_ends_and_the_focus_leaves_an_empty_row(self):
        with App("--opponent=none", "nim(0,3) + sub{1,3}(7)") as app:
            app.key("Right", "Right", "Return")
            app.assert_rows([0, 2, 7])
            app.key(*["Left"] * 3, "Return")
            app.assert_rows([0, 0, 7])
            app.key(*["Left"] * 3, "Return")
            app.assert_rows([0, 0, 4])

    def test_enter_starts_the_preset_whose_summary_is_shown(self):
        with App("--opponent=none", size=(640, 480)) as app:
            app.key("ctrl+n")
            app.click("^21$")
            app.find("^One row of 21", "label")
            app.key("Return")
            app.assert_rows([21])

    def test_a_small_window_grows_while_a_toast_slides_in(self):
        with App("3 4 5", size=(640, 480), live=True) as app:
            narrow = app.box(app.find("^New Game$", "push button"))[2]
            with app.hurried():
                app.key("ctrl+d")
            app.send("windowsize", app.window, 1400, 900)
            self.assertGreater(app.box(app.find("^New Game$", "push button"))[2], 2 * narrow)
            app.key("ctrl+q")
            app.click("Discard$")
            app.process.wait(PATIENCE)

    def test_the_toast_about_a_replaced_game_goes_at_the_first_move(self):
        with App("--opponent=none") as app:
            app.key("1", "Return")
            app.enter_position("6 7")
            app.find("^Game replaced$")
            app.key("1", "Return")
            app.gone("^Game replaced$")


if __name__ == "__main__":
    main()
