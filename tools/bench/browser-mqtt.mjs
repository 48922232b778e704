// The MQTT client as a browser runs it. Left to itself in Node, it sends each packet in several frames.
import { createRequire } from "node:module";
import { WebSocket } from "ws";

/** @type {typeof import("mqtt")} */
const mqtt = createRequire(import.meta.url)("mqtt");
Object.assign(globalThis, { WebSocket });

export default {
  /** @type {(url: string, options: import("mqtt").IClientOptions) => import("mqtt").MqttClient} */
  connect: (url, options) => mqtt.connect(url, { ...options, forceNativeWebSocket: true }),
};
