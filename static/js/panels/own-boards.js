// The user's own boards in the Boards menu, where each can be opened, named and deleted.

import { byId, dialog, html } from "../dom.js";
import { LIMITS } from "../state/doc.js";
import { loadBoard } from "../state/edits.js";
import { deleteBoard, keptBoards, readable, renameBoard, writeBoard } from "../state/library.js";
import { counted } from "../state/numbers.js";
import { notify } from "./notice.js";
import { thumbnailOf } from "./thumbnail.js";

/** @import { Lab } from "../state/lab.js" */
/** @import { Kept } from "../state/library.js" */
/** @import { Autosave } from "./autosave.js" */

const WHEN = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

/** @param {Lab} lab @param {Autosave} autosave @param {Kept} kept @param {() => void} refresh */
function ownTile(lab, autosave, kept, refresh) {
  const saved = readable(kept.doc, kept.slider);
  const { tokens = [], names = null, title = "" } = saved?.doc ?? {};
  const isUp = autosave.keptCopy(lab.doc.value)?.key === kept.key;
  const size = saved ? counted(tokens.length, "token") : "Cannot be read";
  const name = title || `board of ${size}`;

  const open = html(
    "button",
    { type: "button", "aria-label": `Open ${name}`, "aria-current": `${isUp}` },
    thumbnailOf(() => tokens, names !== null),
  );
  open.disabled = !saved;
  open.addEventListener("click", () => {
    dialog("boards-dialog").close();
    if (!saved || isUp) return;
    autosave.adopt(saved.doc, kept);
    lab.open(saved);
  });
  const field = html("input", {
    "aria-label": `Name of ${name}`,
    placeholder: "Name it",
    maxlength: LIMITS.name,
    value: title,
  });
  field.disabled = !saved;
  field.addEventListener("change", () => {
    const typed = field.value.trim();
    if (isUp) lab.store.edit((doc) => ({ ...doc, title: typed }));
    else if (!renameBoard(kept, typed)) notify("This browser could not keep the name.");
    refresh();
  });
  const remove = html(
    "button",
    { type: "button", class: "quiet", "aria-label": `Delete ${name}` },
    "✕",
  );
  remove.addEventListener("click", ({ detail }) => {
    // The next board moves under the pointer, and a double click would delete that too.
    if (detail > 1) return;
    if (isUp) lab.startOver((doc) => loadBoard(doc, { tokens: [] }));
    deleteBoard(kept.key);
    refresh();
    notify("The board is deleted.", {
      brief: true,
      action: ["Bring it back", () => writeBoard(kept) && refresh()],
    });
  });
  const note = html("p", { class: "note" }, `${size}, ${WHEN.format(kept.edited)}`);
  return html("div", { class: "thumbnail own" }, open, remove, field, note);
}

/** @param {Lab} lab @param {Autosave} autosave */
export function showOwnBoards(lab, autosave) {
  autosave.flush();
  const tiles = keptBoards()
    .filter(({ spare }) => !spare)
    .map((kept) => ownTile(lab, autosave, kept, () => showOwnBoards(lab, autosave)));
  const section = document.getElementById("own-boards") ?? html("section", { id: "own-boards" });
  section.replaceChildren(html("h3", {}, "Your boards"), html("div", { class: "row" }, ...tiles));
  section.hidden = !tiles.length;
  byId("board-groups").prepend(section);
}
