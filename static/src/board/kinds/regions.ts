// With more than two classes: where each has the largest sum, and the borders between.

import type { Point } from "../../model/doc";
import { area, cut, extent, rectangle } from "../../model/geometry";
import type { Model } from "../../model/model";
import { colourName } from "../../words/colours";
import { shortened } from "../../words/text";
import { tr } from "../../words/translate";
import { colourOf } from "../class-style";
import { contour, emptyGrid, sample, shadeAmong } from "../contour";
import { around, inCorners } from "../labels";
import { CERTAIN, cellSize, shadeResponse } from "../layers/sides";
import type { Palette } from "../palette";
import { type Pen, polygon, polyline } from "../pen";
import type { LabelledContext, Scene } from "../scene";
import type { View } from "../view";

const TINT = 0.12;
/** In pixels. The regions reach this far past the view, so that its edge is never drawn. */
const OVERHANG = 10;
/** In square pixels. */
const ROOM_FOR_A_NAME = 4000;

interface Regions {
  /** SVG path data. */
  borders: string;
  tint: (context: LabelledContext, model: Model) => void;
  /** The middle of each class's region, in pixels, if the region has room for a name. */
  middles: (Point | undefined)[];
}

const middleOf = (points: Point[]) => ({
  x: points.reduce((total, { x }) => total + x, 0) / points.length,
  y: points.reduce((total, { y }) => total + y, 0) / points.length,
});

/** Each class's part of a convex polygon. Of classes with the same weights, the lowest has it. */
export function regionsOf({ weights, classes }: Model, whole: Point[]) {
  const each = weights.length / classes;
  const lines = Array.from({ length: classes }, (_, k) =>
    [0, 1, 2].map((j) => (j < each ? weights[k * each + j] : 0)),
  );
  return lines.map((own, k) =>
    lines.reduce((part, theirs, other) => {
      const lead = own.map((weight, j) => weight - theirs[j]);
      return other < k && !lead.some(Boolean) ? [] : cut(part, lead).green;
    }, whole),
  );
}

/** Neighbouring regions trace their border in opposite directions, so keeping one draws it once. */
const bordersOf = (corners: Point[]) =>
  corners.map((from, i) => {
    const to = corners[(i + 1) % corners.length];
    return Math.E * (to.x - from.x) + Math.PI * (to.y - from.y) > 0 ? polyline([from, to]) : "";
  });

function straightRegions(view: View, model: Model): Regions {
  const whole = rectangle(-OVERHANG, view.width + OVERHANG, -OVERHANG, view.height + OVERHANG);
  const parts = regionsOf(model, whole.map(view.toBoard)).map((part) => part.map(view.toPixel));
  return {
    borders: parts.flatMap(bordersOf).join(""),
    middles: parts.map((part) => (area(part) > ROOM_FOR_A_NAME ? middleOf(part) : undefined)),
    tint({ pen, colours }) {
      parts.forEach((part, k) => {
        pen.path(polygon(part), { fill: colourOf(colours, k), alpha: TINT });
      });
    },
  };
}

const classColours = (colours: Palette, { classes }: Model) =>
  Array.from({ length: classes }, (_, k) => colourOf(colours, k));

/** With features or hidden layers, the regions are found by sampling. */
function curvedRegions(view: View, model: Model, pen: Pen): Regions {
  const cell = cellSize(view, pen);
  const sums: number[][] = [];
  const winners = sample(view, cell, (spot) => {
    sums.push([...model.sums(spot)]);
    return model.says(spot) ?? 0;
  });
  const present = [...new Set(winners.values)];
  const leads = present.slice(1).map((k) => {
    const others = present.filter((other) => other !== k);
    const grid = emptyGrid(view, cell);
    grid.values.set(sums.map((all) => all[k] - extent(others.map((other) => all[other]))[1]));
    return grid;
  });
  return {
    borders: leads.map((grid) => contour(grid)).join(""),
    middles: [],
    tint({ colours }) {
      const winnerAt = (i: number) => winners.values[i];
      shadeAmong(pen, winners, classColours(colours, model), winnerAt, () => TINT);
    },
  };
}

const findRegions = ({ view, pen }: LabelledContext, model: Model) =>
  model.frame.settings.features || model.network
    ? curvedRegions(view, model, pen)
    : straightRegions(view, model);

/** Each spot takes the likeliest class's colour: none at an even chance, and most at certainty. */
function shadeConfidence({ pen, view, colours }: LabelledContext, model: Model) {
  const [winners, even] = [[] as number[], 1 / model.classes];
  const confidence = sample(view, cellSize(view, pen), (spot) => {
    const chances = model.probabilities(spot);
    let best = 0;
    for (let k = 1; k < chances.length; k++) if (chances[k] > chances[best]) best = k;
    winners.push(best);
    return (chances[best] - even) / (1 - even);
  });
  const alphaAt = (i: number) => CERTAIN * confidence.values[i];
  shadeAmong(pen, confidence, classColours(colours, model), (i) => winners[i], alphaAt);
}

export function drawRegions(
  context: LabelledContext,
  { snapshot, highlightedNeuron, naming = colourName }: Scene,
) {
  if (!snapshot) return;
  const { pen, view, colours, labels } = context;
  const { zoom } = view;
  const { model, previous, wandering, pinned } = snapshot;
  const { borders, tint, middles } = findRegions(context, model);
  const few = model.classes <= 3;
  if (highlightedNeuron && model.network) shadeResponse(context, model, highlightedNeuron);
  else if (context.shows?.("sides") ?? true)
    (model.givesProbability ? shadeConfidence : tint)(context, model);
  if (previous && few) {
    const style = { stroke: colours.ink, width: 1.3 * zoom, dash: [6 * zoom, 6 * zoom] };
    pen.path(findRegions(context, previous).borders, { ...style, alpha: 0.4 });
  }
  function drawOther(other: Model, text: string, stroke: string, width: number, dash?: number[]) {
    pen.path(findRegions(context, other).borders, { stroke, width: width * zoom, dash });
    const style = { fill: stroke, size: 12 * zoom, bold: true, halo: colours.card };
    labels.add({ text, style, spots: inCorners(view) });
  }
  if (wandering) drawOther(wandering, tr("thin borders: wandering"), colours.accent, 1.5);
  if (pinned) drawOther(pinned, tr("long dashes: pinned"), colours.pin, 2.5, [12 * zoom, 6 * zoom]);
  pen.path(borders, { stroke: colours.ink, width: (few ? 3 : 1.5) * zoom });
  middles.forEach((middle, k) => {
    if (!middle || few) return;
    const style = { fill: colours.muted, size: 12 * zoom, halo: colours.card };
    const spots = (half: Point) => [middle, ...around(middle, 4)(half)];
    labels.add({ text: shortened(naming(k), 20), style, spots });
  });
}
