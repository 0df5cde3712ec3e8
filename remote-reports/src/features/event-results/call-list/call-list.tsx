import { formatPhone } from '@hearthline/shared-api';
import { listCalendarEntries, type Occurrence } from '@hearthline/shared-api/events';
import {
  getReach,
  isToCall,
  NOT_ALL_LISTED,
  type PersonReach,
  type SendReach,
  withdrawHandNotice,
} from '@hearthline/shared-api/reports';
import { callApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  Flex,
  Link,
  type Load,
  Notice,
  Page,
  Paginator,
  SearchInput,
  Section,
  Skeleton,
  Text,
  useConfirm,
  useUrlState,
  useWrite,
} from '@hearthline/shared-ui';
import { Printer, Undo2, UserCheck } from 'lucide-react';
import { useState } from 'react';
import { searchIn, useLongPaging } from '../../../paging/use-paging';
import { usePrintWhole } from '../../../paging/use-print-whole';
import { PersonItem } from '../people/person-item';
import { nameOf, type SendParams } from '../people/use-reach';
import { SentContent } from '../sent-content';
import { CallSheet } from './call-sheet';
import { ToldDialog } from './told-dialog';

function Numbers({ phones }: { phones: string[] }) {
  if (phones.length === 0) return <Text mt="1">No number</Text>;
  return (
    <Flex gapX="4" mt="1" wrap="wrap">
      {phones.map((phone) => (
        <Link key={phone} href={`tel:+1${phone}`} minH="6" color="brand.700" fontWeight="medium">
          {formatPhone(phone)}
        </Link>
      ))}
    </Flex>
  );
}

interface CallListProps {
  params: SendParams;
  occurrence: Occurrence | undefined;
  reach: SendReach | undefined;
  load: Load;
}

export function CallList({ params, occurrence, reach, load }: CallListProps) {
  const mayRecord = usePermission('Calendar Announcement:Create');
  const confirm = useConfirm();
  const write = useWrite({ refresh: [getReach, listCalendarEntries], isPerItem: true });
  const [telling, setTelling] = useState<PersonReach>();
  const onPage = useLongPaging(reach?.Pagination, 'callPage');
  const [address, change] = useUrlState();
  const search = searchIn(address, 'find');
  const people = reach?.People;
  const toCall = people?.filter(isToCall) ?? [];
  const waiting = people?.filter(({ Outcome }) => Outcome === 'Waiting') ?? [];
  const told = people?.filter(({ ToldByHand }) => ToldByHand) ?? [];
  const isPartial = reach !== undefined && toCall.length !== reach.Totals.ToCall;
  const printing = usePrintWhole(
    isPartial ? () => callApi(getReach, { params, query: { list: 'ToCall' } }) : undefined,
  );
  const figure = (count: number) => count.toLocaleString('en-US');

  async function takeBack(person: PersonReach) {
    const question = {
      title: 'Take this record back?',
      message: `${nameOf(person)} will no longer count as told by hand.`,
      confirmLabel: 'Take Back',
    };
    if (!(await confirm(question))) return;
    await write.run((send) =>
      send(withdrawHandNotice, { params: { ...params, profileId: person.ProfileId } }),
    );
  }

  const toTell = (person: PersonReach) => (
    <PersonItem
      key={person.ProfileId}
      person={person}
      end={
        mayRecord && (
          <Button
            variant="outline"
            size="sm"
            aria-label={`Mark as Told: ${nameOf(person)}`}
            onClick={() => setTelling(person)}
          >
            <UserCheck aria-hidden /> Mark as Told
          </Button>
        )
      }
    >
      <Numbers phones={person.Phones} />
    </PersonItem>
  );

  return (
    <Page
      title="Call List"
      purpose={`Who still needs to hear ${occurrence ? `“${occurrence.Name}”` : 'this message'}.`}
      back={{ to: `/events/${params.id}/results/${params.date}`, label: 'Results' }}
      actions={
        Boolean(reach?.Totals.ToCall) && (
          <Button onClick={printing.start} loading={printing.isLoading} loadingText="Preparing">
            <Printer aria-hidden /> Print
          </Button>
        )
      }
      load={load}
    >
      {occurrence && reach ? (
        <>
          {reach.HasUnlisted && <Notice status="warning">{NOT_ALL_LISTED}</Notice>}
          <SentContent event={occurrence} channel={occurrence.Channels[0] ?? 'SMS'} />
          {(search || reach.Pagination.TotalPages > 1) && (
            <Flex>
              <SearchInput
                label="Find a person"
                value={search}
                onChange={(find) => change({ find, callPage: null })}
              />
            </Flex>
          )}
          {search && people?.length === 0 && <Text color="fg.muted">Nobody on this list matches.</Text>}
          {(toCall.length > 0 || (reach.Totals.ToCall === 0 && !reach.HasUnlisted)) && (
            <Section title={`Still to tell (${figure(reach.Totals.ToCall)})`}>
              {toCall.length > 0 ? (
                <ul>{toCall.map(toTell)}</ul>
              ) : (
                <Text color="fg.muted">Nobody is left to call.</Text>
              )}
            </Section>
          )}
          {told.length > 0 && (
            <Section title={`Told by hand (${figure(reach.Totals.ToldByHand)})`}>
              <ul>
                {told.map((person) => (
                  <PersonItem
                    key={person.ProfileId}
                    person={person}
                    end={
                      mayRecord && (
                        <Button
                          variant="ghost"
                          size="sm"
                          aria-label={`Take Back: ${nameOf(person)}`}
                          onClick={() => takeBack(person)}
                        >
                          <Undo2 aria-hidden /> Take Back
                        </Button>
                      )
                    }
                  />
                ))}
              </ul>
            </Section>
          )}
          {waiting.length > 0 && (
            <Section
              title={`Waiting (${figure(reach.Totals.Outcomes.Waiting)})`}
              description="A message is on its way. Marking somebody as told keeps back one that is being sent again."
            >
              <ul>{waiting.map(toTell)}</ul>
            </Section>
          )}
          {reach.Pagination.TotalPages > 1 && <Paginator pagination={reach.Pagination} onPage={onPage} />}
          <CallSheet
            occurrence={occurrence}
            people={printing.whole?.People ?? toCall}
            isPartial={isPartial && !printing.whole}
            hasUnlisted={(printing.whole ?? reach).HasUnlisted}
          />
        </>
      ) : (
        <Skeleton h="80" borderRadius="l3" />
      )}
      {telling && <ToldDialog params={params} person={telling} onClose={() => setTelling(undefined)} />}
    </Page>
  );
}
