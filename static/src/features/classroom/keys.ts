// The secrets and keys that this browser holds for rooms. They never appear on a page or in a link.

import { device } from "../../browser/storage";

export type Role = "teacher" | "student";
/** By room code. */
export type Keys = Record<string, { key: string; since: number }>;

export const ROOM_MS = 24 * 60 * 60 * 1000;

export function keptKeys(role: Role): Keys {
  const all = Object.entries(device.readJson<Keys>(`${role}-keys`, {}));
  return Object.fromEntries(all.filter(([, { since }]) => Date.now() - since < ROOM_MS));
}

/**
 * Returns whether it was kept.
 * @param key null forgets
 */
export function keepKey(role: Role, code: string, key: string | null) {
  const { [code]: _old, ...others } = keptKeys(role);
  return device.writeJson(
    `${role}-keys`,
    key ? { ...others, [code]: { key, since: Date.now() } } : others,
  );
}
