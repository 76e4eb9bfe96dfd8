// Retrying the mistakes of a review. The host sets each position, and judges the try.

import { Blokus } from "./blokus.js";
import { button, fill, h, iconButton } from "./dom.js";
import { handPanel } from "./panels.js";
import { PlayAreas } from "./play-areas.js";
import { retryMarks } from "./review-board.js";
import { t } from "./settings.js";
import { ask, keyOf } from "./sheet.js";
import { redraw, state } from "./state.js";

const [bar, strip, play] = [h("header.bar"), h("div.strip"), new PlayAreas()];
const screen = h("div.table.retry", {}, bar, strip, ...play.all);

/** @type {Record<string, string>} */
const KEYS = { h: "hint", a: "answer", n: "next", ArrowLeft: "earlier", ArrowRight: "later" };

export class Retry extends Blokus {
  confirm() {
    const move = this.ready();
    if (move) ask({ do: "try", cells: move.cells });
  }
}

/** @type {Retry | null} */
let game = null;

/** @param {string} action */
function act(action) {
  // A piece on the board would hide the hint's squares, and its words.
  if (action === "hint") game?.hold(null);
  ask({ do: "practise", action });
}

const close = () => act("back");

/** @param {Practice["offers"][0]} offer */
const offerButton = ({ action, label, isMain }) =>
  button(action, label, () => act(action), { class: isMain && "main" });

/** @type {(game: Retry, practice: Practice) => Record<"strip" | "dock" | "controls", Child[]> & { advice: Advice }} */
function trying(game, { headline, details, hint, offers }) {
  const task = t("sentences", { first: headline, second: details.join(" ") });
  const fits = t("sentences", { first: t("advice-fits"), second: t("advice-confirm") });
  // The board has no coordinates, and may be turned.
  const hinted = hint && t("sentences", { first: hint.words, second: t("hint-dots") });
  /** @type {Advice} */
  const ready = hinted ? { text: hinted } : { text: fits, tone: "good" };
  const attributes = { class: "main place", "aria-disabled": !game.ready() };
  const place = button("place", t("place"), () => game.confirm(), attributes);
  return {
    strip: offers.map(offerButton),
    advice: game.ready() ? ready : game.held ? game.advice() : { text: hinted ?? task },
    ...handPanel(game, place),
  };
}

/** @type {(practice: Practice) => ReturnType<typeof trying>} */
function told({ headline, tone, details, figures, step, offers }) {
  const isStep = (/** @type {{ action: string }} */ it) => ["earlier", "later"].includes(it.action);
  const arrow = (/** @type {"earlier" | "later"} */ way) =>
    iconButton(way, t(`${way}-move`), () => act(way));
  const row = (/** @type {string[]} */ [label, ...numbers]) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...numbers.map((it) => h("td", {}, it)));
  const headings = ["", t("retry-column-prospects"), t("retry-column-lead")];
  const head = h("tr", {}, ...headings.map((it) => h("th", { scope: "col" }, it)));
  const table = h("table.figures", {}, head, ...figures.map(row));
  const words = details.map((it) => h("p", {}, it));
  return {
    strip: step ? [arrow("earlier"), h("span.aside", {}, step), arrow("later")] : [],
    advice: { text: headline, tone: tone ?? undefined },
    dock: [h("div.stack", { "data-key": headline }, figures.length > 0 && table, ...words)],
    controls: offers.filter((it) => !isStep(it)).map(offerButton),
  };
}

/** @type {(retry: Retry, practice: Practice) => HTMLElement} */
export function retryScreen(retry, practice) {
  const { title, facts, board, seat, canPlace } = practice;
  if (game !== retry) play.stage.replaceChildren(retry.board);
  game = retry;
  if (JSON.stringify(board) !== JSON.stringify(game.game)) game.hold(null);
  game.show(board, seat);
  const content = canPlace ? trying(game, practice) : told(practice);
  screen.className = `table retry ${game.colour} ${canPlace ? "" : "told"}`;
  screen.style.setProperty("--aspect", String(game.aspect));
  const heading = h("div", {}, h("h1", { tabindex: -1 }, title), h("p", {}, facts.join(" · ")));
  fill(bar, heading, iconButton("close", t("close"), close));
  game.board.setAttribute("aria-label", t("board"));
  game.draw(game.count(), canPlace);
  fill(game.picture.layers.notes, retryMarks(game.picture, practice));
  fill(strip, ...content.strip);
  play.show(content, true);
  // The button that had the focus is gone with each verdict.
  const next = screen.querySelector(canPlace ? "select" : ".controls .main");
  if (next instanceof HTMLElement && document.activeElement === document.body) next.focus();
  return screen;
}

/** @type {(game: Retry, practice: Practice, key: string) => boolean} */
function press(game, { canPlace, offers }, key) {
  const offer = offers.find((it) => (key === "Enter" ? it.isMain : it.action === KEYS[key]));
  if (canPlace && game.press(key)) return true;
  if (offer) act(offer.action);
  else if (key === "Enter") game.confirm();
  else if (key !== "Escape") return false;
  else if (game.held) game.hold(null);
  else close();
  redraw();
  return true;
}

addEventListener("keydown", (event) => {
  const [key, { practice }] = [keyOf(event, screen), state.parts];
  if (game && practice && key && press(game, practice, key)) event.preventDefault();
});
