// The controls of the New game dialog: whom to play, how, which game, and the rest folded away.
import type { ComponentChildren } from "preact";
import { lang, words } from "../../../locales/text";
import { lists, openingTitle } from "../../../play/lists";
import { Checkbox, type Choice, Field, Select, TextField } from "../../../ui/fields";
import { ICONS, Icon } from "../../../ui/icon";
import { viewOptions } from "../../../ui/settings";
import { sideName } from "../../../view/names";
import type { Opening } from "../../../wasm/play";
import { type Choices, clockRange, gameOptions, PRESETS, type Preset, presets } from "./choices";
import { Diagram, FIVE, FOUL } from "./diagram";
import { LevelTiles, Tiles } from "./tiles";

const t = words("dialogs");
const siteWords = words("site");
const playWords = words("play");
const named = words("errors");

const OPPONENTS = {
  computer: "M5 8h14v11H5zm7 0V4M9 12v2m6-2v2M2 12v3m20-3v3",
  human: ICONS.people,
  live: ICONS.live,
  link: "m9 15 6-6m-4-3 1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
};

const PICTURES: Record<Preset, () => ComponentChildren> = {
  gomoku: () => <Diagram rows={FIVE} />,
  standard: () => <Diagram rows="....... ....o.. ..o.... .xxxxx. ...oo.. ....... ......." />,
  renju: () => <Diagram rows={FOUL} />,
  omok: () => <Diagram rows="....... .x...x. ....... .oo!... ...o.x. .x.o... ......." />,
  caro: () => <Diagram rows="....... ....... ..o.o.. oxxxxx. ...o... ....... ......." />,
  big: () => <Diagram rows={FIVE} margin={3} />,
  mini: () => <Diagram rows="..... .ox.. .xxo. ..o.. ....." />,
  tictactoe: () => <Diagram rows="x.o .xo ..x" />,
  custom: () => <Icon path={ICONS.sliders} />,
};

export interface ChoicesForm {
  readonly choices: Choices;
  change(changes: Partial<Choices>): void;
  /** Says why the choices will not do. */
  refuse(error: unknown): void;
}

/** The props that tie a control to one of the choices. */
function bind({ choices, change }: ChoicesForm, name: keyof Choices) {
  return { name, value: choices[name], change: (value: string) => change({ [name]: value }) };
}

type NumberName = "width" | "height" | "k" | "minutes" | "increment" | "seconds";

function NumberField({
  form,
  name,
  min,
  max,
}: {
  form: ChoicesForm;
  name: NumberName;
  min: number;
  max: number;
}) {
  const { value, change } = bind(form, name);
  return (
    <Field label={t(name)}>
      <input
        type="number"
        name={name}
        defaultValue={value}
        min={Math.floor(min)}
        max={max}
        onInput={({ currentTarget }) => change(currentTarget.value)}
      />
    </Field>
  );
}

export function Opponents({ form, hasRelay }: { form: ChoicesForm; hasRelay: boolean }) {
  const { opponent } = form.choices;
  const tiles = Object.entries(OPPONENTS)
    .filter(([value]) => hasRelay || value !== "live")
    .map(([value, path]) => ({ value, picture: <Icon path={path} />, label: t(value as "live") }));
  return (
    <>
      <Tiles legend={t("opponent")} tiles={tiles} {...bind(form, "opponent")} />
      {opponent === "link" && <p class="note">{siteWords("trust")}</p>}
      {opponent === "live" && <p class="note">{t("liveAbout")}</p>}
      {opponent === "computer" && <LevelTiles {...bind(form, "level")} />}
      {opponent === "human" && (
        <div class="fields">
          <TextField
            label={playWords("first")}
            placeholder={t("name")}
            {...bind(form, "firstName")}
          />
          <TextField
            label={playWords("second")}
            placeholder={t("name")}
            {...bind(form, "secondName")}
          />
        </div>
      )}
    </>
  );
}

export function SeatAndClock({ form }: { form: ChoicesForm }) {
  const { opponent, opening, clock } = form.choices;
  const { look } = viewOptions(gameOptions(form.choices));
  const seats: Choice<string>[] = [
    ["first", opening ? t("opens") : t("goesFirst", { side: sideName(lang.value, "black", look) })],
    [
      "second",
      opening ? t("picks") : t("goesSecond", { side: sideName(lang.value, "white", look) }),
    ],
  ];
  const clocks: Choice<string>[] = [
    ["", t("noClock")],
    ["increment", t("withIncrement")],
    ["per-move", t("perMove")],
  ];
  const isTimed = opponent !== "link";
  return (
    <>
      <div class="fields">
        {opponent !== "human" && <Select label={t("you")} choices={seats} {...bind(form, "you")} />}
        {isTimed && <Select label={t("clock")} choices={clocks} {...bind(form, "clock")} />}
      </div>
      {isTimed && clock === "increment" && (
        <div class="fields">
          <NumberField form={form} name="minutes" {...clockRange("baseMs")} />
          <NumberField form={form} name="increment" {...clockRange("incrementMs")} />
        </div>
      )}
      {isTimed && clock === "per-move" && (
        <NumberField form={form} name="seconds" {...clockRange("moveMs")} />
      )}
    </>
  );
}

/** A preset that is just a rule goes by that rule's name. */
function presetName(preset: Preset): string {
  const options = PRESETS[preset];
  return "rule" in options ? named(options.rule) : t(preset as "custom");
}

export function Games({ form }: { form: ChoicesForm }) {
  const preset = form.choices.preset as Preset;
  const tiles = presets().map((value) => ({
    value,
    picture: PICTURES[value](),
    label: presetName(value),
  }));
  const rules = lists().rules.map((rule) => [rule, named(rule)] as const);
  return (
    <>
      <Tiles legend={t("game")} tiles={tiles} {...bind(form, "preset")} />
      <p class="note" aria-live="polite">
        {t(`${preset}About`)}
      </p>
      {preset === "custom" && (
        <div class="fields">
          {(["width", "height", "k"] as const).map((name) => (
            <NumberField form={form} name={name} min={3} max={26} />
          ))}
          <Select<string> label={t("rule")} choices={rules} {...bind(form, "rule")} />
        </div>
      )}
    </>
  );
}

export function MoreOptions({ form }: { form: ChoicesForm }) {
  const { preset, opening, from, overline } = form.choices;
  const openings: Choice<string>[] = [
    ["", t("noOpening")],
    ...lists().openings.map((each) => [each, named(each)] as const),
  ];
  const starts: Choice<string>[] = [
    ["", t("emptyBoard")],
    ["balanced", t("balanced")],
    ...lists().namedOpenings.map((code) => [code, openingTitle(lang.value, code)] as const),
  ];
  // What is folded away and not as usual is named, so that it is no surprise.
  const unusual = [
    opening && named(opening as Opening),
    from && starts.find(([value]) => value === from)?.[1],
    preset === "caro" && overline && t("overline"),
  ];
  return (
    <details>
      <summary>
        {t("more")}
        <small>{unusual.filter(Boolean).join(" · ")}</small>
      </summary>
      <div class="stack">
        <Select label={t("opening")} choices={openings} {...bind(form, "opening")} />
        {opening && <p class="note">{t(`${opening as Opening}About`)}</p>}
        <Select label={t("from")} choices={starts} {...bind(form, "from")} />
        {preset === "caro" && (
          <Checkbox
            name="overline"
            label={t("overline")}
            value={Boolean(overline)}
            change={(isOn) => form.change({ overline: isOn ? "on" : "" })}
          />
        )}
      </div>
    </details>
  );
}
