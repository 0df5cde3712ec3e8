import { Button, Flex, Notice } from '@hearthline/shared-ui';
import { withoutRefusedEmojis } from '../values/emojis';
import type { FormProps } from './use-message-form';

interface FormNoticesProps extends FormProps {
  /** Starts afresh from what is stored now, for a form that does not simply hold the stored copy. */
  onReload?: () => void;
}

/** What must be settled before a save, each with the buttons that settle it. */
export function FormNotices({ form, onReload }: FormNoticesProps) {
  const { newer } = form;
  const mended = !form.isReadOnly && withoutRefusedEmojis(form.values);
  const title =
    newer && 'ModifiedBy' in newer
      ? `${newer.ModifiedBy} has saved this template since you opened it.`
      : 'Someone has changed this event since you opened it.';
  return (
    <>
      {newer && (
        <Notice status="warning" flex="1 1 100%" title={title}>
          What you typed is still here, and is not saved. Saving it will replace their version.
          <Flex gap="2" mt="2" wrap="wrap">
            <Button size="sm" variant="outline" onClick={() => form.settleConflict('mine')}>
              Keep mine
            </Button>
            <Button size="sm" variant="outline" onClick={onReload ?? (() => form.settleConflict('theirs'))}>
              Load theirs
            </Button>
          </Flex>
        </Notice>
      )}
      {mended && (
        <Notice status="warning" flex="1 1 100%">
          <Flex gap="2" align="center" justify="space-between" wrap="wrap">
            This cannot go with its emojis.
            <Button size="xs" variant="outline" bg="bg" onClick={() => form.change(mended)}>
              Remove emojis
            </Button>
          </Flex>
        </Notice>
      )}
    </>
  );
}
