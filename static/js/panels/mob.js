// The picture of a network: each neuron as a thumbnail of what it responds to.

import { computed, effect } from "../../vendor/signals.js";
import { channels, palette } from "../board/palette.js";
import { polyline } from "../board/pen.js";
import { createMotion, createSurface } from "../board/surface.js";
import { byId, html } from "../dom.js";
import { inputSymbols } from "../state/equations.js";
import { between } from "../state/geometry.js";
import { sigmoid } from "../state/model.js";
import { shown } from "../state/numbers.js";
import { layerSizes } from "../state/settings.js";

/** @import { ReadonlySignal } from "../../vendor/signals.js" */
/** @import { Palette } from "../board/palette.js" */
/** @import { Pen } from "../board/pen.js" */
/** @import { View } from "../board/view.js" */
/** @import { Reading } from "../state/arithmetic.js" */
/** @import { Point } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Model } from "../state/model.js" */

const TILE = 28;
const PITCH = 34;
const SAMPLES = 14;
const FLOW_MS = 1200;

/** Where each neuron sits, as shares of the picture. @param {number[]} sizes */
const places = (sizes) =>
  sizes.map((count, layer) =>
    Array.from({ length: count }, (_, i) => ({
      x: 0.1 + (0.74 * layer) / (sizes.length - 1),
      y: 0.5 + (i - (count - 1) / 2) / Math.max(...sizes, 3),
    })),
  );

/** One picture for each neuron, inputs included. @param {Model} model @param {View} view @param {Palette} colours */
function thumbnails(model, view, colours) {
  const images = model.sizes.map((count) =>
    Array.from({ length: count }, () => new ImageData(SAMPLES, SAMPLES)),
  );
  const tints = [channels(colours.red), channels(colours.green)];
  const { activation } = model.frame.settings;
  const last = images.length - 1;
  for (let i = 0; i < SAMPLES * SAMPLES; i++) {
    const [across, down] = [i % SAMPLES, Math.floor(i / SAMPLES)].map((n) => (n + 0.5) / SAMPLES);
    model.sum(view.toBoard({ x: across * view.width, y: down * view.height }));
    images.forEach((layer, l) => {
      layer.forEach(({ data }, n) => {
        const value = model.values[l][n + 1];
        const hidden = activation === "sigmoid" ? 2 * value - 1 : value;
        const strength = l === 0 || l === last ? Math.tanh(value / 2) : hidden;
        data.set(tints[Number(strength > 0)], 4 * i);
        data[4 * i + 3] = 210 * Math.min(Math.abs(strength), 1);
      });
    });
  }
  return images;
}

/** @param {Pen} pen @param {Palette} colours @param {Model} model @param {Point[][]} spots
 * @param {number} wave from 0 to 1 forward through the layers, then to 2 back; else none */
function drawLinks(pen, colours, model, spots, wave) {
  const heaviest = Math.max(...model.trained.map(Math.abs)) || 1;
  const front = (wave > 1 ? 2 - wave : wave) * (spots.length - 1);
  /** @type {Point[]} */
  const pulses = [];
  let at = 0;
  spots.slice(1).forEach((layer, l) => {
    for (const neuron of layer) {
      at++; // Its bias has no link.
      for (const source of spots[l]) {
        const weight = model.trained[at++];
        const share = Math.abs(weight) / heaviest;
        const [from, to] = [
          { ...source, x: source.x + TILE / 2 },
          { ...neuron, x: neuron.x - TILE / 2 },
        ];
        const width = 0.4 + 4.5 * share;
        const dash = weight < 0 ? [2, 2 + 1.3 * width] : [];
        const stroke = weight < 0 ? colours.red : colours.green;
        pen.path(polyline([from, to]), { stroke, width, dash, alpha: 0.25 + 0.6 * share });
        if (front > l && front < l + 1) pulses.push(between(from, to, front - l));
      }
    }
  });
  pen.marks("circle", pulses, 2.5, { fill: wave > 1 ? colours.orange : colours.ink });
}

