import type { Language, UserType } from '@hearthline/shared-api';
import type { Channel } from '@hearthline/shared-api/events';
import type { ArchiveReason, ConsentChange, ConsentSource, OptIn } from '@hearthline/shared-api/people';
import type { AuditActor } from '../audit';
import type { ModuleTx } from '../ownership';

export type Tx = ModuleTx<'people'>;
export type AccountTx = Tx & { accountId: number };

/** What ended a likely opt-out: staff, the number's own STOP or START, or a later request that took its place. */
export type OptOutOutcome = 'Confirmed' | 'Dismissed' | 'Stopped' | 'Started' | 'Repeated';

declare module '../../core/database/tables' {
  interface Columns {
    profile: {
      user_type: UserType;
      language: Language;
      opted_out: OptIn[];
      custom_fields: Record<string, string>;
      archive_reason: ArchiveReason;
    };
    roster_change: { actor: AuditActor };
    likely_opt_out: { outcome: OptOutOutcome };
    consent_change: { subject: ConsentChange['Subject']; source: ConsentSource };
    failed_destination: { channel: Channel };
    profile_group: { user_type: UserType };
  }
}
