import type { AuditLogEntry } from '@hearthline/shared-api/audit';
import moment from 'moment-timezone';

export const HEADINGS = ['Time', 'User', 'Address', 'What', 'Action', 'Subject', 'Details', 'Subject ID'];

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g;

/** The export's rows. Each batch is read apart, so that no transaction stays open while they are sent. */
export async function* exportedRows(readAfter: (id: number) => Promise<AuditLogEntry[]>, timeZone: string) {
  for (let batch = await readAfter(0); batch.length > 0; batch = await readAfter(batch.at(-1)?.Id ?? 0)) {
    for (const { At, UserName, Address, Description, Action, Subject, About, Summary } of batch) {
      const details = Summary.replace(INSTANT, (at) => moment.tz(at, timeZone).format('M/D/YYYY h:mm A'));
      yield [
        moment.tz(At, timeZone).format(),
        UserName,
        Address,
        Description,
        Action,
        About,
        details,
        Subject,
      ];
    }
  }
}
