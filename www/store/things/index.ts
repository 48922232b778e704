// Every thing that the site stores. One that is missing here would be missing from backups.
import "./course";
import "./device";
import "./first-goes";
import "./live";
import "./my-set";
import "./play";
import "./practice";
import "./puzzles";
import "./record";
import "./rooms";
import "./settings";
import "./study";
