// Blokus on any board: the picture, the tray and the piece in hand. The host says what is legal.

import { listenToBoard, pressKey, trayHandlers } from "./blokus-input.js";
import { Picture, facing, onBoard } from "./blokus-picture.js";
import { h, s, tool } from "./dom.js";
import { Grid } from "./geometry.js";
import { Held, Pieces } from "./hand.js";
import { send } from "./link.js";
import { confirmMove, mayMove, pendingMove, readyAdvice } from "./move.js";
import { inset, pathOf, picture, tiles } from "./paint.js";
import { t } from "./settings.js";
import { playerOf, redraw, state } from "./state.js";

/** The host is asked why a piece does not fit once it has lain still for this long. */
const ASK_AFTER_MS = 80;

/** @implements {Game} */
export class Blokus {
  /**
   * @param {Geometry} geometry
   * @param {number | null} home
   * @param {Colour[]} colours by seat
   */
  constructor(geometry, home, colours) {
    this.geometry = geometry;
    this.grid = new Grid(facing(geometry, home));
    this.pieces = new Pieces(geometry, this.grid);
    this.aspect = this.grid.bounds.height / this.grid.bounds.width;
    this.picture = new Picture(this.grid, geometry.starts, colours);
    this.board = this.picture.board;
    /** @type {BlokusState} */
    this.game = { moves: [], finished: [], legal: [], corners: [] };
    /** @type {number | null} */
    this.seat = null;
    /** @type {Held | null} */
    this.held = null;
    this.followsMouse = false;
    this.isLive = true;
    this.asking = 0;
    listenToBoard(this);
  }

  update() {
    if (state.parts.blokus) this.show(state.parts.blokus, state.parts.game?.seat ?? null);
  }

  /**
   * @param {BlokusState} game
   * @param {number | null} seat whose pieces are in the tray
   */
  show(game, seat) {
    if (game === this.game) return;
    const isSameSeat = seat === this.seat;
    // In Junior the hand may still have the twin of the piece that was played.
    const copies = () => this.inHand().filter((it) => it === this.held?.pose.piece).length;
    const before = copies();
    [this.game, this.seat, state.verdict] = [game, seat, null];
    this.pieces.allow(game.legal);
    if (!isSameSeat || copies() < before) this.hold(null);
    if (this.held) this.held.tour = [];
    this.askWhy();
  }

  get colour() {
    return this.picture.colours[this.seat ?? 0];
  }

  count() {
    return this.game.moves.length;
  }

  /** @param {number[]} cells */
  names(cells) {
    return cells.map((cell) => this.geometry.names[cell]).join(" ");
  }

  /** @param {number} index */
  describe(index) {
    const [seat, piece, cells, setUp] = this.game.moves[index];
    const who = { name: playerOf(seat)?.name ?? t("shared"), colour: t(this.picture.colours[seat]) };
    if (piece === null) return t(setUp ? "set-up-turn" : "passed", who);
    return t(setUp ? `set-up-${setUp}` : "placed", {
      ...who,
      piece: this.geometry.pieces[piece].name,
      cells: this.names(cells),
    });
  }

  /**
   * A seat's pieces, the largest first, and a piece as often as the seat has it.
   * @param {number | null} seat
   */
  inHand(seat = this.seat, shown = this.count()) {
    if (seat === null) return [];
    const used = onBoard(this.game.moves.slice(0, shown))
      .filter((it) => it[0] === seat)
      .map((it) => it[1]);
    const copies = (/** @type {number} */ piece) => {
      const length = this.geometry.pieces[piece].count - used.filter((it) => it === piece).length;
      return Array.from({ length }, () => piece);
    };
    return this.pieces.order.flatMap(copies);
  }

  /** @type {Game["score"]} */
  score(seat, shown) {
    const left = (/** @type {number} */ of) =>
      this.inHand(of, shown).reduce((sum, it) => sum + this.pieces.shapes[it].length, 0);
    const [count, partner] = [left(seat), this.geometry.partners[seat]];
    const isDone = shown === this.count() && this.game.finished[seat];
    if (partner === null) return { figure: count, words: t("left", { count }), isDone };
    const sum = count + left(partner);
    return { figure: sum, words: t("team-left", { sum }), isDone };
  }

  /** @type {Game["remaining"]} */
  remaining(seat, shown) {
    return this.inHand(seat, shown).map((piece) => {
      const shape = this.pieces.shapes[piece];
      const face = s("path.face", { d: pathOf(shape.map((it) => inset(it, 0.04))) });
      const label = { role: "img", "aria-label": this.geometry.pieces[piece].name };
      return h("span", label, picture(shape, face));
    });
  }

  tray() {
    const hand = this.inHand();
    const sent = hand.lastIndexOf(pendingMove()?.piece ?? -1);
    return hand.map((piece, at) => {
      const shape = this.pieces.shapes[piece];
      const attributes = {
        ...trayHandlers(this, piece),
        class: at === sent ? "gone" : this.pieces.legal[piece].size === 0 && "stuck",
        "data-piece": piece,
        "aria-label": this.geometry.pieces[piece].name,
        "aria-pressed": this.held?.pose.piece === piece && hand.indexOf(piece) === at,
      };
      return h("button", attributes, picture(shape, tiles(shape, this.colour)));
    });
  }

