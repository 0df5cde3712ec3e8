/**
 * Writes what has been typed so far as (999) 999-9999. Unlike a mask that drops what does not fit, it leaves
 * a foreign or over-long number as it is, for validation to refuse: cut short, it could be a stranger's.
 */
export function maskPhone(text: string): string {
  const digits = text.replace(/^\s*\+?1/, '').replace(/[\s().-]/g, '');
  if (!/^\d{1,10}$/.test(digits)) return text;
  if (digits.length <= 3) return `(${digits}`;
  const start = `(${digits.slice(0, 3)}) ${digits.slice(3, 6)}`;
  return digits.length <= 6 ? start : `${start}-${digits.slice(6)}`;
}
