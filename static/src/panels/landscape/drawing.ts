// The landscape that a single neuron descends: a slice through two of its weights. Its axes are the
// weights as the textbook writes them.

import { contour, emptyGrid, shade } from "../../board/contour";
import { drawAxes } from "../../board/layers/grid";
import type { Palette } from "../../board/palette";
import { drawArrow, type Pen, polyline } from "../../board/pen";
import type { DrawContext } from "../../board/scene";
import { type Box, typeScale } from "../../board/surface";
import { viewAround } from "../../board/view";
import type { Point } from "../../model/doc";
import { extent, rectangle } from "../../model/geometry";
import { withAt } from "../../model/lists";
import type { Model } from "../../model/model";
import { toTrainingUnits } from "../../model/scaling";
import { followsGradient } from "../../model/settings";
import { modelAt } from "../../run/snapshot";
import type { Result } from "../../run/trainer";
import { weightName } from "../../words/numbers";
import { asWritten } from "../../words/symbols";
import { downhill, fillCosts, fillWrongCounts, type Signed, signedInputs } from "./cost-grid";

const PATH_POINTS = 400;
const LEVELS = 9;

/** The model's weights in training units, moved to a spot of the landscape. */
export const weightsAt = ({ trained }: Model, [across, up]: number[], { x, y }: Point) =>
  asWritten(withAt(withAt(asWritten(trained), across, x), up, y));

function drawCostGrid(
  { pen, view, colours }: DrawContext,
  model: Model,
  signed: Signed[],
  [across, up]: number[],
) {
  const stepped = !followsGradient(model.frame.settings);
  const cells = stepped ? 12_000 : Math.min(2500, 120_000 / signed.length);
  const cell = Math.sqrt((view.width * view.height) / cells);
  const grid = emptyGrid(view, pen.hurries?.() ? 2 * cell : cell);
  for (let row = 0; row < grid.rows; row++) {
    const { x, y } = view.toBoard({ x: 0, y: row * grid.cell });
    const line = {
      first: weightsAt(model, [across, up], { x, y }),
      along: across,
      stride: asWritten(model.trained.map(() => grid.cell / view.scale.x))[across],
      values: grid.values.subarray(row * grid.columns, (row + 1) * grid.columns),
    };
    if (stepped) fillWrongCounts(signed, line);
    else fillCosts(model, signed, line);
  }
  if (stepped) {
    // With few tokens, odd wrong counts are a shade stronger, so that neighbouring counts differ.
    const stripe = signed.length <= 80 ? 0.07 : 0;
    const strength = (wrong: number) =>
      0.85 * Math.sqrt(wrong / signed.length) + stripe * (wrong & 1);
    return shade(pen, grid, strength, colours.orange);
  }

  // Contour lines are closer together at low costs, where the run ends.
  const [low, high] = extent([...grid.values]);
  if (!(high > low && high < Infinity)) return;
  shade(pen, grid, (cost) => 0.75 * Math.sqrt((cost - low) / (high - low)), colours.orange);
  const levels = Array.from(
    { length: LEVELS },
    (_, i) => low + (high - low) * ((i + 0.7) / LEVELS) ** 2,
  );
  pen.path(levels.map((level) => contour(grid, level)).join(""), {
    stroke: colours["orange-ink"],
    alpha: 0.55,
  });
}

/** @param slope the downhill direction, if the rule follows a gradient */
function drawRun(
  { pen, view, colours }: DrawContext,
  path: Point[],
  here: Point,
  slope: Point | null,
) {
  const pixels = path.map(view.toPixel);
  pen.path(polyline(pixels), { stroke: colours.ink, width: 1.5, alpha: 0.75 });
  pen.marks("circle", pixels.slice(0, 1), 3.5, {
    fill: colours.card,
    stroke: colours.ink,
    width: 1.5,
  });
  const at = view.toPixel(here);
  const steepness = slope ? Math.hypot(slope.x, slope.y) : 0;
  if (slope && steepness > 1e-7) {
    const tip = { x: at.x + (42 * slope.x) / steepness, y: at.y - (42 * slope.y) / steepness };
    drawArrow(pen, at, tip, { stroke: colours.accent, width: 2.5 });
  }
  pen.marks("circle", [at], 6, { fill: colours.accent, stroke: colours.card, width: 2 });
}

/** What stays the same while the slider moves: the run's path, and a view that holds it. */
export function layOutRun(result: Result, [across, up]: number[], box: Box) {
  const { run, frame, split } = result;
  const count = Math.min(run.weights.length, PATH_POINTS);
  const last = run.weights.length - 1;
  const path = Array.from({ length: count }, (_, i) => {
    // The path samples the first iterations densely, since most happens there.
    const k = i + Math.round((last - count + 1) * (i / (count - 1 || 1)) ** 3);
    const weights = asWritten(toTrainingUnits(frame, run.weights[k]));
    return { x: weights[across], y: weights[up] };
  });
  const [left, right] = extent([0, ...path.map(({ x }) => x)]);
  const [bottom, top] = extent([0, ...path.map(({ y }) => y)]);
  const room = 0.45 * Math.max(right - left, top - bottom) || 1;
  const corners = rectangle(left - room, right + room, bottom - room, top + room);
  const view = {
    ...viewAround({ ...box, zoom: typeScale.value }, corners, false, 0),
    fitted: true,
  };
  return { path, view, axes: [across, up], signed: signedInputs(modelAt(result, 0), split.train) };
}

export function drawLandscape(
  pen: Pen,
  colours: Palette,
  { path, view, axes, signed }: ReturnType<typeof layOutRun>,
  model: Model,
) {
  const drawContext = { pen, view, colours };
  const [across, up] = axes;
  drawCostGrid(drawContext, model, signed, axes);
  drawAxes(drawContext, { names: { inputs: axes.map(weightName), classes: [] } }, colours.card);
  const slope = followsGradient(model.frame.settings) ? asWritten(downhill(model, signed)) : null;
  const weights = asWritten(model.trained);
  const here = { x: weights[across], y: weights[up] };
  drawRun(drawContext, path, here, slope && { x: slope[across], y: slope[up] });
}
