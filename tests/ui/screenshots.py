"""Takes the screenshots that the README shows."""

from pathlib import Path

from driver import App

FIGURES = Path(__file__).resolve().parents[2] / "help/C/figures"
SETTINGS = "offer-course=false"


def main() -> None:
    FIGURES.mkdir(exist_ok=True)
    with App("3 5 7", size=(960, 620), settings=SETTINGS) as app:
        app.click("^Explain$")
        for title in ("Bundle each row", "binary digits", "4s column", "2s column"):
            app.find(title)
            app.click("^Next$")
        app.point(10, 300)
        app.screenshot(FIGURES / "explain.png")

    with App("--lesson=new-addition", size=(960, 620), settings=SETTINGS) as app:
        app.key("Next", "Next", "Next")
        app.click("^4$", "push button")
        app.point(10, 300)
        app.screenshot(FIGURES / "lesson.png")


if __name__ == "__main__":
    main()
