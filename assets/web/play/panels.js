// What takes the tray's place under the board: the result, the replay and the lists.

import { button, h, iconButton, select, tool } from "./dom.js";
import { tilePicture } from "./hexaflip-tile.js";
import { emblem } from "./paint.js";
import { openReview } from "./review.js";
import { t, usesLists } from "./settings.js";
import { offerButtons } from "./sheet.js";
import { flipOutlook, lookAt, redraw, state } from "./state.js";

export function downloadRecord() {
  const { record } = state.parts;
  if (!record) return;
  const href = URL.createObjectURL(new Blob([record.text], { type: "application/octet-stream" }));
  h("a", { href, download: record.name }).click();
  // Safari reads the file only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

/** @param {ScoreTable} score */
export function scoreTable({ headings, rows }) {
  const cell = (/** @type {string} */ text, /** @type {number} */ at) =>
    at === 1 ? h("th", { scope: "row" }, text) : h("td", {}, text);
  return h(
    "table.standings",
    {},
    h("thead", {}, h("tr", {}, ...headings.map((it) => h("th", { scope: "col" }, it)))),
    h(
      "tbody",
      {},
      ...rows.map((it) => h("tr", { class: it.isOwn && "own" }, ...it.cells.map(cell))),
    ),
  );
}

/** @param {Result} result */
export function resultPanel({ places, note, trophy, hasEarlierGames }) {
  const row = (/** @type {Result["places"][0]} */ place) =>
    h(
      `li.${place.colour}`,
      { class: place.rank === 1 && "winner" },
      h("span.rank", {}, place.rank),
      emblem(place.colour),
      h("b", {}, place.name),
      h("span.aside", {}, place.parts.join(" · ")),
      h("b.points", {}, String(place.score).replace("-", "−")),
    );
  const score = hasEarlierGames && state.parts.view?.table?.score;
  return [
    h("ol.places", { "data-key": "places" }, ...places.map(row)),
    trophy && h("p.trophy", {}, trophy.tile && tilePicture(trophy.tile, null), trophy.text),
    note && h("p.aside", {}, note),
    score && scoreTable(score),
  ];
}

/**
 * @param {Result} result
 * @param {Game} game
 */
export function resultButtons(result, game) {
  return [
    tool("replay", t("replay"), () => lookAt(Math.min(1, game.count()))),
    result.mayReview && tool("review", t("review"), () => openReview()),
    state.parts.record && tool("download", t("record"), downloadRecord),
    state.parts.view?.hall && button("standings", t("standings"), flipOutlook),
    ...offerButtons(result.offers),
  ];
}

/**
 * @param {Game} game
 * @param {number} shown
 */
export function replayButtons(game, shown) {
  const isOver = Boolean(state.parts.view?.table?.result);
  return [
    iconButton("first", t("first-move"), () => lookAt(0)),
    iconButton("earlier", t("earlier-move"), () => lookAt(Math.max(shown - 1, 0))),
    iconButton("later", t("later-move"), () => lookAt(Math.min(shown + 1, game.count()))),
    iconButton("last", t("last-move"), () => lookAt(game.count())),
    button("back", isOver ? t("to-result") : t("to-game"), () => lookAt(null), { class: "main" }),
  ];
}

/**
 * @param {Game} game
 * @param {number} shown
 */
export function replaySlider(game, shown) {
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = (event) => lookAt(event.target.valueAsNumber);
  const words = shown > 0 ? game.describe(shown - 1) : t("first-move");
  const range = { type: "range", min: 0, max: game.count(), value: shown, oninput };
  return h("input.slider", { ...range, "aria-label": t("replay"), "aria-valuetext": words });
}

/**
 * The pieces to choose from, as the player has asked to have them, and the controls that go with that.
 * @param {Game} game
 * @param {Child} place the button that plays the move
 */
export function handPanel(game, place) {
  if (usesLists()) return { dock: moveLists(game), controls: [place] };
  const label = { "data-key": "tray", role: "group", "aria-label": t("your-pieces") };
  return { dock: [h("div.tray", label, ...game.tray())], controls: [...game.tools(), place] };
}

/**
 * Every legal move in two lists, for a screen reader or for anyone who cannot drag.
 * @param {Game} game
 */
function moveLists(game) {
  const options = game.options().filter((it) => it.places.length > 0);
  const ready = game.ready();
  const chosen = options.findIndex((it) => it.places[0].move.piece === ready?.piece);
  const places = options[chosen]?.places ?? [];
  const place = places.findIndex((it) => it.move.cells.join() === ready?.cells.join());
  /** @param {Move | undefined} move */
  const hold = (move) => {
    game.hold(move ?? null);
    redraw();
  };
  const pieces = [
    t("list-none"),
    ...options.map((it) => t("list-option", { piece: it.label, count: it.places.length })),
  ];
  return [
    h(
      "div.lists",
      { "data-key": "lists" },
      select("piece", t("list-piece"), pieces, chosen + 1, (at) =>
        hold(options[at - 1]?.places[0].move),
      ),
      select(
        "where",
        t("list-place"),
        places.map((it) => it.label),
        place,
        (at) => hold(places[at].move),
      ),
    ),
  ];
}
