import { setTimeout as sleep } from "node:timers/promises";
import { listen, sendFile } from "../../../tools/lib/server.mjs";

const LATENCY_MS = Number(process.env.E2E_LATENCY_MS ?? 0);

/**
 * Serves `folder` under `base`, with `headers` on every answer. The result can be changed while it
 * runs: `files` maps a name to a body that replaces it, `blocked` is a pattern of names that get a
 * 404, `folder` is what is served, and `requests` lists the names that were asked for.
 */
export async function serve({ folder, base = "games/wuziqi/", headers = {}, files = {}, blocked }) {
  const state = { folder, files, blocked, requests: [] };
  const { url, close } = await listen(async (request, response) => {
    if (LATENCY_MS) await sleep(LATENCY_MS);
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(base.length + 1);
    state.requests.push(name);
    for (const [header, value] of Object.entries(headers)) response.setHeader(header, value);
    if (!pathname.startsWith(`/${base}`) || state.blocked?.test(name))
      response.writeHead(404).end();
    else if (name in state.files) {
      const type = { html: "text/html", js: "text/javascript", css: "text/css" }[
        name.split(".").pop()
      ];
      response.writeHead(200, { "Content-Type": `${type ?? "text/plain"}; charset=utf-8` });
      response.end(state.files[name]);
    } else sendFile(state.folder, `/${name}`, response);
  });
  return Object.assign(state, { url: url + base, close });
}
