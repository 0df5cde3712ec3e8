import { formatPhone, type ProgrammeSettings } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import type { Database } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { findLineOwner } from '../../identity';
import { keepCallsOnWallClock } from '../calls/schedule';
import { readList } from '../questions/question-lists';
import { describeProgram, listsUsedBy, readProgram } from './read-program';

export async function saveSettings(
  database: Database,
  actor: Actor,
  { Version, ...settings }: ProgrammeSettings & { Version?: number | null },
) {
  const facilities = Object.values(settings.ConfigurationData.FacilityInfoToCallerIdMapping);
  const unknown = facilities.find(({ TimeZone }) => !moment.tz.zone(TimeZone));
  if (unknown)
    throw badRequest(
      `${unknown.TimeZone} is not a time zone. Use a name such as America/Chicago.`,
      'TimeZone',
    );
  // Whoever rang such a number back would reach another community.
  await database.acrossAccounts(async (tx) => {
    for (const number of new Set([settings.InboundNumber, ...facilities.map(({ CallerId }) => CallerId)])) {
      if (((await findLineOwner(tx, number)) ?? actor.accountId) !== actor.accountId)
        throw badRequest(
          `${formatPhone(number)} is not this account's number.`,
          number === settings.InboundNumber ? 'InboundNumber' : 'CallerId',
        );
    }
  });

  return database.asUser(actor, async (tx) => {
    const { version, lines } = await readProgram(tx, { lock: true });
    if ((Version ?? version) !== version)
      throw conflict('Someone has changed the configuration since you opened it.', {
        Current: await describeProgram(tx),
      });
    if ([settings.InboundNumber, ...lines].includes(settings.ConfigurationData.ForwardNumber))
      throw badRequest(
        'The forward number must be one that a person answers, not one of our lines.',
        'ForwardNumber',
      );
    for (const id of new Set(listsUsedBy(settings))) await readList(tx, id);
    const stranded = await tx
      .selectFrom('patient')
      .select('status')
      .where('status', 'not in', settings.StatusConfiguration.States)
      .limit(1)
      .executeTakeFirst();
    if (stranded)
      throw badRequest(`Patients have the state "${stranded.status}", so it cannot be removed.`, 'States');

    await tx
      .updateTable('follow_up_programme')
      .set({ settings: JSON.stringify(settings), is_configured: true, version: version + 1 })
      .execute();
    await keepCallsOnWallClock(tx);
    await recordAudit(tx, actor, { action: 'followUp.configured' });
    return describeProgram(tx);
  });
}
