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

async function renew(refused) {
  const current = session();
  if (current?.token !== refused.token) return;
  keep({ ...current, ...(await anonymous("sign-in/renew", { refresh_token: current.refresh_token })) });
}

export async function request(address, options = {}) {
  const attempt = (used) =>
    send(address, { ...options, headers: { ...options.headers, authorization: `Bearer ${used?.token}` } });
  const used = session();
  try {
    return await attempt(used).catch(async (error) => {
      if (error.code !== "unauthenticated" || !used?.refresh_token) throw error;
      // A refresh token may work only once, so requests that were refused together share one renewal.
      await (renewing ??= renew(used).finally(() => (renewing = undefined)));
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
