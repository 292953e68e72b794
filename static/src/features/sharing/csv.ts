// Tokens and snapshots as CSV.

import type { Doc } from "../../model/doc";
import type { Result } from "../../run/trainer";
import { colourName } from "../../words/colours";

/** A spreadsheet runs text that starts like a formula; an apostrophe keeps it text. */
function cell(value: string | number) {
  if (typeof value === "number" || /^[-+]?\d+(\.\d+)?$/.test(value)) return `${value}`;
  const text = /^'*\s*[-=+@]|^[\t\r]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** With a byte order mark, without which Excel garbles accents. */
const table = (rows: (string | number)[][]) =>
  `\ufeff${rows.map((row) => `${row.map(cell).join(",")}\r\n`).join("")}`;

/** Importing the file gives back the colours, the classes' names and the test set. */
export function tokensCsv({ tokens, names, holdOut }: Doc) {
  const split = holdOut > 0 && tokens.some(({ held }) => held);
  const header = [names?.x ?? "x1", names?.y ?? "x2", "colour"];
  if (names) header.push("class");
  if (split) header.push("set");
  const rows = tokens.map(({ x, y, label, held }) => {
    const about = [colourName(label)];
    if (names) about.push(names[label ? "green" : "red"]);
    if (split) about.push(held ? "test" : "training");
    return [x, y, ...about.map((text) => (label === null ? "" : text))];
  });
  return table([header, ...rows]);
}

export function snapshotsCsv({ run, frame }: Result) {
  const network = frame.settings.rule === "network";
  const names = run.weights[0].map((_, j) => (j || network ? `w${j}` : "b"));
  const rows = run.weights.map((w, k) => [k, run.updates[k], run.wrong[k], run.cost[k], ...w]);
  return table([["iteration", "updates", "wrong", "cost", ...names], ...rows]);
}
