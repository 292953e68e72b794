// Unpacks and runs the one-file lab's code, which is compressed to under half its size. This part
// is built for old browsers too, so that they are told in their own language that they are too old.

import { unpacked } from "./browser/packed";
import { applyLanguage } from "./file-language";

/** Each holds the names and texts of some modules, with NULs between. The build writes them. */
declare const PACKS: string[];

type Module = { exports: object };

function add(tag: "script" | "style", text: string) {
  const element = Object.assign(document.createElement(tag), { textContent: text });
  document.head.append(element);
}

const texts = new Map<string, string>();

const unpackings: Promise<void>[] = [];

function unpack(pack: number) {
  unpackings[pack] ??= unpacked(PACKS[pack]).then((text) => {
    const parts = text.split("\0");
    for (let i = 0; i < parts.length; i += 2) texts.set(parts[i], parts[i + 1]);
  });
  return unpackings[pack];
}

const modules: Record<string, Module> = {};

/** A module is parsed only when it is first needed, as the server would send it. */
function load(name: string) {
  if (!modules[name]) {
    const module = { exports: {} };
    modules[name] = module;
    Object.assign(window, { LOADING: [load, importLater, module] });
    // The file's content security policy allows a script in an element, and no eval.
    add(
      "script",
      `(function (require, importLater, module) {"use strict";${texts.get(name)}})(...LOADING)`,
    );
  }
  return modules[name].exports;
}

/** Stands in for `import()`. All that a module needs is in its own pack or an earlier one. */
async function importLater(name: string) {
  let pack = 0;
  do await unpack(pack++);
  while (!texts.has(name));
  return load(name);
}

// Copies of the lab are made from this, so it is taken before anything changes the page.
const original = document.documentElement.cloneNode(true) as Element;
Object.defineProperty(window, "FILE_TEXT", { get: () => `<!doctype html>\n${original.outerHTML}` });
Promise.all([unpack(0), applyLanguage()]).then(() => {
  add("style", texts.get("styles") ?? "");
  load("./one-file.js");
});
