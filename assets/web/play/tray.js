// Makes the pieces in the tray as large as they can be while all of them show.

/** Round each piece, in pixels. Less would let neighbours run together. */
const paddingFor = (/** @type {number} */ edge) =>
  Math.min(Math.max(4, 0.5 * edge), 6 + 0.05 * edge);
/** The narrowest target for a finger. */
const LEAST_WIDTH = 36;

/**
 * Whether pictures of these sizes fit, wrapped like words, with edges this long.
 * @param {{ width: number, height: number }[]} sizes
 * @param {Element} room
 * @param {number} edge
 */
function fits(sizes, room, edge) {
  let [x, y, rowHeight] = [0, 0, 0];
  for (const size of sizes) {
    // Layout rounds, and one piece too many in a row would add a row.
    const width = Math.max(size.width * edge + 2 * paddingFor(edge), LEAST_WIDTH) + 0.2;
    if (x + width > room.clientWidth - 1) [x, y, rowHeight] = [0, y + rowHeight, 0];
    x += width;
    rowHeight = Math.max(rowHeight, size.height * edge + 2 * paddingFor(edge));
  }
  return y + rowHeight <= room.clientHeight;
}

/** @param {HTMLElement} dock */
export function fitTray(dock) {
  const pictures = /** @type {NodeListOf<SVGSVGElement>} */ (dock.querySelectorAll(".tray svg"));
  const sizes = [...pictures].map((it) => it.viewBox.baseVal);
  if (sizes.length === 0) return;
  // A piece in the tray stays smaller than on the board.
  const board = /** @type {SVGSVGElement | null} */ (document.querySelector(".board"));
  let edge = Math.floor(0.85 * (board?.getScreenCTM()?.a ?? 16));
  while (edge > 4 && !fits(sizes, dock, edge)) edge -= 0.25;
  dock.style.setProperty("--edge", `${edge}px`);
  dock.style.setProperty("--padding", `${paddingFor(edge)}px`);
  dock.style.setProperty("--least", `${LEAST_WIDTH}px`);
}
