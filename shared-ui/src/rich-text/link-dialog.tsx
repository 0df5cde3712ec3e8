import { Button, Dialog, Field, Input, Stack } from '@hearthline/shared-ui';
import { type KeyboardEvent, useRef, useState } from 'react';
import { toLinkAddress } from './link-address';

interface LinkDialogProps {
  /** The address of the link that is being changed. */
  url?: string;
  /** Nothing is selected, so the link needs words of its own. */
  asksForText: boolean;
  onSave: (url: string, text: string) => void;
  onRemove: () => void;
  onClose: () => void;
}

export function LinkDialog({ url, asksForText, onSave, onRemove, onClose }: LinkDialogProps) {
  const [address, setAddress] = useState(url ?? '');
  const [text, setText] = useState('');
  const [isRefused, setRefused] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function save() {
    const meant = toLinkAddress(address);
    if (meant) onSave(meant, text.trim() || address.trim());
    else setRefused(true);
  }

  // Not a form, since its submit would reach the form that holds the editor.
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    save();
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title={url ? 'Edit link' : 'Add a link'}
      size="sm"
      initialFocus={() => input.current}
      footer={
        <>
          {url && (
            <Button variant="ghost" me="auto" onClick={onRemove}>
              Remove link
            </Button>
          )}
          <Button variant="outline" onClick={onClose}>
            Cancel
          </Button>
          <Button colorPalette="brand" onClick={save}>
            Save link
          </Button>
        </>
      }
    >
      <Stack gap="4" onKeyDown={saveOnEnter}>
        <Field.Root invalid={isRefused}>
          <Field.Label>Address</Field.Label>
          <Input
            ref={input}
            inputMode="url"
            value={address}
            onChange={({ target }) => setAddress(target.value)}
          />
          <Field.ErrorText>This is not a web address, an e-mail address or a phone number.</Field.ErrorText>
          <Field.HelperText>A web page, an e-mail address or a phone number.</Field.HelperText>
        </Field.Root>
        {asksForText && (
          <Field.Root>
            <Field.Label>Text to show</Field.Label>
            <Input value={text} onChange={({ target }) => setText(target.value)} />
          </Field.Root>
        )}
      </Stack>
    </Dialog>
  );
}
