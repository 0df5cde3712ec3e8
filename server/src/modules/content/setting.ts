import moment from 'moment-timezone';
import type { AccountTx } from '../../core/database/database';
import type { Message } from '../delivery';
import { listCustomFields, readAccount } from '../identity';
import { mergeFieldsOf } from './message-content';

/** What a message is worded with, apart from its recipient. `date` is a moment, or a day of the account's. */
export async function settingOf(tx: AccountTx, message: Message, location: string, date: Date | string) {
  const account = await readAccount(tx);
  return {
    timeZone: account.time_zone,
    line: account.phone_number,
    customFields: await listCustomFields(tx),
    fields: {
      // A custom field that has been removed since is left empty, not spelled out.
      ...Object.fromEntries(mergeFieldsOf(message).map((name) => [name, ''])),
      CommunityName: account.community_name,
      Location: location,
      Date: moment.tz(date, account.time_zone).format('M/D/YYYY'),
    },
  };
}
