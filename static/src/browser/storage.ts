// Browser storage, which may be full, or forbidden altogether inside a frame.

const storage = (kind: "localStorage" | "sessionStorage") => ({
  read(name: string) {
    try {
      return globalThis[kind].getItem(`perceptron-lab:${name}`);
    } catch {
      return null;
    }
  },
  /** What follows this prefix, in each name that has it. */
  namesFrom(prefix: string) {
    const start = `perceptron-lab:${prefix}`;
    try {
      const keys = Object.keys(globalThis[kind]).filter((key) => key.startsWith(start));
      return keys.map((key) => key.slice(start.length));
    } catch {
      return [];
    }
  },
  /** Returns whether it was kept. */
  write(name: string, text: string | null) {
    try {
      if (text === null) globalThis[kind].removeItem(`perceptron-lab:${name}`);
      else globalThis[kind].setItem(`perceptron-lab:${name}`, text);
      return true;
    } catch {
      return false;
    }
  },
  readJson<T>(name: string, otherwise: T): T {
    try {
      return JSON.parse(this.read(name) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  writeJson(name: string, value: unknown) {
    return this.write(name, JSON.stringify(value));
  },
});

export const device = storage("localStorage");
export const thisTab = storage("sessionStorage");
