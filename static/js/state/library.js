// The boards that this browser keeps, each under a key of its own, so that writing one never
// touches another.

import { newId } from "./doc.js";
import { FormatError, fromJson, toJson, unlearned } from "./format.js";
import { device } from "./storage.js";

/** @import { Doc } from "./doc.js" */
/** @import { Saved } from "./lab.js" */

/**
 * @typedef {object} Kept
 * @property {string} key
 * @property {string} revision changes whenever `doc` does
 * @property {number} edited when, in milliseconds
 * @property {boolean} spare empty, or a ready-made board as it came: nobody's work
 * @property {string} doc
 * @property {Partial<Omit<Saved, "doc">>} slider
 */

const PREFIX = "board:";

/** @param {Doc} doc */
export const docText = (doc) => toJson(unlearned(doc));

/** Null if it is damaged, or from a newer version.
 * @param {string | null} text @param {Kept["slider"]} [slider] @returns {Saved | null} */
export function readable(text, slider) {
  try {
    return text ? fromJson(text, slider) : null;
  } catch (error) {
    if (error instanceof FormatError) return null;
    throw error;
  }
}

/** @param {string} key */
export const readBoard = (key) => device.readJson(PREFIX + key, /** @type {Kept | null} */ (null));

/** Returns whether there was room. @param {Kept} board */
export const writeBoard = (board) => device.writeJson(PREFIX + board.key, board);

/** @param {string} key */
export const deleteBoard = (key) => device.write(PREFIX + key, null);

/** The most recently edited first. */
export const keptBoards = () =>
  device
    .namesFrom(PREFIX)
    .flatMap((key) => readBoard(key) ?? [])
    .sort((a, b) => b.edited - a.edited);

/** The board that a new tab takes up. */
export const latestBoard = () => readBoard(device.read("latest") ?? "");

/** @param {string} key */
export const markLatest = (key) => device.write("latest", key);

/** @param {Kept} board @param {string} title */
export function renameBoard(board, title) {
  const now = readBoard(board.key);
  const saved = readable(now?.doc ?? null);
  if (!now || !saved) return false;
  return writeBoard({ ...now, revision: newId(), doc: docText({ ...saved.doc, title }) });
}

/** Version 1 kept one board, and a list of those that it had displaced. */
export function migrateStorage() {
  const [current, shelf] = [
    device.read("board"),
    device.readJson("shelf", /** @type {string[]} */ ([])),
  ];
  // They go first, because a full browser has no room for two copies.
  for (const name of ["board", "shelf", "visited"]) device.write(name, null);
  const leftOver = [...new Set(current ? [current, ...shelf] : shelf)].filter((text, age) => {
    const { doc, ...slider } = readable(text) ?? { doc: null };
    const [key, edited] = [newId(), Date.now() - age];
    const spare = doc?.tokens.length === 0;
    const kept = writeBoard({
      key,
      revision: key,
      edited,
      spare,
      doc: doc ? docText(doc) : text,
      slider,
    });
    if (kept && text === current) markLatest(key);
    return !kept;
  });
  if (leftOver.length) device.writeJson("shelf", leftOver);
}
