// The game's rules: what has been painted, by whom, and what follows from it.

import { DEFAULTS, rowOf, tokenFromRow } from "./doc.js";
import { extent } from "./geometry.js";

/** @import { Settings, Token } from "./doc.js" */

/** @typedef {{line: number[], hints: number[][], rounds: number[][]}} Game */
/** @typedef {{paint: 0 | 1, kraken: 0 | 1, released: boolean}} Move the kraken guesses every round */

/** @type {Settings} */
export const KRAKEN = { ...DEFAULTS, rate: 0.1, start: "zeros", iterations: 20_000 };

/** @param {Game} game @param {Move[]} moves */
export function standing(game, moves) {
  const truths = game.rounds.map(tokenFromRow);
  const lost = moves.some((move, round) => move.paint !== truths[round].label);
  const streak = moves.length - Number(lost);
  const own = moves.filter((move) => !move.released).length;
  return {
    lost,
    streak,
    over: lost || streak === truths.length,
    hints: [...game.hints.map(tokenFromRow), ...truths.slice(0, streak)],
    /** The token to paint, in its true colour. @type {Token | undefined} */
    question: truths[streak],
    you: [own - Number(lost && !moves[streak].released), own],
    kraken: [
      moves.filter((move, round) => move.kraken === truths[round].label).length,
      moves.length,
    ],
  };
}

/** The kraken sees only the hints. @param {Token[]} hints */
export const experimentOn = (hints) => ({ ...KRAKEN, tokens: hints.map(rowOf) });

/** A fan across all the lines that fit the hints. @param {Token[]} hints @param {number[]} secret one that does */
export function fittingLines(hints, secret) {
  /** The stretch along this direction that lies between the colours. @param {number} angle */
  function gap(angle) {
    const along = (/** @type {0 | 1} */ label) =>
      extent(
        hints
          .filter((hint) => hint.label === label)
          .map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle)),
      );
    return [along(0)[1], along(1)[0]];
  }
  /** The directions that fit form one interval, so bisection finds each end. @param {number} side */
  function furthest(side) {
    let fits = Math.atan2(secret[2], secret[1]);
    for (let stride = (side * Math.PI) / 2; Math.abs(stride) > 1e-7; stride /= 2) {
      const [from, to] = gap(fits + stride);
      if (from < to) fits += stride;
    }
    return fits;
  }
  const [first, last] = [furthest(-1), furthest(1)];
  return Array.from({ length: 41 }, (_, i) => first + ((last - first) * i) / 40).flatMap(
    (angle) => {
      const [from, to] = gap(angle);
      return [from, to].map((offset) => [-offset, Math.cos(angle), Math.sin(angle)]);
    },
  );
}
