// The pieces that every page is laid out with.

import { path, withQuery } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/language.js";

export const taskLink = (id, ...content) => h("a", { href: path`#/tasks/${id}` }, content);
export const agentLink = (name) => h("a", { href: path`#/agents/${name}` }, name);
export const tag = (text, tone) => h("span.badge", { class: tone }, text);

export function heading(title, { above, below, aside } = {}) {
  const name = h("h1", title);
  document.title = `${name.firstChild.textContent} · Waypost`;
  return h(
    "header.heading",
    { key: "heading" },
    h("div", above && h("div.above", above), name, below && h("div.below", below)),
    aside && h("div.buttons", aside),
  );
}

/** Its title is its key, so it keeps what was typed in it when the cards around it come and go. */
export const card = (title, content, aside) =>
  h("section.card", { key: title, "aria-label": title }, h("header", h("h2", title), aside), content);

export const facts = (pairs) =>
  h(
    "dl.facts",
    pairs.filter((pair) => pair?.[1]).map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );

/** Columns are `[title, cell, class]`. On a phone each row becomes a block, with the titles inside it. */
export function table(rows, columns, keyOf = () => undefined) {
  const shown = columns.filter(Boolean);
  const cells = (row) => shown.map(([title, cell, kind]) => h("td", { class: kind, "data-title": title }, cell(row)));
  return h(
    "table.list",
    h(
      "thead",
      h(
        "tr",
        shown.map(([title, , kind]) => h("th", { class: kind, scope: "col" }, title)),
      ),
    ),
    h(
      "tbody",
      rows.map((row) => h("tr", { key: keyOf(row) }, cells(row))),
    ),
  );
}

/** Lists are read from a cursor, never by an offset or with a total, so their length does not matter. */
export function pager(address, query, cursor, items, size, [first, next] = [t("Newest"), t("Older")]) {
  const link = (text, id) => h("a.button", { href: withQuery(address, { ...query, [cursor]: id }) }, text);
  const links = [query[cursor] && link(first), items.length > size && link(next, items[size - 1].id)];
  return links.some(Boolean) && h("nav.buttons.pager", { key: "pager", "aria-label": t("Pages") }, links);
}

/** Its controls' values go into the address, so that a filtered list can be linked to. */
export function filters(address, ...controls) {
  const apply = (event) => {
    event.preventDefault();
    location.hash = withQuery(address, Object.fromEntries(new FormData(event.currentTarget)));
  };
  return h("form.filters", { key: "filters", role: "search", onchange: apply, onsubmit: apply }, controls);
}

/** An author's description: paragraphs, and `code`. */
export const prose = (text) =>
  text.split(/\n\s*\n/).map((paragraph) =>
    h(
      "p",
      paragraph.split(/`([^`]+)`/).map((run, at) => (at % 2 ? h("code", run) : run)),
    ),
  );
