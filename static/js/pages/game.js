// The page at /game.

import { batch, computed, effect, signal } from "../../vendor/signals.js";
import { ask } from "../api.js";
import { mountGameBoard } from "../board/game-board.js";
import { coordinates } from "../board/keyboard.js";
import { byId, dialog, html, input, onClick, prefersCalm, setText } from "../dom.js";
import { showWhen } from "../panels/fields.js";
import { LOCAL_ONLY, mountCopyLink, origin, showQr } from "../panels/links.js";
import { attempt, notify } from "../panels/notice.js";
import { mountPresent } from "../panels/present.js";
import { BLANK, colourName, randomSeed } from "../state/doc.js";
import { server } from "../state/engine.js";
import { SETTING_CHECKS, unlearned } from "../state/format.js";
import { experimentOn, KRAKEN, standing } from "../state/game.js";
import { toFragment } from "../state/link.js";
import { createModel } from "../state/model.js";
import { device, thisTab } from "../state/storage.js";

/** @import { Token } from "../state/doc.js" */
/** @import { Game, Move } from "../state/game.js" */

const TRAINING_FRAMES = 14;
const FRAME_MS = 110;
const LANDING_MS = 600;
const PONDER_MS = 900;

let seed = 0;
const game = signal(/** @type {Game} */ ({ line: [0, 0, 1], hints: [], rounds: [] }));
const moves = signal(/** @type {Move[]} */ ([]));
/** What the kraken is doing; empty for a move by eye; null between moves. */
const busy = signal(/** @type {string | null} */ (null));
/** After a loss: whether some line that fitted the hints agreed with the paint. */
const unlucky = signal(/** @type {boolean | null} */ (null));
const best = signal(device.readJson("best-streak", 0));
const now = computed(() => standing(game.value, moves.value));
const over = computed(() => now.value.over && moves.value.length > 0);
const board = mountGameBoard(
  computed(() => ({ ...now.value, secret: over.value ? game.value.line : null })),
);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {number} chosen */
async function begin(chosen) {
  const dealt = await ask("game", { body: { seed: chosen } });
  seed = chosen;
  history.replaceState(null, "", `?seed=${seed}`);
  const kept = thisTab.readJson("game", { seed: -1, moves: /** @type {Move[]} */ ([]) });
  batch(() => {
    [game.value, moves.value, unlucky.value] = [dealt, kept.seed === seed ? kept.moves : [], null];
    board.rain(0);
  });
  byId(over.value ? "again" : "paint-green").focus({ preventScroll: true });
  await judgeLoss();
}

async function judgeLoss() {
  const { lost, hints, question } = now.value;
  if (!lost || !question) return;
  /** @type {Token} */
  const painted = { ...question, label: question.label ? 0 : 1 };
  unlucky.value = (await server.verdict(experimentOn([...hints, painted]))).separable;
}

/** @param {number[][]} weights */
async function showTraining(weights) {
  const frames = prefersCalm() ? 0 : Math.min(TRAINING_FRAMES, weights.length - 1);
  for (let frame = 1; frame <= frames; frame++) {
    const k = Math.ceil((weights.length - 1) * (frame / frames));
    board.kraken.value = createModel({ settings: KRAKEN }, weights[k]);
    await pause(frames < 5 ? 2.5 * FRAME_MS : FRAME_MS);
  }
}

/** @param {0 | 1 | null} choice null leaves it to the kraken */
async function paint(choice) {
  const { hints, question } = now.value;
  if (busy.value !== null || over.value || !question) return;
  const released = choice === null;
  busy.value = released ? "The kraken trains on the hints…" : "";
  await attempt(async () => {
    const { weights } = await server.train(experimentOn(hints));
    const model = createModel({ settings: KRAKEN }, weights[weights.length - 1]);
    const kraken = model.says(question) ? 1 : 0;
    if (released) {
      await showTraining(weights);
      board.kraken.value = model;
      busy.value = `The kraken paints it ${colourName(kraken)}.`;
      await pause(PONDER_MS);
    }
    batch(() => {
      board.kraken.value = null;
      busy.value = "";
      moves.value = [...moves.value, { paint: choice ?? kraken, kraken, released }];
      if (now.value.lost) board.explode();
      else board.rain(hints.length + 1);
    });
    thisTab.writeJson("game", { seed, moves: moves.value });
    best.value = Math.max(best.value, now.value.streak, device.readJson("best-streak", 0));
    device.writeJson("best-streak", best.value);
    if (over.value) byId("open-on-board").focus({ preventScroll: true });
    // The second half of a double tap must not answer a token that has yet to land.
    await Promise.all([judgeLoss(), pause(LANDING_MS)]);
  });
  busy.value = null;
}

