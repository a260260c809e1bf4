import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };

const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

/** Commands that other packages define. They get their arguments unread. */
export const PASSED_ON = {
  serve: 'Extract over HTTP (needs @legr/server)',
  worker: 'Take files from a Redis queue (needs @legr/server)',
  mcp: 'Serve the tables in folders to an agent (needs @legr/server)',
  score: 'Compare predicted tables with true ones',
};

function addExtract(program: Command): void {
  program
    .command('extract')
    .summary('Find and read the tables in PDFs and images')
    .description('Find and read the tables in PDF, PNG, JPEG, WebP, TIFF, GIF and AVIF files.')
    .argument('<inputs...>', 'Files and folders, or - for standard input')
    .optionsGroup('Input:')
    .option('--cropped', 'Each image is exactly one table')
    .option(
      '--segments <file|dir>',
      'Use these text boxes, not OCR. In a folder, x.png pairs with x.segments.json',
    )
    .option('--pages <list>', 'Pages to read, such as 1-3,7,10-')
    .option('--password <text>', 'The password of encrypted PDFs')
    .option('--ocr <when>', "auto (default); always, to ignore a PDF's text; or never, to read only that")
    .option(
      '--lang <codes>',
      'Only for scans in a script that the built-in OCR lacks, such as ara, heb, hin or tha',
    )
    .option('--lang-path <dir>', 'A folder of .traineddata files')
    .option('--model <file>', 'Fine-tuned weights')
    .optionsGroup('Layout:')
    .option(
      '--region <[page:]box>',
      "A table's place, as x0,y0,x1,y1 from the top left. Repeat it for more tables",
      (region: string, earlier: string[] = []) => [...earlier, region],
    )
    .option('--columns <x1,x2,...>', 'With --region or --cropped: the borders between columns')
    .option('--header-rows <n>', 'How many leading rows are the header')
    .option('--no-join', 'Keep a table that goes on over pages in its parts')
    .optionsGroup('Choosing tables:')
    .option('--match <text>', 'Keep the tables whose title, introduction or header holds this text')
    .option('--min-confidence <n>', 'Leave out the tables whose confidence is below this, such as 0.8')
    .optionsGroup('Output:')
    .option('-f, --format <format>', 'html (default), csv, md, json or xlsx')
    .option('-o, --out <dir>', 'Write a file for each input there, and nothing to standard output')
    .option('-O, --out-file <file>', 'Write all results to this file. Its extension gives the format')
    .option('--stack', "One table of all the inputs' rows, with columns matched by their header")
    .option('--context', "With --stack: add each row's title, units and section")
    .option('--line-breaks', "Keep a cell's line breaks. JSON always has them")
    .option('--numbers <locale>', 'csv, xlsx: write figures as numbers, read as in en-US, de-DE, ...')
    .option('--fill-merged', "csv, md: repeat a merged cell's text in each slot")
    .option('--bom', 'csv: start with a byte order mark, which Excel needs to read UTF-8')
    .option('--overlay', 'With --out: draw the grid on each page, as SVG')
    .optionsGroup('Batches:')
    .option('--resume', 'With --out: skip the inputs that are done and unchanged')
    .option('--timeout <seconds>', 'Fail a file that takes longer, and go on')
    .option('-j, --jobs <n>', 'Processes to work in, one thread each (default: every core, where that pays)')
    .option('--queue <url>', 'Have the workers of this Redis queue do the work (needs @legr/server)')
    .addHelpText(
      'after',
      `${examples(
        'legr extract report.pdf --out-file report.html',
        'legr extract report.pdf --pages 12-15 --numbers en-US --out-file tables.xlsx',
        'legr extract filings/ --match "statements of operations" --stack --format csv',
        'legr extract table.png --cropped --segments table.segments.json --format json',
        'legr extract report.pdf --region 3:50,120,560,400 --columns 200,380 --format csv',
        'legr extract scans/ --format csv --out tables/ --resume',
      )}\n\nExit status: 0, also where there is no table; 1 if any input or page was not read; 2 for wrong usage.`,
    );
}

function addExport(program: Command): void {
  program
    .command('export')
    .summary('Write the model as an ONNX file')
    .description('Write the model as an ONNX file, which ONNX Runtime runs from any language.')
    .option('-o, --out <file>', 'Where to write it (default: legr-recognizer.onnx, or legr-finder.onnx)')
    .option('--model <file>', 'Export these weights, not the shipped ones')
    .option('--finder', 'Export the shipped table finder, not the recognizer')
    .addHelpText('after', examples('legr export', 'legr export --model tuned.safetensors --out tuned.onnx'));
}

/** Adds the commands, their options and their help to `program`, without their actions. */
export function defineProgram(program: Command): Command {
  program
    .name('legr')
    .description('Tables from PDFs and images.')
    .version(manifest.version, '-v, --version')
    .enablePositionalOptions()
    .addHelpText(
      'after',
      examples(
        'legr extract report.pdf --out-file report.html',
        'legr extract scans/ --format xlsx --out sheets/',
        'legr extract --help',
      ),
    );
  addExtract(program);
  for (const [name, summary] of Object.entries(PASSED_ON)) program.command(name).summary(summary);
  addExport(program);
  return program;
}
