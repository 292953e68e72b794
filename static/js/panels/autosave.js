// Keeping the board as it changes, and bringing it back after a reload.

import { effect, untracked } from "../../vendor/signals.js";
import { toJson } from "../state/format.js";
import { createKeeper } from "../state/keeper.js";
import { docText, latestBoard, migrateStorage, readable } from "../state/library.js";
import { thisTab } from "../state/storage.js";
import { notify } from "./notice.js";

/** @import { Doc } from "../state/doc.js" */
/** @import { Keeper } from "../state/keeper.js" */
/** @import { Lab } from "../state/lab.js" */

const SAVE_AFTER_MS = 250;
/** How much of the undo history outlasts a reload. */
const HISTORY_TOKENS = 20_000;
const HISTORIES = /** @type {const} */ (["past", "future"]);

/** The latest steps that fit. @param {Doc[]} docs */
function recent(docs) {
  let tokens = 0;
  const first = docs.findLastIndex((doc) => {
    tokens += doc.tokens.length + 50;
    return tokens > HISTORY_TOKENS;
  });
  return docs.slice(first + 1);
}

/** What a reload needs: this tab's own board, its history, and where each is kept.
 * @param {Lab} lab @param {Keeper} keeper */
function writeTab(lab, keeper) {
  for (const name of [...HISTORIES, "board"]) thisTab.write(name, null);
  const [past, future] = HISTORIES.map((name) => recent(lab.store[name].value));
  const [board, pastIds, futureIds] = [[lab.doc.value], past, future].map((docs) =>
    docs.map(({ id }) => id),
  );
  thisTab.writeJson("ids", { board, past: pastIds, future: futureIds });
  thisTab.writeJson("slots", keeper.slots);
  thisTab.write("board", toJson(lab.save()));
  thisTab.writeJson("past", past.map(docText));
  thisTab.writeJson("future", future.map(docText));
}

/** Returns false if this tab had no board. @param {Lab} lab */
function restoreTab(lab) {
  const saved = readable(thisTab.read("board"));
  if (!saved) return false;
  const ids = thisTab.readJson("ids", /** @type {Record<string, string[] | undefined>} */ ({}));
  lab.open({ ...saved, doc: { ...saved.doc, id: ids.board?.[0] ?? saved.doc.id } });
  for (const name of HISTORIES) {
    lab.store[name].value = thisTab
      .readJson(name, /** @type {string[]} */ ([]))
      .flatMap((text, i) => {
        const doc = readable(text)?.doc;
        return doc ? { ...doc, id: ids[name]?.[i] ?? doc.id } : [];
      });
  }
  return true;
}

/** @param {Lab} lab @param {Keeper} keeper */
function restoreLatest(lab, keeper) {
  const kept = latestBoard();
  const saved = kept && readable(kept.doc, kept.slider);
  if (kept && !saved)
    notify("Your last board is damaged, or from a newer version. It is kept under Boards.");
  if (!saved) return;
  keeper.adopt(saved.doc, kept);
  lab.open(saved);
  lab.store.forget();
}

/** @param {Lab} lab */
export function mountAutosave(lab) {
  migrateStorage();
  const keeper = createKeeper(thisTab.readJson("slots", {}));
  if (!restoreTab(lab)) restoreLatest(lab, keeper);

  let pending = lab.save();
  /** @type {Doc | null} */
  let written = pending.doc.tokens.length && !keeper.slots[pending.doc.id] ? null : pending.doc;
  let warnedOf = "";
  /** Returns whether the board is kept. */
  function flush() {
    const kept = keeper.keep(pending, pending.doc !== written);
    if (kept) written = pending.doc;
    return kept;
  }
  function save() {
    writeTab(lab, keeper);
    if (flush() || warnedOf === pending.doc.id) return;
    warnedOf = pending.doc.id;
    notify(
      "This browser cannot keep this board. Save it as a file under Share, or make room under Boards.",
    );
  }

  effect(() => {
    const now = lab.save();
    if (now.doc.id !== pending.doc.id) {
      if (!flush())
        untracked(() =>
          notify("This browser could not keep your last board. Undo brings it back."),
        );
      keeper.leave(pending.doc);
    }
    pending = now;
    const timer = setTimeout(save, SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  function leave() {
    flush();
    writeTab(lab, keeper);
  }
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  return { ...keeper, flush };
}

/** @typedef {ReturnType<typeof mountAutosave>} Autosave */
