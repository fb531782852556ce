"""Everything that is looked up is extracted, and every catalogue is complete and sound."""

import ast
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = re.findall(r"^[a-z]\w+", (ROOT / "po/LINGUAS").read_text(), re.MULTILINE)
CLAIM = re.compile(r"\[(?:term [\w-]+|(?!term )[^\]]*\])")


def read_entries(path):
    """The comments, and the strings by keyword, of each message but the header."""
    text = subprocess.check_output(["msgcat", "--no-wrap", path], encoding="utf-8")
    for entry in text.replace('"\n"', "").split("\n\n")[1:]:
        strings = re.findall(r'^(msg[\w\[\]]+) (".*")$', entry, re.MULTILINE)
        if strings:
            comments = re.findall("^#.*", entry, re.MULTILINE)
            yield comments, {keyword: ast.literal_eval(string) for keyword, string in strings}


class TranslationsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.template = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "nimbery.pot")
        subprocess.run(["xgettext", "--from-code=UTF-8", "--add-comments=Translators", "-k_",
                        "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "-f", "po/POTFILES", "-o", cls.template],
                       cwd=ROOT, env={**os.environ, "GETTEXTDATADIRS": "data"}, check=True)
        cls.entries = list(read_entries(cls.template))

    def test_the_loaders_look_up_only_what_is_extracted(self):
        output = subprocess.check_output([os.environ["NIMBERY_LOOKUPS"]], encoding="utf-8")
        looked_up = set(output.split("\0")[:-1])
        self.assertGreater(len(looked_up), 500)
        self.assertEqual(looked_up - {strings["msgid"] for _, strings in self.entries}, set())

    def test_placeholders_are_explained(self):
        """The count of a plural message explains itself."""
        self.assertEqual([strings["msgid"] for comments, strings in self.entries
                          if "#, c-format" in comments
                          and strings["msgid"].replace("%%", "").count("%")
                          > ("msgid_plural" in strings)
                          and not any(comment.startswith("#.") for comment in comments)], [])

    def test_each_catalogue_is_complete_and_keeps_the_lessons_claims(self):
        self.assertLessEqual({"es", "ru"}, set(LANGUAGES))
        for language in LANGUAGES:
            path = ROOT / f"po/{language}.po"
            subprocess.run(["msgfmt", "--check-format", "-o", os.devnull, path], check=True)
            subprocess.run(["msgcmp", path, self.template], check=True)
            for comments, strings in read_entries(path):
                if any("data/lessons" in comment for comment in comments):
                    self.assertCountEqual(CLAIM.findall(strings["msgstr"]),
                                          CLAIM.findall(strings["msgid"]), strings["msgstr"])

    def test_the_programs_speak_each_language_and_keep_their_keys(self):
        def ask(language, *arguments):
            return json.loads(subprocess.check_output(
                [os.environ["NIMBERY_CLI"], *arguments, "--json"],
                env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": language}))

        for language in LANGUAGES:
            english, other = (ask(each, "lessons") + ask(each, "explain", "kayles(7) + 3")["steps"]
                              for each in ("en", language))
            self.assertEqual([item["id"] for item in other], [item["id"] for item in english])
            same = [a["title"] for a, b in zip(english, other) if a["title"] == b["title"]]
            self.assertLess(len(same), 3, same)


if __name__ == "__main__":
    unittest.main()
