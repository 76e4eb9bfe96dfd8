// The first screen: one name and Enter. At a club, also its tables and the form for a new one.

import { button, choices, h } from "./dom.js";
import { setOption } from "./menu.js";
import { logo } from "./paint.js";
import { LANGUAGES, browser, language, languageName, t } from "./settings.js";
import { ask, closing, openSheet } from "./sheet.js";
import { toast } from "./signals.js";
import { state } from "./state.js";

const nameField = () => /** @type {HTMLInputElement | null} */ (document.getElementById("name"));

/** The name, or null once the person has been asked for one. */
function requireName() {
  const name = nameField()?.value.trim() || null;
  if (name) browser.set("name", name);
  else {
    nameField()?.focus();
    toast(t("name-missing"), true);
  }
  return name;
}

/** @param {string | null} table */
function join(table) {
  const name = requireName();
  if (name) ask({ do: "join", name, table, watch: false });
}

/** @param {string | null} table */
const watch = (table) => ask({ do: "join", name: nameField()?.value ?? "", table, watch: true });

function openForm() {
  const name = requireName();
  if (!name) return;
  openSheet(() => {
    const rows = state.parts.entrance?.form;
    const row = (/** @type {FormRow} */ it) =>
      choices(it, (option) => ask({ do: "choose", field: it.field, option }));
    const open = button(
      "open-table",
      t("open-table"),
      closing(() => ask({ do: "open", name })),
      { class: "main" },
    );
    return (
      rows && {
        title: t("new-table"),
        body: [h("div.stack", {}, ...rows.map(row)), h("footer", {}, open)],
      }
    );
  });
}

/** @param {Entrance} entrance */
function tableList({ tables }) {
  const row = (/** @type {ListedTable} */ table) =>
    h(
      "li.card",
      { "data-key": table.id },
      h(
        "div",
        {},
        h("b", {}, table.name),
        h("p.aside", {}, table.details.join(" · ")),
        h("p.aside", {}, table.players),
      ),
      button("watch", t("watch"), () => watch(table.id), { class: "quiet" }),
      table.hasRoom && button("join", t("join"), () => join(table.id), { class: "main" }),
    );
  return h(
    "section.stack",
    {},
    h("h2", {}, t("tables")),
    tables.length > 0 ? h("ul.tables", {}, ...tables.map(row)) : h("p.aside", {}, t("no-tables")),
  );
}

/** @param {Entrance} entrance */
export function entranceScreen(entrance) {
  const { host, title, tables, mayEnter, form, trouble, nameLimit } = entrance;
  const lists = mayEnter && (host === "club" || tables.length > 1);
  const open = tables.filter((it) => it.hasRoom);
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (!lists || open.length === 1) join(lists ? open[0].id : null);
    else if (open.length === 0 && form) openForm();
    else if (requireName()) toast(t("pick-table"));
  };
  const field = {
    id: "name",
    value: browser.get("name"),
    maxlength: nameLimit,
    placeholder: t("name"),
    "aria-label": t("name"),
  };
  const hints = {
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
    autofocus: true,
  };
  const titles = {
    table: t("title-table", { name: title }),
    club: t("title-club", { name: title }),
    tournament: title,
  };
  const other = LANGUAGES.find((it) => it !== language()) ?? language();
  return h(
    "div.entrance",
    { "data-key": "entrance", class: lists && "listing" },
    button("language", languageName(other), () => setOption("language", other), {
      class: "quiet language",
      lang: other,
    }),
    h(
      "header",
      {},
      logo(),
      h("h1", { tabindex: -1 }, title ? titles[host] : "yosumi"),
      mayEnter && h("p.aside", {}, t(`welcome-${host}`)),
    ),
    h(
      "div.stack",
      {},
      trouble && h("p.trouble", { role: "alert" }, trouble),
      mayEnter &&
        h(
          "form.stack",
          { onsubmit },
          h("input", { ...field, ...hints }),
          !lists &&
            h(
              "button.main",
              { "data-key": "join" },
              host === "tournament" ? t("enter") : t("join"),
            ),
        ),
      mayEnter && !lists && button("watch", t("only-watch"), () => watch(null), { class: "quiet" }),
      lists && tableList(entrance),
      form && button("new-table", t("new-table"), openForm, { class: open.length === 0 && "main" }),
    ),
  );
}

/** @param {Confirmation} question */
export function questionScreen({ title, text, agree }) {
  const answer = (/** @type {boolean} */ yes) => () => ask({ do: "answer", yes });
  return h(
    "div.entrance",
    { "data-key": "question" },
    h("header", {}, logo(), h("h1", { tabindex: -1 }, title), h("p.aside", {}, text)),
    h(
      "div.stack",
      {},
      button("yes", agree, answer(true), { class: "main" }),
      button("no", t("no"), answer(false)),
    ),
  );
}

/** @param {string} text */
export const waitingScreen = (text) =>
  h(
    "div.entrance.waiting",
    { "data-key": "waiting" },
    h("header", {}, logo(), h("h1", { tabindex: -1 }, "yosumi"), h("p.aside", {}, text)),
  );
