// The small pieces that several of the study board's panels are made of.
import type { ComponentChildren, JSX } from "preact";
import { type Action, Button } from "../../ui/button";
import { letter } from "../../view/scene";
import type { StudyNode } from "../../wasm/full";
import { goTo, view } from "./state";
import { nameOfNode } from "./words";

const GRADE_SIGNS = { good: "!", interesting: "!?", doubtful: "?!", bad: "?", "very-bad": "??" };

export function Note({ children }: { children: ComponentChildren }) {
  return <p class="note">{children}</p>;
}

/** Its label is for the pointer and for screen readers. */
export function IconButton(action: Action) {
  return <Button class="quiet small-icon" symbol=" " {...action} />;
}

/** A row of small buttons after a caption, unless there are none. */
export function Chips({ caption, actions }: { caption: string; actions: Action[] }) {
  if (actions.length === 0) return null;
  return (
    <div class="study-chips">
      <span class="note">{caption}</span>
      {actions.map((action) => (
        <Button key={action.label} {...action} />
      ))}
    </div>
  );
}

/** The move's name, with what the record thinks of it and the label that it has on the board. */
export function MoveName({ node }: { node: StudyNode }) {
  // The spaces part the words for speech input, which goes by what is written.
  return (
    <>
      {" "}
      <b>
        {nameOfNode(node)}
        {node.grade && <em class={`${node.grade}-move`}>{GRADE_SIGNS[node.grade]}</em>}
      </b>{" "}
      {node.label && <span class="label">{node.label}</span>}{" "}
    </>
  );
}

type NodeButtonProps = JSX.IntrinsicElements["button"] & { node: StudyNode };

/** A row that leads to a node: a small stone with its number, its name, and then some text. */
export function NodeButton({ node, children, ...rest }: NodeButtonProps) {
  const { id, step, number } = node;
  return (
    <button
      type="button"
      class="node"
      aria-current={id === view.value.node ? "step" : undefined}
      onClick={() => goTo(id)}
      {...rest}
    >
      {step.kind === "offer" && <i class="stone offered">{letter(step.index)}</i>}
      {"colour" in step && <i class={`stone ${step.colour}`}>{number}</i>}
      {step.kind !== "offer" && !("colour" in step) && <i class="stone none" />}
      <MoveName node={node} />
      {children && <small>{children}</small>}
    </button>
  );
}
