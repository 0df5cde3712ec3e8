import { formatPhone } from '@hearthline/shared-api';
import { meaningsOf, type ProgramSettings, statesOf } from '@hearthline/shared-api/followup';
import moment from 'moment-timezone';
import type { Database } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict } from '../../../core/http/refusal';
import { recordAudit } from '../../audit';
import { findLineOwner } from '../../identity';
import { lockRoster } from '../../people';
import { keepCallsOnWallClock } from '../calls/schedule';
import { assertWritten, readList } from '../questions/question-lists';
import { describeProgram, listsUsedBy, type LiveProgram, readProgram } from './read-program';
import type { AccountTx } from '../tables';

type Statuses = LiveProgram['statuses'];

/** The dead take the new name of their state. A configuration can neither strand a patient nor declare one dead. */
async function carryStatesOver(tx: AccountTx, before: Statuses, after: Statuses) {
  if ([after.StartState, after.EndState].includes(after.DeceasedState))
    throw badRequest('Deceased State can be neither the Start State nor the End State.', 'DeceasedState');
  const inUse = await tx.selectFrom('patient').select('status').distinct().execute();
  for (const { status } of inUse.filter((one) => one.status !== before.DeceasedState)) {
    if (!statesOf(after).includes(status))
      throw badRequest(`Patients have the state "${status}", so it cannot be removed.`, 'States');
    if (status === after.DeceasedState)
      throw badRequest(
        `Patients who are not recorded as deceased have the state "${status}". Change their status first.`,
        'DeceasedState',
      );
  }
  if (after.DeceasedState === before.DeceasedState) return;
  await tx
    .updateTable('patient')
    .set({ status: after.DeceasedState })
    .where('status', '=', before.DeceasedState)
    .execute();
}

export async function saveSettings(
  database: Database,
  actor: Actor,
  { Version, ...settings }: ProgramSettings & { Version?: number | null },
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
    // So that no death is recorded under a name that is being changed.
    await lockRoster(tx);
    const { version, lines, statuses, settings: before } = await readProgram(tx, { lock: true });
    if ((Version ?? version) !== version)
      throw conflict('Someone has changed the configuration since you opened it.', {
        Current: await describeProgram(tx),
      });
    if ([settings.InboundNumber, ...lines].includes(settings.ConfigurationData.ForwardNumber))
      throw badRequest(
        'The forward number must be one that a person answers, not one of our lines.',
        'ForwardNumber',
      );
    for (const id of new Set(listsUsedBy(settings))) {
      const list = await readList(tx, id);
      // One that is there already must not stand in the way of another change. Its calls go to a nurse.
      if (!listsUsedBy(before).includes(id)) assertWritten(list);
    }
    const given = settings.StatusConfiguration;
    const StatusConfiguration = { ...given, ...meaningsOf(given, statuses) };
    await carryStatesOver(tx, statuses, StatusConfiguration);

    await tx
      .updateTable('follow_up_programme')
      .set({
        settings: JSON.stringify({ ...settings, StatusConfiguration }),
        is_configured: true,
        version: version + 1,
      })
      .execute();
    await keepCallsOnWallClock(tx);
    await recordAudit(tx, actor, { action: 'followUp.configured' });
    return describeProgram(tx);
  });
}
