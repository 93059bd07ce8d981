// An agent's flags.

import { change, path } from "../base/api.js";
import { h } from "../base/dom.js";
import { ago, person } from "../base/format.js";
import { stringify } from "../base/json.js";
import { t } from "../base/language.js";
import { CONTROLS } from "./controls.js";
import { confirm } from "./dialogs.js";
import { given, labelled } from "./form.js";
import { card, table } from "./frame.js";

export function flagsCard(agent, flags) {
  const acts = (flag) =>
    h(
      "div.buttons",
      h("button.quiet", { type: "button", onclick: () => set(agent, flag) }, t("Change")),
      h("button.quiet", { type: "button", onclick: () => unset(agent, flag) }, t("Remove")),
    );
  const columns = [
    [t("Name"), (flag) => flag.name, "main"],
    [t("Value"), (flag) => h("code.text", stringify(flag.value))],
    [t("Changed by"), (flag) => [person(flag.changed_by), " · ", ago(flag.changed_at)]],
    ["", acts, "figure"],
  ];
  return card(
    t("Flags"),
    flags.length
      ? table(flags, columns, (flag) => flag.name)
      : h("p.muted", t("No flag is set, so the agent uses its defaults.")),
    h("button", { type: "button", onclick: () => set(agent) }, t("Set a flag")),
  );
}

function set(agent, flag) {
  const name = labelled(t("Name"), CONTROLS.string({}), { required: true });
  const value = labelled(t("Value"), CONTROLS.any({}), { required: true });
  if (flag) [name.control.value, value.control.value] = [flag.name, stringify(flag.value)];
  confirm({
    title: t("A flag of {agent}", { agent }),
    body: [name.node, value.node],
    verb: t("Save"),
    act: () =>
      change("PUT", path`v1/flags/${agent}/${given(name, name.read())}`, { value: given(value, value.read()) }),
    done: t("The flags have changed."),
  });
}

const unset = (agent, { name }) =>
  confirm({
    title: t("Remove {name}?", { name }),
    body: h("p", t("The agent then uses its default.")),
    verb: t("Remove"),
    tone: "danger",
    act: () => change("DELETE", path`v1/flags/${agent}/${name}`),
    done: t("The flags have changed."),
  });
