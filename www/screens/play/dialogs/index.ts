// Play's dialogs, which load together.
import { adoptStyles } from "../../../lib/dom";
import css from "./style.css";

export { openHowToPlay } from "./how-to-play";
export { openNewGame } from "./new-game";
export { openPlayFrom } from "./play-from";
export { openResign } from "./resign";
export { openSavedGames } from "./saved-games";

adoptStyles(css);
