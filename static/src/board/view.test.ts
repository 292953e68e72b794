import { expect, test } from "vitest";
import { chooseView } from "./view";

test.each([
  [840, 500],
  [374, 335],
])("at %i × %i, the view widens to hold the field and every token", (width, height) => {
  const { low, high, scale } = chooseView(
    { width, height, zoom: 1 },
    { tokens: [{ x: 40, y: -30 }] },
  );
  expect([low.x < -6, high.x > 40, low.y < -30, high.y > 5]).toEqual([true, true, true, true]);
  expect(scale.x).toBe(scale.y);
});
