// Boards that a link or a file has displaced, kept so that their owner can have them back.

import { FormatError, fromJson, toJson } from "./format.js";
import { device } from "./storage.js";

/** @import { Saved } from "./lab.js" */

export const SHELF_SIZE = 8;

/** @param {string | null} text @returns {Saved | null} */
export function readable(text) {
  try {
    return text ? fromJson(text) : null;
  } catch (error) {
    if (error instanceof FormatError) return null;
    throw error;
  }
}

const shelved = () => device.readJson("shelf", /** @type {string[]} */ ([]));

export const shelvedBoards = () => shelved().flatMap((text) => readable(text) ?? []);

/** Returns whether there was room. @param {Saved | string} board as text if it cannot be read */
export function shelve(board) {
  const text = typeof board === "string" ? board : toJson(board);
  const others = shelved().filter((other) => other !== text);
  return device.writeJson("shelf", [text, ...others].slice(0, SHELF_SIZE));
}
