// Cells, pieces and emblems as SVG. The style sheet has their colours.

import { s } from "./dom.js";
import { between, bounds, coincide, edges, inradius, middle, plus } from "./geometry.js";

const BEVEL = 0.075;
/** @type {Outline} */
const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

/** @param {Point} point */
const xy = ([x, y]) => `${+x.toFixed(3)} ${+y.toFixed(3)}`;

/** @param {Outline[]} outlines */
export const pathOf = (outlines) => outlines.map((it) => `M${it.map(xy).join("L")}Z`).join("");

/**
 * @param {Outline} outline
 * @param {number} by
 */
export function inset(outline, by) {
  const [centre, share] = [middle(outline), by / inradius(outline)];
  return outline.map((corner) => between(corner, centre, share));
}

/**
 * The edges that no two of the cells share.
 * @param {Outline[]} outlines
 */
export function rimOf(outlines) {
  const all = outlines.flatMap(edges);
  const isShared = (/** @type {Point[]} */ edge) =>
    all.some((other) => other !== edge && coincide(middle(other), middle(edge)));
  return all.map((edge) => (isShared(edge) ? "" : `M${xy(edge[0])}L${xy(edge[1])}`)).join("");
}

/** @type {(at: Point, r: number, sweep?: number) => string} */
export const circle = ([x, y], r, sweep = 0) =>
  `M${xy([x - r, y])}a${r} ${r} 0 1 ${sweep} ${2 * r} 0a${r} ${r} 0 1 ${sweep} ${-2 * r} 0`;

/** @type {(at: Point, r: number) => string} */
export const cross = ([x, y], r) =>
  `M${xy([x - r, y - r])}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;

/** @type {Record<string, Outline>} */
const EMBLEMS = {
  yellow: [
    [0, -1.05],
    [1.05, 0.8],
    [-1.05, 0.8],
  ],
  red: [
    [0, -1.15],
    [1.15, 0],
    [0, 1.15],
    [-1.15, 0],
  ],
  green: [
    [-1.1, -0.38],
    [1.1, -0.38],
    [1.1, 0.38],
    [-1.1, 0.38],
  ],
};

/**
 * The window's marks, for those who cannot tell the colours apart. Blue's is a ring.
 * @type {(colour: Colour, at: Point, size: number) => string}
 */
export function emblemPath(colour, at, size) {
  const r = +size.toFixed(3);
  if (!EMBLEMS[colour]) return circle(at, r) + circle(at, +(0.55 * r).toFixed(3), 1);
  return pathOf([EMBLEMS[colour].map(([x, y]) => [at[0] + x * r, at[1] + y * r])]);
}

/**
 * Bevelled tiles, lit from the top left.
 * @param {Outline[]} outlines
 * @param {Colour | null} colour
 * @param {import("./dom.js").Attributes} attributes
 */
export function tiles(
  outlines,
  colour,
  attributes = {},
  emblemSize = 0.42 * inradius(outlines[0]),
) {
  const faces = outlines.map((it) => inset(it, 0.02));
  /** @type {Outline[][]} */
  const [lit, shaded] = [[], []];
  for (const face of faces) {
    const inner = edges(inset(face, BEVEL));
    edges(face).forEach(([a, b], at) => {
      const isLit = b[0] - a[0] > b[1] - a[1];
      (isLit ? lit : shaded).push([a, b, inner[at][1], inner[at][0]]);
    });
  }
  const marks = colour && faces.map((it) => emblemPath(colour, middle(it), emblemSize)).join("");
  return s(
    `g.${colour ?? "plain"}`,
    attributes,
    s("path.face", { d: pathOf(faces) }),
    s("path.lit", { d: pathOf(lit) }),
    s("path.shaded", { d: pathOf(shaded) }),
    marks && s("path.mark", { d: marks }),
  );
}

/**
 * A picture of its own. An edge is 1em long, so that pieces side by side keep one scale.
 * @param {Outline[]} outlines
 * @param {Child} drawing
 */
export function picture(outlines, drawing) {
  const { x, y, width, height } = bounds(outlines);
  const size = { width: `${width.toFixed(2)}em`, height: `${height.toFixed(2)}em` };
  const viewBox = `${xy([x, y])} ${xy([width, height])}`;
  return s("svg", { viewBox, ...size, "aria-hidden": true }, drawing);
}

/** @param {Colour} colour */
export function emblem(colour) {
  const square = tiles([SQUARE], colour, {}, 0.26);
  return s("svg.emblem", { viewBox: "0 0 1 1", "aria-hidden": true }, square);
}

/** A piece of each colour in the four corners. */
export function logo() {
  /** @type {Colour[]} */
  const colours = ["blue", "yellow", "red", "green"];
  const corner = [
    [0, 0],
    [1, 0],
    [0, 1],
  ].map(([x, y]) => SQUARE.map((it) => plus(it, [x - 2.15, y - 2.15])));
  /** @type {(point: Point, turns: number) => Point} */
  const turned = ([x, y], turns) => (turns === 0 ? [x, y] : turned([-y, x], turns - 1));
  const pieces = colours.map((colour, turns) =>
    tiles(
      corner.map((cell) => cell.map((it) => turned(it, turns))),
      colour,
    ),
  );
  return s("svg.logo", { viewBox: "-2.15 -2.15 4.3 4.3", "aria-hidden": true }, ...pieces);
}

/**
 * An empty board, to be drawn on.
 * @param {import("./geometry.js").Grid} grid
 */
export function emptyBoard({ outlines, bounds: { x, y, width, height } }, gap = 0.03) {
  const margin = width / 90;
  const viewBox = `${xy([x - margin, y - margin])} ${xy([width + 2 * margin, height + 2 * margin])}`;
  const cells = s("path.cells", { d: pathOf(outlines.map((it) => inset(it, gap))) });
  const frame = s("path.frame", { d: pathOf(outlines), "stroke-width": 2 * margin });
  const ground = s("path.ground", { d: pathOf(outlines), "stroke-width": margin / 2 });
  return s("svg.board", { viewBox, role: "application", tabindex: 0 }, frame, ground, cells);
}
