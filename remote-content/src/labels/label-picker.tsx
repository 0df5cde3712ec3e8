import type { SlotProps } from '@hearthline/platform';
import { type Label, listLabels, MAX_LABELS, TOO_MANY_LABELS } from '@hearthline/shared-api/content';
import { useApi } from '@hearthline/shared-auth';
import {
  Badge,
  Button,
  Checkbox,
  CloseButton,
  Dialog,
  Flex,
  Stack,
  Text,
  toast,
  useConfirm,
} from '@hearthline/shared-ui';
import { Tag } from 'lucide-react';
import { useState } from 'react';
import { LabelList } from './label-list';
import { LabelManager } from './label-manager';
import { quoted } from './use-labels';

export default function LabelPicker({ value, onChange }: SlotProps['label-picker@1']) {
  const [dialog, setDialog] = useState<'picker' | 'manager'>();
  const confirm = useConfirm();
  const has = (label: Label) => value.some(({ EntityLabelId }) => EntityLabelId === label.EntityLabelId);
  // Labels may be renamed or deleted while the form is open.
  const chosen = useApi(listLabels, {}).data?.filter(has) ?? value;

  const add = (label: Label) =>
    chosen.length < MAX_LABELS
      ? onChange([...chosen.filter((one) => one !== label), label])
      : toast.error(TOO_MANY_LABELS);
  const remove = (label: Label) =>
    onChange(chosen.filter((one) => one.EntityLabelId !== label.EntityLabelId));
  const askToRemove = async (label: Label) =>
    (await confirm({ title: `Remove the label ${quoted(label)}?`, confirmLabel: 'Remove' })) && remove(label);

  return (
    <Stack gap="1.5" role="group" aria-label="Labels">
      <Text textStyle="sm" fontWeight="medium">
        Labels
      </Text>
      <Flex gap="2" wrap="wrap" align="center">
        {chosen.map((label) => (
          <Badge key={label.EntityLabelId} size="lg" pe="0.5" whiteSpace="normal" overflowWrap="anywhere">
            {label.Name}
            <CloseButton size="2xs" aria-label={`Remove ${label.Name}`} onClick={() => askToRemove(label)} />
          </Badge>
        ))}
        <Button size="sm" variant="outline" onClick={() => setDialog('picker')}>
          <Tag aria-hidden /> Choose Labels
        </Button>
      </Flex>
      <Dialog
        open={dialog === 'picker'}
        onClose={() => setDialog(undefined)}
        title="Choose Labels"
        description={`${chosen.length} of at most ${MAX_LABELS} chosen.`}
        footer={
          <>
            <Button variant="ghost" me="auto" onClick={() => setDialog('manager')}>
              Manage Labels
            </Button>
            <Button colorPalette="brand" onClick={() => setDialog(undefined)}>
              Done
            </Button>
          </>
        }
      >
        <LabelList
          mayAdd
          onAdded={add}
          row={(label) => (
            <Checkbox flex="1" checked={has(label)} onChange={(isOn) => (isOn ? add : remove)(label)}>
              {label.Name}
            </Checkbox>
          )}
        />
      </Dialog>
      {dialog === 'manager' && <LabelManager onClose={() => setDialog(undefined)} />}
    </Stack>
  );
}
