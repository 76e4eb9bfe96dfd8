// How to play: the rules, in pictures where the host has some, and how to handle a piece.

import { h, icon, s } from "./dom.js";
import { circle, inset, pathOf, rimOf, tiles } from "./paint.js";
import { t } from "./settings.js";
import { openSheet } from "./sheet.js";
import { state } from "./state.js";

/** @param {RulePicture} picture */
function drawing({ size, cells, placed, tried, start, isAllowed }) {
  const board = s(
    "svg",
    { viewBox: `-0.1 -0.1 ${size[0] + 0.2} ${size[1] + 0.2}`, "aria-hidden": true },
    s("path.cells", { d: pathOf(cells.map((it) => inset(it, 0.03))) }),
    ...placed.map((it) => tiles(it.cells, it.colour)),
    tiles(tried, "blue"),
    s("path.halo", { d: rimOf(tried) }),
    s(isAllowed ? "path.rim.fits" : "path.rim.misfit", { d: rimOf(tried) }),
    start && s("path.ring", { d: circle(start, 0.32) }),
  );
  return h(isAllowed ? "div.allowed" : "div.refused", {}, board, icon(isAllowed ? "tick" : "close"));
}

/** @param {PicturedRule} rule */
const figure = ({ title, pictures }) =>
  h("figure", {}, h("figcaption", {}, title), ...pictures.map(drawing));

/** @type {(title: string, text: string) => Child} */
const list = (title, text) =>
  h(
    "section",
    {},
    h("h3", {}, title),
    h("ul.help", {}, ...text.split("\n").map((it) => h("li", {}, it))),
  );

/** For the table's game, in its lobby too. */
export function openHelp() {
  openSheet(() => {
    const { blokus, geometry } = state.parts;
    if (!geometry) return null;
    const [rules, touch, keys] = blokus
      ? [geometry.rules, t("blokus-touch"), t("blokus-keys")]
      : [t("hexaflip-rules"), t("hexaflip-touch"), t("hexaflip-keys")];
    const figures = geometry.picturedRules?.map(figure) ?? [];
    return {
      title: t("help"),
      body: [
        figures.length > 0 && h("div.rules", {}, ...figures),
        h("p", {}, rules),
        list(t("help-touch"), touch),
        list(t("help-keys"), keys),
      ],
    };
  });
}

/** Whether this player has yet to place a piece, and so may never have played. */
export function mayNeedHelp() {
  const { blokus, game } = state.parts;
  const home = game?.home ?? null;
  return home !== null && Boolean(blokus?.moves.every(([seat]) => seat !== home));
}
