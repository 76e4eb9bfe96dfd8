// Making elements, and bringing the document up to date without disturbing a finger or the focus.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

const HANDLERS = ["onclick", "onchange", "oninput", "onsubmit", "onpointerdown"];

/**
 * @template {Element} T
 * @param {T} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, classes, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, value);
    else if (name === "class") classes.push(value ? String(value) : "");
    else if (value === null || value === undefined) continue;
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  if (classes.length > 0) element.setAttribute("class", classes.join(" ").trim());
  element.append(...children.map(node));
  return element;
}

/**
 * What is left out still takes a place, so that its neighbours keep theirs.
 * @param {Child} child
 */
function node(child) {
  if (child instanceof Node) return child;
  return document.createTextNode(child || child === 0 ? String(child) : "");
}

/**
 * @param {string} selector a tag and any classes, such as `button.main`
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  return furnish(document.createElement(tag), classes, attributes, children);
}

/**
 * The same for SVG.
 * @param {string} selector
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function s(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return furnish(element, classes, attributes, children);
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Gives `parent` these children, changing only what differs. An element is reused for one of the
 * same tag and `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = [...parent.childNodes];
  children.map(node).forEach((wanted, at) => {
    if (present[at]) patch(present[at], wanted);
    else parent.append(wanted);
  });
  present.slice(children.length).forEach((it) => it.remove());
}

/**
 * @param {ChildNode} old
 * @param {Node} wanted
 */
function patch(old, wanted) {
  if (old instanceof Text && wanted instanceof Text) {
    if (old.data !== wanted.data) old.data = wanted.data;
    return;
  }
  const isSame =
    old instanceof Element &&
    wanted instanceof Element &&
    old.tagName === wanted.tagName &&
    old.getAttribute("data-key") === wanted.getAttribute("data-key");
  if (!isSame) return old.replaceWith(wanted);
  for (const name of old.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(wanted, name));
  const chosen = wanted instanceof HTMLSelectElement ? wanted.selectedIndex : -1;
  fill(old, ...wanted.childNodes);
  if (old instanceof HTMLSelectElement && old.selectedIndex !== chosen) old.selectedIndex = chosen;
}

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l5 5 9-11",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9c-1.2.8-2 1.4-2 3.1M12 19v.01",
  turn: "M19.5 13a7.5 7.5 0 1 1-2.6-6.7L20 9M20 4v5h-5",
  flip: "M12 3v18M8 7l-5 10h5zM16 7l5 10h-5z",
  fit: "M4 12h10M10 7l5 5-5 5M20 5v14",
  first: "M6 6v12M18 6l-7 6 7 6",
  earlier: "M15 6l-7 6 7 6",
  later: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  replay: "M4.5 13a7.5 7.5 0 1 0 2.6-6.7L4 9M4 4v5h5M12 9v4l2.5 1.5",
  review: "M4 4v16h16M8 15l4-6 3 3 5-7",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, s("path", { d: ICONS[name] }));

/**
 * @param {string} key the same in every language, and the button's own among its neighbours
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export const button = (key, label, onclick, attributes = {}) =>
  h("button", { type: "button", "data-key": key, onclick, ...attributes }, ...[label].flat());

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export const iconButton = (name, label, onclick) =>
  button(name, icon(name), onclick, { class: "round", "aria-label": label, title: label });

/**
 * A button with a picture over its word, and the key that does the same.
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function tool(name, label, onclick, { key = "", isIdle = false } = {}) {
  const content = [icon(name), h("span", {}, label), h("kbd", { "aria-hidden": true }, key)];
  const attributes = { class: "tool", "aria-disabled": isIdle, "aria-keyshortcuts": key || null };
  return button(name, content, onclick, attributes);
}

/**
 * A row of buttons of which one is pressed.
 * @param {Omit<FormRow, "about"> & { about?: string | null }} row
 * @param {(option: number) => unknown} choose
 */
export function choices({ field, label, about, options, chosen }, choose) {
  const chip = (/** @type {string} */ option, /** @type {number} */ at) =>
    button(`${field}-${at}`, option, () => choose(at), { "aria-pressed": at === chosen });
  return h(
    "fieldset.choices",
    { "data-key": field },
    h("legend", {}, label),
    h("div", {}, ...options.map(chip)),
    about && h("p.aside", {}, about),
  );
}

/**
 * @param {string} key
 * @param {string} label
 * @param {string[]} options
 * @param {number} chosen
 * @param {(option: number) => unknown} choose
 */
export function select(key, label, options, chosen, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = (event) => choose(event.target.selectedIndex);
  const items = options.map((text, at) => h("option", { selected: at === chosen }, text));
  const list = h("select", { "data-key": key, onchange }, ...items);
  return h("label.field", {}, h("span", {}, label), list);
}
