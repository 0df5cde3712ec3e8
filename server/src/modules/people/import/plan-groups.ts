import { GROUP_NAME_LENGTH, GROUP_NAME_TOO_LONG } from '@hearthline/shared-api';
import { badRequest } from '../../../core/http/refusal';
import { foldText } from '../fold-text';
import type { AcceptedPerson, CurrentRoster, ImportPlan } from './import-plan';
import { quoted } from './read-cell';
import type { Roster } from './read-roster';

const MOST_NEW_GROUPS = 1000;

/** Commas separate groups too, unless the file uses another separator or a group has that very name. */
export function settleGroupNames({ rows, headingOf }: Roster, current: CurrentRoster): void {
  const existing = new Set(current.groups.map(({ name }) => foldText(name)));
  const commasSeparate = rows.every((row) => row.groups.length < 2);
  for (const row of rows) {
    if (commasSeparate) {
      row.groups = row.groups.flatMap((name) => (existing.has(foldText(name)) ? name : name.split(/ ?, ?/)));
    }
    row.groups = row.groups.filter((name) => foldText(name) !== '');
    const tooLong = row.groups.find((name) => name.length > GROUP_NAME_LENGTH);
    if (tooLong)
      row.problems.push({
        Column: headingOf('Groups'),
        Message: `${GROUP_NAME_TOO_LONG}: ${quoted(tooLong)}.`,
      });
  }
}

/** An import only ever adds people to groups. Naming a built-in group changes nothing. */
export function planGroups(people: AcceptedPerson[], current: CurrentRoster) {
  const groups = new Map(current.groups.toReversed().map((group) => [foldText(group.name), group]));
  const newGroups = new Map<string, string>();
  const memberships = new Set(current.members.map((member) => `${member.profile_id} ${member.group_id}`));
  const members: ImportPlan['members'] = [];

  for (const { rows, profile, changes } of people) {
    for (const name of rows.flatMap((row) => row.groups)) {
      const key = foldText(name);
      const existing = groups.get(key);
      const membership = `${profile.id} ${existing?.id ?? `new ${key}`}`;
      if (existing?.isBuiltIn || memberships.has(membership)) continue;
      if (!existing && !newGroups.has(key)) newGroups.set(key, name);
      if (newGroups.size > MOST_NEW_GROUPS) {
        throw badRequest('The file would create more than 1,000 groups. Check its Groups column.');
      }
      memberships.add(membership);
      members.push({ group: existing?.id ?? newGroups.get(key) ?? name, profileId: profile.id });
      changes.push({ Field: 'Groups', From: '', To: existing?.name ?? name });
    }
  }
  return { members, newGroups: [...newGroups.values()] };
}
