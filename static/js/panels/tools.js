// The choice of tool, and undo and redo.

import { effect } from "../../vendor/signals.js";
import { button, byId, isTyping, onClick } from "../dom.js";
import { showWhen } from "./fields.js";

/** @import { Tool } from "../state/edits.js" */
/** @import { Lab } from "../state/lab.js" */

/** @type {Record<string, Tool>} */
const TOOL_KEYS = { g: "green", r: "red", u: "grey", e: "erase" };

/** @param {Lab} lab */
export function mountTools(lab) {
  const radios = [...byId("tools").querySelectorAll("input")];
  const offered = radios.map((radio) => /** @type {Tool} */ (radio.value));
  lab.tool.value = offered[0];
  radios.forEach((radio, i) => {
    radio.addEventListener("change", () => {
      lab.tool.value = offered[i];
    });
    effect(() => {
      radio.checked = lab.tool.value === offered[i];
    });
  });
  byId("board").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const tool = TOOL_KEYS[key.toLowerCase()];
    if (offered.includes(tool) && !ctrlKey && !metaKey) lab.tool.value = tool;
  });
  showWhen("invitation", () => !lab.doc.value.tokens.length);
  if (!offered.includes("line")) return;
  showWhen("tool-line", () => lab.doc.value.target?.shown);
  effect(() => {
    if (lab.tool.value === "line" && !lab.doc.value.target?.shown) lab.tool.value = "green";
  });
}

/** @param {Lab} lab */
export function mountUndo({ store, hand }, offered = () => true) {
  /** A line set by hand is outside the history, so Undo first puts it away. */
  function undo() {
    if (hand.value && store.doc.value === underHand) hand.value = null;
    else store.undo();
  }
  let underHand = store.doc.value;
  effect(() => {
    if (hand.value) underHand = store.doc.peek();
  });
  onClick("undo", undo);
  onClick("redo", store.redo);
  effect(() => {
    button("undo").disabled = !store.past.value.length && !hand.value;
    button("redo").disabled = !store.future.value.length;
  });
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping(event)) return;
    if (!offered() || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else undo();
  });
}
