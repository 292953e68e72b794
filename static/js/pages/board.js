// The page at /.

import { computed, effect } from "../../vendor/signals.js";
import { mountBoard } from "../board/board.js";
import { byId, onClick } from "../dom.js";
import { mountAddRandom } from "../panels/add-random.js";
import { mountAutosave } from "../panels/autosave.js";
import { mountBoardsMenu } from "../panels/boards-menu.js";
import { mountFiles } from "../panels/files.js";
import { mountImport } from "../panels/import.js";
import { mountInside } from "../panels/inside.js";
import { mountMargin } from "../panels/margin.js";
import { mountOpening } from "../panels/opening.js";
import { mountPresent } from "../panels/present.js";
import { mountShare } from "../panels/share.js";
import { mountStatus } from "../panels/status.js";
import { mountTabs } from "../panels/tabs.js";
import { mountTarget } from "../panels/target.js";
import { mountTokenTable } from "../panels/token-table.js";
import { mountTools, mountUndo } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { mountUnseen } from "../panels/unseen.js";
import { BLANK } from "../state/doc.js";
import { clearBoard } from "../state/edits.js";
import { createLab } from "../state/lab.js";
import { device } from "../state/storage.js";

const lab = createLab(BLANK);
const autosave = document.body.classList.contains("embedded") ? null : mountAutosave(lab);
const open = mountOpening(lab, autosave);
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
mountBoardsMenu(lab, autosave);
mountAddRandom(lab, board);
mountFiles(mountImport(lab), open);
mountPresent();

onClick("clear", () => lab.startOver((doc) => (doc.tokens.length ? clearBoard(doc) : doc)));

// The worksheet follows the textbook chosen here.
const [formula, tie] = [
  computed(() => lab.settings.value.formula),
  computed(() => lab.settings.value.tie),
];
effect(() => {
  if (autosave) device.writeJson("textbook", { formula: formula.value, tie: tie.value });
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
