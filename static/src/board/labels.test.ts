import { expect, test, vi } from "vitest";
import { idle } from "../lab-for-tests";
import { docOf, settingsOf } from "../test-support";
import { COLOURS, drawnBy, liveBoard } from "./board-for-tests";
import { createLabels, halfSizeOf, wrapped } from "./labels";
import { drawLine } from "./layers/lines";

// Some of the notes are constants, so the language must be there before the imports.
vi.hoisted(() => {
  // The board's names are a table's own, and no example's.
  const padded = (_, english: string) =>
    english.startsWith("example") ? undefined : [`¶${english.replaceAll(" ", " ¶ ¶ ¶")}`];
  vi.stubGlobal("CATALOGUE", { pluralForms: [], sentences: new Proxy({}, { get: padded }) });
});

test("a text wraps between its words, and a long word stays whole", () => {
  const width = 2 * halfSizeOf("one two", 12).x;
  expect(wrapped("one two three unbreakable a", 12, width)).toEqual([
    "one two",
    "three",
    "unbreakable",
    "a",
  ]);
});

test("where no spot is clear, a label lies under a token and not over other words", () => {
  const view = liveBoard(docOf([])).board.view.value;
  const token = { x: 2, y: 2 };
  const labels = createLabels(view, [token], 15);
  const half = halfSizeOf("w", 12);
  const taken = labels.place([view.toPixel({ x: -2, y: -2 })], half);
  expect(labels.place([taken, view.toPixel(token)], half)).toEqual(view.toPixel(token));
});

test.each([0, 0.4, 1, Math.PI / 2, 2.5])("the game’s line misses its name at angle %d", (angle) => {
  const view = liveBoard(docOf([])).board.view.value;
  const line = [0, Math.sin(angle), Math.cos(angle)];
  const { texts } = drawnBy((pen) =>
    drawLine({ pen, view, colours: COLOURS }, line, { stroke: "ink" }, "your line", 0.88),
  );
  const [origin, half] = [view.toPixel({ x: 0, y: 0 }), halfSizeOf("your line", 12 * view.zoom)];
  const away = line[1] * (texts[0].x - origin.x) - line[2] * (texts[0].y - origin.y);
  expect(Math.abs(away)).toBeGreaterThan(Math.abs(line[1]) * half.x + Math.abs(line[2]) * half.y);
});

test("on a phone, long notes on the arrows stay on the board and off the legend", async () => {
  // Tokens everywhere but in one corner, which the legend takes.
  const rows = Array.from({ length: 144 }, (_, i) => [
    i % 12,
    100 * Math.floor(i / 12),
    i % 5 ? 0 : 1,
  ]);
  const { lab, board, drawn } = liveBoard(
    docOf(
      rows.filter(([x, y]) => x < 6 || y < 900),
      {
        settings: settingsOf({ standardize: true, iterations: 2 }),
        names: { inputs: ["a", "b"], classes: ["The first class", "The second class"] },
      },
    ),
  );
  const box = { width: 374, height: 328 };
  board.surface.box.value = box;
  lab.timeline.unit.value = "update";
  lab.learn("end", false);
  await idle(lab);
  for (let update = 1; update <= 10; update++) {
    lab.scrub(update);
    await idle(lab);
    const { paths, texts } = drawn();
    const [{ corners }] = paths.filter(({ stroke }) => stroke === "rule");
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const notes = texts.filter(({ text }) => text.includes("¶") && !/token|old/.test(text));
    expect(notes.length).toBeGreaterThan(2);
    for (const { text, x, y } of notes) {
      const width = 2 * halfSizeOf(text, 12).x;
      const [left, right] = x < box.width / 2 ? [x, x + width] : [x - width, x];
      expect([left >= 0, right <= box.width], text).toEqual([true, true]);
      const across = right > Math.min(...xs) && left < Math.max(...xs);
      expect(across && y + 6 > Math.min(...ys) && y - 6 < Math.max(...ys), text).toBe(false);
    }
  }
});
