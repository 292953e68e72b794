// The Boards menu.

import { signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { isSmallBoard } from "../board/view.js";
import { announce, byId, dialog, html, input, onClick, setText } from "../dom.js";
import { tokenFromRow } from "../state/doc.js";
import { loadBoard } from "../state/edits.js";
import { createLane } from "../state/lane.js";
import { counted } from "../state/numbers.js";
import { attempt, notify } from "./notice.js";
import { showOwnBoards } from "./own-boards.js";
import { thumbnailOf } from "./thumbnail.js";

/** @import { Signal } from "../../vendor/signals.js" */
/** @import { Names, Settings } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Autosave } from "./autosave.js" */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {string} group
 * @property {string} about
 * @property {number[][]} tokens
 * @property {Partial<Settings>} settings
 * @property {number} [size]
 * @property {Names} [names]
 */

/** @param {HTMLCanvasElement} picture @param {string} title @param {string} about @param {() => void} choose */
function tile(picture, title, about, choose) {
  const made = html("button", { type: "button" }, picture, title);
  made.addEventListener("click", () => {
    dialog("boards-dialog").close();
    choose();
    announce(`${title} is on the board.`);
  });
  return html("div", { class: "thumbnail" }, made, html("p", { class: "note" }, about));
}

/** @param {string} title @param {HTMLElement[]} tiles */
const group = (title, tiles) =>
  html("section", {}, html("h3", {}, title), html("div", { class: "row" }, ...tiles));

/** @param {Signal<Entry>[]} shapes */
function mountShapeControls(shapes) {
  const lane = createLane();
  const [size, noise] = [input("shape-size"), input("shape-noise")];
  function label() {
    setText(byId("shape-size-value"), counted(size.valueAsNumber, "token"));
    setText(byId("shape-noise-value"), noise.value);
  }
  label();
  byId("shape-controls").addEventListener("input", () => {
    label();
    const body = { size: size.valueAsNumber, noise: noise.valueAsNumber };
    lane.send({
      request: (abort) =>
        Promise.all(shapes.map(({ value }) => ask(`boards/${value.id}`, { body, signal: abort }))),
      done(entries) {
        for (const [i, entry] of entries.entries()) shapes[i].value = entry;
      },
      failed: (error) => notify(error.message, { brief: true }),
    });
  });
}

/** @param {Lab} lab @param {Autosave | null} autosave @param {Entry[]} catalogue */
function fillMenu(lab, autosave, catalogue) {
  const entries = catalogue.map((entry) => signal(entry));
  const shapes = entries.filter(({ value }) => value.size && value.settings.rule === "network");
  /** @param {Signal<Entry>} entry */
  function tileFor(entry) {
    const tokens = () => entry.value.tokens.map(tokenFromRow);
    const { title, about, names } = entry.value;
    return tile(thumbnailOf(tokens, Boolean(names)), title, about, () =>
      lab.startOver((doc) => {
        const loaded = loadBoard(doc, { ...entry.value, tokens: tokens() });
        const board = { ...loaded, zoomed: !names && isSmallBoard(tokens()) };
        return autosave?.markReadyMade(board) ?? board;
      }),
    );
  }
  for (const title of new Set(catalogue.map((entry) => entry.group))) {
    const members = entries.filter(({ value }) => value.group === title);
    const section = group(title, members.map(tileFor));
    if (members.includes(shapes[0])) section.append(byId("shape-controls"));
    byId("board-groups").append(section);
  }
  byId("shape-controls").hidden = false;
  mountShapeControls(shapes);
}

/** @param {Lab} lab @param {Autosave | null} autosave */
export function mountBoardsMenu(lab, autosave) {
  let filled = false;
  onClick("boards", async () => {
    // The user's own boards are in the browser, so they open with the server down too.
    if (autosave) showOwnBoards(lab, autosave);
    dialog("boards-dialog").showModal();
    await attempt(async () => {
      const catalogue = filled ? null : await ask("boards");
      if (!filled) fillMenu(lab, autosave, catalogue);
      filled = true;
    });
  });
}
