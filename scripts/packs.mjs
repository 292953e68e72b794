// The one file's code, in compressed packs that static/src/unpack.ts opens in turn and on demand.

import { zlibSync } from "fflate";

/** The entry points in the first packs: the pages that students open, and then the engine. */
const FIRST_PACKS = [
  ["one-file.ts", "pages/board/start.tsx", "pages/lessons.tsx"],
  ["host/file-worker.ts"],
];
/** A later pack ends once it is this long, so that unpacking never blocks a slow phone for long. */
const PACK_LENGTH = 200_000;

/** As static/src/browser/packed.ts reads it. @param {Uint8Array} bytes */
function toBase85(bytes) {
  const codes = Array.from({ length: 87 }, (_, i) => 40 + i);
  const digits = String.fromCharCode(...codes).replace(/[<\\]/g, "");
  let text = "";
  for (let i = 0; i < bytes.length; i += 4) {
    const word = [0, 1, 2, 3].reduce((sum, j) => 256 * sum + (bytes[i + j] ?? 0), 0);
    for (let power = 4; power >= 0; power--) text += digits[Math.floor(word / 85 ** power) % 85];
  }
  return text.slice(0, Math.ceil((bytes.length * 5) / 4));
}

/**
 * No entry point comes before a module that it needs at once.
 * @param {Record<string, string[]>} manifest each entry point's file, then the files that it needs
 * @param {Map<string, string>} modules each file's text
 * @param {string} styles
 */
export function inPacks(manifest, modules, styles) {
  const left = new Map(modules);
  /** @param {string} source */
  const take = (source) =>
    [...manifest[source]].reverse().flatMap((name) => {
      const text = left.get(name);
      left.delete(name);
      return text === undefined ? [] : [`./${name}`, text];
    });
  const packs = FIRST_PACKS.map((sources) => sources.flatMap(take));
  packs[0].push("styles", styles);
  packs.push([]);
  // Other pages and libraries come last, as the board's own panels are wanted at the first edit.
  const isLate = (/** @type {string} */ source) => /^(pages\/(?!board)|teach|.*temml)/.test(source);
  const sources = Object.keys(manifest).sort((a, b) => Number(isLate(a)) - Number(isLate(b)));
  for (const source of sources) {
    if (packs[packs.length - 1].join("").length > PACK_LENGTH) packs.push([]);
    packs[packs.length - 1].push(...take(source));
  }
  return packs.map((pack) => toBase85(zlibSync(Buffer.from(pack.join("\0")), { level: 9 })));
}
