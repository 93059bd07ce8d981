// A question as someone who is no programmer reads it.

import { h, part } from "../base/dom.js";
import { ago, grouped, person } from "../base/format.js";
import { Exact, fromEntries, isObject } from "../base/json.js";
import { local, t } from "../base/language.js";
import { answerForm } from "./answer.js";
import { fileButton, isFile, isPicture, picture } from "./files.js";
import { taskLink } from "./frame.js";
import { notice } from "./states.js";
import { asJson, localEntries, shown } from "./values.js";

const titleKey = (value) => ["question", "message", "prompt", "title"].find((key) => typeof value[key] === "string");
const isDoubt = (item) => isObject(item) && typeof item.label === "string" && "read" in item;
const areDoubts = (value) => Array.isArray(value) && value.length > 0 && value.every(isDoubt);
const isAmount = ({ amount, currency }) =>
  typeof currency === "string" && !isObject(amount) && !Array.isArray(amount) && /^-?[\d.]+$/.test(amount);

export function headline(value) {
  if (typeof value === "string") return value;
  return isObject(value) && titleKey(value) ? String(local(value, titleKey(value))) : t("Your answer is needed");
}

export function question(asked, me, { linked = true } = {}) {
  return part(asked.id, () => {
    const { value } = asked;
    const title = headline(value);
    const object = isObject(value) && !isFile(value);
    const amount = () =>
      object && isAmount(value) && h("p.amount", grouped(value.amount), " ", h("span", value.currency));
    const used = object ? [titleKey(value), ...(isAmount(value) ? ["amount", "currency"] : [])] : [];
    const pairs = object ? localEntries(value).filter(([name]) => !used.includes(name)) : [];
    const rest = pairs.filter(([, each]) => !areDoubts(each));
    // Those who led to a question with a scope may not answer it.
    const own = asked.scope && asked.requester === me.name;
    const answer = own ? null : answerForm(asked, title, amount);
    const seesTask = linked && (me.operates || asked.requester === me.name);
    const origin = [
      seesTask ? taskLink(asked.task, asked.action) : asked.action,
      [t("Requested by"), " ", person(asked.requester)],
      ago(asked.asked_at),
    ];
    return h(
      "article.card.question",
      { "aria-label": title },
      h(
        "div.dotted",
        origin.map((each) => h("span", each)),
      ),
      h("h2.text", title),
      amount(),
      object
        ? rest.length > 0 && h("div", shown(fromEntries(rest)))
        : typeof value !== "string" && h("div", shown(value)),
      rest.map(([, each]) => isPicture(each) && picture(each, each.name)),
      pairs.filter(([, each]) => areDoubts(each)).flatMap(([, each]) => each.map((item) => doubt(item, answer))),
      answer?.node ??
        notice(
          "warn",
          t("Someone else must answer"),
          t("It needs a holder of {scope} who had no part in the request.", { scope: asked.scope }),
        ),
      typeof value !== "string" && asJson(value, t("The question as it was sent")),
    );
  });
}

/** A field that may have been misread, beside its place on the scan. */
function doubt(item, answer) {
  const label = String(local(item, "label"));
  const scan = [item.picture, item.file].find(isPicture);
  const request = item.read === null ? t("What does it say?") : t("If that is wrong, what does it say?");
  return h(
    "section.doubt",
    { "aria-label": label },
    h(
      "div.scan",
      scan
        ? picture(scan, t("{label}, on the scan", { label }))
        : h("p.muted", t("Its place was not found. See the whole document.")),
    ),
    h(
      "div.stack",
      h("h3", label),
      item.read === null ? h("p.muted", t("It could not be read.")) : reading(item),
      typeof item.correction === "string" && answer?.correction(item.correction, label, request),
      isFile(item.file) && fileButton(item.file),
    ),
  );
}

function reading({ read, confidence }) {
  const known = typeof confidence === "number" || confidence instanceof Exact;
  // Rounded down, so that a doubt is never "100% sure". As floats, 0.57 * 100 is under 57.
  const percent = Math.floor((confidence * 100).toFixed(9));
  const sure = known && ` · ${t("{percent}% sure", { percent })}`;
  return h("div", h("small", t("Read as"), sure), h("div.read", shown(read)));
}
