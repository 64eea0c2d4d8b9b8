"""Checks a page of the manual against the program. Usage: page_test.py PROGRAM PAGE

CONTRIBUTING.md says how to write an example.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1)).resolve()
PAGE = Path(sys.argv.pop(1)).resolve()
ROOT = Path(__file__).resolve().parents[2]

# A block of code, and the block of text straight after it, if there is one.
BLOCK = re.compile(
    r"^```(?P<language>\w*)(?: needs (?P<needs>\S+))?.*?\n(?P<code>.*?)^```\n"
    r"(?:\n```text(?P<timed> timed)?\n(?P<shown>.*?)^```\n)?", re.DOTALL | re.MULTILINE)
MEASUREMENT = re.compile(r"\d[\d,.]*\s(?:[nµm]?s|min|h|[kMGT]i?B|KiB)\b(?: \d+ (?:s|min)\b)?")
ANY_NUMBER = re.compile(r"[\d,.]+× (?:faster|slower)|no clear difference|\d[\d,.]*")
ABOUT_THE_MACHINE = re.compile(r"^ladders: warning: .*(?:noisy|debug build|anitizer).*\n", re.MULTILINE)

# Other tests run these: tests/python, tests/commands/report and tests/package.
RUN_ELSEWHERE = {"python": {"README.md", "python.md", "reports.md"},
                 "cpp": {"library.md"}, "cmake": {"library.md"}}


def comparable(output, timed):
    output = MEASUREMENT.sub("#", ABOUT_THE_MACHINE.sub("", output))
    if not timed:
        return output
    return "\n".join(sorted(ANY_NUMBER.sub("#", line) for line in output.splitlines()))


def run_block(code, folder):
    script = re.sub(r" +# status (\d+)$", r" && exit 99 || test $? = \1", code, flags=re.MULTILINE)
    return subprocess.run(
        ["bash", "-ec", script], cwd=folder, check=False, encoding="utf-8",
        env={**os.environ, "PATH": f"{PROGRAM.parent}:{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def lay_out_checkout(folder):
    shutil.copytree(ROOT / "data", folder / "data")
    for name in ("build", "results", "tools"):
        (folder / name).mkdir()
    (folder / "build/ladders").symlink_to(PROGRAM)
    # The program is built already, so only the quick start's last line is left to do.
    quickstart = folder / "tools/quickstart.sh"
    quickstart.write_text((ROOT / "tools/quickstart.sh").read_text().splitlines()[-1])
    quickstart.chmod(0o755)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class PageTest(unittest.TestCase):
    text = PAGE.read_text("utf-8")
    blocks = tuple(BLOCK.finditer(text))

    def test_its_commands_print_what_it_shows(self):
        with tempfile.TemporaryDirectory() as scratch:
            lay_out_checkout(Path(scratch))
            for block in (block for block in self.blocks if block["language"] == "sh"):
                if block["needs"] and not Path(block["needs"]).exists():
                    continue
                done = run_block(block["code"], scratch)
                story = f"\n{block['code']}\nprinted:\n{done.stdout}"
                self.assertNotIn("||", block["code"], "write '# status N' after a command that fails")
                self.assertEqual(done.returncode, 0, story)
                if block["shown"] is not None:
                    self.assertTrue(doctest.OutputChecker().check_output(
                        comparable(block["shown"], block["timed"]),
                        comparable(done.stdout, block["timed"]),
                        doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE), story)

    def test_some_test_runs_its_other_code(self):
        for block in self.blocks:
            if block["language"] in RUN_ELSEWHERE:
                self.assertIn(PAGE.name, RUN_ELSEWHERE[block["language"]])
            if block["language"] == "cpp":
                self.assertIn("int main(", block["code"])

    def test_each_command_has_the_options_that_it_is_given(self):
        text = self.text.replace("\\\n", " ")
        for command, rest in re.findall(r"(?:^|[`/]|[|&;] )ladders ([a-z]+) ([^`|&;\n]*)", text,
                                        re.MULTILINE):
            options = re.findall(r"(?<!\S)--[a-z-]+", re.sub(r"'[^']*'", "", rest))
            if options:
                known = subprocess.check_output([PROGRAM, "help", command], encoding="utf-8")
                self.assertLessEqual(set(options), {"--help", *re.findall(r"--[a-z-]+", known)})

    def test_its_links_lead_somewhere(self):
        prose = BLOCK.sub("", self.text)
        for name, anchor in re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)"]*))?[)"]', prose):
            target = PAGE.parent / name if name else PAGE
            self.assertTrue(target.exists(), name)
            if anchor:
                self.assertIn(anchor, anchors_of(target), name)


if __name__ == "__main__":
    unittest.main()
