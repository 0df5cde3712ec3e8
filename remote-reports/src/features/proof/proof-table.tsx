import {
  type ProofAttempt,
  type ProofPerson,
  type ProofWording,
  SHOWN_OUTCOME_LABELS,
  shownOutcomeOf,
} from '@hearthline/shared-api/reports';
import { chakra, type SystemStyleObject } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Check, Minus } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { wordingName, Words } from './exact-words';

/** Rows that belong together, and stay on one sheet of paper. */
export interface Block {
  id: string;
  heading?: ReactNode;
  remark?: string;
  people: ProofPerson[];
}

// Not a DataTable, whose rows cannot be grouped. Styled once, since a style for each of a thousand cells is slow.
const style: SystemStyleObject = {
  w: 'full',
  tableLayout: 'fixed',
  textStyle: 'sm',
  '& th, & td': {
    pe: '3',
    py: '1.5',
    textAlign: 'start',
    verticalAlign: 'top',
    fontWeight: 'normal',
    overflowWrap: 'anywhere',
  },
  '& thead th': { textStyle: 'xs', fontWeight: 'semibold', color: 'fg.muted' },
  '& tbody': { borderTopWidth: '1px', breakInside: 'avoid' },
  '& b': { display: 'block', fontWeight: 'semibold' },
  '& small': { display: 'block', fontSize: 'xs', color: 'fg.muted' },
  '& [data-how]': {
    position: 'relative',
    ps: '5',
    '& svg': { position: 'absolute', insetStart: '0', top: '0.15em' },
  },
  '& [data-how=reached] svg': { color: 'green.700' },
  mdDown: {
    '&, & tbody, & tr, & th, & td': { display: 'block' },
    '& thead, & td:empty': { display: 'none' },
    '& tbody': { py: '2' },
    '& th, & td': { py: '0.5', pe: '0' },
    '& td[data-person]': { mt: '1.5' },
    '& td[data-under]': { ps: '5' },
  },
  _print: {
    fontSize: '8.5pt',
    lineHeight: '1.3',
    '& th, & td': { py: '1', pe: '2' },
    '& small, & tbody th > span': { fontSize: '7.5pt' },
    '& tbody th > span': { p: '0', minH: '0', bg: 'none' },
  },
};

interface ProofTableProps {
  label: string;
  /** The heading of a first column, which holds each block's own heading. */
  heading?: string;
  blocks: Block[];
  /** Given when the words are to stand in the table, in place of their numbers. */
  wordings?: ProofWording[];
}

export function ProofTable({ label, heading, blocks, wordings }: ProofTableProps) {
  const { formatDateTime } = useAccountTime();

  function attemptCells({ How, To, Details, AtUtc, IsReached, IsResend, Wording }: ProofAttempt) {
    const Icon = IsReached ? Check : Minus;
    const wording = wordings?.[Wording ?? -1];
    return (
      <>
        <td>
          <div data-how={IsReached ? 'reached' : 'not'}>
            <Icon size={15} aria-hidden />
            {IsResend && 'Sent again: '}
            {How}
            <small>{[To, Details].filter(Boolean).join(' · ')}</small>
          </div>
        </td>
        <td data-under>{AtUtc && formatDateTime(AtUtc)}</td>
        <td data-under>{wording ? <Words wording={wording} /> : Wording !== null && wordingName(Wording)}</td>
      </>
    );
  }

  function rowsOf({ remark, people }: Block): ReactNode[] {
    const rows = people.flatMap(({ Name, Relationship, Attempts, ...outcome }) =>
      Attempts.map((attempt, index) => (
        <Fragment key={index}>
          {index === 0 && (
            <td data-person rowSpan={Attempts.length}>
              {Name}
              <small>
                {[Relationship, SHOWN_OUTCOME_LABELS[shownOutcomeOf(outcome)]].filter(Boolean).join(' · ')}
              </small>
            </td>
          )}
          {attemptCells(attempt)}
        </Fragment>
      )),
    );
    return remark
      ? [
          <td key="remark" colSpan={4}>
            {remark}
          </td>,
          ...rows,
        ]
      : rows;
  }

  return (
    <chakra.table aria-label={label} css={style}>
      <thead>
        <tr>
          {heading && (
            <chakra.th scope="col" w="21%">
              {heading}
            </chakra.th>
          )}
          <chakra.th scope="col" w={wordings ? '16%' : '19%'}>
            Person
          </chakra.th>
          <th scope="col">How</th>
          <chakra.th scope="col" w={wordings ? '12%' : '18%'}>
            When
          </chakra.th>
          <chakra.th scope="col" w={wordings ? '28%' : '11%'}>
            Words
          </chakra.th>
        </tr>
      </thead>
      {blocks.map((block) => (
        <tbody key={block.id}>
          {rowsOf(block).map((cells, index, { length }) => (
            <tr key={index}>
              {heading && index === 0 && (
                <th scope="rowgroup" rowSpan={length}>
                  {block.heading}
                </th>
              )}
              {cells}
            </tr>
          ))}
        </tbody>
      ))}
    </chakra.table>
  );
}
