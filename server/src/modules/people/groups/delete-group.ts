import { conflict } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { raiseGroupVersions, readGroups } from '../groups';
import { raiseVersions } from '../stored-profile';
import { openForChange } from './edit-group';
import { lineOf, readMembers } from './read-groups';
import type { AccountTx } from '../tables';

export interface GroupPorts {
  /** The names of the events that are still to be sent to any of these groups, or with `begun` are being sent. */
  unsentEventsFor: (tx: AccountTx, groupIds: number[], which?: { begun: boolean }) => Promise<string[]>;
  /** The names of the templates that are addressed to any of them. */
  templatesFor: (tx: AccountTx, groupIds: number[]) => Promise<string[]>;
}

const NAMED_AT_MOST = 5;

function inWords(names: string[]): string {
  const more = names.length - NAMED_AT_MOST;
  const quoted = names.slice(0, NAMED_AT_MOST).map((name) => `"${name}"`);
  return new Intl.ListFormat('en-US').format(more > 0 ? [...quoted, `${more} more`] : quoted);
}

/** Its people keep their profiles, and its sub-groups move up a level. */
export async function removeGroup(
  tx: AccountTx,
  actor: AuditActor,
  ports: GroupPorts,
  { id, evenIfScheduled }: { id: number; evenIfScheduled: boolean },
): Promise<void> {
  const group = await openForChange(tx, id);
  // A send to any group above this one would lose this group's people too.
  const line = lineOf(await readGroups(tx), id);
  const begun = await ports.unsentEventsFor(tx, line, { begun: true });
  if (begun.length > 0)
    throw conflict(`${inWords(begun)} has only just begun to go to ${group.name}. Try again in a moment.`);
  const events = await ports.unsentEventsFor(tx, line);
  const templates = await ports.templatesFor(tx, line);
  if (events.length + templates.length > 0 && !evenIfScheduled) {
    const loss = `would no longer reach people through ${group.name}.`;
    const warnings = [
      events.length > 0 &&
        `${inWords(events)} ${events.length === 1 ? 'is' : 'are'} still to be sent, and ${loss}`,
      templates.length > 0 &&
        `The template${templates.length === 1 ? '' : 's'} ${inWords(templates)} ${loss}`,
    ];
    throw conflict(warnings.filter(Boolean).join(' '), {
      Events: events,
      ...(templates.length > 0 && { Templates: templates }),
    });
  }

  const { CustomerProfileIds, GroupIds } = await readMembers(tx, id);
  await tx
    .updateTable('profile_group')
    .set({ parent_id: group.parent_id })
    .where('parent_id', '=', id)
    .execute();
  await tx.deleteFrom('profile_group').where('id', '=', id).execute();
  await raiseGroupVersions(tx, [...GroupIds, group.parent_id]);
  await raiseVersions(tx, CustomerProfileIds);
  await recordAudit(tx, actor, {
    action: 'group.deleted',
    subject: id,
    details: {
      name: group.name,
      members: CustomerProfileIds.length,
      ...(events.length > 0 && { unsentEvents: events }),
    },
  });
}
