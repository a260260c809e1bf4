import { availableParallelism, cpus, totalmem } from 'node:os';
import { Argument, Command } from 'commander';
import { runProgram } from './measure';

const TABLES = ['[pubtables]', 'a PubTables-1M folder; without one, tables are generated'] as const;
const ICDAR = ['<icdar2013>', 'a folder with the ICDAR 2013 PDFs and labels'] as const;

const program = new Command('bench').description('Measures LEGR. Build first.');
program
  .command('all', { isDefault: true })
  .description('speed, growth, memory, command and metrics, each in a process of its own')
  .argument(...TABLES)
  .action((folder?: string) => {
    const memory = (totalmem() / 2 ** 30).toFixed(0);
    console.log(
      `${cpus()[0].model}, ${availableParallelism()} threads, ${memory} GB, Node ${process.version}`,
    );
    for (const name of ['speed', 'growth', 'memory', 'command', 'metrics']) {
      const data = folder && !['growth', 'metrics'].includes(name) ? [folder] : [];
      process.stdout.write(
        runProgram(process.execPath, [...process.execArgv, process.argv[1], name, ...data]).output,
      );
    }
  });
program
  .command('speed')
  .description('each stage and the whole')
  .argument(...TABLES)
  .action(async (folder) => (await import('./speed')).benchSpeed(folder));
program
  .command('growth')
  .description('ten times the segments')
  .action(async () => (await import('./scaling')).benchGrowth());
program
  .command('memory')
  .description('memory over 2,000 tables')
  .argument(...TABLES)
  .action(async (folder) => (await import('./scaling')).benchMemory(folder));
program
  .command('command')
  .description('cold start and parallel jobs')
  .argument(...TABLES)
  .action(async (folder) => (await import('./command')).benchCommand(folder));
program
  .command('start')
  .description('the sample report from a cold start')
  .action(async () => (await import('./costs')).benchStart());
program
  .command('peers')
  .description('time and CPU time beside LiteParse and pdf-inspector')
  .argument('<folder>', 'PDFs')
  .option('--every <n>', 'take every nth file', Number, 1)
  .option('--rounds <n>', 'take the median of this many runs', Number, 1)
  .action(async (folder, flags) => (await import('./costs')).benchPeers(folder, flags));
program
  .command('many-files')
  .description('what --match, --min-confidence and --stack add to a batch')
  .argument('[folder]', 'PDFs, which are repeated as needed; without one, the sample report')
  .option('--files <n>', 'how many files', Number, 1000)
  .option('--rounds <n>', 'take the median of this many runs', Number, 1)
  .action(async (folder, flags) => (await import('./costs')).benchManyFiles(folder, flags));
program
  .command('long-pdf')
  .description('one PDF shared among the jobs')
  .argument('<pdf>', 'a PDF of about 200 pages')
  .action(async (pdf) => (await import('./long-pdf')).benchLongPdf(pdf));
program
  .command('metrics')
  .description('TEDS beside the textbook algorithm')
  .action(async () => (await import('./metrics')).benchMetrics());
program
  .command('documents')
  .description('accuracy and speed on whole PDFs')
  .argument(...ICDAR)
  .option('--python <path>', 'also run Camelot and pdfplumber with this Python')
  .option('--sets <folders...>', 'more folders of PDFs, on which only speed is measured')
  .option('--every <n>', 'take every nth file of those folders', Number, 1)
  .option('--verbose', 'list the documents with errors')
  .action(async (folder, flags) => (await import('./documents')).benchDocuments(folder, flags));
program
  .command('scans')
  .description('the same pages as skewed images')
  .argument(...ICDAR)
  .option('--limit <n>', 'at most this many pages', Number)
  .option('--tesseract <program>', 'also time the command on one thread against this Tesseract')
  .option('--verbose', "list each page's scores")
  .action(async (folder, flags) => (await import('./scans')).benchScans(folder, flags));
program
  .command('ocr')
  .description("the cells' text, read from images of tables")
  .addArgument(new Argument('<format>', 'FinTabNet.c is in the first').choices(['pubtables', 'icdar2013']))
  .argument('<folder>')
  .option('--limit <n>', 'at most this many tables', Number)
  .option('--verbose', 'list the misread cells')
  .action(async (format, folder, flags) => (await import('./ocr')).benchOcr(format, folder, flags));
