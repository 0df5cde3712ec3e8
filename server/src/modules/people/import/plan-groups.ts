import { GROUP_NAME_LENGTH, GROUP_NAME_TOO_LONG } from '@hearthline/shared-api/people';
import { foldText } from '../../../core/fold-text';
import { badRequest } from '../../../core/http/refusal';
import { eachPaced } from '../../../core/paced';
import { cleanCell, quoted, remark } from '../../tabular';
import type { AcceptedPerson, CurrentRoster, ImportPlan } from './import-plan';
import type { Roster } from './read-roster';

const MOST_NEW_GROUPS = 1000;

/** Commas separate groups too, unless the file uses another separator or a group has that very name. */
export async function settleGroupNames({ rows, headingOf, isExport }: Roster, current: CurrentRoster) {
  const existing = new Set(current.groups.map(({ name }) => foldText(name)));
  const commasSeparate = !isExport && rows.every((row) => row.groups.length < 2);
  await eachPaced(rows, (row) => {
    row.groups = row.groups
      .flatMap((item) =>
        !commasSeparate || item.isExact || existing.has(foldText(item.text))
          ? item
          : item.text.split(/ ?, ?/).map((text) => ({ text, isExact: false })),
      )
      // Google Contacts marks its own labels with a star.
      .filter(({ text, isExact }) => text !== '' && (isExact || !text.startsWith('* ')));
    const tooLong = row.groups.find(({ text }) => text.length > GROUP_NAME_LENGTH);
    if (tooLong)
      row.problems.push(remark(`${GROUP_NAME_TOO_LONG}: ${quoted(tooLong.text)}.`, headingOf('Groups')));
  });
}

/** An import only ever adds people to groups, and never to a built-in or read-only one. */
export async function planGroups(people: AcceptedPerson[], current: CurrentRoster, heading: string) {
  const groups = new Map<string, CurrentRoster['groups']>();
  for (const group of current.groups)
    groups.set(foldText(group.name), [...(groups.get(foldText(group.name)) ?? []), group]);
  const newGroups = new Map<string, string>();
  const memberships = new Set<string>();
  await eachPaced(current.members, (member) => memberships.add(`${member.profile_id} ${member.group_id}`));
  const members: ImportPlan['members'] = [];

  await eachPaced(people, ({ rows, profile, changes }) => {
    const leaveOut = (cause: string) =>
      rows[0].notes.push(remark(`${cause}, so this person was not added to it.`, heading));
    for (const { text: name } of rows.flatMap((row) => row.groups)) {
      const key = foldText(name);
      const alike = groups.get(key) ?? [];
      const exact = alike.filter((group) => cleanCell(group.name) === name);
      const found = exact.length > 0 ? exact : alike;
      if (found.some(({ id, isBuiltIn }) => isBuiltIn || memberships.has(`${profile.id} ${id}`))) continue;
      const [existing, another] = found;
      const membership = `${profile.id} ${existing?.id ?? `new ${key}`}`;
      if (another) leaveOut(`More than one group is called ${quoted(name)}`);
      else if (existing?.isReadOnly) leaveOut(`The group ${quoted(name)} is read-only`);
      else if (!memberships.has(membership)) {
        if (!existing && !newGroups.has(key)) newGroups.set(key, name);
        if (newGroups.size > MOST_NEW_GROUPS)
          throw badRequest('The file would create more than 1,000 groups. Check its Groups column.');
        memberships.add(membership);
        members.push({ group: existing?.id ?? newGroups.get(key) ?? name, profileId: profile.id });
        changes.push({ Field: 'Groups', From: '', To: existing?.name ?? name });
      }
    }
  });
  return { members, newGroups: [...newGroups.values()] };
}
