// Keeping the board across reloads, and opening others without losing it.

import { effect } from "../../vendor/signals.js";
import { FormatError, toJson, unlearned } from "../state/format.js";
import { fromFragment, holdsBoard } from "../state/link.js";
import { readable, shelve } from "../state/shelf.js";
import { device, thisTab } from "../state/storage.js";
import { notify } from "./notice.js";

/** @import { Doc } from "../state/doc.js" */
/** @import { Lab, Saved } from "../state/lab.js" */

const SAVE_AFTER_MS = 250;
/** How much of the undo history outlasts a reload. */
const HISTORY_TOKENS = 20_000;

/** @param {Doc} doc */
const docText = (doc) => toJson(unlearned(doc));

/** The latest steps that fit. @param {Doc[]} docs */
function historyTexts(docs) {
  let tokens = 0;
  const first = docs.findLastIndex((doc) => {
    tokens += doc.tokens.length + 50;
    return tokens > HISTORY_TOKENS;
  });
  return docs.slice(first + 1).map(docText);
}

/** @param {Lab} lab */
function restore(lab) {
  // Each tab keeps its own board; a new tab takes up the latest from any.
  const text = thisTab.read("board") ?? device.read("board");
  const saved = readable(text);
  if (text && !saved) {
    shelve(text);
    notify("Your last board was saved by another version, or is damaged. It has been set aside.");
  }
  if (saved) lab.open(saved);
  for (const name of /** @type {const} */ (["past", "future"])) {
    const texts = thisTab.readJson(name, /** @type {string[]} */ ([]));
    lab.store[name].value = texts.flatMap((each) => readable(each)?.doc ?? []);
  }
}

/** @param {Lab} lab @param {() => boolean} onDevice whether it may replace the device's board */
function keepSaving(lab, onDevice) {
  let written = toJson(lab.save());
  let warned = false;
  function write() {
    const text = toJson(lab.save());
    if (text === written) return;
    written = text;
    thisTab.write("past", null);
    const kept = thisTab.write("board", text);
    if (!kept) thisTab.write("board", null);
    if ((onDevice() && device.write("board", text)) || kept || warned) return;
    warned = true;
    notify("This browser cannot keep the board across a reload. Use Share to save it as a file.");
  }
  effect(() => {
    lab.save();
    const timer = setTimeout(write, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  function leave() {
    write();
    thisTab.write("board", written);
    for (const name of /** @type {const} */ (["past", "future"])) {
      thisTab.writeJson(name, historyTexts(lab.store[name].value));
    }
  }
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}

/** @param {Lab} lab @param {boolean} embedded an embedded board never touches the visitor's own
 * @returns {(saved: Saved) => void} opens another experiment */
export function mountKeeping(lab, embedded) {
  let displaced = false;
  if (!embedded) {
    restore(lab);
    keepSaving(lab, () => !displaced);
  }

  /** @param {Saved} saved */
  function open(saved) {
    const own = lab.save();
    // A board that came from a link and was never edited is not worth a place on the shelf.
    const worthKeeping =
      !embedded && own.doc.tokens.length > 0 && docText(own.doc) !== device.read("visited");
    if (worthKeeping && !shelve(own)) displaced = true;
    lab.open(saved);
    if (embedded) return;
    device.write("visited", saved.doc.tokens.length > HISTORY_TOKENS ? null : docText(saved.doc));
    if (!worthKeeping) return;
    const where = displaced
      ? "Undo brings your own board back."
      : "Your own board is kept under Boards.";
    notify(`Opened. ${where}`, { brief: true, action: ["Back to mine", () => lab.open(own)] });
  }

  async function openLink() {
    const { hash, pathname, search } = location;
    if (!holdsBoard(hash)) return;
    try {
      open(await fromFragment(hash));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      notify(`This link is broken. ${error.message} Your own board is as you left it.`);
    }
    // From here on, a reload should find the visitor's edits and not the link again.
    if (!embedded) history.replaceState(null, "", pathname + search);
  }
  addEventListener("hashchange", openLink);
  openLink();
  return open;
}
