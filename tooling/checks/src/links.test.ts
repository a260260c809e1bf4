import { linksOut } from './links';

test('links that leave a package are found, in each way of writing one', () => {
  const text = `[a](../ocr) [b](MODEL_CARD.md#credit) [c](https://example.com/../x) [d](#here) ![e](src/../../x.png)
[f]: /docs/x.md
<img src="../y.png">`;
  expect(linksOut(text)).toEqual(['../ocr', 'src/../../x.png', '/docs/x.md', '../y.png']);
});
