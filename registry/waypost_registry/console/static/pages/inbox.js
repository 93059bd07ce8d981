import { get } from "../base/api.js";
import { t } from "../base/language.js";
import { live } from "../base/live.js";
import { heading, pager } from "../widgets/frame.js";
import { question } from "../widgets/question.js";
import { empty } from "../widgets/states.js";

export const SIZE = 20;

export const openQuestions = (after) => get("v1/questions", { after, limit: SIZE + 1 });

export function inboxPage({ me, query }) {
  const draw = ({ questions }) => [
    questions.length
      ? questions.slice(0, SIZE).map((each) => question(each, me))
      : empty("check", t("Nothing to answer"), t("When an agent asks something that you may answer, it shows here.")),
    pager("#/inbox", query, "after", questions, SIZE, [t("Oldest"), t("Newer")]),
  ];
  return [
    heading(t("Inbox"), { below: t("Questions from all agents, oldest first.") }),
    live("inbox", () => openQuestions(query.after), draw),
  ];
}
