import csv
import io
import json
import xml.etree.ElementTree as ET

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image
from playwright.sync_api import expect

from perceptron_lab import train
from tests.browser.lab import SAMPLE
from tests.examples import AND, ON_PAPER, RULES, TWO, noisy_board

BIRDS = """kind;depth;mass
wren;18,5;3700
owl;14;5000
wren;19;3900
owl;NA;5200
owl;15;5400
jay;1;1
"""
AWKWARD = {"x": "</script><b>x", "y": "=1+1", "red": '"><img src=x>', "green": '@cmd, "two"\x01'}


def test_the_table_types_reorders_deletes_and_pastes(lab):
    lab.load(AND)
    lab.tab("Data")
    lab.enter("x1 of token 1", "-2,25")
    lab.enter("x2 of token 1", "many")
    expect(lab.notice).to_contain_text("Row 1")
    lab.enter("Place of token 4", "1")
    lab.press("Move token 4 earlier", "Delete token 4")
    lab.page.get_by_label("x1 of token 3").evaluate(
        """(cell) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", "7\\t8\\tGreen\\r\\n9\\t1,5\\t0\\r\\n");
          const details = { clipboardData, bubbles: true, cancelable: true };
          cell.dispatchEvent(new ClipboardEvent("paste", details));
        }"""
    )
    assert lab.tokens() == [[1, 1, 1], [-2.25, 0, 0], [7, 8, 1], [9, 1.5, 0]]


def test_the_table_makes_only_the_rows_in_sight(lab):
    lab.load(noisy_board(20_000).tolist(), settings={"iterations": 2})
    lab.tab("Data")
    lab["token-table"].evaluate("(table) => { table.scrollTop = 1e9; }")
    expect(lab.page.get_by_label("x1 of token 20000")).to_be_visible()
    assert lab["token-table"].get_by_role("row").count() < 30


def test_import_previews_standardises_and_can_be_undone(lab):
    lab.drop(TWO)
    lab.upload("birds.csv", BIRDS.encode("utf-16"))
    lab["import-red"].select_option("wren")
    expect(lab["import-summary"]).to_have_text(
        "4 tokens; 1 row skipped for a missing value; 1 row of other classes left out."
    )
    lab.press("Import")
    lab.learn()
    lab.says("Learned")
    expect(lab["units-note"]).to_be_visible()
    saved = lab.saved()
    assert saved["names"] == {"x": "depth", "y": "mass", "red": "wren", "green": "owl"}
    assert saved["tokens"][0] == [18.5, 3700, 0]
    lab.press("Undo")
    assert (lab.tokens(), lab.saved()["settings"]["standardize"]) == (TWO, False)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.csv", "1,2,a\n3,4,b\n5,6,7,a\n", "Row 3"),
        ("a.json", "{", "not valid JSON"),
        ("a.json", SAMPLE.read_text().replace('"version":1', '"version":2'), "newer"),
        ("a.json", SAMPLE.read_text().replace('"rule":"pocket"', '"rule":"svm"'), "settings"),
    ],
    ids=["ragged", "not json", "newer", "damaged"],
)
def test_an_unreadable_file_leaves_the_board_alone(visit, name, content, words):
    lab = visit(refusals=True)
    lab.drop(TWO)
    lab.upload(name, content)
    expect(lab.notice).to_contain_text(words)
    assert lab.tokens() == TWO


def test_version_1_opens_whole_from_a_file_a_link_and_storage(visit):
    sample = json.loads(SAMPLE.read_text())
    from_file = visit()
    from_file.upload("sample.json", SAMPLE.read_text())
    from_link = visit("/" + SAMPLE.with_name("link-v1.txt").read_text().strip())
    from_storage = visit("/lessons")
    from_storage.page.evaluate(
        "(text) => localStorage.setItem('perceptron-lab:board', text)", SAMPLE.read_text()
    )
    from_storage.page.goto("/")
    for lab in (from_file, from_link, from_storage):
        expect(lab["sub-place"]).to_contain_text("update")
        assert lab.saved() == sample


