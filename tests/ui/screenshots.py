"""Takes the pictures that the README and the help show: those that are named, or all of them."""

import itertools
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from driver import App

FIGURES = Path(__file__).resolve().parents[2] / "help/C/figures"
SIZE = (970, 630)
# With no compositor, GTK draws a border where the window's shadow would be.
WITHOUT_BORDER = ["-shave", "5x5", "+repage"]

FRAME_SECONDS = 0.03
SLOWDOWN = 50  # The film is shot in slow motion, so a busy machine drops no frame.
# How many seconds each step of the explanation of 3 4 5 stays. Those with 0 are left out.
HOLDS = [1, 1.4, 1.2, 1, 1, 1, 1.6, 0, 1.2, 0, 2.6]


def click(app: App, pattern: str, role: str | None = None) -> None:
    """Keys would leave a focus ring in the picture, and a pointer would light what it is on."""
    app.click(pattern, role)
    app.send("mousemove", 0, 0)


def take(app: App, name: str) -> None:
    """Of whichever window has the focus."""
    path = FIGURES / f"{name}.png"
    app.window = app.find_active_window()
    app.screenshot(path)
    subprocess.check_call(["mogrify", *WITHOUT_BORDER, "-strip", path])


class Film:
    def __init__(self, app: App, folder: str):
        self.app = app
        self.path = Path(folder, "frame.xwd")
        self.frames: list[tuple[bytes, float]] = []

    def shoot(self, hold: float) -> None:
        """Films until nothing moves, and keeps the last frame for hold seconds."""
        start, last = time.monotonic(), None
        for index in itertools.count(1):
            picture = subprocess.check_output(["xwd", "-silent", "-id", self.app.window])
            if picture == last:
                break
            self.frames.append((last := picture, FRAME_SECONDS))
            time.sleep(max(start + index * FRAME_SECONDS * SLOWDOWN - time.monotonic(), 0))
        self.frames[-1] = (picture, hold)

    def save(self, name: str) -> None:
        inputs = []
        for index, (picture, seconds) in enumerate(self.frames):
            path = self.path.with_stem(str(index))
            path.write_bytes(picture)
            inputs += ["-delay", str(round(seconds * 100)), path]
        subprocess.check_call(["convert", *inputs, *WITHOUT_BORDER, "+dither", "-layers",
                               "optimize", FIGURES / f"{name}.gif"])


def film_nim_sum() -> None:
    slow = {"NIMBERY_PROBE_SLOWDOWN": str(SLOWDOWN)}
    with (App("3 4 5", size=(870, 560), live=True, environment=slow) as app,
          tempfile.TemporaryDirectory() as folder):
        film = Film(app, folder)
        film.shoot(1)
        for step, hold in enumerate(HOLDS):
            with app.hurried():
                click(app, "^Next$" if step else "^Explain$")
            if hold:
                film.shoot(hold)
        film.save("nim-sum")


def take_play() -> None:
    with App("--opponent=perfect", "3 5 7", size=SIZE) as app:
        app.point_at_choice("C", "take 2,")
        take(app, "play")


def take_games() -> None:
    with App(size=(970, 735)) as app:
        click(app, "^Games$")
        take(app, "games")


def take_explain() -> None:
    with App("3 5 7", size=SIZE) as app:
        for button in ["^Explain$", *["^Next$"] * 6]:
            click(app, button)
        take(app, "explain")


def take_lesson() -> None:
    with App("--lesson=pairing-off", size=SIZE) as app:
        for _ in range(3):
            click(app, "^Skip$")
        for row, size in ["B4", "C4", "A2", "C2", "A1"]:
            click(app, f"^Row {row}, bundle of {size}")
        take(app, "lesson")


def take_explore() -> None:
    with App(size=SIZE, settings="explored-rule='kayles'") as app:
        click(app, "^Explore$")
        click(app, "^Table$")
        take(app, "explore")


def open_circle() -> App:
    app = App(size=(1110, 710))
    click(app, "^Teach$")
    click(app, "^A Maths Circle")
    return app


def take_deck() -> None:
    with open_circle() as app:
        click(app, "^One, two, three$", "label")
        take(app, "deck")


def take_present() -> None:
    with open_circle() as app:
        app.key("ctrl+F5")
        app.send("windowactivate", "--sync", app.windows()["Nimbery"][0])
        app.key(*["ctrl+Next"] * 19)
        for _ in range(6):
            click(app, "^Next( Step)?$")
        take(app, "present")


def take_worksheet() -> None:
    with App(size=SIZE) as app:
        click(app, "^Teach$")
        click(app, "^Worksheets…")
        take(app, "worksheet")
        app.key("Escape")


PICTURES = {
    "nim-sum": film_nim_sum, "play": take_play, "games": take_games, "explain": take_explain,
    "lesson": take_lesson, "explore": take_explore, "deck": take_deck, "present": take_present,
    "worksheet": take_worksheet,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        PICTURES[name]()
