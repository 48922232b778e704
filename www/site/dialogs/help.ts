import { h } from "../../lib/dom";
import type { Lang } from "../../lib/i18n";
import { t as siteText } from "../strings";
import { openDialog } from "./dialog";
import { t } from "./strings";

export function openHelp(lang: Lang) {
  const topics = ["helpGoal", "helpThreats", "helpWin", "helpRenju", "helpKeys"] as const;
  openDialog(
    lang,
    siteText(lang, "help"),
    ...topics.map((key) => h("p", {}, t(lang, key))),
    h("p", {}, h("a", { href: "examples.html" }, t(lang, "embedExamples"))),
  );
}
