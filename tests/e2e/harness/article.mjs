/**
 * Opens an author's page with this body. With `remote`, the script comes from a second origin;
 * `policy` makes the page's content security policy from the script's origin.
 */
export async function openArticle(bench, body, { remote, policy, files, ...options } = {}) {
  const assets = await bench.serve({ headers: remote && { "Access-Control-Allow-Origin": "*" } });
  const headers = policy && {
    "Content-Security-Policy": policy(remote ? new URL(assets.url).origin : "'self'"),
  };
  const server = remote || policy ? await bench.serve({ headers }) : assets;
  const script = `${remote ? assets.url : ""}wuziqi.js`;
  server.files = {
    ...files,
    "article.html": `<!doctype html><html lang="en"><title>Article</title><link rel="icon" href="data:,">
      <script type="module" src="${script}"></script><body>${body}`,
  };
  const tab = await bench.open(`${server.url}article.html`, { before: recordEvents, ...options });
  return Object.assign(tab, {
    server,
    assets,
    events: () => tab.page.evaluate(() => window.events),
  });
}

/** Runs in the page. */
function recordEvents() {
  window.events = [];
  for (const type of ["move", "end", "error"]) {
    const record = ({ target, detail }) =>
      detail && events.push({ type, id: target.id, ...detail });
    document.addEventListener(type, record, true);
  }
  document.addEventListener("securitypolicyviolation", ({ violatedDirective }) => {
    if (violatedDirective !== "img-src") events.push({ type: "violation", violatedDirective });
  });
}
