import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "./icon";

export interface Action {
  label: string;
  run(): unknown;
  disabled?: boolean;
  primary?: boolean;
  /** Shown in place of the label, which screen readers still get. */
  symbol?: string;
  /** One of `ICONS`, or another path, shown with the label. */
  icon?: string;
  /** Sets it apart, as something that cannot be taken back. */
  destructive?: boolean;
  /** For a button that stays down. */
  pressed?: boolean;
  /** Takes the focus when its dialog opens. */
  autofocus?: boolean;
  class?: string;
  /** What an embedded board's `controls` calls it. One without a name always shows. */
  name?: string;
}

export type MaybeAction = Action | false | null | undefined;

/** Joins the class names that are there. */
export function classes(...names: unknown[]): string | undefined {
  return names.filter(Boolean).join(" ") || undefined;
}

/** One that is disabled says so with `aria-disabled`, which lets it keep the focus. */
export function Button(action: Action) {
  const { label, symbol, icon, disabled, primary, destructive } = action;
  return (
    <button
      type="button"
      class={classes(action.class, primary && "primary", destructive && "destructive")}
      aria-label={symbol && label}
      title={symbol && label}
      aria-disabled={disabled || undefined}
      aria-pressed={action.pressed}
      autofocus={action.autofocus}
      onClick={() => disabled || action.run()}
    >
      {icon && <Icon path={icon} />}
      {symbol ?? label}
    </button>
  );
}

interface ActionsProps {
  actions: MaybeAction[];
  /** With "tools", each is a quiet button with its icon above its label. */
  class?: string;
  children?: ComponentChildren;
}

/** A row of buttons. They have no keys, so a button that takes another's place has its focus. */
export function Actions({ actions, class: name, children }: ActionsProps) {
  return (
    <div class={classes("actions", name)}>
      {actions.flatMap((action) => (action ? <Button {...action} /> : []))}
      {children}
    </div>
  );
}

interface FileButtonProps extends Omit<Action, "run"> {
  take(files: File[]): unknown;
  multiple?: boolean;
}

/** Any file may be a record, whatever its name, so none is filtered out. */
export function FileButton({ take, multiple, ...action }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (files.length > 0) take(files);
  };
  return (
    <>
      <Button {...action} run={() => input.current?.click()} />
      <input ref={input} type="file" multiple={multiple} hidden onChange={chosen} />
    </>
  );
}
