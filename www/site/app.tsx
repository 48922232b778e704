// The whole page.
import type { ComponentChildren } from "preact";
import { PlayScreen } from "../screens/play/view";
import { dialogs, type OpenDialog } from "../ui/dialogs";
import { visit } from "../ui/navigation";
import { Header } from "./header";
import { Notices } from "./notices";
import { OpenScreen } from "./open-screen";
import { Sections } from "./sections";
import { NotSavingBar } from "./storage/not-saving";

/** Play stays mounted behind the other screens, so that it is back at once. */
function Main({ children: play }: { children: ComponentChildren }) {
  const { screen, key, input, params } = visit.value;
  return (
    <main>
      <section id="play" hidden={Boolean(screen)}>
        {play}
      </section>
      {screen && <OpenScreen key={key} name={screen} input={{ ...input, params }} />}
    </main>
  );
}

function DialogContent({ dialog }: { dialog: OpenDialog }) {
  return dialog.content(dialog.close);
}

function Dialogs() {
  return dialogs.value.map((dialog) => <DialogContent key={dialog.key} dialog={dialog} />);
}

export function App({ started }: { started: Promise<void> }) {
  return (
    <>
      <NotSavingBar />
      <Header />
      <Main>
        <PlayScreen started={started} />
      </Main>
      <Sections />
      <Notices />
      <Dialogs />
    </>
  );
}
