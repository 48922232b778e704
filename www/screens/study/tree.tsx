// The tree of moves: the current line from top to bottom, and beside each move its alternatives.
import { useLayoutEffect, useRef } from "preact/hooks";
import { lang } from "../../locales/text";
import { classes } from "../../ui/button";
import type { Branch, TreeRow } from "../../wasm/full";
import { MoveName, NodeButton } from "./parts";
import { goTo, view } from "./state";
import { nameOfNode, spokenName, t } from "./words";

/** Deeper variations are not set further in, or no room would be left for them. */
const DEEPEST_INDENT = 3;
/** In pixels: how much of the neighbouring rows stays in view round the cursor. */
const SCROLL_MARGIN = 64;

/** Not scrollIntoView, which would also scroll the board off a phone's screen. */
function reveal(tree: HTMLElement) {
  const current = tree.querySelector<HTMLElement>("[aria-current]");
  if (!current) return;
  const { offsetTop, offsetHeight } = current;
  const margin = Math.min(SCROLL_MARGIN, (tree.clientHeight - offsetHeight) / 2);
  const lowest = offsetTop + offsetHeight + margin - tree.clientHeight;
  tree.scrollTop = Math.min(Math.max(tree.scrollTop, lowest), offsetTop - margin);
  // The arrow keys move through the tree, so it is one tab stop, which follows the cursor.
  if (tree.contains(document.activeElement)) current.focus({ preventScroll: true });
}

export function Tree() {
  const element = useRef<HTMLFieldSetElement>(null);
  const { rows, node } = view.value;
  useLayoutEffect(() => {
    const tree = element.current as HTMLElement;
    // This is called at once, and again when a prompt or an opening's choices make it shorter.
    const resizes = new ResizeObserver(() => reveal(tree));
    resizes.observe(tree);
    return () => resizes.disconnect();
  }, [node]);
  return (
    <fieldset ref={element} class="study-tree" aria-label={t("moves")}>
      {rows.map((row, index) => (
        <Row key={index} row={row} parent={rows[index - 1] ?? row} />
      ))}
    </fieldset>
  );
}

function indent(level: number) {
  return { style: { "--level": Math.min(level, DEEPEST_INDENT) } };
}

function Row({ row, parent }: { row: TreeRow; parent: TreeRow }) {
  const { node, before, after, more, level } = row;
  const isCurrent = node.id === view.value.node;
  const forks = before.length + after.length > 0;
  // A node with nothing on it is listed only where it has to be.
  if (node.step.kind === "note" && !node.excerpt && !forks && !isCurrent) return null;
  const isInline = node.step.kind === "offer" && !forks;
  const isTried = view.value.tried.includes(node.id);
  const looks = [level > 0 && "variation", isInline && "inline", isTried && "tried"];
  const branch = (each: Branch) => (
    <Alternative key={each.nodes[0]?.id} branch={each} level={parent.level} />
  );
  return (
    <>
      {before.map(branch)}
      <NodeButton
        node={node}
        class={classes("node", `${node.step.kind}-step`, ...looks)}
        aria-label={spokenName(node, forks)}
        tabIndex={isCurrent ? 0 : -1}
        {...indent(level)}
      >
        {isTried ? t("tried") : !isInline && node.excerpt}
      </NodeButton>
      {after.map(branch)}
      {more > 0 && (
        // At the move before, all of them are listed as next moves.
        <div class="branch" {...indent(parent.level)}>
          <button type="button" tabIndex={-1} onClick={() => goTo(parent.node.id)}>
            {t("moreBranches", { count: more })}
          </button>
        </div>
      )}
    </>
  );
}

function Alternative({ branch, level }: { branch: Branch; level: number }) {
  const { nodes, size, isLarger, isMain } = branch;
  return (
    <div class={classes("branch", isMain && "main")} {...indent(level)}>
      <span>
        {nodes.map((node, index) => (
          <button
            key={node.id}
            type="button"
            tabIndex={-1}
            aria-label={spokenName(node)}
            title={node.excerpt || undefined}
            onClick={() => goTo(node.id)}
          >
            {index === 0 ? <MoveName node={node} /> : nameOfNode(node)}
          </button>
        ))}
      </span>
      {size > nodes.length && (
        <small title={t(isLarger ? "branchLarger" : "branchSize", { count: size })}>
          {size.toLocaleString(lang.value) + (isLarger ? "+" : "")}
        </small>
      )}
    </div>
  );
}
