// An action's graph, with the way that a task has taken through it.

import { h } from "../base/dom.js";
import { t } from "../base/language.js";
import { diagram } from "./diagram.js";

const ENDS = new Map([
  ["__start__", t("Start")],
  ["__end__", t("End")],
]);

export function graph({ edges }, task) {
  const done = new Set(task?.steps.map((step) => step.name));
  const kindOf = (id) => {
    if (ENDS.has(id)) return "plain";
    if (id === task?.step && task.state !== "completed") return task.state === "failed" ? "down" : "current";
    return done.has(id) ? "done" : undefined;
  };
  const ids = new Set(["__start__", ...edges.flatMap(([from, to]) => [from, to])]);
  const nodes = [...ids].map((id) => ({ id, title: ENDS.get(id) ?? id, round: ENDS.has(id), kind: kindOf(id) }));
  const lines = edges.map(([from, to, conditional]) => ({ from, to, kind: conditional && "dashed" }));
  const legend = h("div.legend", h("span.solid", t("Always")), h("span.dashed", t("On a condition")));
  return [diagram(t("Graph"), nodes, lines, false), legend];
}
