"""How long worksheets and exports take, in processor seconds: the best of three runs.

bench_paper.py CLI [--beside=BUILD]

Each job is timed at its largest and at a tenth of that. With --beside, the program in that build
folder is timed too, such as an older commit's.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 3
WORKSHEET = "worksheet --seed 1 --output sheets.pdf --key key.pdf"

# What is counted, how many, the command, and a line for each in the deck that it reads.
JOBS = [
    ("sheets of 8 questions", 500, WORKSHEET + " --copies {}", ""),
    ("sheets of 100 expert questions", 50,
     WORKSHEET + " --topic all --difficulty expert --count 100 --copies {}", ""),
    ("slides as a PDF", 2000, "export --file - --output slides.pdf", "3 4 5\n"),
    ("graphs as a web page", 80, "export --file - --output page.html", "@graph 3 4 5\n"),
]


def time_once(program, command, deck):
    """None if the program refuses the job, as an older one may."""
    with tempfile.TemporaryDirectory() as folder:
        before = os.times()
        result = subprocess.run([program, *command.split()], input=deck.encode(), cwd=folder,
                                capture_output=True, env={**os.environ, "MALLOC_PERTURB_": "0"})
        after = os.times()
    if result.returncode != 0:
        return None
    return (after.children_user + after.children_system
            - before.children_user - before.children_system)


def time_job(program, count, command, line):
    times = [time_once(program, command.format(count), line * count) for _ in range(RUNS)]
    return None if None in times else min(times)


def main():
    program = Path(sys.argv[1]).resolve()
    others = [Path(word.removeprefix("--beside="), "src/nimbery-cli").resolve()
              for word in sys.argv[2:]]

    for name, count, *job in JOBS:
        few, many = (time_job(program, each, *job) for each in (count // 10, count))
        print(f"{count} {name}: {many:.2f} s, which is {many / few:.1f} times as long as a tenth",
              "of them", flush=True)
        for other in others:
            if (theirs := time_job(other, count, *job)) is not None:
                print(f"  That is {many / theirs:.2f} of the other build's time", flush=True)


if __name__ == "__main__":
    main()