program
  .command('pictures')
  .description("the cells of PDFs' tables, read from pictures of the pages, for each script")
  .argument('<pdfs...>', 'PDFs with text of their own')
  .option('--pages <n>', 'pages with tables from each file', Number, 3)
  .option('--dpi <n>', 'the resolution of the pictures', Number, 150)
  .option('--verbose', 'list the misread cells')
  .action(async (pdfs, flags) => (await import('./pictures')).benchPictures(pdfs, flags));
program
  .command('poor-scans')
  .description('generated receipts, faxes and copies')
  .option('--limit <n>', 'pages of each kind', Number, 12)
  .option('--other <legr.js>', "also run another build's command")
  .action(async (flags) => (await import('./ocr')).benchPoorScans(flags));
program
  .command('ocr-speed')
  .description('generated receipts beside Tesseract, and Chinese pages beside Latin ones')
  .option('--limit <n>', 'pages of each kind', Number, 40)
  .option('--tesseract <program>', 'the Tesseract to run', 'tesseract')
  .action(async (flags) => (await import('./ocr-speed')).benchOcrSpeed(flags));
program
  .command('expected')
  .description('whole files beside their expected tables: exact tables, adjacency F1 and confidence')
  .argument('<folder>', 'files, each with a NAME.expected.json')
  .option('--peers', 'also run LiteParse and pdf-inspector')
  .option('--python <path>', 'also run Camelot and pdfplumber with this Python')
  .option('--verbose', 'list the files with errors')
  .action(async (folder, flags) => (await import('./expected')).benchExpected(folder, flags));
program
  .command('olmocr')
  .description("olmOCR-bench's table tests")
  .argument('<folder>', 'the PDFs, with table_tests.jsonl')
  .option('--engine <name>', 'legr, liteparse or pdf-inspector', 'legr')
  .option('--verbose', 'list the failures of the pages that are not sealed')
  .action(async (folder, flags) => (await import('./public')).benchOlmOcr(folder, flags));
program
  .command('dp-bench')
  .description("DP-Bench's tables")
  .argument('<folder>', 'holds pdfs and ground-truth/markdown')
  .option('--engine <name>', 'legr, liteparse or pdf-inspector', 'legr')
  .action(async (folder, flags) => (await import('./public')).benchDpBench(folder, flags));
program
  .command('tagged')
  .description('finding and structure on whole tagged PDFs')
  .argument('<folder>', 'tagged PDFs')
  .option('--verbose', 'list the pages with errors')
  .action(async (folder, flags) => (await import('./pages')).benchTagged(folder, flags));
program
  .command('breaks')
  .description('joins over page breaks, and captions, beside the tags of PDFs')
  .argument('<folder>', 'PDFs, of which those that tag a table are used')
  .option('--pages <n>', 'at most this many pages of each', Number, Infinity)
  .option('--verbose', 'list the breaks and captions that differ')
  .action(async (folder, flags) => (await import('./breaks')).benchBreaks(folder, flags));
program
  .command('boxed')
  .description('finding on pages whose tables are labelled as boxes')
  .argument('<labels>', 'such as apps/train/labels/corpus-dev.jsonl')
  .argument('<folder>', 'the files that they name')
  .option('--verbose', 'list the pages with errors')
  .action(async (labels, folder, flags) => (await import('./pages')).benchBoxed(labels, folder, flags));
program
  .command('ctdar')
  .description("finding on cTDaR's page images")
  .argument('<folder>', 'images with their XML files')
  .option('--limit <n>', 'at most this many pages')
  .option('--verbose', 'list the pages with errors')
  .action(async (folder, flags) => (await import('./pages')).benchCtdar(folder, flags));
for (const [name, description, files] of [
  ['server', 'legr serve against a local batch, on loopback', 1000],
  ['queue', 'workers on a Redis that it starts on loopback, against a local batch', 2000],
] as const) {
  program
    .command(name)
    .description(description)
    .argument('[folder]', 'PDFs, which are repeated as needed; without one, the sample report')
    .option('--files <n>', 'how many files', Number, files)
    .option('--workers <n>', 'processes of one thread', Number, 2)
    .option('--clients <n>', 'server: requests at once', Number, 32)
    .action(async (folder, flags) =>
      name === 'server'
        ? (await import('./server')).benchServer(folder, flags)
        : (await import('./queue')).benchQueue(folder, flags),
    );
}
program
  .command('redis')
  .description('what a file costs a Redis that it starts on loopback')
  .action(async () => (await import('./queue')).benchRedis());
program
  .command('large-page')
  .description('peak memory on one page of 19,000 segments')
  .action(async () => (await import('./large-page')).benchLargePage());
await program.parseAsync();
