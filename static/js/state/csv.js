// Tokens and snapshots as CSV.

import { colourName } from "./doc.js";

/** @import { Doc } from "./doc.js" */
/** @import { Result } from "./trainer.js" */

/** A spreadsheet runs text that starts like a formula; an apostrophe keeps it text.
 * @param {string | number} value */
function cell(value) {
  if (typeof value === "number" || /^[-+]?\d+(\.\d+)?$/.test(value)) return `${value}`;
  const text = /^\s*[-=+@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte order mark, without which Excel garbles accents. @param {(string | number)[][]} rows */
const table = (rows) => `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;

/** With names, the colour has a column of its own, so that importing the file keeps it.
 * @param {Doc} doc */
export function tokensCsv({ tokens, names }) {
  const header = names ? [names.x, names.y, "colour", "class"] : ["x1", "x2", "colour"];
  const rows = tokens.map(({ x, y, label }) => {
    const colour = label === null ? "" : colourName(label);
    const named = names && label !== null ? names[label ? "green" : "red"] : "";
    return [x, y, colour, ...(names ? [named] : [])];
  });
  return table([header, ...rows]);
}

/** @param {Result} result */
export function snapshotsCsv({ run, frame }) {
  const network = frame.settings.rule === "network";
  const names = run.weights[0].map((_, j) => (j || network ? `w${j}` : "b"));
  const rows = run.weights.map((w, k) => [k, run.updates[k], run.wrong[k], run.cost[k], ...w]);
  return table([["iteration", "updates", "wrong", "cost", ...names], ...rows]);
}
