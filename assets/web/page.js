// @ts-check
// The host renders every page. This keeps one fresh, and runs its search, clocks and replay.
"use strict";

const SLIDE_MS = 10000;
/** The host answers within five seconds even when nothing has changed. */
const SILENCE_MS = 10000;
const RETRY_MS = 1000;
/** A list of boards is large, and many phones share one access point. */
const REST_MS = document.querySelector("#replay, .projector") ? 200 : 1000;

/** The move that the replay shows. It follows the game while this is infinite. */
let wantedPly = Infinity;
/** The host's clock less this page's, in milliseconds. Unknown while the host is lost. */
let hostOffset = NaN;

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
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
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

function showClocks() {
  if (Number.isNaN(hostOffset)) return;
  for (const clock of all("[data-ends]")) {
    const left = Number(clock.dataset.ends) - hostOffset - performance.now();
    const seconds = Math.max(0, Math.ceil(left / 1000));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("low", seconds <= 30);
  }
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
  for (const move of all(".moves .current")) {
    const list = move.parentElement;
    list?.scrollTo({ top: move.offsetTop - list.clientHeight / 2 });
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
    if (response.status === 200) {
      const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
      document.title = fresh.title;
      patch(document.body, fresh.body);
      [showFound, showClocks, showPly].forEach((show) => show());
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
  const { key, ply } = (target instanceof Element && target.closest("button")?.dataset) || {};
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
goTo(Infinity);
if (document.body.dataset.live) {
  setInterval(showClocks, 250);
  void follow();
}
