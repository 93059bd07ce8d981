// Asking before an act, and saying that it is done.

import { h, patch } from "../base/dom.js";
import { t } from "../base/language.js";
import { refresh } from "../base/live.js";
import { failure } from "./states.js";

export function toast(text) {
  const node = h("div.toast", text);
  document.getElementById("toasts").append(node);
  setTimeout(() => node.remove(), 6000);
}

export function modal(title, content, kind) {
  const dialog = h("dialog", { class: kind, "aria-label": title, onclose: () => dialog.remove() }, content);
  document.getElementById("app").append(dialog);
  dialog.showModal();
  return dialog;
}

/** Runs `act` for one press at a time, and shows a refusal in `place`. Disabling a button would drop the focus. */
export function guarded(place, act) {
  let busy = false;
  return async (event) => {
    event.preventDefault();
    if (busy) return;
    const source = event.currentTarget;
    busy = true;
    source.setAttribute("aria-busy", "true");
    patch(place, []);
    try {
      await act(event);
    } catch (error) {
      if (error.control) error.show();
      else patch(place, failure(error));
    } finally {
      busy = false;
      source.removeAttribute("aria-busy");
    }
  };
}

/** The dialog stays open, with the reason, if `act` is refused. */
export function confirm({ title, body, verb, tone = "primary", act, done }) {
  const place = h("div");
  const onsubmit = guarded(place, async () => {
    await act();
    dialog.close();
    toast(done);
    refresh();
  });
  const back = h("button", { type: "button", onclick: () => dialog.close() }, t("Go back"));
  const buttons = h("div.buttons", back, h("button", { class: tone }, verb));
  const dialog = modal(title, h("form.stack", { novalidate: true, onsubmit }, h("h2", title), body, place, buttons));
}
