import { expect, test } from "vitest";

const modules = import.meta.glob([
  "./*/**/*.{ts,tsx}",
  "!**/*.test.ts",
  // The entry points of the worker and the one-file lab need a browser.
  "!./engine/worker.ts",
  "!./host/file.ts",
  "!./host/file-worker.ts",
]);

test("every module can be imported where there is no DOM", async () => {
  const faults = [];
  for (const [path, load] of Object.entries(modules)) {
    await load().catch((error) => faults.push(`${path}: ${error.message}`));
  }
  expect(Object.keys(modules).length).toBeGreaterThan(300);
  expect(faults).toEqual([]);
});
