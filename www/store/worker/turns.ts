/** Runs a transaction's work on many games side by side, but in order for those of one name. */
export function inTurnsBy<Item, Result>(
  items: Item[],
  nameOf: (item: Item) => unknown,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const latest = new Map<unknown, Promise<Result>>();
  const results = items.map((item) => {
    const result = latest.get(nameOf(item))?.then(() => work(item)) ?? work(item);
    latest.set(nameOf(item), result);
    return result;
  });
  return Promise.all(results);
}
