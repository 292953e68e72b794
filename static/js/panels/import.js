// The preview of a table on its way to the board.

import { computed, signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { drawScene } from "../board/draw.js";
import { palette } from "../board/palette.js";
import { createSurface } from "../board/surface.js";
import { chooseView } from "../board/view.js";
import { button, byId, dialog, html, input, onClick, select, setText } from "../dom.js";
import { LIMITS, same, tokenFromRow } from "../state/doc.js";
import { loadBoard } from "../state/edits.js";
import { createLane } from "../state/lane.js";
import { counted } from "../state/numbers.js";
import { setOptions } from "./fields.js";
import { dismiss, notify } from "./notice.js";

/** @import { Names } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */

/**
 * @typedef {object} Preview
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {number | null} x
 * @property {number | null} y
 * @property {number | null} label
 * @property {string[]} classes
 * @property {string | null} red
 * @property {string | null} green
 * @property {number[][]} tokens
 * @property {number} skipped
 * @property {number} left_out
 * @property {string | null} problem
 */

const CHOICES = /** @type {const} */ (["x", "y", "label", "red", "green"]);
const THE_REST = "the rest";

/** Null for the board's own export, which needs no names and no scaling.
 * @param {Preview} preview @returns {Names | null} */
function namesOf({ columns, x, y, red, green }) {
  const texts = [columns[x ?? 0], columns[y ?? 0], red ?? THE_REST, green ?? THE_REST];
  if (same([...columns, red, green], ["x1", "x2", "colour", "red", "green"]) && x === 0)
    return null;
  const [across, up, redName, greenName] = texts.map((text) => text.slice(0, LIMITS.name));
  return { x: across, y: up, red: redName, green: greenName };
}

/** @param {Preview} preview */
const tally = ({ tokens, skipped, left_out }) =>
  [
    counted(tokens.length, "token"),
    skipped && `${counted(skipped, "row")} skipped for a missing value`,
    left_out && `${counted(left_out, "row")} of other classes left out`,
  ]
    .filter(Boolean)
    .join("; ");

/** @param {Preview} preview */
function showChoices(preview) {
  /** @type {[string, string][]} */
  const columns = preview.columns.map((name, j) => [`${j}`, name]);
  /** @type {[string, string][]} */
  const classes = preview.classes.map((name) => [name, name]);
  if (classes.length > 2) classes.push(["", "All the rest"]);
  for (const name of CHOICES) {
    const options = name === "red" || name === "green" ? classes : columns;
    setOptions(select(`import-${name}`), options, `${preview[name] ?? ""}`);
  }
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, cell.slice(0, 60))));
  byId("import-rows").replaceChildren(
    row("th", preview.columns),
    ...preview.rows.map((cells) => row("td", cells)),
  );
  setText(byId("import-summary"), preview.problem ?? `${tally(preview)}.`);
  byId("import-summary").classList.toggle("fault", preview.problem !== null);
}

/** What is chosen now. Picking what another menu holds swaps the two.
 * @param {Preview} before @param {(typeof CHOICES)[number]} changed */
function chosen(before, changed) {
  const values = Object.fromEntries(CHOICES.map((name) => [name, select(`import-${name}`).value]));
  const peers = CHOICES.indexOf(changed) < 3 ? CHOICES.slice(0, 3) : CHOICES.slice(3);
  const clash = peers.find((name) => name !== changed && values[name] === values[changed]);
  if (clash) values[clash] = `${before[changed] ?? ""}`;
  if (values.label !== `${before.label}`) values.red = values.green = "";
  return Object.entries(values).filter(([, value]) => value !== "");
}

/** @param {Lab} lab @returns {(content: Blob, name: string) => void} opens a table */
export function mountImport(lab) {
  const box = dialog("import-dialog");
  const lane = createLane();
  const preview = signal(/** @type {Preview | null} */ (null));
  const tokens = computed(() => preview.value?.tokens.map(tokenFromRow) ?? []);
  let source = { content: new Blob(), name: "" };

  /** @param {boolean} ready */
  function allow(ready) {
    const room = lab.doc.value.tokens.length + tokens.value.length <= LIMITS.tokens;
    button("import").disabled = !ready;
    button("import-add").disabled = !ready || !room;
  }
  /** @param {string[][]} choices */
  function read(choices) {
    allow(false);
    lane.send({
      request: (abort) =>
        ask(`table?${new URLSearchParams(choices)}`, { body: source.content, signal: abort }),
      /** @param {Preview} reply */
      done(reply, newest) {
        if (!newest) return;
        preview.value = reply;
        showChoices(reply);
        allow(reply.problem === null);
        // Other columns or classes would silently take on the board's names.
        const { tokens: present, names } = lab.doc.value;
        byId("import-add").hidden =
          !present.length || (names !== null && !same(names, namesOf(reply)));
        if (box.open) return;
        dismiss();
        input("import-standardize").checked = namesOf(reply) !== null;

        setText(byId("import-title"), `Import ${source.name}`);
        box.showModal();
      },
      failed(error) {
        if (error.status !== 429) lane.stop();
        notify(`Could not import ${source.name}. ${error.message}`);
      },
    });
  }
  for (const name of CHOICES) {
    select(`import-${name}`).addEventListener(
      "change",
      () => preview.value && read(chosen(preview.value, name)),
    );
  }
  box.addEventListener("close", lane.stop);

  const surface = createSurface(byId("import-picture", HTMLCanvasElement));
  surface.paint(() => {
    const scene = { tokens: tokens.value, names: preview.value && namesOf(preview.value) };
    const view = chooseView({ ...surface.box.value, zoom: 0.85 }, scene);
    const colours = palette.value;
    return (pen) => scene.tokens.length && drawScene({ pen, view, colours }, scene);
  });

  /** @param {(now: Preview) => void} apply */
  const finish = (apply) => () => {
    if (!preview.value) return;
    apply(preview.value);
    box.close();
    notify(`Imported ${tally(preview.value)}.`, { brief: true });
  };
  onClick(
    "import-add",
    finish(() => lab.store.edit((doc) => ({ ...doc, tokens: doc.tokens.concat(tokens.value) }))),
  );
  onClick(
    "import",
    finish((now) => {
      const settings = { standardize: input("import-standardize").checked };
      lab.startOver((doc) =>
        loadBoard(doc, { tokens: tokens.value, names: namesOf(now), settings }),
      );
    }),
  );

  return (content, name) => {
    if (box.open) return;
    source = { content, name };
    notify(`Reading ${name}…`);
    read([]);
  };
}
