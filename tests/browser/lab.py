"""A page of the lab, driven as a user would and read from what it draws."""

import itertools
import json
import re
import time
from pathlib import Path

from playwright.sync_api import expect

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
SAMPLE = Path(__file__).parents[1] / "samples" / "experiment-v1.json"
AXE = Path(__file__).parents[1] / "vendor" / "axe.min.js"
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PADDING = 14
FILE_NUMBERS = itertools.count(1)

READ_COLOUR = """([x, y]) => {
  const board = document.getElementById("board");
  const copy = new OffscreenCanvas(1, 1).getContext("2d");
  const ratio = board.width / board.getBoundingClientRect().width;
  copy.drawImage(board, -Math.floor(x * ratio), -Math.floor(y * ratio));
  return [...copy.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}"""
LIGHT_THEME = {
    "green": (15, 157, 116),
    "red": (184, 31, 56),
    "grey": (156, 164, 186),
    "orange": (255, 176, 32),
    "ink": (27, 33, 64),
    "accent": (79, 70, 229),
}


def migrated_sample():
    """The version 1 sample, as it is saved today."""
    old = json.loads(SAMPLE.read_text())
    x, y, red, green = (old["names"][name] for name in ("x", "y", "red", "green"))
    return {
        **old,
        "version": 2, "title": "", "width": 2, "held": [], "aside": {}, "leftOut": 0,
        "names": {"inputs": [x, y], "classes": [red, green]},
        "settings": {**old["settings"], "classes": 2},
        "pinned": {**old["pinned"], "classes": 2},
    }  # fmt: skip


def number(text):
    return float(re.sub(r"[(),]", "", text).replace("−", "-"))


def hold_as_if_compiling(lab):
    """Returns the list in which runs will wait."""
    held = []

    def answer(route):
        if "prefer" in route.request.headers:
            route.fulfill(status=202, json={})
        else:
            held.append(route)

    lab.page.route("**/api/train", answer)
    return held


