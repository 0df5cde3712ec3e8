import { paginate } from '@hearthline/shared-api';
import type { ImportRemark, ImportRow } from '@hearthline/shared-api/people';
import { Button, type Column, DataTable, Flex, Paginator, StatusBadge, Text } from '@hearthline/shared-ui';
import { type ReactNode, useState } from 'react';
import type { ActionLooks } from './action-looks';
import { MatchQuestion } from './match-question';
import type { Answers } from './send-file';

const PER_PAGE = 20;

interface FileRow extends Omit<ImportRow, 'Action' | 'Profile'> {
  Action: string;
  /** Who the row was found to be. */
  Match?: string;
}

const remarks = (list: ImportRemark[], color: string) =>
  list.map(({ Column, Message }, at) => (
    <Text key={at} color={color}>
      {Column && (
        <Text as="span" fontWeight="semibold">
          {Column}:{' '}
        </Text>
      )}
      {Message}
    </Text>
  ));

function details({ Match, Problems, Changes, Notes }: FileRow) {
  if (!Match && Problems.length + Changes.length + Notes.length === 0) return null;
  return (
    <>
      {Match && <Text>{Match}</Text>}
      {remarks(Problems, 'fg.error')}
      {remarks(
        Changes.map(({ Field, From, To }) => ({
          Column: Field,
          Message: From ? `${From} → ${To || 'empty'}` : `add ${To}`,
        })),
        'fg',
      )}
      {remarks(Notes, 'fg.warning')}
    </>
  );
}

interface ImportRowsProps<Row extends FileRow> {
  rows: Row[];
  looks: ActionLooks<Row['Action']>;
  nameOf: (row: Row) => ReactNode;
  /** What stands between the result and the details. */
  columns: Column<Row>[];
  tense: 'before' | 'after';
  matches: Answers['matches'];
  /** Absent once questions can no longer be answered. */
  onMatch?: (matches: Answers['matches']) => void;
}

export function ImportRows<Row extends FileRow>({
  rows: all,
  looks,
  nameOf,
  columns: own,
  tense,
  matches,
  onMatch,
}: ImportRowsProps<Row>) {
  // What needs mending comes first.
  const [view, setView] = useState({
    filter: all.some(({ Action }) => Action === 'Refused') ? 'Refused' : 'All',
    page: 1,
  });
  const lookOf = (action: Row['Action']) => looks[action];
  const filters = [
    { id: 'All', label: 'All rows', rows: all },
    ...Object.keys(looks).map((id) => ({
      id,
      label: lookOf(id)[tense],
      rows: all.filter(({ Action }) => Action === id),
    })),
    {
      id: 'Questions',
      label: 'With questions',
      rows: all.filter(({ Question }) => Question && tense === 'before'),
    },
    { id: 'Notes', label: 'With notes', rows: all.filter(({ Notes }) => Notes.length > 0) },
  ].filter(({ rows }) => rows.length > 0);
  // An answer can empty the chosen list, or shorten it.
  const { id: shown, rows } = filters.find(({ id }) => id === view.filter) ?? {
    id: 'All',
    rows: all,
  };
  const page = Math.min(view.page, Math.ceil(rows.length / PER_PAGE));
  const pageRows = rows.slice((page - 1) * PER_PAGE, page * PER_PAGE);

  function detailsAndQuestion(row: Row) {
    const { Line, Question } = row;
    if (!Question || !onMatch) return details(row);
    return (
      <>
        {details(row)}
        <MatchQuestion
          line={Line}
          question={Question}
          value={matches?.[Question.Key] ?? Question.Answer ?? ''}
          onAnswer={(answer) => onMatch({ ...matches, [Question.Key]: answer })}
        />
      </>
    );
  }

  const columns: Column<Row>[] = [
    {
      id: 'name',
      header: 'Name',
      width: '22%',
      cell: (row) => nameOf(row) || 'No name',
    },
    { id: 'line', header: 'Line', width: '4rem', cell: ({ Line }) => Line },
    {
      id: 'action',
      header: 'Result',
      width: '8rem',
      cell: ({ Action }) => (
        <StatusBadge tone={lookOf(Action).tone} icon={lookOf(Action).icon}>
          {lookOf(Action)[tense]}
        </StatusBadge>
      ),
    },
    ...own,
    { id: 'details', header: 'Details', cell: detailsAndQuestion },
  ];

  return (
    <DataTable
      label="Rows of the file"
      columns={columns}
      rows={pageRows}
      // A line may hold a resident and their relatives.
      rowKey={(row) => `${row.Line} ${pageRows.filter(({ Line }) => Line === row.Line).indexOf(row)}`}
      toolbar={
        <Flex role="group" aria-label="Show rows" gap="2" wrap="wrap">
          {filters.map(({ id, label, rows: { length } }) => (
            <Button
              key={id}
              size="sm"
              aria-pressed={id === shown}
              variant={id === shown ? 'subtle' : 'ghost'}
              colorPalette={id === shown ? 'brand' : 'gray'}
              onClick={() => setView({ filter: id, page: 1 })}
            >
              {label} ({length.toLocaleString('en-US')})
            </Button>
          ))}
        </Flex>
      }
      footer={
        <Paginator
          pagination={paginate({ page, perpage: PER_PAGE }, rows.length)}
          onPage={(next) => setView({ filter: shown, page: next })}
        />
      }
    />
  );
}
