// The two boxes above the tree: for typing a game in, and for searching its comments.
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Form } from "../../ui/form";
import { ICONS } from "../../ui/icon";
import { complain } from "../../ui/notice";
import type { CommentHits } from "../../wasm/full";
import { typeIn } from "./board";
import { IconButton, NodeButton } from "./parts";
import { goTo, prompt, record, view } from "./state";
import { t } from "./words";

type PromptProps = JSX.IntrinsicElements["input"] & { submit(input: HTMLInputElement): unknown };

function Prompt({ submit, ...attributes }: PromptProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => input.current?.focus({ preventScroll: true }), []);
  const close = () => {
    prompt.value = undefined;
  };
  return (
    <Form class="study-prompt" submit={() => submit(input.current as HTMLInputElement)}>
      <input ref={input} autocomplete="off" {...attributes} />
      <IconButton icon={ICONS.close} label={t("closePrompt")} run={close} />
    </Form>
  );
}

async function submitMoves(input: HTMLInputElement) {
  const text = input.value;
  // Cleared at once, since the next move may be typed before the worker answers.
  input.value = "";
  const rest = await typeIn(text);
  if (!rest) return;
  // What could not be played comes back, with the move at fault selected to be typed over.
  input.value = `${rest} ${input.value}`.trim();
  input.setSelectionRange(0, `${rest} `.indexOf(" "));
  input.scrollLeft = 0;
}

export function TypeBox() {
  return (
    <Prompt
      name="moves"
      aria-label={t("typeMoves")}
      placeholder={t("typeHint")}
      autocapitalize="off"
      spellcheck={false}
      enterkeyhint="go"
      submit={submitMoves}
    />
  );
}

/** Its results stand in the tree's place. */
export function SearchBox() {
  const text = useSignal("");
  const found = useSignal<CommentHits | undefined>(undefined);
  const searches = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    // One at a time, since in a large library the typing is faster than the answers.
    const search = async () => {
      if (isWanted) found.value = await record.value.query("search", text.value);
    };
    searches.current = searches.current.then(search).catch(complain);
    return () => {
      isWanted = false;
    };
  }, [text.value, view.value.revision]);

  const { hits = [], total = 0 } = found.value ?? {};
  const count = t(total > hits.length ? "someFound" : "found", {
    count: total,
    shown: hits.length,
  });
  const goToNext = async () => {
    await searches.current;
    const ids = found.value?.hits.map(({ node }) => node.id) ?? [];
    const next = ids[ids.indexOf(view.value.node) + 1] ?? ids[0];
    if (next !== undefined) goTo(next);
  };
  return (
    <search class="study-search">
      <Prompt
        name="search"
        aria-label={t("searchComments")}
        placeholder={t("searchComments")}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
        submit={goToNext}
      />
      <p class="note" role="status">
        {found.value && (total > 0 ? count : t("noneFound"))}
      </p>
      <div class="study-hits">
        {hits.map((hit) => (
          <NodeButton key={hit.node.id} node={hit.node}>
            {hit.before}
            {hit.text && <mark>{hit.text}</mark>}
            {hit.after}
          </NodeButton>
        ))}
      </div>
    </search>
  );
}
