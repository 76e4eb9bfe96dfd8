// The review of the game just played: one move at a time, with the board and three tabs under it.

import { Picture } from "./blokus-picture.js";
import { button, fill, h, iconButton } from "./dom.js";
import { send } from "./link.js";
import { emblem } from "./paint.js";
import { Retry, retryScreen } from "./retry.js";
import { choiceMarks, reachMarks } from "./review-board.js";
import { gameTab, moveTab, reachTab } from "./review-tabs.js";
import { language, t, tab } from "./settings.js";
import { ask, keyOf } from "./sheet.js";
import { announce } from "./signals.js";
import { redraw, state } from "./state.js";

const areas = {
  bar: h("header.bar"),
  stage: h("div.stage"),
  tabs: h("div.advice.choices"),
  dock: h("div.dock.scroll"),
  controls: h("div.controls"),
};
const screen = h("div.table.review", {}, ...Object.values(areas));

/** @type {Review | null} the host's latest word */
let review = null;
/** @typedef {{ game: FinishedGame, picture: Picture, retry: Retry, looking: Looking }} Open */
/** @type {Open | null} */
let open = null;

/** @param {Looking} looking */
export function openReview(
  looking = { index: null, tab: "game", graph: 0, choice: 0, reason: 0, seat: null },
) {
  const { game: info, geometry, blokus, view } = state.parts;
  if (!info || !geometry || !blokus) return;
  const colours = info.colours.map((it) => it.colour);
  const isMine = view?.table?.seats.map((it) => it.isMine) ?? [];
  const game = { position: info.position, geometry, colours, moves: blokus.moves, isMine };
  const retry = new Retry(geometry, info.home, colours);
  const picture = new Picture(retry.grid, geometry.starts, colours);
  picture.board.setAttribute("role", "img");
  picture.board.setAttribute("aria-label", t("board"));
  picture.board.removeAttribute("tabindex");
  areas.stage.replaceChildren(picture.board);
  screen.style.setProperty("--aspect", String(retry.aspect));
  open = { game, picture, retry, looking };
  if (!found()) ask({ do: "review" });
  redraw();
}

export function closeReview() {
  open = null;
  tab.set("review", null);
  redraw();
}

const found = () =>
  review?.position === open?.game.position && review?.lang === language() ? review.found : undefined;

/** @param {Review} news */
export function takeInReview(news) {
  review = news;
}

/** A reloaded page has lost its review, and the host's new connection knows of no review or retry. */
export function resumeReview() {
  /** @type {{ position: string, looking: Looking } | null} */
  const kept = JSON.parse(tab.get("review") ?? "null");
  if (open && !found()) send({ do: "review" });
  if (!open && kept && kept.position === state.parts.game?.position) openReview(kept.looking);
  if (open) send({ do: "resume_retry", position: open.game.position });
}

/** A refusal ends the wait. */
export function giveUpReview() {
  if (open && !found()) closeReview();
}

/** @param {Partial<Looking>} change */
function look(change) {
  if (!open) return;
  const isNewMove = change.index !== undefined && change.index !== open.looking.index;
  Object.assign(open.looking, isNewMove && { choice: 0, reason: 0 }, change);
  const move = found()?.moves[open.looking.index ?? -1];
  if (isNewMove && move) announce(`${title(move)} ${move.headline}`);
  if (isNewMove || change.tab) areas.dock.scrollTop = 0;
  redraw();
}

/** Before any move is chosen, the board shows the end. */
const indexIn = (/** @type {Findings} */ { moves }) => open?.looking.index ?? moves.length - 1;

/** @type {(findings: Findings, by: number) => void} */
function step(findings, by) {
  const from = open?.looking.index ?? (by > 0 ? -1 : findings.moves.length);
  const index = Math.max(0, Math.min(from + by, findings.moves.length - 1));
  look(open?.looking.index === null ? { index, tab: "move" } : { index });
}

/** The marked moves of this browser's player, or everyone's if it has none. */
function mistakes(/** @type {Findings} */ { moves }) {
  const marked = [...moves.keys()].filter((it) => moves[it].sign);
  const own = marked.filter((it) => open?.game.isMine[moves[it].player]);
  return own.length > 0 ? { all: own, label: t("my-mistake") } : { all: marked, label: t("mistake") };
}

