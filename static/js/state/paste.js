// Pasting a block of spreadsheet cells over the token table.

import { LIMITS } from "./doc.js";
import { typedNumber } from "./numbers.js";

/** @import { Doc, Label, Token } from "./doc.js" */

/** @param {Doc} doc @returns {Map<string, Label>} */
const labelWords = ({ names }) =>
  new Map(
    [
      ...Object.entries({
        green: 1,
        red: 0,
        grey: null,
        gray: null,
        "": null,
        1: 1,
        "+1": 1,
        0: 0,
        "-1": 0,
      }),
      ...(names
        ? [
            [names.green.toLowerCase(), 1],
            [names.red.toLowerCase(), 0],
          ]
        : []),
    ].map((pair) => /** @type {[string, Label]} */ (pair)),
  );

/**
 * The cells go where a spreadsheet would put them, adding rows as needed.
 * @param {Doc} doc @param {string} text @param {number} row @param {number} column 0 to 2
 * @returns {Doc | null} null unless every cell is plainly a coordinate or a colour
 */
export function pasteCells(doc, text, row, column) {
  const lines = text.replace(/[\r\n]+$/, "").split(/\r\n?|\n/);
  if (row + lines.length > LIMITS.tokens) return null;
  const words = labelWords(doc);
  const tokens = [...doc.tokens];
  for (const [i, line] of lines.entries()) {
    /** @type {Token} */
    const token = { ...(tokens[row + i] ?? { x: 0, y: 0, label: null }), auto: false };
    for (const [j, cell] of line.split("\t").entries()) {
      // An empty cell keeps its row in step, and leaves the coordinate that is there.
      if (!cell.trim() && column + j < 2 && row + i < doc.tokens.length) continue;
      const [number, label] = [typedNumber(cell), words.get(cell.trim().toLowerCase())];
      if (column + j < 2 && Math.abs(number) <= LIMITS.magnitude)
        token[column + j ? "y" : "x"] = number;
      else if (column + j === 2 && label !== undefined) token.label = label;
      else return null;
    }
    tokens[row + i] = token;
  }
  return { ...doc, tokens };
}
