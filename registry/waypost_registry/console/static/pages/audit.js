import { get, withQuery } from "../base/api.js";
import { h } from "../base/dom.js";
import { moment, person, shortId } from "../base/format.js";
import { t } from "../base/language.js";
import { live } from "../base/live.js";
import { filters, heading, pager, table, tag, taskLink } from "../widgets/frame.js";
import { empty } from "../widgets/states.js";

const SIZE = 50;
const ACTS = {
  call: t("called"),
  publish: t("published"),
  answer: t("answered"),
  cancel: t("cancelled"),
  retry: t("retried"),
  settle: t("settled"),
  delete: t("deleted"),
  erase: t("erased"),
  revoke: t("revoked"),
  sign_in: t("signed in"),
  rollout: t("rolled out"),
  promote: t("promoted"),
  rollback: t("rolled back"),
  "clear rollout": t("cleared the rollout"),
  "set flag": t("set a flag"),
  "unset flag": t("removed a flag"),
};

export function auditPage({ query }) {
  const label = t("A caller's exact name");
  const columns = [
    [t("When"), (entry) => moment(entry.at), "main"],
    [t("Who"), (entry) => h("a", { href: withQuery("#/audit", { actor: entry.actor }) }, person(entry.actor))],
    [t("Did"), ({ act }) => tag(ACTS[act] ?? act, !["call", "publish"].includes(act) && "running")],
    [t("What"), (entry) => h("span.clamped", entry.what), "note"],
    [t("Task"), ({ task }) => task && taskLink(task, h("span.number", shortId(task))), "figure"],
  ];
  const draw = ({ entries }) => [
    entries.length
      ? h(
          "div.card.audit",
          table(entries.slice(0, SIZE), columns, (entry) => entry.id),
        )
      : empty("audit", t("No entries"), t("Calls, answers and changes are recorded here.")),
    pager("#/audit", query, "before", entries, SIZE),
  ];
  const load = () => get("v1/audit", { actor: query.actor?.trim(), before: query.before, limit: SIZE + 1 });
  return [
    heading(t("Audit"), { below: t("Who did what, and when. It holds names, never values.") }),
    filters(
      "#/audit",
      h("input", { name: "actor", type: "search", value: query.actor, placeholder: label, "aria-label": label }),
    ),
    live("audit", load, draw, { every: () => 10 }),
  ];
}
