// What a review draws over the board.

import { s } from "./dom.js";
import { least } from "./geometry.js";
import { circle, emblemPath, inset, pathOf, rimOf } from "./paint.js";

/** @typedef {import("./blokus-picture.js").Picture} Picture */

/** @type {(picture: Picture, cell: number, text: string, kind: string) => SVGElement} */
function badge({ grid }, cell, text, kind) {
  const [x, y] = grid.middles[cell];
  // Browsers set tiny type badly, so it is large and scaled down.
  const transform = `translate(${x} ${y}) scale(${grid.bounds.width / 400})`;
  return s(`g.badge.${kind}`, { transform }, s("circle", { r: 10 }), s("text", { y: 4.5 }, text));
}

/** The cell that is least in the way of some others. */
const apart = (/** @type {number[]} */ cells, /** @type {number[]} */ others) =>
  least(cells, (it) => Number(others.includes(it))) ?? 0;

/**
 * The move played with its sign, another of the best few as an outline, and what a reason is about.
 * @type {(picture: Picture, move: ReviewedMove, looking: Looking) => SVGElement}
 */
export function choiceMarks(picture, move, looking) {
  const choice = move.best[looking.choice];
  const other = choice.isPlayed ? [] : choice.cells;
  const outlines = picture.grid.outlinesOf(other);
  const about = (looking.tab === "move" && move.reasons[looking.reason]?.cells) || [];
  return s(
    `g.${picture.colours[move.seat]}`,
    {},
    // The two moves often share cells, so each has a mark that shows on top of the other.
    s("path.better", { d: pathOf(outlines.map((it) => inset(it, 0.5 * picture.size))) }),
    s("path.halo", { d: rimOf(outlines) }),
    s("path.rim.other", { d: rimOf(outlines) }),
    s("path.about-cell", { d: picture.marks(about, (at) => circle(at, 0.36 * picture.size)) }),
    other.length > 0 && badge(picture, apart(other, move.cells), `${looking.choice + 1}`, "rank"),
    move.sign && badge(picture, apart(move.cells, other), move.sign, move.grade),
  );
}

/**
 * Each colour's emblem where it comes first, and a dot where colours tie. With a seat, all that the
 * one colour can reach.
 * @type {(picture: Picture, move: ReviewedMove, only: number | null) => SVGElement}
 */
export function reachMarks(picture, { reach, room, legend }, only) {
  const where = (/** @type {string} */ map, /** @type {number} */ bits) =>
    [...map].flatMap((digit, cell) => (parseInt(digit, 16) & bits ? [cell] : []));
  const seats = only === null ? [...legend.keys()] : [only];
  const bits = seats.reduce((all, seat) => all | (1 << seat), 0);
  const taken = new Set();
  const rooms = seats.map((seat) => {
    // Partners may both come before any rival.
    const cells = where(room, 1 << seat).filter((it) => !taken.has(it) && taken.add(it));
    const colour = picture.colours[seat];
    const tint = pathOf(picture.grid.outlinesOf(cells).map((it) => inset(it, 0.03)));
    const emblems = picture.marks(cells, (at) => emblemPath(colour, at, 0.42 * picture.size));
    return s(`g.${colour}`, {}, s("path.tint", { d: tint }), s("path.start", { d: emblems }));
  });
  const shared = where(reach, bits).filter((it) => !taken.has(it));
  const dots = picture.marks(shared, (at) => circle(at, 0.3 * picture.size));
  const tint = only === null ? "tied" : picture.colours[only];
  return s("g", {}, ...rooms, s(`path.start.${tint}`, { d: dots }));
}

/**
 * The move of the game in a solid outline, and a right move in a dashed one, as in a review. Also the
 * squares of a hint, and a number on each move of a line.
 * @type {(picture: Picture, practice: Practice) => SVGElement}
 */
export function retryMarks(picture, { played, hint, board, lineLength, tone }) {
  const line = board.moves.slice(board.moves.length - lineLength).map(([, , cells]) => cells);
  const rim = (/** @type {number[] | undefined} */ cells, /** @type {string} */ kind) => {
    const d = rimOf(picture.grid.outlinesOf(cells ?? []));
    return s(`g.${kind}`, {}, s("path.halo", { d }), s(`path.rim.${kind}`, { d }));
  };
  const spots = picture.marks(hint?.cells ?? [], (at) => circle(at, 0.5 * picture.size));
  const taken = [...line.flat(), ...(hint?.cells ?? [])];
  const numbers = line.map((cells, at) => badge(picture, cells[0], `${at + 1}`, "step"));
  return s(
    `g.${played?.grade ?? "plain"}`,
    {},
    rim(played?.cells, "played"),
    rim(line[0], tone === "good" ? "other" : "tried"),
    played && badge(picture, apart(played.cells, taken), played.sign, played.grade),
    s("path.about-cell", { d: spots }),
    ...(line.length > 1 ? numbers : []),
  );
}
