// Parts of a page that load, keep themselves fresh, and say so when they cannot.

import { failure, loading } from "../widgets/states.js";
import { h, part, patch } from "./dom.js";

const changes = new EventTarget();
document.addEventListener("visibilitychange", refresh);

/** Load everything on the page again, now. */
export function refresh() {
  changes.dispatchEvent(new Event("refresh"));
}

/** Resolves after the time, at the next `refresh`, or on abort. */
export function pause(seconds, signal) {
  const over = new AbortController();
  return new Promise((resolve) => {
    const timer = Number.isFinite(seconds) && setTimeout(resolve, seconds * 1000);
    over.signal.onabort = () => clearTimeout(timer);
    changes.addEventListener("refresh", resolve, { signal: over.signal });
    signal.addEventListener("abort", resolve, { signal: over.signal });
  }).finally(() => over.abort());
}

/** Draws what `load` gives, again after `every(data)` seconds. A hidden tab asks for nothing. */
export function live(key, load, draw, { every = () => 3, quiet = false } = {}) {
  return part(key, (signal, host) => {
    if (!quiet) patch(host, loading());
    follow(signal, host);
  });

  async function follow(signal, host) {
    let data;
    let stale = false;
    changes.addEventListener("refresh", () => (stale = true), { signal });
    while (!signal.aborted) {
      let seconds = 5;
      let trouble, drawn;
      stale = false;
      try {
        data = await load();
        seconds = every(data);
      } catch (error) {
        trouble = error;
        // What was deleted, or may no longer be seen, must not stay on the page.
        if (["not_found", "forbidden"].includes(error.code)) [data, seconds] = [undefined, Infinity];
      }
      if (signal.aborted) return;
      try {
        drawn = data !== undefined && draw(data);
      } catch (error) {
        reportError((trouble = error));
      }
      const notice =
        trouble && !quiet && h("div", { key: "trouble" }, failure(trouble, Number.isFinite(seconds) && refresh));
      patch(host, [notice, drawn]);
      if (!stale) await pause(seconds, signal);
      while (document.hidden && !signal.aborted) await pause(Infinity, signal);
    }
  }
}

export const ONCE = { every: () => Infinity };
