import { useGate } from '@hearthline/shared-auth';
import {
  Button,
  chakra,
  Checkbox,
  Dialog,
  IconButton,
  Text,
  toast,
  useWrite,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useLayoutEffect, useRef, useState } from 'react';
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
  const [order, setOrder] = useState(table.layout.profileColumnOrder);
  const [announcement, announce] = useState('');
  const write = useWrite();
  const maySetDefault = useGate({ role: 'Admin' });
  const layout = {
    profileColumnOrder: order,
    profileDisplayedColumns: order.filter((id) => shown.includes(id)),
  };
  const isUsable = showsName(layout);

  // A row that changes its place loses the focus, so it is given back.
  const focused = useRef<Element>(null);
  useLayoutEffect(() => {
    const control = focused.current;
    if (control instanceof HTMLElement) control.focus();
  }, [order]);

  function reset() {
    focused.current = null;
    setOrder(table.usual.profileColumnOrder);
    setShown(table.usual.profileDisplayedColumns);
  }

  /** The shown column next to this one. Hidden ones are jumped, so that every move changes the table. */
  const neighbor = (id: string, step: number) =>
    layout.profileDisplayedColumns[layout.profileDisplayedColumns.indexOf(id) + step];

  function move(id: string, step: number) {
    const passed = neighbor(id, step);
    if (!passed) return;
    const others = order.filter((one) => one !== id);
    const to = order.indexOf(passed);
    focused.current = document.activeElement;
    setOrder([...others.slice(0, to), id, ...others.slice(to)]);
    announce(`${headers[id]} is now ${step < 0 ? 'before' : 'after'} ${headers[passed]}.`);
  }

  function apply() {
    table.apply(layout);
    onClose();
  }

  const saveAsDefault = () =>
    write.run(async (send) => {
      await table.saveAsDefault(layout, send);
      toast.success('Profile layout successfully saved.');
      onClose();
    });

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
          <Button variant="ghost" me="auto" px="2" onClick={reset}>
            Reset
          </Button>
          {maySetDefault && (
            <Button
              variant="outline"
              disabled={!isUsable}
              loading={write.isBusy}
              loadingText="Saving"
              onClick={saveAsDefault}
            >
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
        {order.map((id) => (
          <chakra.li key={id} display="flex" alignItems="center" gap="1" minH="9" position="relative">
            <Checkbox
              flex="1"
              minW="0"
              overflowWrap="anywhere"
              checked={shown.includes(id)}
              onChange={(isShown) => setShown(isShown ? [...shown, id] : shown.filter((one) => one !== id))}
            >
              {headers[id]}
            </Checkbox>
            {shown.includes(id) &&
              MOVES.map(({ word, step, Icon }) => (
                <IconButton
                  key={word}
                  size="xs"
                  variant="ghost"
                  aria-label={`Move ${headers[id]} ${word}`}
                  aria-disabled={!neighbor(id, step)}
                  onClick={() => move(id, step)}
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
