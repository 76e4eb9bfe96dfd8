// What this browser remembers, and the page's own words.

import words from "./words.js";

/**
 * Storage may be switched off. The page then works, and remembers nothing past a reload.
 * @param {() => Storage} storage
 */
function memory(storage) {
  /** @type {Map<string, string | null>} */
  const unsaved = new Map();
  return {
    /** @param {string} key */
    get(key) {
      try {
        return unsaved.get(key) ?? storage().getItem(`yosumi.${key}`);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {string | null} value
     */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`yosumi.${key}`);
        else storage().setItem(`yosumi.${key}`, value);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const browser = memory(() => localStorage);
export const tab = memory(() => sessionStorage);

export const LANGUAGES = Object.keys(words);
export const THEMES = ["auto", "light", "dark"];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

export function language() {
  const wanted = [browser.get("language"), ...navigator.languages.map((it) => it.split("-")[0])];
  return wanted.find((it) => it && LANGUAGES.includes(it)) ?? LANGUAGES[0];
}

/** @param {string} code */
export const languageName = (code) => words[code].language;
export const theme = () => browser.get("theme") ?? "auto";
export const hasSound = () => browser.get("sound") !== "off";
export const usesLists = () => browser.get("lists") === "on";

export function applySettings() {
  const root = document.documentElement;
  const isDark = theme() === "auto" ? prefersDark.matches : theme() === "dark";
  root.lang = language();
  root.dataset.theme = isDark ? "dark" : "light";
  const paper = getComputedStyle(root).getPropertyValue("--paper");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
}

prefersDark.addEventListener("change", applySettings);

/**
 * A message of page.ftl, without its `page-`.
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export const t = (key, values = {}) =>
  words[document.documentElement.lang][key].replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);
