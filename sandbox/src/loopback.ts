import { isIPv4 } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** Whether the URL is HTTP(S) on this machine. Judged by its text alone, so no name is ever looked up. */
export function isLoopbackUrl(address: string): boolean {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  if (protocol !== 'http:' && protocol !== 'https:') return false;
  return (
    hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'))
  );
}
