// Of a browser's tabs, only the one that last asked for a game plays it.

interface Listener {
  gained(): void;
  lost(): void;
}

type Message = { rank: number } | "released";

export class TabClaim {
  private readonly tabs: BroadcastChannel;
  private readonly closing = new AbortController();
  /** Set while this tab has the game. The higher of two claims wins. */
  private rank?: number;

  constructor(
    series: string,
    private readonly listener: Listener,
  ) {
    const { signal } = this.closing;
    this.tabs = new BroadcastChannel(`wuziqi-live-${series}`);
    this.tabs.onmessage = ({ data }) => this.hear(data);
    addEventListener("pagehide", () => this.release() && listener.lost(), { signal });
    addEventListener("pageshow", () => this.take({ insists: false }), { signal });
  }

  /** Unless it `insists`, this tab gives the game back to another that has it. */
  take({ insists }: { insists: boolean }) {
    if (this.rank !== undefined) return;
    this.rank = (insists ? Date.now() : -Date.now()) + Math.random();
    this.tabs.postMessage({ rank: this.rank });
    this.listener.gained();
  }

  close() {
    this.release();
    this.closing.abort();
    this.tabs.close();
  }

  private release(): boolean {
    if (this.rank === undefined) return false;
    this.rank = undefined;
    this.tabs.postMessage("released");
    return true;
  }

  private hear(message: Message) {
    if (message === "released") return this.take({ insists: false });
    if (this.rank === undefined) return;
    if (message.rank < this.rank) return this.tabs.postMessage({ rank: this.rank });
    this.rank = undefined;
    this.listener.lost();
  }
}
