// A task's input, and each of its steps with what it changed.

import { get, path } from "../base/api.js";
import { h, part } from "../base/dom.js";
import { duration } from "../base/format.js";
import { isObject } from "../base/json.js";
import { t } from "../base/language.js";
import { live } from "../base/live.js";
import { tag } from "./frame.js";
import { asJson, folded, shown } from "./values.js";

/** `current` gives the task as last seen. A page of steps can be large, so it is read only when the task has moved. */
export function steps(current, after = 0) {
  let seen, page;
  const load = async () => {
    const task = current();
    const position = `${task.state} ${task.attempt} ${task.steps.length}`;
    if (position !== seen) page = await get(path`v1/tasks/${task.id}/steps`, { after });
    seen = position;
    return page;
  };
  const draw = ({ steps: some, next, input, shows_values: open, shows_changes: changes }) => [
    !after && open && part("input", () => folded(summary("", t("Input"), input), () => inside(input), "step")),
    some.map((step) => part(`${step.number} ${step.attempt} ${step.change === null}`, () => row(step, changes))),
    next && part("more", () => folded(t("Later steps"), () => steps(current, next))),
    !after && !some.length && h("p.muted", t("No step has ended yet.")),
    !after && !open && h("p.muted", t("This token sees the task's shape, but not its values.")),
    !after && open && !changes && h("p.muted", t("Only an admin sees what steps changed.")),
  ];
  return live(`steps ${after}`, load, draw, { every: () => 0.5 });
}

const inside = (value) => [h("div", shown(value, true)), asJson(value)];

const summary = (number, name, change, ...more) => [
  h("span.muted.number", number),
  h("strong", name),
  h("span.changed", isObject(change) && Object.keys(change).join(", ")),
  more,
];

function row(step, changes) {
  const more = [
    step.attempt > 1 && tag(t("attempt {number}", { number: step.attempt })),
    step.paused && tag(t("paused"), "input_required"),
    step.error && tag(step.error, "failed"),
    h("span.muted.number", duration(Number(step.seconds))),
  ];
  const changed = step.change !== null && Object.keys(step.change).length > 0;
  const nothing = h("p.muted", changes ? t("It changed nothing.") : t("Only an admin sees what steps changed."));
  return folded(
    summary(step.number, step.path.join(" › "), step.change, more),
    () => (changed ? inside(step.change) : nothing),
    "step",
  );
}
