import { path, Refusal, withQuery } from "../base/api.js";
import { h, part, patch } from "../base/dom.js";
import { taken } from "../base/format.js";
import { t } from "../base/language.js";
import { live, ONCE } from "../base/live.js";
import { acts } from "../widgets/acts.js";
import { agentLink, card, heading, prose } from "../widgets/frame.js";
import { graph } from "../widgets/graph.js";
import { badge } from "../widgets/states.js";
import { outline, traits } from "../widgets/traits.js";
import { trial } from "../widgets/trial.js";
import { asJson } from "../widgets/values.js";
import { output, trouble, watch } from "../widgets/watch.js";
import { findAgent } from "./agent.js";

export function actionPage({ me, id: name }) {
  const [agent] = name.split(".");
  const load = async () => {
    const spec = (await findAgent(agent)).actions.find((each) => `${agent}.${each.name}` === name);
    if (!spec) throw new Refusal("not_found", t("There is no {name} that this token may see.", { name }));
    return spec;
  };
  return [
    heading(name, {
      above: [h("a", { href: "#/mesh" }, t("Mesh")), " / ", agentLink(agent)],
      aside: h("a.button", { href: withQuery("#/tasks", { action: name }) }, t("See its tasks")),
    }),
    live("action", load, (spec) => part("body", () => body(name, spec, me)), ONCE),
  ];
}

function body(name, spec, me) {
  const run = h("div.stack.run", { tabindex: -1 });
  const drawing = spec.graph?.edges && h("div.stack", graph(spec.graph));
  const status = (task, ...more) =>
    h(
      "div.status",
      { key: "status" },
      h("div.tags", h("h2", t("Result")), badge(task.state), h("span.muted", taken(task))),
      h("div.buttons", more),
    );
  const arrange = (tree, pieces) => {
    if (drawing) patch(drawing, graph(spec.graph, tree));
    const open = h("a.button", { href: path`#/tasks/${tree.id}` }, t("Open the task"));
    return [
      status(tree, acts(tree), open),
      pieces.trouble,
      pieces.questions,
      pieces.files,
      pieces.output,
      pieces.updates,
      (tree.steps.length > 0 || tree.children.length > 0) && pieces.timeline,
    ];
  };
  const started = (task) => {
    // A read-only call is relayed, and leaves no task to follow.
    const relayed = task.ended_at && task.started_at && !task.attempt;
    patch(run, relayed ? [status(task), trouble(task), output(task)] : watch(task.id, me, arrange));
    run.focus({ preventScroll: true });
    run.scrollIntoView({ block: "start", behavior: "smooth" });
  };
  const form = spec.stream
    ? h("p.muted", t("A two-way stream is opened over gRPC, which a browser cannot speak."))
    : trial(name, spec, started);
  const scopes = spec.scopes?.length ? spec.scopes : [`${name.split(".")[0]}:${spec.read_only ? "read" : "write"}`];
  return [
    h(
      "div.lead",
      prose(spec.description ?? ""),
      h(
        "div.tags",
        traits(spec),
        h("small", t("Needs")),
        scopes.map((each) => h("code", each)),
      ),
    ),
    h(
      "div.columns",
      h("div.stack", card(t("Try it"), form), run),
      h(
        "div.stack",
        drawing && card(t("Graph"), drawing),
        card(t("What it returns"), [
          outline(spec.output_schema),
          asJson(spec.input_schema, t("The input's schema")),
          asJson(spec.output_schema, t("The output's schema")),
        ]),
      ),
    ),
  ];
}
