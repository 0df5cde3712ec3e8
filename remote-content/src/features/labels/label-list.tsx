import type { Label } from '@hearthline/shared-api';
import { Box, Button, EmptyState, Flex, Input, LoadError, Skeleton, Stack } from '@hearthline/shared-ui';
import { Plus, Tag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Labels, useLabels } from './use-labels';

interface LabelListProps {
  mayAdd: boolean;
  onAdded?: (label: Label) => void;
  row: (label: Label, labels: Labels) => ReactNode;
}

/** One box both finds a label and names a new one. */
export function LabelList({ mayAdd, onAdded, row }: LabelListProps) {
  const [text, setText] = useState('');
  const [isAdding, setAdding] = useState(false);
  const labels = useLabels(text);
  const { found, load } = labels;
  const prompt = mayAdd ? 'Find or add a label' : 'Find a label';

  async function add() {
    if (!mayAdd || !labels.isNew || isAdding) return;
    setAdding(true);
    const label = await labels.add(text);
    setAdding(false);
    if (!label) return;
    setText('');
    onAdded?.(label);
  }

  return (
    <Stack gap="3">
      <Flex gap="2" pt="1">
        <Input
          aria-label={prompt}
          placeholder={prompt}
          value={text}
          onChange={({ target }) => setText(target.value)}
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
        {found?.map((label) => (
          <Flex as="li" key={label.EntityLabelId} align="center" gap="1" minH="11" overflowWrap="anywhere">
            {row(label, labels)}
          </Flex>
        ))}
      </Box>
    </Stack>
  );
}
