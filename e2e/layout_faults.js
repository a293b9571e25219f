// What is amiss with the layout of the screen that is showing, as a list of sentences.
() => {
  const root = document.documentElement;
  const screen = document.querySelector("dialog[open]") || document.querySelector("#app > main");
  const faults = [];
  const SLACK = 1;
  // These float over the page on purpose, or are not drawn as text.
  const IGNORED = ".unseen, .refusal, .toast, svg, textarea";

  const isShown = (element) =>
    !element.closest(IGNORED) && element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...screen.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) => `${element.classList[0] || element.localName} "${element.textContent.slice(0, 20)}"`;

  // The nearest ancestor that scrolls or sticks. Parts of different layers may cover each other.
  function layerOf(element) {
    const parent = element.parentElement;
    if (element === screen || parent === screen.parentElement) return screen;
    const style = getComputedStyle(parent);
    return style.position === "sticky" || style.overflowX === "auto" ? parent : layerOf(parent);
  }

  function lines() {
    const found = [];
    const range = new Range();
    const walker = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const element = walker.currentNode.parentElement;
      if (!walker.currentNode.data.trim() || !isShown(element)) continue;
      range.selectNode(walker.currentNode);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        const leading = height / 5; // A line's box is taller than its letters.
        found.push({ element, left, right, top: top + leading, bottom: bottom - leading, isText: true });
      }
    }
    return found;
  }

  function boxes(selector) {
    return all(selector).map((element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return { element, left, right, top, bottom };
    });
  }

  const holds = (outer, inner) => !outer.isText && outer.element.contains(inner.element);
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const leaves = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK ||
    inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

  const parts = [...lines(), ...boxes(".stage > *:not(.confetti), .badge, .field, .graph, :is(a, button):not([data-move])")];
  for (const part of parts) part.layer = layerOf(part.element);
  for (const part of parts) {
    const name = nameOf(part.element);
    if (part.layer === screen && (part.left < -SLACK || part.right > root.clientWidth + SLACK)) {
      faults.push(`${name} leaves the screen`);
    }
    for (const other of parts) {
      if (other === part || other.layer !== part.layer) continue;
      if (holds(other, part)) {
        if (part.isText && leaves(part, other)) faults.push(`${name} leaves ${nameOf(other.element)}`);
      } else if (!holds(part, other) && cross(part, other)) {
        faults.push([name, nameOf(other.element)].sort().join(" overlaps "));
      }
    }
  }

  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (screen.scrollWidth > screen.clientWidth + SLACK) faults.push("the screen is wider than its room");
  for (const board of document.querySelectorAll(".stage > .board")) {
    const side = Math.min(board.offsetWidth, board.offsetHeight);
    if (side < Math.min(root.clientWidth, root.clientHeight) / 2) faults.push(`the board has ${side} px`);
  }
  for (const field of all("input").concat(...screen.querySelectorAll("textarea, select"))) {
    if (parseFloat(getComputedStyle(field).fontSize) < 16) faults.push(`${nameOf(field)} would zoom an iPhone`);
  }
  return [...new Set(faults)];
}
