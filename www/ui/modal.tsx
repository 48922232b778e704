import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { adoptStyles } from "../lib/dom";
import { words } from "../locales/text";
import { Actions, Button } from "./button";
import css from "./dialog.css";
import { showDialog } from "./dialogs";

const t = words("site");

interface DialogProps {
  title: string;
  /** The function that `showDialog` hands to its content. */
  close(): void;
  class?: string;
  children: ComponentChildren;
}

export function Dialog({ title, close, class: name, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const pressed = useRef<EventTarget>(null);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDialogElement;
    // A second tap may have asked for it again while its code was loading.
    const others = [...document.querySelectorAll("dialog[open]")];
    if (others.some((other) => other.getAttribute("aria-label") === title)) return close();
    adoptStyles(css);
    dialog.showModal();
    // The focus may have scrolled it to a button that would be in sight anyway.
    if (dialog.querySelector(".foot")) dialog.scrollTop = 0;
    // Closing, unlike removing, gives the focus back to what opened it.
    return () => dialog.close();
  }, []);
  // The backdrop counts as the dialog itself. A drag that merely ends there does not close it.
  const clicked = ({ target }: Event) => {
    if (target === element.current && pressed.current === target) close();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={element}
      class={name}
      aria-label={title}
      onClose={close}
      onPointerDown={({ target }) => {
        pressed.current = target;
      }}
      onClick={clicked}
    >
      <div class="dialog-head">
        <h2>{title}</h2>
        <Button class="icon" label={t("close")} symbol="×" run={close} />
      </div>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/** Asks before something that cannot be taken back. Keeping things as they are is the default. */
export function confirmAction(question: string, label: string, run: () => unknown) {
  showDialog((close) => {
    const confirm = () => {
      close();
      run();
    };
    const actions = [
      { label: t("cancel"), run: close, autofocus: true },
      { label, run: confirm, destructive: true },
    ];
    return (
      <Dialog title={label} close={close}>
        <p>{question}</p>
        <Actions actions={actions} />
      </Dialog>
    );
  });
}
