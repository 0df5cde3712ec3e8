import { defaultGreeting } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { Config } from '../../../core/config';
import { doNothing } from '../../../core/database/clauses';
import { withinAccount } from '../../../core/database/database';
import type { IncomingCall, Line, Verb } from '../../conversations';
import { readAccount } from '../../identity';
import { currentMessages } from './messages';
import type { AccountTx } from '../tables';

const FRONT_DESK =
  'Nobody answers this line, so please call the front desk. In an emergency, hang up and dial 9 1 1.';

/** A caller is known by their mobile, their land line, or an On Demand number that is opted in. */
function callersAt(tx: AccountTx, number: string) {
  return tx
    .selectFrom('published.profile')
    .select(['id', sql<string>`first_name || ' ' || last_name`.as('name')])
    .where('archived_at', 'is', null)
    .where('is_on_roster', '=', true)
    .where(
      sql<boolean>`(${number} <> '' and (${number} in (mobile_phone, land_line) or (on_demand_opt_in and on_demand = ${number})))`,
    )
    .execute();
}

async function play(tx: AccountTx, config: Config, { sid, from, step }: IncomingCall): Promise<Verb[]> {
  const { community_name, name, on_demand_greeting, time_zone } = await readAccount(tx);
  const callers = await callersAt(tx, from);
  const profile_ids = callers.map(({ id }) => id);
  const messages = await currentMessages(tx, profile_ids, time_zone);
  await tx
    .insertInto('on_demand_call')
    .values({
      call_sid: sid,
      number: from,
      profile_ids,
      names: callers.map((caller) => caller.name),
      occurrence_ids: [...new Set(messages.map(({ occurrence_id }) => occurrence_id))],
      is_sandbox: config.twilio.isSandbox,
    })
    .onConflict(doNothing)
    .execute();

  const greeting = step ? [] : [{ say: on_demand_greeting || defaultGreeting(community_name || name) }];
  if (callers.length === 0)
    return [...greeting, { say: `We do not know the number that you are calling from. ${FRONT_DESK}` }];
  if (messages.length === 0)
    return [...greeting, { say: `There are no messages for you right now. ${FRONT_DESK}` }];
  return [
    ...greeting,
    { say: messages.length === 1 ? 'You have 1 message.' : `You have ${messages.length} messages.` },
    ...messages.flatMap(({ body, language, recording_id }, at) => [
      ...(messages.length > 1 ? [{ say: `Message ${at + 1}.` }] : []),
      recording_id ? { play: recording_id } : { say: body, language },
    ]),
    { gather: [{ say: 'To listen again, press any key.' }], step: 'again', seconds: 5 },
    { say: 'Goodbye.' },
  ];
}

/** The account's own number plays a known caller their current messages. */
export const answerOnDemand =
  (config: Config): Line =>
  (tx, call) =>
    withinAccount(tx, call.accountId, (own) => play(own, config, call));
