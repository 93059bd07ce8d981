// A task's updates, as server-sent events. `EventSource` cannot send a token, so they are read from `fetch`.

import { path, request } from "./api.js";
import { parse } from "./json.js";
import { pause } from "./live.js";

/** Calls `receive` with each batch until the task ends, and resumes after a break. */
export async function follow(task, signal, receive) {
  let after = 0;
  while (!signal.aborted) {
    // A browser has six connections to a host for all its tabs, so a hidden one gives its own back.
    const reading = new AbortController();
    const stop = () => reading.abort();
    signal.addEventListener("abort", stop, { signal: reading.signal });
    document.addEventListener("visibilitychange", stop, { signal: reading.signal });
    try {
      const options = { signal: reading.signal, headers: { "last-event-id": after } };
      for await (const batch of batches(await request(path`v1/tasks/${task}/updates`, options))) {
        after = batch.at(-1).number;
        receive(batch);
        if (batch.at(-1).task) return;
      }
    } catch (error) {
      if (["not_found", "forbidden"].includes(error.code)) return;
    } finally {
      stop();
    }
    do await pause(1, signal);
    while (document.hidden && !signal.aborted);
  }
}

async function* batches(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop();
    const batch = lines.filter((line) => line.startsWith("data:")).map((line) => parse(line.slice(5)));
    if (batch.length) yield batch;
  }
}
