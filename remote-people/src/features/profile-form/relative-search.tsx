import { formatPhone } from '@hearthline/shared-api';
import { listProfiles, type Profile } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { Button, SearchInput, Stack, Text } from '@hearthline/shared-ui';
import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTypeLabels } from '../../profile/use-type-labels';

const SHOWN = 6;

interface RelativeSearchProps {
  excludedIds: string[];
  onPick: (profile: Profile) => void;
}

export function RelativeSearch({ excludedIds, onPick }: RelativeSearchProps) {
  const [text, setText] = useState('');
  const frame = useRef<HTMLDivElement>(null);
  const { labels } = useTypeLabels();
  const searchValue = text.trim();
  const { data, error } = useApi(
    listProfiles,
    searchValue ? { query: { searchValue, perpage: SHOWN + excludedIds.length + 1 } } : null,
  );
  const found = data?.Profiles.filter(({ CustomerProfileID }) => !excludedIds.includes(CustomerProfileID));

  function pick(profile: Profile) {
    onPick(profile);
    setText('');
    frame.current?.querySelector('input')?.focus();
  }

  return (
    <Stack ref={frame} gap="1">
      <SearchInput
        label="Find a relative to add"
        flex="none"
        value={text}
        onChange={setText}
        // Enter would save the whole profile.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {found?.slice(0, SHOWN).map((profile) => (
        <Button
          key={profile.CustomerProfileID}
          variant="ghost"
          justifyContent="flex-start"
          h="auto"
          minH="10"
          whiteSpace="normal"
          textAlign="start"
          onClick={() => pick(profile)}
        >
          <Plus aria-hidden />
          <span>
            {profile.FirstName} {profile.LastName}{' '}
            <Text as="span" color="fg.muted" fontWeight="normal">
              {[labels[profile.UserType], profile.RoomNumber || formatPhone(profile.MobilePhone)]
                .filter(Boolean)
                .join(', ')}
            </Text>
          </span>
        </Button>
      ))}
      <Text role="status" textStyle="sm" color={error ? 'fg.error' : 'fg.muted'}>
        {error?.message}
        {found?.length === 0 && 'Nobody else matches. A relative needs a profile of their own first.'}
        {found && found.length > SHOWN && 'More people match. Keep typing to narrow the list.'}
      </Text>
    </Stack>
  );
}
