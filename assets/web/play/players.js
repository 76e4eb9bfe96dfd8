// Who has each colour: their score, their clock and what they have left.

import { clock } from "./clocks.js";
import { h } from "./dom.js";
import { emblem } from "./paint.js";
import { t } from "./settings.js";
import { seatRemark } from "./sheet.js";
import { playerOf, state } from "./state.js";

/**
 * A card for each seat of the board. The style sheet shows as much of it as there is room for.
 * @param {Game} game
 * @param {number} shown
 */
export function playerCards(game, shown) {
  const table = state.parts.view?.table;
  return (state.parts.game?.colours ?? []).map(({ colour, player }, seat) => {
    const [person, score] = [playerOf(seat), game.score(seat, shown)];
    const classes = [
      table?.colourOnTurn === colour && "on-turn",
      person?.trouble && "troubled",
      state.parts.clocks && "timed",
      score.isDone && !table?.result && "done",
    ];
    return h(
      `li.player.${colour}`,
      { class: classes.filter(Boolean).join(" ") },
      h("b.name", {}, emblem(colour), h("span", {}, person?.name ?? t("shared"))),
      h("span.unseen", {}, t(colour)),
      h("span.remark", {}, person && seatRemark(person)),
      h(
        "span.score",
        {},
        h("span", { "aria-hidden": true }, score.figure),
        h("span", {}, score.words),
      ),
      clock(player),
      h("div.remaining", {}, ...game.remaining(seat, shown)),
    );
  });
}
