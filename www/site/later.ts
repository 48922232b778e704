// The parts of the shell that the first move does not need. They load together.
import { adoptStyles } from "../lib/dom";
import choices from "./styles/choices.css";
import lists from "./styles/lists.css";

export { askToResign, openMenu } from "./dialogs/menu";
export { openNewGame } from "./dialogs/new-game";
export { openPlayFrom } from "./dialogs/play-from";
export { openFriendLink, sendLink } from "./friend";

adoptStyles(choices + lists);
