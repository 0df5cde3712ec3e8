import { formatPhone } from '@hearthline/shared-api';
import type { Occurrence } from '@hearthline/shared-api/events';
import { HAND_WAY_LABELS, NOT_ALL_LISTED, type PersonReach } from '@hearthline/shared-api/reports';
import { Box, Portal, Stack, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { PartialPrintWarning } from '../../../paging/partial-print-warning';
import { describeMessage, useDescribePerson } from '../people/person-words';
import { nameOf } from '../people/use-reach';
import { SentContent } from '../sent-content';

const ONLY_THE_SHEET =
  '@media print { body > :not([data-call-sheet]) { display: none !important } html, body { background: none !important } }';

interface CallSheetProps {
  occurrence: Occurrence;
  people: PersonReach[];
  isPartial: boolean;
  hasUnlisted: boolean;
}

/** The call list on paper, with room to write. It takes the place of the whole page when that is printed. */
export function CallSheet({ occurrence, people, isPartial, hasUnlisted }: CallSheetProps) {
  const { formatDateTime } = useAccountTime();
  const describePerson = useDescribePerson();
  const [channel = 'SMS'] = occurrence.Channels;
  return (
    <Portal>
      <Box
        data-call-sheet
        display="none"
        _print={{ display: 'block' }}
        fontSize="10pt"
        css={{
          '& table': { w: 'full', mt: '4' },
          '& tr': { breakInside: 'avoid' },
          '& th, & td': {
            p: '2',
            borderWidth: '1px',
            borderColor: 'gray.500',
            textAlign: 'start',
            verticalAlign: 'top',
          },
        }}
      >
        <style>{ONLY_THE_SHEET}</style>
        <Stack gap="2">
          <Text textStyle="xl" fontWeight="semibold">
            Call list: {occurrence.Name}
          </Text>
          <Text>Sent {formatDateTime(occurrence.SendDateTimeUtc)}</Text>
          {hasUnlisted && <Text fontWeight="semibold">{NOT_ALL_LISTED}</Text>}
          {isPartial && <PartialPrintWarning />}
          <SentContent event={occurrence} channel={channel} />
        </Stack>
        <table>
          <thead>
            <tr>
              {['Name', 'Numbers', 'What was tried', 'How told', 'By whom, and when'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {people.map((person) => (
              <tr key={person.ProfileId}>
                <td>
                  <b>{nameOf(person)}</b>
                  <p>{describePerson(person)}</p>
                </td>
                <Box as="td" whiteSpace="pre">
                  {person.Phones.map(formatPhone).join('\n')}
                </Box>
                <td>
                  {person.Messages.map((message) => (
                    <p key={message.Id}>{describeMessage(message)}</p>
                  ))}
                </td>
                <Box as="td" whiteSpace="pre">
                  {Object.values(HAND_WAY_LABELS)
                    .map((way) => `☐ ${way}`)
                    .join('\n')}
                </Box>
                <Box as="td" w="20%" />
              </tr>
            ))}
          </tbody>
        </table>
      </Box>
    </Portal>
  );
}
