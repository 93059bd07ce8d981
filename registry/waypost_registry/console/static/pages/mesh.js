import { get } from "../base/api.js";
import { h } from "../base/dom.js";
import { count } from "../base/format.js";
import { t } from "../base/language.js";
import { live } from "../base/live.js";
import { agentLink, card, heading, table } from "../widgets/frame.js";
import { map } from "../widgets/map.js";
import { stage, version } from "../widgets/rollout.js";
import { empty } from "../widgets/states.js";

export function meshPage({ me }) {
  const load = () =>
    Promise.all(["agents", ...(me.operates ? ["load", "traffic", "rollouts"] : [])].map((name) => get(`v1/${name}`)));
  const draw = ([{ agents }, figures, traffic, plans]) => {
    if (!agents.length) {
      return me.operates
        ? empty(
            "mesh",
            t("No agent has joined yet"),
            t("Start one, and it shows here:"),
            " ",
            h("code", "waypost run agent.py"),
          )
        : empty("mesh", t("No agent for this token"), t("Its scopes allow no action of any agent."));
    }
    return [
      figures && tiles(figures.agents),
      traffic &&
        card(t("Who calls whom"), map(agents, figures.agents, traffic.flows), h("small", t("In the last day"))),
      card(t("Agents"), list(agents, figures?.agents, plans?.rollouts ?? [])),
    ];
  };
  return [heading(t("Mesh")), live("mesh", load, draw)];
}

function tiles(load) {
  const tile = (title, name, href, tone) => {
    const total = Object.values(load).reduce((sum, each) => sum + each[name], 0);
    return h(
      href ? "a.tile" : "div.tile",
      { href, class: total > 0 && tone },
      h("span", title),
      h("strong", count(total)),
    );
  };
  return h(
    "div.tiles",
    tile(t("Instances"), "instances"),
    tile(t("Running"), "running", "#/tasks?state=running"),
    tile(t("Queued"), "queued", "#/tasks?state=queued"),
    tile(t("Waiting"), "waiting", "#/tasks?state=waiting"),
    tile(t("Needs an answer"), "input_required", "#/tasks?state=input_required", "input_required"),
    tile(t("Dead letters"), "dead_letters", "#/dead", "failed"),
  );
}

function list(agents, load, rollouts) {
  const figure = (title, name) =>
    load && [
      title,
      ({ name: agent }) => h("span", { class: !load[agent]?.[name] && "zero" }, count(load[agent]?.[name] ?? 0)),
      "figure",
    ];
  const name = (agent) => [
    h("div.named", h("span.dot", { class: agent.versions.length ? "completed" : "failed" }), agentLink(agent.name)),
    agent.description && h("small.line", agent.description.split("\n")[0]),
  ];
  const versions = (agent) =>
    h(
      "div.tags",
      agent.versions.length ? agent.versions.map((each) => version(each.version)) : h("span.muted", t("No instance")),
      rollouts.filter((each) => each.agent === agent.name).map(stage),
    );
  const columns = [
    [t("Agent"), name, "main"],
    [t("Versions"), versions, "wide"],
    [t("Actions"), (agent) => count(agent.actions.length), "figure"],
    [t("Instances"), (agent) => count(agent.versions.reduce((sum, each) => sum + each.instances, 0)), "figure"],
    figure(t("Running"), "running"),
    figure(t("Queued"), "queued"),
    figure(t("Waiting"), "waiting"),
    figure(t("Needs an answer"), "input_required"),
  ];
  return table(
    agents.toSorted((a, b) => a.name.localeCompare(b.name)),
    columns,
    (agent) => agent.name,
  );
}
