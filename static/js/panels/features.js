// The switches for new features.

import { computed, effect } from "../../vendor/signals.js";
import { sample, shade } from "../board/contour.js";
import { palette } from "../board/palette.js";
import { createSurface } from "../board/surface.js";
import { viewAround } from "../board/view.js";
import { byId, html } from "../dom.js";
import { same } from "../state/doc.js";
import { FEATURES, newFeatures, PLAIN } from "../state/features.js";
import { extent, FIELD_CORNERS } from "../state/geometry.js";
import { notify } from "./notice.js";
import { changeAndSay } from "./side-effects.js";

/** @import { Lab } from "../state/lab.js" */

/** @param {string} name */
function thumbnail(name) {
  const canvas = html("canvas", { "aria-hidden": "true" });
  const surface = createSurface(canvas);
  surface.paint(() => {
    const view = viewAround({ ...surface.box.value, zoom: 1 }, FIELD_CORNERS, true, 0);
    const { green, red } = palette.value;
    return (pen) => {
      const grid = sample(view, 1, ({ x, y }) => FEATURES[name].of(x, y));
      const [least, greatest] = extent([...grid.values]);
      const largest = Math.max(-least, greatest);
      shade(pen, grid, (value) => Math.tanh((1.8 * value) / largest), green, red);
    };
  });
  return canvas;
}

/** @param {Lab} lab */
export function mountFeatures(lab) {
  const chosen = computed(() => lab.settings.value.features ?? PLAIN);
  for (const [name, { symbol }] of Object.entries(FEATURES)) {
    const toggle = html("button", { type: "button" }, thumbnail(name), symbol);
    toggle.addEventListener("click", () => {
      const features = Object.keys(FEATURES).filter(
        (each) => chosen.value.includes(each) !== (each === name),
      );
      if (!features.length) notify("The kraken needs at least one tentacle.", { brief: true });
      else changeAndSay(lab, { features: same(features, PLAIN) ? null : features });
    });
    effect(() => {
      toggle.ariaPressed = `${chosen.value.includes(name)}`;
    });
    byId("feature-choices").append(toggle);
  }
  const inUse = computed(() => newFeatures(chosen.value).length > 0);
  effect(() => {
    if (inUse.value) byId("features", HTMLDetailsElement).open = true;
  });
}
