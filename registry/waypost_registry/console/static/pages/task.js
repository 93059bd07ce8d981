import { path } from "../base/api.js";
import { h } from "../base/dom.js";
import { moment, shortId, taken } from "../base/format.js";
import { t } from "../base/language.js";
import { acts } from "../widgets/acts.js";
import { agentLink, card, facts, heading, taskLink } from "../widgets/frame.js";
import { icon } from "../widgets/icons.js";
import { version } from "../widgets/rollout.js";
import { badge } from "../widgets/states.js";
import { steps } from "../widgets/steps.js";
import { watch } from "../widgets/watch.js";

export function taskPage({ me, id }) {
  let latest;
  return watch(id, me, (task, pieces) => {
    latest = task;
    const href = me.trace_url.replace("{trace_id}", task.trace_id);
    const trace =
      href && h("a.button", { href, target: "_blank", rel: "noreferrer" }, t("Open the trace"), icon("outside"));
    return [
      heading([task.action, badge(task.state)], {
        above: h("a", { href: "#/tasks" }, t("Tasks")),
        aside: [acts(task), trace],
      }),
      pieces.trouble,
      pieces.questions,
      pieces.timeline,
      h(
        "div.columns",
        { key: "columns" },
        h(
          "div.stack",
          pieces.files,
          pieces.output,
          card(
            t("Steps"),
            h(
              "div.steps",
              steps(() => latest),
            ),
          ),
        ),
        h("div.stack", card(t("Details"), details(task)), pieces.updates),
      ),
    ];
  });
}

const details = (task) =>
  facts([
    [t("Agent"), agentLink(task.action.split(".")[0])],
    [t("Action"), !task.event && h("a", { href: path`#/actions/${task.action}` }, task.action)],
    [t("Version"), task.version && version(task.version)],
    [t("Event"), task.event],
    [t("Started by"), task.parent && taskLink(task.parent, t("Task {id}", { id: shortId(task.parent) }))],
    [t("Created"), moment(task.created_at)],
    [t("Ended"), task.ended_at && moment(task.ended_at)],
    [t("Duration"), taken(task)],
    [t("Attempts"), String(task.attempt)],
    [t("Step"), task.state !== "completed" && task.step],
    [t("Task ID"), h("code.whole", task.id)],
    [t("Trace ID"), h("code.whole", task.trace_id)],
  ]);
