// A plain file host for dist/, under a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = process.env.SITE ?? fileURLToPath(new URL("../../dist", import.meta.url));
const PATH = "/games/leekodds/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

/** Assigning to `read` changes what is served. */
export async function startHost() {
  const host = { read: (file) => readFile(join(SITE, file)) };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = path.slice(PATH.length) || "index.html";
    const body = path.startsWith(PATH) ? await host.read(file).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(file)] ?? "text/plain" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  host.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
