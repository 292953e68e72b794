import { unpackedJson } from "../browser/packed";
import { createEngine } from "../engine/create-engine";
import { embeddedData, type Opening } from "./content";
import type { Host } from "./host";
import { withRecording } from "./recorded-engine";
import { pathIn, toHash } from "./routes";

/** The file as it was opened, which unpack.ts keeps. */
declare const FILE_TEXT: string;

const opening = embeddedData<Opening>("opening");
const [address] = location.href.split("#");

// The first screen does not wait for the engine's code.
const engine = createEngine(async (...job) => (await import("./file-worker")).runJob(...job));

export const host: Host = {
  hasServer: false,
  engine: withRecording(engine, opening.recording),
  opening,
  read: (name) => unpackedJson(embeddedData(name)),
  // A full address, because a notebook's frame would resolve a bare fragment against the notebook.
  href: (path) => address + toHash(path),
  query: () => new URLSearchParams(pathIn(location.hash).split("?")[1]),
  oneFile: async () => FILE_TEXT,
};
