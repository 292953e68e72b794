// Drawing a scene, layer by layer. The board, the game, thumbnails, pictures and replays all do.

import { drawWeights } from "./layers/arrow.js";
import { drawAxes, drawGrid } from "./layers/grid.js";
import { drawLegend } from "./layers/legend.js";
import { drawLines } from "./layers/lines.js";
import { drawMarkers } from "./layers/markers.js";
import { drawMargin, drawWitness } from "./layers/proof.js";
import { drawSides } from "./layers/sides.js";
import { drawTokens } from "./layers/tokens.js";

/** @import { Names, Point, Token } from "../state/doc.js" */
/** @import { Snapshot } from "../state/snapshot.js" */

/**
 * @typedef {object} Scene all in the board's units
 * @property {Token[]} tokens
 * @property {Set<Token>} [hollow] held back as a test set
 * @property {Names | null} [names]
 * @property {Snapshot | null} [snapshot]
 * @property {number[] | null} [sweeping] the line on its way to the snapshot's
 * @property {number[] | null} [target]
 * @property {number[] | null} [unseen] the line to shade the disagreement with
 * @property {number[] | null} [margin] the widest-margin line, with its band's edges at ±1
 * @property {Token[]} [witness]
 * @property {[number, number] | null} [spotlight]
 * @property {{token: Point, text: string} | null} [ringed]
 * @property {Point[]} [batch] each gets a thin ring
 * @property {{at: Point, colour: "accent" | "muted" | "ink"}[]} [handles]
 * @property {Point | null} [cursor]
 * @property {{at: Point, text: string} | null} [readout]
 * @property {{from: number, progress: number} | null} [falling] the tokens from this place on
 */

/**
 * @typedef {object} Stage what every layer is given
 * @property {import("./pen.js").Pen} pen
 * @property {import("./view.js").View} view
 * @property {import("./palette.js").Palette} colours
 */

/** @param {Stage} stage @param {Scene} scene @param {() => void} [underTokens] a page's own layer */
export function drawScene(stage, scene, underTokens) {
  drawGrid(stage);
  const sums = drawSides(stage, scene);
  drawMargin(stage, scene);
  drawAxes(stage, scene);
  underTokens?.();
  drawLines(stage, scene, sums);
  drawWitness(stage, scene);
  drawTokens(stage, scene);
  drawWeights(stage, scene);
  drawLegend(stage, scene);
  drawMarkers(stage, scene);
}
