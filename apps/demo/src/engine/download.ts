/** A file of the page that did not arrive. */
export class DownloadError extends Error {
  constructor(what: string, advice = 'Check the connection and try again.', options?: ErrorOptions) {
    super(`The page could not download ${what}. ${advice}`, options);
  }
}

const NOT_THE_FILE =
  'The host sent a web page in its place. Sign in to the network if it asks you to, or reload this page.';

/** The bytes of one of the page's own files, none of which is HTML. `what` names it in an error. */
export async function download(url: string, what: string): Promise<Uint8Array<ArrayBuffer>> {
  const failed = (cause: unknown): never => {
    throw new DownloadError(what, undefined, { cause });
  };
  const response = await fetch(url).catch(failed);
  if (!response.ok) failed(new Error(`${url} answered ${response.status}.`));
  if (response.headers.get('content-type')?.startsWith('text/html'))
    throw new DownloadError(what, NOT_THE_FILE);
  return new Uint8Array(await response.arrayBuffer().catch(failed));
}
