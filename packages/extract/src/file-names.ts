// On Linux a file's name is any bytes. In a path, a byte of a name that is not UTF-8 is held as a lone surrogate.
import { isUtf8 } from 'node:buffer';

const OFFSET = 0xdc00;
const RAW_BYTE = /([\udc80-\udcff])/gu;
const byteOf = (surrogate: string): number => surrogate.charCodeAt(0) - OFFSET;

export function decodeName(name: Buffer): string {
  if (isUtf8(name)) return name.toString();
  return String.fromCharCode(...Array.from(name, (byte) => (byte < 0x80 ? byte : OFFSET + byte)));
}

/** The path as the file system takes it. */
export function onDisk(path: string): string | Buffer {
  const parts = path.split(RAW_BYTE);
  if (parts.length === 1 || process.platform === 'win32') return path;
  return Buffer.concat(parts.map((part, i) => (i % 2 ? Buffer.of(byteOf(part)) : Buffer.from(part))));
}

/** The path as text, for results and messages: `caf%E9.pdf`. */
export function spell(path: string): string {
  return path.replace(RAW_BYTE, (surrogate) => `%${byteOf(surrogate).toString(16).toUpperCase()}`);
}
