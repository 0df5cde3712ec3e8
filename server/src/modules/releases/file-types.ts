import { extname } from 'node:path';

const TEXT: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.svg': 'image/svg+xml',
};

const COMPRESSED_ALREADY: Record<string, string> = {
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
};

export const isCompressible = (file: string): boolean => extname(file) in TEXT;

/** Never HTML: an artifact holds no pages. */
export const contentTypeOf = (file: string): string =>
  TEXT[extname(file)] ?? COMPRESSED_ALREADY[extname(file)] ?? 'application/octet-stream';
