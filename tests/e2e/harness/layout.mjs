/**
 * Runs in the page. Lists the words that are cut off, that stick out of their button, or that lie
 * on other words or on a board. What can be scrolled into view is not cut off.
 */
export function layoutFaults() {
  const SLACK = 1.5;
  const faults = new Set();
  const root = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const lineage = (node) => (node ? [node, ...(node === root ? [] : lineage(parentOf(node)))] : []);
  const within = (node) => [
    node,
    ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(within),
  ];
  const meet = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
  const leavesAcross = (box, frame) =>
    frame.left - box.left > SLACK || box.right - frame.right > SLACK;
  const leavesDown = (box, frame) =>
    frame.top - box.top > SLACK || box.bottom - frame.bottom > SLACK;
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every(
      (each) => getComputedStyle(each).clipPath === "none" && each.offsetWidth !== 1,
    );

  /** What shows of a box. Reports it if the rest cannot be scrolled to. */
  function shownPart(box, element, name) {
    let shown = box;
    let [scrollsAcross, scrollsDown] = [false, false];
    for (const each of lineage(element)) {
      const { overflowX, overflowY } = getComputedStyle(each);
      const frame = each.getBoundingClientRect();
      const clips = overflowX !== "visible" || overflowY !== "visible";
      // A whole screen or dialog that scrolls sideways is a fault too.
      scrollsAcross ||=
        /auto|scroll/.test(overflowX) && !each.matches("dialog, #screen, #screen > div");
      scrollsDown ||= /auto|scroll/.test(overflowY) && !each.matches("#play .panel");
      const isOut =
        (!scrollsAcross && leavesAcross(box, frame)) || (!scrollsDown && leavesDown(box, frame));
      if (isOut && (clips || each === root || each.matches("button, nav a, header"))) {
        faults.add(`“${name}” is cut off by ${each.localName}.${each.className}`);
      }
      if (clips) shown = meet(shown, frame);
    }
    return shown;
  }

  const nodes = within(root);
  const pieces = [];
  const add = (box, element, name) => {
    const floats = lineage(element).findLast(
      (each) => /sticky|fixed/.test(getComputedStyle(each).position) && each !== root,
    );
    pieces.push({ box: shownPart(box, element, name), name, element, floats });
  };
  for (const node of nodes) {
    const element = node instanceof Text ? parentOf(node) : node;
    if (node instanceof Text && node.data.trim() && isSeen(element)) {
      const range = new Range();
      range.selectNode(node);
      // A line's box is taller than its letters.
      const half = Number.parseFloat(getComputedStyle(element).fontSize) / 2;
      for (const { left, right, y, height } of range.getClientRects()) {
        const middle = y + height / 2;
        add({ left, right, top: middle - half, bottom: middle + half }, element, node.data);
      }
    } else if (
      node instanceof HTMLCanvasElement &&
      node.matches(":first-of-type") &&
      isSeen(node)
    ) {
      add(node.getBoundingClientRect(), node, "a board");
    } else if (node instanceof HTMLSelectElement && isSeen(node)) {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(node);
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.font = `${fontSize} ${fontFamily}`;
      const room =
        node.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
      for (const { text } of node.selectedOptions) {
        if (pen.measureText(text).width > room + SLACK)
          faults.add(`“${text}” is cut off by its menu`);
      }
    }
  }
  for (const [index, one] of pieces.entries()) {
    for (const other of pieces.slice(0, index)) {
      const isSameLayer = one.floats === other.floats && one.element !== other.element;
      if (isSameLayer && hasArea(meet(one.box, other.box)))
        faults.add(`“${one.name}” lies on “${other.name}”`);
    }
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.add("The page is larger than the window");
  return [...faults];
}
