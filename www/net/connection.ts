// A connection to the relay that mends itself. Any number of spaces may share one.
import { signal } from "@preact/signals";
import mqtt, { type MqttClient } from "mqtt";
import { setupFault } from "./relay-address";

const MQTT_3_1_1 = 4;
const KEEPALIVE_S = 60;
/** A socket that outlives a change of network looks open, so the relay must answer within this. */
const ANSWER_MS = 8000;
/** The pauses between attempts. They stay short for as long as a relay may take to restart. */
const RETRY_MS = [250, 500, 500, 750, 1000];
const LONGEST_RETRY_MS = 2000;
/** A connection that has worked for this long is no failed attempt. */
const STEADY_MS = 3000;
/** The end of a message is its signature, which tells it from any other. */
const MARK_BYTES = 16;

/** Why there is no connection. Only a relay that is out of reach is tried again. */
export type Outage = NonNullable<ReturnType<typeof setupFault>> | "unreachable";

export interface Packet {
  topic: string;
  payload: Uint8Array;
}

export interface Subscriber {
  /** It has no subscriptions yet, and nothing that it published before is sent again. */
  opened(): void;
  closed(): void;
  /** Hears of all topics. `wasKept` says that the relay hands the packet over on being asked. */
  received(packet: Packet, wasKept: boolean): void;
}

const markOf = (payload: Uint8Array) => payload.subarray(-MARK_BYTES).join();

export class Connection {
  readonly outage = signal<Outage | undefined>(undefined);
  /** What the relay is to publish if the next connection is lost. */
  will?: Packet;
  private readonly subscribers = new Set<Subscriber>();
  private client?: MqttClient;
  private addresses?: string[];
  private attempt = Math.floor(Math.random() * 1000);
  private failures = 0;
  private openedAt = 0;
  private isClosed = false;
  /** Runs out when it is time to try again, or when the relay has owed an answer for too long. */
  private timer?: ReturnType<typeof setTimeout>;
  /** What has been published since the last answer. The relay sends it back. */
  private readonly echoes = new Set<string>();

  /** Of several addresses it takes each in turn, from any. */
  constructor(private readonly findAddresses: () => Promise<string[]>) {
    this.connect();
  }

  get isOpen(): boolean {
    return this.client?.connected ?? false;
  }

  add(subscriber: Subscriber) {
    this.subscribers.add(subscriber);
    if (this.isOpen) subscriber.opened();
  }

  remove(subscriber: Subscriber, topics: string[]) {
    this.subscribers.delete(subscriber);
    this.unsubscribe(topics);
  }

  unsubscribe(topics: string[]) {
    if (this.isOpen) this.client?.unsubscribe(topics);
  }

  /** The relay hands over what it keeps under these topics, even for one that is not new. */
  subscribe(topics: string[]) {
    if (this.isOpen && topics.length > 0) this.client?.subscribe(topics, { qos: 0 });
  }

  /** Does nothing without a connection. Publish only to a topic that is subscribed to. */
  publish({ topic, payload }: Packet, retain: boolean) {
    if (!this.isOpen) return;
    if (this.echoes.size === 0) this.awaitAnswer();
    this.echoes.add(markOf(payload));
    // The type says Buffer, and any bytes will do.
    this.client?.publish(topic, payload as Buffer, { qos: retain ? 1 : 0, retain });
  }

  /** Leaves without a goodbye, so that the relay publishes the will. */
  close() {
    this.isClosed = true;
    this.drop();
  }

  private async connect() {
    try {
      this.addresses ??= await this.findAddresses();
    } catch (error) {
      const fault = setupFault(error);
      if (!fault) return this.retry();
      console.warn(error);
      this.outage.value = fault;
      return;
    }
    if (this.isClosed) return;
    // A client that reconnects by itself would first send again what was never acknowledged.
    const client = mqtt.connect(`${this.addresses[this.attempt++ % this.addresses.length]}`, {
      protocolVersion: MQTT_3_1_1,
      clientId: `w${crypto.getRandomValues(new Uint32Array(2)).join("")}`,
      keepalive: KEEPALIVE_S,
      reconnectPeriod: 0,
      resubscribe: false,
      // The default runs timers in a worker, which a strict content security policy blocks.
      timerVariant: "native",
      will: this.will && { topic: this.will.topic, payload: this.will.payload as Buffer },
    });
    this.client = client;
    this.awaitAnswer();
    const isCurrent = () => this.client === client;
    client.on("connect", () => isCurrent() && this.opened());
    client.on("message", (topic, payload, { retain }) => {
      if (isCurrent()) this.received({ topic, payload }, retain);
    });
    client.on("close", () => isCurrent() && this.retry());
    client.on("error", () => isCurrent() && this.retry());
  }

  private opened() {
    clearTimeout(this.timer);
    this.openedAt = Date.now();
    this.outage.value = undefined;
    for (const subscriber of this.subscribers) subscriber.opened();
  }

  private received(packet: Packet, wasKept: boolean) {
    if (this.echoes.size > 0 && this.echoes.has(markOf(packet.payload))) {
      clearTimeout(this.timer);
      this.echoes.clear();
      if (Date.now() - this.openedAt > STEADY_MS) this.failures = 0;
    }
    for (const subscriber of this.subscribers) subscriber.received(packet, wasKept);
  }

  private awaitAnswer() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), ANSWER_MS);
  }

  private drop() {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    this.echoes.clear();
    client?.end(true);
  }

  private retry() {
    this.drop();
    if (this.isClosed) return;
    this.outage.value = "unreachable";
    for (const subscriber of this.subscribers) subscriber.closed();
    // Those whom a relay has dropped do not all come back at once.
    const pause = (RETRY_MS[this.failures++] ?? LONGEST_RETRY_MS) * (0.5 + Math.random());
    this.timer = setTimeout(() => this.connect(), pause);
  }
}
