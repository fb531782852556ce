"""Takes the pictures that the README and the help show."""

import subprocess
import tempfile
import time
from pathlib import Path

from driver import App, xdotool

ROOT = Path(__file__).resolve().parents[2]
FIGURES = ROOT / "help/C/figures"


def start(*arguments, size=(960, 620), settings="", live=False):
    return App(*arguments, size=size, live=live, settings=settings)


def take(app, name):
    """Of whichever window has the focus, in few enough colours to be small."""
    path = FIGURES / f"{name}.png"
    app.window = xdotool("getactivewindow").strip()
    app.screenshot(path)
    subprocess.run(["mogrify", "-strip", "+dither", "-colors", "255", path], check=True)


def film():
    with start("3 5 7", size=(760, 500), live=True) as app, tempfile.TemporaryDirectory() as folder:
        frames = []
        for key in [None, "e", *["Next"] * 5, "w"]:
            if key is not None:
                with app.hurried():
                    app.key(key)
            for _ in range(5 if key in ("e", "w") else 0):
                frames += ["-delay", "7", f"{folder}/{len(frames)}.xwd"]
                subprocess.check_call(["xwd", "-silent", "-id", app.window, "-out", frames[-1]])
                time.sleep(0.04)
            frames += ["-delay", "150", f"{folder}/{len(frames)}.png"]
            app.screenshot(frames[-1])
        subprocess.check_call(["convert", *frames, "+dither", "-layers", "optimize",
                               FIGURES / "nim-sum.gif"])


def main():
    film()
    with start("--opponent=perfect", "3 5 7") as app:
        app.point_at_choice("C", "take 2,")
        take(app, "play")
        xdotool("mousemove", 0, 0)
        app.key("e", *["Next"] * 5)
        take(app, "explain")
        app.key("Escape", "ctrl+shift+p")
        app.find(r"^1 of \d")
        take(app, "worksheet")
        app.key("Escape")
        app.assert_one_window()

    with start("--lesson=new-addition") as app:
        app.key("Next", "Next", "Next")
        app.click("^4$", "push button")
        xdotool("mousemove", 0, 0)
        take(app, "lesson")

    with start(settings="explored-rule='kayles'") as app:
        app.key("alt+3")
        app.click("^Table$")
        xdotool("mousemove", 0, 0)
        take(app, "explore")

    with start(str(ROOT / "data/decks/sums-of-games.nimbery"), size=(1100, 700)) as app:
        app.find(" slides$")
        app.key(*["Next"] * 6)
        take(app, "deck")
        app.key("ctrl+F5")
        app.find("^Freeze$")
        xdotool("windowactivate", "--sync", app.windows()["Nimbery"][0])
        app.key(*["ctrl+Next"] * 6, *["Next"] * 6)
        time.sleep(3)  # For the focus ring to fade.
        take(app, "present")


if __name__ == "__main__":
    main()
