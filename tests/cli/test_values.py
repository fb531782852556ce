"""The commands for a one-row rule: values and period."""

import itertools
import json
import unittest

from test_cli import run


def brute_values(allows, count):
    values = []
    for n in range(count):
        left = {values[n - k] for k in range(1, n + 1) if allows(n, k)}
        values.append(next(v for v in itertools.count() if v not in left))
    return values


class ValuesTest(unittest.TestCase):
    def refused(self, status, pattern, *arguments):
        result = run(*arguments)
        self.assertEqual((result.returncode, result.stdout), (status, ""), arguments)
        self.assertRegex(result.stderr, pattern)

    def test_values_are_a_b_file(self):
        for rule, allows in [
            ("nim", lambda n, k: True),
            ("Sub {4, 1, 3}(7, 9)", lambda n, k: k in (1, 3, 4)),
            ("allbut{2,3}", lambda n, k: k not in (2, 3)),
            ("take{2*k >= n}", lambda n, k: 2 * k >= n),
        ]:
            result = run("values", *rule.split(), "--count", "300")
            wanted = "".join(f"{n} {v}\n" for n, v in enumerate(brute_values(allows, 300)))
            self.assertEqual((result.returncode, result.stdout, result.stderr), (0, wanted, ""))
        self.assertEqual(run("values", "--count=0", "nim").stdout, "")

    def test_period(self):
        for rule, preperiod, period, saltus in [
            ("kayles", 71, 12, 0),
            ("nim", 0, 1, 1),
            ("lasker", 1, 4, 4),
            ("sub{1..999999999999999999}", 0, 10**18, 0),
        ]:
            result = run("period", "--json", rule)
            self.assertEqual((result.returncode, result.stdout.count("\n")), (0, 1))
            self.assertEqual(json.loads(result.stdout), {
                "rule": rule, "preperiod": preperiod, "period": period, "saltus": saltus,
                "proved": True})
        self.assertRegex(run("period", "kayles").stdout, r"period 12 from size 71 on\.\n.*Guy and")

    def test_a_period_that_shows_but_is_not_proved(self):
        result = run("period", "--json", "kayles", "--limit", "150")
        self.assertEqual(result.returncode, 3)
        self.assertEqual(json.loads(result.stdout), {
            "rule": "kayles", "preperiod": None, "period": None, "saltus": None, "proved": False,
            "checked": 150})
        self.assertIn("No period found up to 900", run("period", "grundy", "--limit=900").stdout)

    def test_a_pattern_with_no_proof_is_called_that(self):
        result = run("period", "take{k <= 3}")
        self.assertEqual(result.returncode, 3)
        self.assertRegex(result.stdout, r"repeat every 4, from size 0 on\. That is checked and not")
        self.assertIn("No period found", run("period", "take{2 * k >= n}").stdout)

    def test_bad_rules(self):
        for rule, pattern in [
            ("", "Name a rule"),
            ("kales", "Did you mean kayles"),
            ("sub{1,2", "never closed"),
            ("wythoff", "one-row rule"),
            ("nim(1) + moore{2}(3,4)", "one-row rule"),
            ("fibonacci(9)", "one-row rule"),
            ("misere kayles", "normal play"),
            ("kayles(3) + nim(4)", "different rules"),
        ]:
            self.refused(2, pattern, "values", rule, "--count", "5")
            self.refused(2, pattern, "period", rule)

    def test_bad_numbers(self):
        self.refused(2, "--count needs", "values", "nim")
        for count in ["-1", "ten", "1e3", "100000001", "9" * 30]:
            self.refused(2, "from 0 to 100000000", "values", "nim", "--count", count)
        for limit in ["0", "9" * 18]:
            self.refused(2, r"--limit needs .* from 1 to \d", "period", "kayles", "--limit", limit)
        self.refused(3, r"limit for --count is \d", "values", "sub{squares}", "--count=99999999")

    def test_division_by_zero(self):
        self.refused(2, "zero", "values", "take{k < 9 / (n - 4)}", "--count", "2")
        # The products hide this one until its row is worked out.
        rule = "take{k < 3 + 0 / (n*k - n*k + n - 600)}"
        self.refused(2, "zero", "period", rule)
        result = run("values", rule, "--count", "700")
        self.assertEqual((result.returncode, result.stdout.splitlines()[-1]), (2, "599 2"))
        self.assertIn("zero", result.stderr)

    def test_rules_as_textbooks_write_them(self):
        for typed, rule in [("0.07", "octal{0.07}"), ("octal .137", "octal{0.137}"),
                            ("S = {1,3,5}", "sub{1,3,5}"), ("{1, 4}", "sub{1,4}")]:
            self.assertEqual(json.loads(run("period", "--json", typed).stdout)["rule"], rule)
        self.refused(2, r"sub\{squares\}", "values", "{1,4,9,16,...}", "--count", "9")

    def test_treblecross_counts_cells(self):
        result = run("values", "treblecross", "--count", "7")
        self.assertEqual(result.stdout, "0 0\n1 1\n2 1\n3 1\n4 2\n5 2\n6 0\n")
        self.assertIn("n + 2", result.stderr)

    def test_a_full_disk(self):
        with open("/dev/full", "w") as full:
            result = run("values", "nim", "--count", "100000000", stdout=full)
        self.assertEqual(result.returncode, 1)
        self.assertIn("could not be written", result.stderr)


if __name__ == "__main__":
    unittest.main()
