// A static file server, with the relay for live games.
import { readFile, stat } from "node:fs/promises";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { attachRelay, RELAY_PATH } from "./relay/index.mjs";

const LOOPBACK = "127.0.0.1";
const EVERY_INTERFACE = "0.0.0.0";
/** After a restart every player comes back at once, and one who is turned away waits a second. */
const BACKLOG = 4096;

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Answers a request with a file from under a folder.
 * @param {string} folder
 * @param {string} url
 * @param {http.ServerResponse} response */
export async function sendFile(folder, url, response) {
  try {
    const name = decodeURIComponent(new URL(url, "http://localhost").pathname);
    let file = path.join(folder, path.normalize(name));
    if (path.relative(folder, file).startsWith("..")) throw new Error("outside the folder");
    if ((await stat(file)).isDirectory()) file = path.join(file, "index.html");
    const body = await readFile(file);
    const type = TYPES[path.extname(file)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  } catch {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  }
}

/** @typedef {{ url: string, port: number, server: http.Server, close: () => void }} Listening */

/** @param {http.RequestListener} handler
 * @param {number} port 0 takes any free one
 * @param {string} address
 * @returns {Promise<Listening>} */
export function listen(handler, port = 0, address = LOOPBACK) {
  const server = http.createServer(handler);
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, address, BACKLOG, () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://${LOOPBACK}:${port}/`, port, server, close });
    });
  });
}

/** Answers with the folder's files, and with a `relay.json` that names this server's own relay.
 * @param {string} folder
 * @returns {http.RequestListener} */
function gameFiles(folder) {
  return ({ url = "/" }, response) => {
    // A page on another origin may embed a board from here.
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (url !== "/relay.json") return sendFile(folder, url, response);
    response.writeHead(200, { "Content-Type": TYPES[".json"], "Cache-Control": "no-cache" });
    response.end(JSON.stringify({ url: RELAY_PATH }));
  };
}

/** @param {number} port
 * @returns {string} where other devices find the game */
function networkAdvice(port) {
  const urls = Object.values(os.networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (urls.length === 0) return "This computer is on no network, so no other device can reach it.";
  return (
    `On your network it is at ${urls.join(" and ")}\n` +
    "To invite another device, start the game at that address: a link names the page it came from."
  );
}

/** Where the relay keeps its messages. A link names a port, so each port has a file of its own.
 * @param {number} port
 * @param {string} data a folder, or the address of a Redis or Valkey server */
function placeOfMessages(port, data = path.join(os.homedir(), ".wuziqi")) {
  return /^rediss?:/.test(data) ? data : path.join(data, `relay-${port}.log`);
}

/** Serves the game and prints its address. Saved games belong to an address, so the usual port is
 * tried first, and then its neighbours.
 * @param {string} folder
 * @param {{ port?: string, host?: boolean, data?: string }} options `port` is one that the user
 *   insists on, `host` lets other devices in, and `data` is where the relay keeps its messages
 * @returns {Promise<Listening>} */
export async function serveGame(folder, { port: wanted, host = false, data }) {
  if (wanted !== undefined && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
    throw new Error(`The port must be a number from 0 to 65535, not "${wanted}".`);
  }
  for (const port of wanted === undefined ? [8155, 8156, 8157, 0] : [Number(wanted)]) {
    try {
      const listening = await listen(gameFiles(folder), port, host ? EVERY_INTERFACE : LOOPBACK);
      const place = placeOfMessages(listening.port, data);
      const stopRelay = await attachRelay(listening.server, place).catch((error) => {
        listening.close();
        throw new Error(`The relay cannot keep its messages (see --data). ${error.message}`);
      });
      const close = () => {
        stopRelay();
        listening.close();
      };
      console.log(`Wuziqi is at ${listening.url} (Ctrl+C stops it)`);
      if (host) console.log(networkAdvice(listening.port));
      return { ...listening, close };
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`Port ${wanted} is in use. Choose another with --port.`);
}
