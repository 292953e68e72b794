// The picture of one neuron: inputs, tentacles, the sum, the activation curve and the output.

import { shapeOf } from "../board/layers/tokens.js";
import { markPath, polyline } from "../board/pen.js";
import { patch, prefersCalm, svg } from "../dom.js";
import { colourName } from "../state/doc.js";
import { clamp } from "../state/geometry.js";
import { sigmoid } from "../state/model.js";
import { shown, subscript, weightName } from "../state/numbers.js";

/** @import { Reading } from "../state/arithmetic.js" */

const WIDTH = 370;
const BODY = 204;
const CURVE = { x: 286, half: 23 };
const OUTPUT = 346;
const FLOW_MS = 550;

/** Each from 0 to 1 over sums from −1 to 1. @type {Record<string, (sum: number) => number>} */
const CURVES = {
  step: (sum) => Number(sum > 0),
  adaline: (sum) => (sum + 1) / 2,
  sigmoid: (sum) => sigmoid(6 * sum),
};

/** @param {number} middle @param {Reading | null} reading */
function body(middle, reading) {
  const mistaken = reading && reading.token.label !== null && reading.says !== reading.token.label;
  const eyes = [-11, 11].flatMap((side) => [
    svg("circle", { cx: side, cy: -11, r: 7.5, fill: "#fff" }),
    svg("circle", { cx: side + (mistaken ? -2.5 : 2.5), cy: -10, r: 3.6, fill: "#1b2140" }),
  ]);
  const sum = reading ? shown(reading.sum, 4) : "sum";
  return svg(
    "g",
    { transform: `translate(${BODY} ${middle})` },
    svg("path", {
      class: "limb",
      "stroke-width": 7,
      d: "M-22 22q0 17-13 15M-8 26q1 12-7 17M8 26q-1 12 7 17M22 22q0 17 13 15",
    }),
    svg("path", { d: "M-35 2a35 40 0 0 1 70 0v10c0 24-70 24-70 0z", fill: "var(--accent)" }),
    ...eyes,
    svg("text", { y: 16, fill: "var(--on-accent)", "font-weight": 600 }, sum),
  );
}

/** @param {number} middle @param {string} rule @param {Reading | null} reading */
function activation(middle, rule, reading) {
  const kind = rule in CURVES ? rule : "step";
  const { x, half } = CURVE;
  /** @param {number} sum @param {number} [height] */
  const at = (sum, height = CURVES[kind](sum)) => ({
    x: x + sum * (half - 5),
    y: middle + (0.5 - height) * 2 * (half - 8),
  });
  const sums = Array.from({ length: 41 }, (_, i) => i / 20 - 1).toSpliced(21, 0, 1e-9);
  const parts = [
    svg("rect", {
      class: "port",
      x: x - half,
      y: middle - half,
      width: 2 * half,
      height: 2 * half,
      rx: 7,
    }),
    svg("path", { class: "curve", d: polyline(sums.map((sum) => at(sum))) }),
    svg("text", { class: "small", x, y: middle + half + 14 }, kind === "adaline" ? "linear" : kind),
  ];
  if (!reading) return parts;
  const { sum, says, weights, inputs } = reading;
  const size = weights.reduce((total, weight, j) => total + Math.abs(weight * inputs[j]), 0);
  const across = clamp(sum / ({ sigmoid: 6, adaline: 2 }[kind] ?? (size || 1)), -1, 1);
  const point = at(across, kind === "step" ? (says ?? 0.5) : undefined);
  const dot = { cx: point.x, cy: point.y, r: 4.5, fill: "var(--accent)", stroke: "var(--card)" };
  return [...parts, svg("circle", dot)];
}

