// HexaFlip: the board and the hand. The host says what flips.

import { fill, h, s } from "./dom.js";
import { Grid, distance, least, minus, plus, transformed } from "./geometry.js";
import { HEXAGON, Picker, face, figureAt, tilePicture, tileWords } from "./hexaflip-tile.js";
import { confirmMove, mayMove, pendingMove, readyAdvice } from "./move.js";
import { emptyBoard, inset, pathOf, picture, tiles } from "./paint.js";
import { ARROWS, carriedAt, endsDrag, follow, pointOn } from "./pointer.js";
import { t } from "./settings.js";
import { colourOf, playerOf, redraw, state } from "./state.js";

/** @implements {Game} */
export class HexaFlip {
  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.geometry = geometry;
    this.grid = new Grid(transformed(geometry.cells, 0));
    this.aspect = this.grid.bounds.height / this.grid.bounds.width;
    this.layer = s("g");
    this.board = emptyBoard(this.grid, 0.04);
    this.board.append(
      ...this.grid.middles.map((at, cell) =>
        s("g", { "aria-hidden": true }, figureAt("number", at, geometry.names[cell])),
      ),
      this.layer,
    );
    this.board.addEventListener("pointerdown", (press) => this.pressBoard(press));
    /** @type {HexaFlipState} */
    this.game = { moves: [], left: [], seat: null, hand: [], pick: null, trophies: [] };
    this.isLive = true;
    /** The place in the hand of the tile that is held. */
    this.slot = -1;
    /** @type {number | null} */
    this.cell = null;
    /** @type {Point | null} where the tile is while it is carried */
    this.inAir = null;
    this.picker = new Picker();
  }

  update() {
    const before = this.game.seat;
    this.game = state.parts.hexaflip ?? this.game;
    if (before !== this.game.seat || !this.held) this.hold(null);
    if (!this.flips()) this.cell = null;
    if (before !== this.game.seat || !this.choice()) this.picker = new Picker();
  }

  get held() {
    return this.game.hand[this.slot] ?? null;
  }

  flips(cell = this.cell) {
    return this.held?.places.find((it) => it[0] === cell)?.[1];
  }

  count() {
    return this.game.moves.length;
  }

  /** @param {number} index */
  describe(index) {
    const move = this.game.moves[index];
    const flipped = move.flips.map((cell) => this.geometry.names[cell]).join(", ");
    const who = { name: playerOf(move.seat)?.name ?? "", colour: t(colourOf(move.seat)) };
    const first = t("placed", {
      ...who,
      piece: tileWords(move),
      cells: this.geometry.names[move.cell],
    });
    return flipped ? t("sentences", { first, second: t("flipped", { cells: flipped }) }) : first;
  }

  /**
   * The tiles on the board, by cell.
   * @param {number} shown
   */
  placed(shown) {
    /** @type {Map<number, { values: number[], seat: number }>} */
    const placed = new Map();
    for (const { cell, values, seat, flips } of this.game.moves.slice(0, shown)) {
      placed.set(cell, { values, seat });
      for (const flipped of flips)
        placed.set(flipped, { values: placed.get(flipped)?.values ?? [], seat });
    }
    return placed;
  }

  /** @type {Game["score"]} */
  score(seat, shown) {
    const figure = [...this.placed(shown).values()].filter((it) => it.seat === seat).length;
    return { figure, words: t("owned", { count: figure }), isDone: false };
  }

  /** @type {Game["remaining"]} */
  remaining(seat, shown) {
    const length =
      this.game.left[seat] + this.game.moves.slice(shown).filter((it) => it.seat === seat).length;
    return Array.from({ length }, () =>
      h("span", {}, picture([HEXAGON], tiles([HEXAGON], colourOf(seat)))),
    );
  }

  tray() {
    const sent = this.game.hand.findIndex((it) => it && it.tile.id === pendingMove()?.piece);
    return this.game.hand.flatMap((it, slot) => {
      if (!it) return [];
      const attributes = {
        class: slot === sent && "gone",
        "data-piece": it.tile.id,
        "aria-label": tileWords(it.tile),
        "aria-pressed": slot === this.slot,
        onpointerdown: (/** @type {PointerEvent} */ press) => follow(press, this.dragging(slot)),
        onclick: (/** @type {MouseEvent} */ click) =>
          endsDrag(click) || this.take(slot, click.detail === 0),
      };
      return [h("button", attributes, tilePicture(it.tile, colourOf(this.game.seat ?? 0)))];
    });
  }

  tools() {
    const tile = this.held?.tile;
    return [
      h("p.about", {}, tile && h("b", {}, tile.name), tile && h("span.aside", {}, tile.about)),
    ];
  }

  choice() {
    return this.picker.show(this.game);
  }

  /** @returns {Advice} */
  advice() {
    const flips = this.flips();
    if (flips)
      return readyAdvice(flips.length > 0 ? t("flips", { count: flips.length }) : t("flips-none"));
    if (this.held) return { text: t("advice-cell") };
    return { text: mayMove() ? t("advice-tile") : t("advice-prepare") };
  }

  ready() {
    return this.held && this.cell !== null
      ? { piece: this.held.tile.id, cells: [this.cell] }
      : null;
  }

  options() {
    const distinct = new Map(this.game.hand.flatMap((it) => (it ? [[it.tile.id, it]] : [])));
    return [...distinct.values()].map(({ tile, places }) => ({
      label: tileWords(tile),
      places: places.map(([cell, flips]) => ({
        label: t("cell-flips", { cell: this.geometry.names[cell], count: flips.length }),
        move: { piece: tile.id, cells: [cell] },
      })),
    }));
  }

  /** @param {Move | null} move */
  hold(move) {
    this.slot = this.game.hand.findIndex((it) => it && it.tile.id === move?.piece);
    [this.cell, this.inAir] = [move?.cells[0] ?? null, null];
    if (!this.flips()) this.cell = null;
  }

  /** @param {number} slot */
  take(slot, isByKey = false) {
    this.slot = slot;
    if (isByKey) this.board.focus();
    if (isByKey && this.cell === null) this.step([0, 0]);
    redraw();
  }

  /**
   * @param {number} slot
   * @returns {import("./pointer.js").Gesture}
   */
  dragging(slot) {
    return {
      drag: (event) => {
        const aim = carriedAt(this.board, event, 1);
        const cell = this.grid.cellNear(aim);
        this.slot = slot;
        [this.cell, this.inAir] = this.flips(cell) ? [cell, null] : [null, aim];
        redraw();
      },
      drop: () => {
        this.inAir = null;
        redraw();
      },
    };
  }

  /** @param {PointerEvent} press */
  pressBoard(press) {
    if (!this.held || !this.isLive) return;
    const cell = this.grid.cellNear(pointOn(this.board, press));
    const tap = () => {
      if (cell === this.cell && press.pointerType === "mouse") return confirmMove(this);
      if (this.flips(cell)) this.cell = cell;
      redraw();
    };
    follow(press, { ...this.dragging(this.slot), tap });
  }

  /**
   * To the nearest empty cell that way.
   * @param {Point} direction
   */
  step(direction) {
    const from = this.grid.middles[this.cell ?? -1] ?? [0, 0];
    const isAhead = (/** @type {number} */ cell) => {
      const [x, y] = minus(this.grid.middles[cell], from);
      return this.cell === null || x * direction[0] + y * direction[1] > 0.9;
    };
    const empty = this.held?.places.map((it) => it[0]).filter(isAhead) ?? [];
    this.cell =
      least(empty, (cell) => distance(this.grid.middles[cell], plus(from, direction))) ?? this.cell;
  }

  /** @param {string} key */
  press(key) {
    const slots = [...this.game.hand.keys()].filter((slot) => this.game.hand[slot]);
    const at = slots.indexOf(this.slot);
    if (key === "]" || key === "[")
      this.take(slots.at(at < 0 ? 0 : (at + (key === "]" ? 1 : -1)) % slots.length) ?? -1, true);
    else if (key in ARROWS && this.held) this.step(ARROWS[key]);
    else return false;
    redraw();
    return true;
  }

  /** @type {Game["draw"]} */
  draw(shown, isLive) {
    this.isLive = isLive;
    const { outlines } = this.grid;
    const colour = colourOf(this.game.seat ?? 0);
    const placed = this.placed(shown);
    const sent = isLive ? pendingMove() : null;
    const sentTile = this.game.hand.find((it) => it && it.tile.id === sent?.piece);
    const sentFlips = sentTile?.places.find((it) => it[0] === sent?.cells[0])?.[1] ?? [];
    const cells = outlines.map((outline, cell) => {
      const tile = placed.get(cell);
      return (
        tile && face(outline, tile.values, sentFlips.includes(cell) ? colour : colourOf(tile.seat))
      );
    });
    const ring = (/** @type {number[]} */ list) =>
      pathOf(list.map((cell) => inset(outlines[cell], 0.06)));
    const last = this.game.moves
      .slice(0, shown)
      .slice(-1)
      .map((it) => it.cell);
    const held = isLive ? this.held : null;
    const { inAir } = this;
    const outline = inAir ? HEXAGON.map((it) => plus(it, inAir)) : outlines[this.cell ?? -1];
    fill(
      this.layer,
      s("g.hexagons", {}, ...cells),
      s("path.latest", { d: ring(last) }),
      sent &&
        sentTile &&
        s("g.pending", {}, face(outlines[sent.cells[0]], sentTile.tile.values, colour)),
      held && s(`path.flips.${colour}`, { d: ring(this.flips() ?? []) }),
      held &&
        outline &&
        s(
          "g.held",
          {},
          face(outline, held.tile.values, colour),
          s("path.halo", { d: pathOf([outline]) }),
          s("path.rim", { d: pathOf([outline]), class: !inAir && "fits" }),
        ),
    );
  }
}
