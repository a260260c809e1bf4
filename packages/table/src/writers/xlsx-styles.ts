import { escapeMarkup } from './markup';

export interface CellStyle {
  /** A number format. Without one the cell is formatted as text, so that editing it does not convert it. */
  format?: string;
  header?: boolean;
  indent?: number;
  wrap?: boolean;
}

const TEXT_FORMAT = 49;
const FIRST_CUSTOM_FORMAT = 164;

/** The index of `key` in a list of distinct keys, which grows as needed. */
export function intern(list: Map<string, number>, key: string): number {
  if (!list.has(key)) list.set(key, list.size);
  return list.get(key) as number;
}

/** Collects the styles that a workbook's cells use. */
export class StyleSheet {
  private readonly formats = new Map<string, number>();
  private readonly styles = new Map([['<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>', 0]]);

  indexOf({ format, header, indent, wrap }: CellStyle): number {
    const formatId = format ? FIRST_CUSTOM_FORMAT + intern(this.formats, format) : TEXT_FORMAT;
    const across = header ? ' horizontal="center"' : indent ? ` horizontal="left" indent="${indent}"` : '';
    return intern(
      this.styles,
      `<xf numFmtId="${formatId}" fontId="${header ? 1 : 0}" fillId="0" borderId="0" xfId="0" ` +
        'applyNumberFormat="1" applyFont="1" applyAlignment="1">' +
        `<alignment vertical="top"${across}${wrap ? ' wrapText="1"' : ''}/></xf>`,
    );
  }

  toXml(): string {
    const formats = [...this.formats].map(
      ([code, i]) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + i}" formatCode="${escapeMarkup(code)}"/>`,
    );
    const font = '<sz val="11"/><name val="Calibri"/>';
    return [
      formats.length > 0 ? `<numFmts count="${formats.length}">${formats.join('')}</numFmts>` : '',
      `<fonts count="2"><font>${font}</font><font><b/>${font}</font></fonts>`,
      '<fills count="2"><fill><patternFill patternType="none"/></fill>',
      '<fill><patternFill patternType="gray125"/></fill></fills>',
      '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
      '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
      `<cellXfs count="${this.styles.size}">${[...this.styles.keys()].join('')}</cellXfs>`,
      '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
    ].join('');
  }
}
