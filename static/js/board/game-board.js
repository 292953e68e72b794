// The game's board: falling tokens, the player's guess line, the kraken's line, and the ending.

import { computed, signal } from "../../vendor/signals.js";
import { announce, byId } from "../dom.js";
import { colourName } from "../state/doc.js";
import { slopeForm } from "../state/equations.js";
import { fittingLines } from "../state/game.js";
import { drawScene } from "./draw.js";
import { ARROWS, coordinates } from "./keyboard.js";
import { blown, drawBlast, drawFan } from "./layers/explosion.js";
import { drawLine } from "./layers/lines.js";
import { drawMarkers } from "./layers/markers.js";
import { grabHandle, grabLine, handlesOf } from "./line-drag.js";
import { palette } from "./palette.js";
import { onGestures } from "./pointer.js";
import { createMotion, createSurface, typeScale } from "./surface.js";
import { chooseView } from "./view.js";

/** @import { ReadonlySignal } from "../../vendor/signals.js" */
/** @import { Token } from "../state/doc.js" */
/** @import { Model } from "../state/model.js" */

/**
 * @typedef {object} Table what is on the board
 * @property {Token[]} hints
 * @property {Token} [question]
 * @property {number[] | null} secret once the game is over
 */

const LEVEL = [0, 0, 1];

/** @param {ReadonlySignal<Table>} table */
export function mountGameBoard(table) {
  const canvas = byId("board", HTMLCanvasElement);
  const surface = createSurface(canvas);
  const view = computed(() => {
    const { width, height } = surface.box.value;
    return chooseView(
      { width, height, zoom: Math.max(typeScale.value, width > 600 ? 1.2 : 1) },
      { tokens: [] },
    );
  });
  const guess = signal(LEVEL);
  const kraken = signal(/** @type {Model | null} */ (null));
  const [fall, blast] = [createMotion(), createMotion()];
  const fan = computed(
    () => table.value.secret && fittingLines(table.value.hints, table.value.secret),
  );
  let firstFalling = 0;
  let heard = -1;

  /** @param {number[]} line */
  const move = (line) => {
    if (handlesOf(view.value, line).length) guess.value = line;
  };
  onGestures(canvas, surface, (pixel, touch) => {
    const [line, reach] = [{ line: guess.value, move }, touch ? 24 : 14];
    const drag =
      grabHandle(view.value, line, pixel, reach) ?? grabLine(view.value, line, pixel, reach);
    return drag && { drag };
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.key.toLowerCase() === "n") {
      const { hints } = table.value;
      heard = (heard + 1) % hints.length;
      announce(
        `Hint ${heard + 1}: ${colourName(hints[heard].label)} at ${coordinates(hints[heard])}`,
      );
    }
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [[b, w1, w2], [turn, lift]] = [guess.value, ARROWS[event.key]];
    const angle = Math.atan2(w2, w1) - 0.04 * turn;
    move([b - 0.15 * lift, Math.cos(angle), Math.sin(angle)]);
    announce(`Guess line: ${slopeForm(guess.value.map((weight) => Number(weight.toFixed(2))))}`);
  });

  surface.paint(() => {
    const { hints, question, secret } = table.value;
    const [falling, blasting] = [fall.progress.value, blast.progress.value];
    const [line, model, lines] = [guess.value, kraken.value, fan.value];
    const setting = { view: view.value, colours: palette.value };
    const asked = question && (secret ? question : { ...question, label: null });
    const tokens = asked ? [...hints, asked] : hints;
    const exploding = asked && blasting < 1;
    const text = secret && asked ? `it was ${colourName(asked.label)}` : "?";
    const scene = {
      tokens: exploding ? blown(hints, asked, blasting) : tokens,
      snapshot: model && !secret ? { model } : null,
      falling: falling < 1 ? { from: firstFalling, progress: falling } : null,
      ringed: asked && falling === 1 && !exploding ? { token: asked, text } : null,
    };
    return (pen) => {
      const stage = { pen, ...setting };
      const { ink, muted } = stage.colours;
      drawScene(stage, scene, () => {
        if (secret && lines) {
          drawFan(stage, lines, blasting ** 3);
          drawLine(
            stage,
            secret,
            { stroke: ink, width: 3.5, alpha: blasting ** 3 },
            exploding ? "" : "secret line",
            0.14,
          );
        }
        if (!model && (!secret || line !== LEVEL)) {
          drawLine(stage, line, { stroke: muted, width: 2, dash: [8, 7] }, "your guess", 0.88);
        }
        if (!model && !secret) {
          // Under the tokens, so that a handle never hides a hint.
          const handles = handlesOf(stage.view, line).map((at) => ({
            at,
            colour: /** @type {const} */ ("muted"),
          }));
          drawMarkers(stage, { tokens, handles });
        }
      });
      if (exploding) drawBlast(stage, asked, blasting);
    };
  });

  return {
    kraken,
    /** @param {number} from the first token to fall */
    rain(from) {
      firstFalling = from;
      fall.play(from ? 600 : 1300);
      if (from) return;
      guess.value = LEVEL;
      blast.play(0);
    },
    explode: () => blast.play(1500),
  };
}
