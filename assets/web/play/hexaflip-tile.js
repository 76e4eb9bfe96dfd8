// A tile of HexaFlip, and the choice of a hand or a trophy from several.

import { button, h, s } from "./dom.js";
import { between, edges, middle } from "./geometry.js";
import { inset, picture, tiles } from "./paint.js";
import { t } from "./settings.js";
import { ask } from "./sheet.js";
import { colourOf, redraw, state } from "./state.js";

/** @type {Outline} */
export const HEXAGON = [
  [0, -1],
  [0.866, -0.5],
  [0.866, 0.5],
  [0, 1],
  [-0.866, 0.5],
  [-0.866, -0.5],
];
/** Browsers draw very small type badly even when it is scaled up, so figures are set large. */
const TYPE_SCALE = 40;

/** @type {(className: string, at: Point, figure: string | number) => Child} */
export const figureAt = (className, [x, y], figure) =>
  s(
    `text.${className}`,
    { x: x * TYPE_SCALE, y: y * TYPE_SCALE, dy: ".35em", transform: `scale(${1 / TYPE_SCALE})` },
    figure,
  );

/**
 * @param {Outline} outline
 * @param {number[]} values
 * @param {Colour | null} colour
 */
export function face(outline, values, colour) {
  const tile = tiles([inset(outline, 0.02)], colour, { "data-key": colour }, 0.15);
  const figures = edges(outline).map((edge, at) =>
    figureAt("value", between(middle(outline), middle(edge), 0.62), values[at]),
  );
  return s("g", { "aria-hidden": true }, tile, ...figures);
}

/** @param {{ name: string, values: number[] }} tile */
export const tileWords = ({ name, values }) => t("tile", { name, values: values.join(", ") });

/** @type {(tile: Tile, colour: Colour | null) => Child} */
export const tilePicture = (tile, colour) => picture([HEXAGON], face(HEXAGON, tile.values, colour));

export class Picker {
  /** @type {Set<number> | null} the places of the picked tiles */
  picked = null;

  /**
   * @param {HexaFlipState} game
   * @returns {ReturnType<Game["choice"]>}
   */
  show({ pick, trophies, seat }) {
    const [all, size] = pick ? [pick.owned, pick.size] : [trophies, 1];
    if (all.length === 0) return null;
    // The host lists the strongest first.
    const picked = (this.picked ??= new Set(Array(size).keys()));
    /** @type {(tile: Tile, at: number) => Child} */
    const item = (tile, at) => {
      const toggle = () => {
        if (size === 1) picked.clear();
        if (!picked.delete(at)) picked.add(at);
        redraw();
      };
      const drawing = tilePicture(tile, picked.has(at) ? colourOf(seat ?? 0) : null);
      const attributes = { "aria-pressed": picked.has(at), "aria-label": tileWords(tile) };
      return button(`tile-${at}`, [drawing, pick && h("span", {}, tile.name)], toggle, attributes);
    };
    const { view, game } = state.parts;
    const chosen = [...picked].map((at) => all[at]);
    const isReady = chosen.length === size && view?.table?.mayChoose;
    const input = { do: "pick", position: game?.position, tiles: chosen.map((it) => it.id) };
    const send = (/** @type {string} */ label) =>
      button("pick", label, () => isReady && ask(input), {
        class: "main",
        "aria-disabled": !isReady,
      });
    const reset = () => {
      this.picked = null;
      redraw();
    };
    const items = all.map(item);
    if (!pick) {
      const advice = view?.table?.result?.trophy?.text ?? "";
      return {
        isWhole: false,
        advice,
        items,
        buttons: [send(t("take", { tile: chosen[0].name }))],
      };
    }
    const ready = t("pick-ready", { picked: chosen.length, count: size });
    const buttons = [button("best", t("pick-best"), reset), send(ready)];
    return { isWhole: true, advice: t("pick-advice", { count: size }), items, buttons };
  }
}
