import { h } from "../../lib/dom";
import { siteText, dialogsText as t } from "../../locales/text";
import { openDialog } from "../../ui/dialog";
import type { Shell } from "../shell";

export function openHelp({ lang }: Shell) {
  const topics = ["helpGoal", "helpThreats", "helpWin", "helpRenju", "helpKeys"] as const;
  openDialog(
    lang,
    siteText(lang, "help"),
    ...topics.map((key) => h("p", {}, t(lang, key))),
    h("p", {}, h("a", { href: "examples.html" }, t(lang, "embedExamples"))),
  );
}
