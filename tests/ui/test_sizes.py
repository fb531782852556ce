"""Every page and dialog fits a phone, and one resize gets there."""

import tempfile
import unittest
from pathlib import Path

from driver import App, main

PHONE = 360, 600
LESSON = Path(__file__).resolve().parents[1] / "learn/samples/lesson-v1.xml"
# Keys that lead from each view to the next. They are the same in every language.
TOUR = [
    ("the course", "Escape"),
    ("a part of the course", "Tab Return"),
    ("Practice", "Escape" + " Tab" * 7 + " Return"),
    ("the notebook", "Escape" + " Tab" * 8 + " Return"),
    ("Explore", "alt+3"),
    ("Teach", "alt+4"),
    ("an empty deck", "Return"),
    ("a deck", "Escape Tab Return"),
    ("Play", "alt+1"),
]
DIALOGS = [("export", "ctrl+shift+e"), ("worksheets", "ctrl+shift+p"), ("print", "ctrl+p"),
           ("shortcuts", "ctrl+question"), ("about", "F10 Up Return")]


class Sizes(unittest.TestCase):
    def check(self, app, name, window=None):
        """The window, by default the active one, fits a phone and holds all that is in it."""
        with self.subTest(name):
            window = window or app.find_active_window()
            width, height = next(place[2:] for place in app.windows().values()
                                 if place[0] == window)
            self.assertLessEqual(width, PHONE[0])
            self.assertLessEqual(height, PHONE[1])
            app.assert_fits()

    def move_on(self, app, keys):
        before = app.texts()
        app.key(*keys.split())
        self.assertNotEqual(app.texts(), before, f"{keys} led nowhere")

    def test_one_resize_takes_each_page_from_a_large_window_to_a_phone(self):
        with App("--lesson=two-rows") as app:
            for index, (name, keys) in enumerate([("a lesson", "h"), *TOUR]):
                self.move_on(app, keys)
                app.resize(*[(1024, 700), (1900, 1040)][index % 2])
                app.assert_fits()
                app.resize(*PHONE)
                self.check(app, name)
            self.assertGreater(app.box(app.find("^Teach$", "page tab"))[1], 500)

    def test_a_lesson_fits_a_phone_as_its_hints_run_out(self):
        with App("--lesson=two-rows", size=PHONE,
                 environment={"LC_ALL": "C.UTF-8", "LANGUAGE": "ru"}) as app:
            app.key(*["Next"] * 3, "1", "Return")
            app.find("^Отменить$", "push button")
            for label in "Подсказка", "Ещё подсказка", "Показать":
                app.click(f"^{label}$", "push button")
                self.check(app, label)

    def test_enter_shows_the_choices_below_the_fold_before_it_picks_one(self):
        with App("--lesson=whole-answer", size=PHONE) as app:
            app.key("Next", "Return")
            app.gone("^Not quite")
            app.key("Return")
            app.find("^Not quite")

    def test_every_page_and_dialog_fits_a_phone_in_the_wordiest_languages(self):
        for language in "es", "ru":
            environment = {"LC_ALL": "C.UTF-8", "LANGUAGE": language}
            with self.subTest(language), tempfile.TemporaryDirectory() as home, App(
                    f"--lesson={LESSON}", size=PHONE, home=home, environment=environment) as app:
                for page in range(14 if language == "ru" else 1):
                    self.check(app, f"page {page + 1} of a lesson")
                    app.key("Next")
                app.key("alt+2")
                for name, keys in TOUR:
                    app.key(*keys.split())
                    self.check(app, name)
                self.move_on(app, "ctrl+e")
                self.check(app, "the row editor")
                app.key("Escape")
                for name, keys in DIALOGS:
                    self.move_on(app, keys)
                    self.check(app, name)
                    app.key("Escape")
                app.key("ctrl+F5")
                self.check(app, "the console", app.window)
                app.key("Escape")
                app.assert_one_window()
                app.key("alt+4", "Delete", "ctrl+q")
                self.check(app, "the question about saving")
                app.key("Escape", "ctrl+z")

    def test_a_toast_lies_clear_of_the_table_and_its_buttons(self):
        with App("3 4 5") as app:
            for size in (1024, 700), PHONE:
                app.resize(*size)
                app.key("ctrl+c")
                _, top, _, height = app.box(app.find("^Notation copied$"))
                tab = app.box(app.find("^Teach$", "page tab"))
                self.assertTrue(top >= tab[1] + tab[3] or top + height <= tab[1], size)
                self.assertLessEqual(top + height, app.box(app.find("^Board$"))[1], size)

    def test_the_board_keeps_its_place_through_an_explanation(self):
        with App("sub{1,2}(7) + nim(1,3,3,4)") as app:
            app.key("e")
            for size, key in ((1024, 700), "Next"), (PHONE, "Prior"):
                app.resize(*size)
                places = set()
                for _ in range(6):
                    places.add(app.box(app.find(r"^Step \d+ of"))[1])
                    app.key(key)
                self.assertEqual(len(places), 1, places)


if __name__ == "__main__":
    main()
