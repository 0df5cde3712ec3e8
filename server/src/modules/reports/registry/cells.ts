import { type RawBuilder, sql } from 'kysely';
import { type Asked, column } from './report';

const FORMATS = { date: 'YYYY-MM-DD', time: 'HH24:MI', datetime: 'YYYY-MM-DD HH24:MI' };

/** A column or an expression of moments as the account's clock showed them. */
export const local = (
  { zone }: Asked,
  moment: string | RawBuilder<unknown>,
  type: keyof typeof FORMATS = 'datetime',
) =>
  sql<string>`to_char(${typeof moment === 'string' ? sql.ref(moment) : moment} at time zone ${zone}, ${sql.lit(FORMATS[type])})`;

export const yesOrNo = (condition: RawBuilder<unknown>) =>
  sql<string>`case when ${condition} then 'Yes' else 'No' end`;

export const statusInWords = (status: string) =>
  sql<string>`replace(${sql.ref(status)}, 'NoAnswer', 'No answer')`;

/** Yes where the sandbox stood in for the carrier, so that no real phone or mailbox was involved. */
export const SANDBOX = column('Sandbox');
