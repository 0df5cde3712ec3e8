import {
  type PersonReach,
  SHOWN_OUTCOME_LABELS,
  shownOutcomeOf,
  WORST_FIRST,
} from '@hearthline/shared-api/reports';
import { Box, Heading, Stack, type SystemStyleObject } from '@hearthline/shared-ui';
import { memo } from 'react';
import { OutcomeBadge } from './outcome-badge';
import { describeMessage } from './person-words';
import { nameOf } from './use-reach';

/** One style for the list and plain elements within, since it may hold a thousand names. */
const NAMES: SystemStyleObject = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(var(--name-width), 100%), 1fr))',
  columnGap: '2',
  textStyle: 'sm',
  '& button': {
    display: 'block',
    w: 'full',
    minH: '6',
    px: '1',
    textAlign: 'start',
    truncate: true,
    borderRadius: 'sm',
    cursor: 'pointer',
    focusVisibleRing: 'inside',
    _hover: { bg: 'bg.muted' },
  },
  '& small': { color: 'fg.muted', textStyle: 'xs' },
  '& p': { px: '1', pb: '1.5', color: 'fg.muted', textStyle: 'xs', overflowWrap: 'anywhere' },
};

/** A last name that they share with their resident is said once. */
function whereOf({ Room, RelativeOf, LastName }: PersonReach): string {
  const residents = RelativeOf.map((name) =>
    name.endsWith(` ${LastName}`) ? name.slice(0, -LastName.length - 1) : name,
  );
  return [Room, residents.length > 0 && `for ${residents.join(', ')}`].filter(Boolean).join(', ');
}

interface PeopleBoardProps {
  people: PersonReach[];
  /** There is no other page, so the counts are those of the filter. */
  isWhole: boolean;
  onOpen: (person: PersonReach) => void;
}

/** Everybody at once, by outcome, the worst first. */
export const PeopleBoard = memo(function PeopleBoard({ people, isWhole, onOpen }: PeopleBoardProps) {
  return (
    <Stack role="group" aria-label="People" gap="3">
      {WORST_FIRST.map((outcome) => {
        const these = people.filter((person) => shownOutcomeOf(person) === outcome);
        const hasReasons = these.some(({ Messages }) => Messages.length > 0);
        if (these.length === 0) return null;
        return (
          <Box key={outcome} pt="3" borderTopWidth="1px">
            <Heading as="h3" size="sm" mb="1.5" display="flex" gap="2" alignItems="center">
              <OutcomeBadge outcome={outcome} /> {isWhole && these.length.toLocaleString('en-US')}
            </Heading>
            <Box
              as="ul"
              aria-label={SHOWN_OUTCOME_LABELS[outcome]}
              css={{ ...NAMES, '--name-width': hasReasons ? '19rem' : { base: '9rem', md: '12rem' } }}
            >
              {these.map((person) => (
                <li key={person.ProfileId}>
                  <button
                    type="button"
                    aria-haspopup="dialog"
                    title={`${nameOf(person)} ${whereOf(person)}`}
                    onClick={() => onOpen(person)}
                  >
                    {nameOf(person)} <small>{whereOf(person)}</small>
                  </button>
                  {person.Messages.length > 0 && <p>{person.Messages.map(describeMessage).join('. ')}</p>}
                </li>
              ))}
            </Box>
          </Box>
        );
      })}
    </Stack>
  );
});
