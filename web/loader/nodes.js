// Edits the page as base/edits.py says. A whole drawing takes one call from Python, since each
// call costs more than the edit itself. An element is [tag, attributes, children], and anything
// else is text.

function editPage(top, edits, unasked) {
  const ways = {
    set: setAttribute,
    unset: (node, name) => node.removeAttribute(name),
    write: (node, text) => { node.textContent = text; },
    remove: (node) => node.remove(),
    insert: (parent, place, drawn) => {
      const node = makeNode(drawn, parent instanceof SVGElement);
      if (unasked) hold(node);
      parent.insertBefore(node, parent.childNodes[place] || null);
    },
  };
  for (const [way, path, ...values] of JSON.parse(edits)) {
    ways[way](path.reduce((node, place) => node.childNodes[place], top), ...values);
  }
}

function makeNode(drawn, inSvg) {
  if (typeof drawn === "string") return document.createTextNode(drawn);
  const [tag, attributes, children] = drawn;
  const isSvg = inSvg || tag === "svg";
  const node = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const name in attributes) setAttribute(node, name, attributes[name]);
  for (const child of children) node.append(makeNode(child, isSvg));
  return node;
}

function setAttribute(node, name, value) {
  node.setAttribute(name, value);
  // Only as a style does a transform get its transition everywhere.
  if (name === "data-glide") node.style.setProperty("transform", value);
}

// A control that appears unasked may land under a finger that was on its way to another.
const HOLD_MS = 700;

function hold(node) {
  const controls = "a, button:not([data-move])";
  if (node.matches && (node.matches(controls) || node.querySelector(controls))) {
    node.setAttribute("data-held", "");
    setTimeout(() => node.removeAttribute("data-held"), HOLD_MS);
  }
}
