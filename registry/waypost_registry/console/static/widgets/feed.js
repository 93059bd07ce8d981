// A task's updates as they arrive.

import { h, part, patch } from "../base/dom.js";
import { stringify } from "../base/json.js";
import { t } from "../base/language.js";
import { refresh } from "../base/live.js";
import { follow } from "../base/updates.js";
import { headline } from "./question.js";
import { badge, loading } from "./states.js";

const KEPT = 200;
const TEXT = 20_000;

export function feed(task, run, alreadyEnded) {
  return part(`feed ${task} ${run}`, (signal, host) => {
    const list = h("ol.feed", { role: "log", tabindex: 0, "aria-label": t("Updates") });
    let kept = [];
    patch(host, loading());
    follow(task, signal, (batch) => {
      kept = batch.reduce(added, kept).slice(-KEPT);
      const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 24;
      if (!list.isConnected) host.replaceChildren(list);
      patch(
        list,
        kept.map((update) => h("li", { key: update.number }, line(update))),
      );
      if (atEnd) list.scrollTop = list.scrollHeight;
      if (!alreadyEnded && batch.some(({ kind }) => kind === "state" || kind === "question")) refresh();
    });
  });
}

/** A step's tokens join into one text, which a reset makes void. */
function added(kept, update) {
  const { kind, data } = update;
  const sameStep = (each) => each.kind === "token" && each.data?.step === data?.step;
  if (kind === "reset") {
    const spoken = kept.findLast(sameStep);
    return [...kept.filter((each) => each !== spoken), update];
  }
  const last = kept.at(-1);
  if (kind === "token" && last && sameStep(last))
    last.data = { ...data, text: `${last.data?.text}${data?.text}`.slice(-TEXT) };
  else if (kind !== "state" || last?.data?.state !== data.state) kept.push(update);
  return kept;
}

function line({ kind, data }) {
  if (kind === "state") return badge(data.state);
  if (kind === "token") return h("p.text.spoken", String(data?.text));
  if (kind === "reset") return h("span.muted", t("The step {name} runs again.", { name: data?.step }));
  if (kind === "question") return t("Asked: {question}", { question: headline(data.value) });
  if (kind !== "progress") return h("code.text", stringify(data ?? null).slice(0, TEXT));
  const measure = data?.total && h("progress", { value: data.done ?? 0, max: data.total });
  return [h("span.text", String(data?.message ?? "")), measure || null];
}
