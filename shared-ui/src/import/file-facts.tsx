import type { ImportLayout, ImportRemark } from '@hearthline/shared-api/people';
import { Notice, Text } from '@hearthline/shared-ui';
import { countOf } from './count-of';

const MOST_NAMED = 30;

export function Fact({ label, items }: { label: string; items: string[] }) {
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

export function ColumnFacts({ layout: { Columns } }: { layout: ImportLayout }) {
  const read = Columns.flatMap(({ Heading, ReadAs }) => {
    if (!ReadAs) return [];
    return Heading.toLowerCase() === ReadAs.toLowerCase() ? ReadAs : `${Heading} (as ${ReadAs})`;
  });
  return (
    <>
      <Fact label="Columns read" items={read} />
      <Fact
        label="Columns ignored"
        items={Columns.filter(({ ReadAs }) => !ReadAs).map(
          ({ Heading, Position }) => Heading || `column ${Position}`,
        )}
      />
    </>
  );
}

export function FileNotes({
  result: { Notes, Rows },
}: {
  result: { Notes: string[]; Rows: { Notes: ImportRemark[] }[] };
}) {
  const noted = Rows.filter((row) => row.Notes.length > 0).length;
  return (
    <>
      {noted > 0 && (
        <Notice>
          {countOf(noted, 'row has', 'rows have')} a note worth reading, under “With notes” below.
        </Notice>
      )}
      {Notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </>
  );
}
