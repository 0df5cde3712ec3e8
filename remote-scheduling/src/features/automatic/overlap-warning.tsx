import { type Group, GROUP_TYPE, listGroups } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { isReminder, type MessageValues } from '@hearthline/shared-messages';
import { Notice, Text } from '@hearthline/shared-ui';
import { useAutomaticEvents } from './use-automatic-events';
import { listInWords } from './watched-dates';

/** A group holds itself and its sub-groups, and Master holds everyone. */
function holds(groups: Group[], outer: number, inner: number): boolean {
  const find = (id: number) => groups.find(({ Id }) => Id === id);
  const group = find(outer);
  if (outer === inner || (group?.GroupType === GROUP_TYPE.builtIn && group.Name === 'Master')) return true;
  const parent = find(inner)?.ParentGroupID;
  return parent ? holds(groups, outer, parent) : false;
}

/** Names the active events that write to the same groups on the same days. */
export function OverlapWarning({ values, id }: { values: MessageValues; id?: number }) {
  const groups = useApi(listGroups, { query: {} }).data ?? [];
  const isChosen = ({ Id }: { Id: number }) =>
    values.GroupIds.some((chosen) => holds(groups, chosen, Id) || holds(groups, Id, chosen));
  const overlaps = (useAutomaticEvents().data?.Events ?? [])
    .filter((one) => one.ID !== id && one.Status === 'Active' && one.AutomaticDate === values.AutomaticDate)
    .filter((one) => !isReminder(values) || values.DaysBefore.some((days) => one.DaysBefore?.includes(days)))
    .map((one) => ({ ...one, shared: one.SelectedGroups.filter(isChosen) }))
    .filter(({ shared }) => shared.length > 0);
  if (overlaps.length === 0) return null;
  return (
    <Notice status="warning" title="People would get more than one message">
      {overlaps.map(({ ID, Name, shared }) => (
        <Text key={ID}>
          “{Name}” already watches this date for {listInWords(shared.map((group) => group.Name))}.
        </Text>
      ))}
    </Notice>
  );
}
