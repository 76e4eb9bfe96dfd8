// @ts-check
// The host renders every page. This keeps one fresh, runs its search, clocks and replay,
// and sizes the projector's type.
"use strict";

const SLIDE_MS = 10000;
/** The host answers within five seconds even when nothing has changed. */
const SILENCE_MS = 10000;
const RETRY_MS = 1000;
/** A list of boards is large, and many phones share one access point. */
const REST_MS = document.querySelector("#replay, .projector") ? 200 : 1000;
/** The projector's type, in rem. Below `WHOLE_WORDS` it would rather break a word than shrink. */
const [SMALLEST, WHOLE_WORDS, LARGEST] = [0.7, 1.25, 3.4];
const MOST_COLUMNS = 4;

/** The move that the replay shows. It follows the game while this is infinite. */
let wantedPly = Infinity;
/** The host's clock less this page's, in milliseconds. Unknown while the host is lost. */
let hostOffset = NaN;
/** The same for its time of day. A round's timer goes on while the host is lost. */
let timeOffset = NaN;
/** What the projector's type was last sized for. */
let fitted = "";

/** @param {string} selector */
function all(selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector));
}

/** @param {string} id */
function input(id) {
  const element = document.getElementById(id);
  return element instanceof HTMLInputElement ? element : null;
}

/** @param {number} milliseconds */
function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Makes `old` like `fresh` by changing only what differs, which keeps the scroll position, the
 * focus and what has been typed.
 * @param {Element} old
 * @param {Element} fresh
 */
function patch(old, fresh) {
  for (const name of old.getAttributeNames()) {
    // The host sends no style: that is what `fit` has set.
    if (!fresh.hasAttribute(name) && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  olds.slice(freshes.length).forEach((child) => child.remove());
  freshes.forEach((child, index) => {
    const own = olds[index];
    if (!own) old.append(child);
    else if (own.isEqualNode(child)) return;
    else if (own instanceof Element && child instanceof Element && own.tagName === child.tagName) {
      patch(own, child);
    } else own.replaceWith(child);
  });
}

/**
 * Without case, width or accents, and with katakana as hiragana.
 * @param {string} text
 */
function folded(text) {
  const plain = text.normalize("NFKD").toLowerCase().replace(/[\s\u0300-\u036f]/g, "");
  return plain.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
}

function showFound() {
  const wanted = folded(input("find")?.value ?? "");
  const rows = [...all(".findable > *")];
  for (const row of rows) {
    row.hidden = !folded(row.querySelector(".name")?.textContent ?? "").includes(wanted);
  }
  for (const note of all("#unfound")) note.hidden = !wanted || rows.some((row) => !row.hidden);
}

/** @param {number} seconds */
function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function showTimer() {
  if (Number.isNaN(timeOffset)) return;
  for (const timer of all(".timer")) {
    const { started, paused = (performance.now() + timeOffset) / 1000, seconds } = timer.dataset;
    const played = Math.max(0, Math.floor(Number(paused) - Number(started)));
    const left = Number(seconds) - played;
    timer.classList.toggle("over", left <= 0);
    const time = seconds ? (left < 0 ? "+" : "") + minutes(Math.abs(left)) : minutes(played);
    timer.querySelector("strong")?.replaceChildren(time);
  }
}

function showClocks() {
  showTimer();
  if (Number.isNaN(hostOffset)) return;
  for (const clock of all("[data-ends]")) {
    const left = Number(clock.dataset.ends) - hostOffset - performance.now();
    const seconds = Math.max(0, Math.ceil(left / 1000));
    clock.textContent = minutes(seconds);
    clock.classList.toggle("low", seconds <= 30);
  }
}

/** @param {HTMLElement} list */
function overflows(list) {
  const parts = [...list.querySelectorAll(".card, li, .name")];
  // Tall letters reach out of a line, so only whole boxes are measured downwards.
  return (
    [list, ...list.querySelectorAll(".card")].some((it) => it.scrollHeight > it.clientHeight + 1) ||
    [list, ...parts].some((it) => it.scrollWidth > it.clientWidth + (it.matches(".name") ? 0 : 1))
  );
}

/**
 * Gives a list on the projector the columns and the largest type with which all of it shows.
 * @param {HTMLElement} list
 */
function fit(list) {
  /** @param {{ columns: number, size: number, wrap: string }} layout */
  const fits = ({ columns, size, wrap }) => {
    list.style.setProperty("--columns", String(columns));
    list.style.setProperty("--rows", String(Math.ceil(list.children.length / columns) || 1));
    list.style.setProperty("--size", `${size}rem`);
    list.style.setProperty("--wrap", wrap);
    return !overflows(list);
  };
  // The style lays out cards that have boards.
  const most = list.matches("[class*=of-]") ? 1 : Math.min(MOST_COLUMNS, list.children.length);
  let best = { columns: most || 1, size: SMALLEST, wrap: "anywhere" };
  for (const wrap of ["normal", "anywhere"]) {
    for (let columns = 1; columns <= most; columns++) {
      // Another column has to be clearly better.
      let [low, high] = [best.size * 1.05, LARGEST];
      if (low > high || !fits({ columns, size: low, wrap })) continue;
      while (high - low > 0.04) {
        const size = (low + high) / 2;
        [low, high] = fits({ columns, size, wrap }) ? [size, high] : [low, size];
      }
      best = { columns, size: low, wrap };
    }
    if (best.size >= WHOLE_WORDS) break;
  }
  fits(best);
}

/** Sizing takes many layouts, so a move alone does not bring it about. */
function showFitted() {
  const lists = [...all(".fit")];
  const texts = [...all(".fit :is(.name, .tag, .why, .place)")].map((it) => it.textContent);
  const boxes = lists.map((it) => [it.className, it.clientWidth, it.clientHeight]);
  const wanted = JSON.stringify([boxes, texts]);
  if (wanted !== fitted || lists.some(overflows)) lists.forEach(fit);
  fitted = wanted;
}

function showPly() {
  const slider = input("ply");
  if (!slider) return;
  const last = Number(slider.max);
  const ply = Math.min(wantedPly, last);
  slider.value = String(ply);
  for (const count of all("#count")) count.textContent = `${ply} / ${last}`;
  for (const replay of all("#replay")) replay.classList.toggle("past", ply < last);
  for (const part of all("[data-from]")) {
    const { from, until = Infinity } = part.dataset;
    part.classList.toggle("off", ply < Number(from) || ply >= Number(until));
  }
  for (const score of all("[data-steps]")) {
    score.dataset.now ??= score.textContent ?? "";
    score.textContent = score.dataset.steps?.split(" ")[ply] ?? score.dataset.now;
  }
  for (const move of all("[data-ply]")) {
    move.classList.toggle("current", Number(move.dataset.ply) === ply);
  }
}

/** @param {number} ply */
function goTo(ply) {
  wantedPly = ply >= Number(input("ply")?.max) ? Infinity : Math.max(0, ply);
  showPly();
  scrollToPly();
}

function scrollToPly() {
  for (const list of all(".moves")) {
    const [move] = all(".moves .current");
    list.scrollTo({ top: move ? move.offsetTop - list.clientHeight / 2 : 0 });
  }
}

/**
 * @param {string} key
 * @returns {boolean} whether the key is one of the replay's
 */
function step(key) {
  const ply = Number(input("ply")?.value);
  const target = { Home: 0, ArrowLeft: ply - 1, ArrowRight: ply + 1, End: Infinity }[key];
  if (Number.isNaN(ply) || target === undefined) return false;
  goTo(target);
  return true;
}

/**
 * Waits for a page to differ from the one with this tag, and shows it.
 * @param {string} page
 * @param {string} tag
 * @returns {Promise<string>} the tag of what is now shown
 */
async function refresh(page, tag) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), SILENCE_MS);
  try {
    const response = await fetch(`${page}?after=${tag}`, {
      cache: "no-store",
      signal: request.signal,
    });
    // The round was seated anew with fewer tables, or the host runs another event.
    if (response.status === 404) location.replace(`index.${document.documentElement.lang}.html`);
    if (!response.ok) throw new Error(response.statusText);
    hostOffset = Number(response.headers.get("yosumi-now")) - performance.now();
    timeOffset = Number(response.headers.get("yosumi-time")) - performance.now();
    if (response.status === 200) {
      const moves = input("ply")?.max;
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
      document.title = fresh.title;
      patch(document.body, fresh.body);
      [showFound, showClocks, showPly, showFitted].forEach((show) => show());
      if (wantedPly === Infinity && moves !== input("ply")?.max) scrollToPly();
    }
    return response.headers.get("etag")?.split('"')[1] ?? "";
  } finally {
    clearTimeout(timer);
  }
}

