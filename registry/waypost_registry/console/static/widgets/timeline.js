// A task's tree on one time axis: each task, with its steps and its children in the order that they began.

import { h } from "../base/dom.js";
import { count, duration, endOf, taken } from "../base/format.js";
import { t } from "../base/language.js";
import { tag, taskLink } from "./frame.js";
import { STATES } from "./states.js";

const ROWS = 400;

export const tasksOf = (tree) => [tree, ...tree.children.flatMap(tasksOf)];

function rowsOf(task, depth) {
  const steps = task.steps.map((step) => {
    const start = Date.parse(step.started_at);
    return [{ step, depth: depth + 1, start, end: start + step.seconds * 1000 }];
  });
  if (task.state === "running" && task.step) {
    // Only ended steps have times. The one that runs began when the last of them ended, or later.
    const start = steps.reduce((latest, [row]) => Math.max(latest, row.end), Date.parse(task.started_at));
    steps.push([{ step: { name: task.step }, depth: depth + 1, start, end: Date.now() }]);
  }
  const inside = [...steps, ...task.children.map((child) => rowsOf(child, depth + 1))];
  const own = { task, depth, start: Date.parse(task.created_at), end: endOf(task) };
  return [own, ...inside.sort((a, b) => a[0].start - b[0].start).flat()];
}

export function timeline(tree) {
  const all = rowsOf(tree, 0);
  const rows = all.length > ROWS ? all.filter((row) => row.task).slice(0, ROWS) : all;
  const start = all[0].start;
  const span = all.reduce((most, row) => Math.max(most, row.end - start), 1);
  const share = (time) => Math.min(Math.max((100 * (time - start)) / span, 0), 100);
  const bar = (row, kind) => {
    const style = { left: `min(${share(row.start)}%, 100% - 3px)`, width: `${share(row.end) - share(row.start)}%` };
    return h("div.track", h("span.bar", { class: kind, style }));
  };
  const draw = (row) => {
    const { task, step } = row;
    const style = { paddingLeft: `${Math.min(row.depth, 8) * 14}px` };
    if (step)
      return h(
        "li.step",
        h("div.name", { style }, step.name),
        bar(row, !step.started_at && "running"),
        h("div.time", step.started_at ? duration(Number(step.seconds)) : "…"),
      );
    const name = [
      h("span.dot", { class: task.state, role: "img", "aria-label": STATES[task.state], title: STATES[task.state] }),
      task === tree ? h("strong", task.action) : taskLink(task.id, task.action),
      task.event && tag(t("event")),
      task.error && tag(task.error.code, "failed"),
      task.attempt > 1 && tag(t("attempt {number}", { number: task.attempt })),
    ];
    return h("li", { key: task.id }, h("div.name", { style }, name), bar(row, task.state), h("div.time", taken(task)));
  };
  const axis = h(
    "li.axis",
    { "aria-hidden": "true" },
    h("div"),
    h(
      "div.ticks",
      ["0", duration(span / 2000), duration(span / 1000)].map((text) => h("span", text)),
    ),
  );
  const cut = rows.length < all.length || tree.truncated;
  return [
    h("ol.timeline", axis, rows.map(draw)),
    cut &&
      h(
        "p.muted",
        t("This tree is large, so only its first {count} tasks are shown. Open one to see more.", {
          count: count(rows.filter((row) => row.task).length),
        }),
      ),
  ];
}
