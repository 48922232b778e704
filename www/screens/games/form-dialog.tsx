import type { ComponentChildren } from "preact";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { Actions } from "../../ui/button";
import { Dialog } from "../../ui/modal";
import css from "./style.css";

const t = words("games");

interface Props {
  title: string;
  /** Of the button that submits. */
  label: string;
  isReady?: boolean;
  submit(): unknown;
  close(): void;
  children: ComponentChildren;
}

/** A dialog of fields, which Enter submits. */
export function FormDialog({ title, label, isReady = true, submit, close, children }: Props) {
  adoptStyles(css);
  const submitted = (event: Event) => {
    event.preventDefault();
    if (isReady) submit();
  };
  return (
    <Dialog title={title} close={close}>
      <form class="games-form" onSubmit={submitted}>
        {children}
        <Actions actions={[{ label: t("cancel"), run: close }]}>
          <button type="submit" class="primary" aria-disabled={!isReady || undefined}>
            {label}
          </button>
        </Actions>
      </form>
    </Dialog>
  );
}
