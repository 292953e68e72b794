from playwright.sync_api import expect

from tests.examples import AND, TWO, noisy_board

BIRDS = """kind;depth;mass
wren;18,5;3700
owl;14;5000
wren;19;3900
owl;NA;5200
owl;15;5400
jay;1;1
"""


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


def test_exported_tokens_import_unchanged(lab):
    lab.load(AND)
    lab.upload("tokens.csv", lab.export("Tokens (CSV)"))
    lab.press("Import")
    assert (lab.tokens(), lab.saved()["names"]) == (AND, None)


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
