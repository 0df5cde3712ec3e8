import type { FoundResults } from '@hearthline/shared-api/reports';
import { Notice, Text } from '@hearthline/shared-ui';

/** What a channel's rows mean, where that is not plain from the rows. */
export function ChannelRemarks({ results }: { results: FoundResults }) {
  const [held, opened] = [results.Statuses.Held, results.Opened];
  return (
    <>
      {held > 0 && (
        <Notice>
          {held === 1 ? '1 message is' : `${held} messages are`} held for do-not-call hours, and will go when
          those end.
        </Notice>
      )}
      {opened > 0 && (
        <Text textStyle="sm" color="fg.muted">
          {opened} may have been opened. That is a hint, not proof: some mail programs open every message by
          themselves, and others never tell.
        </Text>
      )}
    </>
  );
}
