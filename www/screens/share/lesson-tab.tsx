// A diagram, a replay or a puzzle, shown live by the very element that the code makes.
import { words } from "../../locales/text";
import { Segments } from "../../ui/fields";
import { proportions } from "../../view/layout";
import { LookControls, MoveSlider, TitleField } from "./controls";
import { Outputs } from "./outputs";
import { SiteBoard } from "./site-board";
import type { Sharing } from "./state";
import { SetButtons, TaskField } from "./task";

const t = words("share");
const KINDS = ["diagram", "replay", "puzzle"] as const;

export function LessonTab({ sharing }: { sharing: Sharing }) {
  const { outline, choose, excerpt } = sharing;
  const choices = sharing.choices.value;
  const { kind, coordinates } = choices;
  const { boards, part } = sharing.description.value;
  // Until a puzzle is known to have an answer, only its position shows, and nothing is passed on.
  const isSound = kind !== "puzzle" || choices.answer.length > 0;
  const position = () => excerpt.describe({ ...choices, kind: "diagram", numbers: false }).boards;
  const shown = (isSound ? boards : position()).embedded;
  const { across, down } = proportions(part, coordinates);
  const ratio = kind === "diagram" ? across / down : undefined;
  const kinds = KINDS.map((each) => [each, t(each)] as const);
  return (
    <>
      <div class="stack">
        <Segments
          name="kind"
          label={t("kind")}
          choices={kinds}
          value={kind}
          change={(kind) => choose({ kind })}
        />
        <div class="preview">
          <SiteBoard board={shown} />
          {shown.title && <b>{shown.title}</b>}
          {shown.caption && <p>{shown.caption}</p>}
        </div>
      </div>
      <div class="stack">
        <MoveSlider sharing={sharing} />
        {kind === "puzzle" && <TaskField sharing={sharing} />}
        <TitleField value={sharing.entered.value.title} change={(title) => choose({ title })} />
        <LookControls sharing={sharing} />
        <div class="stack" role="status">
          {outline.goal && kind !== "puzzle" && (
            <p class="note warning">{t(`notPuzzle-${kind}`)}</p>
          )}
          {outline.isCutDown && <p class="note warning">{t("cutDown")}</p>}
        </div>
        <div class="stack" hidden={!isSound}>
          <Outputs boards={boards} fragment={sharing.puzzleLink} ratio={ratio} />
        </div>
        {kind === "puzzle" && <SetButtons sharing={sharing} />}
      </div>
    </>
  );
}
