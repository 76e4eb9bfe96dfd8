// The board and what lies under it, wherever a piece is placed: at a table, or in a retry.

import { fill, h } from "./dom.js";
import { announce } from "./signals.js";
import { fitTray } from "./tray.js";

export class PlayAreas {
  stage = h("div.stage");
  advice = h("p.advice");
  dock = h("div.dock");
  controls = h("div.controls");
  all = [this.stage, this.advice, this.dock, this.controls];

  constructor() {
    const resizing = new ResizeObserver(() => fitTray(this.dock));
    resizing.observe(this.dock);
    resizing.observe(this.stage);
  }

  /**
   * @param {{ advice: Advice, dock: Child[], controls: Child[] }} content
   * @param {boolean} isSpoken whether a screen reader is told of new advice
   */
  show({ advice, dock, controls }, isSpoken) {
    if (isSpoken && advice.text !== this.advice.textContent) announce(advice.text);
    this.advice.className = `advice ${advice.tone ?? ""}`;
    fill(this.advice, advice.text);
    fill(this.dock, ...dock);
    fill(this.controls, ...controls);
    if (this.dock.isConnected) fitTray(this.dock);
  }
}
