// Times, sizes, counts and names as people read them.

import { h } from "./dom.js";
import { locale, t } from "./language.js";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];
const relative = new Intl.RelativeTimeFormat(locale);
const absolute = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "medium" });
const whole = new Intl.NumberFormat(locale);

export const count = (number) => whole.format(number);
export const moment = (at) => h("time", { datetime: at, title: at }, absolute.format(new Date(at)));

export function ago(at) {
  const seconds = (Date.now() - Date.parse(at)) / 1000;
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? [];
  const text = seconds < 10 ? t("just now") : relative.format(-Math.floor(seconds / size), unit);
  return h("time", { datetime: at, title: absolute.format(new Date(at)) }, text);
}

export function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size * (size > 1 ? 2 : 1)) ?? ["millisecond", 0.001];
  const number = Math.max(seconds, 0) / size;
  return number.toLocaleString(locale, {
    style: "unit",
    unit,
    unitDisplay: "narrow",
    maximumFractionDigits: number < 10 ? 1 : 0,
  });
}

export const endOf = (task) => (task.ended_at ? Date.parse(task.ended_at) : Date.now());
export const taken = (task) => duration((endOf(task) - Date.parse(task.created_at)) / 1000);

export function bytes(size) {
  const power = Math.min(Math.floor(Math.log10(Math.max(size, 1)) / 3), 3);
  const number = (size / 1000 ** power).toLocaleString(locale, { maximumFractionDigits: 1 });
  return `${number} ${["B", "kB", "MB", "GB"][power]}`;
}

/** Separates thousands in the text itself, as an amount of money must never pass through a float. */
export const grouped = (amount) =>
  String(amount).replace(/^-?\d{4,40}(?=\.\d+$|$)/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, ","));

/** Someone who signed in at an issuer is named `issuer|subject`. */
export const person = (name) => h("bdi", { title: name }, name.slice(name.indexOf("|") + 1));

/** An id begins with its time, so its end tells it from its neighbours. */
export const shortId = (id) => id.slice(-8);