/** @returns {[string, string, string]} a headline, its tone, and the detail */
function message() {
  const { lost, streak, question } = now.value;
  const last = moves.value.at(-1);
  if (busy.value) return [`Round ${streak + 1}`, "", busy.value];
  if (lost && last) {
    const deed = `${last.released ? "The kraken" : "You"} painted it ${colourName(last.paint)}.`;
    const blame = unlucky.value
      ? "Bad luck: some lines that fitted the hints agreed."
      : "A mistake: no line that fitted the hints agreed.";
    const reason = unlucky.value === null ? "" : `${blame} The violet fan holds them all.`;
    return ["The world explodes", "bad", `${deed} ${reason}`];
  }
  if (!question)
    return last
      ? ["The world is saved", "good", `All ${streak} rounds painted right.`]
      : ["", "", ""];
  const rival = last && last.kraken !== last.paint ? "The kraken would have got it wrong. " : "";
  const praise = last ? `Right: it was ${colourName(last.paint)}. ${rival}` : "";
  return [
    `Round ${streak + 1}`,
    "",
    `${praise}Is the grey token at ${coordinates(question)} green or red?`,
  ];
}

effect(() => {
  const [headline, tone, detail] = message();
  byId("headline").replaceChildren(html("span", { class: tone }, headline));
  setText(byId("detail"), detail);
  for (const move of document.querySelectorAll(".moves button")) {
    move.ariaDisabled = `${busy.value !== null}`;
  }
  const { streak, you, kraken } = now.value;
  const scores = { streak, best: best.value, you: you.join(" of "), kraken: kraken.join(" of ") };
  for (const [id, score] of Object.entries(scores)) setText(byId(`score-${id}`), `${score}`);
});
showWhen("moves", () => !over.value);
showWhen("endings", () => over.value);

onClick("paint-green", () => paint(1));
onClick("paint-red", () => paint(0));
onClick("release", () => paint(null));
for (const id of ["board", "moves"]) {
  byId(id).addEventListener("keydown", ({ key, ctrlKey, metaKey, repeat }) => {
    const choice = /** @type {const} */ ({ g: 1, r: 0, k: null })[key.toLowerCase()];
    if (choice !== undefined && !ctrlKey && !metaKey && !repeat) paint(choice);
  });
}
onClick("again", () =>
  attempt(async () => {
    if (busy.value === null) await begin(randomSeed());
  }),
);
onClick("open-on-board", async () => {
  if (busy.value !== null) return;
  const { hints, question } = now.value;
  const tokens = question ? [...hints, { ...question, label: null }] : hints;
  const target = { weights: game.value.line, shown: true, chosen: false };
  const loan = { before: BLANK.settings, brought: KRAKEN };
  const doc = { ...BLANK, tokens, target, loan, settings: KRAKEN };
  location.assign(`/${await toFragment({ ...unlearned(doc), learning: true })}`);
});
onClick("share-game", () => {
  input("link").value = `${origin}/game?seed=${seed}`;
  setText(byId("link-note"), LOCAL_ONLY);
  dialog("game-dialog").showModal();
  attempt(() => showQr(input("link").value));
});
mountCopyLink();
mountPresent();

const linked = new URLSearchParams(location.search).get("seed");
const sound = linked?.trim() && SETTING_CHECKS.seed(Number(linked));
if (linked !== null && !sound)
  notify("This link’s seed is not a whole number, so here is a new game.");
attempt(() => begin(sound ? Number(linked) : randomSeed()));
