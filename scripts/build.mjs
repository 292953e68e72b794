// Builds static/src into static/dist: npm run build

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build, transformSync } from "esbuild";
import { inPacks } from "./packs.mjs";

const [SOURCE, DIST] = ["static/src", "static/dist"];

/**
 * esbuild would send a page all the files behind a feature's index.ts. So each importer gets an
 * index of its own, with just the lines that it uses.
 * @type {import("esbuild").Plugin}
 */
const leanIndexes = {
  name: "lean-indexes",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^\./ }, ({ path, resolveDir, importer }) => {
      const index = resolve(resolveDir, path, "index.ts");
      if (!existsSync(index)) return;
      const clause = new RegExp(`{([^}]*)} from "${path}"`);
      const names = readFileSync(importer, "utf8").match(clause)?.[1].match(/\w+/g);
      return { path: index, suffix: `?${names?.filter((name) => name !== "type").join("|")}` };
    });
    onLoad({ filter: /index\.ts$/ }, ({ path, suffix }) => {
      if (!suffix) return;
      const used = new RegExp(`\\b(${suffix.slice(1)})\\b[^;]*}`);
      const lines = readFileSync(path, "utf8").split(";");
      return { contents: lines.filter((line) => used.test(line)).join(";"), loader: "ts" };
    });
  },
};

/** @satisfies {import("esbuild").BuildOptions} */
const SHARED = {
  plugins: [leanIndexes],
  bundle: true,
  minify: true,
  jsx: "automatic",
  jsxImportSource: "preact",
  charset: "utf8",
  legalComments: "none",
  metafile: true,
  target: ["safari15.4", "firefox115", "chrome109"],
  // Every target has had \p{…} for years. esbuild only doubts their version of Unicode.
  supported: { "regexp-unicode-property-escapes": true },
  // By default, a pattern that a target lacks would build, and fail when the page loads.
  logOverride: { "unsupported-regexp": "error" },
};

/**
 * esbuild makes a file for each set of entry points that share code. With every lazy module
 * importing all that the first page does, that code stays in one file and not in dozens.
 * @param {import("esbuild").BuildOptions} options of a build that has one entry point
 * @returns {Promise<import("esbuild").Plugin>}
 */
async function oneCore(options) {
  const survey = await build({ ...SHARED, ...options, metafile: true, write: false });
  const lazy = new Set(
    Object.values(survey.metafile.inputs)
      .flatMap(({ imports }) => imports.filter(({ kind }) => kind === "dynamic-import"))
      .map(({ path }) => resolve(path)),
  );
  const core = ["pages/board/start.tsx", "browser/addresses.ts", "storage/lectures.ts"]
    .map((file) => `import ${JSON.stringify(resolve(SOURCE, file))};`)
    .join("");
  return {
    name: "one-core",
    setup({ onLoad }) {
      onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        if (lazy.has(path)) return { contents: core + readFileSync(path, "utf8"), loader: "tsx" };
      });
    },
  };
}

/**
 * esbuild never splits a file, so the first load would get all that any page uses of fflate. It only
 * reads links, so it gets a copy of its own, from which the rest is left out.
 * @type {import("esbuild").Plugin}
 */
const leanFflate = {
  name: "lean-fflate",
  setup(bundler) {
    bundler.onResolve({ filter: /^fflate$/ }, async ({ path, importer, kind, resolveDir }) => {
      if (importer !== resolve(SOURCE, "model/link.ts")) return;
      return { ...(await bundler.resolve(path, { kind, resolveDir })), suffix: "?reading" };
    });
  },
};

/**
 * A module for the one file, which has no addresses to import from. unpack.ts runs it.
 * @param {string} module
 */
const asFunctionBody = (module) =>
  transformSync(module, {
    format: "cjs",
    minify: true,
    charset: "utf8",
    target: SHARED.target,
    supported: SHARED.supported,
  }).code.replaceAll('import("./', 'importLater("./');

/** @param {string[]} inputs */
function licences(inputs) {
  const packages = inputs.flatMap(
    (path) => path.match(/node_modules\/((@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  return [...new Set(packages)].sort().map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
  });
}

/**
 * Each entry point's file, then the files that it needs at once.
 * @param {import("esbuild").Metafile} metafile
 */
const manifestOf = (metafile) =>
  Object.fromEntries(
    Object.entries(metafile.outputs).flatMap(([path, { entryPoint, inputs, imports }]) => {
      const source = entryPoint ?? (path.endsWith(".svg") ? Object.keys(inputs)[0] : null);
      const needed = imports
        .filter(({ kind }) => kind === "import-statement")
        .map((each) => each.path);
      return source
        ? [[source.replace(`${SOURCE}/`, ""), [path, ...needed].map((each) => basename(each))]]
        : [];
    }),
  );

rmSync(DIST, { recursive: true, force: true });

// What the server serves, under names that change with their content.
const served = [
  "main.ts",
  "styles/page.css",
  "pictures/pictures.css",
  "study/lessons/lessons.css",
  "study/practice/practice.css",
  "teach/lecture-editor/editor.css",
  "ui/caption.css",
  "teach/room/room.css",
  "teach/homework/homework.css",
  "pages/teach/teach.css",
  "styles/embed.css",
  "kraken.svg",
];
const { metafile } = await build({
  ...SHARED,
  entryPoints: served.map((name) => `${SOURCE}/${name}`),
  outdir: `${DIST}/served`,
  entryNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  loader: { ".svg": "copy" },
  plugins: [leanIndexes, leanFflate, await oneCore({ entryPoints: [`${SOURCE}/main.ts`] })],
});

// What the server writes into a page.
const inlined = { ...SHARED, outdir: DIST, entryNames: "[name]" };
const worker = await build({
  ...SHARED,
  entryPoints: [`${SOURCE}/engine/worker.ts`],
  write: false,
});
const forFile = { entryPoints: [`${SOURCE}/one-file.ts`], conditions: ["one-file"] };
const oneFile = await build({
  ...SHARED,
  ...forFile,
  outdir: DIST,
  chunkNames: "[hash]",
  format: "esm",
  splitting: true,
  plugins: [leanIndexes, leanFflate, await oneCore(forFile)],
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
  write: false,
});
const styles = await build({
  ...SHARED,
  entryPoints: [`${SOURCE}/styles/one-file.css`],
  write: false,
});
const packs = inPacks(
  manifestOf(oneFile.metafile),
  new Map(oneFile.outputFiles.map(({ path, text }) => [basename(path), asFunctionBody(text)])),
  styles.outputFiles[0].text,
);
await build({ ...inlined, entryPoints: [`${SOURCE}/styles/shell.css`] });
await build({
  ...inlined,
  entryPoints: [{ in: `${SOURCE}/unpack.ts`, out: "one-file" }, `${SOURCE}/browser-check.ts`],
  define: { PACKS: JSON.stringify(packs) },
  target: "es2015",
});

writeFileSync(`${DIST}/manifest.json`, `${JSON.stringify(manifestOf(metafile), null, 2)}\n`);
const inputs = Object.keys({ ...metafile.inputs, ...oneFile.metafile.inputs });
writeFileSync(`${DIST}/LICENSES.txt`, licences(inputs).join("\n\n"));
