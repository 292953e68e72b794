// Drawing a scene, layer by layer. The board, the game, thumbnails, pictures and replays all do.

import type { Names, Point, Token } from "../model/doc";
import type { Snapshot } from "../run/snapshot";
import { drawWeights } from "./layers/arrow";
import { drawAxes, drawGrid } from "./layers/grid";
import { drawLegend } from "./layers/legend";
import { drawLines } from "./layers/lines";
import { drawMarkers } from "./layers/markers";
import { drawMargin, drawWitness } from "./layers/proof";
import { drawSides } from "./layers/sides";
import { drawTokens } from "./layers/tokens";
import type { Palette } from "./palette";
import type { Pen } from "./pen";
import type { View } from "./view";

/** All in the board's units. */
export interface Scene {
  tokens: Token[];
  /** Held back as a test set. */
  hollow?: Set<Token>;
  names?: Names | null;
  snapshot?: Snapshot | null;
  /** The line on its way to the snapshot's. */
  sweeping?: number[] | null;
  target?: number[] | null;
  /** The line to shade the disagreement with. */
  unseen?: number[] | null;
  /** The widest-margin line, with its band's edges at ±1. */
  margin?: number[] | null;
  witness?: Token[];
  spotlight?: [number, number] | null;
  ringed?: { token: Point; text: string } | null;
  /** Each gets a thin ring. */
  batch?: Point[];
  handles?: { at: Point; colour: "accent" | "muted" | "ink" }[];
  cursor?: Point | null;
  readout?: { at: Point; text: string } | null;
  /** The tokens from this place on. */
  falling?: { from: number; progress: number } | null;
}

/** What every layer is given. */
export interface Easel {
  pen: Pen;
  view: View;
  colours: Palette;
}

/** @param underTokens a page's own layer */
export function drawScene(easel: Easel, scene: Scene, underTokens?: () => void) {
  drawGrid(easel);
  const sums = drawSides(easel, scene);
  drawMargin(easel, scene);
  drawAxes(easel, scene);
  underTokens?.();
  drawLines(easel, scene, sums);
  drawWitness(easel, scene);
  drawTokens(easel, scene);
  drawWeights(easel, scene);
  drawLegend(easel, scene);
  drawMarkers(easel, scene);
}
