// The one way in which an engine gets a network's weights: in the worker, a page or Node.
import { codeOf } from "../lib/errors";

/** After a failure the engine does without for this long, so that no move waits for it again. */
export const RETRY_MS = 60_000;

export interface WeightsSource {
  /** At once from a disk, or later from the network. */
  read(name: string): Uint8Array | Promise<Uint8Array>;
  /** The engine has taken the file. */
  loaded?(name: string): void;
  /** The engine goes on with its pattern evaluation. */
  failed(name: string, error: unknown): void;
  /** Whether a download that stalls is first thrown, for the user to try again. */
  throwsStall?: boolean;
}

export class WeightsLoader {
  private readonly loading = new Map<string, Promise<void>>();
  private readonly failedAt = new Map<string, number>();
  private readonly stalled = new Set<string>();

  constructor(
    private readonly engine: { loadWeights(name: string, bytes: Uint8Array): void },
    private readonly source: WeightsSource,
  ) {}

  /** Loads the file that the engine wants, if any. Only a download gives a promise to wait for. */
  load(name: string | undefined): Promise<void> | undefined {
    if (!name || this.hasJustFailed(name)) return undefined;
    if (this.loading.has(name)) return this.loading.get(name);
    try {
      const bytes = this.source.read(name);
      if (bytes instanceof Promise) return this.whenArrived(name, bytes);
      this.take(name, bytes);
    } catch (error) {
      this.fail(name, error);
    }
    return undefined;
  }

  private hasJustFailed(name: string): boolean {
    const at = this.failedAt.get(name);
    return at !== undefined && Date.now() - at < RETRY_MS;
  }

  private whenArrived(name: string, download: Promise<Uint8Array>): Promise<void> {
    const loading = download
      .then((bytes) => this.take(name, bytes))
      .catch((error) => this.fail(name, error))
      .finally(() => this.loading.delete(name));
    this.loading.set(name, loading);
    return loading;
  }

  private take(name: string, bytes: Uint8Array) {
    this.engine.loadWeights(name, bytes);
    this.source.loaded?.(name);
  }

  private fail(name: string, error: unknown) {
    if (codeOf(error) === "out-of-memory") throw error;
    if (codeOf(error) === "stalled" && this.source.throwsStall && !this.stalled.has(name)) {
      this.stalled.add(name);
      throw error;
    }
    this.failedAt.set(name, Date.now());
    this.source.failed(name, error);
  }
}
