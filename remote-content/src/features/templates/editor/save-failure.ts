import type { WriteFailure } from '@hearthline/shared-ui';

export function failureText({ fields, message }: WriteFailure, heading: string): string {
  const bullets = Object.values(fields).map((problem) => `• ${problem}`);
  return bullets.length > 0 ? [heading, ...bullets].join('\n') : message;
}
