import { oneOf } from '../chance';
import { across, down, outline } from '../render/scene';
import { emptyBlock, put, shortened, textBlock, write, type Block } from './block';
import { caption, notes } from './captions';
import { pieChart, rankingChart, seriesChart } from './charts';
import { icon, picture, type Plot } from './drawings';
import { beside, panel, Stack } from './stack';
import { title, type Maker } from './theme';

/** Boxes of text in tiers, joined by lines. */
const diagram: Plot = (scene, theme, [x0, y0, x1, y1]) => {
  const { random, small } = theme;
  const em = small.size;
  const tiers = Math.max(1, Math.min(5, Math.floor((y1 - y0) / (5 * em))));
  const [step, gray] = [(y1 - y0) / tiers, random.chance(0.5) ? random.integer(200, 240) : undefined];
  for (let tier = 0; tier < tiers; tier++) {
    const count = random.integer(1, Math.max(1, Math.min(4, Math.floor((x1 - x0) / (10 * em)))));
    const [pitch, top, height] = [(x1 - x0) / count, y0 + (tier + 0.25) * step, 0.65 * step];
    const width = Math.min(0.8 * pitch, 16 * em);
    for (let index = 0; index < count; index++) {
      const x = x0 + (index + 0.5) * pitch;
      const box = [x - width / 2, top, x + width / 2, top + height] as const;
      const text = textBlock(title(theme), small, width - em, { setting: 'center', room: height });
      put({ scene, height: 0, tables: [] }, text, box[0] + em / 2, top + (height - text.height) / 2);
      scene.lines.push(...outline(box, 1, 0));
      if (gray) scene.fills.push({ box, gray });
      if (tier > 0) scene.lines.push(down(x, top - 0.17 * step, top, 1, 0));
      if (tier < tiers - 1) scene.lines.push(down(x, top + height, top + height + 0.18 * step, 1, 0));
    }
    if (tier > 0) scene.lines.push(across(x0 + (x1 - x0) / 8, x1 - (x1 - x0) / 8, top - 0.17 * step, 1, 0));
  }
};

/** A chip with its pins' numbers inside and their names outside. */
const pinout: Plot = (scene, { random, small }, [x0, y0, x1, y1]) => {
  const em = small.size;
  const [middle, half, pitch] = [(x0 + x1) / 2, em * random.between(2, 3.5), em * random.between(1.2, 2)];
  const [pins, boxed] = [Math.floor((y1 - y0) / pitch), random.chance(0.5)];
  scene.lines.push(...outline([middle - half, y0, middle + half, y1], 1, 0));
  for (let pin = 0; pin < 2 * pins; pin++) {
    const [side, y] = pin < pins ? [-1, y0 + (pin + 0.5) * pitch] : [1, y0 + (2 * pins - pin - 0.5) * pitch];
    const [x, reach] = [middle + side * (half + em / 2), boxed ? 0.3 * em : 0];
    scene.lines.push(...outline([x - em / 2, y - reach, x + em / 2, y + reach], 1, 0));
    write(scene, String(pin + 1), small, x - 1.4 * side * em, y, 0.5);
    write(
      scene,
      oneOf(random, `GND|VCC|NC|CLK|PA${pin}|D${pin}|IO${pin}`),
      small,
      x + side * em,
      y,
      (1 - side) / 2,
    );
  }
};

/** Labelled boxes in rows and columns with gaps between them: the steps of a process, or key figures. */
export const cards: Maker = (theme, width, room) => {
  const { random, em, small, source, values } = theme;
  const count = random.integer(2, Math.max(2, Math.min(5, Math.floor(width / (9 * em)))));
  const [gutter, arrows, figures] = [em * random.between(1, 3), random.chance(0.5), random.chance(0.3)];
  const fill = random.chance(0.6) ? random.integer(190, 240) : undefined;
  const style = {
    pad: em / 2,
    fill,
    framed: fill === undefined || random.chance(0.4),
    height: em * random.between(3, 7),
  };
  const [detailed, setting] = [
    figures || random.chance(0.5),
    random.pick(['center', 'center', 'left'] as const),
  ];
  const card = (own: number, index: number): Block => {
    const block = panel(own, style, (inner) => {
      const top = textBlock(
        figures ? values.percent() : source.label(random),
        theme.display(figures ? 1.6 : 1, detailed),
        inner,
        { setting, room: 4 * em },
      );
      return detailed ? put(top, textBlock(title(theme), small, inner, { setting, room: 4 * em })) : top;
    });
    if (arrows && index > 0) {
      const [y, tip] = [style.height / 2, 0.4 * em];
      block.scene.lines.push(across(-gutter, -tip, y, 1, 0));
      icon(block.scene, theme, [-tip, y - tip / 2, 0, y + tip / 2]);
    }
    return block;
  };
  if (width < 14 * em) return undefined;
  const stack = new Stack(theme, room);
  for (let rows = random.integer(1, 3); rows > 0; rows--) stack.add(beside(width, gutter, count, card), 1, 2);
  return stack.block;
};

/** One or several panels, with the caption and notes that a table might have. */
export const figure: Maker = (theme, width, room) => {
  const { random, small, em } = theme;
  const plot = random.weighted([
    [seriesChart, 8],
    [rankingChart, 3],
    [pieChart, 1.5],
    [diagram, 2],
    [pinout, 1.2],
    [picture, 3],
  ]);
  const inner = Math.min(width, Math.max(20 * em, width * random.between(0.6, 1.3)));
  const panels = Math.max(1, Math.min(random.pick([1, 1, 1, 2, 3]), Math.floor(inner / (16 * small.size))));
  const height = Math.min(
    room - 5 * em,
    Math.max(14 * small.size, (inner / panels) * random.between(0.4, 0.8)),
  );
  if (height < 13 * small.size || inner < 14 * small.size) return undefined;
  const art = emptyBlock(height);
  const [pad, titled] = [small.size / 2, random.chance(0.3)];
  for (let index = 0; index < panels; index++) {
    const [x0, x1] = [(index * inner) / panels + pad, ((index + 1) * inner) / panels - pad];
    const pen = theme.display(0.9, true);
    if (titled) write(art.scene, shortened(title(theme), pen, x1 - x0), pen, (x0 + x1) / 2, em, 0.5);
    plot(art.scene, theme, [x0, titled ? 2 * em : pad, x1, height - pad]);
  }
  if (random.chance(0.4)) art.scene.lines.push(...outline([0, 0, inner, height], 1, random.integer(0, 150)));
  const place = random.pick(['above', 'above', 'below', 'below', 'none']);
  const block = place === 'above' ? caption(theme, 'figure', width) : emptyBlock();
  put(block, art, (width - inner) / 2, block.height + pad).height += pad;
  if (place === 'below') put(block, caption(theme, 'figure', width));
  const under = random.chance(0.45) ? notes(theme, width) : undefined;
  return under && block.height + under.height <= room ? put(block, under) : block;
};
