// Who calls whom.

import { path } from "../base/api.js";
import { h } from "../base/dom.js";
import { count } from "../base/format.js";
import { t } from "../base/language.js";
import { diagram } from "./diagram.js";

const CALLERS = "";
const FEW_AGENTS = 8;
const RECENT_MILLISECONDS = 10_000;
const agentOf = (flow) => flow.action.split(".")[0];

export function map(agents, load, flows) {
  const edges = new Map();
  for (const flow of flows) {
    const [from, to] = [flow.source ?? CALLERS, agentOf(flow)];
    const key = `${from} ${to} ${flow.event}`;
    const edge = edges.get(key) ?? { from, to, label: flow.event ?? undefined, busy: false };
    edge.busy ||=
      Date.now() - Date.parse(flow.last_at) < RECENT_MILLISECONDS || (flow.unfinished > 0 && load[to]?.running > 0);
    edge.kind = `${flow.event ? "dashed" : ""} ${edge.busy ? "busy" : ""}`;
    edges.set(key, edge);
  }
  const involved = [...edges.values()].flatMap((edge) => [edge.from, edge.to]);
  const names = new Set([...involved, ...(agents.length <= FEW_AGENTS ? agents.map((agent) => agent.name) : [])]);
  names.delete(CALLERS);
  const nodes = [...names].sort().map((name) => ({
    id: name,
    title: name,
    href: path`#/agents/${name}`,
    leastRank: 2,
    ...condition(load[name]),
  }));
  const callers = { id: CALLERS, title: t("Callers"), round: true, kind: "plain" };
  const legend = h(
    "div.legend",
    h("span.solid", t("Calls")),
    h("span.dashed", t("Events")),
    h("span.busy", t("Active now")),
    [...edges.values()].some((edge) => edge.from === edge.to) && h("div", "↻ ", t("Calls itself")),
  );
  return [diagram(t("Who calls whom"), [callers, ...nodes], [...edges.values()], innerWidth > 760), legend];
}

function condition(load) {
  if (!load?.instances) return { note: t("No instance"), kind: "down" };
  if (load.queued) return { note: t("{count} queued", { count: count(load.queued) }), kind: "current" };
  if (load.running) return { note: t("{count} running", { count: count(load.running) }), kind: "current" };
  if (load.input_required)
    return { note: t("{count} to answer", { count: count(load.input_required) }), kind: "asking" };
  return { note: t("Idle") };
}
