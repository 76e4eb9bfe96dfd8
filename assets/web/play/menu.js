// The bar at the top of every screen, and the menu behind it.

import { button, choices, h, iconButton, s } from "./dom.js";
import { mayNeedHelp, openHelp } from "./help.js";
import { send } from "./link.js";
import { emblem, logo } from "./paint.js";
import { downloadRecord } from "./panels.js";
import { playerCards } from "./players.js";
import {
  LANGUAGES,
  THEMES,
  applySettings,
  browser,
  hasSound,
  language,
  languageName,
  t,
  theme,
  usesLists,
} from "./settings.js";
import { ask, closing, confirmFirst, offerButton, openSheet } from "./sheet.js";
import { signal, toast } from "./signals.js";
import { flipOutlook, lookAt, redraw, state } from "./state.js";

/**
 * @param {string} title
 * @param {string} subtitle
 * @param {Game | null} game
 * @param {Colour | null} colour
 */
export const barContent = (title, subtitle, game = null, colour = null) => [
  colour ? emblem(colour) : logo(),
  h("div", {}, h("h1", { tabindex: -1 }, title), h("p", {}, subtitle)),
  game && mayNeedHelp() && iconButton("help", t("help"), openHelp),
  iconButton("menu", t("menu"), () => openMenu(game)),
];

/**
 * @param {string} key
 * @param {string} value
 */
export function setOption(key, value) {
  browser.set(key, value);
  applySettings();
  if (key === "language") send({ do: "language", code: value });
  if (key === "sound") signal("turn");
  redraw();
}

function settings() {
  /** @type {(field: string, label: string, values: string[], options: string[], value: string) => Child} */
  const row = (field, label, values, options, value) =>
    choices({ field, label, options, chosen: values.indexOf(value) }, (at) =>
      setOption(field, values[at]),
    );
  const themes = [t("theme-auto"), t("theme-light"), t("theme-dark")];
  return h(
    "div.settings",
    {},
    row("sound", t("sound"), ["on", "off"], [t("on"), t("off")], hasSound() ? "on" : "off"),
    row("theme", t("theme"), THEMES, themes, theme()),
    row("language", t("language-label"), LANGUAGES, LANGUAGES.map(languageName), language()),
    row(
      "lists",
      t("input"),
      ["off", "on"],
      [t("input-board"), t("input-lists")],
      usesLists() ? "on" : "off",
    ),
  );
}

/** @param {Game | null} game */
export function openMenu(game) {
  openSheet(() => {
    const { view, record, invitation } = state.parts;
    const leave = () => confirmFirst(view?.leaving, () => ask({ do: "leave" }));
    const buttons = [
      ...(view?.notice?.offers.filter((it) => !it.opensSeats) ?? []).map((it) =>
        offerButton(it, true),
      ),
      game && button("pieces", t("players"), () => openPlayers(game)),
      game && button("moves", t("moves"), () => openMoves(game)),
      game &&
        button(
          "replay",
          t("replay"),
          closing(() => lookAt(game.count())),
        ),
      game && view?.hall && button("standings", t("standings"), closing(flipOutlook)),
      record && button("download", t("download"), closing(downloadRecord)),
      game && invitation && button("invite", t("invite"), openInvitation),
      view?.table && button("help", t("help"), openHelp),
      ...(view?.table?.offers ?? []).map((it) => offerButton(it)),
      view && button("leave", t("leave"), leave),
    ];
    return { title: t("menu"), body: [h("div.buttons.menu", {}, ...buttons), settings()] };
  });
}

/** @param {Game} game */
export function openPlayers(game) {
  const cards = () => playerCards(game, state.lookingAt ?? game.count());
  openSheet(() => ({ title: t("players"), body: [h("ul.roomy", {}, ...cards())] }));
}

/** @param {Game} game */
function openMoves(game) {
  const line = (/** @type {unknown} */ _, /** @type {number} */ at) =>
    h("li", {}, game.describe(at));
  const lines = () => Array.from({ length: game.count() }, line).reverse();
  openSheet(() => ({ title: t("moves"), body: [h("ol.moves", { reversed: true }, ...lines())] }));
}

function openInvitation() {
  openSheet(
    () =>
      state.parts.invitation && {
        title: t("invite"),
        body: [invitationCard(state.parts.invitation)],
      },
  );
}

/** @param {{ link: string, code: string[] }} invitation */
export function invitationCard({ link, code }) {
  const modules = code.flatMap((row, y) =>
    [...row].map((it, x) => (it === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `-3 -3 ${code.length + 6} ${code.length + 6}`;
  /** @param {{ currentTarget: HTMLElement }} event */
  const copy = (event) => {
    event.currentTarget.parentElement?.querySelector("input")?.select();
    // The clipboard's own interface is not there on plain HTTP.
    if (document.execCommand("copy")) toast(t("copied"));
  };
  return h(
    "section.invitation",
    {},
    s(
      "svg.code",
      { viewBox, role: "img", "aria-label": t("invite") },
      s("path", { d: modules.join("") }),
    ),
    h(
      "div.stack",
      {},
      h("p.aside", {}, t("invite-about")),
      h("input", { readonly: true, value: link, "aria-label": t("invite") }),
      h("button", { type: "button", "data-key": "copy", onclick: copy }, t("copy")),
    ),
  );
}
