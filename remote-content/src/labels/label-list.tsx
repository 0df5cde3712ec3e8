import type { Label } from '@hearthline/shared-api/content';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  Input,
  LoadError,
  Paginator,
  Skeleton,
  Stack,
} from '@hearthline/shared-ui';
import { Plus, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Labels, useLabels } from './use-labels';

const PER_PAGE = 10;

interface LabelListProps {
  mayAdd: boolean;
  onAdded?: (label: Label) => void;
  row: (label: Label, labels: Labels) => ReactNode;
}

const pageOf = ({ EntityLabelId }: Label, labels: Label[] = []) =>
  Math.floor(labels.findIndex((one) => one.EntityLabelId === EntityLabelId) / PER_PAGE) + 1;

/** One box both finds a label and names a new one. */
export function LabelList({ mayAdd, onAdded, row }: LabelListProps) {
  const [text, setText] = useState('');
  const [isAdding, setAdding] = useState(false);
  const labels = useLabels(text);
  const { found, load } = labels;
  // A page's number, or the label that was just added, whose page then shows.
  const [place, setPlace] = useState<number | Label>(1);
  const TotalItems = found?.length ?? 0;
  const TotalPages = Math.ceil(TotalItems / PER_PAGE);
  const Page = Math.max(1, Math.min(typeof place === 'number' ? place : pageOf(place, found), TotalPages));
  const prompt = mayAdd ? 'Find or add a label' : 'Find a label';

  async function add() {
    if (!mayAdd || !labels.isNew || isAdding) return;
    setAdding(true);
    const label = await labels.add(text);
    setAdding(false);
    if (!label) return;
    setText('');
    setPlace(label);
    onAdded?.(label);
  }

  return (
    <Stack gap="3">
      <Flex gap="2" pt="1">
        <Input
          aria-label={prompt}
          placeholder={prompt}
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setPlace(1);
          }}
          onKeyDown={({ key }) => key === 'Enter' && void add()}
        />
        {mayAdd && (
          <Button variant="outline" disabled={!labels.isNew} loading={isAdding} onClick={add}>
            <Plus aria-hidden /> Add Label
          </Button>
        )}
      </Flex>
      {!found &&
        (load.error ? <LoadError error={load.error} onRetry={() => load.mutate()} /> : <Skeleton h="32" />)}
      {found?.length === 0 && (
        <EmptyState icon={Tag} description={mayAdd && 'Type a name above, then add it.'} />
      )}
      <Box as="ul" divideY="1px">
        {found?.slice((Page - 1) * PER_PAGE, Page * PER_PAGE).map((label) => (
          <Flex as="li" key={label.EntityLabelId} align="center" gap="1" minH="11" overflowWrap="anywhere">
            {row(label, labels)}
          </Flex>
        ))}
      </Box>
      {TotalPages > 1 && (
        <Paginator
          pagination={{ Page, PerPage: PER_PAGE, TotalItems, TotalPages }}
          delta={5}
          onPage={setPlace}
        />
      )}
    </Stack>
  );
}
