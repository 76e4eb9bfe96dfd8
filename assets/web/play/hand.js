// The piece in the player's hand: how it is turned, where it lies, and the places that it snaps to.

import { bounds, distance, least, minus, plus, transformed } from "./geometry.js";

/** A piece snaps to a legal place within this many edges: while it is carried, and when turned. */
const SNAP = { carried: 1.2, turned: 1.9 };
const FIRST_CELL = 0x100;

/**
 * @typedef {{ piece: number, turn: number, isMirrored: boolean }} Pose
 * @typedef {{ pose: Pose, cells: number[], at: Point }} Spot
 */

/** The pieces of a game, and every place on its board where each could lie. */
export class Pieces {
  /**
   * @param {Geometry} geometry
   * @param {import("./geometry.js").Grid} grid
   */
  constructor(geometry, grid) {
    this.geometry = geometry;
    this.grid = grid;
    /** @type {Map<string, Spot[]>} */
    this.known = new Map();
    /** Each piece as it lies in the tray, as flat as it goes. */
    this.flat = geometry.pieces.map((_, piece) => {
      const poses = this.poses(piece);
      return least(poses, (pose) => bounds(this.shape(pose)).height) ?? poses[0];
    });
    this.shapes = this.flat.map((pose) => this.shape(pose));
    const bulk = (/** @type {number} */ it) =>
      10 * this.shapes[it].length + bounds(this.shapes[it]).height;
    /** The largest first, and the tall ones together, which saves room in the tray. */
    this.order = [...this.shapes.keys()]
      .reverse()
      .sort((a, b) => Math.round(10 * (bulk(b) - bulk(a))));
    /** @type {Set<string>[]} */
    this.legal = [];
    /** @type {Set<number>[]} the cells that each piece can cover */
    this.reach = [];
  }

  /** @param {string[]} lists the host's legal placements */
  allow(lists) {
    this.legal = lists.map((list, piece) => {
      const size = this.geometry.pieces[piece].cells.length;
      const cells = Array.from(list, (it) => it.charCodeAt(0) - FIRST_CELL);
      const nth = (/** @type {number} */ n) => cells.slice(n * size, (n + 1) * size);
      const all = Array.from({ length: cells.length / size }, (_, n) => nth(n));
      return new Set(all.map((it) => it.sort((a, b) => a - b).join()));
    });
    this.reach = lists.map((_, piece) => new Set(this.placements(piece).flat()));
  }

  /** @param {number} piece */
  placements(piece) {
    return [...this.legal[piece]].map((it) => it.split(",").map(Number));
  }

  /** @param {Spot} spot */
  isLegal(spot) {
    return this.legal[spot.pose.piece].has(spot.cells.join());
  }

  /**
   * @param {number} piece
   * @returns {Pose[]}
   */
  poses(piece) {
    const turns = [...Array(this.geometry.turns).keys()];
    return [false, true].flatMap((isMirrored) =>
      turns.map((turn) => ({ piece, turn, isMirrored })),
    );
  }

  /** @param {Pose} pose */
  shape({ piece, turn, isMirrored }) {
    return transformed(this.geometry.pieces[piece].cells, turn / this.geometry.turns, isMirrored);
  }

  /** @param {Pose} pose */
  spots(pose) {
    const key = `${pose.piece} ${pose.turn} ${pose.isMirrored}`;
    const spots =
      this.known.get(key) ?? this.grid.slides(this.shape(pose)).map((it) => ({ ...it, pose }));
    this.known.set(key, spots);
    return spots;
  }

  /**
   * Each legal place of a piece once, those in this pose first.
   * @param {Pose} pose
   */
  fits(pose) {
    const left = new Set(this.legal[pose.piece]);
    const all = [pose, ...this.poses(pose.piece)].flatMap((it) => this.spots(it));
    return all.filter((spot) => left.delete(spot.cells.join()));
  }
}

export class Held {
  /**
   * @param {Pieces} pieces
   * @param {number} piece
   * @param {Point} at
   */
  constructor(pieces, piece, at) {
    this.pieces = pieces;
    this.pose = pieces.flat[piece];
    /** Where the player last put it. Snapping leaves this alone, so turning does not wander. */
    this.aim = at;
    /** @type {Spot | null} the cells under it, unless it is in the air */
    this.spot = null;
    /** @type {Spot[]} what "next fit" goes through */
    this.tour = [];
  }

  get isLegal() {
    return this.spot !== null && this.pieces.isLegal(this.spot);
  }

  /** @param {Spot | null} spot */
  rest(spot) {
    this.spot = spot;
    this.pose = spot?.pose ?? this.pose;
  }

  /** @param {Spot[]} spots */
  nearest(spots) {
    return least(spots, (spot) => distance(spot.at, this.aim));
  }

  /** @param {Point} aim */
  carry(aim, reach = SNAP.carried) {
    [this.aim, this.tour] = [aim, []];
    const near = this.pieces.spots(this.pose).filter((it) => distance(it.at, aim) < reach);
    this.rest(this.nearest(near.filter((it) => this.pieces.isLegal(it))));
  }

  /** Onto the board, whether it fits there or not. */
  settle() {
    this.rest(this.spot ?? this.nearest(this.pieces.spots(this.pose)));
  }

  /** @param {number} steps clockwise */
  turn(steps) {
    const { turns } = this.pieces.geometry;
    this.repose({ ...this.pose, turn: (this.pose.turn + steps + turns) % turns });
  }

  /** Left to right, as the screen shows it. */
  flip() {
    const { piece, turn, isMirrored } = this.pose;
    const { turns } = this.pieces.geometry;
    this.repose({ piece, turn: (turns - turn) % turns, isMirrored: !isMirrored });
  }

  /** @param {Pose} pose */
  repose(pose) {
    const aim = this.tour.length > 0 && this.spot ? this.spot.at : this.aim;
    this.pose = pose;
    this.carry(aim, SNAP.turned);
  }

  /** @param {Point} direction */
  step(direction) {
    const from = this.spot?.at ?? this.aim;
    const isAhead = (/** @type {Spot} */ spot) => {
      const [x, y] = minus(spot.at, from);
      return x * direction[0] + y * direction[1] > 0.3;
    };
    [this.aim, this.tour] = [plus(from, direction), []];
    this.rest(this.nearest(this.pieces.spots(this.pose).filter(isAhead)) ?? this.spot);
    this.aim = this.spot?.at ?? from;
  }

  /**
   * Goes through the legal places, from the nearest outwards.
   * @param {number} steps
   */
  nextFit(steps = 1) {
    if (this.tour.length === 0) {
      const away = (/** @type {Spot} */ spot) => distance(spot.at, this.aim);
      this.tour = this.pieces.fits(this.pose).sort((a, b) => away(a) - away(b));
    }
    const at = this.tour.findIndex((it) => it.cells.join() === this.spot?.cells.join());
    this.rest(this.tour.at(at < 0 ? 0 : (at + steps) % this.tour.length) ?? this.spot);
    this.settle();
  }

  /**
   * Onto a cell: legally if any pose can, and unturned if it need not turn.
   * @param {number} cell
   */
  cover(cell) {
    [this.aim, this.tour] = [this.pieces.grid.middles[cell], []];
    const covering = this.pieces.fits(this.pose).filter((it) => it.cells.includes(cell));
    const unturned = covering.filter((it) => this.pieces.spots(this.pose).includes(it));
    this.rest(this.nearest(unturned) ?? this.nearest(covering));
    this.settle();
    this.aim = this.spot?.at ?? this.aim;
  }
}
