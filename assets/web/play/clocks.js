// The players' clocks, which run here between the host's words.

import { h } from "./dom.js";
import { pendingMove } from "./move.js";
import { t } from "./settings.js";
import { announce, signal } from "./signals.js";
import { state } from "./state.js";

/** @type {Parts["clocks"]} */
let told = null;
let elapsed = 0;
let readAt = 0;
let wasRunning = false;
let wasLow = false;
let timer = 0;

/**
 * Brings the clocks up to now. They stand still while the host is not heard, and once a move is made.
 * @param {() => void} tick is called when the running clock shows its next second
 */
export function runClocks(tick) {
  const [now, clocks] = [performance.now(), state.parts.clocks];
  elapsed = clocks !== told ? 0 : elapsed + (wasRunning ? now - readAt : 0);
  [told, readAt] = [clocks, now];
  wasRunning = typeof clocks?.running === "number" && state.isOnline && !pendingMove();
  clearTimeout(timer);
  if (!clocks || clocks.running === null) return;
  const left = clocks.left[clocks.running] - elapsed;
  if (wasRunning && left > 0) timer = setTimeout(tick, (left % 1000) + 5);
  if (!state.parts.view?.table?.seats[clocks.running].isMine) return;
  if (left < clocks.low && !wasLow) {
    signal("low");
    announce(t("low-time"));
  }
  wasLow = left < clocks.low;
}

/** @param {number | null} player */
export function clock(player) {
  if (!told || player === null) return null;
  const isRunning = player === told.running;
  const left = Math.max(0, told.left[player] - (isRunning ? elapsed : 0));
  const seconds = Math.ceil(left / 1000);
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h("span.clock", { class: left < told.low ? "low" : isRunning && "running" }, text);
}
