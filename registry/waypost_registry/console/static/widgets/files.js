// Stored files. Each is given a type chosen here, never its uploader's, so that none can run as a page.

import { path, request } from "../base/api.js";
import { h, part, patch } from "../base/dom.js";
import { bytes } from "../base/format.js";
import { isObject } from "../base/json.js";
import { t } from "../base/language.js";
import { guarded, modal } from "./dialogs.js";
import { icon } from "./icons.js";
import { failure, loading } from "./states.js";

const PICTURES = ["image/png", "image/jpeg", "image/gif", "image/webp"];
const PICTURE_BYTES = 20 * 2 ** 20;
const FIELDS = { file_id: "string", name: "string", media_type: "string", size: "number" };

export const isFile = (value) =>
  isObject(value) &&
  Object.entries(value).every(([name, each]) => FIELDS[name] === typeof each) &&
  /^[0-9a-f]{32}$/.test(value.file_id);

export const isPicture = (value) => isFile(value) && PICTURES.includes(value.media_type) && value.size <= PICTURE_BYTES;

export function filesIn(value) {
  if (isFile(value)) return [value];
  return isObject(value) || Array.isArray(value) ? Object.values(value).flatMap(filesIn) : [];
}

async function address(file, type, signal) {
  const blob = await (await request(path`v1/files/${file.file_id}`, { signal })).blob();
  return URL.createObjectURL(blob.slice(0, blob.size, type));
}

function enlarge(src, alt) {
  const close = h("button", { onclick: () => dialog.close() }, t("Close"));
  const dialog = modal(alt, [h("div.buttons", close), h("img", { src, alt })], "wide");
  return dialog;
}

export function fileButton(file) {
  return part(file.file_id, () => {
    const name = file.name || t("File");
    const place = h("div");
    const onclick = guarded(place, async () => {
      const href = await address(file, "application/octet-stream");
      h("a", { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
    const about = [icon("file"), h("bdi", name), file.size > 0 && h("small", bytes(file.size)), icon("download")];
    const view = guarded(place, async () => {
      const src = await address(file, file.media_type);
      enlarge(src, name).addEventListener("close", () => URL.revokeObjectURL(src));
    });
    const button = (tag, onclick, label, content) => h(tag, { type: "button", onclick, "aria-label": label }, content);
    return h(
      "div.stored",
      button("button.file", onclick, t("Download {name}", { name }), about),
      isPicture(file) && button("button.quiet", view, t("View {name}", { name }), t("View")),
      place,
    );
  });
}

export function picture(file, alt) {
  return part(`picture ${file.file_id}`, (signal, host) => {
    const show = (src) => {
      signal.addEventListener("abort", () => URL.revokeObjectURL(src));
      const onclick = () => enlarge(src, alt);
      patch(host, h("button.picture", { type: "button", title: t("Enlarge"), onclick }, h("img", { src, alt })));
    };
    address(file, file.media_type, signal).then(show, (error) => patch(host, failure(error)));
    return loading();
  });
}
