import { lang, words } from "../../locales/text";
import type { Progress } from "../../store/types";

const t = words("games");

export function ProgressBar({ label, progress }: { label: string; progress?: Progress }) {
  const shown = (count: number) => count.toLocaleString(lang.value);
  return (
    <div class="games-progress">
      <p>{label}</p>
      <progress aria-label={label} max={progress?.total} value={progress?.done} />
      <span class="note">
        {progress && t("working", { done: shown(progress.done), total: shown(progress.total) })}
      </span>
    </div>
  );
}
