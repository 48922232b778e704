import { lang, words } from "../../locales/text";
import type { Progress } from "../../store/types";

const t = words("games");

interface Props {
  label: string;
  progress?: Progress;
  /** From 0 to 1, for work that has nothing to count. */
  share?: number;
}

export function ProgressBar({ label, progress, share }: Props) {
  const shown = (count: number) => count.toLocaleString(lang.value);
  return (
    <div class="games-progress">
      <p>{label}</p>
      <progress aria-label={label} max={progress?.total} value={progress?.done ?? share} />
      <span class="note">
        {progress && t("working", { done: shown(progress.done), total: shown(progress.total) })}
      </span>
    </div>
  );
}
