// How libxml2, the parser under the TEDS reference, nests elements. It differs from a browser.

const names = (list: string): Set<string> => new Set(list.split(' '));

const HEADINGS = 'h1 h2 h3 h4 h5 h6';

const CLOSED_BY = new Map(
  Object.entries({
    'td th': 'td th tr tbody tfoot',
    tr: 'tr tbody tfoot',
    'thead tbody': 'tbody tfoot',
    tfoot: 'tbody',
    caption: 'tr thead tbody tfoot colgroup col',
    colgroup: 'tr thead tbody tfoot colgroup',
    'b i': 'td th p center',
    u: 'td th p',
    span: 'td th',
    font: 'td th center',
    a: 'td th a table fieldset',
    'big s small strike tt': 'p',
    p:
      `p div table td th tr tbody tfoot caption col colgroup ${HEADINGS} address blockquote body center ` +
      'dd dir dl dt fieldset form frameset head hr li listing menu ol pre title ul xmp',
    [HEADINGS]: 'p table li form fieldset',
    'pre listing': 'table ul li dl dt dd form fieldset',
    address: 'ul li dl dt dd form',
    'dir menu': 'ul dl dt dd form',
    ul: 'address form menu pre',
    'ol form': 'form',
    li: 'li',
    dl: 'li form',
    dt: 'dd dl',
    dd: 'dt',
    legend: 'fieldset',
    option: 'option optgroup',
    head:
      `body table p div ${HEADINGS} a abbr acronym address b bdo big blockquote br center cite code dd dfn ` +
      'dir dl dt em fieldset font form frameset hr i iframe img kbd li listing map menu ol pre q s samp small ' +
      'span strike strong sub sup tt u ul var xmp',
  }).flatMap(([open, closers]) => open.split(' ').map((name) => [name, names(closers)] as const)),
);

const RANKS = new Map(
  ['div', 'td th', 'tr', 'thead tbody tfoot', 'table', 'head body', 'html'].flatMap((group, index) =>
    group.split(' ').map((name) => [name, index + 1] as const),
  ),
);

export const EMPTY_ELEMENTS = names(
  'br col hr img area base basefont embed frame input isindex link meta param wbr',
);

export const HEAD_ELEMENTS = names('meta style title link script base');

/** Whether the start tag `next` ends the innermost open element. */
export function isClosedBy(open: string, next: string): boolean {
  return CLOSED_BY.get(open)?.has(next) ?? false;
}

/** An end tag cannot close through an element of a higher rank. */
export function rank(name: string): number {
  return RANKS.get(name) ?? 0;
}
