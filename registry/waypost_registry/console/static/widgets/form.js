// A form made from a JSON Schema. Each field has a `node`, a `read` for its value, and the `control` to point at.
// A `lenient` read does not mind that a needed field is empty.

import { h } from "../base/dom.js";
import { entries, fromEntries, isObject, stringify } from "../base/json.js";
import { fieldName, local, t } from "../base/language.js";
import { simplified } from "../base/schema.js";
import { CONTROLS, Mistake } from "./controls.js";
import { folded } from "./values.js";

let made = 0;

export function labelled(label, { control, read, hint }, { required, description } = {}) {
  const id = (control.id = `field-${made++}`);
  const mistake = h("small.mistake");
  control.setAttribute("aria-describedby", `${id}-help`);
  if (required) control.setAttribute("aria-required", "true");
  control.addEventListener("input", () => {
    mistake.textContent = "";
    control.removeAttribute("aria-invalid");
  });
  const help = h("div", { id: `${id}-help` }, mistake, h("small", [description, hint].filter(Boolean).join(" ")));
  return {
    node: h("div.field", h("label", { for: id, class: required && "required" }, label), control, help),
    read,
    control,
  };
}

/** The value of a field that may not be left empty. */
export function given({ control }, value) {
  if (value === undefined) throw new Mistake(control, t("This field is required."));
  return value;
}

export function field(label, declared, root, required = false) {
  const schema = simplified(declared, root);
  const needed = required && !schema.nullable;
  // A file's own description is about its JSON form.
  const description = local(schema.kind === "file" ? declared : schema, "description");
  const build = { object: group, list }[schema.kind];
  const inner = build
    ? build(label, schema, root, needed)
    : labelled(label, CONTROLS[schema.kind](schema), { required: needed, description });
  const read = async (lenient) => {
    const value = await inner.read(lenient);
    return value === undefined && required && schema.nullable ? null : value;
  };
  return { ...inner, read };
}

/** An object's fields. Unless it is `needed`, one that is left wholly empty is left out. */
export function fields(schema, root, needed = true, omit = () => false) {
  const required = new Set(schema.required);
  const each = entries(schema.properties ?? {})
    .filter(([name]) => !omit(name))
    .map(([name, inner]) => [name, field(titleOf(name, inner), inner, root, required.has(name))]);
  const read = async (lenient) => {
    if (!needed && !lenient && isBlank(await read(true))) return undefined;
    const pairs = [];
    for (const [name, inner] of each) pairs.push([name, await inner.read(lenient)]);
    if (!needed && pairs.every(([, value]) => isBlank(value))) return undefined;
    if (!lenient) each.forEach(([name, inner], index) => required.has(name) && given(inner, pairs[index][1]));
    return fromEntries(pairs.filter(([, value]) => value !== undefined));
  };
  return {
    node:
      each.length > 0 &&
      h(
        "div.stack",
        each.map(([, { node }]) => node),
      ),
    read,
  };
}

const isBlank = (value) =>
  isObject(value) || Array.isArray(value) ? Object.values(value).every(isBlank) : value === undefined || value === null;

/** Pydantic makes a title of every name, which says nothing new. */
function titleOf(name, { title, title_zh }) {
  const own = title && title.toLowerCase() !== name.replaceAll("_", " ").toLowerCase();
  return local({ title: own ? title : fieldName(name), title_zh }, "title");
}

/** One that may be left out is made when it is opened, as a schema may hold itself. */
function group(label, schema, root, needed) {
  let inner;
  const build = () => [h("small", local(schema, "description")), (inner = fields(schema, root, needed)).node];
  const node = needed ? h("fieldset", h("legend", label), build()) : folded(label, build, "group");
  return { node, read: (lenient) => inner?.read(lenient) };
}

function list(label, schema, root, needed) {
  const items = new Set();
  const rows = h("div.stack");
  let added = 0;
  const onclick = () => {
    const item = field(`${label} ${++added}`, schema.items, root, true);
    const remove = () => {
      items.delete(item);
      row.remove();
      add.focus();
    };
    const row = h("div.item", item.node, h("button.quiet", { type: "button", onclick: remove }, t("Remove")));
    items.add(item);
    rows.append(row);
    row.querySelector("input, textarea, select")?.focus();
  };
  const add = h("button", { type: "button", onclick, "aria-label": t("Add to {name}", { name: label }) }, t("Add"));
  const read = async (lenient) => {
    const values = [];
    for (const item of items) values.push(await item.read(lenient));
    return needed || items.size ? values.filter((value) => value !== undefined) : undefined;
  };
  return { node: h("fieldset", h("legend", label), h("small", local(schema, "description")), rows, add), read };
}

/** A whole value of any schema, which must be given. */
export function form(label, schema) {
  const whole = simplified(schema, schema);
  if (whole.kind === "object") return fields(whole, schema);
  const only = field(label, schema, schema, true);
  return { node: only.node, read: async (lenient) => (lenient ? only.read(true) : given(only, await only.read())) };
}

/** The same, with a switch to plain JSON for what a form cannot say. */
export function formOrJson(label, schema) {
  const made = form(label, schema);
  const raw = labelled(t("Input as JSON"), CONTROLS.json({}));
  const holder = h("div", made.node || h("p.muted", t("This action takes no input.")));
  raw.node.hidden = true;
  const onclick = async ({ currentTarget: button }) => {
    if (raw.node.hidden) raw.control.value = stringify((await made.read(true).catch(() => null)) ?? {}, "  ");
    [holder.hidden, raw.node.hidden] = [raw.node.hidden, holder.hidden];
    button.textContent = holder.hidden ? t("Use the form") : t("Edit as JSON");
  };
  return {
    node: [holder, raw.node],
    toggle: h("button.quiet", { type: "button", onclick }, t("Edit as JSON")),
    read: () => (holder.hidden ? raw : made).read(),
  };
}
