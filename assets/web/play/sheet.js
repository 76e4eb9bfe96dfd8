// The one dialog, and the presenter's offers with whatever they ask first.

import { button, byId, fill, h, iconButton } from "./dom.js";
import { send } from "./link.js";
import { emblem } from "./paint.js";
import { t } from "./settings.js";
import { toast } from "./signals.js";
import { state } from "./state.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
const content = h("div");
const spoken = byId("spoken");
dialog.append(content);

/** @typedef {() => { title: string, body: Child[] } | null | undefined} Sheet */

/** @type {Sheet | null} */
let shown = null;

dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());
dialog.addEventListener("close", () => dialog.open || closeSheet());

/**
 * The key that is meant for a screen, with letters in lower case. Nothing if it is another's.
 * @param {KeyboardEvent} event
 * @param {Element} screen
 */
export function keyOf({ key, target, ctrlKey, metaKey, altKey }, screen) {
  if (ctrlKey || metaKey || altKey || !screen.isConnected || shown) return null;
  if (!(target instanceof Element) || target.matches("input, select")) return null;
  // These two belong to a button that has the focus.
  if ((key === "Enter" || key === " ") && target.matches("button")) return null;
  return key.length === 1 ? key.toLowerCase() : key;
}

/** @param {Sheet} sheet is asked again at each change, and closes by giving nothing */
export function openSheet(sheet) {
  closeSheet();
  shown = sheet;
  drawSheet();
  // A screen reader hears nothing from outside an open dialog.
  dialog.append(spoken);
  if (shown !== null) dialog.showModal();
  else closeSheet();
}

export function closeSheet() {
  shown = null;
  dialog.close();
  content.replaceChildren();
  if (spoken.parentNode === dialog) document.body.append(spoken);
}

export function drawSheet() {
  if (!shown) return;
  const sheet = shown();
  if (!sheet) return closeSheet();
  const title = h("h2", { id: "sheet-title" }, sheet.title);
  fill(content, h("header", {}, title, iconButton("close", t("close"), closeSheet)), ...sheet.body);
}

/**
 * For a sheet's button that closes it.
 * @param {() => unknown} action
 */
export const closing = (action) => () => {
  closeSheet();
  action();
};

/**
 * Sends what is worth nothing later, and says so if it cannot.
 * @param {object} input
 */
export function ask(input) {
  if (!send(input)) toast(t("not-sent"), true);
}

/**
 * @param {Confirmation | null | undefined} question
 * @param {() => unknown} agree is called at once if there is no question
 */
export function confirmFirst(question, agree) {
  if (!question) return closing(agree)();
  openSheet(() => ({
    title: question.title,
    body: [
      h("p", {}, question.text),
      h(
        "div.buttons",
        {},
        button("cancel", t("cancel"), closeSheet, { autofocus: true }),
        button("agree", question.agree, closing(agree), { class: "danger" }),
      ),
    ],
  }));
}

/** @param {Offer} offer */
export function accept({ id, confirm, prompt, opensSeats }) {
  if (opensSeats) return openSeats();
  if (!prompt) return confirmFirst(confirm, () => ask({ do: "offer", id }));
  /** @param {SubmitEvent & { target: HTMLFormElement }} event */
  const onsubmit = (event) => {
    event.preventDefault();
    ask({ do: "offer", id, text: new FormData(event.target).get("text") });
    closeSheet();
  };
  const field = { name: "text", value: prompt.text, maxlength: prompt.limit, required: true };
  openSheet(() => ({
    title: prompt.title,
    body: [
      h(
        "form.stack",
        { onsubmit },
        h("input", { ...field, autofocus: true, autocomplete: "off", "aria-label": prompt.title }),
        h("button.main", {}, t("ok")),
      ),
    ],
  }));
}

/** @param {Offer} offer */
export function offerButton(offer, isMain = false) {
  const label = [offer.colour && emblem(offer.colour), offer.label];
  return button(offer.id, label, () => accept(offer), { class: isMain && "main" });
}

/** @param {Offer[]} offers the main one first */
export const offerButtons = (offers) => offers.map((offer, at) => offerButton(offer, at === 0));

/** @param {Seat} seat */
export const seatRemark = (seat) =>
  seat.trouble ?? [seat.isMine && t("you"), seat.kind].filter(Boolean).join(" · ");

function openSeats() {
  openSheet(() => {
    const seats = state.parts.view?.table?.seats.filter((seat) => seat.offers.length > 0) ?? [];
    const section = (/** @type {Seat} */ seat) =>
      h(
        "section.stack",
        {},
        h("h3", {}, emblem(seat.colour), seat.name, h("span.aside", {}, seatRemark(seat))),
        h("div.buttons", {}, ...seat.offers.map((offer) => offerButton(offer))),
      );
    return seats.length > 0 ? { title: t("seats"), body: seats.map(section) } : null;
  });
}
