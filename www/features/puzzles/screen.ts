// The Puzzles screen: the list, or the puzzle that its input names.
import { fill } from "../../lib/dom";
import type { Screen } from "../../ui/host";
import type { AnyPuzzle } from "./course";
import { hub } from "./hub";
import { Solving } from "./solving";

export const puzzlesScreen: Screen = (root, host, input) => {
  let solving: Solving | undefined;

  const open = (puzzle?: AnyPuzzle) => {
    const next = puzzle && new Solving(host, puzzle, open);
    solving?.dispose();
    solving = next;
    host.remember({ data: puzzle });
    fill(root, solving?.desk.element ?? hub(host.lang, open));
    root.parentElement?.scrollTo(0, 0);
    // The button that led here is gone, and the focus with it.
    if (solving) solving.desk.view.focus();
    else root.parentElement?.focus({ preventScroll: true });
  };

  open(input.data as AnyPuzzle | undefined);
  return {
    update: () => (solving ? solving.update() : fill(root, hub(host.lang, open))),
    dispose: () => solving?.dispose(),
  };
};
