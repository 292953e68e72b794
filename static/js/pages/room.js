// The teacher's room, on the projector.

import { computed, effect, signal, untracked } from "../../vendor/signals.js";
import { mountBoard } from "../board/board.js";
import { button, byId, html, select, setText } from "../dom.js";
import { bindSelect, setOptions, showWhen } from "../panels/fields.js";
import { LOCAL_ONLY, origin, sharedOrigins, showQr } from "../panels/links.js";
import { attempt } from "../panels/notice.js";
import { mountPresent } from "../panels/present.js";
import { onPress } from "../panels/press.js";
import { mirror, mountRoom, ontoField, refuse } from "../panels/room.js";
import { mountStatus } from "../panels/status.js";
import { mountTools } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { BLANK } from "../state/doc.js";
import { unlearned } from "../state/format.js";
import { keepKey, keptKeys } from "../state/keys.js";
import { createLab } from "../state/lab.js";
import { toFragment } from "../state/link.js";
import { counted } from "../state/numbers.js";
import { createRoom, randomName } from "../state/room.js";
import { boardHasMovedOn, teacherBoard } from "../state/room-board.js";

/** @import { Point } from "../state/doc.js" */
/** @import { Action } from "../state/room-actions.js" */

const POLL_MS = 400;

const code = document.body.dataset.name ?? "";
const secret = keptKeys("teacher")[code]?.key;
const room = createRoom("teacher", code, secret ?? "", refuse);
const lab = createLab(BLANK);
const proposed = signal(/** @type {Point | null} */ (null));
const vote = mountRoom(room, () => proposed.value);
const voteIsOpen = () => vote.value?.revealed === false;
/** @param {Action["kind"]} kind */
const isWaiting = (kind) => room.waiting.value.some((action) => action.kind === kind);
const resultIsUp = () => Boolean(vote.value?.revealed) || (voteIsOpen() && isWaiting("reveal"));

const tokens = computed(() => teacherBoard(room.view.value, proposed.value));
mirror(lab, tokens, (before, after) => {
  const keys = new Set(after.map(({ key }) => key));
  const erased = before.filter(({ key, label }) => label !== null && !keys.has(key));
  if (erased.length && (!resultIsUp() || confirm("Put the vote’s result away, and erase?"))) {
    if (resultIsUp()) room.act({ kind: "end-vote" });
    for (const { key } of erased) room.act({ kind: "remove-token", id: Number(key) });
  }
  const [was, now] = [before, after].map((each) => each.findLast(({ label }) => label === null));
  if (now !== was) proposed.value = now ?? null;
});
// Whichever tab called it, a vote takes the place of the grey token.
effect(() => {
  if (vote.value && proposed.value) proposed.value = null;
});

mountBoard(lab, {
  confine: ontoField,
  mayDrop: () => !vote.value,
  mayChange: ({ label }) => (label === null ? !vote.value : lab.tool.value === "erase"),
});
mountTools(lab);
mountTransport(lab);
mountStatus(lab, { empty: "Students’ tokens appear as they drop them.", remedies: ["go-on"] });
mountPresent();
effect(() => {
  lab.secret.value = voteIsOpen() || proposed.value !== null;
});

const revealed = computed(() => Boolean(vote.value?.revealed));
effect(() => {
  if (revealed.value) untracked(() => lab.learn("end", false));
});

showWhen("call-vote", () => proposed.value);
showWhen("reveal", voteIsOpen);
effect(() => {
  button("reveal").disabled = isWaiting("reveal");
  setText(byId("reveal"), isWaiting("reveal") ? "Revealing…" : "Reveal");
  byId("vote-held").hidden = !room.view.value || !boardHasMovedOn(room.view.value);
});
// The focus goes to the card, not to the next button, which a held Enter would press.
onPress("call-vote", () => {
  if (!proposed.value) return;
  room.act({ kind: "call-vote", vote: randomName(), x: proposed.value.x, y: proposed.value.y });
  byId("vote").focus();
});
onPress("reveal", () => {
  if (!vote.value) return;
  room.act({ kind: "reveal", vote: vote.value.id, iterations: lab.settings.value.iterations });
  byId("vote").focus();
});
onPress("end-vote", () => {
  proposed.value = null;
  if (!vote.value) return;
  if (revealed.value || confirm("Put the vote away, and discard its ballots unseen?")) {
    room.act({ kind: "end-vote" });
  }
});

onPress("freeze", () => room.act({ kind: "rules", rules: { frozen: !room.view.value?.frozen } }));
onPress("clear", () => {
  const question = resultIsUp()
    ? "Put the vote’s result away, and remove every student’s tokens?"
    : "Remove every student’s tokens?";
  if (!confirm(question)) return;
  if (resultIsUp()) room.act({ kind: "end-vote" });
  room.act({ kind: "clear" });
});
bindSelect(
  "tokens-each",
  () => `${room.view.value?.tokens_each}`,
  (count) => room.act({ kind: "rules", rules: { tokens_each: Number(count) } }),
);
onPress("close-room", () => {
  if (confirm("Close the room, and delete its tokens?")) room.act({ kind: "close" });
});
let closing = false;
effect(() => {
  closing = isWaiting("close") || closing;
  if (!room.gone.value) return;
  keepKey("teacher", code, null);
  if (closing) location.assign("/class");
});
onPress("open-on-board", async () => {
  const learning = lab.learning.value && !lab.secret.value;
  location.assign(`/${await toFragment({ ...unlearned(lab.doc.value), learning })}`);
});

/** @param {number} student */
function studentItem(student) {
  const remove = html(
    "button",
    { type: "button", "aria-label": `Remove student ${student}` },
    `Student ${student} ✕`,
  );
  onPress(remove, () => {
    if (confirm(`Remove student ${student} and their tokens?`))
      room.act({ kind: "remove-student", student });
  });
  // Students have no names, so the teacher tells them apart by their tokens.
  for (const type of ["pointerenter", "focus", "pointerleave", "blur"]) {
    remove.addEventListener(type, () => {
      const own = (room.view.value?.tokens ?? []).filter((token) => token.student === student);
      lab.marked.value = ["pointerleave", "blur"].includes(type) ? [] : own;
    });
  }
  return html("li", {}, remove);
}
const students = computed(() => JSON.stringify(room.view.value?.students ?? []));
effect(() => {
  const numbers = JSON.parse(students.value);
  lab.marked.value = [];
  byId("students").replaceChildren(...numbers.map(studentItem));
  setText(byId("attendance"), `${counted(numbers.length, "student")} here`);
});
effect(() => {
  byId("freeze").ariaPressed = `${room.view.value?.frozen ?? false}`;
});

/** @param {string} address */
function showDoor(address) {
  setText(byId("address"), `${address.replace("http://", "")}/join`);
  attempt(() => showQr(`${address}/join/${code}`));
}
setOptions(
  select("network"),
  sharedOrigins.map((each) => [each, each]),
  origin,
);
select("network").addEventListener("change", () => showDoor(select("network").value));
byId("network-row").hidden = sharedOrigins.length < 2;
setText(byId("link-note"), LOCAL_ONLY);
byId("link-note").hidden = !LOCAL_ONLY;

if (secret) {
  showDoor(origin);
  room.attend(POLL_MS);
} else {
  room.gone.value = "Only the browser that opened this room can run it.";
}
