import type { NewEvent, SeriesException } from '@hearthline/shared-api/events';
import { doNothing } from '../../../core/database/clauses';
import { badRequest } from '../../../core/http/refusal';
import { dayOf, wallClock } from '../../../core/wall-clock';
import type { AccountTx, StoredEvent, StoredOccurrence } from '../tables';
import { carryOver, periodOf } from './carry-over';
import { occursOn } from './rule-dates';
import { firstOpenDay, keepsItsTime, type Now, type Timing } from './timing';

const KINDS = { Started: 'Sent', Cancelled: 'Cancelled', Deleted: 'Deleted' } as const;

function kindOf({ status, details }: Pick<StoredOccurrence, 'status' | 'details'>): SeriesException['Kind'] {
  if (status === 'Scheduled') return details ? 'Edited' : 'Moved';
  return KINDS[status as keyof typeof KINDS];
}

const changesDates = (event: StoredEvent, { rrule, start_date }: Timing) =>
  event.rrule !== rrule || event.start_date !== start_date;

/** The exceptions that still matter, each with the dates of the new rule whose place it would take. */
async function readExceptions(tx: AccountTx, event: StoredEvent, timing: Timing, { now, zone }: Now) {
  if (!event.rrule || !timing.rrule || !changesDates(event, timing)) return [];
  const before = { ...event, stop_date: null };
  const after = { ...timing, stop_date: null };
  const [since] = periodOf(dayOf(now, zone), [before, after]);
  const ofEvent = tx.selectFrom('occurrence').where('event_id', '=', event.id);
  const places = await ofEvent
    .select(['local_date', 'replaced_by'])
    .where('replaced_by', 'is not', null)
    .execute();
  const replacing = places
    .filter(({ local_date }) => local_date >= since)
    .map(({ replaced_by }) => replaced_by);
  const rows = await ofEvent
    .select(['id', 'local_date', 'due_at', 'status', 'details'])
    .where('replaced_by', 'is', null)
    .where('status', '<>', 'Missed')
    .where((eb) => eb('status', '<>', 'Scheduled').or('is_edited', '=', true))
    .where((eb) =>
      eb('local_date', '>=', since)
        .or('due_at', '>=', new Date(since))
        .or('local_date', 'in', [since, ...replacing]),
    )
    .orderBy('local_date')
    .execute();
  const goes = ({ status }: (typeof rows)[number]) => status === 'Scheduled' || status === 'Started';
  const exceptions = rows.map((row) => ({
    date: row.local_date,
    goesOn: goes(row) ? dayOf(row.due_at, zone) : undefined,
    replaces: places
      .filter(({ replaced_by }) => replaced_by === row.local_date)
      .map(({ local_date }) => local_date),
  }));
  const replaced = carryOver(before, after, exceptions);
  return rows.map((row) => ({
    ...row,
    replaces: replaced.get(row.local_date) ?? [],
    isOffRule: !occursOn(after, row.local_date),
  }));
}

/** What the form asks about before a series' rule is changed. */
export async function listExceptions(
  tx: AccountTx,
  event: StoredEvent,
  timing: Timing,
  at: Now,
): Promise<SeriesException[]> {
  const open = firstOpenDay(timing.send_time, at);
  return (await readExceptions(tx, event, timing, at)).flatMap((row) => {
    const Replaces = row.replaces.filter((day) => day >= open);
    if (Replaces.length === 0 && !(row.status === 'Scheduled' && row.isOffRule)) return [];
    return { Date: row.local_date, Kind: kindOf(row), SendDate: wallClock(row.due_at, at.zone), Replaces };
  });
}

const choiceFor = (date: string, choices: NewEvent['ExceptionChoices']) =>
  choices.find(({ Date }) => Date === date)?.Choice ?? 'Keep';

/** What an edit would leave apart from the rule: the dates that the rule does not send, and the times that go besides. */
export async function exceptionsAfterEdit(
  tx: AccountTx,
  event: StoredEvent,
  timing: Timing,
  at: Now,
  choices: NewEvent['ExceptionChoices'],
) {
  const exceptions = await readExceptions(tx, event, timing, at);
  const chosen = (choice: string) =>
    exceptions.filter(({ local_date }) => choiceFor(local_date, choices) === choice);
  const stored = await tx
    .selectFrom('occurrence')
    .select(['id', 'local_date', 'due_at', 'status', 'is_edited'])
    .where('event_id', '=', event.id)
    .where((eb) => eb('local_date', '>=', dayOf(at.now, at.zone)).or('status', '=', 'Scheduled'))
    .$if(changesDates(event, timing), (query) => query.where('replaced_by', 'is', null))
    .execute();
  const staying = stored.filter((row) =>
    row.status === 'Scheduled' && !row.is_edited
      ? keepsItsTime({ ...timing, stop_date: null }, row.local_date, at)
      : !chosen('Drop').some(({ id }) => id === row.id),
  );
  return {
    taken: new Set([
      ...staying.map((row) => row.local_date),
      ...chosen('Keep').flatMap((row) => row.replaces),
    ]),
    ownTimes: staying.filter(({ status }) => status === 'Scheduled').map(({ due_at }) => due_at),
  };
}

/** Turns off the dates of a series' new rule whose place its exceptions take, but where the editor chose otherwise. */
export async function settleExceptions(
  tx: AccountTx,
  event: StoredEvent,
  timing: Timing,
  at: Now,
  choices: NewEvent['ExceptionChoices'],
): Promise<void> {
  if (!changesDates(event, timing)) return;
  const exceptions = await readExceptions(tx, event, timing, at);
  for (const { Date: date, Choice } of choices) {
    const { status } = exceptions.find(({ local_date }) => local_date === date) ?? {};
    if (!status || (Choice === 'Drop' && status !== 'Scheduled'))
      throw badRequest(
        `This series has no ${status ? 'unsent ' : ''}occurrence of its own on ${date}.`,
        'ExceptionChoices',
      );
  }
  const ofEvent = tx.deleteFrom('occurrence').where('event_id', '=', event.id);
  await ofEvent.where('replaced_by', 'is not', null).execute();
  for (const { id, local_date: replaced_by, due_at, replaces } of exceptions) {
    const Choice = choiceFor(replaced_by, choices);
    if (Choice === 'Drop') await ofEvent.where('id', '=', id).execute();
    for (const local_date of Choice === 'Keep' ? replaces : [])
      await tx
        .insertInto('occurrence')
        .values({
          event_id: event.id,
          local_date,
          due_at,
          status: 'Deleted',
          recipients_type: 'No Recipients',
          replaced_by,
        })
        .onConflict(doNothing)
        .execute();
  }
}
