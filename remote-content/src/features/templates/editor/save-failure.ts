import { isApiError } from '@hearthline/shared-auth';

/** The first message of each field that a refusal names. A new template is the first of an array. */
export function problemsIn(error: unknown): Record<string, string> {
  const fields = Object.entries((isApiError(error) && error.body.ModelState) || {});
  return Object.fromEntries(fields.map(([path, [message = '']]) => [path.replace(/^0\./, ''), message]));
}

export function failureText(error: unknown, heading: string, fallback: string): string {
  const bullets = Object.values(problemsIn(error)).map((message) => `• ${message}`);
  if (bullets.length > 0) return [heading, ...bullets].join('\n');
  return (error instanceof Error && error.message) || fallback;
}
