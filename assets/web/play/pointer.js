// Telling a tap from a drag, and where on the board a finger means.

/** A finger trembles this many pixels in a tap. */
const TREMBLE = 7;
/** A carried piece rides this many pixels above the finger. */
const CLEARANCE = 48;

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @typedef {object} Gesture
 * @property {(event: PointerEvent) => void} drag
 * @property {(event: PointerEvent) => void} drop
 * @property {(event: PointerEvent) => void} [tap]
 */

let isFollowing = false;
let isDrag = false;
let droppedAt = -Infinity;

export const isPressed = () => isFollowing;

// Where `touch-action` forbids scrolling, Chromium still begins an unseen fling after a quick
// stroke, and spends the next tap on stopping it. A stroke that is cancelled begins none.
addEventListener(
  "touchmove",
  (event) => {
    const { target } = event;
    // Safari would drop the click of a tap that trembles.
    if (!(target instanceof Element) || !event.cancelable || (isFollowing && !isDrag)) return;
    if (getComputedStyle(target).touchAction === "none") event.preventDefault();
  },
  { passive: false },
);

/**
 * A mouse ends a drag with a click, which is no choice of what lies under it.
 * @param {MouseEvent} click
 */
export const endsDrag = (click) => click.timeStamp - droppedAt < 50;

/**
 * Follows one pointer from its press. A second finger is ignored.
 * @param {PointerEvent} press
 * @param {Gesture} gesture
 */
export function follow(press, gesture) {
  if (!press.isPrimary || press.button !== 0) return;
  const done = new AbortController();
  let last = press;
  [isFollowing, isDrag] = [true, false];
  /** @param {PointerEvent} event */
  const listen = (event) => {
    if (event.pointerId !== press.pointerId) return;
    if (event.type === "pointermove") {
      last = event;
      isDrag ||= Math.hypot(event.x - press.x, event.y - press.y) > TREMBLE;
      if (isDrag) gesture.drag(event);
      return;
    }
    done.abort();
    isFollowing = false;
    if (isDrag) {
      droppedAt = event.timeStamp;
      gesture.drop(last);
    } else if (event.type === "pointerup") gesture.tap?.(press);
  };
  addEventListener("pointermove", listen, done);
  addEventListener("pointerup", listen, done);
  addEventListener("pointercancel", listen, done);
}

/** @param {SVGElement} board */
const matrixOf = (board) => /** @type {SVGSVGElement} */ (board).getScreenCTM() ?? new DOMMatrix();

/**
 * @param {SVGElement} board
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function pointOn(board, event) {
  const { a: scale, e: left, f: top } = matrixOf(board);
  return [(event.x - left) / scale, (event.y - top) / scale];
}

/**
 * Where the middle of a carried piece goes: clear of a finger, and under a mouse.
 * @param {SVGElement} board
 * @param {PointerEvent} event
 * @param {number} height of the piece
 * @returns {Point}
 */
export function carriedAt(board, event, height) {
  const [x, y] = pointOn(board, event);
  if (event.pointerType === "mouse") return [x, y];
  const scale = matrixOf(board).a;
  // The gap closes at the foot of the screen, or the last rows would be out of reach.
  const room = (1.5 * (innerHeight - event.y)) / scale;
  return [x, y - Math.min(CLEARANCE / scale + height / 2, room)];
}
