// Plane geometry for any board that is given as outlines. An edge is 1 long, and y points down.

/** Outlines arrive rounded, so points this close are the same. */
const SLACK = 0.05;

/** @type {(a: Point, b: Point) => Point} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Point, b: Point) => Point} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** @type {(a: Point, b: Point) => boolean} */
export const coincide = (a, b) => distance(a, b) < SLACK;

/** @type {(points: Point[]) => Point} */
export function middle(points) {
  const [x, y] = points.reduce(plus, [0, 0]);
  return [x / points.length, y / points.length];
}

/** @type {(outline: Outline) => [Point, Point][]} */
export const edges = (outline) => outline.map((it, at) => [it, outline[(at + 1) % outline.length]]);

/**
 * From a cell's middle to its edges.
 * @param {Outline} outline
 */
export const inradius = (outline) => distance(middle(outline), middle(outline.slice(0, 2)));

/** @param {Outline[]} outlines */
export function bounds(outlines) {
  const [xs, ys] = [0, 1].map((axis) => outlines.flat().map((point) => point[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/**
 * Mirrored left to right if asked, then turned clockwise, about the middle, which goes to (0, 0).
 * @param {Outline[]} outlines
 * @param {number} share of a whole turn
 * @returns {Outline[]}
 */
export function transformed(outlines, share, isMirrored = false) {
  const pivot = middle(outlines.map(middle));
  const [cos, sin] = [Math.cos(share * 2 * Math.PI), Math.sin(share * 2 * Math.PI)];
  /** @type {(point: Point) => Point} */
  const move = (point) => {
    const [across, y] = minus(point, pivot);
    const x = isMirrored ? -across : across;
    return [x * cos - y * sin, x * sin + y * cos];
  };
  return outlines.map((outline) => (isMirrored ? outline.map(move).reverse() : outline.map(move)));
}

/**
 * The item with the lowest cost.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} cost
 */
export function least(items, cost) {
  /** @type {T | null} */
  let best = null;
  let lowest = Infinity;
  for (const item of items) {
    const own = cost(item);
    if (own < lowest - 1e-6) [best, lowest] = [item, own];
  }
  return best;
}

/** A board's cells, to be found by where they are. */
export class Grid {
  /** @param {Outline[]} outlines */
  constructor(outlines) {
    this.outlines = outlines;
    this.middles = outlines.map(middle);
    this.bounds = bounds(outlines);
    /** @type {Map<string, number[]>} the cells whose middles lie in or beside each unit square */
    this.squares = new Map();
    this.middles.forEach(([x, y], cell) => {
      const near = [-SLACK, SLACK].flatMap((a) =>
        [-SLACK, SLACK].map((b) => square([x + a, y + b])),
      );
      for (const key of new Set(near))
        this.squares.set(key, [...(this.squares.get(key) ?? []), cell]);
    });
  }

  /** @param {number[]} cells */
  outlinesOf(cells) {
    return cells.map((cell) => this.outlines[cell]);
  }

  /**
   * The cell under a point, or just beside it.
   * @param {Point} point
   */
  cellNear(point) {
    const away = (/** @type {number} */ cell) => distance(this.middles[cell], point);
    const cell = least([...this.middles.keys()], away) ?? 0;
    return away(cell) < 1.2 ? cell : null;
  }

  /**
   * Every way to slide a shape so that it lies on whole cells.
   * @param {Outline[]} shape
   * @returns {{ cells: number[], at: Point }[]}
   */
  slides(shape) {
    const own = shape.map(middle);
    return this.middles.flatMap((anchor, first) => {
      const at = minus(anchor, own[0]);
      const corner = plus(shape[0][0], at);
      if (!this.outlines[first].some((it) => coincide(it, corner))) return [];
      const cells = own.flatMap((offset) => {
        const point = plus(offset, at);
        return (
          this.squares.get(square(point))?.filter((it) => coincide(this.middles[it], point)) ?? []
        );
      });
      return cells.length === shape.length ? [{ cells: cells.sort((a, b) => a - b), at }] : [];
    });
  }
}

/** @param {Point} point */
const square = ([x, y]) => `${Math.floor(x)} ${Math.floor(y)}`;
