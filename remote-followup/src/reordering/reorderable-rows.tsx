import { Box, type BoxProps, Center, Flex, IconButton, Portal, VisuallyHidden } from '@hearthline/shared-ui';
import { DragDropContext, Draggable, Droppable } from '@hello-pangea/dnd';
import { ChevronDown, ChevronUp, GripVertical } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface ReorderableRowsProps<Row> {
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  /** For "Reorder …" and "Move … up". */
  nameOf: (row: Row, at: number) => string;
  onReorder: (rows: Row[]) => void;
  /** Leaves out the controls. */
  readOnly?: boolean;
  role?: 'list' | 'rowgroup';
  rowStyle?: BoxProps;
  /** Draws a row, and puts its reordering controls where they belong. */
  children: (row: Row, at: number, controls: ReactNode) => ReactNode;
}

const STEPS = [
  { way: 'up', by: -1, Icon: ChevronUp },
  { way: 'down', by: 1, Icon: ChevronDown },
];

/** Rows that move by dragging their grip, by Space and the arrow keys on it, or by a click on an arrow. */
export function ReorderableRows<Row>(props: ReorderableRowsProps<Row>) {
  const { rows, rowKey, nameOf, onReorder, readOnly, role = 'list', rowStyle, children } = props;
  const [announcement, announce] = useState('');
  const canMove = !readOnly && rows.length > 1;

  function move(from: number, to: number) {
    const moved = [...rows];
    moved.splice(to, 0, ...moved.splice(from, 1));
    if (from !== to) onReorder(moved);
  }

  const arrowsOf = (row: Row, at: number) =>
    STEPS.map(({ way, by, Icon }) => {
      const isAtEnd = at + by < 0 || at + by >= rows.length;
      return (
        <IconButton
          key={way}
          variant="ghost"
          size="xs"
          aria-label={`Move ${nameOf(row, at)} ${way}`}
          // A disabled button would drop the focus when its row reaches the end.
          aria-disabled={isAtEnd}
          onClick={() => {
            if (isAtEnd) return;
            move(at, at + by);
            announce(`Moved to position ${at + by + 1} of ${rows.length}.`);
          }}
        >
          <Icon aria-hidden />
        </IconButton>
      );
    });

  return (
    <DragDropContext
      onDragEnd={({ source, destination }) => destination && move(source.index, destination.index)}
    >
      <Droppable droppableId="rows">
        {(list) => (
          <div role={role} ref={list.innerRef} {...list.droppableProps}>
            {rows.map((row, at) => (
              <Draggable
                key={rowKey(row)}
                draggableId={String(rowKey(row))}
                index={at}
                isDragDisabled={!canMove}
              >
                {({ innerRef, draggableProps, dragHandleProps }, { isDragging }) => (
                  <Box
                    role={role === 'list' ? 'listitem' : 'row'}
                    ref={innerRef}
                    bg={isDragging ? 'brand.subtle' : 'bg.panel'}
                    shadow={isDragging ? 'md' : undefined}
                    {...rowStyle}
                    {...draggableProps}
                  >
                    {children(
                      row,
                      at,
                      canMove && (
                        <Flex align="center">
                          <Center
                            {...dragHandleProps}
                            aria-label={`Reorder ${nameOf(row, at)}`}
                            boxSize="8"
                            color="fg.muted"
                            borderRadius="l2"
                            focusVisibleRing="outside"
                          >
                            <GripVertical size={18} aria-hidden />
                          </Center>
                          {arrowsOf(row, at)}
                        </Flex>
                      ),
                    )}
                  </Box>
                )}
              </Draggable>
            ))}
            {list.placeholder}
          </div>
        )}
      </Droppable>
      <Portal>
        <VisuallyHidden aria-live="polite">{announcement}</VisuallyHidden>
      </Portal>
    </DragDropContext>
  );
}
