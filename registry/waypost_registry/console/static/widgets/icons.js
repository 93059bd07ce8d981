import { svg } from "../base/dom.js";

const PATHS = {
  inbox: "M3 13l3-8h12l3 8v6H3zM3 13h5l1.5 3h5l1.5-3h5",
  mesh: "M9 3h6v5H9zM2 16h6v5H2zM16 16h6v5h-6zM12 8v4M5 16v-4h14v4",
  tasks: "M4 6h9M8 12h12M6 18h8",
  dead: "M3 6h18v13H3zM3 7l9 7 9-7",
  audit: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM9 12l2 2 4-4",
  check: "M5 12.5l4.5 4.5L19 7.5",
  alert: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  outside: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  play: "M7 5l12 7-12 7z",
  leave: "M10 4H4v16h6M9 12h12M17 8l4 4-4 4",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