async function follow() {
  let [tag, failures, turnAt] = ["", 0, performance.now() + SLIDE_MS];
  let begun = document.body.dataset.show;
  for (;;) {
    // A browser has six connections to a host, so a tab that nobody sees holds none.
    while (document.hidden) await sleep(REST_MS);
    const { live = "", first, next, show } = document.body.dataset;
    // When a projector has something new to show, it begins with the first slide.
    const turnsTo = show !== begun ? first : performance.now() >= turnAt ? next : undefined;
    try {
      tag = await refresh(turnsTo ?? live, tag);
      failures = 0;
      if (turnsTo) [begun, turnAt] = [show, performance.now() + SLIDE_MS];
    } catch {
      // Asking with no tag is answered at once, so the host's return shows at once.
      [tag, failures, hostOffset] = ["", failures + 1, NaN];
    }
    // One failure may be no more than a phone waking up.
    for (const notice of all("#lost")) notice.hidden = failures < 2;
    await sleep(failures ? RETRY_MS : REST_MS);
  }
}

document.addEventListener("input", ({ target }) => {
  const slider = input("ply");
  if (slider && target === slider) goTo(Number(slider.value));
  else showFound();
});

document.addEventListener("click", ({ target }) => {
  const { key, ply, print } = (target instanceof Element && target.closest("button")?.dataset) || {};
  if (print !== undefined) window.print();
  if (key) step(key);
  if (ply) goTo(Number(ply));
});

document.addEventListener("keydown", (event) => {
  const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
  if (isPlain && step(event.key)) event.preventDefault();
});

document.documentElement.classList.add("scripts");
// Going back to a page fills its search box in again.
window.addEventListener("pageshow", showFound);
window.addEventListener("resize", showFitted);
showFitted();
goTo(Infinity);
if (document.body.dataset.live) {
  setInterval(showClocks, 250);
  void follow();
}
