import sanitize from 'sanitize-html';

/** None of these can lay text over other text. */
const STYLES = [
  ...['color', 'background-color', 'line-height', 'text-align', 'text-decoration', 'vertical-align'],
  ...['family', 'size', 'style', 'weight'].map((part) => `font-${part}`),
  ...['width', 'max-width', 'height', 'border-collapse'],
  ...['margin', 'padding', 'border'].flatMap((box) =>
    ['', '-top', '-right', '-bottom', '-left'].map((side) => box + side),
  ),
];
/** Words, numbers and colors: no negative length, and no function that could fetch something. */
const PLAIN_VALUE = /^(?:[\w\s#%.,'"]|(?<=[a-z])-|(?<=rgba?)\(|\))+$/i;

/** Keeps formatting, links and pictures, and nothing that can run. */
export function sanitizeHtml(html: string): string {
  return sanitize(html, {
    allowedTags: [...sanitize.defaults.allowedTags, 'img'],
    allowedAttributes: { '*': ['style'], a: ['href'], img: ['src', 'alt', 'width', 'height'] },
    allowedStyles: { '*': Object.fromEntries(STYLES.map((property) => [property, [PLAIN_VALUE]])) },
    allowedSchemes: ['http', 'https', 'mailto', 'tel'],
  });
}
