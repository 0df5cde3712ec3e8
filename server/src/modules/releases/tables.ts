import type { Manifest } from '@hearthline/platform/manifest';
import type {
  ChannelMove,
  PublishedArtifact,
  ReleaseChannel,
  VersionChange,
  Versions,
} from '@hearthline/shared-api/releases';
import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'releases'>;

export type Origin = PublishedArtifact['Origin'];

/** One version of a remote or of the host. */
export interface Build {
  name: string;
  version: string;
}

declare module '../../core/database/tables' {
  interface Columns {
    artifact: { manifest: Manifest; origin: Origin };
    release: { versions: Versions };
    channel: { name: ReleaseChannel; earlier: Record<string, string[]> };
    channel_move: { channel: ReleaseChannel; action: ChannelMove['Action']; changes: VersionChange[] };
    session_pin: { versions: Versions };
  }
}
