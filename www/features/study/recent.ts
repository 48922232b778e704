/** What the engine has found about each position, for those that were visited last. */
export class Recent<Value> {
  private readonly values = new Map<string, Value>();

  constructor(
    private readonly make: () => Value,
    private readonly most = 2000,
  ) {}

  /** The value for a key, which is made if there is none. */
  visit(key: string): Value {
    const { values } = this;
    const value = values.get(key) ?? this.make();
    values.delete(key);
    values.set(key, value);
    const [oldest = key] = values.keys();
    if (values.size > this.most) values.delete(oldest);
    return value;
  }
}
