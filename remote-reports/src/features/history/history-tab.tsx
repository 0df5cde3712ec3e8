import type { SlotProps } from '@hearthline/platform';
import { getDeliveryHistory } from '@hearthline/shared-api/reports';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  LoadError,
  Paginator,
  Skeleton,
  Stack,
  useLoadFailure,
  useUrlState,
} from '@hearthline/shared-ui';
import { Send } from 'lucide-react';
import { useRef } from 'react';
import { HistoryEntry } from './history-entry';

export default function HistoryTab({ profileId }: SlotProps['profile-tab@1']) {
  const [params, change] = useUrlState();
  const page = Number(/^[1-9]\d{0,4}$/.exec(params.get('historyPage') ?? '')?.[0] ?? 1);
  const load = useApi(getDeliveryHistory, { params: { id: profileId }, query: { page } });
  const failure = useLoadFailure(load);
  const top = useRef<HTMLDivElement>(null);

  function turnTo(historyPage: number) {
    change({ historyPage });
    top.current?.focus();
  }

  function content() {
    if (failure) return <LoadError error={failure} onRetry={() => void load.mutate()} />;
    if (!load.data)
      return (
        <Stack p="4" gap="4" aria-busy>
          {[0, 1, 2].map((key) => (
            <Skeleton key={key} h="20" />
          ))}
        </Stack>
      );
    const { Entries, Pagination } = load.data;
    if (Pagination.TotalItems === 0)
      return (
        <EmptyState
          icon={Send}
          title="Nothing has been sent to them yet"
          description="Each text, call and e-mail will be listed here, with what became of it."
        />
      );
    if (Entries.length === 0)
      return (
        <EmptyState
          action={
            <Button variant="outline" onClick={() => turnTo(1)}>
              Show the Latest
            </Button>
          }
        />
      );
    return (
      <>
        <ul aria-label="Delivery history">
          {Entries.map((entry) => (
            <HistoryEntry key={entry.Id} entry={entry} />
          ))}
        </ul>
        <Box px="4" py="3">
          <Paginator pagination={Pagination} onPage={turnTo} />
        </Box>
      </>
    );
  }

  return (
    <Box ref={top} tabIndex={-1} outline="none" layerStyle="surface">
      {content()}
    </Box>
  );
}
