// A task as it runs: the pieces that its own page and an action's page both show.

import { get, path } from "../base/api.js";
import { h } from "../base/dom.js";
import { t, told } from "../base/language.js";
import { live } from "../base/live.js";
import { feed } from "./feed.js";
import { fileButton, filesIn } from "./files.js";
import { card } from "./frame.js";
import { question } from "./question.js";
import { notice } from "./states.js";
import { tasksOf, timeline } from "./timeline.js";
import { valueView } from "./values.js";

const FILES = 100;

/** `arrange(tree, pieces)` lays them out, and is called whenever the tree is read again. */
export function watch(id, me, arrange) {
  let last;
  let runs = 0;
  const draw = (tree) => {
    // A feed ends with its task, so a retry needs a new one.
    if (last?.ended_at && last.ended_at !== tree.ended_at) runs++;
    last = tree;
    const all = tasksOf(tree);
    const asked = new Map(all.flatMap((task) => task.questions).map((each) => [each.id, each]));
    const files = new Map(all.flatMap((task) => filesIn(task.output)).map((file) => [file.file_id, file]));
    return arrange(tree, {
      trouble: trouble(tree),
      questions: [...asked.values()].map((each) => question(each, me, { linked: false })),
      output: output(tree),
      files: files.size > 0 && card(t("Files"), h("div.files", [...files.values()].slice(0, FILES).map(fileButton))),
      timeline: card(t("Timeline"), timeline(tree)),
      updates: card(t("Updates"), feed(id, runs, Boolean(tree.ended_at))),
    });
  };
  const every = (tree) => {
    const all = tasksOf(tree);
    if (all.every((task) => task.ended_at)) return 30;
    return (all.some((task) => task.state === "running") ? 1 : 3) + all.length / 200;
  };
  return live(`task ${id}`, () => get(path`v1/tasks/${id}/tree`), draw, { every });
}

export function trouble({ error, blocked, state }) {
  if (error && state === "failed")
    return h("div", { key: "error" }, notice("bad", t("Failed: {code}", error), told(error.message)));
  return blocked && h("div", { key: "blocked" }, notice("warn", t("Why it is not moving"), told(blocked)));
}

export const output = (task) =>
  task.output !== null && card(t("Output"), valueView(`${task.id} ${task.ended_at}`, task.output));
