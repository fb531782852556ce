"""Conditions mean what they mean in Python, which is the reference here."""

import json
import os
import random
import subprocess
import unittest

CASES = 40
SIZES = 140  # Long enough that ranges of takes are settled by bounds, and are halved.


def expression(rng, depth):
    """Random text with no care for precedence, so that both readers must decide it."""
    kind = rng.random()
    if depth == 0 or kind < 0.1:
        return rng.choice(["n", "k", "n", "k", "1", "2", "3", "7", "50"])
    if kind < 0.2:
        return f"({rng.choice(['', 'not '])}{expression(rng, depth - 1)})"
    if kind < 0.25:
        return "-" + expression(rng, depth - 1)
    sign = rng.choice("+ - - * / % == != < <= > >= and or".split())
    return f"{expression(rng, depth - 1)} {sign} {expression(rng, depth - 1)}"


def values_in_python(condition):
    holds = eval("lambda n, k: " + condition.replace("/", "//"))
    values = []
    for n in range(SIZES):
        options = {values[n - k] for k in range(1, n + 1) if holds(n, k)}
        values.append(min(set(range(n + 1)) - options))
    return values


def run(*arguments):
    return subprocess.run([os.environ["NIMBERY_CLI"], *arguments], capture_output=True, text=True)


class ConditionsTest(unittest.TestCase):
    def test_random_conditions(self):
        rng = random.Random(1)
        compared = 0
        for _ in range(CASES):
            rule = f"take{{({expression(rng, 3)}) != 0 and k > 0}}"
            done = run("values", rule, "--count", str(SIZES))
            with self.subTest(rule):
                try:
                    wanted = values_in_python(rule[5:-1])
                except ZeroDivisionError:
                    self.assertEqual(done.returncode, 2)
                    self.assertIn("divides by zero", done.stderr)
                    continue
                if done.returncode:
                    self.check_division_by_zero(rule[5:-1], done.stderr)
                    continue
                found = [int(line.split()[1]) for line in done.stdout.splitlines()]
                self.assertEqual(found, wanted)
                compared += 1
        self.assertGreater(compared, CASES // 2)

    def check_division_by_zero(self, condition, message):
        n, k = (int(message.split(f"{name} is ")[1].split()[0].rstrip(".")) for name in "nk")
        with self.assertRaises(ZeroDivisionError):
            eval(condition.replace("/", "//"), {"n": n, "k": k})

    def test_moves_that_cannot_be_found_are_no_answer(self):
        """The first row divides by zero. The second is the square of the prime 999,999,937."""
        for position in (
            "take{0 < n / (k * k - k * k + n - 999999)}(999999)",
            "take{1 < k < n and n % k == 0}(999999874000003969)",
        ):
            for start in ("", "misere "):
                answer = json.loads(run("solve", "--json", start + position).stdout)
                self.assertEqual(answer["outcome"], "unknown")


if __name__ == "__main__":
    unittest.main()
