// What the teacher's and the students' pages share: the room's tokens, its vote and its troubles.

import { computed, effect } from "../../vendor/signals.js";
import { SERVER_GONE } from "../api.js";
import { coordinates } from "../board/keyboard.js";
import { byId, html, setText } from "../dom.js";
import { colourName, FIELD, same } from "../state/doc.js";
import { clamp } from "../state/geometry.js";
import { counted } from "../state/numbers.js";
import { showWhen } from "./fields.js";
import { dismiss, notify } from "./notice.js";

/** @import { ReadonlySignal } from "../../vendor/signals.js" */
/** @import { Label, Point, Token } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Room, Vote } from "../state/room.js" */

/** @param {Point} spot */
export const ontoField = ({ x, y }) => ({
  x: clamp(x, -FIELD.x, FIELD.x),
  y: clamp(y, -FIELD.y, FIELD.y),
});

/**
 * Keep the board showing `wanted`. Once a gesture has changed the board, `edited` hears of it and
 * must bring `wanted` into line; whatever it leaves out is taken back.
 * @param {Lab} lab @param {ReadonlySignal<Token[]>} wanted
 * @param {(before: Token[], after: Token[]) => void} edited
 */
export function mirror({ doc, store }, wanted, edited) {
  let shown = doc.value.tokens;
  effect(() => {
    const { tokens } = doc.value;
    if (store.gesturing.value) return;
    if (tokens !== shown) {
      const before = shown;
      shown = tokens;
      edited(before, tokens);
    }
    if (same(wanted.value, shown)) return;
    shown = wanted.value;
    doc.value = { ...doc.value, tokens: shown };
  });
}

/** @param {string} who @param {Label} label @param {string} otherwise @param {string} note */
const answer = (who, label, otherwise, note) =>
  html(
    "div",
    {},
    html("p", { class: "muted" }, who),
    html(
      "b",
      {},
      html("i", { class: `token ${colourName(label)}` }),
      label === null ? otherwise : colourName(label),
    ),
    html("p", { class: "note" }, note),
  );

/** @param {Vote} vote */
function results({ cast, green, kraken }) {
  const [greens, reds] = [green ?? 0, cast - (green ?? 0)];
  const majority = greens === reds ? null : greens > reds ? 1 : 0;
  return [
    answer("The class says", majority, cast ? "a draw" : "nothing", `${greens} green, ${reds} red`),
    answer(
      "The kraken says",
      kraken,
      "nothing",
      kraken === null ? "It has no tokens to learn from." : "",
    ),
  ];
}

/** @param {string} sentence */
export const refuse = (sentence) => notify(sentence, { brief: true });

/** @param {Room} room @param {() => Point | null} [proposed] a grey token not yet put to the vote */
export function mountRoom(room, proposed = () => null) {
  showWhen("gone", () => room.gone.value);
  effect(() => setText(byId("gone-text"), room.gone.value ?? ""));
  effect(() => {
    if (room.gone.value) dismiss();
  });
  effect(() => {
    const trouble = room.trouble.value;
    if (!trouble) return;
    // Other trouble may be a damaged file, whose rooms are lost.
    const outlook = trouble === SERVER_GONE ? "Trying again; nothing is lost." : "Trying again.";
    const sentence = `${trouble} ${outlook}`;
    notify(sentence);
    // A refusal may have taken its place, and must be left to be read.
    return () => byId("notice").textContent?.startsWith(sentence) && dismiss();
  });

  const vote = computed(() => room.view.value?.vote ?? null);
  showWhen("vote", () => vote.value ?? proposed());
  showWhen("vote-result", () => vote.value?.revealed);
  effect(() => {
    const spot = vote.value ?? proposed();
    if (!spot) return;
    const cast = vote.value && counted(vote.value.cast, "vote").replace(" ", "\u00a0");
    const count = cast && room.view.value?.you === null ? ` ${cast}.` : "";
    setText(byId("vote-text"), `Is the grey token at ${coordinates(spot)} green or red?${count}`);
    byId("vote-result").replaceChildren(...(vote.value?.revealed ? results(vote.value) : []));
  });
  return vote;
}
