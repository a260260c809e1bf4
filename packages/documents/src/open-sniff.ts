import { InputError } from '@legr/table';

const IMAGE = /^(\x89PNG|\xff\xd8\xff|RIFF[^]{4}WEBP|II[*+]\0|MM\0[*+]|GIF8[79]a|[^]{4}ftyp[^]{0,24}avi[fs])/;
/** What files with a wrong name usually are. */
const OTHERS: [signature: RegExp, kind: string][] = [
  [/^PK[^ -~]/, 'a ZIP archive or an Office document'],
  [/^\xd0\xcf.\xe0/, 'an Office document'],
  [/^[^ -~]\x8b/, 'a gzip archive'],
  [/^BM[^]{4}\0{4}/, 'a BMP image'],
  [/^[^]{4}ftyp(hei[cx]|hevc|mif1|msf1)/, 'a HEIC image'],
  [/^([^]{4}jP {2}|\xffO\xffQ)/, 'a JPEG 2000 image'],
  [/^([^]{4}JXL |\xff\n)/, 'a JPEG XL image'],
  [/^[^]{4}ftyp/, 'a video'],
  [/^%!PS/, 'PostScript'],
  [/^version https:\/\/git-lfs/, 'a Git LFS pointer'],
  [/<(!doctype html|html)[\s>]/i, 'an HTML page'],
  [/<svg[\s>]/, 'an SVG image'],
  [/^(\xef\xbb\xbf)?[\s!-~]+$/, 'plain text'],
];

/** Tells a file's kind by its content. */
export function sniff(bytes: Uint8Array): 'pdf' | 'image' {
  if (bytes.length === 0) throw new InputError('The file is empty.', { code: 'UNSUPPORTED_FILE' });
  // Like PDF viewers, allow for up to a kilobyte of other bytes before the header.
  const head = String.fromCharCode(...bytes.subarray(0, 1024));
  if (IMAGE.test(head)) return 'image';
  if (head.includes('%PDF-') && !head.startsWith('PK')) return 'pdf';
  const kind = OTHERS.find(([signature]) => signature.test(head))?.[1];
  const remedy = kind?.endsWith('image') ? ' Convert it, as with `magick FILE out.png`.' : '';
  throw new InputError(
    `The file is ${kind ? `${kind}, ` : ''}not a PDF or a PNG, JPEG, WebP, TIFF, GIF or AVIF image.${remedy}`,
    { code: 'UNSUPPORTED_FILE' },
  );
}
