// Browser storage, which may be full, or forbidden altogether inside a frame.

/** @param {"localStorage" | "sessionStorage"} kind */
const storage = (kind) => ({
  /** @param {string} name */
  read(name) {
    try {
      return globalThis[kind].getItem(`perceptron-lab:${name}`);
    } catch {
      return null;
    }
  },
  /** What follows this prefix, in each name that has it. @param {string} prefix */
  namesFrom(prefix) {
    const start = `perceptron-lab:${prefix}`;
    try {
      const keys = Object.keys(globalThis[kind]).filter((key) => key.startsWith(start));
      return keys.map((key) => key.slice(start.length));
    } catch {
      return [];
    }
  },
  /** Returns whether it was kept. @param {string} name @param {string | null} text */
  write(name, text) {
    try {
      if (text === null) globalThis[kind].removeItem(`perceptron-lab:${name}`);
      else globalThis[kind].setItem(`perceptron-lab:${name}`, text);
      return true;
    } catch {
      return false;
    }
  },
  /** @template T @param {string} name @param {T} otherwise @returns {T} */
  readJson(name, otherwise) {
    try {
      return JSON.parse(this.read(name) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  /** @param {string} name @param {unknown} value */
  writeJson(name, value) {
    return this.write(name, JSON.stringify(value));
  },
});

export const device = storage("localStorage");
export const thisTab = storage("sessionStorage");
