// The Boards menu.

import { signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { isSmallBoard } from "../board/view.js";
import { announce, byId, dialog, html, input, onClick, setText } from "../dom.js";
import { tokenFromRow } from "../state/doc.js";
import { loadBoard } from "../state/edits.js";
import { createLane } from "../state/lane.js";
import { counted } from "../state/numbers.js";
import { SHELF_SIZE, shelvedBoards } from "../state/shelf.js";
import { attempt, notify } from "./notice.js";
import { thumbnailOf } from "./thumbnail.js";

/** @import { Signal } from "../../vendor/signals.js" */
/** @import { Names, Settings } from "../state/doc.js" */
/** @import { Lab, Saved } from "../state/lab.js" */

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

/** @param {Lab} lab @param {Entry[]} catalogue */
function fillMenu(lab, catalogue) {
  const entries = catalogue.map((entry) => signal(entry));
  const shapes = entries.filter(({ value }) => value.size && value.settings.rule === "network");
  /** @param {Signal<Entry>} entry */
  function tileFor(entry) {
    const tokens = () => entry.value.tokens.map(tokenFromRow);
    const { title, about, names } = entry.value;
    return tile(thumbnailOf(tokens, Boolean(names)), title, about, () =>
      lab.startOver((doc) => ({
        ...loadBoard(doc, { ...entry.value, tokens: tokens() }),
        zoomed: !names && isSmallBoard(tokens()),
      })),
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

/** @param {Lab} lab @param {(saved: Saved) => void} open */
export function mountBoardsMenu(lab, open) {
  const earlier = html("div");
  let filled = false;
  onClick("boards", () =>
    attempt(async () => {
      const catalogue = filled ? null : await ask("boards");
      if (!filled) fillMenu(lab, catalogue);
      filled = true;
      const tiles = shelvedBoards().map((saved, i) => {
        const { tokens, names } = saved.doc;
        const picture = thumbnailOf(() => tokens, names !== null);
        return tile(picture, `Earlier board ${i + 1}`, counted(tokens.length, "token"), () =>
          open(saved),
        );
      });
      earlier.replaceChildren(
        ...(tiles.length
          ? [group(`Your earlier boards (the last ${SHELF_SIZE} are kept)`, tiles)]
          : []),
      );
      earlier.hidden = !tiles.length;
      byId("board-groups").prepend(earlier);
      dialog("boards-dialog").showModal();
    }),
  );
}
