// The user's record against the computer, and what Rust makes of it.
import { computed } from "@preact/signals";
import type { Match } from "../../play/match";
import { firstVersionOf } from "../../store/ids";
import { record, withResult } from "../../store/things/record";
import { ladderAfter } from "../../wasm/play";
import { gameId } from "./keeping";

export const ladder = computed(() => ladderAfter(record.value.results));

/** Counting the same end again changes nothing. */
export function countResult({ view: { result } }: Match) {
  const id = result && gameId();
  if (!id) return;
  const dated = { id: firstVersionOf(id), at: Date.now(), ...result };
  record.update((before) => withResult(before, dated));
}
