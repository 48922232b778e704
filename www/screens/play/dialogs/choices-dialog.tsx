// A dialog that asks for a game and a clock: New game, and its like for rooms.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type Action, Button } from "../../../ui/button";
import { showDialog } from "../../../ui/dialogs";
import { Form, SubmitButton } from "../../../ui/form";
import { Dialog } from "../../../ui/modal";
import type { Session } from "../../../wasm/play";
import { type Choices, explainChoices, sessionOf } from "./choices";
import { type ChoicesForm, Games, MoreOptions, SeatAndClock } from "./game-form";

interface Question {
  title: string;
  /** They come before the rules. */
  fields?(form: ChoicesForm): ComponentChildren;
  submit: { label: string; autofocus?: boolean };
  /** A quiet button beside that one. */
  other?: Action;
  below?: ComponentChildren;
  /** It is not called if the dialog has been closed while a start was being found. */
  done(session: Session, choices: Choices): unknown;
}

/** The question is put anew at each rendering, so that it follows the language. */
export function askForChoices(initial: Choices, question: () => Question): ChoicesForm {
  const choices = signal(initial);
  const problem = signal("");
  const isBusy = signal(false);
  let isOpen = true;

  const form: ChoicesForm = {
    get choices() {
      return choices.value;
    },
    change(changes) {
      choices.value = { ...choices.value, ...changes };
      problem.value = "";
    },
    refuse(error) {
      problem.value = explainChoices(error);
    },
  };
  const finish = async () => {
    if (isBusy.value) return;
    const chosen = choices.value;
    isBusy.value = true;
    try {
      const session = await sessionOf(chosen);
      if (isOpen) await question().done(session, chosen);
      close();
    } catch (error) {
      form.refuse(error);
    }
    isBusy.value = false;
  };
  const content = () => {
    const { title, fields, submit, other, below } = question();
    return (
      <Dialog title={title} close={close}>
        <Form submit={finish}>
          {fields?.(form)}
          <SeatAndClock form={form} />
          <Games form={form} />
          <MoreOptions form={form} />
          <div class="foot">
            <p class="bad" role="alert">
              {problem.value}
            </p>
            <div class="actions">
              {other && <Button class="quiet" {...other} />}
              <SubmitButton {...submit} disabled={isBusy.value} />
            </div>
          </div>
        </Form>
        {below}
      </Dialog>
    );
  };
  const close: () => void = showDialog(content, () => {
    isOpen = false;
  });
  return form;
}
