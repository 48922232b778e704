// A static file server on loopback, with no special headers.
import { readFile, stat } from "node:fs/promises";
import http from "node:http";
import path from "node:path";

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

/** @param {http.RequestListener} handler
 * @param {number} port 0 takes any free one
 * @returns {Promise<{ url: string, close: () => void }>} */
export function listen(handler, port = 0) {
  const server = http.createServer(handler);
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}/`, close });
    });
  });
}

/** Serves the game and prints its address. Saved games belong to an address, so the usual port is
 * tried first, and then its neighbours.
 * @param {string} folder
 * @param {string | undefined} wanted a port that the user insists on */
export async function serveGame(folder, wanted) {
  if (wanted !== undefined && !(/^\d+$/.test(wanted) && Number(wanted) < 65536)) {
    throw new Error(`The port must be a number from 0 to 65535, not "${wanted}".`);
  }
  for (const port of wanted === undefined ? [8155, 8156, 8157, 0] : [Number(wanted)]) {
    try {
      const { url } = await listen((req, res) => sendFile(folder, req.url ?? "/", res), port);
      console.log(`Wuziqi is at ${url} (Ctrl+C stops it)`);
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EADDRINUSE") throw error;
    }
  }
  throw new Error(`Port ${wanted} is in use. Choose another with --port.`);
}
