"""Walks every page and dialog as a screen reader does, and fails on a control with no name."""

import re
import unittest

from driver import App, pyatspi, walk

CONTROLS = {"push button", "toggle button", "check box", "radio button", "combo box", "entry", "text",
            "spin button", "slider", "page tab", "list item", "menu item", "link", "table cell"}
# GTK names a widget after its class when it has nothing better.
NO_NAME = re.compile(r"\s*$|(Gtk|Adw|Nim)[A-Z]\w+$")


def is_named(node):
    """A row of a list, and the text inside a number box, go by what is in or around them."""
    if not NO_NAME.match(node.name or ""):
        return True
    if node.getRoleName() == "list item":
        return any(not NO_NAME.match(inner.name or "") for inner in walk(node))
    return node.parent.getRoleName() in CONTROLS and is_named(node.parent)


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
                ("ctrl+n", "^Start$", "Escape"),
                ("ctrl+shift+e", "^Whole Explanation", "Escape"),
                ("ctrl+shift+p", "^Topic", "Escape"),
                ("F5", "^Would you rather", "ctrl+F5"),
                ("Next", "^Freeze$", "Escape"),
                ("alt+2", "^Glossary", "Return"),
                ("Next", "^Skip$", "alt+3"),
                ("h", "^Who Wins", "alt+4"),
                ("Right", "^Plot", "ctrl+l"),
                ("Down", "Kayles", "Escape"),
                ("alt+5", "^Prepare a Class", "Tab Return"),
                ("Next", "^Your note", "Escape"),
            ]:
                app.key(*keys.split())
                self.check(app, landmark)
                app.key(*back.split())
                if back == "Escape":
                    app.wait_for_one_window()


if __name__ == "__main__":
    unittest.main()
