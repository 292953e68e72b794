// The edits that the pointer and the keyboard can make, under a page's own rules.

import { LIMITS } from "../state/doc.js";
import { dropToken, eraseToken, moveToken, recolourToken, setTarget } from "../state/edits.js";
import { roundTo } from "../state/numbers.js";
import { tokenRadius } from "./layers/tokens.js";

/** @import { Point, Token } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Draggable } from "./line-drag.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Rules
 * @property {(spot: Point) => boolean} [mayDrop]
 * @property {(token: Token) => boolean} [mayChange]
 * @property {(spot: Point) => Point} [confine]
 * @property {() => string} [keyFor] names a new token
 * @property {() => boolean} [movesLines]
 */

/** The hand-set line and the target line, where they can be dragged.
 * @param {Lab} lab @returns {(Draggable & {colour: "accent" | "muted"})[]} */
function draggableLines(lab) {
  const { target, settings } = lab.doc.value;
  const hand = settings.features ? null : lab.byHand.value?.line;
  /** @param {number[]} line */
  const moveHand = (line) => {
    lab.hand.value = line.map((weight) => Number(weight.toPrecision(lab.doc.value.names ? 6 : 3)));
  };
  /** To hundredths of slope and intercept, which can be read and typed. @param {number[]} line */
  const moveTarget = (line) => {
    const scale = Math.abs(line[2]) > 0.01 * Math.abs(line[1]) ? line[2] : line[1];
    const weights = line.map((weight) => roundTo(weight / Math.abs(scale), 0.01));
    lab.store.edit((doc) => setTarget(doc, { weights, shown: true, chosen: true }));
  };
  /** @type {ReturnType<typeof draggableLines>} */
  const lines = [];
  if (hand) lines.push({ line: hand, move: moveHand, pinned: !settings.bias, colour: "accent" });
  if (target?.shown) lines.push({ line: target.weights, move: moveTarget, colour: "muted" });
  return lines;
}

/** @param {Lab} lab @param {() => View} view @param {Rules} rules */
export function createEditor(lab, view, rules) {
  const { mayDrop = () => true, mayChange = () => true, confine = (spot) => spot } = rules;
  const { store, doc, tool } = lab;
  /** @param {Point} spot */
  const land = (spot) => confine(view().land(spot, doc.value.snap));
  /** A token can go, by Undo say, while it is held. @param {number} index */
  const changeable = (index) => index in doc.value.tokens && mayChange(doc.value.tokens[index]);

  return {
    land,
    changeable,
    lines: () => (rules.movesLines?.() === false ? [] : draggableLines(lab)),
    /** The nearest token within reach, or −1. One that may be changed comes before any other.
     * @param {Point} pixel @param {number} slack in pixels */
    tokenAt(pixel, slack) {
      const { tokens } = doc.value;
      const { toPixel } = view();
      const reach = tokenRadius(view(), tokens.length) + slack;
      let [found, best] = [-1, Number.POSITIVE_INFINITY];
      tokens.forEach((token, index) => {
        const { x, y } = toPixel(token);
        const distance = Math.hypot(x - pixel.x, y - pixel.y);
        if (distance > reach) return;
        const rank = mayChange(token) ? distance : distance + 2 * reach;
        if (rank <= best) [found, best] = [index, rank];
      });
      return found;
    },
    /** Returns the new token's place, or −1. @param {Point} spot */
    drop(spot) {
      if (doc.value.tokens.length >= LIMITS.tokens || !mayDrop(land(spot))) return -1;
      store.edit((now) => dropToken(now, { ...land(spot), key: rules.keyFor?.() }, tool.value));
      return doc.value.tokens.length - 1;
    },
    /** @param {number} index @param {Point} spot */
    move(index, spot) {
      if (changeable(index)) store.edit((now) => moveToken(now, index, land(spot)));
    },
    /** @param {number} index */
    recolour(index) {
      if (changeable(index)) store.edit((now) => recolourToken(now, index, tool.value));
    },
    /** @param {number} index */
    erase(index) {
      if (changeable(index)) store.edit((now) => eraseToken(now, index));
    },
  };
}

/** @typedef {ReturnType<typeof createEditor>} Editor */
