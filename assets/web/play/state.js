// What the host has said, and the one way to have the screen show it.

export const state = {
  /** @type {Parts} */
  parts: {},
  isOnline: false,
  /** Since when the host has been out of reach. */
  lostAt: /** @type {number | null} */ (null),
  /** Set when another tab has taken the seat. */
  replacedText: /** @type {string | null} */ (null),
  /** How many moves the board shows, while the player looks back. */
  lookingAt: /** @type {number | null} */ (null),
  /** In a tournament, whether the player asked for the other of the table and the standings. */
  isFlipped: false,
  /** The host's latest word on a piece that does not fit. */
  verdict: /** @type {Verdict | null} */ (null),
  draw: () => {},
};

export const redraw = () => state.draw();

/** @param {number | null} moves */
export function lookAt(moves) {
  state.lookingAt = moves;
  redraw();
}

export function flipOutlook() {
  state.isFlipped = !state.isFlipped;
  redraw();
}

/** @param {number} seat of the board */
export const colourOf = (seat) => state.parts.game?.colours[seat]?.colour ?? "blue";

/**
 * Who has a seat of the board. Nobody has a shared one.
 * @param {number} seat
 */
export function playerOf(seat) {
  const player = state.parts.game?.colours[seat]?.player ?? -1;
  return state.parts.view?.table?.seats[player] ?? null;
}
