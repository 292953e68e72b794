import { signal } from "@preact/signals";

export const announcement = signal("");

/** Say something to a screen reader only. */
export function announce(text: string) {
  announcement.value = text;
}
