// Reading a JSON Schema far enough to make a form of it. The registry does the checking.

import { isObject } from "./json.js";

export const keysOf = (pointer) =>
  pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

function resolved(schema, root, depth = 0) {
  if (!isObject(schema) || depth > 16) return {};
  const { $ref, allOf, ...own } = schema;
  const base = $ref?.startsWith("#")
    ? keysOf($ref).reduce((at, key) => at?.[key], root)
    : allOf?.length === 1 && allOf[0];
  return base ? { ...resolved(base, root, depth + 1), ...own } : schema;
}

/** Each kind of value that the schema allows, null among them. */
export function variants(schema, root) {
  const { anyOf, oneOf, ...own } = resolved(schema, root);
  const listed = anyOf ?? oneOf ?? (Array.isArray(own.type) ? own.type.map((type) => ({ type })) : null);
  if (!listed) return [own];
  const { type, ...shared } = own;
  return listed.map((each) => ({ ...(typeof type === "string" && { type }), ...resolved(each, root), ...shared }));
}

/** The schema with a `kind`, which names the control that suits it, and whether it is `nullable`. */
export function simplified(schema, root) {
  const all = variants(schema, root);
  const real = all.filter((each) => each.type !== "null");
  const about = { ...resolved(schema, root), nullable: real.length < all.length };
  const choices = real.map((each) => each.enum ?? ("const" in each ? [each.const] : null));
  if (real.length && choices.every(Boolean)) return { ...about, kind: "choice", choices: choices.flat() };
  if (real.length === 1) return { ...about, ...real[0], kind: kindOf(real[0]) };
  const types = real.map((each) => each.type);
  if (!types.every((type) => ["string", "number", "integer"].includes(type))) return { ...about, kind: "any" };
  // A decimal may be a number or a string, and as a string it keeps every digit on any agent.
  return { ...about, kind: types.includes("string") ? "string" : "number" };
}

function kindOf(schema) {
  if (schema["x-waypost-file"]) return "file";
  if (schema.properties && (Object.keys(schema.properties).length || !schema.additionalProperties)) return "object";
  if (schema.type === "array") return schema.items && !schema.prefixItems ? "list" : "json";
  if (schema.type === "object") return "json";
  return ["string", "integer", "number", "boolean"].includes(schema.type) ? schema.type : "any";
}

/** The schema of the field at these keys, if there is one. */
export const schemaAt = (keys, schema, root) =>
  keys.reduce((at, key) => at && simplified(at, root).properties?.[key], schema);
