// Any value, shown for people, with its exact JSON one press away.

import { h, part, patch } from "../base/dom.js";
import { count } from "../base/format.js";
import { entries, isObject, stringify } from "../base/json.js";
import { fieldName, local, t } from "../base/language.js";
import { fileButton, isFile } from "./files.js";

const ITEMS = 50;
const SMALL = 12;

/** Its content is made when it is first opened, so a large value costs nothing until then. */
export function folded(summary, build, kind) {
  const ontoggle = ({ target }) => target.open && !target.lastChild.firstChild && patch(target.lastChild, build());
  return h("details", { class: kind, ontoggle }, h("summary", summary), h("div"));
}

export const asJson = (value, title = "JSON") =>
  folded(title, () => h("pre", { tabindex: 0 }, stringify(value, "  ")), "json");

export const valueView = (key, value) => part(key, () => h("div.stack", h("div", shown(value)), asJson(value)));

/** The fields in the reader's language: of `reason` and `reason_zh`, only one. */
export const localEntries = (object) =>
  entries(object)
    .filter(([name]) => !(name.endsWith("_zh") && name.slice(0, -3) in object))
    .map(([name]) => [name, local(object, name)]);

/** A `literal` view is for programmers: every field, under its own name. */
export function shown(value, literal = false, depth = 0) {
  if (isFile(value)) return fileButton(value);
  if (value === null || value === undefined || value === "") return h("span.muted", "—");
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  if (typeof value === "string") return h("bdi.text", value);
  const list = Array.isArray(value);
  if (!list && !isObject(value)) return h("span.number", String(value));
  const items = list ? value : (literal ? entries : localEntries)(value);
  if (!items.length) return h("span.muted", t("None"));
  const inner = (each) => shown(each, literal, depth + 1);
  const label = literal ? String : fieldName;
  const draw = list
    ? (some) =>
        h(
          "ul.items",
          some.map((item) => h("li", inner(item))),
        )
    : (some) =>
        h(
          "dl.value",
          some.map(([name, item]) => h("div", h("dt", h("bdi", label(name))), h("dd", inner(item)))),
        );
  const from = (start) => [
    draw(items.slice(start, start + ITEMS)),
    items.length > start + ITEMS &&
      folded(t("{count} more", { count: count(items.length - start - ITEMS) }), () => from(start + ITEMS)),
  ];
  if (depth === 0 || weight(value) <= SMALL) return from(0);
  const names = () =>
    h(
      "span.changed",
      items
        .slice(0, SMALL)
        .map(([name]) => label(name))
        .join(", "),
    );
  return folded(list ? t("Items: {count}", { count: count(items.length) }) : names(), () => from(0));
}

/** About how many lines it takes. */
function weight(value) {
  if (isFile(value) || !(isObject(value) || Array.isArray(value))) return 1;
  const inside = Object.values(value);
  return inside.length > SMALL ? inside.length : inside.reduce((sum, each) => sum + weight(each), 0);
}
