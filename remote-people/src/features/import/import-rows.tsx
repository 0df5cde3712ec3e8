import {
  formatPhone,
  IMPORT_ACTIONS,
  paginate,
  type ImportRemark,
  type ImportResult,
  type ImportRow,
} from '@hearthline/shared-api';
import { Button, type Column, DataTable, Flex, Paginator, StatusBadge, Text } from '@hearthline/shared-ui';
import { useState } from 'react';
import { useTypeLabels } from '../../use-type-labels';
import { ACTION_LOOKS } from './action-looks';
import { MatchQuestion } from './match-question';
import type { Answers } from './send-roster';

const PER_PAGE = 20;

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

function details({ Problems, Changes, Notes }: ImportRow) {
  if (Problems.length + Changes.length + Notes.length === 0) return null;
  return (
    <>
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

function contact({ Profile: { MobilePhone, LandLine, Email } }: ImportRow) {
  const phone = MobilePhone || LandLine;
  return phone ? <span style={{ whiteSpace: 'nowrap' }}>{formatPhone(phone)}</span> : Email;
}

interface ImportRowsProps {
  result: ImportResult;
  tense: 'before' | 'after';
  matches: Answers['matches'];
  /** Absent once questions can no longer be answered. */
  onMatch?: (matches: Answers['matches']) => void;
}

export function ImportRows({ result, tense, matches, onMatch }: ImportRowsProps) {
  // What needs mending comes first.
  const [view, setView] = useState({ filter: result.Refused > 0 ? 'Refused' : 'All', page: 1 });
  const { labels } = useTypeLabels();
  const filters = [
    { id: 'All', label: 'All rows', rows: result.Rows },
    ...IMPORT_ACTIONS.map((id) => ({
      id,
      label: ACTION_LOOKS[id][tense],
      rows: result.Rows.filter(({ Action }) => Action === id),
    })),
    {
      id: 'Questions',
      label: 'With questions',
      rows: result.Rows.filter(({ Question }) => Question && tense === 'before'),
    },
    { id: 'Notes', label: 'With notes', rows: result.Rows.filter(({ Notes }) => Notes.length > 0) },
  ].filter(({ rows }) => rows.length > 0);
  // An answer can empty the chosen list, or shorten it.
  const { id: shown, rows } = filters.find(({ id }) => id === view.filter) ?? {
    id: 'All',
    rows: result.Rows,
  };
  const page = Math.min(view.page, Math.ceil(rows.length / PER_PAGE));
  const pageRows = rows.slice((page - 1) * PER_PAGE, page * PER_PAGE);

  function detailsAndQuestion(row: ImportRow) {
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

  const columns: Column<ImportRow>[] = [
    {
      id: 'name',
      header: 'Name',
      width: '22%',
      cell: ({ Profile }) => [Profile.FirstName, Profile.LastName].filter(Boolean).join(' ') || 'No name',
    },
    { id: 'line', header: 'Line', width: '4rem', cell: ({ Line }) => Line },
    {
      id: 'action',
      header: 'Result',
      width: '8rem',
      cell: ({ Action }) => (
        <StatusBadge tone={ACTION_LOOKS[Action].tone} icon={ACTION_LOOKS[Action].icon}>
          {ACTION_LOOKS[Action][tense]}
        </StatusBadge>
      ),
    },
    {
      id: 'type',
      header: 'Type',
      width: '6rem',
      cell: ({ Profile }) => Profile.UserType && labels[Profile.UserType],
    },
    { id: 'contact', header: 'Contact', width: '10rem', cell: contact },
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
