// The tree, and what belongs to the cursor's node: the moves that can follow, and the comment.
import { useLayoutEffect, useRef } from "preact/hooks";
import { lang } from "../../locales/text";
import { Button } from "../../ui/button";
import { explainWarning } from "../../ui/record-errors";
import { factsOfGame } from "../games/describe";
import { commands } from "./commands";
import { MoveName } from "./parts";
import { SearchBox, TypeBox } from "./prompts";
import { Graph } from "./review/view";
import { edit, goTo, isMoving, isWide, openTab, prompt, view } from "./state";
import { Tree } from "./tree";
import { spokenName, t } from "./words";

export function Moves() {
  const { details, original } = commands();
  const isSearching = prompt.value === "search";
  const hasRoom = isWide.value || !isSearching;
  return (
    <section class="study-moves">
      {hasRoom && (
        <Button {...details} class="study-facts quiet" label={factsOfGame(view.value.row)} />
      )}
      {hasRoom && (
        <div class="study-report">
          {original && <Button {...original} />}
          <Warnings />
        </div>
      )}
      {prompt.value === "type" && <TypeBox />}
      {isSearching ? <SearchBox /> : <Tree />}
      {isWide.value && openTab.value !== "review" && <Graph />}
      {hasRoom && <NextMoves />}
      {hasRoom && <Comment />}
    </section>
  );
}

/** What the reader had to cut or guess. */
function Warnings() {
  const { warnings = [], moreWarnings = 0 } = view.value.report ?? {};
  if (warnings.length === 0) return null;
  return (
    <details open>
      <summary>{t("warnings", { count: warnings.length + moreWarnings })}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ul tabIndex={0}>
        {warnings.map((warning, place) => (
          <li key={place}>{explainWarning(lang.value, warning)}</li>
        ))}
        {moreWarnings > 0 && <li>{t("moreWarnings", { count: moreWarnings })}</li>}
      </ul>
    </details>
  );
}

function NextMoves() {
  const { next } = view.value;
  return (
    <fieldset class="study-chips study-next" aria-label={t("continuations")}>
      <span class="note">{t(next.length > 0 ? "continuations" : "endOfLine")}</span>
      {next.map((node, place) => (
        // By place, so that the first keeps the focus from one move to the next.
        <button
          key={place}
          type="button"
          aria-label={spokenName(node)}
          title={node.excerpt || undefined}
          onClick={() => goTo(node.id)}
        >
          <MoveName node={node} />
        </button>
      ))}
    </fieldset>
  );
}

function Comment() {
  const box = useRef<HTMLTextAreaElement>(null);
  const unanswered = useRef(0);
  const { comment, node } = view.value;
  useLayoutEffect(() => {
    // While letters are on their way to the worker, the box is ahead of it.
    const isStale = unanswered.current === 0 && box.current?.value !== comment;
    if (box.current && isStale) box.current.value = comment;
  }, [comment, node]);
  const typed = async ({ currentTarget }: { currentTarget: HTMLTextAreaElement }) => {
    unanswered.current++;
    await edit({ kind: "comment", text: currentTarget.value });
    unanswered.current--;
  };
  return (
    <textarea
      ref={box}
      name="comment"
      rows={2}
      placeholder={t("comment")}
      aria-label={t("comment")}
      // The box still holds the comment of the move that is being left, which would go to the next.
      onBeforeInput={(event) => isMoving() && event.preventDefault()}
      onInput={typed}
    />
  );
}
