"""Extracts tables with Camelot or pdfplumber, for comparison: others.py TOOL FILE...

Prints one line of JSON for each PDF: its tables, each with a page, a box (points, origin top left) and cells.
"""

import json
import sys
import warnings
from contextlib import redirect_stdout


def cell(row, col, last_row, last_col, text):
    return dict(row=row, col=col, rowSpan=last_row - row + 1, colSpan=last_col - col + 1, text=" ".join(text.split()))


def with_pdfplumber(file):
    import pdfplumber

    with pdfplumber.open(file) as pdf:
        for page in pdf.pages:
            for table in page.find_tables():
                xs, ys = (sorted({box[axis] for box in table.cells}) for axis in (0, 1))
                cells = [
                    cell(ys.index(box[1]), xs.index(box[0]), sum(y < box[3] for y in ys) - 1, sum(x < box[2] for x in xs) - 1, text or "")
                    for row, texts in zip(table.rows, table.extract())
                    for box, text in zip(row.cells, texts)
                    if box
                ]
                yield dict(page=page.page_number, box=table.bbox, cells=cells)
            page.close()


def with_camelot(file, flavor):
    import camelot
    from pypdfium2 import PdfDocument

    for table in camelot.read_pdf(file, pages="all", flavor=flavor):
        grid, cells, covered = table.cells, [], set()
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if (row, col) in covered:
                    continue
                # Camelot marks a span by the borders that its slots lack.
                last_row, last_col = row, col
                while last_col + 1 < len(grid[0]) and not grid[row][last_col].right and (row, last_col + 1) not in covered:
                    last_col += 1
                while last_row + 1 < len(grid) and not grid[last_row][col].bottom:
                    last_row += 1
                slots = [(r, c) for r in range(row, last_row + 1) for c in range(col, last_col + 1)]
                covered.update(slots)
                cells.append(cell(row, col, last_row, last_col, " ".join(grid[r][c].text for r, c in slots)))
        x0, y0, x1, y1 = table._bbox
        # The hybrid mode does not always record the page's size.
        height = (table.pdf_size or PdfDocument(file)[int(table.page) - 1].get_size())[1]
        yield dict(page=int(table.page), box=[x0, height - y1, x1, height - y0], cells=cells)


warnings.simplefilter("ignore")
tool, *files = sys.argv[1:]
for file in files:
    try:
        with redirect_stdout(sys.stderr):
            tables = list(with_pdfplumber(file) if tool == "pdfplumber" else with_camelot(file, tool.removeprefix("camelot-")))
    except ImportError:
        raise
    except Exception as error:
        print(f"{tool} failed on {file}: {error!r}", file=sys.stderr)
        tables = []
    print(json.dumps(tables, default=float), flush=True)
