// Pictures of the layers that stay the same from one frame of a canvas to the next.

type Kept = { inputs: unknown[]; canvas?: HTMLCanvasElement; drawn: boolean };

const layers = new WeakMap<HTMLCanvasElement, Record<string, Kept>>();

/** Null when the inputs have just changed, as they may change again in the next frame. */
export function keptPicture(
  owner: HTMLCanvasElement,
  name: string,
  inputs: unknown[],
  draw: (canvas: HTMLCanvasElement) => void,
) {
  const own = layers.get(owner) ?? {};
  layers.set(owner, own);
  const kept = own[name];
  if (!kept || inputs.some((input, i) => input !== kept.inputs[i])) {
    own[name] = { ...kept, inputs, drawn: false };
    return null;
  }
  kept.canvas ??= document.createElement("canvas");
  if (!kept.drawn) draw(kept.canvas);
  kept.drawn = true;
  return kept.canvas;
}