/** @param {number} middle @param {Reading | null} reading */
function output(middle, reading) {
  const says = reading?.says ?? null;
  const mark = markPath(shapeOf(says), { x: OUTPUT, y: middle }, 10);
  const word = !reading ? "guess" : says === null ? "a tie" : colourName(says);
  return [
    svg("path", { d: mark, fill: `var(--${colourName(says)})` }),
    svg("text", { class: "small", x: OUTPUT, y: middle + CURVE.half + 14 }, word),
  ];
}

/** @param {Element} picture @param {string[]} symbols the inputs' @param {string} rule
 * @param {Reading | null} reading @param {boolean} bias */
export function drawKraken(picture, symbols, rule, reading, bias) {
  const rows = ["1", ...symbols].map((symbol, j) => ({ symbol, j })).slice(bias ? 0 : 1);
  const pitch = rows.length > 3 ? 32 : 42;
  const height = Math.max(rows.length * pitch + 4, 110);
  const middle = height / 2;
  const heaviest = Math.max(...(reading?.weights.map(Math.abs) ?? [])) || 1;
  const outward = `M${BODY + 30} ${middle}q14 -9 29 0H${OUTPUT - 16}`;

  const tentacles = rows.map(({ symbol, j }, row) => {
    const y = middle + (row - (rows.length - 1) / 2) * pitch + 3;
    const arrival = middle + (y - middle) * (36 / height);
    const d = `M56 ${y}H84C132 ${y} 128 ${arrival} ${BODY - 28} ${arrival}`;
    const weight = reading?.weights[j];
    const thick = weight === undefined ? 4 : 1 + (10 * Math.abs(weight)) / heaviest;
    // A negative tentacle is beaded as well as red.
    const sign = !weight ? "" : weight < 0 ? "negative" : "positive";
    const beads = sign === "negative" ? `0.1 ${1.15 * thick + 1.5}` : "none";
    // A port shows its input's value, so an input other than the expected one is named here.
    const of = j && symbol !== `x${subscript(j)}` ? ` (${symbol})` : "";
    const name = weight === undefined ? weightName(j) : `${weightName(j)}${of} ${shown(weight, 4)}`;
    return {
      d,
      limb: svg("path", {
        class: `limb ${sign}`,
        d,
        "stroke-width": thick,
        "stroke-dasharray": beads,
      }),
      labels: [
        svg("rect", { class: "port", x: 1, y: y - 12, width: 54, height: 24, rx: 12 }),
        svg("text", { x: 28, y: y + 4 }, reading ? shown(reading.inputs[j], 4) : symbol),
        svg("text", { class: "label", x: 60, y: y - 9 }, name),
      ],
    };
  });

  const box = `0 0 ${WIDTH} ${height}`;
  if (picture.getAttribute("viewBox") !== box) picture.setAttribute("viewBox", box);
  patch(picture, [
    ...tentacles.map(({ limb }) => limb),
    svg("path", { class: "limb", d: outward, "stroke-width": 5 }),
    ...[...tentacles.map(({ d }) => d), outward].map((d) =>
      svg("path", { class: "pulse", d, pathLength: 1 }),
    ),
    ...tentacles.flatMap(({ labels }) => labels),
    body(middle, reading),
    ...activation(middle, rule, reading),
    ...output(middle, reading),
  ]);
}

/** The signal runs forward; after an update, the error runs back. @param {Element} picture @param {boolean} back */
export function flow(picture, back) {
  if (prefersCalm()) return;
  const pulses = [...picture.querySelectorAll(".pulse")];
  const duration = FLOW_MS / 2;
  for (const pulse of pulses) {
    const leg = Number(pulse === pulses.at(-1));
    /** @param {string} colour @param {number[]} strokeDashoffset @param {number} turn */
    const run = (colour, strokeDashoffset, turn) =>
      pulse.animate(
        { strokeDashoffset, opacity: [1, 1], stroke: [colour, colour] },
        { duration, delay: turn * duration },
      );
    run("var(--ink)", [0, -1], leg);
    if (back) run("var(--orange)", [-1, 0], 3 - leg);
  }
}
