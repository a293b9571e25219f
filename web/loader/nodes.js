// Makes the nodes of a drawing, in one call from Python instead of one for each attribute.
// An element is [tag, attributes, children], and anything else is text.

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
