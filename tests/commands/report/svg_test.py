"""Every kind of SVG that we write looks the same in CairoSVG as in Chromium.

Usage: svg_test.py PROGRAM
"""

import base64
import io
import re
import subprocess
import sys
import tempfile
import unittest
import urllib.parse
from pathlib import Path

import browser

try:
    import cairosvg
    from PIL import Image, ImageChops, ImageFilter
except ImportError:
    print("Skipped: this Python has no CairoSVG.")
    sys.exit(77)

PROGRAM = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parents[3]
BOARD = ROOT / "data/milton-bradley.json"


def picture_of(png):
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


class SvgTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.browser = browser.Browser()
        cls.addClassCleanup(cls.browser.close)

    def ladders(self, words, *more, status=0):
        done = subprocess.run([PROGRAM, *words.split(), *more], cwd=self.folder, check=False,
                              capture_output=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout

    def in_chromium(self, svg):
        return picture_of(base64.b64decode(self.browser.value_of(f"""(async () => {{
            const image = new Image();
            image.src = "data:image/svg+xml;base64,{base64.b64encode(svg).decode()}";
            await image.decode();
            const {{width, height}} = image;
            const canvas = Object.assign(document.createElement("canvas"), {{width, height}});
            canvas.getContext("2d").drawImage(image, 0, 0, width, height);
            return canvas.toDataURL().split(",")[1];
        }})()""")))

    def check(self, name, svg, at_own_size=True):
        with self.subTest(name):
            expected = self.in_chromium(svg)
            size = {} if at_own_size else dict(zip(("output_width", "output_height"), expected.size))
            drawn = picture_of(cairosvg.svg2png(svg, **size))
            self.assertEqual(drawn.size, expected.size)
            self.assertLess(expected.convert("L").getextrema()[0], 100, "it is blank")
            # The blur forgives the shapes of letters, but not a missing number or mark.
            blur = ImageFilter.GaussianBlur(6)
            difference = ImageChops.difference(drawn.filter(blur), expected.filter(blur))
            self.assertLess(difference.convert("L").getextrema()[1], 40)

    def test_plots(self):
        self.ladders("run --size 8 --count 200 --metrics min_moves -o one")
        self.ladders("run --size 6,8,30 --die 4,6 --count 30 --metrics min_moves -o sweep")
        self.ladders("run --size 8 --die 4 --count 200 --metrics min_moves -o other")
        self.ladders("report one other -o both")
        self.ladders("rare --size 6 --at-least min_moves=5 --steps 20k -o tail")
        self.ladders("compare --size 4,8 --count 9 --solver textbook,queue --rounds 6 --slowest 1 -o sizes")
        self.ladders("compare --size 4 --count 9 --solver textbook,queue --rounds 6 -o ratios")
        for page in ("one", "sweep", "both", "tail", "sizes", "ratios"):
            plots = sorted((self.folder / page).glob("plots/*.svg"))
            self.assertTrue(plots, page)
            for plot in plots:
                self.check(f"{page}/{plot.name}", plot.read_bytes())

    def test_a_plot_that_the_page_saves(self):
        self.ladders("run --size 8 --count 200 -o saved")
        self.browser.open(self.folder / "saved/report.html")
        svg = self.browser.value_of("""new Promise(resolve => {
            URL.createObjectURL = blob => (resolve(blob.text()), "#");
            const link = document.querySelector("figcaption a");
            link.addEventListener("click", event => event.preventDefault());
            link.click();
        })""")
        self.check("saved", svg.encode())

    def test_boards(self):
        for options in ("", "--path --title Ours", "--heat"):
            self.check(options, self.ladders(f"show --svg {options}", BOARD))
        self.ladders("generate --generator leetcode --size 8 --density 0.8 --count 1 -o crowded.json")
        self.check("crowded", self.ladders("show --svg crowded.json"))

    def test_the_boards_that_a_page_links_to(self):
        self.ladders("generate --size 6 --count 3 -o boards.jsonl")
        (self.folder / "class").mkdir()
        (self.folder / "class/ann.py").write_text("def snakesAndLadders(board): return 99\n")
        self.ladders("compare boards.jsonl --class class -o marks", status=1)
        links = re.findall(r'href="data:image/svg\+xml,([^"]*)"',
                           (self.folder / "marks/students/ann.html").read_text("utf-8"))
        self.assertTrue(links)
        for number, link in enumerate(links):
            self.check(f"link {number}", urllib.parse.unquote_to_bytes(link))

    def test_those_in_the_manual_and_the_results(self):
        paths = [*ROOT.glob("docs/images/*.svg"), *ROOT.glob("results/*.svg")]
        self.assertTrue(paths)
        for path in paths:
            self.check(path.name, path.read_bytes(), at_own_size=False)


if __name__ == "__main__":
    if not browser.CHROMIUM:
        print("Skipped: chromium is not on the PATH.")
        sys.exit(77)
    unittest.main()
