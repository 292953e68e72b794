// An experiment as a URL fragment: the saved JSON, deflated, in URL-safe base64.

import { FormatError, fromJson, toJson } from "./format.js";

/** @import { Saved } from "./lab.js" */

const PREFIX = "#lab=";
/** Browsers take more, but mail and chat programs cut it. */
export const LONGEST_LINK = 16_000;

/** @param {BlobPart} content @param {CompressionStream | DecompressionStream} stream */
const through = (content, stream) => new Response(new Blob([content]).stream().pipeThrough(stream));

/** @param {Saved} saved */
export async function toFragment(saved) {
  const bytes = await through(toJson(saved), new CompressionStream("deflate")).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (b) => String.fromCharCode(b)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export const holdsBoard = (fragment) => fragment.startsWith(PREFIX.slice(0, -1));

/** @param {string} fragment @returns {Promise<Saved>} */
export async function fromFragment(fragment) {
  if (fragment.length > LONGEST_LINK) throw new FormatError("It is longer than a link can be.");
  // Chat programs take the sentence's full stop or bracket along.
  const code = fragment.slice(PREFIX.length).replace(/[.,)]+$/, "");
  let text;
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    text = await through(bytes, new DecompressionStream("deflate")).text();
  } catch {
    throw new FormatError("Part of it is missing or changed.");
  }
  return fromJson(text);
}
