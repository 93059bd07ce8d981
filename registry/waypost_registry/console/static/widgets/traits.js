// What an action's declaration says about it.

import { h } from "../base/dom.js";
import { entries, stringify } from "../base/json.js";
import { local, t } from "../base/language.js";
import { simplified } from "../base/schema.js";
import { tag } from "./frame.js";

export const traits = (spec) => [
  spec.graph && tag(t("graph")),
  spec.stream && tag(t("stream")),
  spec.read_only && tag(t("read-only")),
  spec.require_key && tag(t("needs a key"), "input_required"),
  spec.at_most_once && tag(t("at most once"), "input_required"),
  spec.tags?.map((each) => tag(each)),
];

function typeOf(schema) {
  if (schema.kind === "choice")
    return (
      schema.choices
        .slice(0, 8)
        .map((each) => stringify(each))
        .join(" | ") + (schema.choices.length > 8 ? " …" : "")
    );
  return typeof schema.type === "string" && schema.kind !== "file" ? schema.type : schema.kind;
}

/** A schema's top fields, with their types and descriptions. */
export function outline(root) {
  const whole = simplified(root, root);
  if (whole.kind !== "object") return h("p", h("code", typeOf(whole)));
  const rows = entries(whole.properties).map(([name, declared]) => {
    const schema = simplified(declared, root);
    return h("div", h("dt", h("code", name), " ", h("small", typeOf(schema))), h("dd", local(declared, "description")));
  });
  return h("dl.outline", rows);
}
