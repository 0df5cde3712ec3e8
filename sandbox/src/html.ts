import escapeHtml from 'escape-html';

/** Markup that is safe as it stands. Only the `html` tag makes it. */
class Html {
  constructor(readonly markup: string) {}
}

type Content = Html | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join('');
  return content === false || content == null ? '' : escapeHtml(String(content));
}

/** A template in which every value is escaped, unless it is itself such a template. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, index) => part + render(values[index])).join(''));
}

export type { Html };
