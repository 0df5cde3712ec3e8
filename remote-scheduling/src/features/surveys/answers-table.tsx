import { paginate } from '@hearthline/shared-api';
import type { SurveyAnswers } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  Paginator,
  SearchInput,
  Select,
  StatusBadge,
  Text,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useListAddress } from '../../events/use-list-address';

type Person = SurveyAnswers['People'][number];

const PER_PAGE = 25;
const WAYS = { Keypress: 'By keypress', Text: 'By text', Link: 'By email link' };

const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{P}]/gu, '');

function isFound({ FirstName, LastName, Room }: Person, search: string): boolean {
  const text = fold(`${FirstName} ${LastName} ${Room}`);
  return fold(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function detailsOf({ AnsweredBy, IsShared, Problem }: Person, isOpen: boolean): string {
  if (!AnsweredBy) return Problem || (isOpen ? 'Asked, and no reply yet' : 'Asked, and did not reply');
  const shared = `, from ${AnsweredBy === 'Link' ? 'an address' : 'a number'} that they share`;
  return WAYS[AnsweredBy] + (IsShared ? shared : '');
}

export function AnswersTable({
  answers,
  isConfirmation,
}: {
  answers: SurveyAnswers;
  isConfirmation: boolean;
}) {
  const { Choices, People, IsOpen } = answers;
  const { search, page: asked, chosen, filter } = useListAddress();
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const time = useAccountTime();
  const silent = isConfirmation ? 'Not confirmed' : 'Not answered';

  const everyone = { value: '', label: 'Everyone', people: People };
  const views = [
    everyone,
    { value: 'none', label: silent, people: People.filter(({ Keypress }) => !Keypress) },
    {
      value: 'unreached',
      label: 'Not reached',
      people: People.filter(({ Keypress, Problem }) => !Keypress && Problem),
    },
    ...Choices.map(({ Keypress, Response }) => ({
      value: Keypress,
      label: Response,
      people: People.filter((person) => person.Keypress === Keypress),
    })),
  ];
  const shown = chosen(
    'answer',
    views.map(({ value }) => value),
  );
  const view = views.find(({ value }) => value === shown) ?? everyone;
  const matches = view.people.filter((person) => isFound(person, search));
  const page = Math.max(1, Math.min(asked, Math.ceil(matches.length / PER_PAGE)));

  function answerOf({ Response, Problem }: Person) {
    if (!Response)
      return Problem ? (
        <StatusBadge tone="warning">Not reached</StatusBadge>
      ) : (
        <StatusBadge tone="neutral">{silent}</StatusBadge>
      );
    return isConfirmation ? (
      <StatusBadge tone="success">{Response}</StatusBadge>
    ) : (
      <Text fontWeight="medium">{Response}</Text>
    );
  }

  const columns: Column<Person>[] = [
    { id: 'name', header: 'Name', width: '20%', cell: (row) => `${row.FirstName} ${row.LastName}` },
    {
      id: 'type',
      header: 'Type',
      cell: (row) => UserTypeMappings[row.UserType] + (row.Room && `, room ${row.Room}`),
    },
    { id: 'answer', header: 'Answer', width: '20%', cell: answerOf },
    { id: 'details', header: 'Details', width: '28%', cell: (row) => detailsOf(row, IsOpen) },
    {
      id: 'time',
      header: 'Time',
      cell: (row) => row.AnsweredDateUTC && time.formatDateTime(row.AnsweredDateUTC),
    },
  ];

  return (
    <DataTable
      label="People"
      columns={columns}
      rows={matches.slice((page - 1) * PER_PAGE, page * PER_PAGE)}
      rowKey={({ ProfileId }) => ProfileId}
      empty={{
        action: (
          <Button variant="outline" onClick={() => filter({ search: null, answer: null })}>
            Remove Filters
          </Button>
        ),
      }}
      toolbar={
        <>
          <SearchInput label="Search people" value={search} onChange={(text) => filter({ search: text })} />
          <Select
            aria-label="Show"
            width={{ base: 'full', md: '56' }}
            options={views.map(({ value, label, people }) => ({
              value,
              label: `${label} (${people.length})`,
            }))}
            value={view.value}
            onChange={({ target }) => filter({ answer: target.value })}
          />
        </>
      }
      footer={
        <Paginator
          pagination={paginate({ page, perpage: PER_PAGE }, matches.length)}
          onPage={(next) => filter({ page: next })}
        />
      }
    />
  );
}
