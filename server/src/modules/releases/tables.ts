import type { Manifest } from '@hearthline/platform/manifest';
import type { Generated } from 'kysely';
import type { Json } from '../../core/database/tables';

declare module '../../core/database/tables' {
  interface Tables {
    artifact: { name: string; version: string; manifest: Json<Manifest>; published_at: Generated<Date> };
    /** The columns are named after their content encodings. */
    artifact_content: { integrity: string; identity: Buffer; br: Buffer | null; gzip: Buffer | null };
    release: { id: string; versions: Json<Record<string, string>>; created_at: Generated<Date> };
    channel: { name: string; release_id: string };
  }
}
