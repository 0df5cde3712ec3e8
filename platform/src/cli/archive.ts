import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';

/** A gzipped tar with no dates or owners, so that the same files give the same bytes. */
export async function archiveOf(files: Map<string, Buffer>): Promise<Buffer<ArrayBuffer>> {
  const tar = pack();
  for (const [name, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    tar.entry({ name, mtime: new Date(0), mode: name.includes('/bin/') ? 0o755 : 0o644 }, content);
  }
  tar.finalize();
  return gzipSync(await buffer(tar));
}
