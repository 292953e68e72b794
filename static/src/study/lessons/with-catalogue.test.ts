import { expect, test, vi } from "vitest";
import { printedBy } from "../../from-python";
import { readCatalogue } from "./with-catalogue";

const content = printedBy("content");
const builtIn = content.lessons.files;
const own = builtIn.map((file) => ({ ...file, name: `own-${file.name}`, built_in: false }));
const damaged = { name: "damaged", text: "lecture = true\ntitle = ", built_in: false };
const served = { ...content, lessons: { files: [...builtIn, ...own, damaged], faults: [] } };

vi.mock("#host", () => ({ host: { read: async (name) => served[name] } }));

test("without lectures, the catalogue has every other lesson and every fault", async () => {
  const [whole, short] = [await readCatalogue(), await readCatalogue(false)];
  expect(short.lessons).toEqual(whole.lessons.filter(({ lecture }) => !lecture));
  expect(whole.lessons.length - short.lessons.length).toBeGreaterThan(1);
  expect(short.faults.map(({ name }) => name)).toEqual(["damaged"]);
});
