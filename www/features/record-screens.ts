// The study screens, loaded when one of them opens.
import { adoptStyles } from "../lib/dom";
import css from "./record-screens.css";

export { studyScreen } from "./study/screen";

adoptStyles(css);
