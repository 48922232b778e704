// The ladder of the levels, the rating and the record.
import { useLayoutEffect } from "preact/hooks";
import { adoptStyles } from "../../lib/dom";
import { lang, words } from "../../locales/text";
import { levelName } from "../../play/lists";
import { type Result, record } from "../../store/things/record";
import { Face } from "../../ui/face";
import type { Rung } from "../../wasm/play";
import { match } from "../play/keeping";
import { ladder } from "../play/results";
import { challenge } from "../play/state";
import css from "./style.css";

const t = words("ladder");
const siteWords = words("site");
const named = words("errors");

adoptStyles(css);

/** Under the rules of the game on the board, if such games count. */
function play(level: number) {
  const { game, view } = match.value;
  challenge(level, view.suitsLadder ? game.options() : {}, "first");
}

function Level({ level, rating, win }: Rung) {
  const isNext = level === ladder.value.next;
  const name = levelName(lang.value, level);
  const beaten = win && t(win.helped ? "beatenHelped" : "beaten", { count: win.moves });
  return (
    <li class={isNext ? "next card" : win ? (win.helped ? "helped" : "beaten") : undefined}>
      <Face level={level} />
      <div>
        <h3>
          {name}
          <small>{rating}</small>
        </h3>
        <p class="note">{siteWords(`says${level}` as "says0")}</p>
        {(isNext || beaten) && <p class="mark">{beaten || t("next")}</p>}
      </div>
      <button
        type="button"
        class={isNext ? "primary" : "quiet"}
        aria-label={t("playLevel", { level: name })}
        onClick={() => play(level)}
      >
        {t("play")}
      </button>
    </li>
  );
}

function RatingCard() {
  const { rating } = ladder.value;
  const from = rating?.provisional ? "provisional" : "settled";
  return (
    <section class="card stack rating">
      <h2>{t("rating")}</h2>
      {rating && <b>{rating.value}</b>}
      <p>{rating ? t(from, { count: rating.games }) : t("noRating")}</p>
      <p class="note">{t("ownScale")}</p>
    </section>
  );
}

function RecordRow({ name, games }: { name: string; games: Result[] }) {
  if (games.length === 0) return null;
  const ended = (outcome: Result["outcome"]) => games.filter((game) => game.outcome === outcome);
  const columns = [
    ended("win"),
    ended("win").filter(({ helped }) => helped),
    ended("loss"),
    ended("draw"),
  ];
  return (
    <tr>
      <th scope="row">{name}</th>
      {columns.map(({ length }) => (
        <td>{length}</td>
      ))}
    </tr>
  );
}

function RecordTable({ kind, results }: { kind: string; results: Result[] }) {
  const ofKind = results.filter((result) => result.kind === kind);
  return (
    <table>
      <caption>{named.has(kind) ? named(kind) : t("otherBoards")}</caption>
      <thead>
        <tr>
          {(["level", "won", "helped", "lost", "drawn"] as const).map((heading) => (
            <th scope="col">{t(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        <RecordRow name={siteWords("even")} games={ofKind.filter(({ strength }) => strength)} />
        {ladder.value.rungs.map(({ level }) => (
          <RecordRow
            name={levelName(lang.value, level)}
            games={ofKind.filter((game) => !game.strength && game.level === level)}
          />
        ))}
      </tbody>
    </table>
  );
}

export default function Ladder() {
  const { results } = record.value;
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  useLayoutEffect(() => {
    document.querySelector(".ladder .next")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="page ladder">
      <ol class="rungs" aria-label={siteWords("ladder")}>
        {ladder.value.rungs.map((rung) => (
          <Level {...rung} />
        ))}
      </ol>
      <div class="stack">
        <RatingCard />
        <section class="card stack record">
          <h2>{t("record")}</h2>
          {kinds.map((kind) => (
            <RecordTable kind={kind} results={results} />
          ))}
          {results.length === 0 && <p>{t("noGames")}</p>}
          <p class="note">{t("whatCounts")}</p>
        </section>
      </div>
    </div>
  );
}
