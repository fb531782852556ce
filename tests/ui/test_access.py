"""Walks every page and dialog as a screen reader does, and listens to what it is told."""

import re
import unittest

from driver import App, GLib, main, pyatspi, walk

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "entry",
            "text", "spin button", "slider", "page tab", "list item", "menu item", "link"}
# GTK names a widget after its class when it has nothing better.
NO_NAME = re.compile(r"\s*$|(Gtk|Adw|Nim)[A-Z]\w+$")


def is_named(node):
    """A list's row, a link and a number box's text go by what is in or around them."""
    if not NO_NAME.match(node.name or ""):
        return True
    if node.getRoleName() == "list item":
        return any(not NO_NAME.match(inner.name or "") for inner in walk(node))
    return node.parent.getRoleName() in CONTROLS | {"label"} and is_named(node.parent)


class Access(unittest.TestCase):
    def check(self, app, landmark):
        app.find(landmark)
        controls = [node for node in app.nodes() if node.getRoleName() in CONTROLS
                    or node.getState().contains(pyatspi.STATE_FOCUSED)]
        self.assertGreater(len(controls), 0)
        with self.subTest(landmark):
            self.assertEqual([(node.getRoleName(), node.name, node.parent.name)
                              for node in controls if not is_named(node)], [])

    def test_every_control_has_a_name(self):
        with App("kayles(5) + nim(3)") as app:
            for keys, landmark, back in [
                ("m t", "^No moves yet", "m t"),
                ("e", "^Next$", "Escape"),
                ("ctrl+e", "^Add Row", "Escape"),
                ("ctrl+n", "^Back to the Game", "Escape"),
                ("ctrl+l", "^Position$", "Escape"),
                ("ctrl+shift+e", "^Whole Explanation", "Escape"),
                ("ctrl+shift+p", "^Topic", "Escape"),
                ("F5", "^Who wins", "ctrl+F5"),
                ("Next", "^Freeze$", "Escape"),
                ("alt+2", "^Notebook", ""),
                ("Tab " * 8 + "Return", "^Proof$", "Escape"),
                ("Return", "^Skip$", ""),
                ("Next", "^Skip$", "Escape"),
                ("Tab Tab Return", "^Pairing off", "Return"),
                ("Next Next", "^Row A, no bundle of 4", "Escape"),
                ("Tab " * 7 + "Return h", "^Topic: ", "alt+3"),
                ("Right", "^Plot", "ctrl+l"),
                ("Down", "Kayles", "Escape"),
                ("ctrl+question", "^Search the shortcuts", "Escape"),
                ("alt+4", "^Prepare a class", "Tab Return"),
                ("Next", "^Your note", "Escape"),
            ]:
                app.key(*keys.split())
                self.check(app, landmark)
                app.key(*back.split())
                if back == "Escape":
                    app.assert_one_window()

    def test_tab_reaches_every_control_in_both_directions(self):
        stops = ["^Player 2$", "^More Tools", "^Row A, ", "^Hint"]
        with App("--opponent=none") as app:
            for stop in reversed(stops[:2]):
                app.key("shift+Tab")
                app.assert_focus(stop)
            app.key("shift+Tab")
            for stop in stops:
                app.key("Tab")
                app.assert_focus(stop)

    def test_a_lesson_speaks_and_the_deck_is_one_stop_for_tab(self):
        heard = []

        def listen(event):
            heard.append(event.any_data)

        def hear(pattern):
            app.texts()  # The app's answers come after the events that it sent before.
            while GLib.MainContext.default().iteration(False):
                pass
            self.assertTrue(any(re.search(pattern, words or "") for words in heard), heard)
            heard.clear()

        events = "object:property-change:accessible-description", "object:announcement"
        pyatspi.Registry.registerEventListener(listen, *events)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listen, *events)
        with App("--lesson=two-rows") as app:
            hear(r"from \(1,\s1\)\. Can you win, or is it a trap\?")
            app.key("t")
            hear(r"is a trap\..* from \(1,\s2\)\. Can you win, or is it a trap\?$")
            # Words that stayed on a control would be read again, and out of date.
            app.pass_time()
            self.assertEqual(app.find("^Win$", "push button").description, "")

            app.key(*["Next"] * 4)
            hear("exactly when they’re equal.* the rows end up unequal")
            app.key("Return")
            hear("shorten the longer one")
            app.key("End", "3", "Return")
            app.assert_focus("^Next Step$")

            app.key("Escape")
            app.click("^Practice$")
            hear(r"^Row A, \d+ match.* Row B, ")

            app.key("alt+3", "alt+4")
            app.find("^Prepare a class")
            app.key("Tab", "Return")
            hear(r"^1 of \d+")
            app.key("alt+Down")
            hear(r"^2 of \d+")
            app.key("ctrl+z", "Tab")
            app.assert_focus("^Add")


if __name__ == "__main__":
    main()
