// Signals whose values belong to something that changes, such as the position on the board.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

/** Beyond this, the value that was used longest ago is forgotten. */
export const MOST_REMEMBERED = 2000;

export class Scoped<Value> {
  constructor(private readonly signals: ReadonlySignal<Signal<Value>>) {}

  get value(): Value {
    return this.signals.value.value;
  }

  set value(value: Value) {
    this.current.value = value;
  }

  /** The present scope's own signal, for an answer that may come after the scope has been left. */
  get current(): Signal<Value> {
    return this.signals.peek();
  }
}

/** Goes back to `initial` whenever `scope` changes. */
export function resetBy<Value>(scope: ReadonlySignal<unknown>, initial: Value): Scoped<Value> {
  return new Scoped(
    computed(() => {
      scope.value;
      return signal(initial);
    }),
  );
}

/** Has a value for each key, until `scope` changes. */
export function keptBy<Value>(
  scope: ReadonlySignal<unknown>,
  key: ReadonlySignal<string>,
  initial: Value,
): Scoped<Value> {
  const maps = computed(() => {
    scope.value;
    return new Map<string, Signal<Value>>();
  });
  return new Scoped(
    computed(() => {
      const known = maps.value;
      const own = known.get(key.value) ?? signal(initial);
      known.delete(key.value);
      known.set(key.value, own);
      if (known.size > MOST_REMEMBERED) known.delete(known.keys().next().value as string);
      return own;
    }),
  );
}
