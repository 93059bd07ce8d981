// Signs in, and shows the page that the address names.

import { get } from "./base/api.js";
import { h } from "./base/dom.js";
import { locale, t } from "./base/language.js";
import { live } from "./base/live.js";
import { onChange, session } from "./base/session.js";
import { arrive, linkCode } from "./base/signin.js";
import { actionPage } from "./pages/action.js";
import { agentPage } from "./pages/agent.js";
import { auditPage } from "./pages/audit.js";
import { inboxPage, openQuestions, SIZE } from "./pages/inbox.js";
import { meshPage } from "./pages/mesh.js";
import { signInPage } from "./pages/signin.js";
import { taskPage } from "./pages/task.js";
import { deadLettersPage, tasksPage } from "./pages/tasks.js";
import { shell } from "./widgets/shell.js";
import { empty, failure, loading } from "./widgets/states.js";

/** By address: the page, and the section that it belongs to. */
const PAGES = new Map([
  ["inbox", [inboxPage, "inbox"]],
  ["mesh", [meshPage, "mesh"]],
  ["agents/ID", [agentPage, "mesh"]],
  ["actions/ID", [actionPage, "mesh"]],
  ["tasks", [tasksPage, "tasks"]],
  ["tasks/ID", [taskPage, "tasks"]],
  ["dead", [deadLettersPage, "dead"]],
  ["audit", [auditPage, "audit"]],
]);
const missing = () => empty("alert", t("There is no such page"), h("a", { href: "#/" }, t("Go to the start")));

const app = document.getElementById("app");
let showPage;

async function start(refusal) {
  showPage = undefined;
  if (!session()) return app.replaceChildren(signInPage(refusal, start));
  app.replaceChildren(h("main.signin", loading()));
  try {
    const [me, { agents }] = await Promise.all([get("v1/caller"), get("v1/agents")]);
    enter(me, me.operates || agents.length > 0);
  } catch (error) {
    // A refused token has ended the session, which starts over by itself.
    if (session())
      app.replaceChildren(
        h(
          "main.signin",
          failure(error, () => start()),
        ),
      );
  }
}

function enter(me, usesAgents) {
  const counted = ({ questions: { length } }) => length > 0 && h("span.count", length > SIZE ? `${SIZE}+` : length);
  const sections = [
    ["inbox", t("Inbox"), live("count", openQuestions, counted, { every: () => 10, quiet: true })],
    ...(usesAgents
      ? [
          ["mesh", t("Mesh")],
          ["tasks", t("Tasks")],
        ]
      : []),
    ...(me.operates
      ? [
          ["dead", t("Dead letters")],
          ["audit", t("Audit")],
        ]
      : []),
  ];
  const { nodes, main, mark } = shell(me, sections);
  app.replaceChildren(...nodes);
  showPage = () => {
    const [, name, id, search] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)/.exec(location.hash);
    const [page, section] = PAGES.get(id ? `${name}/ID` : name || (usesAgents ? "mesh" : "inbox")) ?? [missing];
    const filter = document.activeElement.closest(".filters") && document.activeElement.name;
    for (const dialog of app.querySelectorAll("dialog")) dialog.close();
    mark(section);
    main.replaceChildren(
      h("div.page", { class: section }, page({ me, id, query: Object.fromEntries(new URLSearchParams(search)) })),
    );
    return (filter && main.querySelector(`[name=${filter}]`)) || main;
  };
  showPage();
}

async function load() {
  await start(await arrive().catch((error) => error));
}

/** A double click or a held Enter is one press. Its echo would run an action again, or confirm what the first opened. */
function ignoreEcho(event) {
  if (event.detail > 1 ? event.target.closest("button") : event.repeat && event.key === "Enter") {
    event.preventDefault();
    event.stopPropagation();
  }
}

for (const type of ["click", "keydown"]) addEventListener(type, ignoreEcho, { capture: true });
document.documentElement.lang = locale;
onChange(start);
addEventListener("hashchange", () => {
  if (linkCode()) return load();
  showPage?.().focus({ preventScroll: true });
  scrollTo(0, 0);
});
load();
