// What stands in a part's place when it is empty, loading or broken, and the badges of tasks' states.

import { h } from "../base/dom.js";
import { t, told } from "../base/language.js";
import { icon } from "./icons.js";

export const STATES = {
  queued: t("Queued"),
  running: t("Running"),
  waiting: t("Waiting"),
  input_required: t("Needs an answer"),
  completed: t("Completed"),
  failed: t("Failed"),
  canceled: t("Cancelled"),
};
const REFUSALS = {
  unauthenticated: t("You are not signed in"),
  forbidden: t("You may not do this"),
  not_found: t("Not found"),
  conflict: t("This cannot be done now"),
  too_large: t("Too large"),
  invalid_input: t("Something in this is not right"),
  overloaded: t("The mesh is busy"),
  unavailable: t("No answer from the mesh"),
};

export const badge = (state) => h("span.badge.state", { class: state }, STATES[state]);

export const loading = () => h("div.loading", { key: "loading", role: "status" }, h("span.spinner"), t("Loading…"));

export const empty = (picture, title, ...hint) => h("div.empty", icon(picture), h("strong", title), h("p", hint));

export const notice = (tone, title, text, ...more) =>
  h("div.notice", { class: tone }, icon("alert"), h("div", h("strong", title), text && h("p.text", text)), more);

export function failure(error, again) {
  const retry = again && h("button", { type: "button", onclick: again }, t("Try again"));
  const title = REFUSALS[error.code] ?? t("Something went wrong");
  return h("div", { role: "alert" }, notice("bad", title, told(error.message), retry));
}
