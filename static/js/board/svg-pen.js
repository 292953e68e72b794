import { svg } from "../dom.js";
import { canvasOf, FONT, markPath } from "./pen.js";

/** @import { Pen } from "./pen.js" */

/** @param {{width: number, height: number}} size @returns {Pen & {finish: () => string}} */
export function svgPen({ width, height }) {
  const root = svg("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  /** @type {Pen["path"]} */
  function path(d, { stroke = "none", fill = "none", width = 1, dash = [], alpha = 1 }) {
    const dashes = dash.join(" ") || "none";
    const style = { fill, stroke, "stroke-width": width, "stroke-dasharray": dashes };
    if (d) root.append(svg("path", { d, ...style, opacity: alpha }));
  }
  return {
    path,
    marks(shape, centres, radius, style) {
      path(centres.map((centre) => markPath(shape, centre, radius)).join(""), style);
    },
    text(text, { x, y }, { fill, size, align = "start", bold, italic, halo }) {
      const type = {
        x,
        y,
        dy: "0.35em",
        "font-size": size,
        "font-weight": bold ? 600 : 400,
        "font-style": italic ? "italic" : "normal",
        "text-anchor": align,
      };
      // XML has no way to write a control character.
      const plain = text.replace(/\p{Cc}/gu, " ");
      // The halo is a text of its own, because many viewers ignore paint-order.
      const behind = {
        fill: "none",
        stroke: halo ?? "",
        "stroke-width": size / 4,
        "aria-hidden": "true",
      };
      if (halo) root.append(svg("text", { ...type, ...behind }, plain));
      root.append(svg("text", { ...type, fill }, plain));
    },
    image(image, { x, y }, drawnWidth, drawnHeight) {
      const box = { x, y, width: drawnWidth, height: drawnHeight, preserveAspectRatio: "none" };
      root.append(svg("image", { ...box, href: canvasOf(image).toDataURL() }));
    },
    finish: () => new XMLSerializer().serializeToString(root),
  };
}
