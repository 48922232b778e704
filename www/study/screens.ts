// The study screens, loaded when one of them opens.
import { adoptStyles } from "../lib/dom";
import css from "./study.css";

export { studyScreen } from "./board/screen";
export { libraryScreen } from "./library-screen";
export { openScreen } from "./open-screen";

adoptStyles(css);
