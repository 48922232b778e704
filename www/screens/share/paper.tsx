// Shows pages in a dialog. While it is open they are all that the browser prints.
import { type ComponentChildren, createPortal } from "preact";
import { adoptStyles } from "../../lib/dom";
import { words } from "../../locales/text";
import { Button } from "../../ui/button";
import { showDialog } from "../../ui/dialogs";
import { Dialog } from "../../ui/modal";
import css from "./paper.css";

const t = words("print");

/** A picture that Rust has written, with all its text escaped. */
export function Figure({ svg }: { svg: string }) {
  return <div class="figure" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** With `waiting`, which says for what, the pages cannot be printed yet. */
type Printout = () => { sheets?(): ComponentChildren; waiting?: string; note?: string };

export function showPaper(title: string, printout: Printout) {
  adoptStyles(css);
  showDialog((close) => {
    const { sheets = () => null, waiting, note } = printout();
    return (
      <Dialog title={title} close={close} class="printing">
        <Button label={t("print")} run={() => print()} disabled={Boolean(waiting)} primary />
        <p class="note" role="status">
          {waiting ?? note ?? t("pdf")}
        </p>
        <section class="paper-preview" tabindex={0} aria-label={t("preview")}>
          {sheets()}
        </section>
        {createPortal(<div class="printout">{sheets()}</div>, document.body)}
      </Dialog>
    );
  });
}
