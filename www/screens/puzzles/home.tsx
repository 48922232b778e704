// The Learn screen: what to do next, progress so far, the course and the puzzles.
import { type Signal, signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { today } from "../../lib/days";
import { words } from "../../locales/text";
import { Button } from "../../ui/button";
import { remember, setParams, visit } from "../../ui/navigation";
import { filterOf, filterParams, puzzleParams } from "./address";
import { idOf } from "./collection";
import { Chapters } from "./course/chapters";
import { HomeworkList } from "./homework-page";
import { PuzzleList } from "./list";
import { Offers } from "./offers";
import { go, Tile } from "./parts";
import { Trends } from "./trends";

/** How soon after midnight a page that stays in view offers the new day. */
const DAY_CHECK_MS = 10_000;

const t = words("puzzles");

/** How the list was left, for Back. */
interface Left {
  unfolded: Signal<string[]>;
  scroll: number;
}

export function Home({ data }: { data: unknown }) {
  const left = useMemo(() => (data ?? { unfolded: signal([]), scroll: 0 }) as Left, []);
  const page = useRef<HTMLDivElement>(null);
  const day = useSignal(today());
  useLayoutEffect(() => {
    const scroller = page.current?.closest("#screen");
    const leaving = new AbortController();
    const noteScroll = () => Object.assign(left, { scroll: scroller?.scrollTop });
    const noteDay = () => Object.assign(day, { value: today() });
    remember({ params: visit.peek().params, data: left });
    scroller?.scrollTo(0, left.scroll);
    scroller?.addEventListener("scroll", noteScroll, leaving);
    document.addEventListener("visibilitychange", noteDay, leaving);
    const ticking = setInterval(noteDay, DAY_CHECK_MS);
    leaving.signal.onabort = () => clearInterval(ticking);
    return () => leaving.abort();
  }, []);
  const filter = filterOf(visit.value.params);
  return (
    <div ref={page} class="page puzzle-page">
      <Offers filter={filter} day={day.value} />
      <HomeworkList />
      <Trends />
      <h2>{words("course")("course")}</h2>
      <Chapters unfolded={left.unfolded} />
      <h2>{t("all")}</h2>
      <PuzzleList
        filter={filter}
        onFilter={(chosen) => setParams(filterParams(chosen))}
        unfolded={left.unfolded}
        tile={(puzzle) => (
          <Tile key={idOf(puzzle)} puzzle={puzzle} run={() => go(puzzleParams(puzzle, filter))} />
        )}
      />
      <Button class="quiet" label={t("pick")} run={() => go({ view: "pick" })} />
    </div>
  );
}
