// A student's place in a room, on a phone.

import { computed, effect } from "../../vendor/signals.js";
import { ApiError } from "../api.js";
import { mountBoard } from "../board/board.js";
import { byId, onClick, setText } from "../dom.js";
import { showWhen } from "../panels/fields.js";
import { attempt, notify } from "../panels/notice.js";
import { mirror, mountRoom, ontoField } from "../panels/room.js";
import { mountStatus } from "../panels/status.js";
import { mountTools } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { BLANK } from "../state/doc.js";
import { keepKey, keptKeys } from "../state/keys.js";
import { createLab } from "../state/lab.js";
import { counted } from "../state/numbers.js";
import { createOutbox } from "../state/outbox.js";
import { createRoom, randomName } from "../state/room.js";

/** @import { Token } from "../state/doc.js" */

const POLL_MS = 1000;
const FROZEN = "The teacher has frozen the board.";

const code = document.body.dataset.name ?? "";
const key = keptKeys("student")[code]?.key ?? randomName();
keepKey("student", code, key);
const room = createRoom(code, key);
const lab = createLab(BLANK);
const vote = mountRoom(room);
/** @param {string} message */
const refuse = (message) => notify(message, { brief: true });
const outbox = createOutbox(room, code, refuse);

/** Only the student's own tokens have a key. */
const tokens = computed(() => {
  const changes = outbox.changes.value;
  /** @type {Token[]} */
  const known = (room.view.value?.tokens ?? []).map(({ x, y, label, name }) => ({
    x,
    y,
    label,
    key: name ?? undefined,
  }));
  const fresh = Object.keys(changes).filter((name) => !known.some((token) => token.key === name));
  /** @param {string} name @returns {Token[]} */
  const changed = (name) => (changes[name] ? [{ ...changes[name], key: name }] : []);
  const all = known.flatMap((token) =>
    token.key && token.key in changes ? changed(token.key) : token,
  );
  const grey = vote.value ? [{ x: vote.value.x, y: vote.value.y, label: null }] : [];
  return [...all, ...fresh.flatMap(changed), ...grey];
});
const own = computed(() => lab.doc.value.tokens.filter((token) => token.key));
const left = computed(() => Math.max(0, (room.view.value?.tokens_each ?? 0) - own.value.length));

mirror(lab, tokens, (before, after) => {
  const erased = before.filter(
    (token) => token.key && !after.some((other) => other.key === token.key),
  );
  const touched = after.filter((token) => !before.includes(token));
  outbox.add(
    Object.fromEntries([
      ...erased.map((token) => [token.key, null]),
      ...touched.map(({ x, y, label, key }) => [key, { x, y, label }]),
    ]),
  );
});

mountBoard(lab, {
  confine: ontoField,
  keyFor: randomName,
  mayChange: (token) => Boolean(token.key) && !room.view.value?.frozen,
  mayDrop() {
    if (room.view.value?.frozen) refuse(FROZEN);
    else if (room.view.value && !left.value)
      refuse("You have used all your tokens. Move or erase a ringed one.");
    return left.value > 0 && !room.view.value?.frozen;
  },
});
mountTools(lab);
mountTransport(lab);
mountStatus(lab, { empty: "Tap the board to drop your tokens.", remedies: ["go-on"] });

effect(() => {
  const view = room.view.value;
  lab.marked.value = own.value;
  lab.secret.value = vote.value?.revealed === false;
  if (!view) return;
  const allowance = view.frozen ? FROZEN : `${counted(left.value, "token")} left`;
  setText(byId("allowance"), `Student ${view.you}: ${allowance}`);
});
for (const [id, label] of /** @type {const} */ ([
  ["vote-green", 1],
  ["vote-red", 0],
])) {
  showWhen(id, () => !vote.value?.revealed);
  onClick(id, () => attempt(() => room.act("PUT", `/me/votes/${vote.value?.id}`, { label })));
  effect(() => {
    byId(id).ariaPressed = `${vote.value?.mine === label}`;
  });
}

try {
  await room.act("PUT", "/me");
  outbox.flush();
  room.watch(POLL_MS);
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  room.gone.value = error.message;
}
