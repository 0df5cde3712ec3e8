import type { ChosenRecipients } from '@hearthline/platform';
import { countRecipients } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { Text } from '@hearthline/shared-ui';
import { peopleCount } from '../../choosing/tree-rows';

export function RecipientCount({ value }: { value: ChosenRecipients }) {
  const isEmpty = value.GroupIds.length + value.ProfileIds.length === 0;
  const { data, error } = useApi(countRecipients, isEmpty ? null : { body: value });
  const waiting = error ? 'The recipients could not be counted' : 'Counting…';
  return (
    <Text role="status" textStyle="sm" fontWeight="semibold">
      {isEmpty ? 'Nobody chosen yet' : data ? `${peopleCount(data.Count)} in all` : waiting}
    </Text>
  );
}
