import { type CallResult, formatPhone } from '@hearthline/shared-api';
import { findPeople } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import { Box, Button, Flex, Notice, SearchInput, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';

export type KnownPerson = CallResult<typeof findPeople>[number];

interface KnownPeopleProps {
  chosen?: KnownPerson;
  /** The name in the form, which is looked up too, so that nobody is added twice for want of a search. */
  typedName: string;
  onChoose: (person?: KnownPerson) => void;
}

const nameOf = ({ Profile }: KnownPerson) => `${Profile.FirstName} ${Profile.LastName}`;

export function KnownPeople({ chosen, typedName, onChoose }: KnownPeopleProps) {
  const [asked, setAsked] = useState('');
  const search = asked.trim() || typedName;
  const { data, error } = useApi(findPeople, search && !chosen ? { query: { search } } : null, {
    keepPreviousData: true,
  });
  const { formatDate } = useAccountTime();

  if (chosen)
    return (
      <Notice
        title={
          chosen.LastDischargeDate
            ? `A readmission of ${nameOf(chosen)}`
            : `${nameOf(chosen)}, from the roster`
        }
      >
        {chosen.LastDischargeDate && (
          <Text>
            Saving cancels any calls still to come for the discharge of {formatDate(chosen.LastDischargeDate)}
            .
          </Text>
        )}
        <Button mt="2" size="xs" variant="outline" bg="bg" onClick={() => onChoose()}>
          Not this person
        </Button>
      </Notice>
    );

  const found = (search && data) || [];
  return (
    <Stack gap="2">
      <SearchInput flex="none" label="Find a resident or former patient" value={asked} onChange={setAsked} />
      <Text role="status" textStyle="sm" color="fg.muted" _empty={{ srOnly: true }}>
        {error?.message ??
          (found.length > 0
            ? 'Already known here:'
            : asked.trim() && data
              ? 'Nobody has that name. Enter a new patient.'
              : null)}
      </Text>
      {found.map((person) => {
        const { CustomerProfileID, IsOnRoster, MobilePhone, LandLine } = person.Profile;
        const facts = [
          IsOnRoster && 'On the roster',
          person.LastDischargeDate && `Discharged ${formatDate(person.LastDischargeDate)}`,
          formatPhone(MobilePhone || LandLine),
        ];
        return (
          <Flex
            key={CustomerProfileID}
            align="center"
            gap="3"
            px="3"
            py="2"
            borderWidth="1px"
            borderRadius="l2"
          >
            <Box flex="1" minW="0" textStyle="sm" overflowWrap="anywhere">
              <Text fontWeight="medium">{nameOf(person)}</Text>
              <Text color="fg.muted">{facts.filter(Boolean).join(' · ')}</Text>
            </Box>
            <Button
              size="sm"
              variant="outline"
              aria-label={`Choose ${nameOf(person)}`}
              onClick={() => onChoose(person)}
            >
              Choose
            </Button>
          </Flex>
        );
      })}
    </Stack>
  );
}
