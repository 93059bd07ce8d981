// An agent's versions, and the rollout that shares new tasks among them.

import { change, path, post } from "../base/api.js";
import { h } from "../base/dom.js";
import { ago, count, person } from "../base/format.js";
import { t } from "../base/language.js";
import { CONTROLS } from "./controls.js";
import { confirm } from "./dialogs.js";
import { given, labelled } from "./form.js";
import { table, tag } from "./frame.js";
import { notice } from "./states.js";

const ROLES = {
  shared: [t("Live"), "completed"],
  stable: [t("Stable"), "completed"],
  canary: [t("Canary"), "input_required"],
  standby: [t("Standby")],
  retired: [t("Retired")],
  rolled_back: [t("Rolled back"), "failed"],
};

export function version(name) {
  const at = name.lastIndexOf("+");
  return h("span.version", name.slice(0, at), h("span.muted", name.slice(at)));
}

export function stage({ state, share }) {
  if (state === "canary") return tag(t("Canary at {share}%", { share: Number(share) }), "input_required");
  return state === "rolled_back" && tag(t("Rolled back"), "failed");
}

export function rolloutView(rollout) {
  const { state, reason, changed_by: by, changed_at: at } = rollout;
  const share = (each) =>
    each.share !== null &&
    h("span.share", h("progress", { value: each.share, max: 100, "aria-hidden": "true" }), `${Number(each.share)}%`);
  const work = (each) => [
    each.drained ? tag(t("Holds no more work")) : count(each.unfinished),
    each.stuck > 0 && tag(t("{count} stuck", { count: count(each.stuck) }), "failed"),
  ];
  return [
    reason && notice("bad", t("The mesh rolled this back by itself"), reason),
    table(rollout.versions, [
      [t("Version"), (each) => version(each.version), "main"],
      [t("Role"), (each) => tag(...ROLES[each.role])],
      [t("New tasks"), (each) => share(each) || (rollout.versions.length > 1 ? t("Shared") : t("All"))],
      [t("Instances"), (each) => count(each.instances), "figure"],
      state !== "none" && [t("Failed calls"), (each) => `${count(each.failures)} / ${count(each.calls)}`, "figure"],
      [t("Unfinished"), work, "figure"],
    ]),
    by &&
      h(
        "div.dotted",
        h("span", t("Changed by"), " ", person(by)),
        h("span", ago(at)),
        state === "canary" &&
          h("span", rollout.automatic ? t("Rolls back by itself if it is worse") : t("Rolls back only by hand")),
      ),
  ];
}

export function rolloutActs(rollout) {
  const { agent, state, canary } = rollout;
  const address = path`v1/rollouts/${agent}`;
  const candidates = rollout.versions.filter((each) => each.instances && each.version !== rollout.stable);
  const button = (verb, title, body, act) => {
    const onclick = () => confirm({ title, body, verb, act, done: t("The rollout has changed.") });
    return h("button", { type: "button", onclick }, verb);
  };
  const start = () => {
    const which = labelled(t("Version"), CONTROLS.choice({ choices: candidates.map((each) => each.version) }), {
      required: true,
    });
    const share = labelled(t("Percentage of new tasks"), CONTROLS.number({}), { required: true });
    which.control.selectedIndex = candidates.findIndex((each) => each.version === canary) + 1;
    const read = () => ({
      version: given(which, which.read()),
      share: given(share, share.read()),
      automatic: !canary || rollout.automatic,
    });
    const act = () => change("PUT", address, read());
    confirm({
      title: t("A canary of {agent}", { agent }),
      body: [which.node, share.node],
      verb: t("Save"),
      act,
      done: t("The rollout has changed."),
    });
  };
  const choice = candidates.length > (rollout.stable ? 0 : 1);
  return h(
    "div.buttons",
    choice && h("button", { type: "button", onclick: start }, canary ? t("Change the share") : t("Start a canary")),
    state === "canary" &&
      button(t("Promote"), t("Promote {version}?", { version: canary }), h("p", t("It gets all new tasks.")), () =>
        post(`${address}/promote`, { version: canary }),
      ),
    ["canary", "promoted"].includes(state) &&
      button(
        t("Roll back"),
        t("Roll {agent} back?", { agent }),
        h("p", t("New tasks go to the earlier version.")),
        () => post(`${address}/rollback`),
      ),
  );
}
