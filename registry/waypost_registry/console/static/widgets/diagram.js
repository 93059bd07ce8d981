// Boxes and arrows, for the map of the mesh and for an action's graph.

import { h, svg } from "../base/dom.js";
import { layout } from "../base/layout.js";

const MARGIN = 16;
const ARROW = 7;
const ruler = document.createElement("canvas").getContext("2d");

function measured(text = "", font) {
  ruler.font = `${font} ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(text).width;
}

/** Nodes have `id`, `title` and perhaps `note`, `href` and `kind`; edges `from`, `to` and perhaps `label` and `kind`. */
export function diagram(name, nodes, allEdges, sideways) {
  const sized = (x, y) => (sideways ? { length: x, width: y } : { length: y, width: x });
  const point = (along, across) => (sideways ? [along, across] : [across, along]);
  const edges = allEdges.filter((edge) => edge.from !== edge.to);
  const looping = new Set(allEdges.filter((edge) => edge.from === edge.to).map((edge) => edge.from));
  for (const node of nodes) {
    if (looping.has(node.id)) node.title += " ↻";
    node.box = [Math.max(measured(node.title, "600 13px"), measured(node.note, "11px"), 24) + 30, node.note ? 50 : 32];
    Object.assign(node, sized(...node.box));
  }
  for (const edge of edges) edge.size = edge.label && sized(measured(edge.label, "11px") + 12, 18);
  const whole = layout(nodes, edges, { along: sideways ? 34 : 18, across: sideways ? 18 : 22 });
  const [width, height] = point(whole.length, whole.width).map((side) => side + 2 * MARGIN);

  const line = ({ route: points, backward, kind }) => {
    // A layer with no label in it takes no room, and a curve through it would only wobble.
    const route = points.filter((node) => node.depth > 0);
    const way = backward ? -1 : 1;
    const [first, last] = [route[0], route.at(-1)];
    // A way back keeps clear of the arrows that go forward.
    const side = Math.sign(2 * points[points.length >> 1].across - first.across - last.across) || 1;
    const across = (node) => node.across + (backward && node.id !== undefined ? (side * node.width) / 3 : 0);
    let d = `M${point(first.along + (way * first.length) / 2, across(first))}`;
    route.slice(1).forEach((node, index) => {
      const before = route[index];
      const [start, end] = [
        before.along + (way * before.depth) / 2,
        node.along - way * (node.depth / 2 + (node === last ? ARROW : 0)),
      ];
      const half = (start + end) / 2;
      d += `L${point(start, across(before))}C${point(half, across(before))} ${point(half, across(node))} ${point(end, across(node))}`;
    });
    const tip = last.along - (way * last.length) / 2;
    const base = tip - way * ARROW;
    const head = [point(tip, across(last)), point(base, across(last) - 4), point(base, across(last) + 4)];
    return svg(
      "g.edge",
      { class: kind },
      svg("path", { d: `${d}L${point(base, across(last))}` }),
      svg("polygon", { points: head.join(" ") }),
    );
  };
  const at = (node) => ({ transform: `translate(${point(node.along, node.across)})` });
  const box = (node) => {
    const [x, y] = node.box;
    const shape = [
      svg("rect", { x: -x / 2, y: -y / 2, width: x, height: y, rx: node.round ? y / 2 : 8 }),
      svg("text", { y: node.note ? -8 : 0 }, node.title),
      node.note && svg("text.note", { y: 10 }, node.note),
    ];
    return svg(node.href ? "a.node" : "g.node", { class: node.kind, href: node.href, ...at(node) }, shape);
  };
  const viewBox = `${-MARGIN} ${-MARGIN} ${width} ${height}`;
  const picture = svg(
    "svg",
    { viewBox, style: { width: `${width}px`, minWidth: `${width * 0.7}px` } },
    edges.map(line),
    edges.map((edge) => edge.label && svg("text.label", at(edge.middle), edge.label)),
    nodes.map(box),
  );
  return h("div.diagram", { role: "group", "aria-label": name }, picture);
}
