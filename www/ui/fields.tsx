// The controls of a form. Each shows the value that it is given, and reports a change.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { words } from "../locales/text";

const t = words("dialogs");

export type Choice<Value> = readonly [value: Value, label: string];

interface Control<Value> {
  name: string;
  label: string;
  value: Value;
  change(value: Value): unknown;
  disabled?: boolean;
}

interface Chooser<Value> extends Control<Value> {
  choices: readonly Choice<Value>[];
}

/** The properties with which a control shows a signal, and sets it. */
export function bound<Value>(signal: { value: Value }) {
  return { value: signal.value, change: (value: Value) => Object.assign(signal, { value }) };
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is its child
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Select<Value extends string | number>(props: Chooser<Value>) {
  const { name, label, value, choices, change, disabled } = props;
  const chosen = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    const choice = choices[currentTarget.selectedIndex];
    if (choice) change(choice[0]);
  };
  return (
    <Field label={label}>
      <select name={name} value={value} disabled={disabled} onChange={chosen}>
        {choices.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** Radio buttons in a row. */
export function Segments<Value extends string | number>(props: Chooser<Value>) {
  const { name, label, value, choices, change, disabled } = props;
  return (
    <div class="field">
      <span>{label}</span>
      <div class="segments" role="radiogroup" aria-label={label}>
        {choices.map(([key, text]) => (
          <label key={key}>
            <input
              type="radio"
              name={name}
              value={key}
              checked={key === value}
              disabled={disabled}
              onChange={() => change(key)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Checkbox({ name, label, value, change, disabled }: Control<boolean>) {
  return (
    <label class="check">
      <input
        type="checkbox"
        name={name}
        checked={value}
        disabled={disabled}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

interface TextProps extends Control<string> {
  maxLength?: number;
  placeholder?: string;
  autocomplete?: "nickname";
  autofocus?: boolean;
  /** Makes it a box of several lines. */
  rows?: number;
}

/** Reports each keystroke. */
export function TextField({ label, change, rows, ...rest }: TextProps) {
  const typed = ({ currentTarget }: { currentTarget: { value: string } }) =>
    change(currentTarget.value);
  return (
    <Field label={label}>
      {rows ? (
        <textarea {...rest} rows={rows} onInput={typed} />
      ) : (
        <input autocomplete="off" {...rest} type="text" onInput={typed} />
      )}
    </Field>
  );
}

/** A text with a Copy button. Where the clipboard is closed, the button selects the text. */
export function CopyField({ label, text, rows }: { label: string; text: string; rows: number }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<{ text: string; word: "copied" | "copyFailed" } | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, word: "copied" };
    } catch {
      box.current?.focus();
      outcome.value = { text, word: "copyFailed" };
    }
  };
  return (
    <div class="copy">
      <Field label={label}>
        <textarea
          ref={box}
          readonly
          rows={rows}
          value={text}
          onFocus={() => box.current?.select()}
        />
      </Field>
      <button type="button" aria-live="polite" onClick={copy}>
        {t(outcome.value?.text === text ? outcome.value.word : "copy")}
      </button>
    </div>
  );
}
