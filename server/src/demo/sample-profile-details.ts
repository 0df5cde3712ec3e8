import moment from 'moment-timezone';
import { after, DAY } from '../core/clock';
import { type AccountTx, type Tx, withinAccount } from '../core/database/database';
import { listCustomFields } from '../modules/identity';
import { addRoster, noteDestination, recordStop } from '../modules/people';
import { failureOf } from '../providers/twilio-reports';

const CARE_LEVELS = ['Independent', 'Assisted', 'Memory care'];
const FAITHS = ['Catholic', '', 'Methodist', 'Jewish', '', 'Baptist', 'Buddhist'];

const FORMER_HOUSEHOLD = [
  'External ID,First Name,Last Name,Type,Room,Land Line,Mobile,Related To,Relationship,Voice Opt In,Text Opt In',
  'RES-090,Edith,Marlowe,Senior,W120,2025550195,,,,Yes,',
  'FAM-090,Colin,Marlowe,Family,,,3015550195,RES-090,Son,Yes,Yes',
].join('\n');

const dayFromNow = (tx: AccountTx, days: number) => moment.utc(tx.now).add(days, 'days').format('YYYY-MM-DD');
const change = (tx: AccountTx, externalId: string) =>
  tx.updateTable('profile').where('external_id', '=', externalId);

async function addCustomValues(tx: AccountTx) {
  const [table, care, faith] = (await listCustomFields(tx)).map(({ Id }) => String(Id));
  if (!table || !care || !faith) throw new Error('The sample custom fields are missing.');
  for (let at = 0; at < 40; at++) {
    const values = {
      [table]: `Table ${(at % 8) + 1}`,
      [care]: CARE_LEVELS[at % 3] ?? '',
      [faith]: FAITHS[at % 7] ?? '',
    };
    await change(tx, `RES-${101 + at}`)
      .set({ custom_fields: JSON.stringify(values) })
      .execute();
  }
}

/** A few of them have passed, and a few are near. */
async function addComplianceDates(tx: AccountTx) {
  for (let at = 0; at < 20; at++) {
    const expiry = (stride: number, offset: number) => dayFromNow(tx, ((at * stride + offset) % 340) - 15);
    await change(tx, `EMP-${101 + at}`)
      .set({
        compliance_date_1: expiry(47, 3),
        compliance_date_2: expiry(71, 29),
        compliance_date_3: at % 7 === 0 ? expiry(31, 200) : null,
        compliance_date_4: expiry(5, 240),
      })
      .execute();
  }
}

/** Maple Court's people, with all that a profile can show. It follows the sample messages, and alters none of them. */
export async function addSampleProfileDetails(tx: Tx, accountId: number): Promise<void> {
  const daysAgo = (days: number, work: (own: AccountTx) => Promise<unknown>) =>
    withinAccount(tx, accountId, work, after(tx.now, -days * DAY));

  await daysAgo(120, (own) => addRoster(own, Buffer.from(FORMER_HOUSEHOLD)));
  await daysAgo(45, async (own) => {
    await change(own, 'RES-090').set({ archive_reason: 'MovedOut', archived_at: own.now }).execute();
    await change(own, 'FAM-090').set({ archive_reason: 'WithResident', archived_at: own.now }).execute();
  });
  await daysAgo(0, async (own) => {
    await addCustomValues(own);
    await addComplianceDates(own);
    await change(own, 'RES-102').set({ block_begin: '20:00', block_end: '08:00' }).execute();
    await change(own, 'RES-108')
      .set({ is_inactive: true, inactive_start: dayFromNow(own, -1), inactive_end: dayFromNow(own, 12) })
      .execute();
    // FAM-107 is the only relative of RES-104, who is left with no reachable family.
    await change(own, 'FAM-107').set({ email: '' }).execute();
    await recordStop(own, '3015550116', 'Text');
    await noteDestination(
      own,
      { channel: 'SMS', destination: '3015550177', privacy: 'None' },
      failureOf(30005).error,
    );
  });
}
