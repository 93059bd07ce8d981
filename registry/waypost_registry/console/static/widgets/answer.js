// The controls with which a question is answered, chosen by what its answer must fit.

import { path, post } from "../base/api.js";
import { h } from "../base/dom.js";
import { entries, fromEntries } from "../base/json.js";
import { t } from "../base/language.js";
import { keysOf, schemaAt, simplified, variants } from "../base/schema.js";
import { confirm, guarded } from "./dialogs.js";
import { field, fields, form } from "./form.js";
import { shown } from "./values.js";

/** Gives the form's `node`, and `correction`, which makes a field for one place in the answer. */
export function answerForm(asked, title, amount) {
  const root = asked.schema;
  const kinds = variants(root, root).map((each) => simplified(each, root));
  const decision = kinds.find((each) => verdictOf(each, root));
  const place = h("div");
  const corrections = [];
  const [yes, no] = asked.scope ? [t("Approve"), t("Decline")] : [t("Yes"), t("No")];

  // Other questions move up when one is answered, so no single press may send an answer.
  const send = (verb, tone, value, summary) =>
    confirm({
      title,
      body: [amount(), summary],
      verb,
      tone,
      act: () => post(path`v1/tasks/${asked.task}/answer`, { question: asked.id, value }),
      done: t("Your answer was sent."),
    });
  const button = (verb, tone, read) => {
    const onclick = guarded(place, async () => send(verb, tone, ...(await read())));
    return h("button", { type: "button", class: tone, onclick }, verb);
  };
  const twoWays = (read, tones = ["danger", "primary"]) => [
    button(no, tones[0], () => read(false)),
    button(yes, tones[1], () => read(true)),
  ];

  let content, buttons;
  if (decision) {
    const verdict = verdictOf(decision, root);
    // Corrections stand beside their doubts, so the groups that hold them are not shown again.
    const isGroup = (name) => simplified(decision.properties[name], root).kind === "object";
    const others = () =>
      fields(decision, root, true, (name) => name === verdict || (corrections.length > 0 && isGroup(name)));
    let more;
    content = () => (more = others()).node;
    buttons = twoWays(async (given) => {
      const typed = entries(await more.read());
      const value = Object.assign(Object.create(null), { [verdict]: given }, fromEntries(typed));
      for (const { keys, label, read } of corrections) {
        const corrected = await read();
        if (corrected === undefined) continue;
        keys.slice(0, -1).reduce((at, key) => (at[key] ??= Object.create(null)), value)[keys.at(-1)] = corrected;
        typed.push([label, corrected]);
      }
      return [value, typed.length > 0 && shown(fromEntries(typed))];
    });
  } else if (kinds.every((each) => each.kind === "boolean" || each.type === "null")) {
    buttons = twoWays((given) => [given]);
  } else {
    const free = form(t("Your answer"), root);
    const takesBoolean = kinds.some((each) => each.kind === "boolean" || (each.kind === "any" && !each.type));
    const read = async () => {
      const value = await free.read();
      return [value, h("div", shown(value))];
    };
    content = () => free.node;
    buttons = [takesBoolean && twoWays((given) => [given], []), button(t("Send"), "primary", read)];
  }

  return {
    correction(pointer, label, request) {
      const keys = keysOf(pointer);
      const schema = decision && keys.length > 0 && schemaAt(keys, decision, root);
      if (!schema) return null;
      const made = field(request, schema, root);
      corrections.push({ keys, label, read: made.read });
      return made.node;
    },
    get node() {
      return h("div.stack", content?.(), place, h("div.buttons.answers", buttons));
    },
  };
}

/** An object that needs only one field, a boolean, is a yes or no with details. This gives that field's name. */
function verdictOf(schema, root) {
  const [name, ...others] = schema.kind === "object" ? (schema.required ?? []) : [];
  return name && !others.length && simplified(schema.properties[name], root).kind === "boolean" ? name : undefined;
}
