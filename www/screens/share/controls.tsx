// The controls that several tabs have.
import { words } from "../../locales/text";
import { Checkbox, Field, Select, TextField } from "../../ui/fields";
import type { Sharing } from "./state";

const t = words("share");
const LOOKS = ["wood", "paper", "book"] as const;

export function TitleField({ value, change }: { value: string; change(title: string): unknown }) {
  return (
    <TextField name="title" label={t("title")} maxLength={120} value={value} change={change} />
  );
}

export function MoveSlider({ sharing: { entered, outline, choose } }: { sharing: Sharing }) {
  const { at } = entered.value;
  if (outline.lastMove === 0) return null;
  return (
    <Field label={t("afterMove", { number: at, count: outline.lastMove })}>
      <input
        type="range"
        name="move"
        max={outline.lastMove}
        value={at}
        onInput={({ currentTarget }) => choose({ at: currentTarget.valueAsNumber })}
      />
    </Field>
  );
}

export function LookControls({ sharing: { choices, description, choose } }: { sharing: Sharing }) {
  const looks = LOOKS.map((look) => [look, t(`look-${look}`)] as const);
  const { look, coordinates } = choices.value;
  const box = (name: "numbers" | "coordinates", value: boolean) => (
    <Checkbox name={name} label={t(name)} value={value} change={(on) => choose({ [name]: on })} />
  );
  return (
    <div class="looks">
      <Select
        name="look"
        label={t("look")}
        choices={looks}
        value={look}
        change={(look) => choose({ look })}
      />
      {box("numbers", description.value.numbers)}
      {box("coordinates", coordinates)}
    </div>
  );
}
