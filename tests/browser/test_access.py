import pytest
from playwright.sync_api import expect

from tests.browser.lab import PHONE, PROJECTOR

LOOKS = pytest.mark.parametrize(
    ("device", "scheme"), [(PROJECTOR, "light"), (PHONE, "dark")], ids=["projector", "phone"]
)


def assert_usable(lab):
    assert lab.violations() == []
    assert (
        lab.page.evaluate("document.documentElement.scrollWidth") <= lab.page.viewport_size["width"]
    )


@LOOKS
def test_the_board_with_every_tab_and_dialog(visit, device, scheme):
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
        lambda: lab.press("Boards"),
    ):
        open_dialog()
        expect(lab.page.get_by_role("dialog")).to_be_visible()
        assert_usable(lab)
        lab.press("Close")
    lab.board("Spiral")
    lab.learn()
    lab.tab("Neuron")
    assert_usable(lab)


@LOOKS
@pytest.mark.parametrize(
    "path",
    [
        "/?embed",
        "/game",
        "/lessons",
        "/lessons/7-downhill",
        "/worksheet",
        "/class",
        "/join",
        "/class/X",
        "/x",
    ],
)
def test_every_other_page(visit, device, scheme, path):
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
