// The control for each kind of single value. Its `read` gives undefined while it is empty.

import { upload } from "../base/api.js";
import { h } from "../base/dom.js";
import { Exact, parse, stringify } from "../base/json.js";
import { t } from "../base/language.js";

export class Mistake extends Error {
  constructor(control, message) {
    super(message);
    this.control = control;
  }

  show() {
    const { control } = this;
    for (let at = control; at; at = at.parentElement) if (at.tagName === "DETAILS") at.open = true;
    control.closest(".field").querySelector(".mistake").textContent = this.message;
    control.setAttribute("aria-invalid", "true");
    control.focus();
  }
}

const textOf = (value) => (typeof value === "string" ? value : stringify(value));

function placeholder(schema) {
  const given = schema.default ?? schema.examples?.[0];
  return given === undefined || ["{}", "[]"].includes(textOf(given)) ? undefined : textOf(given);
}

/** It grows with its text. Enter sends the form, as in any one-line field, and Shift+Enter breaks the line. */
function textBox(schema, kind) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || kind) return;
    event.preventDefault();
    event.target.form?.requestSubmit();
  };
  return h("textarea", { class: kind, rows: 1, placeholder: placeholder(schema), spellcheck: "false", onkeydown });
}

function string(schema) {
  const control = schema.format === "date" ? h("input", { type: "date" }) : textBox(schema);
  const read = () => {
    if (control.validity.badInput) throw new Mistake(control, t("Enter a whole date."));
    return control.value || undefined;
  };
  return { control, read };
}

function number(schema) {
  const whole = schema.kind === "integer";
  const control = h("input", { placeholder: placeholder(schema), autocomplete: "off" });
  const read = () => {
    // NFKC makes plain digits of the wide ones that a Chinese keyboard types.
    const text = control.value
      .normalize("NFKC")
      .trim()
      .replace(/^(-?)0+(?=\d)/, "$1");
    if (!text) return undefined;
    if ((whole ? /^-?\d+$/ : /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i).test(text)) return new Exact(text);
    throw new Mistake(control, whole ? t("Enter a whole number, such as 42.") : t("Enter a number, such as 12.5."));
  };
  return { control, read };
}

function choice(schema, choices = schema.choices, label = textOf) {
  const unset =
    schema.default === undefined || schema.default === null
      ? ""
      : t("Default: {value}", { value: label(schema.default) });
  const control = h(
    "select",
    h("option", { value: "" }, unset),
    choices.map((each) => h("option", label(each))),
  );
  return { control, read: () => choices[control.selectedIndex - 1] };
}

const boolean = (schema) => choice(schema, [true, false], (value) => (value ? t("Yes") : t("No")));

function file() {
  const control = h("input", { type: "file" });
  const stored = new WeakMap();
  const read = async () => {
    const [chosen] = control.files;
    if (chosen && !stored.has(chosen)) stored.set(chosen, await upload(chosen));
    return stored.get(chosen);
  };
  return { control, read };
}

function json(schema) {
  const control = textBox(schema, "code");
  const read = () => {
    try {
      return control.value.trim() ? parse(control.value) : undefined;
    } catch (error) {
      throw new Mistake(control, t("This is not JSON: {reason}", { reason: error.message }));
    }
  };
  return { control, read, hint: t("Written as JSON.") };
}

function any(schema) {
  const control = textBox(schema);
  const read = () => {
    try {
      return parse(control.value);
    } catch {
      return control.value || undefined;
    }
  };
  return { control, read, hint: t("Text, a number, or any JSON.") };
}

export const CONTROLS = { string, integer: number, number, choice, boolean, file, json, any };
