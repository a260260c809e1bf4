// node run.js markdown|tables NAME FILE...
// Prints a line of JSON for each PDF: its Markdown, or the HTML of the tables in that. OCR is off, as both would download for it.
import { readFileSync } from 'node:fs';

const PEERS = {
  async liteparse() {
    const { LiteParse } = await import('@llamaindex/liteparse');
    const settings = {
      outputFormat: 'markdown',
      ocrEnabled: false,
      extractLinks: false,
      maxPages: 1e6,
      quiet: true,
    };
    const parser = new LiteParse(settings);
    return async (file) => (await parser.parse(file)).text;
  },
  async 'pdf-inspector'() {
    const { processPdf } = await import('@firecrawl/pdf-inspector');
    return async (file) => processPdf(readFileSync(file)).markdown ?? '';
  },
};

async function tablesIn(markdown) {
  const { marked } = await import('marked');
  return marked.parse(markdown).match(/<table[^]*?<\/table>/g) ?? [];
}

const [output, name, ...files] = process.argv.slice(2);
const read = await PEERS[name]();
for (const file of files) {
  const markdown = /\.pdf$/i.test(file)
    ? await read(file).catch((error) => (console.error(`${file}: ${error.message}`), ''))
    : '';
  console.log(JSON.stringify(output === 'tables' ? await tablesIn(markdown) : markdown));
}
