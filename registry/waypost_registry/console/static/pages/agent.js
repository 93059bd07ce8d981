import { get, path, Refusal } from "../base/api.js";
import { h } from "../base/dom.js";
import { count, shortId } from "../base/format.js";
import { t } from "../base/language.js";
import { live } from "../base/live.js";
import { flagsCard } from "../widgets/flags.js";
import { card, heading, prose, table, tag } from "../widgets/frame.js";
import { rolloutActs, rolloutView, version } from "../widgets/rollout.js";
import { traits } from "../widgets/traits.js";

export async function findAgent(name) {
  const agent = (await get("v1/agents")).agents.find((each) => each.name === name);
  if (!agent) throw new Refusal("not_found", t("There is no {name} that this token may see.", { name }));
  return agent;
}

export function agentPage({ me, id: name }) {
  const operated = [path`v1/rollouts/${name}`, path`v1/flags?agent=${name}`, path`v1/agents/${name}/instances`];
  const load = async () => [
    await findAgent(name),
    ...(await Promise.all(me.operates ? operated.map((each) => get(each)) : [])),
  ];
  const draw = ([agent, rollout, flags, instances]) => [
    agent.description && h("div.lead", prose(agent.description)),
    card(t("Actions"), [
      agent.actions.length
        ? h(
            "ul.actions",
            agent.actions.map((spec) => action(name, spec)),
          )
        : h("p.muted", t("It offers no action.")),
      agent.events.length > 0 &&
        h(
          "div.tags",
          h("span.muted", t("Subscribes to")),
          agent.events.map((event) => tag(event)),
        ),
    ]),
    rollout
      ? card(t("Versions and rollout"), rolloutView(rollout), rolloutActs(rollout))
      : card(t("Versions"), versions(agent)),
    flags && flagsCard(name, flags.flags),
    instances && card(t("Instances"), running(instances.instances)),
  ];
  return [heading(name, { above: h("a", { href: "#/mesh" }, t("Mesh")) }), live("agent", load, draw)];
}

function action(agent, spec) {
  const link = h("a", { href: path`#/actions/${`${agent}.${spec.name}`}` }, spec.name);
  return h("li", h("div.tags", link, traits(spec)), h("div.muted", prose(spec.description ?? "")[0]));
}

const none = () => h("p.muted", t("No instance is running. Its tasks wait in the queue."));

const versions = (agent) =>
  agent.versions.length
    ? h(
        "div.tags",
        agent.versions.map((each) => version(each.version)),
      )
    : none();

const running = (instances) =>
  instances.length
    ? table(instances, [
        [t("Instance"), (each) => h("code", { title: each.id }, shortId(each.id)), "main"],
        [t("Version"), (each) => version(each.version), "wide"],
        [t("State"), (each) => (each.connected ? tag(t("Connected"), "completed") : tag(t("Disconnected"), "failed"))],
        [t("Running"), (each) => count(each.running), "figure"],
      ])
    : none();
