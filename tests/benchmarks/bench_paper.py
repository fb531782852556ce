"""How long worksheets with their key take, in processor seconds: the best of three runs.

bench_paper.py CLI [--beside=BUILD]

With --beside, the program in that build folder is timed too, such as an older commit's.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

RUNS = 3


def time_worksheets(program, copies):
    with tempfile.TemporaryDirectory() as folder:
        before = os.times()
        subprocess.run([program, "worksheet", "--copies", str(copies), "--seed", "1",
                        "--output", Path(folder, "sheets.pdf"), "--key", Path(folder, "key.pdf")],
                       check=True, stdout=subprocess.DEVNULL,
                       env={**os.environ, "MALLOC_PERTURB_": "0"})
        after = os.times()
    return (after.children_user + after.children_system
            - before.children_user - before.children_system)


def main():
    programs = {"This build": sys.argv[1]}
    for word in sys.argv[2:]:
        programs["The other build"] = Path(word.removeprefix("--beside="), "src/nimbery-cli")

    longest = []
    for name, program in programs.items():
        few, many = (min(time_worksheets(program, copies) for _ in range(RUNS))
                     for copies in (30, 300))
        print(f"{name}: 30 sheets in {few:.2f} s, and 300 in {many:.2f} s,",
              f"which is {many / few:.1f} times as long", flush=True)
        longest.append(many)
    if len(longest) > 1:
        print(f"300 sheets take {longest[0] / longest[1]:.2f} of the other build's time")


if __name__ == "__main__":
    main()
