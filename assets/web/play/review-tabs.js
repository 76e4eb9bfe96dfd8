// The three tabs of a review: the whole game, one move, and who can reach what.

import { button, h, s } from "./dom.js";
import { emblem, emblemPath, picture, tiles } from "./paint.js";
import { t } from "./settings.js";

/** @typedef {(change: Partial<Looking>) => void} Look */

/** The graph's size, and the margins round its plot. */
const [WIDTH, HEIGHT, LEFT, MARGIN] = [340, 96, 32, 8];
const LINE_WIDTH = 2;

/** @type {(series: Series, d: string) => SVGElement} */
const line = ({ colour, dashes }, d) =>
  s(`path.series.${colour}`, {
    d,
    "stroke-width": LINE_WIDTH,
    "stroke-dasharray": dashes.map((it) => it * LINE_WIDTH).join(" ") || null,
  });

/** @type {(graph: Graph, moves: ReviewedMove[], index: number, look: Look) => SVGElement} */
function plot({ title, ticks, series, marks }, moves, index, look) {
  const [last, across] = [Math.max(moves.length - 1, 1), WIDTH - LEFT - MARGIN];
  /** @type {(at: number, height: number) => Point} */
  const point = (at, height) => [
    LEFT + (across * at) / last,
    HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * height) / 1000,
  ];
  /** @param {MouseEvent & { currentTarget: SVGElement }} event */
  const onclick = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const at = Math.round((((clientX - left) * (WIDTH / width) - LEFT) / across) * last);
    look({ index: Math.max(0, Math.min(at, moves.length - 1)) });
  };
  const rules = ticks.flatMap(([height, label]) => {
    const [x, y] = point(0, height);
    return [s("path.rule", { d: `M${x} ${y}h${across}` }), s("text", { x: x - 4, y: y + 3 }, label)];
  });
  const lines = series.map((it) => line(it, `M${it.heights.map((up, at) => point(at, up)).join("L")}`));
  const signs = marks.map(([at, side]) => {
    const { colour, heights } = series[side];
    const size = moves[at].grade === "inaccuracy" ? 2.4 : 3.8;
    return s(`path.slip.${colour}`, { d: emblemPath(colour, point(at, heights[at]), size) });
  });
  return s(
    "svg.graph",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title, onclick },
    ...rules,
    s("path.cursor", { d: `M${point(index, 0)}L${point(index, 1000)}` }),
    ...lines,
    ...signs,
  );
}

/** @type {(grade: string, text: string) => HTMLElement} */
const signOf = (grade, text) => h(`span.sign.${grade}`, { "aria-hidden": true }, text);

/** @param {Findings["players"][0]} player */
const tally = ({ accuracy, counts, words }) =>
  accuracy === null
    ? h("p.aside", {}, words)
    : h(
        "p.tally",
        { role: "img", "aria-label": words, title: words },
        h("span", {}, t("accuracy", { percent: accuracy })),
        ...counts.flatMap(([grade, sign, count]) => [signOf(grade, sign), count]),
      );

/** @type {(findings: Findings, index: number, looking: Looking, look: Look) => Child[]} */
export function gameTab({ players, graphs, moves }, index, looking, look) {
  const graph = graphs[looking.graph];
  const row = (/** @type {Findings["players"][0]} */ player) => {
    const series = graph.series[player.series];
    return h(
      "li",
      {},
      emblem(player.colour),
      h("div", {}, h("b", {}, player.name), tally(player)),
      s("svg.key", { viewBox: "0 0 36 4", "aria-hidden": true }, line(series, "M0 2h36")),
      h("span.figure", {}, series.values[index]),
    );
  };
  const chips = graphs.map(({ title }, at) =>
    button(`graph-${at}`, title, () => look({ graph: at }), { "aria-pressed": at === looking.graph }),
  );
  return [
    h("div.plot", {}, h("div.measures", {}, ...chips), plot(graph, moves, index, look)),
    h("ul.accuracies", {}, ...players.map(row)),
  ];
}

/** @type {(move: ReviewedMove, game: FinishedGame, looking: Looking, look: Look) => Child[]} */
export function moveTab({ grade, sign, headline, cost, reasons, best }, game, looking, look) {
  const why = (/** @type {ReviewedMove["reasons"][0]} */ reason, /** @type {number} */ at) => {
    const shape = reason.piece && game.geometry.pieces[reason.piece[1]].cells;
    const drawn = shape && picture(shape, tiles(shape, game.colours[reason.piece?.[0] ?? 0]));
    const content = [h("span", {}, reason.words), drawn];
    const pressed = { "aria-pressed": at === looking.reason };
    return reason.cells.length > 0
      ? h("li", {}, button(`why-${at}`, content, () => look({ reason: at }), pressed))
      : h("li", {}, h("p", {}, ...content));
  };
  const choice = (/** @type {ReviewedMove["best"][0]} */ it, /** @type {number} */ at) => {
    const label = [h("b", {}, it.isPlayed ? t("played") : at + 1), it.words];
    const pressed = { "aria-pressed": at === looking.choice };
    return button(`choice-${at}`, label, () => look({ choice: at }), pressed);
  };
  return [
    h("p.verdict", {}, sign && signOf(grade, sign), headline),
    cost && h("p.aside", {}, cost),
    h("ul.options", {}, ...reasons.map(why)),
    h("div.best-few", {}, ...best.map(choice)),
    h("p.aside", {}, t("best-few")),
  ];
}

/** @type {(move: ReviewedMove, game: FinishedGame, looking: Looking, look: Look) => Child[]} */
export function reachTab({ legend }, { colours }, looking, look) {
  const row = (/** @type {string} */ words, /** @type {number} */ seat) => {
    const isChosen = seat === looking.seat;
    const choose = () => look({ seat: isChosen ? null : seat });
    const label = [emblem(colours[seat]), h("span", {}, words)];
    return h("li", {}, button(`seat-${seat}`, label, choose, { "aria-pressed": isChosen }));
  };
  const about = looking.seat === null ? t("reach-all") : t("reach-one");
  return [h("ul.options", {}, ...legend.map(row)), h("p.aside", {}, about)];
}
