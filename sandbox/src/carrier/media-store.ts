import type { Media } from './traffic';

const MAX_BYTES = 128 * 1024 * 1024;

/** Pictures and sounds by their path. A demo may run for weeks, so the oldest are forgotten. */
export class MediaStore {
  private readonly files = new Map<string, Media>();
  private bytes = 0;

  add(path: string, media: Media): void {
    if (this.files.has(path)) return;
    this.files.set(path, media);
    this.bytes += media.data.length;
    for (const [oldest, { data }] of this.files) {
      if (this.bytes <= MAX_BYTES) break;
      this.files.delete(oldest);
      this.bytes -= data.length;
    }
  }

  get(path: string): Media | undefined {
    return this.files.get(path);
  }
}
