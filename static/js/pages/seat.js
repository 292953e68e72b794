// A student's place in a room, on a phone.

import { computed, effect } from "../../vendor/signals.js";
import { mountBoard } from "../board/board.js";
import { byId, onClick, setText } from "../dom.js";
import { showWhen } from "../panels/fields.js";
import { mirror, mountRoom, ontoField, refuse } from "../panels/room.js";
import { mountStatus } from "../panels/status.js";
import { mountTools } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { BLANK } from "../state/doc.js";
import { keepKey, keptKeys } from "../state/keys.js";
import { createLab } from "../state/lab.js";
import { counted } from "../state/numbers.js";
import { createRoom, randomName } from "../state/room.js";
import { studentBoard } from "../state/room-board.js";

const POLL_MS = 1000;
const FROZEN = "The teacher has frozen the board.";

const code = document.body.dataset.name ?? "";
const key = keptKeys("student")[code]?.key ?? randomName();
keepKey("student", code, key);
const room = createRoom("student", code, key, refuse);
const lab = createLab(BLANK);
const vote = mountRoom(room);

const tokens = computed(() => (room.view.value ? studentBoard(room.view.value) : []));
const own = computed(() => lab.doc.value.tokens.filter((token) => token.key));
const left = computed(() => Math.max(0, (room.view.value?.tokens_each ?? 0) - own.value.length));

mirror(lab, tokens, (before, after) => {
  for (const { key: name } of before) {
    if (name && !after.some(({ key }) => key === name)) room.act({ kind: "erase-token", name });
  }
  for (const { key: name, x, y, label } of after.filter((token) => !before.includes(token))) {
    if (name && label !== null) room.act({ kind: "put-token", name, x, y, label });
  }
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
  onClick(id, () => vote.value && room.act({ kind: "ballot", vote: vote.value.id, label }));
  effect(() => {
    byId(id).ariaPressed = `${vote.value?.mine === label}`;
  });
}

room.attend(POLL_MS);
