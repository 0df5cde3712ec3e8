import { createHash } from 'node:crypto';

/** A file's hash, as Subresource Integrity writes it. */
export function integrityOf(content: Uint8Array): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}
