// The opening guide: its moves in the position on the board, or else all its openings.
import { lang } from "../../../locales/text";
import { openingTitle } from "../../../play/lists";
import { Button } from "../../../ui/button";
import { ruleName } from "../../../ui/errors";
import { Thumbnail, useBoardOfSave } from "../../../ui/thumbnail";
import { pointName, samePoint } from "../../../view/scene";
import type { GuideMove, GuidePosition, GuideStart } from "../../../wasm/full";
import { Note } from "../parts";
import { resetBy } from "../scoped";
import { game, line, openBoard, options, play } from "../state";
import { estimate, nameOfLine, nameOfPoint, nameOfSide } from "../words";
import { drill } from "./drill";
import { DrillControls, IndexState, t } from "./parts";
import { GUIDE_MOVES, guideTries, inGuide, preferred } from "./state";

/** The 26 named openings all fit in the middle five lines. */
const CENTRE = { left: 5, top: 5, right: 9, bottom: 9 };

type Shown = "first-moves" | "all-moves" | "openings";
const shown = resetBy<Shown>(line, "first-moves");

/** The button that leads to the list stands at the panel's foot. */
const scrollToTop = (heading: Element | null) => heading?.closest(".study-panel")?.scrollTo(0, 0);

export function Guide() {
  const found = inGuide.answer.value;
  if (inGuide.failure.value) {
    return (
      <>
        <IndexState of={inGuide} />
        <Button label={t("guideAgain")} run={() => guideTries.value++} />
      </>
    );
  }
  if (!found) return <Note>{t("guideLoading")}</Note>;
  if (drill.value?.shown) return <DrillControls isReady />;
  if (found.known && shown.value !== "openings") return <Known known={found.known} />;
  const isOutside = !found.known && game.value.cells().filter(Boolean).length >= 3;
  const swap2 = found.starts.filter(({ code }) => !code);
  const black = nameOfSide("black");
  return (
    <>
      {isOutside && <Note>{t("notInGuide")}</Note>}
      <h2 ref={scrollToTop}>{t("namedOpenings", { side: black })}</h2>
      <Starts starts={found.starts.filter(({ code }) => code)} />
      {swap2[0] && (
        <h2>{t("swap2Starts", { rule: ruleName(lang.value, swap2[0].rule), side: black })}</h2>
      )}
      <Starts starts={swap2} />
      <Note>{t("guideAbout")}</Note>
    </>
  );
}

function Starts({ starts }: { starts: GuideStart[] }) {
  return (
    <div class="guide-starts">
      {starts.map((start) => (
        <Start key={JSON.stringify(start.moves)} start={start} />
      ))}
    </div>
  );
}

function Start({ start: { code, moves, save, chance, verdict } }: { start: GuideStart }) {
  const board = useBoardOfSave(save);
  const points = moves.map((point) => pointName(point, board.height, options.value.labels));
  const side = nameOfSide(verdict.startsWith("black") ? "black" : "white");
  const kind = verdict === "even" ? verdict : verdict.endsWith("wins") ? "wins" : "better";
  return (
    <button type="button" class="guide-start" onClick={() => openBoard(save, "explorer")}>
      <Thumbnail board={board} crop={code ? CENTRE : undefined} />
      <b>{openingTitle(lang.value, code) || points.join(" ")}</b> <span>{estimate(chance)}</span>{" "}
      <small>{t(`verdict-${kind}`, { side })}</small>
    </button>
  );
}

function Known({ known: { side, moves, offers, byOffers } }: { known: GuidePosition }) {
  const listed = shown.value === "all-moves" ? moves : moves.slice(0, GUIDE_MOVES);
  const show = (what: Shown) => () => {
    shown.value = what;
  };
  return (
    <>
      <h2>
        {offers
          ? t("fourthMoves", { side: nameOfSide(side), offers })
          : t("guideMoves", { side: nameOfSide(side) })}
      </h2>
      <div class="study-rows">
        {listed.map((move, place) => (
          <MoveRow key={place} move={move} />
        ))}
      </div>
      {listed.length < moves.length && <Button label={t("showMore")} run={show("all-moves")} />}
      {byOffers.length > 0 && <Offers chances={byOffers} />}
      <DrillControls isReady />
      <Button class="quiet" label={t("allOpenings")} run={show("openings")} />
    </>
  );
}

function Offers({ chances }: { chances: number[] }) {
  return (
    <table class="guide-offers">
      <caption>{t("byOffers", { side: nameOfSide("black") })}</caption>
      <tbody>
        <tr>
          {chances.map((_, index) => (
            <th key={index} scope="col">
              {index + 1}
            </th>
          ))}
        </tr>
        <tr>
          {chances.map((chance, index) => (
            <td key={index}>{estimate(chance)}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

function MoveRow({ move: { points, chance, line } }: { move: GuideMove }) {
  const point = preferred(points);
  return (
    <button type="button" class="study-row" onClick={() => play(point)}>
      <b>{nameOfPoint(point)}</b>
      <span>{estimate(chance)}</span>
      <small>{samePoint(point, points[0]) && nameOfLine(line)}</small>
    </button>
  );
}
