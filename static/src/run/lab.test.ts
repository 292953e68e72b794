import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULTS } from "../model/declared.gen";
import { clearBoard, eraseToken, moveToken, recolourToken } from "../model/edits";
import { docOf, TWO_TOKENS } from "../test-support";
import { createLab } from "./lab";

const RUN = {
  outcome: "converged",
  weights: [
    [0, 0, 0],
    [0, -3, 1],
    [0, -3, 1],
  ],
  updates: [0, 2, 0],
  wrong: [1, 0, 0],
  cost: [0, 0, 0],
};
const STEPS = [
  { token: 0, index: 0, updated: true, updates: 1, before: [0, 0, 0], after: [-1, -2, -1] },
  { token: 1, index: 1, updated: true, updates: 2, before: [-1, -2, -1], after: [0, -3, 1] },
];

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("cancelAnimationFrame", () => {});
});
afterEach(() => vi.useRealTimers());

async function learned(changes = {}) {
  const engine = {
    train: vi.fn(async () => RUN),
    steps: async () => ({ steps: STEPS }),
    verdict: vi.fn(async () => ({ separable: false, witness: [0, 1] })),
  };
  const lab = createLab(docOf(TWO_TOKENS, changes), engine);
  lab.learn("end", false);
  await vi.runAllTimersAsync();
  return lab;
}

test("scrubbing shows each snapshot, and asks for nothing", async () => {
  const lab = await learned();
  const counts = [0, 1, 2].map((k) => {
    lab.scrub(k);
    return lab.wrongCount.value;
  });
  expect(counts).toEqual(RUN.wrong);
  expect(lab.engine.train).toHaveBeenCalledTimes(1);
});

test("a pinned run is shown at the same step", async () => {
  const lab = await learned({ pinned: DEFAULTS });
  lab.timeline.unit.value = "update";
  lab.scrub(1);
  await vi.runAllTimersAsync();
  const { model, pinned } = lab.snapshot.value;
  expect([model.weights, pinned.weights]).toEqual([STEPS[0].after, STEPS[0].after]);
});

test("a verdict outlasts a move, but not a change of colour", async () => {
  const lab = await learned();
  lab.undoStack.edit((doc) => moveToken(doc, 0, { x: 3, y: 3 }));
  expect(lab.verdict.value).not.toBeNull();
  lab.undoStack.edit((doc) => recolourToken(doc, 0, "green"));
  expect(lab.verdict.value).toBeNull();
});

test("a drag renews the verdict a few times a second, and for its last spot", async () => {
  const lab = await learned();
  const verdict = lab.verdict.value;
  for (let x = 1; x <= 60; x++) {
    lab.undoStack.edit((doc) => moveToken(doc, 0, { x, y: 3 }));
    await vi.advanceTimersByTimeAsync(16);
  }
  await vi.runAllTimersAsync();
  const { calls } = lab.engine.verdict.mock;
  expect(calls.length).toBeGreaterThan(3);
  expect(calls.length).toBeLessThan(10);
  expect(calls.at(-1)[0].tokens[0]).toEqual([60, 3, 0]);
  expect(lab.verdict.value).toBe(verdict);
});

test("a whole drag is one edit to undo", async () => {
  const { undoStack, doc, history } = await learned();
  const before = doc.value;
  undoStack.begin();
  for (const x of [3, 4]) undoStack.edit((now) => moveToken(now, 0, { x, y: 0 }));
  undoStack.finish();
  history.undo();
  expect([doc.value, history.canUndo.value]).toEqual([before, false]);
});

test("Undo removes a hand-set line, and Redo brings it back", async () => {
  const { hand, history } = await learned();
  hand.value = [1, 2, 3];
  history.undo();
  expect(hand.value).toBeNull();
  history.redo();
  expect(hand.value).toEqual([1, 2, 3]);
});

test("work that waits on the server can tell that the board was cleared meanwhile", async () => {
  const lab = await learned();
  const isStillUp = lab.watchBoard();
  lab.undoStack.edit((doc) => eraseToken(doc, 0));
  expect(isStillUp()).toBe(true);
  lab.startOver(clearBoard);
  expect(isStillUp()).toBe(false);
});

test.each([
  ["a scrub", (lab) => lab.scrub(1)],
  ["a new feature", (lab) => lab.change({ features: ["x1"] })],
  ["Clear", (lab) => lab.startOver(clearBoard)],
])("Undo brings back a hand-set line that %s took away", async (_, act) => {
  const lab = await learned();
  const before = lab.doc.value;
  for (const b of [0, 2]) lab.hand.value = [b, 0, 1];
  act(lab);
  expect(lab.hand.value).toBeNull();
  lab.history.undo();
  expect([lab.hand.value, lab.doc.value]).toEqual([[2, 0, 1], before]);
});
