import { createHash } from 'node:crypto';

export interface Media {
  contentType: string;
  data: Buffer;
}

const MAX_BYTES = 128 * 1024 * 1024;

/** Pictures, sounds and attachments by their path. A demo may run for weeks, so the oldest are forgotten. */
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

  /** Stores a file under a path made from its content, so that a broadcast's is held once. */
  keep(media: Media): string {
    const path = createHash('sha256').update(media.contentType).update(media.data).digest('hex');
    this.add(path, media);
    return path;
  }

  get(path: string): Media | undefined {
    return this.files.get(path);
  }
}
