// A game on paper: who played, the numbered board, the moves, and what the record says of them.
import { Fragment } from "preact";
import { words } from "../../locales/text";
import { resultText } from "../../play/status";
import { viewOptions } from "../../ui/settings";
import { Excerpt, Game, loadFull, type ScoreSheet } from "../../wasm/full";
import { describeRules } from "../play/describe";
import { Figure, showPaper } from "./paper";
import type { ShareRequest } from "./state";

const t = words("print");

/** The request knows the names and the result of a game whose record does not say them. */
function factsOf(sheet: ScoreSheet, request: ShareRequest) {
  const game = Game.load(sheet.end);
  const onBoard = resultText({ game }, { ...viewOptions(), look: "book" });
  const stated = sheet.winner ? words("games")(sheet.winner) : sheet.result;
  return [
    [words("board")("black"), sheet.black || request.black],
    [words("board")("white"), sheet.white || request.white],
    [t("event"), sheet.event],
    [t("date"), sheet.date],
    [t("rules"), describeRules(game)],
    [t("result"), onBoard || (sheet.isMainLine && request.result) || stated],
  ].filter(([, value]) => value);
}

export function showScoreSheet(excerpt: Excerpt, title: string, request: ShareRequest) {
  const sheet = excerpt.scoreSheet(words("play")("pass"));
  const facts = factsOf(sheet, request);
  const sheets = () => (
    <article class="sheet score-sheet">
      <h2>{title.trim() || t("scoreSheet")}</h2>
      <div class="sheet-overview">
        <Figure svg={sheet.figure} />
        <dl>
          {facts.map(([name, value]) => (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
      <ol class="sheet-moves">
        {sheet.moves.map(([colour, name]) => (
          <li key={name}>{`${colour === "black" ? "●" : "○"} ${name}`}</li>
        ))}
      </ol>
      {sheet.remarks.map(({ name, comment, variations, figure }, place) => (
        <div key={place} class="sheet-remark">
          <div>
            <h3>{name || t("start")}</h3>
            {comment && <p>{comment}</p>}
            {variations.map((line) => (
              <blockquote key={line}>{t("instead", { line })}</blockquote>
            ))}
          </div>
          {figure && <Figure svg={figure} />}
        </div>
      ))}
    </article>
  );
  showPaper(t("scoreSheet"), () => ({ sheets }));
}

/** Prints the line that leads through the save's cursor. */
export async function openScoreSheet(request: ShareRequest) {
  await loadFull();
  const excerpt = new Excerpt(request.save);
  showScoreSheet(excerpt, excerpt.outline().title, request);
  excerpt.free();
}
