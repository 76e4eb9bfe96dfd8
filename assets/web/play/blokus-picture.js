// The picture of a Blokus board, in layers that are redrawn apart.

import { fill, s } from "./dom.js";
import { inradius, least, middle, transformed } from "./geometry.js";
import { circle, cross, emblemPath, emptyBoard, pathOf, rimOf, tiles } from "./paint.js";

/** @typedef {import("./hand.js").Held} Held */

/**
 * The board's cells, turned so that the player's own start is nearest the thumb.
 * @param {Geometry} geometry
 * @param {number | null} home
 */
export function facing({ cells, turns, starts }, home) {
  const own = starts[home ?? -1] ?? [];
  const length = own.length === 1 ? turns : 1;
  const views = Array.from({ length }, (_, turn) => transformed(cells, turn / turns));
  const fromBottomLeft = (/** @type {Outline[]} */ view) => {
    const [x, y] = middle(view[own[0] ?? 0]);
    return x / 2 - y;
  };
  return least(views, fromBottomLeft) ?? cells;
}

/**
 * Of some lines, those whose pieces no set-up has taken off again.
 * @param {BlokusState["moves"]} lines
 */
export function onBoard(lines) {
  /** @type {Map<string, BlokusState["moves"][number]>} */
  const lying = new Map();
  for (const line of lines) {
    const [, piece, cells, setUp] = line;
    if (setUp === "take") lying.delete(cells.join());
    else if (piece !== null) lying.set(cells.join(), line);
  }
  return [...lying.values()];
}

export class Picture {
  /**
   * @param {import("./geometry.js").Grid} grid
   * @param {number[][]} starts
   * @param {Colour[]} colours by seat
   */
  constructor(grid, starts, colours) {
    this.grid = grid;
    this.starts = starts;
    this.colours = colours;
    /** The unit for marks, so that they fit a triangle as they do a square. */
    this.size = inradius(grid.outlines[0]);
    const [moves, marks, notes, faults] = [s("g"), s("g"), s("g"), s("g")];
    this.layers = { moves, marks, notes, held: s("g.held"), faults };
    this.board = emptyBoard(grid);
    this.board.append(...Object.values(this.layers));
    /** @type {Held | null} */
    this.held = null;
    /** @type {{ all?: BlokusState["moves"], shown?: number }} */
    this.drawn = {};
  }

  /**
   * @param {number[]} cells
   * @param {(at: Point, cell: number) => string} mark
   */
  marks(cells, mark) {
    return cells.map((cell) => mark(this.grid.middles[cell], cell)).join("");
  }

  /**
   * @param {BlokusState["moves"]} all
   * @param {number} shown
   */
  showMoves(all, shown) {
    if (all === this.drawn.all && shown === this.drawn.shown) return;
    this.drawn = { all, shown };
    const moves = onBoard(all.slice(0, shown));
    const starts = this.starts.map((cells, seat) => {
      const own = cells.length === 1 && this.colours[seat];
      const d = this.marks(cells, (at) =>
        own ? emblemPath(own, at, 0.6 * this.size) : circle(at, 0.6 * this.size),
      );
      return s(`path.start.${own || "plain"}`, { d });
    });
    const pieces = moves.map(([seat, , cells]) =>
      tiles(this.grid.outlinesOf(cells), this.colours[seat], { "data-key": cells.join() }),
    );
    const round = moves.slice(1 - Math.max(this.starts.length, 2)).filter((it) => !it[3]);
    const rims = round.map(([, , cells]) => rimOf(this.grid.outlinesOf(cells)));
    fill(
      this.layers.moves,
      s("g", {}, ...starts),
      s("g.pieces", {}, ...pieces),
      s("path.recent", { d: rims.join("") }),
      s("path.latest", { d: rims.at(-1) ?? "" }),
    );
  }

  /**
   * @param {Colour} colour
   * @param {number[]} corners
   * @param {Move | null} sent
   */
  showMarks(colour, corners, sent) {
    const d = this.marks(corners, (at) => circle(at, 0.2));
    const pending = sent && s("g.pending", {}, tiles(this.grid.outlinesOf(sent.cells), colour));
    fill(this.layers.marks, s(`path.dots.${colour}`, { d }), pending);
  }

  /**
   * @param {Colour} colour
   * @param {Held | null} held
   * @param {number[]} faults are crossed out under the piece, and ringed elsewhere
   */
  showHeld(colour, held, faults) {
    const isUnder = (/** @type {number} */ cell) => held?.spot?.cells.includes(cell);
    const d = this.marks(faults, (at, cell) =>
      isUnder(cell) ? cross(at, 0.4 * this.size) : circle(at, this.size),
    );
    fill(this.layers.faults, s("path.halo", { d }), s("path.fault", { d }));
    this.layers.held.classList.toggle("moving", held === this.held);
    this.held = held;
    if (!held) return fill(this.layers.held);
    const shape = held.pieces.shape(held.pose);
    const rim = rimOf(shape);
    const drawing = [
      tiles(shape, colour),
      s("path.glow", { d: pathOf(shape) }),
      s("path.halo", { d: rim }),
      s("path.rim", { d: rim, class: held.isLegal ? "fits" : held.spot && "misfit" }),
    ];
    fill(this.layers.held, s("g", {}, ...drawing));
    this.moveHeld();
  }

  moveHeld() {
    const [x, y] = this.held?.spot?.at ?? this.held?.aim ?? [0, 0];
    this.layers.held.style.transform = `translate(${x}px, ${y}px)`;
  }

  /** @param {string} from the transform that the piece in hand has just left */
  swing(from) {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    const timing = { duration: 120, easing: "ease-out" };
    this.layers.held.firstElementChild?.animate({ transform: [from, "none"] }, timing);
  }
}
