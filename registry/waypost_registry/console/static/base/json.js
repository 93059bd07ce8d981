// JSON that loses nothing. The browser's own rounds long numbers, drops the 0 of 1.0 and reorders keys like "2".

/** A number that a float cannot give back digit for digit, or any JSON text to be sent as it was typed. */
export class Exact {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s,:[\]{}]+/g;
const orders = new WeakMap();

export const isObject = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Exact);

export const entries = (object) => (orders.get(object) ?? Object.keys(object)).map((key) => [key, object[key]]);

/** With no prototype, "__proto__" and "constructor" are keys like any other. */
export function fromEntries(pairs) {
  const object = Object.create(null);
  for (const [key, value] of pairs) object[key] = value;
  orders.set(object, [...new Set(pairs.map(([key]) => key))]);
  return object;
}

export function parse(text) {
  JSON.parse(text); // Refuses bad syntax, so that the reader below need not.
  const tokens = text.matchAll(TOKEN);
  const next = () => tokens.next().value[0];
  const until = (end, each) => {
    const items = [];
    for (let token = next(); token !== end; token = next()) items.push(each(token));
    return items;
  };
  const read = (token) => {
    if (token === "[") return until("]", read);
    if (token === "{") return fromEntries(until("}", (key) => [JSON.parse(key), read(next())]));
    const value = JSON.parse(token);
    return typeof value === "number" && String(value) !== token ? new Exact(token) : value;
  };
  return read(next());
}

export function stringify(value, indent = "", margin = indent && "\n") {
  if (value instanceof Exact) return value.text;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = (each) => stringify(each, indent, margin + indent);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const items = Array.isArray(value)
    ? value.map(inner)
    : entries(value)
        .filter(([, each]) => each !== undefined)
        .map(([key, each]) => `${JSON.stringify(key)}:${indent && " "}${inner(each)}`);
  return open + items.map((item) => margin + indent + item).join(",") + (items.length ? margin : "") + close;
}
