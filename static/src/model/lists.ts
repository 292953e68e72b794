// Changed copies of a list. The built-in `with` and `toSpliced` are newer than the oldest browsers served.

export function spliced<T>(items: readonly T[], start: number, removed: number, ...added: T[]) {
  const copy = [...items];
  copy.splice(start, removed, ...added);
  return copy;
}

export const withAt = <T>(items: readonly T[], index: number, item: T) =>
  spliced(items, index, 1, item);

export const reversed = <T>(items: readonly T[]) => [...items].reverse();
