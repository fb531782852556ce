"""./run, on make-believe systems whose programs only note how they were called."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ["bash", "dirname", "readlink", "env", "sed", "cat", "mkdir", "touch", "chmod", "grep",
         "sort"]
PROGRAMS = {
    "sudo": 'exec "$@"',
    "apt-get": '[[ $1 == update ]] && touch "$HERE/lists" || touch "$HERE/libraries"',
    "apt-cache": '[[ ! -f $HERE/lists ]] || echo "  Candidate: $OFFERED"',
    "dpkg": '[[ $2 == 1.* && $4 == 4.8 ]]',
    "dpkg-query": '[[ -f $HERE/libraries && $4 != fonts-cantarell ]] && echo installed',
    "pkg-config": "[[ -f $HERE/libraries ]]",
    "meson": 'mkdir -p "$HERE/build/src"; touch "$HERE/build/build.ninja"',
    "ninja": """
        [[ ! -f $HERE/broken ]] || { echo 'nim.c:1: error: no good'; exit 1; }
        [[ ! -x $HERE/build/src/nimbery ]] || { echo 'ninja: no work to do.'; exit; }
        for n in {1..200}; do echo "[$n/200] Compiling"; done
        printf '#!/usr/bin/env bash\\necho started' >"$HERE/build/src/nimbery"
        chmod +x "$HERE/build/src/nimbery"
    """,
    **dict.fromkeys(["cc", "msgfmt", "glib-compile-resources"], ""),
}


class Run(unittest.TestCase):
    def setUp(self):
        self.here = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copy(ROOT / "run", self.here)
        (self.here / "bin").mkdir()
        for name in TOOLS:
            (self.here / "bin" / name).symlink_to(shutil.which(name))
        for name, script in PROGRAMS.items():
            program = self.here / "bin" / name
            program.write_text(f'#!/usr/bin/env bash\necho "{name} $*" >>"$HERE/calls"\n{script}\n')
            program.chmod(0o755)

    def start(self, *arguments, offered="4.8.3"):
        """Gives the finished process, and the calls that it made."""
        (self.here / "calls").write_text("")
        environment = {"PATH": self.here / "bin", "HERE": self.here, "OFFERED": offered,
                       "DISPLAY": "none"}
        done = subprocess.run([self.here / "run", *arguments], env=environment,
                              capture_output=True, encoding="utf-8")
        return done, (self.here / "calls").read_text()

    def test_the_first_start_shows_progress_and_builds_only_the_app(self):
        done, calls = self.start()
        self.assertEqual(done.stdout, "started\n")
        self.assertRegex(calls, "apt-get install .*fonts-cantarell.*libgtk-4-dev")
        self.assertRegex(calls, r"ninja -C \S+ src/nimbery ")
        self.assertRegex(done.stderr, " 50%\n(.*\n){4}.*100%\n$")

    def test_each_package_is_named_once(self):
        done, _ = self.start("test")
        self.assertEqual(done.stderr.count("libgtk-4-dev"), 1)

    def test_a_missing_font_is_not_asked_for_again(self):
        self.start()
        done, calls = self.start()
        self.assertEqual((done.stdout, done.stderr), ("started\n", ""))
        self.assertNotRegex(calls, "sudo|apt-get")

    def test_nothing_is_installed_where_gtk_is_too_old(self):
        for forbidden in "apt-get install", "sudo|apt-get":  # The first run fetches apt's lists.
            done, calls = self.start(offered="1.0")
            self.assertEqual(done.returncode, 1)
            self.assertIn("needs libgtk-4-dev 4.8 or later", done.stderr)
            self.assertNotRegex(calls, forbidden)

    def test_a_failed_build_says_why_and_starts_nothing(self):
        self.start()
        (self.here / "broken").touch()
        done, _ = self.start()
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("error: no good", done.stderr)


if __name__ == "__main__":
    unittest.main()
