import type { ComponentChildren } from "preact";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { Actions } from "../../ui/button";
import { Form, SubmitButton } from "../../ui/form";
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
  return (
    <Dialog title={title} close={close}>
      <Form submit={() => isReady && submit()}>
        {children}
        <Actions actions={[{ label: t("cancel"), run: close }]}>
          <SubmitButton label={label} disabled={!isReady} />
        </Actions>
      </Form>
    </Dialog>
  );
}
