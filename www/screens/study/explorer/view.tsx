// The Explorer tab: the position in the opening guide, in a library, in many games, and as a drill.
import { useSignal } from "@preact/signals";
import { Button, classes } from "../../../ui/button";
import { Segments, Select } from "../../../ui/fields";
import { ICONS } from "../../../ui/icon";
import { samePoint } from "../../../view/scene";
import type { KnownMove, KnownPosition } from "../../../wasm/full";
import { IconButton, Note } from "../parts";
import { goTo, isWide, play, view } from "../state";
import { nameOfPoint } from "../words";
import { drill } from "./drill";
import { GameFilters, Games } from "./games";
import { Guide } from "./guide";
import { openMerge } from "./merge";
import { Comments, DrillControls, IndexState, libraryChoices, t } from "./parts";
import {
  choose,
  collectionId,
  filter,
  inLibrary,
  libraryId,
  PANES,
  pane,
  preferred,
} from "./state";

export function ExplorerPanel() {
  // On a phone the filters wait behind a button, and leave the room to the moves.
  const isUnfolded = useSignal(false);
  const isGames = pane.value === "games";
  const isGuide = pane.value === "guide";
  const hasFilters = isGames || (!isGuide && libraryChoices().length > 0 && !drill.value);
  const { player, colour } = filter.value;
  const isFiltered = isGames ? collectionId.value || player || colour : !isGuide && libraryId.value;
  const toggle = () => {
    isUnfolded.value = !isUnfolded.value;
  };
  const Pane = { guide: Guide, library: Library, games: Games, drill: Drill }[pane.value];
  return (
    <section class="study-section explorer">
      <div class="study-lead">
        <Segments
          name="pane"
          label={t("tab")}
          choices={PANES.map((name) => [name, t(`pane-${name}`)])}
          value={pane.value}
          change={(chosen) => choose({ pane: chosen })}
        />
        {!isWide.value && (
          <IconButton
            class={classes("small-icon", isFiltered ? "primary" : "quiet")}
            icon={ICONS.sliders}
            label={t(isFiltered ? "filtersInUse" : "filters")}
            run={toggle}
            pressed={hasFilters && isUnfolded.value}
            disabled={!hasFilters}
          />
        )}
      </div>
      {hasFilters && (isWide.value || isUnfolded.value) && (isGames ? <GameFilters /> : <Books />)}
      <Pane />
    </section>
  );
}

function Books() {
  return (
    <Select
      name="library"
      label={t("lookIn")}
      choices={[["", t("thisTree")], ...libraryChoices()]}
      value={libraryId.value ?? ""}
      change={(library) => choose({ library })}
    />
  );
}

function Library() {
  const known = inLibrary.answer.value;
  const isEmpty = known?.moves.length === 0 && !inLibrary.indexing.value;
  return (
    <>
      <IndexState of={inLibrary} />
      {isEmpty && <Note>{t(known.nodes.length > 0 ? "lineEnds" : "notInLibrary")}</Note>}
      <div class="study-rows">
        {known?.moves.map((move, place) => (
          <KnownRow key={place} move={move} labels={known.labels} />
        ))}
      </div>
      <Comments texts={known?.comments ?? []} />
      {known && !libraryId.value && <OtherOrders nodes={known.nodes} />}
      {!libraryId.value && <Button label={t("mergeGames")} run={openMerge} />}
    </>
  );
}

function KnownRow({ move, labels }: { move: KnownMove; labels: KnownPosition["labels"] }) {
  const point = preferred(move.points);
  const label = labels.find((it) => move.points.some((twin) => samePoint(twin, it.point)));
  return (
    <button type="button" class="study-row known-move" onClick={() => play(point)}>
      <b>{nameOfPoint(point)}</b>
      <span>{label?.text}</span>
      <small>
        <em>{move.transposes && t("byAnotherOrder")}</em>
        {move.comment}
      </small>
    </button>
  );
}

/** Leads round the nodes of the tree on the board that have this position. */
function OtherOrders({ nodes }: { nodes: number[] }) {
  const here = view.value.node;
  const others = nodes.filter((node) => node !== here).sort((a, b) => a - b);
  const next = others.find((node) => node > here) ?? others[0];
  if (next === undefined) return null;
  return (
    <div class="study-lead">
      <Note>{t("otherOrders", { count: others.length })}</Note>
      <Button label={t("goThere")} run={() => goTo(next)} />
    </div>
  );
}

function Drill() {
  const isReady = !inLibrary.indexing.value;
  return <DrillControls isReady={isReady} about={t("drillAbout")} />;
}
