// An agent on the wire of docs/wire.md, with no library. It needs Node.js 26.
//   WAYPOST_URL=http://127.0.0.1:8700 WAYPOST_TOKEN=$(waypost token --agent node --scope '*:*') node agent.mjs
import { createHash, randomBytes } from "node:crypto";

const text = { type: "string" };
const takes = (properties) => ({ type: "object", properties, required: Object.keys(properties) });
const actions = {
  reverse: {
    spec: { input_schema: takes({ text }), output_schema: text, read_only: true },
    run: async (input) => [...input.text].reverse().join(""),
  },
  confirm: {
    spec: { input_schema: takes({ action: text, input: {} }), output_schema: {} },
    async run({ action, input }, task) {
      await task.write({ updates: [{ kind: "progress", data: { message: `Calling ${action}` } }] });
      const child = await task.wait("tools/call", { name: action, arguments: input, _meta: task._meta });
      if (child.error) throw child.error;
      const answer = await task.wait("tasks/await", { kind: "question", value: child.output, schema: { type: "boolean" } });
      return answer.value ? child.output : null;
    },
  },
};

const manifest = {
  name: "node",
  version: "1.0.0",
  actions: Object.entries(actions).map(([name, { spec }]) => ({ name, ...spec })),
};
const instance = randomBytes(16).toString("hex");
const held = new Map();
const open = new Map();
let socket, lastId = 0;

const send = (message) => socket?.send(JSON.stringify({ jsonrpc: "2.0", ...message }));
const attempts = () => [...held.values()];

function request(method, params) {
  return new Promise((resolve, reject) => {
    const message = { id: ++lastId, method, params };
    open.set(message.id, { message, resolve, reject });
    send(message);
  });
}

async function result(run, task) {
  try {
    return { output: await actions[run.name.split(".")[1]].run(run.arguments, task) };
  } catch (error) {
    return { error: { code: String(error.code ?? "internal"), message: error.message } };
  }
}

async function attempt(run) {
  const id = { task: run.task, attempt: run.attempt }, name = JSON.stringify(id), seen = [];
  if (held.has(name)) return;
  let number = 0;
  const write = (fields) => request("tasks/write", { ...id, number: ++number, ...fields });
  function wait(method, params) {
    const what = JSON.stringify([method, { ...params, _meta: null }]);
    seen.push(what);
    const occurrence = seen.filter((each) => each === what).length;
    const wait = createHash("sha256").update(what + occurrence).digest("hex").slice(0, 32);
    return request(method, { ...params, origin: { ...id, step: "", wait } });
  }
  held.set(name, id);
  // If the attempt has been superseded its writes are refused, and there is nothing more to do.
  await write({ result: await result(run, { write, wait, _meta: run._meta }) }).catch(() => {});
  held.delete(name);
}

async function receive({ id, method, params, result: value, error }) {
  if (method === "tasks/relay") return send({ id, result: await result(params) });
  if (method === "tasks/run") return attempt(params);
  if (method === "tasks/drop") return held.delete(JSON.stringify({ task: params.task, attempt: params.attempt }));
  const waiting = !method && open.get(id);
  if (!waiting) return;
  if (error?.data.resend) return setTimeout(send, 500, waiting.message);
  open.delete(id);
  error ? waiting.reject({ code: error.data.code, message: error.message }) : waiting.resolve(value);
}

function connect() {
  const headers = { authorization: `Bearer ${process.env.WAYPOST_TOKEN}` };
  const dialled = new WebSocket(`${process.env.WAYPOST_URL.replace("http", "ws")}/mcp`, { protocols: ["mcp.v1"], headers });
  const params = () => ({ instance, manifest, concurrency: 16, held: attempts() });
  dialled.onopen = () => dialled.send(JSON.stringify({ jsonrpc: "2.0", id: 0, method: "agents/register", params: params() }));
  dialled.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.id !== 0) return receive(message);
    if (message.error) return console.error(message.error.message), dialled.close();
    socket = dialled;
    console.log("Registered");
    for (const waiting of open.values()) send(waiting.message);
  };
  dialled.onclose = dialled.onerror = () => {
    dialled.onclose = dialled.onerror = socket = null;
    setTimeout(connect, 200 + 300 * Math.random());
  };
}

connect();
setInterval(() => send({ method: "agents/heartbeat", params: { instance, held: attempts() } }), 3000);
