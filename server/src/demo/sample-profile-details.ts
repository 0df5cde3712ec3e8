import type { Updateable } from 'kysely';
import { after, DAY } from '../core/clock';
import type { AccountTx } from '../core/database/database';
import type { Tables } from '../core/database/tables';
import { addDays, dayOf } from '../core/wall-clock';
import { listCustomFields } from '../modules/identity';
import { addRoster, noteDestination, recordStop } from '../modules/people';
import { failureOf } from '../providers/twilio-reports';
import { at } from './play-the-past';

const CARE_LEVELS = ['Independent', 'Assisted', 'Memory care'];
const FAITHS = ['Catholic', '', 'Methodist', 'Jewish', '', 'Baptist', 'Buddhist'];

const FORMER_HOUSEHOLD = [
  'External ID,First Name,Last Name,Type,Room,Land Line,Mobile,Related To,Relationship,Voice Opt In,Text Opt In',
  'RES-090,Edith,Marlowe,Senior,W120,2025550195,,,,Yes,',
  'FAM-090,Colin,Marlowe,Family,,,3015550195,RES-090,Son,Yes,Yes',
].join('\n');

const dayFromNow = (tx: AccountTx, days: number) => addDays(dayOf(tx.now, 'UTC'), days);
const change = (tx: AccountTx, externalId: string, values: Updateable<Tables['profile']>) =>
  tx.updateTable('profile').set(values).where('external_id', '=', externalId).execute();

async function addCustomValues(tx: AccountTx) {
  const [table, care, faith] = (await listCustomFields(tx)).map(({ Id }) => String(Id));
  if (!table || !care || !faith) throw new Error('The sample custom fields are missing.');
  for (let index = 0; index < 40; index++) {
    const values = {
      [table]: `Table ${(index % 8) + 1}`,
      [care]: CARE_LEVELS[index % 3] ?? '',
      [faith]: FAITHS[index % 7] ?? '',
    };
    await change(tx, `RES-${101 + index}`, { custom_fields: JSON.stringify(values) });
  }
}

/** A few of them have passed, and a few are near. */
async function addComplianceDates(tx: AccountTx) {
  for (let index = 0; index < 20; index++) {
    const expiry = (stride: number, offset: number) => dayFromNow(tx, ((index * stride + offset) % 340) - 15);
    await change(tx, `EMP-${101 + index}`, {
      compliance_date_1: expiry(47, 3),
      compliance_date_2: expiry(71, 29),
      compliance_date_3: index % 7 === 0 ? expiry(31, 200) : null,
      compliance_date_4: expiry(5, 240),
    });
  }
}

/** Maple Court's people, with all that a profile can show. It follows the sample messages, and alters none of them. */
export async function addSampleProfileDetails(tx: AccountTx): Promise<void> {
  await at(tx, after(tx.now, -120 * DAY), () => addRoster(tx, Buffer.from(FORMER_HOUSEHOLD)));
  const archived_at = after(tx.now, -45 * DAY);
  await change(tx, 'RES-090', { archive_reason: 'MovedOut', archived_at });
  await change(tx, 'FAM-090', { archive_reason: 'WithResident', archived_at });

  await addCustomValues(tx);
  await addComplianceDates(tx);
  await change(tx, 'RES-102', { block_begin: '20:00', block_end: '08:00' });
  const away = { inactive_start: dayFromNow(tx, -1), inactive_end: dayFromNow(tx, 12) };
  await change(tx, 'RES-108', { is_inactive: true, ...away });
  // FAM-107 is the only relative of RES-104, who is left with no reachable family.
  await change(tx, 'FAM-107', { email: '' });
  await recordStop(tx, '3015550116', 'Text');
  const deadNumber = { channel: 'SMS', destination: '3015550177', privacy: 'None' } as const;
  await noteDestination(tx, deadNumber, failureOf(30005).error);
}
