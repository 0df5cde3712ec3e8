import { type ImportResult, OPT_INS } from '@hearthline/shared-api/people';
import { Notice, Stack } from '@hearthline/shared-ui';
import { ColumnFacts, countOf, Fact, FileNotes } from '@hearthline/shared-ui/import';

/** How the file as a whole was read. */
export function FileFindings({ result }: { result: ImportResult }) {
  const { NewGroups, NewCustomFields, Rows } = result;
  const silent = Rows.filter(
    ({ Action, Profile }) => Action === 'Created' && !OPT_INS.some((optIn) => Profile[optIn]),
  ).length;
  return (
    <Stack gap="2">
      <ColumnFacts layout={result} />
      <Fact label="New groups" items={NewGroups} />
      <Fact label="New custom fields" items={NewCustomFields} />
      {silent > 0 && (
        <Notice status="warning">
          {countOf(silent, 'new person has', 'new people have')} no opt-in and will be left out of broadcasts.
          For those who agreed, write Yes in a column named Text Opt In, Voice Opt In or Email Opt In.
        </Notice>
      )}
      <FileNotes result={result} />
    </Stack>
  );
}
