/** Cut between characters, never through an emoji. */
export function shortened(text: string, most: number) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Whole sentences, one after another, without those that do not apply. */
export const paragraph = (...sentences: unknown[]) =>
  sentences.filter((sentence) => sentence && typeof sentence === "string").join(" ");
