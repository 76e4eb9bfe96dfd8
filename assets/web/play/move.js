// A confirmed move, from the tap until the host has it. It shows at once, however far the host is.

import { freezeStamp, send, stamp } from "./link.js";
import { t } from "./settings.js";
import { signal, toast } from "./signals.js";
import { redraw, state } from "./state.js";

/** @type {{ move: Move, position: string, at: Stamp } | null} */
let sent = null;
/** A move that was confirmed before its turn. */
let queued = "";

/** @param {Move | null} move */
const keyOf = (move) =>
  move ? JSON.stringify([state.parts.game?.seat, move.piece, move.cells]) : "";

export const pendingMove = () => sent?.move ?? null;
export const mayMove = () => Boolean(state.parts.view?.table?.mayMove) && !sent;
export const isQueued = () => queued !== "";

/** @param {Game} game */
export function confirmMove(game) {
  const move = game.ready();
  if (!move || sent) return;
  if (mayMove()) play(game, move);
  else queued = queued ? "" : keyOf(move);
  redraw();
}

/**
 * @param {Game} game
 * @param {Move} move
 */
function play(game, move) {
  queued = "";
  sent = { move, position: state.parts.game?.position ?? "", at: stamp() };
  freezeStamp(sent.at);
  game.hold(null);
  repeatMove();
  signal("move");
}

/** The host takes a move only on the position that it names, so repeating one is safe. */
export function repeatMove() {
  if (sent) send({ do: "play", position: sent.position, ...sent.move }, sent.at);
}

/** The move that is no longer on its way, if there was one. */
export function forgetMove() {
  const move = pendingMove();
  sent = null;
  freezeStamp(null);
  return move;
}

/**
 * Takes in new parts.
 * @param {Game} game
 * @param {boolean} wasTakenBack
 */
export function followMove(game, wasTakenBack) {
  if (sent && sent.position !== state.parts.game?.position) forgetMove();
  const move = game.ready();
  if (queued && (wasTakenBack || queued !== keyOf(move))) {
    queued = "";
    if (!state.parts.view?.table?.result) toast(t("queued-dropped"), true);
  }
  if (queued && move && mayMove()) play(game, move);
}

/**
 * A piece that was moved after it was confirmed must be confirmed again.
 * @param {Game} game
 */
export function checkQueue(game) {
  if (queued !== keyOf(game.ready())) queued = "";
}

/**
 * What to say of a move that is legal.
 * @param {string} effect
 * @returns {Advice}
 */
export function readyAdvice(effect) {
  const next = mayMove() ? t("advice-confirm") : queued ? t("advice-queued") : t("advice-prepared");
  return { text: t("sentences", { first: effect, second: next }), tone: "good" };
}
