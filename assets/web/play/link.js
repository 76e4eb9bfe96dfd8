// The socket to the host. Phones drop it whenever they like, so it always comes back by itself.

import { browser, language, tab } from "./settings.js";

/** The host pings every 1.5 s. */
const DEAD_AFTER_MS = 6000;
const RETRY_MS = [200, 500, 1000, 2000];

/**
 * @typedef {object} Listener
 * @property {(message: PageMessage, isFirst: boolean) => void} hear
 * @property {(replacedText: string | null) => void} lose
 */

/** @type {Listener} */
let listener;
/** @type {WebSocket | null} */
let socket = null;
let isUp = false;
let isReplaced = false;
let failures = 0;
let timer = 0;
let heardAt = 0;

/** How long the player has had the position, which the host counts in place of the link's delay. */
const thinking = { position: /** @type {string | null} */ (null), usedMs: 0, since: NaN };

/** @returns {Stamp} */
export function stamp() {
  const lately = performance.now() - thinking.since || 0;
  return { position: thinking.position, usedMs: Math.round(thinking.usedMs + lately) };
}

/** @type {Stamp | null} */
let frozen = null;

/**
 * While a move is on its way, the player has stopped thinking.
 * @param {Stamp | null} at
 */
export function freezeStamp(at) {
  frozen = at;
}

/**
 * Whether it went out.
 * @param {object} input
 */
export function send(input, at = stamp()) {
  if (isUp) write({ type: "input", ...at, input });
  return isUp;
}

/** @param {object} message */
const write = (message) => socket?.send(JSON.stringify(message));

/** @param {Listener} to */
export function connect(to) {
  listener = to;
  addEventListener("hashchange", () => takeLink() && dial());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  takeLink();
  dial();
}

/** A link's secret leaves the address bar, and so the history, at once. */
function takeLink() {
  if (location.hash.length < 2) return false;
  tab.set("link", location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

/** A socket that slept may look open and be dead. */
function wake() {
  const isDoubtful = !isUp || Date.now() - heardAt > DEAD_AFTER_MS / 2;
  if (!document.hidden && !isReplaced && isDoubtful) dial();
}

export function dial() {
  hangUp();
  isReplaced = false;
  const url = new URL("socket", import.meta.url);
  url.protocol = url.protocol.replace("http", "ws");
  socket = new WebSocket(url);
  socket.onopen = () => {
    const [token, link, resume] = [browser.get("token"), tab.get("link"), tab.get("resume")];
    write({ type: "hello", lang: language(), token, link, resume });
  };
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = retry;
  expect();
}

function hangUp() {
  clearTimeout(timer);
  if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
  socket?.close();
  socket = null;
  isUp = false;
}

function expect() {
  clearTimeout(timer);
  timer = setTimeout(retry, DEAD_AFTER_MS);
}

function retry() {
  hangUp();
  timer = setTimeout(dial, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  listener.lose(null);
}

/** @param {any} message */
function receive(message) {
  heardAt = Date.now();
  expect();
  if (message.type === "ping") {
    write({ type: "beat", ...(frozen ?? stamp()) });
  } else if (message.type === "token") {
    browser.set("token", message.token);
    if (message.forgetLink) tab.set("link", null);
  } else if (message.type === "place") {
    const before = stamp();
    const soFar = before.position === message.position ? before.usedMs : 0;
    thinking.usedMs = before.position === null ? message.usedMs : soFar;
    thinking.position = message.position;
    thinking.since = message.running ? performance.now() : NaN;
    tab.set("resume", message.resume);
  } else if (message.type === "replaced") {
    hangUp();
    isReplaced = true;
    listener.lose(message.text);
  } else if (message.type === "page") {
    const isFirst = !isUp && "parts" in message.page;
    if (isFirst) [isUp, failures] = [true, 0];
    listener.hear(message.page, isFirst);
  }
}
