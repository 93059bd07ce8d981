// The three ways to a token: pasted, by a link that works once, and from the OIDC issuer.

import { anonymous, Refusal } from "./api.js";
import { t } from "./language.js";
import { end, HOME, keep, session } from "./session.js";

const DEPARTURE = "waypost.departure";
const LEFT = "waypost.signed-out";

function begin(tokens) {
  localStorage.removeItem(LEFT);
  keep({ ...tokens, began: Date.now() });
}

export function withToken(text) {
  const token = text.replace(/^\s*Bearer\s/i, "").replace(/\s/g, "");
  if (!/^[!-~]+$/.test(token)) throw new Refusal("invalid_input", t("That is not a token."));
  begin({ token });
}

export async function depart() {
  // After signing out, the issuer must not hand the same person straight back.
  const request = { redirect_uri: HOME.href, ask_again: LEFT in localStorage };
  const { url, state, verifier } = await anonymous("sign-in/depart", request);
  sessionStorage.setItem(DEPARTURE, JSON.stringify({ state, verifier, page: location.hash }));
  location.assign(url);
}

export function signOut() {
  const { refresh_token } = session();
  localStorage.setItem(LEFT, "yes");
  end();
  // The browser has forgotten it, whatever the issuer says.
  if (refresh_token) anonymous("sign-in/leave", { refresh_token }).catch(console.warn);
}

export const linkCode = () => /^#\/link\/([\w-]+)$/.exec(location.hash)?.[1];

/** Finishes the sign-in that the address holds, if any. Its code leaves the address and the history first. */
export async function arrive() {
  const code = linkCode();
  if (code) {
    history.replaceState(null, "", HOME);
    return begin(await anonymous("sign-in/link", { code }));
  }
  const reply = new URLSearchParams(location.search);
  if (!reply.has("state")) return;
  const departure = JSON.parse(sessionStorage.getItem(DEPARTURE));
  sessionStorage.removeItem(DEPARTURE);
  history.replaceState(null, "", HOME + (departure?.page ?? ""));
  if (reply.get("state") !== departure?.state) {
    throw new Refusal("unauthenticated", t("That sign-in was not started in this tab. Start again."));
  }
  if (!reply.has("code")) throw new Refusal("unauthenticated", reply.get("error_description") ?? reply.get("error"));
  const grant = { code: reply.get("code"), verifier: departure.verifier, redirect_uri: HOME.href };
  begin(await anonymous("sign-in/arrive", grant));
}
