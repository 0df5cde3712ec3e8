/** Line breaks become one space, so that words stay apart. The cut never halves an emoji or an accented letter. */
export function toSingleLine(text: string, maxLength = Infinity): string {
  const line = text
    .split(/[\n\v\f\r\u0085\u2028\u2029]+/)
    .filter(Boolean)
    .join(' ');
  if (line.length <= maxLength) return line;
  return line.slice(0, new Intl.Segmenter().segment(line).containing(Math.max(0, maxLength))?.index);
}
