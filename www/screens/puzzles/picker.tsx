// Picks puzzles, and puts them in order, for homework or a worksheet. The address holds the choice.
import { useSignal } from "@preact/signals";
import { shortHash } from "../../lib/hash";
import { words } from "../../locales/text";
import { progress } from "../../store/things/puzzles";
import { Actions } from "../../ui/button";
import { setParams, useTitle, visit } from "../../ui/navigation";
import { notify, onDemand } from "../../ui/notice";
import { filterOf, filterParams } from "./address";
import { type AnyPuzzle, isOwn, readGame } from "./collection";
import { MOST_HOMEWORK } from "./homework-address";
import { PuzzleList } from "./list";
import { knownPuzzles } from "./packs";
import { Tile } from "./parts";

const t = words("puzzles");

function keyOf(puzzle: AnyPuzzle): string {
  return isOwn(puzzle) ? shortHash(puzzle.link) : puzzle.id;
}

export function Picker() {
  useTitle(t("pickTitle"));
  const unfolded = useSignal(["own", "grade1"]);
  const { params } = visit.value;
  const filter = filterOf(params);
  const known = new Map(
    [...knownPuzzles.value, ...progress.value.own].map((one) => [keyOf(one), one]),
  );
  const picked = [...new Set(params.picks?.split("."))].flatMap((key) => known.get(key) ?? []);

  const choose = (list: AnyPuzzle[], shown = filter) => {
    const picks = list.map(keyOf).join(".");
    setParams({ view: "pick", ...filterParams(shown), ...(picks && { picks }) });
  };
  const toggle = (puzzle: AnyPuzzle) => {
    if (picked.includes(puzzle)) choose(picked.filter((other) => other !== puzzle));
    else if (picked.length < MOST_HOMEWORK) choose([...picked, puzzle]);
    else notify(t("tooMany", { count: MOST_HOMEWORK }));
  };
  const handOver = () => {
    const items = picked.map((one) => ({
      save: readGame(one, (game) => game.save()),
      goal: one.goal,
    }));
    onDemand(import("../share/set-dialog"), ({ openHomework }) => openHomework(items));
  };
  const disabled = picked.length === 0;
  const actions = [
    { label: t("clear"), run: () => choose([]), disabled },
    { label: t("resume"), run: handOver, disabled, primary: true },
  ];
  return (
    <div class="page puzzle-page">
      <div class="card puzzle-tray">
        <p role="status">{t(disabled ? "pickAbout" : "picked", { count: picked.length })}</p>
        <Actions actions={actions} />
      </div>
      <PuzzleList
        filter={filter}
        onFilter={(chosen) => choose(picked, chosen)}
        unfolded={unfolded}
        tile={(one) => (
          <Tile
            key={keyOf(one)}
            puzzle={one}
            picked={picked.indexOf(one) + 1}
            run={() => toggle(one)}
          />
        )}
      />
    </div>
  );
}
