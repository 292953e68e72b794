// A table on its way to the board: the choices to send, and what the server's preview then gives.

import { LIMITS, same } from "./doc.js";
import { loadBoard } from "./edits.js";
import { lendSettings } from "./settings.js";

/** @import { Doc, Label, Names, Token } from "./doc.js" */

/**
 * @typedef {object} Preview the reply of /api/table
 * @property {string[]} sheets several that are read as one have / between their names
 * @property {string | null} sheet
 * @property {boolean} header
 * @property {string[]} columns
 * @property {string[][]} rows
 * @property {number | null} x
 * @property {number | null} y
 * @property {number | "none" | null} label
 * @property {string[]} classes
 * @property {string | null} red
 * @property {string | null} green
 * @property {[number, number, Label][]} tokens
 * @property {number[] | null} held the places of the test set's tokens, if the file has one
 * @property {number} hold_out
 * @property {Names | null} names
 * @property {boolean} standardize whether the inputs' scales call for it
 * @property {number} skipped
 * @property {number} left_out
 * @property {boolean} gaps most rows lack a value, so only `skip_gaps` gives tokens
 * @property {string | null} problem
 */

/** @typedef {"x" | "y" | "label" | "red" | "green"} Menu */
/** @typedef {Menu | "sheet" | "header" | "skip_gaps"} Choice */
/** @typedef {Partial<Record<Choice, string>>} Choices the server guesses what is absent or empty */

/** @type {Menu[]} */
export const COLUMN_MENUS = ["x", "y", "label"];
/** @type {Menu[]} */
export const CLASS_MENUS = ["red", "green"];

/**
 * The choices after one changes. Picking what another menu holds swaps the two.
 * @param {Choices} choices @param {Preview} shown @param {Choice} name @param {string} value
 * @returns {Choices}
 */
export function choose(choices, shown, name, value) {
  if (name === "sheet") return { sheet: value };
  if (name === "header") return { sheet: shown.sheet ?? "", header: value };
  const next = { ...choices };
  for (const menu of [...COLUMN_MENUS, ...CLASS_MENUS]) next[menu] = `${shown[menu] ?? ""}`;
  const peers = [COLUMN_MENUS, CLASS_MENUS].find((menus) => menus.some((menu) => menu === name));
  const clash = peers?.find((menu) => next[menu] === value);
  if (clash) next[clash] = next[name] === "none" ? "" : next[name];
  next[name] = value;
  return next.label === `${shown.label}` ? next : { ...next, red: "", green: "" };
}

/** @param {Choices} choices */
export const queryOf = (choices) =>
  new URLSearchParams(Object.entries(choices).filter(([, value]) => value));

/** @param {Preview} preview @returns {Token[]} */
export function tokensOf({ tokens, held }) {
  const testSet = new Set(held);
  return tokens.map(([x, y, label], i) =>
    held && label !== null ? { x, y, label, held: testSet.has(i) } : { x, y, label },
  );
}

/** Other columns or classes would silently take on the board's names.
 * @param {Doc} doc @param {Preview} preview */
export const suitsBoard = ({ tokens, names }, preview) =>
  tokens.length > 0 && (!names || !preview.names || same(names, preview.names));

/** @param {Doc} doc @param {Preview} preview */
export const hasRoom = (doc, preview) => doc.tokens.length + preview.tokens.length <= LIMITS.tokens;

/** More rows of the data on the board are trained as it is. @param {Doc} doc @param {Preview} preview */
export const suggestsStandardising = (doc, preview) =>
  preview.standardize ||
  (doc.settings.standardize && doc.names !== null && same(doc.names, preview.names));

/**
 * @param {Doc} doc @param {Preview} preview @param {boolean} standardize @param {string} title
 * @returns {Doc}
 */
export const importBoard = (doc, preview, standardize, title) =>
  loadBoard(doc, {
    tokens: tokensOf(preview),
    names: preview.names,
    settings: { standardize },
    holdOut: preview.hold_out,
    title,
  });

/** @param {Doc} doc @param {Preview} preview @param {boolean} standardize @returns {Doc} */
export function addToBoard(doc, preview, standardize) {
  const names = doc.names ?? preview.names;
  // A test set that comes with the table takes none of the tokens that were training.
  const bringsTestSet = !doc.holdOut && preview.hold_out > 0;
  const present = bringsTestSet
    ? doc.tokens.map((token) => ({ ...token, held: false }))
    : doc.tokens;
  return {
    ...(standardize === doc.settings.standardize ? doc : lendSettings(doc, { standardize })),
    tokens: present.concat(tokensOf(preview)),
    names,
    holdOut: doc.holdOut || preview.hold_out,
    // A board with names has no control for the target line.
    target: names && doc.target ? { ...doc.target, shown: false } : doc.target,
  };
}
