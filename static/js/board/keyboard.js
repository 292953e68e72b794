// The board by keyboard: a cursor that drops, recolours, carries and erases, and says what it finds.

import { signal } from "../../vendor/signals.js";
import { announce } from "../dom.js";
import { colourName } from "../state/doc.js";
import { between, clamp } from "../state/geometry.js";
import { holdToken } from "../state/hold.js";
import { shown } from "../state/numbers.js";

/** @import { Point } from "../state/doc.js" */
/** @import { Hold } from "../state/hold.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Editor } from "./editor.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, [number, number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** @param {Point} point */
export const coordinates = ({ x, y }) => `(${shown(x, 10)}, ${shown(y, 10)})`;

/** @param {HTMLCanvasElement} canvas @param {Lab} lab @param {Editor} editor @param {() => View} view */
export function useKeyboard(canvas, lab, editor, view) {
  const cursor = signal(/** @type {Point | null} */ (null));
  let last = { x: 0, y: 0 };
  /** @type {Hold | null} */
  let carried = null;
  let visited = -1;

  /** @param {Point} spot */
  const isHere = ({ x, y }) => x === last.x && y === last.y;
  function tokenHere() {
    const { tokens } = lab.doc.value;
    if (tokens[visited] && isHere(tokens[visited])) return visited;
    const own = tokens.findLastIndex((token, index) => isHere(token) && editor.changeable(index));
    return own >= 0 ? own : tokens.findLastIndex(isHere);
  }

  /** @param {Point} spot */
  function goTo(spot, prefix = "") {
    last = cursor.value = { x: spot.x, y: spot.y };
    const index = carried?.place() ?? tokenHere();
    const token = lab.doc.value.tokens[index];
    lab.pointedAt.value = index;
    const said = token && lab.snapshot.value?.model.says(token);
    const painted = typeof said === "number" ? `, painted ${colourName(said)}` : "";
    const wrong = said !== undefined && said !== token.label ? ", wrong" : "";
    const judged = token?.label === null ? painted : wrong;
    const found = token ? `${colourName(token.label)} token ${index + 1}${judged}` : "empty";
    announce(`${prefix}${coordinates(last)}, ${found}`);
  }

  function show() {
    // Undo may have moved the carried token, or taken it away.
    const token = carried && lab.doc.value.tokens[carried.place()];
    if (token) last = token;
    else carried = null;
    const { low, high } = view();
    const inView =
      clamp(last.x, low.x, high.x) === last.x && clamp(last.y, low.y, high.y) === last.y;
    last = cursor.value = inView ? last : editor.land(between(low, high, 0.5));
  }

  /** @param {[number, number]} direction @param {boolean} fine */
  function walk([dx, dy], fine) {
    const { step, low, high } = view();
    const stride = lab.doc.value.snap ? 10 : fine ? 1 : 5;
    const next = editor.land({
      x: last.x + dx * stride * step.x,
      y: last.y + dy * stride * step.y,
    });
    if (next.x <= low.x || next.x >= high.x || next.y <= low.y || next.y >= high.y) {
      return goTo(last, "At the edge. ");
    }
    carried?.edit((index) => {
      lab.store.begin();
      editor.move(index, next);
    });
    goTo(next);
  }

  /** @param {boolean} keep */
  function putDown(keep) {
    if (!carried) return;
    if (keep) lab.store.finish();
    else lab.store.cancel();
    const token = lab.doc.value.tokens[carried.place()];
    carried = null;
    goTo(token ?? last, keep ? "Put down. " : "Put back. ");
  }

  function pickUp() {
    if (!editor.changeable(tokenHere())) return goTo(last, "Nothing to move. ");
    carried = holdToken(lab.doc, tokenHere());
    lab.store.begin();
    goTo(last, "Picked up. ");
  }

  function erase() {
    putDown(true);
    const before = lab.doc.value;
    editor.erase(tokenHere());
    goTo(last, lab.doc.value === before ? "" : "Erased. ");
  }

  function useTool() {
    if (carried) return putDown(true);
    if (lab.tool.value === "erase") return erase();
    if (tokenHere() >= 0) editor.recolour(tokenHere());
    else last = lab.doc.value.tokens[editor.drop(last)] ?? last;
    goTo(last);
  }

  /** @param {number} direction */
  function visit(direction) {
    putDown(true);
    const { tokens } = lab.doc.value;
    if (!tokens.length) return announce("The board is empty.");
    visited =
      (Math.max(visited, -Number(direction > 0)) + direction + tokens.length) % tokens.length;
    goTo(tokens[visited]);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    Enter: useTool,
    " ": useTool,
    Delete: erase,
    Backspace: erase,
    Escape: () => putDown(false),
    m: () => (carried ? putDown(true) : pickUp()),
    n: () => visit(1),
    p: () => visit(-1),
  };

  canvas.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (event.ctrlKey || event.metaKey || event.altKey || !(key in ARROWS || key in actions))
      return;
    if (key === "Escape" && !carried) return;
    event.preventDefault();
    show();
    if (key in ARROWS) walk(ARROWS[key], event.shiftKey);
    else actions[key]();
  });
  function hide() {
    putDown(true);
    cursor.value = null;
  }
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && show());
  canvas.addEventListener("blur", hide);
  canvas.addEventListener("pointerdown", hide, { capture: true });
  return cursor;
}
