// Text as the one file holds it: zlib, with five characters for four bytes. The digits run from "("
// to "~", without "<" and "\", so that a script can hold them as they are. scripts/packs.mjs and
// formats/one_file.py write them.

const [FIRST, LESS_THAN, BACKSLASH, LAST] = [40, 60, 92, 126];

function fromBase85(text: string) {
  const words = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let i = 0; i < text.length; i += 5) {
    let word = 0;
    for (let j = i; j < i + 5; j++) {
      // The last group lacks a digit for each byte that it lacks.
      const code = j < text.length ? text.charCodeAt(j) : LAST;
      word = 85 * word + code - FIRST - (code > BACKSLASH ? 2 : code > LESS_THAN ? 1 : 0);
    }
    words.setUint32((i / 5) * 4, word);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}

/** The browser's own decompression, which Safari has from 16.4, is ten times as quick. */
export function unpacked(text: string) {
  const bytes = fromBase85(text);
  if (!("DecompressionStream" in globalThis))
    return import("./inflate").then(({ inflated }) => inflated(bytes));
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).text();
}

export const unpackedJson = (text: string) => unpacked(text).then(JSON.parse);
