import type { Label } from '@hearthline/shared-api/content';
import { usePermission } from '@hearthline/shared-auth';
import { Button, Dialog, IconButton, Input, Text } from '@hearthline/shared-ui';
import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { LabelList } from './label-list';
import type { Labels } from './use-labels';

const focus = (input: HTMLInputElement | null) => input?.focus();

function ManagedLabel({ label, labels }: { label: Label; labels: Labels }) {
  const [name, setName] = useState<string>();
  const [mayRename, mayDelete] = [usePermission('Templates:Update'), usePermission('Templates:Delete')];

  if (name !== undefined) {
    const isChanged = name.trim() !== '' && name.trim() !== label.Name;
    const save = async () => isChanged && (await labels.rename(label, name)) && setName(undefined);
    return (
      <>
        <Input
          ref={focus}
          size="sm"
          aria-label="Label name"
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && void save()}
        />
        <Button size="sm" variant="ghost" onClick={() => setName(undefined)}>
          Cancel
        </Button>
        <Button size="sm" variant="outline" disabled={!isChanged} onClick={save}>
          Save
        </Button>
      </>
    );
  }
  return (
    <>
      <Text flex="1">{label.Name}</Text>
      {mayRename && (
        <IconButton
          size="sm"
          variant="ghost"
          aria-label={`Edit ${label.Name}`}
          onClick={() => setName(label.Name)}
        >
          <Pencil />
        </IconButton>
      )}
      {mayDelete && (
        <IconButton
          size="sm"
          variant="ghost"
          aria-label={`Delete ${label.Name}`}
          onClick={() => labels.remove(label)}
        >
          <Trash2 />
        </IconButton>
      )}
    </>
  );
}

export function LabelManager({ onClose }: { onClose: () => void }) {
  const mayAdd = [usePermission('Templates:Create'), usePermission('Templates:Update')].includes(true);
  return (
    <Dialog
      open
      onClose={onClose}
      title="Manage Labels"
      description="Labels are shared by everyone in this account."
      footer={
        <Button variant="outline" onClick={onClose}>
          Done
        </Button>
      }
    >
      <LabelList mayAdd={mayAdd} row={(label, labels) => <ManagedLabel label={label} labels={labels} />} />
    </Dialog>
  );
}
