import { MERGE_FIELDS, mergeFieldsIn } from '@hearthline/shared-api';
import { useActiveSession } from '@hearthline/shared-auth';
import { Button, Menu, Portal } from '@hearthline/shared-ui';
import { Braces } from 'lucide-react';
import type { RefObject } from 'react';

/** The built-in fields, then the account's own. */
export function useMergeFields(): string[] {
  const { info } = useActiveSession();
  return [...new Set([...MERGE_FIELDS, ...info.CustomFields.map(({ FieldName }) => FieldName)])];
}

export function notMergeFields(names: string[]): string | undefined {
  if (names.length === 0) return undefined;
  const list = names.map((name) => `$$${name}$$`).join(', ');
  return `${list} ${names.length === 1 ? 'is not a merge field' : 'are not merge fields'}.`;
}

/** Names the fields of a text that would block its send. */
export function useUnknownFields(text: string): string | undefined {
  const known = useMergeFields();
  return notMergeFields(mergeFieldsIn(text).filter((name) => !known.includes(name)));
}

interface MergeFieldMenuProps {
  /** What the field is called, to tell one menu from another. */
  of: string;
  field: RefObject<HTMLInputElement | HTMLTextAreaElement | null>;
  onChange: (text: string) => void;
  disabled?: boolean;
}

export function MergeFieldMenu({ of, field, onChange, disabled }: MergeFieldMenuProps) {
  const names = useMergeFields();

  function insert(name: string) {
    const input = field.current;
    if (!input) return;
    input.setRangeText(`$$${name}$$`, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    onChange(input.value);
    // The closing menu first hands the focus to its button.
    requestAnimationFrame(() => input.focus());
  }

  return (
    <Menu.Root lazyMount unmountOnExit onSelect={({ value }) => insert(value)}>
      <Menu.Trigger asChild>
        <Button size="xs" variant="outline" disabled={disabled} aria-label={`Insert merge field in ${of}`}>
          <Braces aria-hidden /> Insert merge field
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content maxH="xs">
            {names.map((name) => (
              <Menu.Item key={name} value={name}>
                {name}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
