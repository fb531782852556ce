"""Start-up, memory and frames of the real window, each beside its baseline.

bench_window.py PROBED-APP PLAIN-WINDOW [--beside=BUILD] [start|games|frames|audience|idle]...

With --beside, starts and frames are also measured in that build folder, such as an older commit's.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from gi.repository import Gio, GLib

APP, PLAIN = sys.argv[1:3]
BESIDE = [Path(word.partition("=")[2]) for word in sys.argv if word.startswith("--beside=")]
OTHERS = {str(build / "tests/benchmarks/probed-app"): build for build in BESIDE}
STARTS = 25
POSITIONS = {16: "1 3 5 7", 200: "14 17 18 19 20 21 22 22 23 24"}


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True, stdout=subprocess.DEVNULL)


class Run:
    """One run of a probed program, in an empty home."""

    def __init__(self, *command, size=(1024, 700), settings=""):
        self.home = Path(tempfile.mkdtemp())
        shutil.copytree(Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0"), self.home / "gtk-4.0")
        keyfile = self.home / "glib-2.0/settings/keyfile"
        keyfile.parent.mkdir(parents=True)
        keyfile.write_text(f"[org/nimbery/Nimbery]\nwindow-size={size}\n{settings}\n")
        environment = {**os.environ, "XDG_CONFIG_HOME": str(self.home), "MALLOC_PERTURB_": "0",
                       "XDG_STATE_HOME": str(self.home), "GSETTINGS_BACKEND": "keyfile"}
        if command[0] in OTHERS:
            environment["GSETTINGS_SCHEMA_DIR"] = str(OTHERS[command[0]] / "data")
        if command[0] == PLAIN:
            command = (PLAIN, *map(str, size), *command[1:])

        xdotool("mousemove", 0, 0)
        began = time.monotonic()
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True)
        self.start = int(self.process.stdout.readline().split()[1]) / 1000 - began * 1000
        self.frames = []
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        for line in self.process.stdout:
            self.frames.append([int(word) for word in line.split()[1:]])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        assert self.process.poll() is None, "It crashed."
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self.home)

    def status(self, key):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(rf"^{key}:\s*(\d+)", status, re.MULTILINE).group(1))

    def rest(self):
        """Waits until nothing has been painted for a while, and takes the frames until then."""
        seen = -1
        while seen != len(self.frames):
            seen = len(self.frames)
            time.sleep(0.6)
        frames, self.frames = self.frames, []
        return frames

    def press(self, *keys, pause=0.5):
        xdotool(*[word for key in keys for word in ("key", key, "sleep", pause)])


def report(what, ours, baseline, unit, more=""):
    print(f"{what:52} {ours:6.1f} {unit:3} beside {baseline:6.1f}:",
          f"{ours / baseline:4.2f} times{more}", flush=True)


def measure_start():
    figures = {program: [] for program in [APP, PLAIN, *OTHERS]}
    for _ in range(STARTS):
        for program, found in figures.items():
            with Run(program) as run:
                run.rest()
                found.append((run.start, run.status("VmRSS") / 1024))
    for index, (what, unit) in enumerate([("Start to the first frame", "ms"), ("Memory", "MiB")]):
        medians = [statistics.median(run[index] for run in runs) for runs in figures.values()]
        report(what, *medians[:2], unit)
        for median in medians[2:]:
            report(f"{what}, and the other build", medians[0], median, unit)


def measure_games():
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    play = GLib.Variant("(sava{sv})", ("play", [GLib.Variant("s", "3 4")], {}))
    memory = []
    with Run(APP, "--opponent=none") as run:
        for games in (200, 1000):
            run.rest()
            for _ in range(games):
                bus.call_sync("org.nimbery.Nimbery", "/org/nimbery/Nimbery/window/1",
                              "org.gtk.Actions", "Activate", play, None, 0, -1)
                xdotool("key", "--delay", 10, "3", "Return", "4", "Return")
            run.rest()
            assert "Moves=A-3;B-4;" in (run.home / "nimbery/game.ini").read_text()
            memory.append(run.status("VmRSS") / 1024)
    report("Memory after 1,000 games more than 200", memory[1], memory[0], "MiB")


def measure_repainting(position, size):
    with Run(PLAIN, position, size=size) as run:
        time.sleep(3)
        return statistics.median(frame[1] for frame in run.frames[2:]) / 1000


def report_frames(what, frames, baseline):
    assert len(frames) > 20, f"{what}: nothing moved."
    times = sorted(frame[1] / 1000 for frame in frames)
    quick = sum(each <= 16 for each in times) / len(times)
    working = statistics.median(frame[2] for frame in frames) / 1000
    report(what, statistics.median(times), baseline, "ms",
           f"; {quick:.0%} of {len(times)} frames within 16 ms; {working:.1f} ms in the app")


def measure_activities(run, what, size, baseline):
    width, height = size
    what += " (other build)" if run.process.args[0] in OTHERS else ""
    run.rest()
    xdotool(*[word for y in (0.3, 0.45, 0.6) for x in range(30, 60)
              for word in ("mousemove", int(width * x / 100), int(height * y), "sleep", 0.04)])
    report_frames(f"Hovering, {what}", run.rest(), baseline)

    xdotool("mousemove", 0, 0)
    # The matches slide into bundles between an explanation's first step and its second.
    start, stop = ("Next", "Prior") if "audience" in what else ("e", "Escape")
    run.press(start)
    run.rest()
    run.press(*["Next", "Prior"] * 4)
    report_frames(f"Bundling, {what}", run.rest(), baseline)
    run.press(stop)
    run.rest()

    run.press(*[key for _ in range(4) for key in ("1", "Return", "Down")], pause=0.25)
    report_frames(f"Taking, {what}", run.rest(), baseline)


def measure_frames():
    size = (1920, 1080)
    for matches, position in POSITIONS.items():
        baseline = measure_repainting(position, size)
        for app in APP, *OTHERS:
            with Run(app, "--opponent=none", position, size=size) as run:
                xdotool("search", "--sync", "--onlyvisible", "--pid", run.process.pid, "--all",
                        "--name", "Nimbery", "windowmove", 0, 0)
                measure_activities(run, f"{matches} matches", size, baseline)


def measure_audience():
    size = (3840, 2160)
    for matches, position in POSITIONS.items():
        baseline = measure_repainting(position, size)
        for app in APP, *OTHERS:
            with Run(app, "--present", position) as run:
                measure_activities(run, f"{matches} matches, audience", size, baseline)


def measure_idle():
    with Run(APP) as run:
        for number, page in enumerate(["Play", "Learn", "Explore", "Teach"], 1):
            run.press(f"alt+{number}")
            time.sleep(4)  # GTK fades its scroll bars and its focus ring for a while.
            run.rest()
            before = run.status("voluntary_ctxt_switches")
            time.sleep(3)
            print(f"Idle for 3 s on {page}: {len(run.frames)} frames, and the main thread woke",
                  run.status("voluntary_ctxt_switches") - before, "times", flush=True)


def main():
    names = [word for word in sys.argv[3:] if not word.startswith("--")]
    for name in names or ["start", "games", "frames", "audience", "idle"]:
        globals()[f"measure_{name}"]()


if __name__ == "__main__":
    main()
