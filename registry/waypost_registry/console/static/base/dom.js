// Making elements and keeping them up to date. A string only ever becomes a text node or an attribute.

export const h = (tag, ...rest) => make((name) => document.createElement(name), tag, rest);
export const svg = (tag, ...rest) =>
  make((name) => document.createElementNS("http://www.w3.org/2000/svg", name), tag, rest);

/** `tag` is "name.class.class". The first of `rest` may hold attributes, handlers, `style` and `key`. */
function make(create, tag, rest) {
  const [name, ...classes] = tag.split(".");
  const element = create(name);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (attribute === "class") classes.push(value);
    else if (attribute === "style") Object.assign(element.style, value);
    else if (attribute === "key" || attribute.startsWith("on")) element[attribute] = value;
    else element.setAttribute(attribute, value === true ? "" : value);
  }
  if (classes.length) element.setAttribute("class", classes.join(" "));
  for (const child of nodes(rest)) element.append(child);
  return element;
}

function nodes(content) {
  return [content]
    .flat(Infinity)
    .filter((each) => each !== undefined && each !== null && each !== false && each !== "")
    .map((each) => (each instanceof Node ? each : new Text(each)));
}

class Part extends HTMLElement {
  connectedCallback() {
    this.life = new AbortController();
    const content = this.build(this.life.signal, this);
    if (content !== undefined) patch(this, content);
  }

  disconnectedCallback() {
    this.life.abort();
  }
}
customElements.define("waypost-part", Part);

/** Built once it is on the page, and left alone by `patch` while its key stays. The signal says that it has left. */
export function part(key, build) {
  return Object.assign(new Part(), { key, build });
}

/** Make the children of `parent` look like `content`, so that focus, selection and open details are kept. */
export function patch(parent, content) {
  const fresh = nodes(content);
  const wanted = new Set(fresh.map((node) => node.key));
  const kept = new Map();
  for (const old of [...parent.childNodes]) {
    if (old.key && wanted.has(old.key)) kept.set(old.key, old);
    else if (old.key) old.remove();
  }
  let at = parent.firstChild;
  const drop = () => {
    const gone = at;
    at = at.nextSibling;
    kept.delete(gone.key);
    gone.remove();
  };
  for (const node of fresh) {
    while (kept.has(node.key) && at.key !== node.key) drop();
    kept.delete(node.key);
    if (at && at.key === node.key && at.nodeName === node.nodeName) {
      update(at, node);
      at = at.nextSibling;
    } else {
      parent.insertBefore(node, at);
    }
  }
  while (at) drop();
}

function update(old, fresh) {
  if (old instanceof Part) return;
  if (old instanceof Text) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;
  patch(old, [...fresh.childNodes]);
}
