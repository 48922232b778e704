// What was played from the position on the board in My games or a collection, and how it ended.
import { type Child, h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { connect, startCall } from "../../library/client";
import { factsOfGame, nameOfGame } from "../../library/describe";
import type { IndexedGames } from "../../library/worker/indexed-games";
import { explorerText as t } from "../../locales/text";
import { button } from "../../ui/controls";
import { sideName } from "../../view/names";
import { type Colour, type Mark, type Point, samePoint } from "../../view/scene";
import type { PlayedMove, Tally } from "../../wasm/full";
import { nameOfPoint, type Position, pointOf, sideToMove } from "../study/position";
import type { TabHost } from "../study/tab";
import { compact } from "../study/words";
import { Follower } from "./follower";
import { indexState, note } from "./parts";

const LISTED_AT_ONCE = 20;
/** More counts than this would crowd the board. */
const MOST_MARKS = 12;

type Found = ReturnType<IndexedGames["lookUp"]>;

export class GamesPane {
  /** The collection to look in. If empty, it is all of My games. */
  source = "";
  player = "";
  colour: Colour | null = null;
  /** Grows with each change to My games. */
  changes = 0;
  /** The list has only the games that went on with this move. */
  private next: Point | null = null;
  private listed = LISTED_AT_ONCE;
  private position = "";
  private readonly follower: Follower<Found>;

  constructor(
    private readonly host: TabHost,
    private readonly changed: () => void,
  ) {
    this.follower = new Follower(changed);
  }

  follow({ view }: Position) {
    if (view.position !== this.position) {
      this.position = view.position;
      this.next = null;
      this.listed = LISTED_AT_ONCE;
    }
    const { site } = this.host;
    const { player, colour, next, listed } = this;
    const collection = this.source || undefined;
    const filter = { player, colour, next, listed };
    this.follower.ask({
      indexName: JSON.stringify([collection, this.changes]),
      index: (progress) => startCall(site, "indexGames", [collection], progress),
      lookUpName: JSON.stringify([collection, view.position, filter]),
      lookUp: () => connect(site)("lookUpInGames", collection, view.position, filter),
    });
  }

  stop() {
    this.follower.stop();
  }

  marks({ options: { lang } }: Position): Mark[] {
    const moves = this.follower.answer?.moves.slice(0, MOST_MARKS) ?? [];
    return moves.map(({ points, tally: { games } }) => ({
      ...(points[0] as Point),
      shape: "disc",
      tone: "neutral",
      text: compact(lang, games),
      label: t(lang, "games", { count: games }),
    }));
  }

  render(position: Position): Child[] {
    const { lang } = position.options;
    const { answer, isIndexing } = this.follower;
    const state = indexState(lang, this.follower);
    if (!answer) return [state];
    if (answer.total.games === 0) return [state, !isIndexing && note(t(lang, "noGames"))];
    const heading = this.next
      ? t(lang, "gamesWith", { move: nameOfPoint(position, this.next) })
      : t(lang, "gamesHere");
    const more = () => {
      this.listed += LISTED_AT_ONCE;
      this.changed();
    };
    const chosen = answer.moves.find(({ points }) => samePoint(points[0], this.next));
    const count = (chosen?.tally ?? answer.total).games;
    return [
      state,
      h("p", { class: "finding" }, t(lang, "games", { count: answer.total.games })),
      note(tallyText(position, answer.total)),
      answer.moves.length > 0 && h("h2", {}, t(lang, "scoreFor", { side: sideToMove(position) })),
      h("div", { class: "explorer-rows" }, ...answer.moves.map((move) => this.row(position, move))),
      h("h2", {}, heading),
      h("div", { class: "explorer-rows" }, ...answer.games.map((at) => this.gameRow(lang, at))),
      count > answer.games.length && button(t(lang, "moreGames"), more),
    ];
  }

  private row(position: Position, { points, tally, score }: PlayedMove): HTMLElement {
    const { lang } = position.options;
    const first = points[0] as Point;
    const isAt = (at?: Point) => points.some((point) => samePoint(point, at));
    const point = position.view.next.map(pointOf).find(isAt) ?? first;
    const move = nameOfPoint(position, point);
    const isListed = samePoint(first, this.next);
    const list = () => {
      this.next = isListed ? null : first;
      this.listed = LISTED_AT_ONCE;
      this.changed();
    };
    const percent = new Intl.NumberFormat(lang, { style: "percent" });
    return h(
      "div",
      { class: "played-move" },
      h(
        "button",
        { type: "button", name: move, onclick: () => this.host.play(point) },
        h("b", {}, move),
        h("span", {}, score === null ? "–" : percent.format(score / 100)),
        tallyBar(position, tally),
      ),
      h(
        "button",
        { type: "button", name: `list-${move}`, "aria-pressed": `${isListed}`, onclick: list },
        t(lang, "games", { count: tally.games }),
      ),
    );
  }

  private gameRow(lang: Lang, { row, depth }: Found["games"][number]): HTMLElement {
    const params = { game: row.id, at: `${depth}`, tab: "explorer" };
    return h(
      "button",
      {
        type: "button",
        class: "found-game",
        onclick: () => this.host.site.open("study", { params }),
      },
      h("b", {}, nameOfGame(lang, row)),
      h("small", {}, factsOfGame(lang, row)),
    );
  }
}

function tallyText({ options: { lang, look } }: Position, { black, white, draws }: Tally): string {
  const [first, second] = [sideName(lang, "black", look), sideName(lang, "white", look)];
  return t(lang, "tally", { first, black, draws, second, white });
}

function tallyBar(position: Position, tally: Tally): HTMLElement {
  const parts = (["black", "draws", "white"] as const).map((result) => {
    const part = h("i", { class: result });
    part.style.flexGrow = `${tally[result]}`;
    return part;
  });
  const title = tallyText(position, tally);
  return h("span", { class: "tally", role: "img", title, "aria-label": title }, ...parts);
}
