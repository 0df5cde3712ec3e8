import { useGate } from '@hearthline/shared-auth';
import { Button, chakra, Checkbox, Dialog, IconButton, Text, toast, VisuallyHidden } from '@hearthline/shared-ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { showsName } from './table-layout';
import type { TableLayout } from './use-table-layout';

const MOVES = [
  { word: 'up', step: -1, Icon: ArrowUp },
  { word: 'down', step: 1, Icon: ArrowDown },
];

interface ColumnsDialogProps {
  headers: Record<string, string>;
  table: TableLayout;
  onClose: () => void;
}

export function ColumnsDialog({ headers, table, onClose }: ColumnsDialogProps) {
  const [shown, setShown] = useState(table.layout.profileDisplayedColumns);
  const [announcement, announce] = useState('');
  const [isSaving, setSaving] = useState(false);
  const maySetDefault = useGate({ role: 'Admin' });
  const hidden = Object.keys(headers).filter((id) => !shown.includes(id));
  const layout = { profileColumnOrder: [...shown, ...hidden], profileDisplayedColumns: shown };
  const isUsable = showsName(layout);

  /** A row that changes its place loses the focus, so it is given back. */
  function rearrange(ids: string[]) {
    const focused = document.activeElement;
    flushSync(() => setShown(ids));
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: !focused.matches(':focus-visible') });
  }

  function move(id: string, to: number) {
    if (to < 0 || to >= shown.length) return;
    const others = shown.filter((one) => one !== id);
    rearrange([...others.slice(0, to), id, ...others.slice(to)]);
    announce(`${headers[id]} is column ${to + 1} of ${shown.length}.`);
  }

  function apply() {
    table.apply(layout);
    onClose();
  }

  async function saveAsDefault() {
    setSaving(true);
    await table.saveAsDefault(layout).then(() => {
      toast.success('Profile layout successfully saved.');
      onClose();
    }, toast.error);
    setSaving(false);
  }

  return (
    <Dialog
      open
      onClose={onClose}
      title="Customize columns"
      description={`Tick the columns to show, and put them in order. Apply is for you alone${maySetDefault ? '; the default is for everyone who has no layout of their own' : ''}.`}
      footer={
        <>
          <Text role="alert" w="full" textStyle="sm" color="fg.error" _empty={{ display: 'none' }}>
            {!isUsable && 'Show First Name or Last Name, so that each row says who it is.'}
          </Text>
          <Button variant="ghost" me="auto" px="2" onClick={() => setShown(table.usual.profileDisplayedColumns)}>
            Reset
          </Button>
          {maySetDefault && (
            <Button variant="outline" disabled={!isUsable} loading={isSaving} loadingText="Saving" onClick={saveAsDefault}>
              Save as default
            </Button>
          )}
          <Button colorPalette="brand" disabled={!isUsable} onClick={apply}>
            Apply
          </Button>
        </>
      }
    >
      <ul aria-label="Columns">
        {layout.profileColumnOrder.map((id, at) => (
          <chakra.li key={id} display="flex" alignItems="center" gap="1" minH="9" position="relative" borderBottomWidth={at === shown.length - 1 ? '1px' : '0'}>
            <Checkbox
              flex="1"
              minW="0"
              overflowWrap="anywhere"
              checked={at < shown.length}
              onChange={(isShown) => rearrange(isShown ? [...shown, id] : shown.filter((one) => one !== id))}
            >
              {headers[id]}
            </Checkbox>
            {at < shown.length &&
              MOVES.map(({ word, step, Icon }) => (
                <IconButton
                  key={word}
                  size="xs"
                  variant="ghost"
                  aria-label={`Move ${headers[id]} ${word}`}
                  aria-disabled={!shown[at + step]}
                  onClick={() => move(id, at + step)}
                >
                  <Icon aria-hidden />
                </IconButton>
              ))}
          </chakra.li>
        ))}
      </ul>
      <VisuallyHidden role="status">{announcement}</VisuallyHidden>
    </Dialog>
  );
}
