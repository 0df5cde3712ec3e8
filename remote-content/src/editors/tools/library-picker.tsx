import { getLibraryContent, type LibraryContent, listLibraryContent } from '@hearthline/shared-api/content';
import type { Channel } from '@hearthline/shared-api/events';
import { callApi, useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  Dialog,
  EmptyState,
  Flex,
  LoadError,
  SearchInput,
  Skeleton,
  Stack,
  Text,
  toast,
} from '@hearthline/shared-ui';
import { Library } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';

const SHOWN = 50;

interface LibraryPickerProps {
  channel: Channel;
  onUse: (content: LibraryContent) => void;
  onClose: () => void;
}

export function LibraryPicker({ channel, onUse, onClose }: LibraryPickerProps) {
  const [searchValue, setSearch] = useState('');
  const [taking, setTaking] = useState<number>();
  const fetching = useRef<AbortController>(undefined);
  const { data, error, mutate } = useApi(
    listLibraryContent,
    { query: { type: channel, searchValue, perpage: SHOWN } },
    { keepPreviousData: true },
  );
  useEffect(() => () => fetching.current?.abort(), []);

  async function take(id: number) {
    fetching.current?.abort();
    const { signal } = (fetching.current = new AbortController());
    setTaking(id);
    await callApi(getLibraryContent, { params: { id }, signal }).then(onUse, toast.error);
    if (!signal.aborted) setTaking(undefined);
  }

  return (
    <Dialog
      open
      size="lg"
      title="Choose from the library"
      description="The message gets a copy, which you can change."
      onClose={onClose}
    >
      <Stack gap="3" pb="4">
        <SearchInput
          label="Search the library"
          flex="none"
          maxW="full"
          value={searchValue}
          onChange={setSearch}
        />
        {error ? (
          <LoadError error={error} onRetry={() => mutate()} />
        ) : !data ? (
          <Skeleton h="24" />
        ) : data.Data.length === 0 ? (
          <EmptyState
            icon={Library}
            title="No records found."
            description={searchValue ? 'Try other words.' : 'Write a message, then choose Save to library.'}
          />
        ) : (
          data.Data.map(({ ID, Name, Excerpt, SourceLanguage }) => (
            <Flex key={ID} align="center" gap="3" p="3" borderWidth="1px" borderRadius="l2">
              <Box flex="1" minW="0" overflowWrap="anywhere">
                <Text fontWeight="medium">{Name}</Text>
                <Text color="fg.muted" lineClamp={2}>
                  {SourceLanguage === 'English' ? Excerpt : `${SourceLanguage}: ${Excerpt}`}
                </Text>
              </Box>
              <Button
                size="xs"
                variant="outline"
                aria-label={`Use ${Name}`}
                loading={taking === ID}
                onClick={() => void take(ID)}
              >
                Use
              </Button>
            </Flex>
          ))
        )}
        {data && data.Pagination.TotalItems > SHOWN && (
          <Text color="fg.muted">
            These are the first {SHOWN} of {data.Pagination.TotalItems}. Search to find the others.
          </Text>
        )}
      </Stack>
    </Dialog>
  );
}