class Lab:
    def __init__(self, page, address_of=str, translated=str):
        self.page = page
        self.address_of = address_of
        self.translated = translated  # Controls are asked for by their English names.
        self.status = page.get_by_role("status")
        self.slider = page.get_by_role("slider", name=translated("Iteration"))
        self.notice = page.locator("#notice")

    def __getitem__(self, element_id):
        return self.page.locator(f"#{element_id}")

    def go(self, path):
        self.page.goto(self.address_of(path) if path.startswith("/") else path)

    def button(self, name):
        return self.page.get_by_role("button", name=self.translated(name), exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def double_tap(self, name):
        """Two taps, which come a tenth of a second apart however slow the machine is."""
        button = self.button(name)
        button.click(trial=True)
        box, session = button.bounding_box(), self.page.context.new_cdp_session(self.page)
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        start = time.time()
        for k, points in enumerate([[spot], [], [spot], []]):
            kind = "touchStart" if points else "touchEnd"
            touch = {"type": kind, "touchPoints": points, "timestamp": start + 0.05 * k}
            session.send("Input.dispatchTouchEvent", touch)

    def choose(self, name):
        self.page.get_by_role("radio", name=self.translated(name), exact=True).check()

    def show_tabs(self):
        """Before the first token, the welcome stands where the tabs will be."""
        welcome = self.page.locator(".welcome")
        expect(welcome.or_(self["tabs"])).to_be_attached()
        # One step, because a board that is still opening may take the welcome away.
        self.page.evaluate("document.querySelectorAll('.welcome .further button')[1]?.click()")

    def tab(self, name):
        self.show_tabs()
        self.page.get_by_role("tab", name=self.translated(name)).click()

    def unfold(self, title):
        self.page.locator("summary", has_text=self.translated(title)).click()

    def enter(self, label, text):
        field = self.page.get_by_label(self.translated(label), exact=True)
        field.fill(text)
        field.press("Enter")

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def frame(self):
        self.page.evaluate(
            "new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def settle(self):
        """Wait until the board has drawn all that it has asked for, and the open tab has loaded."""
        busy = (
            ":is(#board, .tabs, .equations, #landscape-view)[aria-busy=true], [role=tabpanel]:empty"
        )
        expect(self.page.locator(busy)).to_have_count(0)
        self.frame()

    def offset(self, x, y):
        """Where a spot of the plain field is, within the canvas."""
        box = self["board"].bounding_box()
        scale = min((box["width"] - 2 * PADDING) / 12, (box["height"] - 2 * PADDING) / 10)
        return box["width"] / 2 + x * scale, box["height"] / 2 - y * scale

    def pixel(self, x, y):
        box, (across, down) = self["board"].bounding_box(), self.offset(x, y)
        return box["x"] + across, box["y"] + down

    def click(self, x, y):
        self.page.mouse.click(*self.pixel(x, y))

    def drag(self, start, end, *, release=True):
        self.page.mouse.move(*self.pixel(*start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end), steps=5)
        if release:
            self.page.mouse.up()

    def drop(self, tokens):
        for x, y, label in tokens:
            self.choose({1: "Green", 0: "Red", None: "Grey"}[label])
            self.click(x, y)

    def colour(self, x, y, *, right=0):
        """The name of the colour drawn at a spot, or some pixels to its right."""
        self.settle()
        across, down = self.offset(x, y)
        drawn = self.page.evaluate(READ_COLOUR, [across + right, down])
        for name, colour in LIGHT_THEME.items():
            if max(abs(a - b) for a, b in zip(drawn, colour, strict=True)) < 24:
                return name
        red, green, blue = drawn
        if red - blue > 40 and green - blue > 20:
            return "orange tint"
        return "green tint" if green > red + 5 else "red tint" if red > green + 5 else "blank"

    def is_marked_wrong(self, x, y):
        return self.colour(x, y, right=14) == "orange"

    def learn(self):
        self.press("Learn")
        self.to_end()

    def to_end(self):
        expect(self.slider).to_be_enabled()
        self.slider.press("Home")
        self.slider.press("End")

    def open_boards(self):
        """The dialog opens before its code has arrived."""
        self.press("Open")
        expect(self.page.locator(".board-groups")).to_be_attached()

    def board(self, title):
        self.press("Open")
        self["boards-dialog"].locator(self.button(title)).click()

    def upload(self, name, content):
        data = content.encode() if isinstance(content, str) else content
        self["file"].set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})

    def open_saved(self, **fields):
        """Returns once the file is drawn, with any run. Until then, the last board is still up."""
        name = f"board-{next(FILE_NUMBERS)}.json"
        self.upload(name, json.dumps({"format": "perceptron-lab", "version": 1, **fields}))
        expect(self["announcer"]).to_have_text(self.translated("Opened {name}.").format(name=name))
        self.settle()

    def load(self, tokens, *, settings=None, **fields):
        """Open a saved experiment, with default settings but for those given."""
        self.open_saved(
            **{"settings": settings or {}, "tokens": tokens, "learning": True, **fields}
        )
        expect(self.slider).to_be_enabled()

    def export(self, name):
        self.settle()
        self.press("Share")
        with self.page.expect_download() as download:
            self.press(name)
        self.page.keyboard.press("Escape")
        return download.value.path().read_bytes()

    def open_figure(self):
        self.settle()
        self.press("Share", "Figure")

    def choose_figure(self, **menus):
        dialog = self["figure-dialog"]
        for label, option in menus.items():
            menu = dialog.get_by_role("combobox", name=label.replace("_", " "))
            menu.select_option(label=option)

    def download_figure(self):
        expect(self["figure-preview"]).to_have_attribute("aria-busy", "false")
        expect(self["figure-preview"].get_by_role("img")).to_be_visible()
        with self.page.expect_download() as download:
            self.press("Download")
        return download.value.path().read_bytes()

    def figure(self, format="SVG", **menus):
        self.open_figure()
        self.choose_figure(**menus, Format=format)
        file = self.download_figure()
        self.page.keyboard.press("Escape")
        return file

    def saved(self):
        return json.loads(self.export("Save as a file"))

    def tokens(self):
        return [row[:3] for row in self.saved()["tokens"]]

    def violations(self):
        self.frame()
        self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("(tags) => axe.run({runOnly: tags})", WCAG)["violations"]
        return [(each["id"], [node["target"] for node in each["nodes"]]) for each in found]
