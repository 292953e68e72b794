// Learn, the play buttons, and the slider with its bars of wrong tokens.

import { computed, effect } from "../../vendor/signals.js";
import { palette } from "../board/palette.js";
import { createSurface } from "../board/surface.js";
import { announce, button, byId, input, isTyping, onClick, setText } from "../dom.js";
import { extent } from "../state/geometry.js";
import { whole } from "../state/numbers.js";
import { START } from "../state/timeline.js";

/** @import { Lab } from "../state/lab.js" */
/** @import { Unit } from "../state/timeline.js" */

const NARROWEST_BAR = 3;

/** @param {Lab} lab */
function mountBars({ result, timeline }) {
  const surface = createSurface(byId("wrong-bars", HTMLCanvasElement));
  /** Each bar is the worst of the snapshots that fall within it. */
  const bars = computed(() => {
    const { width } = surface.box.value;
    const wrong = result.value?.run.wrong ?? [];
    const [marks, max] = [timeline.marks.value, timeline.max.value || 1];
    const [, worst] = extent(wrong);
    /** @type {Map<number, {value: number, share: number}>} */
    const byPlace = new Map();
    wrong.forEach((count, k) => {
      const x = Math.round((width * marks[k]) / max / NARROWEST_BAR) * NARROWEST_BAR;
      const share = Math.max(count / (worst || 1), byPlace.get(x)?.share ?? 0);
      byPlace.set(x, { value: byPlace.get(x)?.value ?? marks[k], share });
    });
    const places = [...byPlace.keys()];
    const [closest] = extent(places.slice(1).map((x, i) => x - places[i]));
    return { byPlace, thickness: Math.min(closest > 5 ? closest - 2 : closest, 22) };
  });

  surface.paint(() => {
    const { byPlace, thickness } = bars.value;
    const [reached, { height }, { orange }] = [
      timeline.value.value,
      surface.box.value,
      palette.value,
    ];
    return (pen) => {
      const paths = ["", ""];
      for (const [x, { value, share }] of byPlace) {
        const tall = share && Math.max(2, share * height);
        paths[Number(value > reached)] +=
          `M${x - thickness / 2} ${height}v${-tall}h${thickness}v${tall}Z`;
      }
      pen.path(paths[0], { fill: orange });
      pen.path(paths[1], { fill: orange, alpha: 0.35 });
    };
  });
}

/** @param {Lab} lab @returns {[string, string]} */
function captionOf({ timeline, result, byHand }) {
  if (byHand.value) return ["Set by hand", ""];
  const moment = timeline.moment.value;
  if (!moment || !result.value) return ["", "The slider steps through the run."];
  const { iteration, step } = moment;
  const { run, split } = moment.result;
  const unit = timeline.unit.value;
  const last = unit === "iteration" ? timeline.max.value : run.wrong.length - 1;
  const place = `Iteration ${whole(iteration)} of ${whole(last)}`;
  if (iteration >= run.wrong.length)
    return [place, `the unpinned run ended at ${whole(run.wrong.length - 1)}`];
  if (!step) return [place, iteration ? "" : "the start"];
  if (unit === "token")
    return [place, `step ${whole(step.index + 1)} of ${whole(split.train.length)}`];
  // Counted from the step on show, which can be a moment behind the slider.
  const update = (timeline.marks.value[iteration - 1] ?? 0) + step.updates;
  return [place, `update ${whole(update)} of ${whole(timeline.max.value)}`];
}

/** @param {Lab} lab */
function mountUnits({ timeline, result, takeOver }) {
  const radios = byId("units").querySelectorAll("input");
  for (const radio of radios) {
    radio.addEventListener("change", () => {
      takeOver();
      timeline.unit.value = /** @type {Unit} */ (radio.value);
    });
    effect(() => {
      radio.checked = timeline.unit.value === radio.value;
    });
  }
  effect(() => {
    byId("units").hidden = !result.value || !radios.length;
  });
}

/** @param {Lab} lab */
export function mountTransport(lab) {
  const { timeline, player } = lab;
  const slider = input("slider");
  /** @param {number} steps */
  const step = (steps) => lab.result.value && lab.scrub(timeline.value.value + steps);
  function togglePlay() {
    lab.hand.value = null;
    if (lab.result.value) player.toggle();
  }
  function learn() {
    if (!lab.split.value.train.length) announce("Drop some red and green tokens first.");
    else if (lab.byHand.value) lab.learnFrom(lab.byHand.value.weights);
    else lab.learn();
  }
  /** A lesson can keep Learn out of reach. */
  const offered = () => slider.offsetParent !== null;

  onClick("learn", learn);
  onClick("play", togglePlay);
  onClick("back", () => step(-1));
  onClick("forward", () => step(1));
  slider.addEventListener("pointerdown", lab.takeOver);
  slider.addEventListener("input", () => lab.scrub(slider.valueAsNumber));
  slider.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    togglePlay();
  });
  byId("board").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    const action = { l: learn, k: togglePlay }[key.toLowerCase()];
    if (action && !ctrlKey && !metaKey && offered()) action();
  });
  document.addEventListener("keydown", (event) => {
    const direction = { PageDown: 1, PageUp: -1 }[event.key];
    const presenting = document.documentElement.classList.contains("presenting");
    const scrolling = event.target instanceof Element && event.target.closest(".panel, dialog");
    if (!direction || !offered() || isTyping(event) || (scrolling && !presenting)) return;
    if (!lab.result.value && !presenting) return;
    event.preventDefault();
    if (lab.result.value) step(direction);
    else if (direction > 0) lab.learn(START, false);
  });

  effect(() => {
    const ready = lab.result.value !== null;
    for (const id of ["back", "play", "forward"]) button(id).disabled = !ready;
    slider.disabled = !ready;
  });
  effect(() => {
    slider.max = `${timeline.max.value}`;
    slider.value = `${timeline.value.value}`;
    slider.style.setProperty("--done", `${timeline.value.value / (timeline.max.value || 1)}`);
    const [place, within] = captionOf(lab);
    setText(byId("place"), place);
    setText(byId("sub-place"), within);
    slider.setAttribute("aria-valuetext", [place, within].filter(Boolean).join(", "));
  });
  effect(() => {
    byId("play").classList.toggle("playing", player.playing.value);
    byId("play").ariaLabel = player.playing.value ? "Pause" : "Play";
  });
  mountUnits(lab);
  mountBars(lab);
}
