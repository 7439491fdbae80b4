// The service worker. It keeps the first load's files, so that the page opens with no network.

import { CACHE } from "../cache";

interface Extendable extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Fetching extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
const scope = self as unknown as {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const PATIENCE_MS = 3000;

const absolute = (file: string) => new URL(file, location.href).href;
const [page, ...assets] = FILES.shell.map(absolute);

async function install(): Promise<void> {
  // Only the page's own address stays the same from one release to the next.
  await (await caches.open(CACHE)).addAll([new Request(page, { cache: "no-cache" }), ...assets]);
  await scope.skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const [cache, current] = [
    await caches.open(CACHE),
    [page, ...assets, ...FILES.packs.map(absolute)],
  ];
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
  await scope.clients.claim();
}

const kept = (address: string) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** A server that fails, or a connection that hangs, is as good as none. */
async function freshOrKept(request: Request): Promise<Response> {
  const [fresh, copy] = [fetch(request), await kept(page)];
  if (!copy) return fresh;
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([fresh.catch(() => null), late]);
  return response && response.status < 500 ? response : copy;
}

addEventListener("install", (event) => (event as Extendable).waitUntil(install()));
addEventListener("activate", (event) => (event as Extendable).waitUntil(dropOldFiles()));
addEventListener("fetch", (event) => {
  const fetching = event as Fetching;
  const { request } = fetching;
  if (assets.includes(request.url)) {
    fetching.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  } else if (
    request.mode === "navigate" &&
    [page, `${page}index.html`].includes(request.url.split(/[?#]/)[0])
  ) {
    fetching.respondWith(freshOrKept(request));
  }
});
