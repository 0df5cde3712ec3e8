import { type Group, GROUP_TYPE } from '@hearthline/shared-api/people';
import { Box, Center, EmptyState, Flex, SearchInput, Stack, Text } from '@hearthline/shared-ui';
import { CalendarDays, ChevronDown, ChevronRight, Lock } from 'lucide-react';
import { type KeyboardEvent, useRef, useState } from 'react';
import { Tick } from './tick';
import { peopleCount, rowsOf, searchTree, sizeOf, treeOf, type TreeRow } from './tree-rows';
import type { AccountGroups } from './use-groups';

interface GroupTreeProps extends AccountGroups {
  /** With ticks, any number are chosen, and a category picks all of its groups. */
  hasTicks?: boolean;
  chosenIds: number[];
  onPick: (groups: Group[]) => void;
}

const groupsOf = ({ group, children }: TreeRow) =>
  group ? [group] : children.flatMap((child) => child.group ?? []);

/** One tab stop. The arrow keys move, open and close; Enter and Space pick. */
export function GroupTree({ groups, categories, hasTicks, chosenIds, onPick }: GroupTreeProps) {
  const [search, setSearch] = useState('');
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  const [focusedKey, setFocusedKey] = useState<string>();
  const tree = useRef<HTMLDivElement>(null);
  const rows = rowsOf(searchTree(treeOf(groups, categories), search), closed);
  const tabStop = rows.find(({ key }) => key === focusedKey) ?? rows[0];

  function fold({ key }: TreeRow) {
    const next = new Set(closed);
    if (!next.delete(key)) next.add(key);
    setClosed(next);
  }
  const pick = (row: TreeRow) => (row.group || hasTicks ? onPick(groupsOf(row)) : fold(row));
  const focus = (at: number) => (tree.current?.children[at] as HTMLElement | undefined)?.focus();

  function onKeyDown(event: KeyboardEvent, row: TreeRow, at: number) {
    const isOpen = row.children.length > 0 && !closed.has(row.key);
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => focus(at + 1),
      ArrowUp: () => focus(at - 1),
      Home: () => focus(0),
      End: () => focus(rows.length - 1),
      ArrowRight: () => (isOpen ? focus(at + 1) : closed.has(row.key) && fold(row)),
      ArrowLeft: () => (isOpen ? fold(row) : focus(rows.findIndex(({ key }) => key === row.parentKey))),
      Enter: () => pick(row),
      ' ': () => pick(row),
    };
    const action = actions[event.key];
    if (!action || event.altKey) return;
    event.preventDefault();
    action();
  }

  return (
    <Stack gap="2" minH="0" flex="1">
      <SearchInput
        label="Search groups"
        value={search}
        flex="none"
        maxW="none"
        onChange={(text) => {
          setSearch(text);
          setClosed(new Set());
        }}
      />
      {rows.length === 0 ? (
        <EmptyState />
      ) : (
        <Box ref={tree} role="tree" aria-label="Groups" aria-multiselectable={hasTicks} overflowY="auto">
          {rows.map((row, at) => {
            const chosen = groupsOf(row).map(({ Id }) => chosenIds.includes(Id));
            const checked = chosen.every(Boolean) || (chosen.some(Boolean) && 'mixed');
            const isChosen = Boolean(row.group) && checked === true;
            const Chevron = closed.has(row.key) ? ChevronRight : ChevronDown;
            const isBranch = row.children.length > 0;
            return (
              <Flex
                key={row.key}
                role="treeitem"
                aria-level={row.level}
                aria-expanded={isBranch ? !closed.has(row.key) : undefined}
                {...(hasTicks ? { 'aria-checked': checked } : { 'aria-selected': isChosen })}
                tabIndex={row === tabStop ? 0 : -1}
                onFocus={() => setFocusedKey(row.key)}
                onKeyDown={(event) => onKeyDown(event, row, at)}
                onClick={() => pick(row)}
                align="center"
                gap="2"
                minH="10"
                pe="3"
                borderRadius="l2"
                cursor="pointer"
                textStyle="sm"
                focusVisibleRing="inside"
                style={{ paddingInlineStart: `${Math.min(row.level - 1, 6) * 1.125}rem` }}
                bg={isChosen ? 'brand.50' : undefined}
                _hover={{ bg: isChosen ? 'brand.50' : 'bg.muted' }}
              >
                <Center
                  aria-hidden
                  w="7"
                  h="10"
                  me="-2"
                  flexShrink="0"
                  color="fg.muted"
                  onClick={(event) => {
                    if (!isBranch) return;
                    event.stopPropagation();
                    fold(row);
                  }}
                >
                  {isBranch && <Chevron size={16} />}
                </Center>
                {hasTicks && <Tick checked={checked} />}
                <Text
                  as="span"
                  fontWeight={isChosen || !row.group ? 'semibold' : 'normal'}
                  overflowWrap="anywhere"
                >
                  {row.label}
                </Text>{' '}
                {row.group && <GroupMarks group={row.group} showsLock={!hasTicks} />}
              </Flex>
            );
          })}
        </Box>
      )}
    </Stack>
  );
}

function GroupMarks({ group, showsLock }: { group: Group; showsLock: boolean }) {
  return (
    <Flex as="span" flex="1 0 auto" align="center" gap="1.5" color="fg.muted">
      {group.GroupType === GROUP_TYPE.activityRoster && (
        <CalendarDays size={14} role="img" aria-label="Activity roster" />
      )}
      {showsLock && group.IsReadonly && <Lock size={13} role="img" aria-label="Read-only" />}{' '}
      <Text as="span" ms="auto" textStyle="xs">
        {peopleCount(sizeOf(group))}
      </Text>
    </Flex>
  );
}
