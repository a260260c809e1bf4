import { readSafetensors, writeSafetensors } from './safetensors';

const file = {
  tensors: new Map([
    ['a', { shape: [2, 2], data: Float32Array.of(1, -2, 0.5, 1e-20) }],
    ['größe', { shape: [], data: Float32Array.of(7) }],
  ]),
  metadata: { note: 'ü' },
};

test('tensors and metadata survive, from any offset in a buffer', () => {
  expect(readSafetensors(Uint8Array.from([0, ...writeSafetensors(file)]).subarray(1))).toEqual(file);
});

test('the layout is a length, a JSON header padded to eight bytes, and the data', () => {
  const bytes = Buffer.from(writeSafetensors(file));
  const length = Number(bytes.readBigUInt64LE());
  expect(length % 8).toBe(0);
  expect(JSON.parse(bytes.toString('utf8', 8, 8 + length)).a).toEqual({
    dtype: 'F32',
    shape: [2, 2],
    data_offsets: [0, 16],
  });
  expect(bytes.readFloatLE(8 + length + 4)).toBe(-2);
});

test('half precision is read exactly, down to its smallest number', () => {
  const header = Buffer.from('{"a":{"dtype":"F16","shape":[4],"data_offsets":[0,8]}}');
  const halves = Buffer.from(Uint16Array.of(0x3c00, 0xc100, 0x7bff, 0x0001).buffer);
  const bytes = Buffer.concat([Buffer.from([header.length, 0, 0, 0, 0, 0, 0, 0]), header, halves]);
  expect(readSafetensors(bytes).tensors.get('a')?.data).toEqual(Float32Array.of(1, -2.5, 65504, 2 ** -24));
});

test.each([
  [new Uint8Array(0), 'not a safetensors file'],
  [new TextEncoder().encode('%PDF-1.7 and more'), 'not a safetensors file'],
  [writeSafetensors(file).subarray(0, 30), 'header is damaged or truncated'],
  [writeSafetensors(file).subarray(0, -2), 'ends before größe does'],
])('a bad file gets its cause (%#)', (bytes, cause) => {
  expect(() => readSafetensors(bytes)).toThrow(cause);
});
