// The landscape that a single neuron descends: a slice through two of its weights.

import { computed, effect, signal } from "../../vendor/signals.js";
import { contour, emptyGrid, shade } from "../board/contour.js";
import { ARROWS } from "../board/keyboard.js";
import { drawAxes } from "../board/layers/grid.js";
import { palette } from "../board/palette.js";
import { drawArrow, polyline } from "../board/pen.js";
import { createSurface } from "../board/surface.js";
import { viewAround } from "../board/view.js";
import { announce, byId, select, setText } from "../dom.js";
import { extent, rectangle } from "../state/geometry.js";
import {
  downhill,
  fillCosts,
  fillWrongCounts,
  MOST_TOKENS,
  signedInputs,
} from "../state/landscape.js";
import { toOwnUnits, toTrainingUnits } from "../state/model.js";
import { shown, weightName } from "../state/numbers.js";
import { isStepRule, weightCount } from "../state/settings.js";
import { modelAt } from "../state/snapshot.js";
import { setOptions, showWhen } from "./fields.js";

/** @import { Stage } from "../board/draw.js" */
/** @import { Point } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Signed } from "../state/landscape.js" */
/** @import { Model } from "../state/model.js" */

const PATH_POINTS = 400;
const LEVELS = 9;

/** @param {Stage} stage @param {Model} model @param {Signed[]} signed @param {number[]} axes */
function drawGround({ pen, view, colours }, model, signed, [across, up]) {
  const stepped = isStepRule(model.frame.settings);
  const cells = stepped ? 12_000 : Math.min(2500, 120_000 / signed.length);
  const grid = emptyGrid(view, Math.sqrt((view.width * view.height) / cells));
  for (let row = 0; row < grid.rows; row++) {
    const { x, y } = view.toBoard({ x: 0, y: row * grid.cell });
    const line = {
      first: model.trained.with(across, x).with(up, y),
      along: across,
      stride: grid.cell / view.scale.x,
      values: grid.values.subarray(row * grid.columns, (row + 1) * grid.columns),
    };
    if (stepped) fillWrongCounts(signed, line);
    else fillCosts(model, signed, line);
  }
  if (stepped) {
    // Among few tokens, every other terrace is a shade stronger, so that each step shows.
    const stripe = signed.length <= 80 ? 0.07 : 0;
    /** @param {number} wrong */
    const strength = (wrong) => 0.85 * Math.sqrt(wrong / signed.length) + stripe * (wrong & 1);
    return shade(pen, grid, strength, colours.orange);
  }

  // Levels crowd toward the bottom, where the run ends.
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

/** @param {Stage} stage @param {Point[]} path @param {Point} here @param {Point | null} slope downhill */
function drawRun({ pen, view, colours }, path, here, slope) {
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

/** The two weights to show, as their places. @param {Lab} lab */
function useAxes({ settings }) {
  const wanted = signal([1, 2]);
  const offered = computed(() =>
    Array.from({ length: weightCount(settings.value) }, (_, j) => j).slice(
      settings.value.bias ? 0 : 1,
    ),
  );
  const axes = computed(() =>
    wanted.value.every((j) => offered.value.includes(j)) ? wanted.value : offered.value.slice(-2),
  );
  ["landscape-x", "landscape-y"].forEach((id, axis) => {
    const menu = select(id);
    effect(() => {
      setOptions(
        menu,
        offered.value.slice(0, 9).map((j) => [`${j}`, weightName(j)]),
        `${axes.value[axis]}`,
      );
    });
    menu.addEventListener("change", () => {
      const j = Number(menu.value);
      wanted.value = axes.value.includes(j) ? axes.value.toReversed() : axes.value.with(axis, j);
    });
  });
  return axes;
}

/** @param {Model} model @param {number[]} axes @param {number} tokens */
function describe({ trained, frame }, axes, tokens) {
  const held = trained.flatMap((weight, j) =>
    axes.includes(j) ? [] : `${weightName(j)} = ${shown(weight, 3)}`,
  );
  return [
    held.length ? `A slice at ${held.join(", ")}; the path is the run’s shadow on it.` : "",
    frame.scaling ? "Weights are in standardised units." : "",
    tokens > MOST_TOKENS ? `Estimated from ${MOST_TOKENS} of the tokens.` : "",
    isStepRule(frame.settings)
      ? "Orange grows with the wrong count. Its flat terraces have no slope to follow, which is why a gradient needs a smooth activation."
      : "Orange grows with the cost; the arrow points downhill.",
    "Click, or use the arrows and Enter, to start a run there.",
  ].join(" ");
}

/** @param {Lab} lab */
export function mountLandscape(lab) {
  const canvas = byId("landscape-canvas", HTMLCanvasElement);
  const surface = createSurface(canvas);
  const axes = useAxes(lab);
  const aim = signal(/** @type {Point | null} */ (null));
  showWhen("landscape", () => lab.settings.value.rule !== "network" && axes.value.length === 2);

  const ground = computed(() => {
    const result = lab.result.value;
    const [across, up] = axes.value;
    if (
      !result ||
      !surface.box.value.width ||
      !(Math.max(across, up) < result.run.weights[0].length)
    )
      return null;
    const { run, frame, split } = result;
    const count = Math.min(run.weights.length, PATH_POINTS);
    const last = run.weights.length - 1;
    const path = Array.from({ length: count }, (_, i) => {
      // Every one of the first iterations, where most happens, then ever fewer.
      const k = i + Math.round((last - count + 1) * (i / (count - 1 || 1)) ** 3);
      const weights = toTrainingUnits(frame, run.weights[k]);
      return { x: weights[across], y: weights[up] };
    });
    const [[left, right], [bottom, top]] = [
      extent([0, ...path.map((p) => p.x)]),
      extent([0, ...path.map((p) => p.y)]),
    ];
    const room = 0.45 * Math.max(right - left, top - bottom) || 1;
    const box = rectangle(left - room, right + room, bottom - room, top + room);
    const view = {
      ...viewAround({ ...surface.box.value, zoom: 0.9 }, box, false, 0),
      fitted: true,
    };
    return { path, view, signed: signedInputs(modelAt(result, 0), split.train) };
  });
  const model = computed(() => {
    const shownModel = ground.value && lab.snapshot.value?.model;
    return shownModel?.trained.length === ground.value?.signed[0].inputs.length ? shownModel : null;
  });

  effect(() => {
    if (!model.value) return;
    const stepped = isStepRule(model.value.frame.settings);
    setText(byId("landscape-title"), stepped ? "Landscape of wrong tokens" : "Cost landscape");
    setText(
      byId("landscape-note"),
      describe(model.value, axes.value, lab.split.value.train.length),
    );
  });

  surface.paint(() => {
    const [now, at, [across, up], colours, aimed] = [
      ground.value,
      model.value,
      axes.value,
      palette.value,
      aim.value,
    ];
    return (pen) => {
      if (!now || !at || at.network) return;
      const stage = { pen, view: now.view, colours };
      drawGround(stage, at, now.signed, [across, up]);
      drawAxes(stage, { names: { x: weightName(across), y: weightName(up), red: "", green: "" } });
      const slope = isStepRule(at.frame.settings) ? null : downhill(at, now.signed);
      const here = { x: at.trained[across], y: at.trained[up] };
      drawRun(stage, now.path, here, slope && { x: slope[across], y: slope[up] });
      if (aimed) pen.marks("circle", [aimed], 8, { stroke: colours.accent, width: 2.5 });
    };
  });

  /** @param {Point} pixel */
  function startAt(pixel) {
    if (!ground.value || !model.value) return;
    const { x, y } = ground.value.view.toBoard(pixel);
    const [across, up] = axes.value;
    const trained = model.value.trained.with(across, x).with(up, y);
    lab.learnFrom(
      toOwnUnits(
        lab.handFrame.value,
        trained.map((w) => Number(w.toPrecision(3))),
      ),
    );
  }
  canvas.addEventListener("click", (event) => startAt(surface.pixelOf(event)));
  canvas.addEventListener("blur", () => {
    aim.value = null;
  });
  canvas.addEventListener("keydown", (event) => {
    const { width, height } = surface.box.value;
    const from = aim.value ?? { x: width / 2, y: height / 2 };
    if (event.key === "Enter") startAt(from);
    if (!(event.key in ARROWS) || !ground.value) return;
    event.preventDefault();
    const [dx, dy] = ARROWS[event.key];
    aim.value = { x: (from.x + 12 * dx + width) % width, y: (from.y - 12 * dy + height) % height };
    const { x, y } = ground.value.view.toBoard(aim.value);
    announce(axes.value.map((j, i) => `${weightName(j)} ${shown(i ? y : x, 3)}`).join(", "));
  });
}
