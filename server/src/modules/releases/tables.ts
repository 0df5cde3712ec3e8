import type { Manifest } from '@hearthline/platform/manifest';
import type {
  ChannelMove,
  PublishedArtifact,
  ReleaseChannel,
  VersionChange,
  Versions,
} from '@hearthline/shared-api';
import type { Generated } from 'kysely';
import type { Json } from '../../core/database/tables';

export type Origin = PublishedArtifact['Origin'];

/** One version of a remote or of the host. */
export interface Build {
  name: string;
  version: string;
}

declare module '../../core/database/tables' {
  interface Tables {
    artifact: Build & {
      manifest: Json<Manifest>;
      origin: Origin;
      published_at: Generated<Date>;
      published_by: string;
      withdrawn_at: Date | null;
    };
    /** The columns are named after their content encodings. */
    artifact_content: { integrity: string; identity: Buffer; br: Buffer | null; gzip: Buffer | null };
    release: { id: string; versions: Json<Versions>; created_at: Generated<Date> };
    channel: { name: ReleaseChannel; release_id: string; earlier: Json<Record<string, string[]>> };
    channel_move: {
      id: Generated<number>;
      channel: ReleaseChannel;
      action: ChannelMove['Action'];
      release_id: string;
      changes: Json<VersionChange[]>;
      notes: string[];
      at: Generated<Date>;
      by: string;
    };
    bundled_version: Build;
    rollout: Build & {
      account_ids: number[];
      percent: number;
      started_at: Generated<Date>;
      started_by: string;
    };
    session_pin: { session_id: string; versions: Json<Versions> };
    publish_token: {
      id: Generated<number>;
      name: string;
      label: string;
      hash: string;
      created_at: Generated<Date>;
      created_by: string;
      last_used_at: Date | null;
      revoked_at: Date | null;
    };
    load_failure: Build & { day: string; kind: string; failures: number; fallbacks: number; last_at: Date };
  }
}
