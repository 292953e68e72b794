import type { Point } from "../model/doc";
import { keptPicture } from "./kept-pictures";
import { canvasOf, FONT, MARK_REACH, markPath, type Pen, type Shape, type Style } from "./pen";

/**
 * From SOME_MARKS on, pasting a picture is quicker than drawing. From MANY_MARKS, copying pixels
 * is.
 */
const SOME_MARKS = 8;
const MANY_MARKS = 500;

/**
 * Clears the canvas and gives it this size.
 * @param ratio device pixels per pixel
 */
export function canvasPen(
  canvas: HTMLCanvasElement,
  size: { width: number; height: number },
  ratio: number,
): Pen {
  const [width, height] = [size.width, size.height].map((n) => Math.max(1, Math.round(n * ratio)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width / ratio, height / ratio);
  context.lineJoin = context.lineCap = "round";

  const pen: Pen = {
    path(data, { stroke, fill, width = 1, dash = [], alpha = 1 }) {
      const path = new Path2D(data);
      context.globalAlpha = alpha;
      if (fill) {
        context.fillStyle = fill;
        context.fill(path);
      }
      if (stroke) {
        Object.assign(context, { strokeStyle: stroke, lineWidth: width });
        context.setLineDash(dash);
        context.stroke(path);
      }
    },
    marks(shape, centres, radius, style) {
      if (centres.length < SOME_MARKS) {
        for (const centre of centres) pen.path(markPath(shape, centre, radius), style);
        return;
      }
      const stamp = stampOf(shape, radius, style, ratio);
      const side = stamp.pixels.width;
      context.save();
      context.resetTransform();
      context.globalAlpha = 1;
      if (centres.length >= MANY_MARKS) {
        context.drawImage(stamped(stamp.pixels, centres, canvas, ratio), 0, 0);
      } else {
        for (const { x, y } of centres) {
          context.drawImage(
            stamp.picture,
            Math.round(x * ratio - side / 2),
            Math.round(y * ratio - side / 2),
          );
        }
      }
      context.restore();
    },
    text(text, { x, y }, { fill, size, align = "start", bold, italic, halo }) {
      context.font = `${italic ? "italic" : ""} ${bold ? 600 : 400} ${size}px ${FONT}`;
      context.textAlign = align === "middle" ? "center" : align;
      Object.assign(context, { textBaseline: "middle", globalAlpha: 1, fillStyle: fill });
      if (halo) {
        Object.assign(context, { strokeStyle: halo, lineWidth: size / 4 });
        context.setLineDash([]);
        context.strokeText(text, x, y);
      }
      context.fillText(text, x, y);
    },
    image(image, { x, y }, drawnWidth, drawnHeight) {
      context.globalAlpha = 1;
      context.drawImage(canvasOf(image), x, y, drawnWidth, drawnHeight);
    },
    keep(name, inputs, draw) {
      const picture = keptPicture(canvas, name, [...inputs, width, height, ratio], (own) =>
        draw(canvasPen(own, size, ratio)),
      );
      if (!picture) return draw(pen);
      context.globalAlpha = 1;
      context.drawImage(picture, 0, 0, width / ratio, height / ratio);
    },
  };
  return pen;
}

const stamps: Map<string, { picture: CanvasImageSource; pixels: ImageData }> = new Map();

function stampOf(shape: Shape, radius: number, style: Style, ratio: number) {
  const key = JSON.stringify([shape, radius, style, ratio]);
  let stamp = stamps.get(key);
  if (!stamp) {
    const side = (2 * Math.ceil((MARK_REACH * radius + (style.width ?? 0)) * ratio)) / ratio;
    const canvas = document.createElement("canvas");
    const pen = canvasPen(canvas, { width: side, height: side }, ratio);
    pen.marks(shape, [{ x: side / 2, y: side / 2 }], radius, style);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    stamp = { picture: canvas, pixels: context.getImageData(0, 0, canvas.width, canvas.height) };
    if (stamps.size > 300) stamps.clear();
    stamps.set(key, stamp);
  }
  return stamp;
}

let sheet: ImageData | undefined;
let sheetCanvas: HTMLCanvasElement | undefined;

/** A transparent picture the size of the canvas, with the stamp at each centre. */
function stamped(
  stamp: ImageData,
  centres: Point[],
  { width, height }: HTMLCanvasElement,
  ratio: number,
) {
  sheetCanvas ??= document.createElement("canvas");
  if (sheet?.width !== width || sheet.height !== height) {
    sheet = new ImageData(width, height);
    Object.assign(sheetCanvas, { width, height });
  }
  const target = new Uint32Array(sheet.data.buffer).fill(0);
  const source = new Uint32Array(stamp.data.buffer);
  const side = stamp.width;
  for (const centre of centres) {
    const left = Math.round(centre.x * ratio - side / 2);
    const top = Math.round(centre.y * ratio - side / 2);
    const [first, last] = [Math.max(0, -left), Math.min(side, width - left)];
    for (let row = Math.max(0, -top); row < side && top + row < height; row++) {
      const at = (top + row) * width + left;
      for (let column = first; column < last; column++) {
        const pixel = source[row * side + column];
        // Alpha is the top byte: where stamps overlap, the more solid pixel wins.
        if (pixel >>> 24 >= target[at + column] >>> 24) target[at + column] = pixel;
      }
    }
  }
  sheetCanvas.getContext("2d")?.putImageData(sheet, 0, 0);
  return sheetCanvas;
}