function nextMistake(/** @type {Findings} */ findings) {
  const { all } = mistakes(findings);
  const index = all.find((it) => it > (open?.looking.index ?? -1)) ?? all.at(0);
  if (index !== undefined) look({ index, tab: "move" });
}

/** From the marked move that is shown, or else from the first of the player's own. */
function retryMistakes(/** @type {Findings} */ findings) {
  const shown = open?.looking.index ?? -1;
  const index = findings.moves[shown]?.sign ? shown : mistakes(findings).all.at(0);
  if (index !== undefined) ask({ do: "retry", position: open?.game.position, index });
}

/** @param {ReviewedMove} move */
const title = ({ ply, player }) =>
  t("review-move", { ply, name: found()?.players[player].name ?? "" });

/** @type {(open: Open, findings: Findings) => void} */
function drawFindings({ game, picture, looking }, findings) {
  const index = indexIn(findings);
  const move = findings.moves[index];
  const isAtMove = looking.index !== null || looking.tab !== "game";
  picture.showMoves(game.moves, move.ply);
  const marks =
    looking.tab === "reach"
      ? reachMarks(picture, move, looking.seat)
      : isAtMove && choiceMarks(picture, move, looking);
  fill(picture.layers.marks, marks);
  drawBar(isAtMove ? title(move) : t("review"), isAtMove && emblem(game.colours[move.seat]));
  /** @type {(tab: Looking["tab"], label: string) => Child} */
  const tabButton = (tab, label) =>
    button(`tab-${tab}`, label, () => look({ tab }), { "aria-pressed": tab === looking.tab });
  const tabs = [tabButton("game", t("tab-game")), tabButton("move", t("tab-move"))];
  fill(areas.tabs, h("div", {}, ...tabs, tabButton("reach", t("tab-reach"))));
  const content = {
    game: () => gameTab(findings, index, looking, look),
    move: () => moveTab(move, game, looking, look),
    reach: () => reachTab(move, game, looking, look),
  };
  fill(areas.dock, h("div.stack", { "data-key": looking.tab }, ...content[looking.tab]()));
  const { all, label } = mistakes(findings);
  const keyed = (/** @type {string} */ key) => ({
    "aria-disabled": all.length === 0,
    "aria-keyshortcuts": key,
  });
  fill(
    areas.controls,
    iconButton("earlier", t("earlier-move"), () => step(findings, -1)),
    iconButton("later", t("later-move"), () => step(findings, 1)),
    button("mistake", label, () => nextMistake(findings), { class: "main", ...keyed("N") }),
    button("retry", t("retry"), () => retryMistakes(findings), keyed("R")),
  );
}

/** @type {(title: string, sign: Child) => void} */
function drawBar(title, sign) {
  const heading = h("div", {}, h("h1", { tabindex: -1 }, title));
  fill(areas.bar, sign, heading, iconButton("close", t("close"), closeReview));
}

/** @param {Open} open */
function drawWait({ game: { moves, position }, picture }) {
  const { done, all } = (review?.position === position && review) || { done: 0, all: 1 };
  picture.showMoves(moves, moves.length);
  drawBar(t("review"), null);
  fill(areas.tabs);
  const bar = h("progress", { value: done, max: all, "aria-label": t("review") });
  fill(areas.dock, h("div.reviewing", {}, h("p", {}, t("reviewing")), bar));
  fill(areas.controls, button("back", t("to-result"), closeReview));
}

/** Nothing unless a review is open. One that has arrived stays through the lobby. */
export function reviewScreen() {
  const [findings, parts] = [found(), state.parts];
  const outlives = findings && parts.view?.table?.lobby;
  if (open?.game.position !== parts.game?.position && !outlives) open = null;
  if (!open) return null;
  tab.set("review", JSON.stringify({ position: open.game.position, looking: open.looking }));
  if (parts.practice) return retryScreen(open.retry, parts.practice);
  if (findings) drawFindings(open, findings);
  else drawWait(open);
  return screen;
}

addEventListener("keydown", (event) => {
  const [findings, key] = [found(), keyOf(event, screen)];
  if (key === "Escape") closeReview();
  else if (findings && key === "ArrowLeft") step(findings, -1);
  else if (findings && key === "ArrowRight") step(findings, 1);
  else if (findings && key === "n") nextMistake(findings);
  else if (findings && key === "r") retryMistakes(findings);
  else return;
  event.preventDefault();
});
