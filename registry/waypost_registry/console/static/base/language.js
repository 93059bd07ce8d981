// English and Chinese. The English text is its own key.

import { CHINESE, FIELDS, REGISTRY } from "./chinese.js";

const KEY = "waypost.language";

export const language = localStorage.getItem(KEY) ?? (navigator.language.startsWith("zh") ? "zh" : "en");
const chinese = language === "zh";
export const locale = chinese ? "zh-CN" : navigator.language.startsWith("en") ? navigator.language : "en";

export function switchLanguage() {
  localStorage.setItem(KEY, chinese ? "en" : "zh");
  location.reload();
}

export function t(text, values = {}) {
  return ((chinese && CHINESE[text]) || text).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Agents give Chinese beside English, under the same name with `_zh`. */
export function local(object, name) {
  const [own, translated] = [object[name], object[`${name}_zh`]];
  return chinese && translated && typeof translated === typeof (own ?? "") ? translated : own;
}

/** The registry speaks English. Its commonest sentences are known here. */
export function told(sentence) {
  const known = chinese && REGISTRY.find(([pattern]) => pattern.test(sentence));
  return known ? sentence.replace(...known) : sentence;
}

/** A field's name as words: `payment_id` is "Payment ID". */
export function fieldName(name) {
  if (chinese && FIELDS.has(name)) return FIELDS.get(name);
  if (!/^[a-z][a-z\d]*(_[a-z\d]+)*$/.test(name)) return name;
  const words = name.replaceAll("_", " ").replace(/\b(id|url|pdf|vat)\b/g, (word) => word.toUpperCase());
  return words[0].toUpperCase() + words.slice(1);
}