coordinates = st.floats(-1e12, 1e12).map(lambda value: value + 0.0)
experiments = st.fixed_dictionaries(
    {
        "tokens": st.lists(
            st.tuples(coordinates, coordinates, st.sampled_from([0, 1, None])).map(list)
        ),
        "names": st.none() | st.fixed_dictionaries(dict.fromkeys(AWKWARD, st.text(max_size=20))),
        "place": st.fixed_dictionaries(
            {"iteration": st.integers(0, 99), "by": st.just("token"), "count": st.integers(0, 99)}
        ),
        "settings": st.fixed_dictionaries(
            {
                "rule": st.sampled_from(RULES),
                "rate": st.floats(1e-300, 1e12),
                "seed": st.integers(0, 2**32 - 1),
                "start": st.lists(coordinates, min_size=3, max_size=3),
            }
        ),
    }
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(changes=experiments)
def test_a_link_and_a_file_round_trip(lab, changes):
    sample = json.loads(SAMPLE.read_text())
    saved = {**sample, **changes, "settings": sample["settings"] | changes["settings"]}
    returned = lab.page.evaluate(
        """async (text) => {
          const { fromJson, toJson } = await import("/static/js/state/format.js");
          const { fromFragment, toFragment } = await import("/static/js/state/link.js");
          return toJson(await fromFragment(await toFragment(fromJson(text))));
        }""",
        json.dumps(saved),
    )
    assert json.loads(returned) == saved


def test_a_link_restores_everything_and_spares_the_visitors_board(lab, visit):
    lab.load(AND, settings=ON_PAPER)
    lab.slider.fill("3")
    shared = lab.saved()
    lab.press("Share")
    expect(lab["qr"]).to_be_visible()
    link = lab["link"].input_value()
    lab.press("Copy link")
    expect(lab["copy-link"]).to_have_text("Copied")

    visitor = visit()
    visitor.drop(TWO)
    visitor.page.goto(link[:-9])
    expect(visitor.notice).to_contain_text("This link is broken")
    visitor.page.goto("/game")
    visitor.page.goto(link)
    expect(visitor.slider).to_have_value("3")
    assert visitor.saved() == shared
    visitor.page.goto(link.replace("/#", "/?embed#"))
    expect(visitor.slider).to_have_value("3")
    expect(visitor.button("Share")).to_be_hidden()
    visitor.page.goto("/")
    visitor.board("Earlier board 1")
    assert visitor.tokens() == TWO


def test_share_says_what_a_link_cannot_do(visit, server):
    lab = visit(server.url)
    for count, words in [
        (2, "only on this computer"),
        (200, "too large for a QR"),
        (2000, "too large for a link"),
    ]:
        lab.load(noisy_board(count).tolist())
        lab.says(f"of {count:,} tokens")
        lab.press("Share")
        expect(lab["link-note"]).to_contain_text(words)
        lab.page.keyboard.press("Escape")


def test_exports_keep_names_as_text(lab, visit, tmp_path):
    lab.load([[-2, 1, 0], [1, 2, 1]], settings=ON_PAPER, names=AWKWARD)
    rows = list(csv.reader(io.StringIO(lab.export("Tokens (CSV)").decode("utf-8-sig"))))
    assert rows == [
        [AWKWARD["x"], "'=1+1", "colour", "class"],
        ["-2", "1", "red", AWKWARD["red"]],
        ["1", "2", "green", "'" + AWKWARD["green"]],
    ]
    assert lab.export("Snapshots (CSV)").decode("utf-8-sig").split()[2] == "1,2,0,0,0,3,1"
    texts = {node.text for node in ET.fromstring(lab.export("Picture (SVG)")).iter()}
    assert {AWKWARD["x"], AWKWARD["red"]} <= texts
    picture = Image.open(io.BytesIO(lab.export("Picture (PNG)"))).convert("RGB")
    assert (15, 157, 116) in {colour for _, colour in picture.getcolors(10**6)}
    assert b"RATE = 1" in lab.export("Python program")

    (tmp_path / "replay.html").write_bytes(lab.export("Replay (HTML)"))
    replay = visit((tmp_path / "replay.html").as_uri(), offline=True)
    replay.says("1 of 2 tokens wrong")
    replay.press("Play")
    replay.says("Learned")
    assert replay.violations() == []


def test_exported_tokens_import_unchanged(lab):
    lab.load(AND)
    lab.upload("tokens.csv", lab.export("Tokens (CSV)"))
    lab.press("Import")
    assert (lab.tokens(), lab.saved()["names"]) == (AND, None)


@pytest.mark.parametrize("inputs", [1, 4])
def test_a_notebook_shows_a_run_of_any_width(visit, tmp_path, inputs):
    board = noisy_board(30, inputs)
    run = train(board[:, :-1], board[:, -1], iterations=7, stop_early=False)
    (tmp_path / "notebook.html").write_text(
        f"<meta charset=utf-8>{run._repr_html_()}", encoding="utf-8"
    )
    frame = visit((tmp_path / "notebook.html").as_uri()).page.frame_locator("iframe")
    frame.get_by_role("slider").fill("7")
    expect(frame.get_by_role("status")).to_contain_text(f"{run.wrong[7]} of 30")


def test_only_matching_rows_can_be_added_to_named_data(lab):
    lab.upload("a.csv", "h,w,kind\n10,20,cat\n30,40,dog")
    lab.press("Import")
    lab.upload("b.csv", "w,h,kind\n41,31,dog\n60,50,cat")
    expect(lab.button("Import")).to_be_enabled()
    expect(lab["import-add"]).to_be_hidden()
    lab["import-x"].select_option("h")
    lab.press("Add to the board")
    assert lab.tokens()[2:] == [[31, 41, 1], [50, 60, 0]]


def test_a_pasted_column_stays_in_step_past_an_empty_cell(lab):
    pasted = lab.page.evaluate(
        """async (rows) => {
          const { BLANK, tokenFromRow } = await import("/static/js/state/doc.js");
          const { pasteCells } = await import("/static/js/state/paste.js");
          const doc = { ...BLANK, tokens: rows.map(tokenFromRow) };
          return pasteCells(doc, "-1\\n\\n-3\\n-4\\n", 0, 0).tokens.map(({ x }) => x);
        }""",
        AND,
    )
    assert pasted == [-1, 0, -3, -4]
