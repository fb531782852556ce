"""Input at and past every limit is answered or refused briefly, within 1 GiB."""

import os
import resource
import subprocess
import tempfile
import unittest

CLI = os.environ["NIMBERY_CLI"]
HUGE = 10**18
MIB = 2**20
# Otherwise each of Pango’s threads may reserve 64 MiB of addresses, which count against a cap.
os.environ["MALLOC_ARENA_MAX"] = "1"


def cap_memory(size):
    # ASan reserves terabytes of addresses, and so cannot run under the cap.
    if "LSAN_OPTIONS" not in os.environ:
        resource.setrlimit(resource.RLIMIT_AS, (size, size))


class LimitsTest(unittest.TestCase):
    def expect(self, status, message, *arguments, text="", memory=1024 * MIB):
        with self.subTest(" ".join(arguments)[:60] + " " + text[:40]):
            with tempfile.TemporaryDirectory() as folder:
                result = subprocess.run([CLI, *arguments], input=text, encoding="utf-8", cwd=folder,
                                        capture_output=True, preexec_fn=lambda: cap_memory(memory))
            self.assertEqual(result.returncode, status, result.stderr[:500])
            self.assertRegex(result.stderr, message)
            self.assertLess(len(result.stderr), 40_000)

    def test_refusals_name_their_limit(self):
        for text, limit in [
            ("9" * MIB, r"10\^18"),
            ("(" * MIB, "32 deep"),
            ("take{" + "(" * 33 + "k" + ")" * 33 + "}(3)", "32 deep"),
            ("take{" + "k + " * 100_000 + "k}(3)", "limit"),
            ("take{" + "-" * MIB + "k}(3)", "limit"),
            ("sub{" + ",".join(map(str, range(2, 2004, 2))) + "}(3)", r"1,?000"),
            ("sub{2,1000001}(3)", r"10\^6|1,?000,?000"),
            ("allbut{2,1000001}(3)", r"10\^6|1,?000,?000"),
            ("octal{0." + "7" * MIB + "}(3)", "limit"),
            ("1\n" + "x" * 30 * MIB, "no rule"),
            ("1\n" + "x\n" * 20_000, "19900 more lines"),
            (f"{HUGE}\n@moves" + " A-1" * 100_001, "100000 moves"),
            ("1\n" + "@text a\n" * 101, "Line 102: .* 100 paragraphs"),
            ("1\n" + f"@text {'a' * 2000}\n" * 5 + "@text a", "Line 7: .* 10.000 characters"),
        ]:
            self.expect(2, limit, "solve", "--json", "-", text=text)

        self.expect(2, "32 MiB|not UTF-8", "solve", "--file", "/dev/zero")
        self.expect(2, "32 MiB|not UTF-8", "lessons", "--check", "/dev/zero")
        self.expect(2, "10000 positions", "export", "-", "--output", "a.pdf", text="1\n" * 10_001)
        self.expect(2, "200 rows", "export", "-", "--output", "a.pdf", text="1 " * 201)
        self.expect(2, "64 MiB", "export", "-", "--output", "a.html",
                    text=("@slide\n" + ("@text " + "<" * 2000 + "\n") * 5) * 1800)
        self.expect(2, r"\d", "values", "nim", "--count", str(HUGE))
        self.expect(2, r"\d", "worksheet", "--copies", str(HUGE), "--output", "a.pdf")

    def test_memory_does_not_grow_with_a_deck(self):
        def deck(count, step):
            return "".join(f"sub{{1,{10**6 - step * i}}}({10**12})\n" for i in range(count))

        export = ["export", "-", "--step", "1", "--output", "a.pdf"]
        self.expect(0, "^$", *export, text=deck(150, 0))
        # Each of these tables takes more than 8 MiB.
        for command in [export, ["worksheet", "-", "--output", "a.pdf"], ["solve", "-"]]:
            self.expect(0, "^$", *command, text=deck(25, 2), memory=200 * MIB)

    def test_a_row_too_long_for_its_rule_is_unknown(self):
        for position in (f"grundy({HUGE})", f"sub{{squares}}({HUGE})", f"misere kayles({HUGE})",
                         f"wythoff({HUGE},{HUGE}) + nim(1)"):
            self.expect(3, "budget", "solve", "--json", position)

    def test_the_largest_numbers_do_not_overflow(self):
        for position in (f"staircase({HUGE},{HUGE},{HUGE})", f"wythoff({HUGE},{HUGE - 1})",
                         f"moore{{2}}({HUGE},{HUGE},{HUGE - 1})", f"fibonacci{{{HUGE}}}({HUGE})",
                         f"lasker({HUGE}) + allbut{{1}}({HUGE})",
                         f"sub{{1..{HUGE}}}({HUGE}) + kayles({HUGE})"):
            self.expect(0, "^$", "explain", "--json", position)


if __name__ == "__main__":
    unittest.main()
