import { COMPLIANCE_REPORT } from '@hearthline/shared-api/reports';
import { type Tx, withinAccount } from '../core/database/database';
import { listColleagues, readAccount } from '../modules/identity';
import { firstTime } from '../modules/reports';
import { ADMIN } from './play-the-past';

export async function addSampleScheduledReport(tx: Tx, accountId: number): Promise<void> {
  const admins = (await listColleagues(tx, accountId)).filter(({ email }) => email === ADMIN.userName);
  const timing = { frequency: 'Monthly', day: 1, send_time: '07:00' } as const;
  await withinAccount(tx, accountId, async (own) =>
    own
      .insertInto('scheduled_report')
      .values({
        ...timing,
        report_name: COMPLIANCE_REPORT,
        user_ids: admins.map(({ id }) => id),
        next_at: firstTime(timing, (await readAccount(own)).time_zone, own.now),
        created_by: ADMIN.userName,
      })
      .execute(),
  );
}
