export const MAIN_HELP = `Tables from PDFs and images.

Usage: legr COMMAND [OPTIONS]

Commands:
  extract   Find and read the tables in PDFs and images
  score     Compare predicted tables with true ones
  export    Write the model as an ONNX file

Examples:
  legr extract report.pdf > report.html
  legr extract scans/ --format xlsx --out sheets/
  legr extract --help
`;

export const EXTRACT_HELP = `Find and read the tables in PDF, PNG, JPEG, WebP and TIFF files.

Usage: legr extract FILE|FOLDER... [OPTIONS]

Input:
  --cropped              Each image is exactly one table
  --segments FILE|DIR    Use these text boxes, not OCR. In a folder, x.png pairs with x.segments.json
  --pages LIST           Pages to read, such as 1-3,7,10-
  --region [PAGE:]BOX    A table's place, as x0,y0,x1,y1 from the top left. Repeat it for more tables
  --password TEXT        The password of encrypted PDFs
  --lang CODES           OCR languages, such as deu+eng (default: eng)
  --lang-path DIR        A folder of .traineddata files
  --model FILE           Fine-tuned weights

Output:
  -f, --format FORMAT    html (default), csv, md, json or xlsx
  -o, --out DIR          Write a file for each input there, and nothing to standard output
  --no-join              Keep a table that goes on over pages in its parts
  --numbers LOCALE       xlsx: store numbers as numbers, read as in en-US, de-DE, ...
  --fill-merged          csv, md: repeat a merged cell's text in each slot
  --overlay              With --out: draw the grid on each page, as SVG

Batches:
  --resume               With --out: skip the inputs that are done and unchanged
  -j, --jobs N           Files to work on at once, one thread each (default: every core, where that pays)

Examples:
  legr extract report.pdf > report.html
  legr extract report.pdf --pages 12-15 --format xlsx --numbers en-US > tables.xlsx
  legr extract table.png --cropped --segments table.segments.json --format json
  legr extract report.pdf --region 3:50,120,560,400 --format csv
  legr extract scans/ --format csv --out tables/ --resume

Exit status: 0, also where there is no table; 1 if any input failed; 2 for wrong usage.
`;

export const EXPORT_HELP = `Write the model as an ONNX file, which ONNX Runtime runs from any language.

Usage: legr export [OPTIONS]

  -o, --out FILE    Where to write it (default: legr-recognizer.onnx, or legr-finder.onnx)
  --model FILE      Export these weights, not the shipped ones
  --finder          Export the shipped table finder, not the recognizer

Examples:
  legr export
  legr export --model tuned.safetensors --out tuned.onnx
`;
