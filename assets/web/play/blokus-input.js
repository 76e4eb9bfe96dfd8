// Handling a piece by finger, mouse and keys.

import { bounds, distance, minus, plus } from "./geometry.js";
import { ARROWS, carriedAt, endsDrag, follow, isPressed, pointOn } from "./pointer.js";

/** @typedef {import("./blokus.js").Blokus} Blokus */

/** A touch pad sends a stream of small steps for one stroke. */
const WHEEL_PAUSE_MS = 140;

/**
 * @param {Blokus} game
 * @param {PointerEvent} event
 */
function carry(game, event) {
  const height = game.held ? bounds(game.pieces.shape(game.held.pose)).height : 0;
  game.carry(carriedAt(game.board, event, height));
}

/**
 * The attributes of a piece in the tray.
 * @param {Blokus} game
 * @param {number} piece
 */
export function trayHandlers(game, piece) {
  const take = () => game.held?.pose.piece === piece || game.take(piece);
  /** @param {PointerEvent} event */
  const drag = (event) => {
    take();
    carry(game, event);
  };
  /** @param {PointerEvent} event */
  const tap = (event) => {
    if (game.held?.pose.piece === piece) return game.turn(1);
    game.take(piece);
    game.nextFit(1);
    game.followsMouse = event.pointerType === "mouse";
  };
  return {
    onpointerdown: (/** @type {PointerEvent} */ press) =>
      follow(press, { drag, drop: () => game.drop(), tap }),
    // Only a key or a screen reader clicks without a pointer.
    onclick(/** @type {PointerEvent} */ click) {
      if (click.detail > 0 || endsDrag(click)) return;
      tap(click);
      game.board.focus();
    },
  };
}

/**
 * @param {Blokus} game
 * @param {Point} point
 */
function isOnPiece({ held, grid }, point) {
  return held?.spot?.cells.some((cell) => distance(grid.middles[cell], point) < 0.85) ?? false;
}

/**
 * @param {Blokus} game
 * @param {PointerEvent} press
 */
function pressBoard(game, press) {
  const { held, board } = game;
  if (!held || !game.isLive) return;
  const [start, from] = [pointOn(board, press), held.spot?.at ?? held.aim];
  const [isMouse, isGrabbed] = [press.pointerType === "mouse", isOnPiece(game, start)];
  follow(press, {
    // From anywhere else the board is a touch pad, so the finger never hides the piece.
    drag: (event) =>
      isGrabbed && !isMouse
        ? carry(game, event)
        : game.carry(plus(from, minus(pointOn(board, event), start))),
    drop: () => game.drop(),
    tap() {
      const cell = game.grid.cellNear(start);
      if (game.followsMouse && isMouse) game.drop();
      else if (isGrabbed && isMouse && held.isLegal) game.confirm();
      else if (isGrabbed) game.turn(1);
      else if (cell !== null) game.handle((it) => it.cover(cell));
    },
  });
}

/** @param {Blokus} game */
export function listenToBoard(game) {
  const { board } = game;
  let wheeledAt = 0;
  board.addEventListener("pointerdown", (press) => pressBoard(game, press));
  board.addEventListener("pointermove", (event) => {
    if (game.followsMouse && game.isLive && !isPressed()) carry(game, event);
  });
  board.addEventListener("pointerleave", () => game.followsMouse && game.handle(() => {}));
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    // A long touch also asks for the menu, and has no button.
    if (event.button === 2) game.flip();
  });
  /** @param {WheelEvent} event */
  const wheel = (event) => {
    if (!game.held || event.ctrlKey) return;
    event.preventDefault();
    if (event.timeStamp - wheeledAt < WHEEL_PAUSE_MS) return;
    wheeledAt = event.timeStamp;
    game.turn(Math.sign(event.deltaY));
  };
  board.addEventListener("wheel", wheel, { passive: false });
}

/**
 * @param {Blokus} game
 * @param {string} key
 */
export function pressKey(game, key) {
  if (key === "[" || key === "]") game.takeNext(key === "]" ? 1 : -1);
  else if (!game.held) return false;
  else if (key in ARROWS) game.handle((held) => held.step(ARROWS[key]));
  else if (key === "r" || key === "e") game.turn(key === "r" ? 1 : -1);
  else if (key === "f") game.flip();
  else if (key === "n" || key === " " || key === "p") game.nextFit(key === "p" ? -1 : 1);
  else return false;
  return true;
}
