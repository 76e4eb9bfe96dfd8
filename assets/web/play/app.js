// Takes in what the host says, and picks the screen.

import { button, byId, fill, h, iconButton } from "./dom.js";
import { entranceScreen, questionScreen, waitingScreen } from "./entrance.js";
import { connect, dial } from "./link.js";
import { hallScreen, lobbyScreen } from "./lobby.js";
import { mayMove, pendingMove, repeatMove } from "./move.js";
import { giveUpReview, resumeReview, reviewScreen, takeInReview } from "./review.js";
import { applySettings, t } from "./settings.js";
import { closeSheet, drawSheet, offerButtons } from "./sheet.js";
import { announce, signal, toast } from "./signals.js";
import { redraw, state } from "./state.js";
import { tableScreen, takeMoveBack, updateGame } from "./table.js";

/** A link that is back within this time is not worth a word. */
const BLINK_MS = 1200;
/** After this long the host may be gone for good. */
const LONG_OUTAGE_MS = 10_000;

const main = byId("screen");
/** The kind of notice that the player has put away. */
let dismissed = "";

/** What the player was last told, so that each thing is told once. */
let told = { status: "", notice: "", call: "", turn: "", game: "" };

function screen() {
  const { entrance, view } = state.parts;
  if (entrance) return entranceScreen(entrance);
  if (view?.question) return questionScreen(view.question);
  const review = reviewScreen();
  if (review) return review;
  const { table, hall } = view ?? {};
  if (view && hall && (!table || hall.isTablePast !== state.isFlipped))
    return hallScreen(view, hall);
  if (view && table?.lobby) return lobbyScreen(view, table, table.lobby);
  return (view && table && tableScreen(view, table)) || waitingScreen(t("connecting"));
}

/** @returns {{ kind: string, tone: string, text: string, buttons: Child[] } | null} */
function notice() {
  const { view } = state.parts;
  if (state.replacedText !== null) {
    const buttons = [button("here", t("play-here"), dial, { class: "main" })];
    return { kind: "replaced", tone: "question", text: state.replacedText, buttons };
  }
  const away = state.lostAt === null || view?.hasEnded ? 0 : performance.now() - state.lostAt;
  if (away >= BLINK_MS) {
    const isPlaying = away >= LONG_OUTAGE_MS && view?.table && !view.table.result;
    const text = isPlaying ? t("lost-long") : view ? t("lost") : t("unreachable");
    return { kind: `lost-${isPlaying}`, tone: "trouble", text, buttons: [] };
  }
  // The result says the same, and offers the way out.
  if (!view?.notice || (view.hasEnded && view.table?.result)) return null;
  return { ...view.notice, buttons: offerButtons(view.notice.offers) };
}

function drawNotice() {
  const shown = notice();
  const kind = shown?.kind ?? "";
  if (shown && kind !== told.notice) announce(shown.text);
  if (kind !== told.notice) [told.notice, dismissed] = [kind, ""];
  if (!shown || dismissed === kind) return fill(byId("notice"));
  const dismiss = () => {
    dismissed = kind;
    redraw();
  };
  fill(
    byId("notice"),
    h(
      "section",
      { class: shown.tone === "trouble" && "trouble", "data-key": kind },
      h("p", {}, shown.text),
      h("div", {}, ...shown.buttons),
      kind !== "replaced" && iconButton("close", t("close"), dismiss),
    ),
  );
}

state.draw = () => {
  const [before, wanted] = [main.firstElementChild, screen()];
  // The table's screen keeps itself up to date, and must not be reused for another.
  if (before !== wanted && before?.matches(".table")) before.remove();
  if (before !== wanted) fill(main, wanted);
  if (before !== main.firstElementChild) {
    closeSheet();
    const first = main.querySelector("[autofocus]") ?? main.querySelector("h1");
    if (first instanceof HTMLElement) first.focus();
  }
  drawNotice();
  drawSheet();
  const heading = main.querySelector("h1")?.textContent;
  document.title = `${mayMove() ? "● " : ""}${heading === "yosumi" ? "" : `${heading} – `}yosumi`;
};

function tellNews() {
  const { view, game } = state.parts;
  const table = view?.table;
  const now = {
    ...told,
    status: table?.result?.headline ?? table?.lobby?.state ?? (table ? view.status : ""),
    call: view?.hall?.next ?? "",
    turn: mayMove() || table?.mayChoose ? `${game?.position}` : "",
    game: `${game?.id} ${view?.hall?.isTablePast}`,
  };
  const isCalled = now.turn !== "" && now.turn !== told.turn;
  if (now.status && (now.status !== told.status || isCalled)) announce(now.status);
  if (now.call && now.call !== told.call) announce(now.call);
  if (now.game !== told.game || isCalled) state.isFlipped = false;
  if (isCalled) state.lookingAt = null;
  told = now;
}

/** @type {Parts} all that the present socket has brought */
let arrived = {};

/** @param {Parts} parts */
function takeIn(parts) {
  const { view } = Object.assign(arrived, parts);
  // While the host is still looking for the seat, the screen and the piece in hand stay as they are.
  if (view && !view.table && !view.hall && !view.question && !view.hasEnded) return;
  const wasOnline = state.isOnline;
  Object.assign(state, { parts: { ...arrived }, isOnline: true, lostAt: null, replacedText: null });
  updateGame();
  tellNews();
  if (!wasOnline) repeatMove();
  if (!wasOnline) resumeReview();
}

applySettings();
redraw();
connect({
  hear({ parts, signals, refused, note, verdict, review }, isFirst) {
    if (isFirst) [arrived, state.isOnline] = [{}, false];
    // The player's own move sounded when it was confirmed.
    signals?.filter((it) => it !== "move" || !pendingMove()).forEach(signal);
    if (parts) takeIn(parts);
    if (verdict) state.verdict = verdict;
    if (review) takeInReview(review);
    if (note) toast(note);
    if (refused) {
      takeMoveBack();
      giveUpReview();
      toast(refused, true);
      signal("refused");
    }
    redraw();
  },
  lose(replacedText) {
    if (state.lostAt === null)
      [BLINK_MS, LONG_OUTAGE_MS].forEach((it) => setTimeout(redraw, it + 10));
    Object.assign(state, {
      isOnline: false,
      lostAt: state.lostAt ?? performance.now(),
      replacedText,
    });
    redraw();
  },
});
