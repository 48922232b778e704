// What the coach says while the engine downloads, and when it fails.
import { signal } from "@preact/signals";
import { downloadedBytes, watchDownload } from "../../engine/client";
import type { Lang } from "../../lib/i18n";
import { wordsIn } from "../../locales/text";
import { failureOf } from "../computer";

const playText = wordsIn("play");

/** Is new at each step of a download. */
const downloads = signal({ bytesOf: downloadedBytes });
watchDownload(() => {
  downloads.value = { bytesOf: downloadedBytes };
});

/** Nothing, unless this kind of job is waiting for a download. */
export function downloadText(lang: Lang, kind: "judge" | "review"): string | undefined {
  const bytes = downloads.value.bytesOf(kind);
  if (bytes === null) return undefined;
  return playText(lang, "engineLoading", { kilobytes: Math.round(bytes / 1000) });
}

export function failureText(lang: Lang, error: unknown): string {
  return playText(lang, `engine-${failureOf(error)}`);
}
