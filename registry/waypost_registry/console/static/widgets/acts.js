// Cancel, retry and settle. Whether this caller may is the registry's to say.

import { path, post } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/language.js";
import { CONTROLS } from "./controls.js";
import { confirm } from "./dialogs.js";
import { given, labelled } from "./form.js";

const unknown = (task) => task.error?.code === "outcome_unknown";

export function acts(task) {
  const button = (text, open) => h("button", { type: "button", onclick: () => open(task) }, text);
  if (!task.ended_at) return button(t("Cancel"), cancel);
  // A task that called a lost one fails with the same code, and is retried once that one is settled.
  const settles = unknown(task) && !task.children?.some(unknown);
  const retries = task.state === "failed" && !(settles && task.children?.length === 0);
  return [settles && button(t("Settle"), settle), retries && button(t("Retry"), retry)];
}

const cancel = (task) =>
  confirm({
    title: t("Cancel {action}?", task),
    body: h("p", t("It and the tasks that it called are asked to stop. What is already done stays done.")),
    verb: t("Cancel the task"),
    tone: "danger",
    act: () => post(path`v1/tasks/${task.id}/cancel`),
    done: t("It was asked to stop."),
  });

const retry = (task) =>
  confirm({
    title: t("Retry {action}?", task),
    body: h("p", t("It goes on from its last checkpoint. Finished steps do not run again.")),
    verb: t("Retry"),
    act: () => post(path`v1/tasks/${task.id}/retry`),
    done: t("It is running again."),
  });

function settle(task) {
  const happened = labelled(t("Did it happen?"), CONTROLS.boolean({}), {
    required: true,
    description: t("If not, the task runs again."),
  });
  const output = labelled(t("Its output, if it did"), CONTROLS.any({}));
  confirm({
    title: t("Settle {action}", task),
    body: [
      h("p", t("Its attempt was lost, so its effect may have happened. Find out first.")),
      happened.node,
      output.node,
    ],
    verb: t("Settle"),
    act: () =>
      post(path`v1/tasks/${task.id}/settle`, { happened: given(happened, happened.read()), output: output.read() }),
    done: t("It is settled."),
  });
}
