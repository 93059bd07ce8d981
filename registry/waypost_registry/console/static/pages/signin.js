import { anonymous } from "../base/api.js";
import { h } from "../base/dom.js";
import { t } from "../base/language.js";
import { live, ONCE } from "../base/live.js";
import { depart, withToken } from "../base/signin.js";
import { guarded } from "../widgets/dialogs.js";
import { given, labelled } from "../widgets/form.js";
import { brand, languageButton } from "../widgets/shell.js";
import { failure } from "../widgets/states.js";

/** `refusal` is why the last sign-in failed or ended. */
export function signInPage(refusal, signedIn) {
  document.title = `${t("Sign in")} · Waypost`;
  const place = h("div", refusal && failure(refusal));
  const control = h("input", { type: "password", autocomplete: "off" });
  const token = labelled(t("Token"), { control });
  const onsubmit = guarded(place, async () => {
    withToken(given(token, control.value || undefined));
    await signedIn();
  });
  const issuer = ({ oidc }) =>
    oidc && [
      h("button.primary", { onclick: guarded(place, depart) }, t("Sign in with your organisation")),
      h("div.or", t("or")),
    ];
  return h(
    "main.signin",
    brand(),
    h(
      "div.card",
      h("h1", t("Sign in")),
      place,
      live("ways", () => anonymous("sign-in"), issuer, { ...ONCE, quiet: true }),
      h("form.stack", { onsubmit }, token.node, h("button", t("Sign in with a token"))),
      h("small", t("On your own machine, this prints a link that signs you in:"), " ", h("code", "waypost up")),
    ),
    languageButton(),
  );
}
