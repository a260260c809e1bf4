import { existsSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser } from 'playwright-core';
import sirv from 'sirv';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));

const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
    .find((path) => existsSync(path));

/** What is missing for a test in the browser, if anything is. */
export function obstacle(): string | undefined {
  if (!executablePath) return 'there is no chromium on PATH or in CHROMIUM';
  return existsSync(join(DIST, 'index.html')) ? undefined : 'the page is not built: run "pnpm build"';
}

export function launch(): Promise<Browser> {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
  ];
  return chromium.launch({ executablePath, args });
}

export interface Site {
  url: string;
  close(): void;
}

export async function serve(listener: RequestListener, path = '/'): Promise<Site> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${path}`, close: () => server.close() };
}

/** The built page, under a folder and with no special headers, as any static host would serve it. */
export function serveDemo(): Promise<Site> {
  const files = sirv(DIST, { etag: true });
  const folder = '/some/folder/';
  return serve((request, response) => {
    if (!request.url?.startsWith(folder)) response.writeHead(404).end();
    else files(Object.assign(request, { url: request.url.slice(folder.length - 1) }), response);
  }, folder);
}
