import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { tokenFromRow } from "../model/doc";
import { docOf } from "../test-support";
import { BOX, COLOURS, drawnBy } from "./board-for-tests";
import { drawScene } from "./draw";
import { keptPicture } from "./kept-pictures";
import { chooseView } from "./view";

vi.stubGlobal("document", { createElement: () => ({}) });

/** Records like `drawnBy`, but keeps layers from frame to frame, as a canvas does. */
function keepingCanvas() {
  const owner = {};
  const canvas = {
    pasted: 0,
    drawnBy: (draw) =>
      drawnBy((pen) => {
        function keep(name, inputs, layer) {
          const picture = keptPicture(owner, name, inputs, (own) => Object.assign(own, { layer }));
          if (picture) canvas.pasted++;
          (picture?.layer ?? layer)(pen);
        }
        draw({ ...pen, keep });
      }),
  };
  return canvas;
}

const BOARDS = [
  [
    [2, 1, 0],
    [-1, 2, 1],
  ],
  [
    [2, 1, 1],
    [-1, 2, 1],
    [0, 3, 0],
  ],
].map((rows) => rows.map(tokenFromRow));
const WITH_GREY = [...BOARDS[0], { x: 4, y: 4, label: null }];

/** What a frame is drawn from, with the choices for each. */
const CHOICES = {
  view: [1, 2].map((zoom) => chooseView({ ...BOX, zoom }, docOf([]), null)),
  colours: [COLOURS, new Proxy({}, { get: (_, name) => `dark ${String(name)}` })],
  shows: [undefined, () => false],
  tokens: [...BOARDS, WITH_GREY],
  testTokens: [undefined, new Set([BOARDS[0][0], BOARDS[1][2]])],
  falling: [null, { from: 0, progress: 0.6 }, { from: 0, progress: 0.8 }],
};

test("whatever changes between frames, a canvas that keeps layers shows the same picture", () => {
  const change = fc.tuple(fc.constantFrom(...Object.keys(CHOICES)), fc.nat(5));
  const property = fc.property(fc.array(change, { maxLength: 12 }), (changes) => {
    const canvas = keepingCanvas();
    const now = Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first]));
    for (const [name, choice] of [["view", 0], ...changes]) {
      now[name] = CHOICES[name][choice % CHOICES[name].length];
      const { view, colours, shows, ...scene } = now;
      const draw = (pen) => drawScene({ pen, view, colours, shows }, scene);
      for (let frame = 0; frame < 2; frame++) expect(canvas.drawnBy(draw)).toEqual(drawnBy(draw));
    }
    expect(canvas.pasted).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a layer is drawn for keeping once, and not while it changes in every frame", () => {
  const [owner, draw] = [{}, vi.fn()];
  const kept = [1, 2, 3, 3, 3, 4].map((input) => keptPicture(owner, "layer", [input], draw));
  expect(kept.map(Boolean)).toEqual([false, false, false, true, true, false]);
  expect(draw).toHaveBeenCalledTimes(1);
});
