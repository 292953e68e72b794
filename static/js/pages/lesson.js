// One guided lesson.

import { batch, computed, effect, signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { mountBoard } from "../board/board.js";
import { isSmallBoard } from "../board/view.js";
import { byId, html, input, onClick, setText } from "../dom.js";
import { showWhen } from "../panels/fields.js";
import { mountInside } from "../panels/inside.js";
import { attempt } from "../panels/notice.js";
import { mountPresent } from "../panels/present.js";
import { mountStatus } from "../panels/status.js";
import { mountTools, mountUndo } from "../panels/tools.js";
import { mountTransport } from "../panels/transport.js";
import { BLANK, tokenFromRow } from "../state/doc.js";
import { createLab } from "../state/lab.js";
import { percent, typedNumber } from "../state/numbers.js";
import { progressIn, saveProgress } from "../state/progress.js";
import { unseenError } from "../state/unseen.js";

/** @import { Settings } from "../state/doc.js" */

/**
 * @typedef {object} Step
 * @property {string} say
 * @property {string} ask
 * @property {"choice" | "number" | "task"} kind
 * @property {string[]} choices
 * @property {number[][]} tokens
 * @property {number[][]} grey
 * @property {number[] | null} target
 * @property {Settings} settings
 * @property {number | null} show_step
 * @property {string[]} controls
 * @property {string[]} unlocks offered once the step is answered
 */

const name = document.body.dataset.name ?? "";
const path = `lessons/${encodeURIComponent(name)}`;
const steps = signal(/** @type {Step[]} */ ([]));
const at = signal(0);
const reveals = signal(progressIn(name).reveals);
const hint = signal("");
const step = computed(() => /** @type {Step | undefined} */ (steps.value[at.value]));
const done = computed(() => at.value in reveals.value);
const controls = computed(() => [
  ...(step.value?.controls ?? []),
  ...(done.value ? (step.value?.unlocks ?? []) : []),
]);
/** @param {string} control */
const offers = (control) => controls.value.includes(control);

const lab = createLab(BLANK);
const board = mountBoard(lab, {
  mayDrop: () => offers("tokens"),
  mayChange: () => offers("tokens"),
  showsProof: () => offers("proof"),
  movesLines: () => offers("hand"),
});
mountTools(lab);
mountTransport(lab);
mountStatus(lab, { showsProof: () => offers("proof") });
mountInside(lab, board);
mountUndo(lab, () => offers("tokens"));
mountPresent();

function setUpBoard() {
  if (!step.value) return;
  const { tokens, grey, target, settings } = step.value;
  const doc = {
    ...BLANK,
    settings,
    tokens: [...tokens.map(tokenFromRow), ...grey.map(([x, y]) => ({ x, y, label: null }))],
    target: target && { weights: target, shown: false, chosen: true },
    zoomed: isSmallBoard(tokens.map(tokenFromRow)),
    showUnseen: target !== null,
  };
  batch(() => {
    lab.startOver(() => doc);
    lab.store.forget();
    lab.timeline.unit.value = "iteration";
    lab.pointedAt.value = grey.length ? tokens.length : -1;
    if (offers("hand") && Array.isArray(settings.start)) lab.hand.value = settings.start;
  });
}

/** The reveal is the run itself. */
function showRun() {
  const { unlocks = [], show_step: count } = step.value ?? {};
  if (unlocks.includes("hand")) {
    setUpBoard();
  } else if (count) {
    lab.timeline.unit.value = "token";
    lab.learn({ iteration: 1, by: "token", count }, false);
  } else if (offers("learn") && !lab.learning.value) {
    lab.learn();
  }
}

/** @param {number} index */
function goTo(index) {
  batch(() => {
    [at.value, hint.value, input("answer").value] = [index, "", ""];
    setUpBoard();
  });
  if (done.value && step.value?.kind !== "task") showRun();
  saveProgress(name, { at: index, reveals: reveals.value });
}

/** @param {{answer: number} | {experiment: object}} given */
async function check(given) {
  const index = at.value;
  const { right, text } = await ask(`${path}/check`, { body: { step: index, ...given } });
  if (index !== at.value) return;
  hint.value = right ? "" : text;
  if (!right) return;
  reveals.value = reveals.value.toSpliced(index, 1, text);
  saveProgress(name, { at: index, reveals: reveals.value });

  showRun();
  byId(index + 1 < steps.value.length ? "next-step" : "finish").focus({ preventScroll: true });
}

byId("answer-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const answer = typedNumber(input("answer").value.replace("%", ""));
  if (step.value?.kind === "task") {
    const start = lab.byHand.value?.trained ?? lab.settings.value.start;
    attempt(() => check({ experiment: { ...lab.experiment.value, start } }));
  } else if (Number.isFinite(answer)) {
    attempt(() => check({ answer }));
  } else {
    hint.value = "Type a number, such as 2 or −0.5.";
  }
});

effect(() => {
  if (!step.value) return;
  setText(byId("step-count"), `Step ${at.value + 1} of ${steps.value.length}`);
  setText(byId("say"), step.value.say);
  setText(byId("ask"), step.value.ask);
  byId("choices").replaceChildren(
    ...(done.value ? [] : step.value.choices).map((text, answer) => {
      const choice = html("button", { type: "button" }, text);
      choice.addEventListener("click", () => attempt(() => check({ answer })));
      return choice;
    }),
  );
});
effect(() => {
  const [lead, text] = done.value
    ? ["Right. ", reveals.value[at.value]]
    : ["Not yet. ", hint.value];
  byId("feedback").replaceChildren(...(text ? [html("b", {}, lead), text] : []));
  byId("feedback").classList.toggle("right", done.value);
});
effect(() => {
  for (const element of document.querySelectorAll("[data-control]")) {
    element.classList.toggle("off", !offers(element.getAttribute("data-control") ?? ""));
  }
  const panels = byId("lesson-panels");
  panels.hidden = !controls.value.some((control) =>
    panels.querySelector(`[data-control="${control}"]:not(button)`),
  );
  // The summary would give a prediction away.
  byId("summary").hidden = !offers("learn") && !offers("hand");
});

effect(() => {
  const [model, { target }] = [lab.snapshot.value?.model, lab.doc.value];
  const share = model && target && percent(unseenError(model, target.weights));
  setText(byId("lesson-note"), share ? `The orange area is ${share} of the field.` : "");
  byId("equations").classList.toggle("off", offers("landscape") || offers("neuron"));
});

const isLast = () => at.value + 1 >= steps.value.length;
showWhen("answer-row", () => step.value && step.value.kind !== "choice" && !done.value);
showWhen("answer", () => step.value?.kind === "number");
showWhen("previous-step", () => at.value > 0);
showWhen("reset-step", () => lab.store.past.value.length || offers("hand"));
showWhen("next-step", () => done.value && !isLast());
showWhen("finish", () => step.value && done.value && isLast());
for (const [id, direction] of /** @type {const} */ ([
  ["previous-step", -1],
  ["next-step", 1],
])) {
  onClick(id, () => {
    goTo(at.value + direction);
    byId("say").focus();
  });
}
onClick("reset-step", setUpBoard);

attempt(async () => {
  steps.value = (await ask(path)).steps;
  goTo(Math.min(progressIn(name).at, reveals.value.length, steps.value.length - 1));
});
