import { createCanvas } from '@napi-rs/canvas';
import { toGray } from './gray';

const RED = '#d22';

/** The darkest grey of each spot, once a black bar and whatever `paint` adds have been made grey. */
function darkest(paint, ...spots) {
  const context = createCanvas(500, 400).getContext('2d');
  const fill = (colour, ...box) => Object.assign(context, { fillStyle: colour }).fillRect(...box);
  fill('#f4f4f4', 0, 0, 500, 400);
  Object.assign(context, { strokeStyle: RED, lineWidth: 3 });
  paint(context, fill);
  fill('#000', 100, 170, 200, 2);
  const { data } = toGray({
    width: 500,
    height: 400,
    channels: 4,
    data: context.getImageData(0, 0, 500, 400).data,
  });
  return spots.map(([x, y]) => Math.min(...data.subarray(y * 500 + x - 3, y * 500 + x + 4)));
}

const ring = (context, fill, y = 200) => {
  context.arc(200, y, 50, 0, 7);
  context.stroke();
  fill(RED, 185, y - 5, 30, 10);
};

test('a round stamp goes, with its lettering, and the black and blue print under it stay', () => {
  const paint = (context, fill) => {
    ring(context, fill);
    fill('#22c', 190, 220, 20, 6);
  };
  const [outline, lettering, black, blue] = darkest(paint, [150, 200], [200, 200], [200, 170], [200, 222]);
  expect(Math.min(outline, lettering)).toBeGreaterThan(240);
  expect(Math.max(black, blue)).toBeLessThan(70);
});

test('so does a frame that lies askew', () => {
  const paint = (context) => {
    context.setTransform(0.97, -0.25, 0.25, 0.97, 200, 190);
    context.strokeRect(-70, -30, 140, 60);
    context.resetTransform();
  };
  expect(darkest(paint, [268, 172])[0]).toBeGreaterThan(240);
});

test('where the page has print of the same hue, what a ring holds stays legible', () => {
  const paint = (context, fill) => {
    ring(context, fill);
    fill(RED, 20, 20, 300, 10);
  };
  const [inside, outside] = darkest(paint, [200, 200], [100, 25]);
  expect(inside).toBeLessThan(210);
  expect(outside).toBeLessThan(100);
});

test.each([
  [
    'a coloured grid',
    (context, fill) => [context.strokeRect(150, 150, 100, 100), fill(RED, 185, 195, 30, 10)],
    200,
  ],
  ['a badge that covers no print', (context, fill) => ring(context, fill, 300), 300],
])('%s is no stamp', (_, paint, y) => {
  expect(darkest(paint, [200, y])[0]).toBeLessThan(100);
});
