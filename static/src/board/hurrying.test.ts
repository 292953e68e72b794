import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createHurrying, REST_MS } from "./hurrying";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A canvas whose whole picture takes this long, and a rough one a fifth of that. */
function deviceTaking(ms, samples = true) {
  const painted = [];
  const paint = () =>
    hurrying.run((hurries) => {
      const isRough = samples && hurries();
      painted.push(isRough ? "rough" : "whole");
      vi.advanceTimersByTime(isRough ? ms / 5 : ms);
    });
  const hurrying = createHurrying(paint);
  function frames(count, gap = 16) {
    for (let i = 0; i < count; i++) {
      vi.advanceTimersByTime(gap);
      paint();
    }
  }
  return { painted, frames, rough: hurrying.rough };
}

test("a slow device paints roughly while the picture moves, and whole once it rests", () => {
  const { painted, frames, rough } = deviceTaking(40);
  frames(6);
  expect(painted).toEqual(["whole", "whole", "whole", "rough", "rough", "rough"]);
  expect(rough.value).toBe(true);
  vi.advanceTimersByTime(10 * REST_MS);
  expect(painted.slice(6)).toEqual(["whole"]);
  expect(rough.value).toBe(false);
});

test.each([
  ["on a fast device", 5, 16, true],
  ["a step at a time", 40, 2 * REST_MS, true],
  ["with nothing to sample", 40, 16, false],
])("every picture is whole, and painted once, %s", (_, ms, gap, samples) => {
  const { painted, frames } = deviceTaking(ms, samples);
  frames(8, gap);
  vi.advanceTimersByTime(10 * REST_MS);
  expect(painted).toEqual(Array(8).fill("whole"));
});