  tools() {
    const isIdle = !this.held;
    return [
      tool("turn", t("turn"), () => this.turn(1), { key: "R", isIdle }),
      tool("flip", t("flip"), () => this.flip(), { key: "F", isIdle }),
      tool("fit", t("next-fit"), () => this.nextFit(1), { key: "N", isIdle }),
    ];
  }

  choice() {
    return null;
  }

  /** @returns {Advice} */
  advice() {
    const { held } = this;
    if (!held) return { text: mayMove() ? t("advice-pick") : t("advice-prepare") };
    if (held.isLegal) return readyAdvice(t("advice-fits"));
    if (this.pieces.legal[held.pose.piece].size === 0)
      return { text: t("advice-nowhere"), tone: "bad" };
    if (!held.spot) return { text: t("advice-carry") };
    return { text: this.verdict()?.text ?? t("advice-misfit"), tone: "bad" };
  }

  verdict() {
    return state.verdict?.cells.join() === this.held?.spot?.cells.join() ? state.verdict : null;
  }

  askWhy() {
    clearTimeout(this.asking);
    const cells = this.held?.spot?.cells;
    if (!cells || this.held?.isLegal || this.verdict()) return;
    const ask = () => send({ do: "check", position: state.parts.game?.position, cells });
    this.asking = setTimeout(ask, ASK_AFTER_MS);
  }

  ready() {
    const spot = this.held?.isLegal && this.held.spot;
    return spot ? { piece: spot.pose.piece, cells: spot.cells } : null;
  }

  confirm() {
    confirmMove(this);
  }

  options() {
    return [...new Set(this.inHand())].map((piece) => ({
      label: this.geometry.pieces[piece].name,
      places: this.pieces
        .placements(piece)
        .map((cells) => ({ label: this.names(cells), move: { piece, cells } })),
    }));
  }

  /** @param {Move | null} move */
  hold(move) {
    [this.held, this.followsMouse] = [null, false];
    if (!move) return;
    const held = this.take(move.piece);
    held.rest(
      this.pieces.fits(held.pose).find((it) => it.cells.join() === move.cells.join()) ?? null,
    );
    held.settle();
    held.aim = held.spot?.at ?? held.aim;
  }

  /**
   * It starts where the last one lay, so that pieces can be tried in one place.
   * @param {number} piece
   */
  take(piece) {
    this.held = new Held(this.pieces, piece, this.held?.aim ?? [0, 0]);
    return this.held;
  }

  /** @param {number} steps through the tray */
  takeNext(steps) {
    const usable = [...new Set(this.inHand())].filter((it) => this.pieces.legal[it].size > 0);
    const at = usable.indexOf(this.held?.pose.piece ?? -1);
    const piece = usable.at(at < 0 ? 0 : (at + steps) % usable.length);
    if (piece === undefined) return;
    this.take(piece);
    this.nextFit(1);
  }

  /** @param {(held: Held) => void} change leaves the piece on the board */
  handle(change) {
    if (!this.held || !this.isLive) return;
    change(this.held);
    this.held.settle();
    this.askWhy();
    redraw();
  }

  /** @param {Point} aim */
  carry(aim) {
    const { held } = this;
    if (!held) return;
    const before = held.spot;
    held.carry(aim);
    if (held !== this.picture.held || held.spot !== before) redraw();
    else this.picture.moveHeld();
  }

  /** A piece that is let go well away from the board goes back to the tray. */
  drop() {
    this.followsMouse = false;
    const { x, y, width, height } = this.grid.bounds;
    const [across, down] = this.held?.aim ?? [0, 0];
    const beyond = Math.max(x - across, across - x - width, y - down, down - y - height);
    if (beyond > 2) this.hold(null);
    if (this.held) this.handle(() => {});
    else redraw();
  }

  /** @param {number} steps */
  turn(steps) {
    this.handle((held) => held.turn(steps));
    this.picture.swing(`rotate(${-steps / this.geometry.turns}turn)`);
  }

  flip() {
    this.handle((held) => held.flip());
    this.picture.swing("scaleX(-1)");
  }

  /** @param {number} steps */
  nextFit(steps) {
    this.handle((held) => held.nextFit(steps));
  }

  /** @param {string} key */
  press(key) {
    return pressKey(this, key);
  }

  /** @type {Game["draw"]} */
  draw(shown, isLive) {
    this.isLive = isLive;
    const [held, sent] = isLive ? [this.held, pendingMove()] : [null, null];
    const { colour } = this;
    const movable = !isLive || sent ? [] : held ? [held.pose.piece] : this.inHand();
    const corners = this.game.corners.filter((cell) =>
      movable.some((it) => this.pieces.reach[it].has(cell)),
    );
    this.picture.showMoves(this.game.moves, shown);
    this.picture.showMarks(colour, corners, sent);
    this.picture.showHeld(colour, held, (held && !held.isLegal && this.verdict()?.faults) || []);
  }
}
