import type { CanvasHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createSurface, type Painter, type Surface } from "../board/surface";
import { useOnce } from "./hooks";

interface Props extends CanvasHTMLAttributes<HTMLCanvasElement> {
  painter: Painter;
  /** For whoever needs the canvas's size outside the painter. */
  surface?: Surface;
}

export function Canvas({ painter, surface: given, ...attributes }: Props) {
  const surface = useOnce(() => given ?? createSurface());
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => surface.watch(canvas.current as HTMLCanvasElement), [surface]);
  useLayoutEffect(
    () => surface.paint(canvas.current as HTMLCanvasElement, painter),
    [surface, painter],
  );
  return <canvas ref={canvas} {...attributes} />;
}
