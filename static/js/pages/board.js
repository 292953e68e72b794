// The page at /.

import { effect } from "../../vendor/signals.js";
import { mountBoard } from "../board/board.js";
import { announce, button, byId, onClick } from "../dom.js";
import { mountBoardsMenu } from "../panels/boards-menu.js";
import { mountFiles } from "../panels/files.js";
import { mountImport } from "../panels/import.js";
import { mountInside } from "../panels/inside.js";
import { mountKeeping } from "../panels/keeping.js";
import { mountMargin } from "../panels/margin.js";
import { attempt, notify } from "../panels/notice.js";
import { mountPresent } from "../panels/present.js";
import { mountShare } from "../panels/share.js";
import { mountStatus } from "../panels/status.js";
import { mountTabs } from "../panels/tabs.js";
import { mountTarget } from "../panels/target.js";
import { mountTokenTable } from "../panels/token-table.js";
import { mountTools, mountUndo } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { mountUnseen } from "../panels/unseen.js";
import { BLANK, LIMITS } from "../state/doc.js";
import { clearBoard } from "../state/edits.js";
import { createLab } from "../state/lab.js";
import { counted } from "../state/numbers.js";
import { randomTokens } from "../state/random.js";

const lab = createLab(BLANK);
const open = mountKeeping(lab, document.body.classList.contains("embedded"));
const board = mountBoard(lab);
const tab = mountTabs();

mountTools(lab);
mountUndo(lab);
mountTransport(lab);
mountMargin(lab);
mountUnseen(lab);
mountTokenTable(lab);
mountTarget(lab);
mountStatus(lab);
mountInside(lab, board);
mountShare(lab, board);
mountBoardsMenu(lab, open);
mountFiles(mountImport(lab), open);
mountPresent();

async function addRandom() {
  const from = lab.doc.value.tokens.length;
  const edit = await randomTokens(lab.doc.value);
  // After another edit, the line that came back may no longer suit the board.
  if (from !== lab.doc.value.tokens.length) return addRandom();
  const added = edit(lab.doc.value);
  if (added.tokens.length > LIMITS.tokens) return notify("The board is full.", { brief: true });
  board.rain(from);
  lab.store.edit(() => ({ ...added, zoomed: false }));
  announce(`Added ${counted(added.tokens.length - from, "token")}.`);
}

onClick("add-random", () => attempt(addRandom));
onClick("clear", () => lab.doc.value.tokens.length && lab.startOver(clearBoard));
effect(() => {
  // Random tokens fall on the field, which imported data is not drawn on.
  button("add-random").disabled = lab.doc.value.names !== null;
});

// The two ways out are both explained in the Neuron tab.
byId("remedies").addEventListener("click", ({ target }) => {
  if (!(target instanceof Element) || !["remedy-features", "remedy-mob"].includes(target.id))
    return;
  tab.value = "neuron";
  byId("panel-neuron").scrollTop = 0;
  if (target.id === "remedy-features") revealLift();
});

function revealLift() {
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!contentRect.height) return;
    observer.disconnect();
    const panel = byId("panel-neuron");
    const canvas = byId("lift-canvas");
    panel.scrollTop = canvas.offsetTop + canvas.offsetHeight + 8 - panel.clientHeight;
  });
  observer.observe(byId("lift"));
}
