import { get } from "../base/api.js";
import { h } from "../base/dom.js";
import { ago, count, shortId, taken } from "../base/format.js";
import { t, told } from "../base/language.js";
import { live, ONCE } from "../base/live.js";
import { acts } from "../widgets/acts.js";
import { filters, heading, pager, table, taskLink } from "../widgets/frame.js";
import { badge, empty, STATES } from "../widgets/states.js";

const SIZE = 50;

export function tasksPage({ query }) {
  if (/^[0-9a-f]{32}$/.test(query.action?.trim())) return location.replace(`#/tasks/${query.action.trim()}`);
  const options = Object.entries(STATES).map(([value, text]) =>
    h("option", { value, selected: value === query.state }, text),
  );
  const state = h(
    "select",
    { name: "state", "aria-label": t("State") },
    h("option", { value: "" }, t("Any state")),
    options,
  );
  const none = Object.values(query).some(Boolean)
    ? () => empty("tasks", t("No task matches"), h("a", { href: "#/tasks" }, t("Show all tasks")))
    : () => empty("tasks", t("No tasks yet"), t("Each call shows here, unless its action is read-only."));
  const columns = [
    [t("Task"), name, "main"],
    [t("State"), (task) => badge(task.state)],
    [t("Note"), note, "note"],
    [t("Created"), (task) => ago(task.created_at), "figure"],
    [t("Duration"), taken, "figure"],
  ];
  return [
    heading(t("Tasks")),
    filters("#/tasks", actionFilter(query, t("Action, or a task's ID")), state),
    list("#/tasks", query, {}, columns, none),
  ];
}

export function deadLettersPage({ query }) {
  const none = () => empty("check", t("No dead letters"), t("No event's task has failed."));
  const columns = [
    [t("Task"), name, "main"],
    [t("Event"), (task) => task.event],
    [t("Error"), note, "note"],
    [t("Attempts"), (task) => count(task.attempt), "figure"],
    [t("Ended"), (task) => ago(task.ended_at), "figure"],
    ["", (task) => h("div.buttons", acts(task)), "figure"],
  ];
  return [
    heading(t("Dead letters"), { below: t("Events whose subscriber failed. Mend the cause, then retry.") }),
    filters("#/dead", actionFilter(query, t("Action"))),
    list("#/dead", query, { dead: true }, columns, none),
  ];
}

const name = (task) => [taskLink(task.id, task.action), " ", h("small.number", shortId(task.id))];

function note({ error, blocked, step, event, state }) {
  if (state === "failed") return h("span.clamped", h("code", error.code), " ", told(error.message));
  const text = blocked
    ? told(blocked)
    : state === "running" && step
      ? step
      : event && t("On the event {event}", { event });
  return text && h("span.clamped.muted", text);
}

function actionFilter(query, label) {
  const names = ({ agents }) =>
    agents.flatMap((agent) => agent.actions.map((spec) => h("option", `${agent.name}.${spec.name}`)));
  return [
    h("input", {
      name: "action",
      type: "search",
      list: "actions",
      value: query.action,
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
    }),
    live(
      "names",
      () => get("v1/agents"),
      (data) => h("datalist", { id: "actions" }, names(data)),
      { ...ONCE, quiet: true },
    ),
  ];
}

function list(address, query, fixed, columns, none) {
  const { state, action, before } = query;
  const load = () => get("v1/tasks", { state, action: action?.trim(), before, limit: SIZE + 1, ...fixed });
  return live("list", load, ({ tasks }) => [
    tasks.length
      ? h(
          "div.card",
          table(tasks.slice(0, SIZE), columns, (task) => task.id),
        )
      : none(),
    pager(address, query, "before", tasks, SIZE),
  ]);
}
