// The teacher's room, on the projector.

import { computed, effect, signal } from "../../vendor/signals.js";
import { mountBoard } from "../board/board.js";
import { byId, html, onClick, select, setText } from "../dom.js";
import { bindSelect, setOptions, showWhen } from "../panels/fields.js";
import { LOCAL_ONLY, origin, sharedOrigins, showQr } from "../panels/links.js";
import { attempt } from "../panels/notice.js";
import { mountPresent } from "../panels/present.js";
import { mirror, mountRoom, ontoField } from "../panels/room.js";
import { mountStatus } from "../panels/status.js";
import { mountTools } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { BLANK } from "../state/doc.js";
import { server } from "../state/engine.js";
import { unlearned } from "../state/format.js";
import { keepKey, keptKeys } from "../state/keys.js";
import { createLab } from "../state/lab.js";
import { toFragment } from "../state/link.js";
import { createModel } from "../state/model.js";
import { counted } from "../state/numbers.js";
import { createRoom, randomName } from "../state/room.js";

/** @import { Point, Token } from "../state/doc.js" */

const POLL_MS = 400;

const code = document.body.dataset.name ?? "";
const secret = keptKeys("teacher")[code]?.key;
const room = createRoom(code, secret ?? "");
const lab = createLab(BLANK);
const proposed = signal(/** @type {Point | null} */ (null));
const erased = signal(/** @type {string[]} */ ([]));
const vote = mountRoom(room, () => proposed.value);
const voteIsOpen = () => vote.value !== null && !vote.value.revealed;

/** @param {string} method @param {string} path @param {object} [body] */
const act = (method, path, body) => attempt(() => room.act(method, path, body));

const tokens = computed(() => {
  /** @type {Token[]} */
  const dropped = (room.view.value?.tokens ?? []).map(({ id, x, y, label }) => ({
    x,
    y,
    label,
    key: `${id}`,
  }));
  const kept = dropped.filter(({ key = "" }) => !erased.value.includes(key));
  const grey = proposed.value ?? vote.value;
  return grey ? [...kept, { x: grey.x, y: grey.y, label: null, key: "grey" }] : kept;
});
mirror(lab, tokens, (before, after) => {
  const keys = new Set(after.map(({ key }) => key));
  for (const { key = "" } of before.filter(({ key, label }) => label !== null && !keys.has(key))) {
    erased.value = [...erased.value, key];
    act("DELETE", `/tokens/${key}`);
  }
  const [was, now] = [before, after].map((each) => each.findLast(({ label }) => label === null));
  if (now !== was) proposed.value = now ?? null;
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

/** What the finished run says; Learn need not have been pressed. @param {Point} spot */
async function krakenSays(spot) {
  const experiment = lab.experiment.value;
  if (!experiment.tokens.length) return null;
  const { weights, scaling } = await server.train(experiment);
  lab.learn("end", false);
  return createModel({ settings: experiment, scaling }, weights[weights.length - 1]).says(spot);
}

showWhen("call-vote", () => proposed.value);
showWhen("reveal", voteIsOpen);
onClick("call-vote", async () => {
  const { x, y } = proposed.value ?? {};
  await act("PUT", `/votes/${randomName()}`, { x, y });
  proposed.value = null;
  byId("reveal").focus();
});
onClick("reveal", () =>
  attempt(async () => {
    const now = vote.value;
    if (now) await room.act("PUT", `/votes/${now.id}/reveal`, { kraken: await krakenSays(now) });
    byId("end-vote").focus();
  }),
);
onClick("end-vote", () => {
  proposed.value = null;
  act("DELETE", "/votes");
});

onClick("freeze", () => act("PATCH", "", { frozen: !room.view.value?.frozen }));
onClick("clear", () => confirm("Remove every student’s tokens?") && act("DELETE", "/tokens"));
bindSelect(
  "tokens-each",
  () => `${room.view.value?.tokens_each}`,
  (count) => act("PATCH", "", { tokens_each: Number(count) }),
);
onClick("close-room", async () => {
  if (!confirm("Close the room, and delete its tokens?")) return;
  await act("DELETE", "");
  if (room.gone.value) location.assign("/class");
});
onClick("open-on-board", async () => {
  location.assign(
    `/${await toFragment({ ...unlearned(lab.doc.value), learning: lab.learning.value })}`,
  );
});

/** @param {number} student */
function studentItem(student) {
  const remove = html(
    "button",
    { type: "button", "aria-label": `Remove student ${student}` },
    `Student ${student} ✕`,
  );
  remove.addEventListener("click", () => {
    if (confirm(`Remove student ${student} and their tokens?`))
      act("DELETE", `/students/${student}`);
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
  if (room.gone.value) keepKey("teacher", code, null);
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
  room.watch(POLL_MS);
} else {
  room.gone.value = "Only the browser that opened this room can run it.";
}
