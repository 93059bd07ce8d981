// What surrounds every page.

import { h } from "../base/dom.js";
import { person } from "../base/format.js";
import { language, switchLanguage, t } from "../base/language.js";
import { signOut } from "../base/signin.js";
import { icon } from "./icons.js";

export const brand = () =>
  h("a.brand", { href: "#/" }, h("img", { src: new URL("../icon.svg", import.meta.url), alt: "" }), "Waypost");

export function languageButton() {
  const [lang, name] = language === "zh" ? ["en", "English"] : ["zh", "中文"];
  return h("button.quiet", { lang, onclick: switchLanguage }, name);
}

/** Sections are `[name, title, extra]`. Gives the nodes, the `main` to draw in, and `mark` for the current section. */
export function shell(me, sections) {
  const main = h("main", { tabindex: -1 });
  const links = new Map(
    sections.map(([name, title, extra]) => [name, h("a", { href: `#/${name}` }, icon(name), h("span", title), extra)]),
  );
  const account = h(
    "div.account",
    h("span.who", person(me.name)),
    languageButton(),
    h("button.quiet", { onclick: signOut, title: t("Sign out"), "aria-label": t("Sign out") }, icon("leave")),
  );
  const nodes = [
    h("button.skip", { onclick: () => main.focus() }, t("Skip to the content")),
    h(
      "header.side",
      { class: links.size === 1 && "alone" },
      brand(),
      h("nav", { "aria-label": t("Sections") }, [...links.values()]),
      account,
    ),
    main,
  ];
  const mark = (section) => links.forEach((link, name) => (link.ariaCurrent = name === section ? "page" : null));
  return { nodes, main, mark };
}
