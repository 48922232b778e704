// What the coach says while the engine downloads, and when it fails.
import { downloadedKb } from "../../engine/client";
import type { Lang } from "../../lib/i18n";
import { wordsIn } from "../../locales/text";
import { failureOf } from "../computer";

const playText = wordsIn("play");

/** Nothing, unless this kind of job is waiting for a download. */
export function downloadText(lang: Lang, kind: "judge" | "review" | "analyse"): string | undefined {
  const kilobytes = downloadedKb(kind);
  return kilobytes === undefined ? undefined : playText(lang, "engineLoading", { kilobytes });
}

export function failureText(lang: Lang, error: unknown): string {
  return playText(lang, `engine-${failureOf(error)}`);
}
