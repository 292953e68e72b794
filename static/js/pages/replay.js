// An exported replay: the lab itself, read-only, with a recording in place of the server.

import { mountBoard } from "../board/board.js";
import { byId, setText } from "../dom.js";
import { mountStatus } from "../panels/status.js";
import { mountTransport } from "../panels/transport.js";
import { BLANK } from "../state/doc.js";
import { createLab } from "../state/lab.js";
import { START } from "../state/timeline.js";

/** @import { Token } from "../state/doc.js" */

const { tokens, settings, names, run } = JSON.parse(byId("recording").textContent ?? "");
const width = tokens[0].length - 1;

/** @param {number[]} row @returns {Token} */
function tokenFrom(row) {
  const inputs = row.slice(0, -1);
  const token = { x: inputs[0], y: inputs[1] ?? 0, label: /** @type {0 | 1} */ (row[width]) };
  return width === 2 ? token : { ...token, inputs };
}

const lab = createLab(
  { ...BLANK, tokens: tokens.map(tokenFrom), settings, names },
  { train: async () => run },
);
mountBoard(lab, { mayDrop: () => false, mayChange: () => false });
mountTransport(lab);
mountStatus(lab, { remedies: [] });
setText(byId("board-keys"), "N and P visit the tokens. K plays and pauses.");
if (width > 2) {
  const note = `The board shows the first two of ${width} inputs, with the others at their means. Orange judges by all.`;
  byId("summary").append(
    Object.assign(document.createElement("p"), { className: "note", textContent: note }),
  );
}
lab.learn(START, false);
