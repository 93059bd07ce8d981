// The form with which an action is tried.

import { path, post, withQuery } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/language.js";
import { CONTROLS } from "./controls.js";
import { guarded } from "./dialogs.js";
import { formOrJson, given, labelled } from "./form.js";
import { icon } from "./icons.js";
import { folded } from "./values.js";

// `crypto.randomUUID` is missing on a page served over plain HTTP.
const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** A header holds bytes, and the registry reads them as UTF-8. */
const asHeader = (text) => String.fromCharCode(...new TextEncoder().encode(text));

export function trial(name, spec, started) {
  const input = formOrJson(t("Input"), spec.input_schema);
  const text = (label, options) => labelled(label, CONTROLS.string({}), options);
  const key = text(t("Idempotency key"), {
    required: spec.require_key,
    description: t("A name for this request. Sent again under the same key, it is done only once."),
  });
  const thread = text(t("Thread"), { description: t("Calls on one thread share the graph's memory.") });
  const threaded = spec.graph && !spec.threadless;
  const optional = spec.read_only ? [] : [!spec.require_key && key.node, threaded && thread.node].filter(Boolean);
  const place = h("div");
  let minted = newKey();

  const onsubmit = guarded(place, async () => {
    const value = await input.read();
    const chosen = spec.require_key ? given(key, key.read()) : (key.read() ?? minted);
    const headers = spec.read_only ? {} : { "idempotency-key": asHeader(chosen) };
    const address = withQuery(path`v1/actions/${name}`, {
      wait: spec.read_only ? undefined : 0,
      thread: thread.read(),
    });
    const task = await post(address, value ?? {}, headers).catch((error) => {
      // Only `unavailable` may have happened, so only then must the next press use the same key.
      if (error.code !== "unavailable") minted = newKey();
      throw error;
    });
    minted = newKey();
    started(task);
  });
  return h(
    "form.stack",
    { novalidate: true, onsubmit },
    input.node,
    spec.require_key && key.node,
    optional.length > 0 && folded(t("Options"), () => optional, "group"),
    place,
    h("div.buttons", h("button.primary", icon("play"), t("Run")), input.toggle),
  );
}
