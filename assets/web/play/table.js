// The screen of a game, whichever game it is. Its parts keep their places from move to move.

import { Blokus } from "./blokus.js";
import { runClocks } from "./clocks.js";
import { button, fill, h } from "./dom.js";
import { openHelp } from "./help.js";
import { HexaFlip } from "./hexaflip.js";
import { barContent, openPlayers, setOption } from "./menu.js";
import {
  checkQueue,
  confirmMove,
  followMove,
  forgetMove,
  isQueued,
  mayMove,
  pendingMove,
} from "./move.js";
import { handPanel, replayButtons, replaySlider, resultButtons, resultPanel } from "./panels.js";
import { PlayAreas } from "./play-areas.js";
import { playerCards } from "./players.js";
import { t, usesLists } from "./settings.js";
import { keyOf } from "./sheet.js";
import { announce } from "./signals.js";
import { colourOf, lookAt, redraw, state } from "./state.js";

const areas = {
  skip: h("div.skip"),
  bar: h("header.bar"),
  players: h("ul.players", { onclick: () => game && openPlayers(game) }),
};
const play = new PlayAreas();
const screen = h("div.table", {}, ...Object.values(areas), ...play.all);

/** @type {Game | null} */
let game = null;
/** Names what `game` was made for. */
let madeFor = "";
/** How many moves the player has been told of. */
let heard = 0;

/** Takes in new parts. */
export function updateGame() {
  const { geometry, game: info, blokus, view } = state.parts;
  if (!geometry || !info || !view?.table || view.table.lobby) {
    [game, madeFor] = [null, ""];
    return void forgetMove();
  }
  // A reconnection sends the same geometry again, and must not take the piece from the hand.
  const colours = info.colours.map((it) => it.colour);
  const key = JSON.stringify([info.id, info.home, colours, geometry.cells.length, geometry.pieces]);
  const isNew = key !== madeFor;
  if (isNew || !game) {
    game = blokus ? new Blokus(geometry, info.home, colours) : new HexaFlip(geometry);
    [madeFor, state.lookingAt] = [key, null];
    play.stage.replaceChildren(game.board);
    screen.style.setProperty("--aspect", String(game.aspect));
  }
  game.update();
  const [before, count] = [isNew ? game.count() : heard, game.count()];
  for (let index = before; index < count; index++) announce(game.describe(index));
  if (count < before) state.lookingAt = null;
  heard = count;
  followMove(game, count < before);
}

/** A refused move goes back into the hand. */
export function takeMoveBack() {
  const move = forgetMove();
  if (move) game?.hold(move);
}

/**
 * @typedef {object} Content
 * @property {string} mode tells the style sheet how to share out the room
 * @property {Advice} advice
 * @property {Child[]} dock
 * @property {Child[]} controls
 */

/** @type {(view: View, table: Table, game: Game, shown: number) => Content} */
function content(view, table, game, shown) {
  const [choice, { result }] = [game.choice(), table];
  if (state.lookingAt !== null) {
    const advice = { text: t("looking-back", { shown, total: game.count() }) };
    return {
      mode: "replay",
      advice,
      dock: [replaySlider(game, shown)],
      controls: replayButtons(game, shown),
    };
  }
  if (choice) {
    const dock = [
      h(choice.isWhole ? "div.shelf" : "div.tray", { "data-key": "choice" }, ...choice.items),
    ];
    return {
      mode: choice.isWhole ? "pick" : "play",
      advice: { text: choice.advice },
      dock,
      controls: choice.buttons,
    };
  }
  if (result?.places.length) {
    const advice = { text: view.hall?.next ?? result.vote ?? "" };
    return {
      mode: "result",
      advice,
      dock: resultPanel(result),
      controls: resultButtons(result, game),
    };
  }
  if (result || view.hasEnded || state.parts.game?.seat === null) {
    const advice = {
      text:
        result?.trophy?.text ??
        (state.parts.game?.home === null ? t("advice-watching") : t("advice-done")),
    };
    const controls = [
      button("replay", t("replay"), () => lookAt(game.count())),
      button("pieces", t("players"), () => openPlayers(game)),
    ];
    const everyone = h("ul.roomy.everyone", { "aria-hidden": true }, ...playerCards(game, shown));
    return { mode: "watch", advice, dock: [everyone], controls };
  }
  const label = mayMove() || pendingMove() ? t("place") : isQueued() ? t("unqueue") : t("queue");
  const attributes = {
    class: mayMove() ? "main place" : "place",
    "aria-disabled": !game.ready() || Boolean(pendingMove()),
  };
  const place = button("place", label, () => confirmMove(game), attributes);
  const waiting = state.isOnline ? t("advice-sending") : t("advice-unsent");
  const advice = pendingMove() ? { text: waiting } : game.advice();
  return { mode: "play", advice, ...handPanel(game, place) };
}

/**
 * @param {View} view
 * @param {Table} table
 */
export function tableScreen(view, table) {
  if (!game) return null;
  checkQueue(game);
  const shown = Math.min(state.lookingAt ?? Infinity, game.count());
  const { mode, ...below } = content(view, table, game, shown);
  const colour = table.result ? (table.result.places[0]?.colour ?? null) : table.colourOnTurn;
  const isCalled = mayMove() || table.mayChoose;
  const own = colourOf(state.parts.hexaflip?.seat ?? state.parts.game?.seat ?? 0);
  screen.className = `table ${mode} ${own} ${isCalled ? "called" : ""}`;
  const about = [view.hall?.table, ...table.terms].filter(Boolean).join(" · ");
  const title = (!table.mayChoose && table.result?.headline) || view.status;
  const swap = () => setOption("lists", usesLists() ? "off" : "on");
  fill(areas.skip, button("lists", usesLists() ? t("use-board") : t("use-lists"), swap));
  fill(areas.bar, ...barContent(title, about, game, table.mayChoose ? own : colour));
  runClocks(redraw);
  fill(areas.players, ...playerCards(game, shown));
  game.board.setAttribute("aria-label", t("board"));
  game.draw(shown, mode === "play");
  play.show(below, Boolean(below.advice.tone));
  const slider = play.dock.querySelector("input");
  if (slider) slider.value = String(shown);
  return screen;
}

/** @type {(game: Game, key: string) => boolean} */
function press(game, key) {
  const shown = state.lookingAt ?? game.count();
  const isPlaying = screen.classList.contains("play");
  if (isPlaying && game.press(key)) return true;
  if (key === "Enter" && isPlaying) confirmMove(game);
  else if (key === "ArrowLeft") lookAt(Math.max(shown - 1, 0));
  else if (key === "ArrowRight") lookAt(shown + 1 < game.count() ? shown + 1 : null);
  else if (key === "?") openHelp();
  else if (key === "Escape") {
    if (isPlaying) game.hold(null);
    lookAt(null);
  } else return false;
  return true;
}

addEventListener("keydown", (event) => {
  const [key, { target }] = [keyOf(event, screen), event];
  if (!game || !key || !press(game, key)) return;
  event.preventDefault();
  const isHandling = target instanceof Element && target.matches(".tray *, .tool");
  if (key !== "?" && isHandling) game.board.focus();
});

// A button that a mouse has pressed would otherwise keep Enter for itself.
addEventListener("mousedown", (event) => {
  const buttons = ".table :is(.dock, .controls, .strip) button";
  if (event.target instanceof Element && event.target.closest(buttons)) event.preventDefault();
});
