// The HTTP API, as any caller uses it.

import { parse, stringify } from "./json.js";
import { t } from "./language.js";
import { end, HOME, keep, session } from "./session.js";

export class Refusal extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** A template tag that escapes each value as one part of a path. */
export const path = (texts, ...values) => String.raw(texts, ...values.map(encodeURIComponent));

export function withQuery(address, query) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value || value === 0)).toString();
  return given ? `${address}?${given}` : address;
}

async function send(address, options) {
  const unreachable = () => new Refusal("unavailable", t("The mesh cannot be reached."));
  const reply = await fetch(new URL(address, HOME), { cache: "no-store", ...options }).catch((error) => {
    throw error.name === "AbortError" ? error : unreachable();
  });
  if (reply.ok) return reply;
  // A proxy's own error page is no JSON.
  const { error } = await reply.json().catch(() => ({}));
  throw error?.code ? new Refusal(error.code, error.message) : unreachable();
}

const decoded = async (reply) => parse(await (await reply).text());

/** The calls that need no token. */
export const anonymous = (address, value) =>
  decoded(send(address, value && { method: "POST", body: stringify(value) }));

let renewing;

/** A refresh token may work only once, so the requests of all tabs that were refused together share one renewal. */
function renew(refused) {
  // Another tab may have renewed it, or the user signed out, also while the issuer was being asked.
  const current = () => session()?.token === refused.token;
  const ask = async () => {
    try {
      const fresh = current() && (await anonymous("sign-in/renew", { refresh_token: refused.refresh_token }));
      if (current()) keep({ ...refused, ...fresh });
    } catch (error) {
      if (current()) throw error;
    }
  };
  // A page served over plain HTTP has no locks.
  return (renewing ??= (navigator.locks?.request(HOME.href, ask) ?? ask()).finally(() => (renewing = undefined)));
}

export async function request(address, options = {}) {
  const attempt = (used) =>
    send(address, { ...options, headers: { ...options.headers, authorization: `Bearer ${used?.token}` } });
  const used = session();
  try {
    return await attempt(used).catch(async (error) => {
      if (error.code !== "unauthenticated" || !used?.refresh_token) throw error;
      await renew(used);
      // What one person asked for is never sent in the name of the next.
      if (session()?.began !== used.began) throw error;
      return attempt(session());
    });
  } catch (error) {
    if (error.code === "unauthenticated" && session()?.began === used?.began) end(error);
    throw error;
  }
}

export const get = (address, query = {}) => decoded(request(withQuery(address, query)));

export const change = (method, address, value = {}, headers = {}) =>
  decoded(request(address, { method, body: stringify(value), headers }));

export const post = (...rest) => change("POST", ...rest);

export const upload = (file) =>
  decoded(request(withQuery("v1/files", { name: file.name }), { method: "POST", body: file }));
