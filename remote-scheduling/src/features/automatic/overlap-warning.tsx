import { Notice, Text } from '@hearthline/shared-ui';
import { type AutomaticValues, isReminder } from './automatic-values';
import { useAutomaticEvents } from './use-automatic-events';
import { listInWords } from './watched-dates';

/** Names the active events that write to one of the same groups on the same days. */
export function OverlapWarning({ values, id }: { values: AutomaticValues; id?: number }) {
  const overlaps = (useAutomaticEvents().data?.Events ?? [])
    .filter((one) => one.ID !== id && one.Status === 'Active' && one.AutomaticDate === values.AutomaticDate)
    .filter((one) => !isReminder(values) || values.DaysBefore.some((days) => one.DaysBefore?.includes(days)))
    .map((one) => ({ ...one, shared: one.SelectedGroups.filter(({ Id }) => values.GroupIds.includes(Id)) }))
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
