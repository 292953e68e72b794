// The 3-D view: tokens lifted by one feature, and the flat plane that cuts them.

import { computed, effect, signal } from "../../vendor/signals.js";
import { ARROWS } from "../board/keyboard.js";
import { shapeOf } from "../board/layers/tokens.js";
import { palette } from "../board/palette.js";
import { polygon, polyline } from "../board/pen.js";
import { onGestures } from "../board/pointer.js";
import { createSurface } from "../board/surface.js";
import { byId, select, setText } from "../dom.js";
import { newFeatures } from "../state/features.js";
import { clamp, extent } from "../state/geometry.js";
import { liftBy, liftOptions, TOGETHER } from "../state/lift.js";
import { setOptions, showWhen } from "./fields.js";

/** @import { Token } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Lift } from "../state/lift.js" */

/** @typedef {number[]} Spot x₁, x₂ and the feature, each from −1 to 1 across the box */

const MOST_TOKENS = 400;
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
  [1, 2, 4].map((bit) => (bits & bit ? 1 : -1)),
);
const EDGES = CORNERS.flatMap((from) =>
  [0, 1, 2].filter((axis) => from[axis] < 0).map((axis) => [from, from.with(axis, 1)]),
);

/** @param {Token[]} all @param {Lift} lift */
function lifted(all, { heightOf }) {
  const tokens = all.filter((_, i) => (i * MOST_TOKENS) % all.length < MOST_TOKENS);
  const points = tokens.map((token) => [token.x, token.y, heightOf(token)]);
  const ranges = [0, 1, 2].map((axis) => extent(points.map((point) => point[axis])));
  const middles = ranges.map(([low, high]) => (low + high) / 2);
  const halves = ranges.map(([low, high]) => 0.6 * (high - low) || 1);
  return {
    tokens,
    spots: points.map((point) =>
      point.map((value, axis) => (value - middles[axis]) / halves[axis]),
    ),
    /** @param {Spot} spot */
    valuesAt: (spot) => spot.map((share, axis) => middles[axis] + share * halves[axis]),
  };
}

/** Where the plane meets the box's edges. @param {(spot: Spot) => number} sumAt */
const planeCorners = (sumAt) =>
  EDGES.filter(([from, to]) => sumAt(from) > 0 !== sumAt(to) > 0).map(([from, to]) => {
    const share = sumAt(from) / (sumAt(from) - sumAt(to));
    return from.map((value, axis) => value + share * (to[axis] - value));
  });

/** @param {HTMLCanvasElement} canvas @param {ReturnType<typeof createSurface>} surface */
function useTurning(canvas, surface) {
  const angles = signal({ turn: 0.45, tilt: 0.3 });
  /** @param {{turn: number, tilt: number}} from @param {number} across @param {number} down */
  const rotate = (from, across, down) => {
    angles.value = { turn: from.turn + across, tilt: clamp(from.tilt + down, -0.3, Math.PI / 2) };
  };
  onGestures(canvas, surface, (pressed) => {
    const from = angles.value;
    return { drag: ({ x, y }) => rotate(from, (x - pressed.x) / 90, (y - pressed.y) / 90) };
  });
  canvas.addEventListener("keydown", (event) => {
    const [across, up] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    rotate(angles.value, 0.15 * across, 0.15 * up);
  });
  return angles;
}

/** @param {Lab} lab */
export function mountLift({ settings, split, snapshot }) {
  const canvas = byId("lift-canvas", HTMLCanvasElement);
  const surface = createSurface(canvas);
  const angles = useTurning(canvas, surface);
  const offered = computed(() => newFeatures(settings.value.features));
  const wanted = signal("");
  const options = computed(() => liftOptions(settings.value));
  const feature = computed(
    () => options.value.find(([name]) => name === wanted.value) ?? options.value[0],
  );

  showWhen("lift", () => offered.value.length && split.value.train.length);
  select("lift-by").addEventListener("change", () => {
    wanted.value = select("lift-by").value;
  });
  effect(() => {
    if (!feature.value) return;
    setOptions(select("lift-by"), options.value, feature.value[0]);
    const plane =
      settings.value.rule === "network"
        ? "The mob’s boundary is no single plane."
        : offered.value.length > 1 && feature.value[0] !== TOGETHER
          ? "The boundary needs the other new features too, so it is no plane in this view."
          : "The curve on the board is where this flat plane cuts the lifted board.";
    setText(byId("lift-note"), `Drag to turn. ${plane}`);
  });

  surface.paint(() => {
    const [[name, symbol] = [], colours] = [feature.value, palette.value];
    const lift = name ? liftBy(name, settings.value, snapshot.value?.model) : null;
    const now = lift && lifted(split.value.train, lift);
    const [{ turn, tilt }, { width, height }] = [angles.value, surface.box.value];
    const scale = Math.min(width, height) / 3.3;
    /** @param {Spot} spot */
    const project = ([x, y, z]) => {
      const [across, away] = [
        x * Math.cos(turn) - y * Math.sin(turn),
        x * Math.sin(turn) + y * Math.cos(turn),
      ];
      const up = z * Math.cos(tilt) + away * Math.sin(tilt);
      return { x: width / 2 + 1.2 * scale * across, y: height / 2 - scale * up };
    };
    return (pen) => {
      if (!now) return;
      const [b, ...w] = lift.plane ?? [1, 0, 0, 0];
      /** @param {Spot} spot */
      const sumAt = (spot) => now.valuesAt(spot).reduce((sum, value, j) => sum + w[j] * value, b);
      const eye = [
        -Math.sin(turn) * Math.cos(tilt),
        -Math.cos(turn) * Math.cos(tilt),
        Math.sin(tilt),
      ];
      const nearSide = sumAt(eye) > sumAt([0, 0, 0]);
      const radius = now.tokens.length > 60 ? 3.5 : 7;
      /** @param {boolean} side */
      const drawSide = (side) => {
        for (const label of /** @type {const} */ ([0, 1])) {
          const spots = now.spots.filter(
            (spot, i) => now.tokens[i].label === label && sumAt(spot) > 0 === side,
          );
          pen.marks(shapeOf(label), spots.map(project), radius, {
            fill: label ? colours.green : colours.red,
          });
        }
      };

      const frame = EDGES.map((edge) => polyline(edge.map(project))).join("");
      pen.path(frame, { stroke: colours.muted, alpha: 0.35 });
      const stalks = now.spots.map((spot) => polyline([spot, spot.with(2, -1)].map(project)));
      pen.path(stalks.join(""), {
        stroke: colours.muted,
        alpha: now.tokens.length > 60 ? 0.1 : 0.5,
      });
      drawSide(!nearSide);
      const corners = planeCorners(sumAt).map(project);
      const middle = corners.reduce(
        (m, { x, y }) => ({ x: m.x + x / corners.length, y: m.y + y / corners.length }),
        { x: 0, y: 0 },
      );
      const bearing = (/** @type {typeof middle} */ { x, y }) =>
        Math.atan2(y - middle.y, x - middle.x);
      const plane = polygon(corners.sort((a, b) => bearing(a) - bearing(b)));
      pen.path(plane, { fill: colours.accent, alpha: 0.28 });
      pen.path(plane, { stroke: colours.accent, width: 2 });
      drawSide(nearSide);

      const style = { fill: colours.ink, size: 13, italic: true, halo: colours.card };
      pen.text("x₁", project([0, -1.25, -1]), { ...style, align: "middle" });
      pen.text("x₂", project([-1.25, 0, -1]), { ...style, align: "middle" });
      pen.text(`↑ ${symbol}`, { x: 8, y: 14 }, style);
    };
  });
}
