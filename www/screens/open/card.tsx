// What Open shows of one file: its question, its games, or why it has none.
import { lang, words } from "../../locales/text";
import type { FileContents, Question } from "../../store/worker/import";
import { Button } from "../../ui/button";
import { Select } from "../../ui/fields";
import { open } from "../../ui/navigation";
import { explainRecord, explainWarning } from "../../ui/record-errors";
import { Thumbnail } from "../../ui/thumbnail";
import { RuleSelect, SizeSelect } from "../games/board-fields";
import { counted } from "../games/describe";
import { GameSummary } from "../games/summary";
import { type Batch, type Entry, encodingName } from "./state";

const t = words("open");
const gamesWords = words("games");

const WINDOWS = ["1250", "1251", "1252", "1254", "1257", "1258"].map((page) => `windows-${page}`);
const ENCODINGS = [
  "UTF-8",
  "UTF-16LE",
  "GBK",
  "Big5",
  "Shift_JIS",
  "EUC-JP",
  "EUC-KR",
  "KOI8-R",
  ...WINDOWS,
];
/** So many moves tell two readings apart. */
const MOVES_SHOWN = 6;

interface Props {
  batch: Batch;
  entry: Entry;
}

function Answers({ batch, entry, question }: Props & { question: Question }) {
  return (
    <>
      <p>
        {t("whichOne")} {t("doubt", { text: question.text })}
      </p>
      <div class="open-answers">
        {question.answers.map(({ way, moves, ...board }) => {
          const names = moves.split(" ").filter(Boolean);
          const start =
            names.slice(0, MOVES_SHOWN).join(" ") + (names.length > MOVES_SHOWN ? " …" : "");
          const facts = [
            `${board.width}×${board.height}`,
            start,
            gamesWords("moves", { count: names.length }),
          ];
          return (
            <button
              key={way}
              type="button"
              aria-pressed={entry.options.value.ways?.includes(way)}
              onClick={() => batch.answer(entry, way)}
            >
              <Thumbnail board={board} crop={null} />
              <b>{t(way)}</b>
              <small>{facts.slice(0, start ? undefined : 1).join(" · ")}</small>
            </button>
          );
        })}
      </div>
    </>
  );
}

function Summary({ contents: { count, known, warned, unkept } }: { contents: FileContents }) {
  const sentences = [
    unkept > 0 ? t("unkept", counted(unkept)) : t("kept", counted(count)),
    known > 0 && t("known", counted(known)),
    warned > 0 && count > 1 && t("warned", counted(warned)),
  ];
  return (
    <p class="note" role="status">
      {sentences.filter(Boolean).join(" ")}
    </p>
  );
}

function Games({ contents: { count, collection, shown } }: { contents: FileContents }) {
  const study = (game: string) => () => open("study", { params: { game } });
  return (
    <>
      {collection && (
        <Button
          label={t("showAll")}
          primary={count > shown.length}
          run={() => open("library", { params: { in: collection } })}
        />
      )}
      <ul class="games-list open-games">
        {shown.map((row) => {
          const warning = row.report?.warnings.find(({ code }) => code !== "encoding-guessed");
          return (
            <li key={row.id}>
              <button type="button" class="games-row" onClick={study(row.id)}>
                <GameSummary row={row} warning={warning && explainWarning(lang.value, warning)} />
              </button>
              {row.original && (
                <Button label={gamesWords("openEditedCopy")} run={study(row.original)} />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** What the record does not state, with a control to have it read otherwise. */
function Assumed({ batch, entry }: Props) {
  const { assumed = [], shown = [] } = entry.contents.value ?? {};
  const [first, second] = assumed;
  if (!first || !shown[0]) return null;
  return (
    <>
      <p class="note">{t(second ? "assumed-both" : `assumed-${first}`)}</p>
      <div class="fields">
        {assumed.includes("size") && (
          <SizeSelect board={shown[0]} change={(size) => batch.reread(entry, size)} />
        )}
        {assumed.includes("rule") && (
          <RuleSelect board={shown[0]} change={(rule) => batch.reread(entry, { rule })} />
        )}
      </div>
    </>
  );
}

/** Offered wherever a file's bytes may have been taken for the wrong characters. */
function Encoding({ batch, entry }: Props) {
  const { record, options, status } = entry;
  const { sample, guessedEncoding } = entry.contents.value ?? {};
  const fault =
    status.value.kind === "refused" && (status.value.error as { detail?: string }).detail;
  const isInDoubt =
    sample ||
    guessedEncoding ||
    options.value.encoding ||
    fault === "binary" ||
    fault === "unknown-format";
  if (typeof record === "string" || !isInDoubt) return null;
  const automatic = guessedEncoding
    ? t("guessed", { encoding: encodingName(guessedEncoding) })
    : t("automatic");
  return (
    <>
      {sample && <p class="note open-sample">{t("sample", { text: sample })}</p>}
      <Select
        name="encoding"
        label={t("encoding")}
        value={options.value.encoding ?? ""}
        choices={[["", automatic], ...ENCODINGS.map((name) => [name, encodingName(name)] as const)]}
        change={(name) => batch.reread(entry, { encoding: name || undefined })}
      />
    </>
  );
}

export function Card(props: Props) {
  const { batch, entry } = props;
  const { record } = entry;
  const [status, question] = [entry.status.value, entry.question.value];
  return (
    <section class="card stack open-card">
      <h2>{record instanceof File ? record.name : t("pasted")}</h2>
      {status.kind === "waiting" && <p class="note">{t("waiting")}</p>}
      {status.kind === "stopped" && (
        <p role="status">{t(status.wasKeeping ? "stoppedKeeping" : "stopped")}</p>
      )}
      {status.kind === "refused" && (
        <p class="warning open-problem" role="alert">
          {explainRecord(lang.value, status.error)}
        </p>
      )}
      {status.kind === "games" && <Summary contents={status} />}
      {question && <Answers {...props} question={question} />}
      <Assumed {...props} />
      <Encoding {...props} />
      {status.kind === "stopped" && (
        <Button label={t("again")} run={() => batch.reread(entry, {})} />
      )}
      {status.kind === "games" && <Games contents={status} />}
    </section>
  );
}
