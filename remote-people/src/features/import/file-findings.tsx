import { OPT_INS, type ImportResult } from '@hearthline/shared-api';
import { Notice, Stack, Text } from '@hearthline/shared-ui';
import { countOf } from './count-of';

const MOST_NAMED = 30;

function Fact({ label, items }: { label: string; items: string[] }) {
  if (items.length === 0) return null;
  return (
    <Text textStyle="sm" color="fg.muted" overflowWrap="anywhere">
      <Text as="span" fontWeight="semibold" color="fg">
        {label}:
      </Text>{' '}
      {items.slice(0, MOST_NAMED).join(', ')}
      {items.length > MOST_NAMED && ` and ${items.length - MOST_NAMED} more`}
    </Text>
  );
}

/** How the file as a whole was read. */
export function FileFindings({
  result: { Columns, NewGroups, NewCustomFields, Notes, Rows },
}: {
  result: ImportResult;
}) {
  const silent = Rows.filter(
    ({ Action, Profile }) => Action === 'Created' && !OPT_INS.some((optIn) => Profile[optIn]),
  ).length;
  const noted = Rows.filter((row) => row.Notes.length > 0).length;
  const read = Columns.flatMap(({ Heading, ReadAs }) => {
    if (!ReadAs) return [];
    return Heading.toLowerCase() === ReadAs.toLowerCase() ? ReadAs : `${Heading} (as ${ReadAs})`;
  });
  return (
    <Stack gap="2">
      <Fact label="Columns read" items={read} />
      <Fact
        label="Columns ignored"
        items={Columns.filter(({ ReadAs }) => !ReadAs).map(
          ({ Heading, Position }) => Heading || `column ${Position}`,
        )}
      />
      <Fact label="New groups" items={NewGroups} />
      <Fact label="New custom fields" items={NewCustomFields} />
      {silent > 0 && (
        <Notice status="warning">
          {countOf(silent, 'new person has', 'new people have')} no opt-in and will be left out of broadcasts.
          For those who agreed, write Yes in a column named Text Opt In, Voice Opt In or Email Opt In.
        </Notice>
      )}
      {noted > 0 && (
        <Notice>
          {countOf(noted, 'row has', 'rows have')} a note worth reading, under “With notes” below.
        </Notice>
      )}
      {Notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </Stack>
  );
}
