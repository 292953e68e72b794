// The preview of a table on its way to the board.

import { computed, signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { drawScene } from "../board/draw.js";
import { palette } from "../board/palette.js";
import { createSurface } from "../board/surface.js";
import { chooseView, isSmallBoard } from "../board/view.js";
import { button, byId, dialog, html, input, onClick, select, setText } from "../dom.js";
import { LIMITS } from "../state/doc.js";
import {
  addToBoard,
  CLASS_MENUS,
  COLUMN_MENUS,
  choose,
  hasRoom,
  importBoard,
  queryOf,
  suggestsStandardising,
  suitsBoard,
  tokensOf,
} from "../state/importing.js";
import { createLane } from "../state/lane.js";
import { counted, whole } from "../state/numbers.js";
import { setOptions } from "./fields.js";
import { dismiss, notify } from "./notice.js";

/** @import { Choice, Choices, Preview } from "../state/importing.js" */
/** @import { Lab } from "../state/lab.js" */

/** @param {Preview} preview */
function tally({ tokens, held, skipped, left_out }) {
  const greys = tokens.filter(([, , label]) => label === null).length;
  return [
    counted(tokens.length, "token"),
    greys && `${whole(greys)} of them grey`,
    held?.length && `${whole(held.length)} in the test set`,
    skipped && `${counted(skipped, "row")} skipped for a missing value`,
    left_out && `${counted(left_out, "row")} of other classes left out`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** @param {string} text @param {boolean} fault */
function summarise(text, fault) {
  setText(byId("import-summary"), text);
  byId("import-summary").classList.toggle("fault", fault);
}

/** @param {Preview} preview @param {Choices} choices */
function showChoices(preview, choices) {
  /** @param {Choice} name @param {[string, string][]} options @param {unknown} value */
  function menu(name, options, value) {
    setOptions(select(`import-${name}`), options, `${value ?? ""}`);
    byId(`import-${name}-field`).hidden = options.length < 2;
  }
  /** @param {string} sheet */
  const sheetText = (sheet) =>
    sheet.includes("/") ? `A class per sheet: ${sheet.replaceAll("/", ", ")}` : sheet;
  menu(
    "sheet",
    preview.sheets.map((sheet) => [sheet, sheetText(sheet)]),
    preview.sheet,
  );
  /** @type {[string, string][]} */
  const columns = preview.columns.map((name, j) => [`${j}`, name]);
  menu("x", columns, preview.x);
  menu("y", columns, preview.y);
  menu("label", [...columns, ["none", "None (all grey)"]], preview.label);
  /** @type {[string, string][]} */
  const classes = preview.classes.map((name) => [name, name]);
  if (classes.length > 2 || !preview.red || !preview.green) classes.push(["", "All the rest"]);
  for (const name of CLASS_MENUS) menu(name, classes, preview[name]);

  input("import-header").checked = preview.header;
  input("import-skip_gaps").checked = choices.skip_gaps === "true";
  byId("import-skip_gaps-field").hidden = !preview.gaps && choices.skip_gaps !== "true";
}

/** @param {Preview} preview */
function showRows({ columns, rows }) {
  /** @param {"th" | "td"} tag @param {string[]} cells */
  const row = (tag, cells) =>
    html("tr", {}, ...cells.map((cell) => html(tag, {}, [...cell].slice(0, 60).join(""))));
  byId("import-rows").replaceChildren(row("th", columns), ...rows.map((cells) => row("td", cells)));
}

/** @param {Lab} lab @returns {(content: Blob) => void} opens a file, or pasted cells */
export function mountImport(lab) {
  const box = dialog("import-dialog");
  const standardize = input("import-standardize");
  const lane = createLane();
  const preview = signal(/** @type {Preview | null} */ (null));
  let source = { content: new Blob(), name: "", title: "" };
  /** @type {Choices} */
  let choices = {};
  let standardizeChosen = false;

  /** @param {Preview | null} ready */
  function allow(ready) {
    button("import").disabled = !ready;
    button("import-add").disabled = !ready || !hasRoom(lab.doc.value, ready);
  }
  /** @param {Preview} reply */
  function show(reply) {
    preview.value = reply;
    showChoices(reply, choices);
    showRows(reply);
    summarise(reply.problem ?? `${tally(reply)}.`, reply.problem !== null);
    allow(reply.problem === null ? reply : null);
    byId("import-add").hidden = !suitsBoard(lab.doc.value, reply);
    if (!standardizeChosen) standardize.checked = suggestsStandardising(lab.doc.value, reply);
    dismiss();
    setText(byId("import-title"), `Import ${source.name}`);
    if (!box.open) box.showModal();
  }
  /** @param {Choices} wanted */
  function read(wanted) {
    allow(null);
    lane.send({
      request: (abort) => ask(`table?${queryOf(wanted)}`, { body: source.content, signal: abort }),
      /** @param {Preview} reply */
      done(reply, newest) {
        if (!newest) return;
        choices = wanted;
        show(reply);
      },
      failed(error) {
        if (error.status !== 429) lane.stop();
        // The menus go back to the choices that the picture shows.
        if (box.open && preview.value) show(preview.value);
        notify(`Could not read ${source.name}. ${error.message}`);
      },
    });
  }
  /** @param {Choice} name @param {() => string | boolean} value */
  function follow(name, value) {
    byId(`import-${name}`).addEventListener("change", () => {
      if (preview.value) read(choose(choices, preview.value, name, `${value()}`));
    });
  }
  for (const name of /** @type {Choice[]} */ (["sheet", ...COLUMN_MENUS, ...CLASS_MENUS]))
    follow(name, () => select(`import-${name}`).value);
  for (const name of /** @type {Choice[]} */ (["header", "skip_gaps"]))
    follow(name, () => input(`import-${name}`).checked);
  standardize.addEventListener("change", () => {
    standardizeChosen = true;
  });
  box.addEventListener("close", lane.stop);

  const scene = computed(() => {
    const tokens = preview.value ? tokensOf(preview.value) : [];
    const names = preview.value?.names ?? null;
    return { tokens, names, zoomed: !names && tokens.length > 0 && isSmallBoard(tokens) };
  });
  const surface = createSurface(byId("import-picture", HTMLCanvasElement));
  surface.paint(() => {
    const [drawn, colours] = [scene.value, palette.value];
    const view = chooseView({ ...surface.box.value, zoom: 0.85 }, drawn);
    return (pen) => drawn.tokens.length && drawScene({ pen, view, colours }, drawn);
  });

  /** @param {(now: Preview) => void} apply */
  const finish = (apply) => () => {
    if (!preview.value || !box.open) return;
    box.close();
    notify(`Imported ${tally(preview.value)}.`, { brief: true });
    apply(preview.value);
  };
  onClick(
    "import-add",
    finish((now) => lab.store.edit((doc) => addToBoard(doc, now, standardize.checked))),
  );
  onClick(
    "import",
    finish((now) =>
      lab.startOver((doc) => ({
        ...importBoard(doc, now, standardize.checked, source.title),
        zoomed: scene.value.zoomed,
      })),
    ),
  );

  return (content) => {
    if (box.open) return;
    const file = content instanceof File ? content.name : "";
    // Cut by characters, each of which can count as two towards the limit.
    const title = [...file].slice(0, LIMITS.name / 2).join("") || "Pasted cells";
    source = { content, name: file || "the pasted cells", title };
    standardizeChosen = false;
    notify(`Reading ${source.name}…`);
    read({});
  };
}
