import { HAND_WAY_LABELS, type PersonReach } from '@hearthline/shared-api/reports';
import { Box, Grid, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import type { ReactNode } from 'react';
import { describeMessage, useDescribePerson } from './person-words';
import { nameOf } from './use-reach';

interface PersonItemProps {
  person: PersonReach;
  /** Under the name. */
  children?: ReactNode;
  end: ReactNode;
}

/** One person, with all that was tried. */
export function PersonItem({ person, children, end }: PersonItemProps) {
  const { formatDateTime } = useAccountTime();
  const describePerson = useDescribePerson();
  const told = person.ToldByHand;
  return (
    <Grid
      as="li"
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 3fr) 10rem' }}
      gapX="4"
      gapY="1.5"
      py="3"
      borderTopWidth="1px"
      textStyle="sm"
      overflowWrap="anywhere"
    >
      <div>
        <Text fontWeight="medium">{nameOf(person)}</Text>
        <Text textStyle="xs" color="fg.muted">
          {describePerson(person)}
        </Text>
        {children}
      </div>
      <div>
        {person.Messages.map((message) => (
          <Text key={message.Id} color="fg.muted">
            {describeMessage(message)}
          </Text>
        ))}
        {told && (
          <Text>
            {HAND_WAY_LABELS[told.Way]}: {told.ToldBy}, {formatDateTime(told.ToldDateUTC)}
            {told.Note && ` · ${told.Note}`}
          </Text>
        )}
      </div>
      <Box justifySelf={{ base: 'start', md: 'end' }}>{end}</Box>
    </Grid>
  );
}
