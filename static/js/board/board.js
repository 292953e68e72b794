// The live board: a lab's scene on a canvas, with the pointer and keyboard attached.

import { computed, effect, signal } from "../../vendor/signals.js";
import { byId, onClick, setText } from "../dom.js";
import { isLine, unit } from "../state/geometry.js";
import { sigmoid } from "../state/model.js";
import { percent } from "../state/numbers.js";
import { drawScene } from "./draw.js";
import { createEditor } from "./editor.js";
import { gestureAt } from "./gestures.js";
import { coordinates, useKeyboard } from "./keyboard.js";
import { handlesOf } from "./line-drag.js";
import { palette } from "./palette.js";
import { onGestures } from "./pointer.js";
import { sceneOf } from "./scene.js";
import { createMotion, createSurface, typeScale } from "./surface.js";
import { chooseView, isSmallBoard } from "./view.js";

/** @import { Point } from "../state/doc.js" */
/** @import { Lab } from "../state/lab.js" */
/** @import { Rules } from "./editor.js" */
/** @import { View } from "./view.js" */

const SWEEP_MS = 260;
const FALL_MS = 800;

/** While a run plays, the line glides from each snapshot to the next. @param {Lab} lab */
function createSweep(lab) {
  const motion = createMotion();
  const ends = signal(/** @type {number[][] | null} */ (null));
  /** @type {number[] | null} */
  let from = null;
  let changedAt = 0;
  effect(() => {
    const line = lab.snapshot.value?.model.line;
    const to = line && isLine(line) ? unit(line) : null;
    // Snapshots that come faster than a glide are already a film.
    const leisurely = performance.now() - changedAt > SWEEP_MS / 2;
    const glides = from && to && leisurely && lab.player.playing.peek() && !lab.moment.peek()?.step;
    ends.value = glides && from && to ? [from, to] : null;
    [from, changedAt] = [to, performance.now()];
    motion.play(glides ? SWEEP_MS : 0);
  });
  return computed(() => {
    const share = 1 - (1 - motion.progress.value) ** 3;
    const [start, end] = ends.value ?? [];
    return start && share < 1 ? start.map((weight, j) => weight + (end[j] - weight) * share) : null;
  });
}

/** @param {Lab} lab */
function mountZoom({ doc, store, learning }) {
  onClick("zoom", () => store.edit((now) => ({ ...now, zoomed: !now.zoomed })));
  effect(() => {
    const { zoomed, names, tokens } = doc.value;
    byId("zoom").hidden = !zoomed && (!learning.value || names !== null || !isSmallBoard(tokens));
    setText(byId("zoom"), zoomed ? "Whole field" : "Zoom in");
  });
}

/** @param {Lab} lab @param {Rules & {showsProof?: () => boolean}} [rules] */
export function mountBoard(lab, rules = {}) {
  const canvas = byId("board", HTMLCanvasElement);
  const surface = createSurface(canvas);
  const tokens = computed(() => lab.doc.value.tokens);

  /** @type {View | null} */
  let current = null;
  const view = computed(() => {
    const [size, framing] = [{ ...surface.box.value, zoom: typeScale.value }, lab.doc.value];
    // The view holds still under a drag, or it would run away from the pointer.
    const held = lab.store.gesturing.value && current?.width === size.width;
    if (!current || !held) current = chooseView(size, framing, current);
    return current;
  });

  const editor = createEditor(lab, () => view.value, rules);
  const cursor = useKeyboard(canvas, lab, editor, () => view.value);
  const pointer = signal(/** @type {Point | null} */ (null));
  const scene = sceneOf(lab, rules.showsProof ?? (() => true));
  const sweeping = createSweep(lab);
  const fall = createMotion();
  let firstFalling = 0;

  mountZoom(lab);
  onGestures(
    canvas,
    surface,
    (pixel, touch) => {
      fall.play(0);
      lab.store.begin();
      const gesture = gestureAt(lab, editor, view.value, pixel, touch);
      return {
        ...gesture,
        end: (completed) => (completed ? lab.store.finish() : lab.store.cancel()),
      };
    },
    (pixel) => {
      pointer.value = pixel;
      lab.pointedAt.value = pixel ? editor.tokenAt(pixel, 3) : -1;
    },
  );

  /** A token's coordinates, and a smooth model's probability, at the pointer or the cursor. */
  const readout = computed(() => {
    const token = tokens.value[lab.pointedAt.value];
    const model = lab.snapshot.value?.model;
    if (!token && !cursor.value && !model?.givesProbability) return null;
    const at = token ?? cursor.value ?? (pointer.value && view.value.toBoard(pointer.value));
    if (!at) return null;
    const place = token || cursor.value ? [coordinates(at)] : [];
    const chance = model?.givesProbability ? [`${percent(sigmoid(model.sum(at)))} green`] : [];
    return { at, text: [...place, ...chance].join("  ") };
  });

  effect(() => {
    const grabbing = editor.changeable(lab.pointedAt.value) && lab.tool.value !== "erase";
    canvas.style.cursor = grabbing ? "grab" : "";
  });

  surface.paint(() => {
    const progress = fall.progress.value;
    const shown = {
      ...scene.value,
      sweeping: sweeping.value,
      cursor: cursor.value,
      readout: readout.value,
      falling: progress < 1 ? { from: firstFalling, progress } : null,
      handles: editor
        .lines()
        .flatMap(({ line, colour }) => handlesOf(view.value, line).map((at) => ({ at, colour }))),
    };
    const setting = { view: view.value, colours: palette.value };
    return (pen) => drawScene({ pen, ...setting }, shown);
  });

  return {
    scene,
    view,
    /** Let the tokens from this place on fall from the sky. @param {number} from */
    rain(from) {
      firstFalling = from;
      fall.play(FALL_MS);
    },
  };
}

/** @typedef {ReturnType<typeof mountBoard>} Board */
