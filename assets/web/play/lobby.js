// The screens between games: a table's lobby, and a tournament's hall.

import { button, choices, h, icon, select } from "./dom.js";
import { openHelp } from "./help.js";
import { barContent, invitationCard } from "./menu.js";
import { emblem } from "./paint.js";
import { scoreTable } from "./panels.js";
import { t } from "./settings.js";
import { accept, ask, offerButton, openSheet, seatRemark } from "./sheet.js";
import { flipOutlook, state } from "./state.js";

/** @param {number} player */
function openSeat(player) {
  const name = state.parts.view?.table?.seats[player].name;
  openSheet(() => {
    const table = state.parts.view?.table;
    const seat = table?.lobby && table.seats.find((it) => it.name === name);
    if (!seat) return null;
    const group = (/** @type {boolean} */ colours) =>
      h(
        "div.buttons",
        {},
        ...seat.offers.filter((it) => Boolean(it.colour) === colours).map((it) => offerButton(it)),
      );
    return { title: seat.name, body: [group(true), group(false)] };
  });
}

function openSettings() {
  openSheet(() => {
    const settings = state.parts.view?.table?.lobby?.settings ?? [];
    const rows = settings.map(({ label, options, chosen }) => {
      const row = { field: label, label, options: options.map((it) => it.label), chosen };
      // The sheet stays open for the next change.
      return choices(row, (at) =>
        options[at].confirm ? accept(options[at]) : ask({ do: "offer", id: options[at].id }),
      );
    });
    return rows.length > 0 ? { title: t("change-game"), body: rows } : null;
  });
}

/** @type {(seat: Seat, player: number) => Child} */
function seatRow(seat, player) {
  if (!seat.name) {
    return h(
      "li.seat.empty",
      {},
      h("span.aside", {}, t("empty-seat")),
      h(
        "div",
        {},
        ...seat.offers.map((offer) => offerButton({ ...offer, label: `+ ${offer.label}` })),
      ),
    );
  }
  const words = h(
    "div",
    {},
    h("b", {}, seat.name),
    h("span.unseen", {}, t(seat.colour)),
    h("p.aside", {}, seatRemark(seat)),
  );
  const content = [emblem(seat.colour), words];
  return h(
    `li.seat.${seat.colour}`,
    { class: seat.isMine && "own", "data-key": seat.name },
    seat.offers.length > 0
      ? button("seat", [...content, icon("later")], () => openSeat(player))
      : h("div", {}, ...content),
  );
}

/** @type {(view: View, table: Table, lobby: Lobby) => Element} */
export function lobbyScreen(view, table, lobby) {
  const { invitation } = state.parts;
  const level = table.seats.flatMap((seat) => seat.offers).find((offer) => offer.level)?.level;
  const outlook = table.seats.some((it) => it.isMine) ? t("awaiting-start") : t("watching-next");
  const chooseLevel = (/** @type {number} */ at) => ask({ do: "level", level: level?.all[at] });
  return h(
    "div.page.lobby",
    { "data-key": "lobby" },
    h("header.bar", {}, ...barContent(view.hall?.table ?? view.status, table.terms.join(" · "))),
    h(
      "div.scroll",
      {},
      h("ul.seats", {}, ...table.seats.map(seatRow)),
      level &&
        select("level", t("level"), level.names, level.all.indexOf(level.chosen), chooseLevel),
      lobby.settings.length > 0 && button("change-game", t("change-game"), openSettings),
      button("help", [icon("help"), t("help")], openHelp),
      table.score && scoreTable(table.score),
      invitation && invitationCard(invitation),
    ),
    h(
      "footer",
      {},
      h("p.state", {}, lobby.state),
      lobby.start ? offerButton(lobby.start, true) : h("p.aside", {}, outlook),
    ),
  );
}

/** @type {(view: View, hall: Hall) => Element} */
export function hallScreen(view, hall) {
  const rows = hall.standings.map(({ rank, name, points, isOwn }) => ({
    cells: [rank, name, points],
    isOwn,
  }));
  const back = view.table?.result ? t("last-game") : t("to-game");
  return h(
    "div.page.hall",
    { "data-key": "hall" },
    h("header.bar", {}, ...barContent(hall.title, hall.plan)),
    h(
      "div.scroll",
      {},
      h(
        "section.card.stack",
        {},
        h("h2.next", {}, hall.next),
        hall.progress && h("p", {}, hall.progress),
        hall.lastResult && h("p.aside", {}, hall.lastResult),
        hall.entry && h(hall.isUnlisted ? "p.trouble" : "p.aside", {}, hall.entry),
      ),
      rows.length > 0 && scoreTable({ headings: ["", hall.standingsTitle, ""], rows }),
    ),
    view.table && h("footer", {}, button("table", back, flipOutlook)),
  );
}
