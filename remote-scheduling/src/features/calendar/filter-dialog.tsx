import { Slot, useSlotFills } from '@hearthline/platform';
import { listGroups } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import {
  Button,
  Checkbox,
  Dialog,
  Flex,
  LoadError,
  SimpleGrid,
  Skeleton,
  Stack,
  Text,
} from '@hearthline/shared-ui';
import { ListFilter, UserRoundSearch } from 'lucide-react';
import { useState } from 'react';
import { ChoiceGroup } from '../../broadcast/choice-group';
import { peopleCount, toggled } from '../../events/choices';
import type { CalendarFilter, Recipients } from './use-calendar-filter';

/** The filter is kept in the address, and a server refuses a very long one. */
const MAX_PEOPLE = 100;
const NOBODY: Recipients = { GroupIds: [], ProfileIds: [] };

interface ChoiceProps {
  value: Recipients;
  onChange: (value: Recipients) => void;
}

/** Groups come straight from the server, so they can be chosen while the picker's remote is down. */
function Groups({ value, onChange }: ChoiceProps) {
  const { data: groups, error, mutate } = useApi(listGroups, {});
  return (
    <ChoiceGroup legend="Groups">
      {!groups && (error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="24" />)}
      <SimpleGrid columns={{ base: 1, sm: 2 }} gap="2.5" overflowWrap="anywhere">
        {groups?.map(({ Id, Name }) => (
          <Checkbox
            key={Id}
            checked={value.GroupIds.includes(Id)}
            onChange={(isOn) => onChange({ ...value, GroupIds: toggled(value.GroupIds, Id, isOn) })}
          >
            {Name}
          </Checkbox>
        ))}
      </SimpleGrid>
    </ChoiceGroup>
  );
}

function People({ value, onChange }: ChoiceProps) {
  return (
    <Slot
      id="recipient-picker@1"
      props={{
        value: { ...value, IncludeFamilies: false },
        withoutFamilies: true,
        onChange: ({ GroupIds, ProfileIds }) => onChange({ GroupIds, ProfileIds }),
      }}
    />
  );
}

export function FilterDialog({ filter }: { filter: CalendarFilter }) {
  const hasPicker = useSlotFills('recipient-picker@1').length > 0;
  const [isOpen, setIsOpen] = useState(false);
  const [isPicking, setIsPicking] = useState(false);
  const [draft, setDraft] = useState(NOBODY);
  const isTooMany = draft.ProfileIds.length > MAX_PEOPLE;

  function open() {
    setDraft(filter.recipients);
    setIsPicking(false);
    setIsOpen(true);
  }
  function apply(chosen: Recipients) {
    filter.setRecipients(chosen);
    setIsOpen(false);
  }

  return (
    <>
      <Button variant="outline" onClick={open}>
        <ListFilter aria-hidden /> Filter{filter.count > 0 && ` (${filter.count})`}
      </Button>
      <Dialog
        open={isOpen}
        onClose={() => setIsOpen(false)}
        size={isPicking ? 'xl' : 'md'}
        title="Filter Calendar"
        description="Show only the messages that go to any of these."
        footer={
          <>
            {isTooMany && (
              <Text role="alert" color="fg.error" me="auto">
                Choose at most {MAX_PEOPLE} people, or their group.
              </Text>
            )}
            <Button variant="outline" onClick={() => apply(NOBODY)}>
              Clear
            </Button>
            <Button disabled={isTooMany} onClick={() => apply(draft)}>
              Apply
            </Button>
          </>
        }
      >
        <Stack gap="4" pb="2">
          {hasPicker && (
            <Flex align="center" gap="3">
              <Button variant="outline" size="sm" onClick={() => setIsPicking(!isPicking)}>
                {!isPicking && <UserRoundSearch aria-hidden />}
                {isPicking ? 'Back to groups' : 'Choose people…'}
              </Button>
              {draft.ProfileIds.length > 0 && (
                <Text color="fg.muted">{peopleCount(draft.ProfileIds.length)} chosen</Text>
              )}
            </Flex>
          )}
          {isPicking ? (
            <People value={draft} onChange={setDraft} />
          ) : (
            <Groups value={draft} onChange={setDraft} />
          )}
        </Stack>
      </Dialog>
    </>
  );
}