/** Beside each neuron: its value above, and the error that came back to it below.
 * @param {Pen} pen @param {Palette} colours @param {Point[][]} spots @param {Reading} reading */
function drawNumbers(pen, colours, spots, { inputs, step }) {
  if (!step?.values || !step.slopes) return;
  const { values, slopes } = step;
  const style = { size: 10.5, bold: true, halo: colours.card };
  spots.forEach((layer, l) => {
    layer.forEach(({ x, y }, n) => {
      const own = l ? values[l - 1][n] : inputs[n + 1];
      const value = l === spots.length - 1 ? sigmoid(own) : own;
      const left = x + TILE / 2 + 2;
      pen.text(
        shown(Number(value.toFixed(2))),
        { x: left, y: y - 7 },
        { ...style, fill: colours.ink },
      );
      if (!l) return;
      const error = shown(Number((-slopes[l - 1][n]).toFixed(3)));
      pen.text(error, { x: left, y: y + 7 }, { ...style, fill: colours["orange-ink"] });
    });
  });
}

/** @param {Lab} lab @param {number[]} sizes */
function neuronButtons(lab, sizes) {
  return places(sizes).flatMap((layer, l) =>
    (l ? layer : []).map(({ x, y }, n) => {
      const name = l === sizes.length - 1 ? "Output neuron" : `Layer ${l}, neuron ${n + 1}`;
      const made = html("button", { type: "button", "aria-label": `${name}: show on the board` });
      Object.assign(made.style, { left: `${100 * x}%`, top: `${100 * y}%` });
      for (const type of ["pointerenter", "focus", "click", "pointerleave", "blur"]) {
        made.addEventListener(type, () => {
          lab.spotlight.value = ["pointerleave", "blur"].includes(type) ? null : [l, n + 1];
        });
      }
      return made;
    }),
  );
}

/** @param {Lab} lab @param {ReadonlySignal<View>} view @param {ReadonlySignal<Reading | null>} reading */
export function mountMob(lab, view, reading) {
  const surface = createSurface(byId("mob-canvas", HTMLCanvasElement));
  const motion = createMotion();
  const model = computed(() => (reading.value?.model.network ? reading.value.model : null));
  const shape = computed(() => layerSizes(lab.settings.value).join());
  const images = computed(() => model.value && thumbnails(model.value, view.value, palette.value));

  effect(() => {
    const sizes = shape.value.split(",").map(Number);
    lab.spotlight.value = null;
    byId("mob").style.height = `${PITCH * Math.max(...sizes, 3)}px`;
    byId("mob-neurons").replaceChildren(...neuronButtons(lab, sizes));
  });

  surface.paint(() => {
    const [now, tiles, colours] = [reading.value, images.value, palette.value];
    const [{ width, height }, wave] = [surface.box.value, 2 * motion.progress.value];
    return (pen) => {
      if (!now || !tiles) return;
      const spots = places(now.model.sizes).map((layer) =>
        layer.map(({ x, y }) => ({ x: x * width, y: y * height })),
      );
      drawLinks(pen, colours, now.model, spots, wave);
      spots.forEach((layer, l) => {
        layer.forEach(({ x, y }, n) => {
          const corner = { x: x - TILE / 2, y: y - TILE / 2 };
          const square = `M${corner.x} ${corner.y}h${TILE}v${TILE}h${-TILE}Z`;
          pen.path(square, { fill: colours.card, stroke: colours.muted, width: 2 });
          pen.image(tiles[l][n], corner, TILE, TILE);
          if (l) return;
          const style = { fill: colours.ink, size: 12, halo: colours.card };
          pen.text(inputSymbols(now.model)[n], { x: 1, y }, style);
        });
      });
      drawNumbers(pen, colours, spots, now);
    };
  });
  return () => motion.play(FLOW_MS);
}
