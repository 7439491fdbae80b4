// Serves target/site below a path, as plainly as any static server might.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/class/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

/** `elsewhere` answers any other path. A function in `mishap.answer` may answer first, and says so. */
export async function serve(elsewhere = (_, response) => response.writeHead(404).end()) {
  const [served, mishap] = [[], {}];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    if (!pathname.startsWith(PATH)) return elsewhere(request, response);
    const file = join("target/site", pathname.slice(PATH.length) || "index.html");
    const bytes = await readFile(file).catch(() => null);
    if (mishap.answer?.(file, response, bytes)) return;
    served.push(file);
    response
      .writeHead(bytes ? 200 : 404, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      })
      .end(bytes);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}${PATH}`, served, mishap, close };
}
