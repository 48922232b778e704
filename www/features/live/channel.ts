// Carries a table's messages to and from the relay. It knows nothing of the DOM.
import mqtt, { type MqttClient } from "mqtt";
import type { RelayTopic, Said, Table } from "../../wasm/play";
import { Envelope, type Secrets, seriesOf } from "./keys";

const TOPICS: RelayTopic[] = ["host", "guest", "beacons"];
const MQTT_3_1_1 = 4;
const POLL_MS = 500;
const RECONNECT_MS = 1000;
const CONNECT_TIMEOUT_MS = 8000;
const KEEPALIVE_S = 60;
/** A socket that outlives a change of network looks open, so a relay must answer within this. */
const ANSWER_MS = 8000;

export interface ChannelListener {
  /** The table may have changed. This comes before any publishing, so that it is stored first. */
  changed(): void;
  said?(said: Said): void;
}

export class Channel {
  /** Whether the last attempt to reach the relay came to nothing. */
  hasFailed = false;
  private client?: MqttClient;
  private isSubscribed = false;
  /** Since when the relay has owed an answer. */
  private asked?: number;
  /** What has been published since then. The relay sends it back, which shows that it arrived. */
  private readonly echoes = new Set<string>();
  private readonly envelope: Envelope;
  private readonly prefix: string;
  private readonly timer = setInterval(() => this.tick(), POLL_MS);

  constructor(
    readonly table: Table,
    secrets: Secrets,
    private readonly listener: ChannelListener,
  ) {
    this.envelope = new Envelope(secrets);
    this.prefix = `wuziqi/${seriesOf(secrets)}/`;
  }

  /** Keeps trying until it is closed. Of several addresses it takes each in turn, from any. */
  connect(addresses: string[]) {
    let attempt = Math.floor(Math.random() * addresses.length);
    const farewell = this.envelope.seal("beacons", this.table.farewell(Date.now()));
    const client = mqtt.connect(`${addresses[0]}`, {
      transformWsUrl: () => `${addresses[attempt++ % addresses.length]}`,
      protocolVersion: MQTT_3_1_1,
      clientId: `w${crypto.getRandomValues(new Uint32Array(2)).join("")}`,
      keepalive: KEEPALIVE_S,
      connectTimeout: CONNECT_TIMEOUT_MS,
      // Those whom a relay has dropped do not all come back at once.
      reconnectPeriod: RECONNECT_MS * (1 + Math.random()),
      reconnectOnConnackError: true,
      resubscribe: false,
      queueQoSZero: false,
      // The default runs timers in a worker, which a strict content security policy blocks.
      timerVariant: "native",
      will: { topic: `${this.prefix}beacons`, payload: farewell as Buffer },
    });
    this.client = client;
    client.on("connect", () => this.subscribe(client));
    client.on("message", (name, payload) => this.receive(name, payload));
    client.on("close", () => this.lost());
    // Whatever the error, "close" follows, and then another attempt.
    client.on("error", () => {});
  }

  /** Does what is due, and publishes what is new. Call it after changing the table. */
  flush() {
    const { log, beacon } = this.table.poll(Date.now());
    this.listener.changed();
    const side = log && this.table.tableView(Date.now()).side;
    if (side) this.publish(side, log, { qos: 1, retain: true });
    if (beacon) this.publish("beacons", beacon, { qos: 0, retain: false });
  }

  /** Leaves without a goodbye, so that the relay passes on the farewell. */
  close() {
    const { client } = this;
    this.client = undefined;
    clearInterval(this.timer);
    client?.end(true);
  }

  private subscribe(client: MqttClient) {
    this.asked = Date.now();
    const names = TOPICS.map((topic) => this.prefix + topic);
    // A cluster that has lost a node does not answer a subscription at QoS 1.
    client.subscribe(names, { qos: 0 }, (error) => {
      if (error || !this.client) return;
      this.isSubscribed = true;
      this.table.connected(Date.now());
      this.flush();
    });
  }

  private publish(topic: RelayTopic, text: string, options: { qos: 0 | 1; retain: boolean }) {
    this.asked ??= Date.now();
    const sealed = this.envelope.seal(topic, text);
    this.echoes.add(sealed.join());
    // The type says Buffer, and any bytes will do.
    this.client?.publish(this.prefix + topic, sealed as Buffer, options);
  }

  private receive(name: string, payload: Uint8Array) {
    const topic = TOPICS.find((each) => name === this.prefix + each);
    if (!topic || !this.client) return;
    const isAnswer = this.echoes.size === 0 || this.echoes.has(payload.join());
    if (this.isSubscribed && isAnswer) this.stopAsking();
    this.hasFailed = false;
    const said = this.table.receive(this.envelope.open(topic, payload), Date.now());
    this.flush();
    if (said) this.listener.said?.(said);
  }

  private lost() {
    if (!this.client) return;
    this.hasFailed = true;
    this.isSubscribed = false;
    this.stopAsking();
    this.table.disconnected();
    this.flush();
  }

  private stopAsking() {
    this.asked = undefined;
    this.echoes.clear();
  }

  private tick() {
    const isSilent = this.asked !== undefined && Math.abs(Date.now() - this.asked) > ANSWER_MS;
    if (isSilent) this.client?.stream.destroy();
    this.flush();
  }
}
