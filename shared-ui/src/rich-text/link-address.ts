import { isEmailAddress } from '@hearthline/shared-api';

export const isLinkAddress = (url: string) => /^(https?:\/\/|mailto:|tel:)\S/i.test(url);

/** What was typed as the address that it means: a site, an e-mail address or a phone number. */
export function toLinkAddress(typed: string): string | undefined {
  const text = typed.trim();
  const digits = text.replace(/[\s().-]/g, '');
  if (/^\+?\d{7,15}$/.test(digits)) return `tel:${digits}`;
  if (/\s/.test(text)) return undefined;
  if (isLinkAddress(text)) return text;
  if (isEmailAddress(text)) return `mailto:${text}`;
  return /^([\p{L}\d-]+\.)+\p{L}{2,}(:\d+)?([/?#]|$)/u.test(text) ? `https://${text}` : undefined;
}
