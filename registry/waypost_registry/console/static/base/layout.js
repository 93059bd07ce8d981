// Places a directed graph in layers. `along` runs with the edges and `across` at right angles to them.

const SWEEPS = 8;

/**
 * Nodes have `id`, `length` (along) and `width` (across), and an edge may have a label of some size.
 * Gives each node its centre and each edge its `route` and `middle`, and returns the size of the whole.
 */
export function layout(nodes, edges, gap) {
  const byId = new Map(nodes.map((node) => [node.id, Object.assign(node, { before: [], after: [] })]));
  rank(byId, edges);
  const layers = [];
  const place = (node) => (layers[node.rank] ??= []).push(node);
  nodes.forEach(place);
  // An edge has a point of its own in each layer that it crosses, which keeps nodes out of its way.
  for (const edge of edges) {
    const [first, last] = [edge.from, edge.to].map((id) => byId.get(id)).sort((a, b) => a.rank - b.rank);
    const route = [first];
    for (let rank = first.rank + 1; rank < last.rank; rank++) {
      route.push({ rank, length: 0, width: 0, before: [], after: [] });
    }
    route.slice(1).forEach(place);
    edge.middle = Object.assign(route[2 * Math.floor((route.length - 1) / 4) + 1], edge.size);
    route.push(last);
    route.slice(1).forEach((node, index) => {
      node.before.push(route[index]);
      route[index].after.push(node);
    });
    edge.route = edge.backward ? route.reverse() : route;
  }
  arrange(layers.filter(Boolean), gap.across);
  // An edge fans out as it leaves, and then runs straight at its end.
  for (const layer of layers.filter((_, rank) => rank % 2)) pull(layer, "after", gap.across);

  const all = layers.flat();
  const least = Math.min(...all.map((node) => node.across - node.width / 2));
  let along = 0;
  for (const layer of layers.filter(Boolean)) {
    const depth = Math.max(...layer.map((node) => node.length));
    for (const node of layer) Object.assign(node, { along: along + depth / 2, across: node.across - least, depth });
    along += depth + gap.along;
  }
  return { length: along - gap.along, width: Math.max(...all.map((node) => node.across + node.width / 2)) };
}

/** Nodes take even layers, and labels the odd ones. An edge that would close a cycle is marked `backward`. */
function rank(byId, edges) {
  const leaving = new Map([...byId.keys()].map((id) => [id, []]));
  for (const edge of edges) leaving.get(edge.from).push(edge);
  const [seen, open, order] = [new Set(), new Set(), []];
  const visit = (id) => {
    if (seen.has(id)) return;
    seen.add(id);
    open.add(id);
    for (const edge of leaving.get(id)) {
      edge.backward = open.has(edge.to);
      visit(edge.to);
    }
    open.delete(id);
    order.unshift(id);
  };
  for (const node of byId.values()) {
    node.rank = node.leastRank ?? 0;
    visit(node.id);
  }
  for (const id of order) {
    for (const edge of leaving.get(id).filter((each) => !each.backward)) {
      byId.get(edge.to).rank = Math.max(byId.get(edge.to).rank, byId.get(id).rank + 2);
    }
  }
}

/** Moves each node toward its neighbours in the layer before, then in the one after, and so on. */
function arrange(layers, gap) {
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const [side, order] = sweep % 2 ? ["after", [...layers].reverse()] : ["before", layers];
    for (const layer of order) pull(layer, side, gap);
  }
}

function pull(layer, side, gap) {
  for (const node of layer) {
    const near = node[side].map((each) => each.across);
    node.across = near.length ? near.reduce((a, b) => a + b) / near.length : (node.across ?? 0);
  }
  layer.sort((a, b) => a.across - b.across);
  spread(layer, gap);
}

/** Nodes that would overlap form a block, which sits where its members want to be on average. */
function spread(layer, gap) {
  const blocks = [];
  let offset = 0;
  for (const node of layer) {
    node.offset = offset + node.width / 2;
    offset += node.width + gap;
    let block = { members: [node], sum: node.across - node.offset };
    while (blocks.length && mean(blocks.at(-1)) > mean(block)) {
      const before = blocks.pop();
      block = { members: [...before.members, ...block.members], sum: before.sum + block.sum };
    }
    blocks.push(block);
  }
  for (const block of blocks) for (const node of block.members) node.across = mean(block) + node.offset;
}

const mean = (block) => block.sum / block.members.length;
