import pytest
from playwright.sync_api import expect

from tests.browser.lab import PHONE, PROJECTOR
from tests.examples import XOR
from tests.marks import long

LOOKS = {"projector": (PROJECTOR, "light"), "phone": (PHONE, "dark")}
# Each page, with the look that the quick run checks.
PAGES = {
    "/?embed": "projector",
    "/game": "phone",
    "/lessons": "projector",
    "/lessons/7-downhill": "phone",
    "/worksheet": "projector",
    "/handout/2-one-update-by-hand": "projector",
    "/teach": "projector",
    "/join": "phone",
    "/class/X": "phone",
    "/x": "phone",
}
OTHER_LOOKS = [(path, look) for path in PAGES for look in LOOKS if look != PAGES[path]]
PRACTICE = ["/practice?kind=three-classes&seed=1", "/practice?own", "/set-homework"]
OTHER_LOOKS += [(path, look) for path in PRACTICE for look in LOOKS]


def assert_usable(lab):
    assert lab.violations() == []
    assert (
        lab.page.evaluate("document.documentElement.scrollWidth") <= lab.page.viewport_size["width"]
    )


@pytest.mark.parametrize("look", ["phone", *long("projector")])
def test_the_board_with_every_tab_and_dialog(visit, look):
    device, scheme = LOOKS[look]
    lab = visit(device=device, color_scheme=scheme)
    assert_usable(lab)
    lab.press("Add random")
    lab.says("30 tokens")
    lab.learn()
    lab.page.evaluate("scrollTo(0, 0)")
    for control in (lab["board"], lab.button("Learn"), lab.slider):
        expect(control).to_be_in_viewport(ratio=1)

    lab.choose("update")
    for name in ("Neuron", "Cost", "Data", "Settings"):
        lab.tab(name)
        expect(lab.page.get_by_role("tabpanel")).not_to_be_empty()
        lab.page.evaluate(
            "document.querySelectorAll('details').forEach((each) => each.open = true)"
        )
        assert_usable(lab)
    for open_dialog in (
        lambda: lab.press("Share"),
        lambda: lab.upload("a.csv", "1,2,a\n3,4,b"),
        lambda: lab.press("Open"),
    ):
        open_dialog()
        expect(lab.page.get_by_role("dialog")).to_be_visible()
        assert_usable(lab)
        lab.press("Close")
    lab.board("Spiral")
    lab.learn()
    lab.tab("Neuron")
    assert_usable(lab)


@pytest.mark.parametrize(("path", "look"), [*PAGES.items(), *long(*OTHER_LOOKS)])
def test_every_other_page(visit, path, look):
    device, scheme = LOOKS[look]
    lab = visit(path, device, color_scheme=scheme, refusals=path == "/x")
    lab.page.wait_for_load_state("networkidle")
    assert_usable(lab)


def test_touch_targets_are_44_pixels(visit):
    lab = visit(device=PHONE)
    lab.board("XOR")
    lab.learn()
    controls = lab.page.locator(".stage, .summary, #tabs").locator("button:visible, input:visible")
    boxes = [control.bounding_box() for control in controls.all()]
    assert len(boxes) > 15
    assert min(min(box["width"], box["height"]) for box in boxes) >= 42  # Inside a 1 px border.


def test_forced_colours_keep_the_slider_and_mark_what_is_chosen(visit):
    lab = visit(forced_colors="active")
    lab.board("XOR")
    lab.learn()
    expect(lab.slider).not_to_have_css("background-image", "none")
    for state in ("[aria-selected=true]", ".tool.chosen"):
        expect(lab.page.locator(state).first).to_have_css("text-decoration-line", "underline")
    lab.press("Clear", "Add random")
    lab.says("30 tokens")
    lab.board("AND")
    lab.open_boards()
    expect(lab.page.locator("[aria-current=false]").first).to_have_css(
        "text-decoration-line", "none"
    )


def test_tabs_come_back_as_they_were_left(lab):
    lab.load(XOR, settings={"features": ["x1", "x2", "x1*x2"]})
    panel = lab.page.get_by_role("tabpanel")
    lab.unfold("Try it yourself")
    lab.enter("Weight b, typed", "2")
    lab.unfold("Try it yourself")
    lab.unfold("New features")
    lab.tab("Cost")
    expect(lab["wrong-chart"]).to_be_visible()
    panel.evaluate("(panel) => panel.scrollTop = 60")
    lab.frame()
    lab.tab("Neuron")
    lab.frame()
    expect(panel.locator("details[open]")).to_have_count(0)
    lab.tab("Cost")
    assert panel.evaluate("(panel) => panel.scrollTop") == 60


def test_the_focus_outlasts_what_it_was_on(lab):
    lab.load([[k / 20, 1, k % 2] for k in range(100)])
    lab.tab("Data")
    cell = lab.page.get_by_label("x1 of token 2", exact=True)
    cell.fill("-3")
    for top, row in [(2000, 55), (9999, 100), (0, 10)]:
        lab["token-table"].evaluate("(table, top) => table.scrollTop = top", top)
        expect(lab.page.get_by_label(f"Place of token {row}", exact=True)).to_be_attached()
        expect(cell).to_be_focused()
    expect(cell).to_have_value("-3")

    lab.board("XOR")
    lab.click(0, 0.5)
    lab.open_boards()
    boards, focused = lab.page.locator(".own"), lab.page.locator("dialog :focus")
    for left in reversed(range(boards.count())):
        boards.get_by_role("button", name="Delete").first.press("Enter")
        expect(boards).to_have_count(left)
        expect(focused).to_have_count(1)
    lab.button("Bring it back").press("Enter")
    expect(boards).to_be_focused()
