import type { SearchOption } from '@hearthline/platform/search';
import { Box, Button, Flex, HStack, Text } from '@hearthline/shared-ui';
import { TriangleAlert } from 'lucide-react';
import {
  type KeyboardEvent,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useState,
} from 'react';
import { type Group, useGroups } from './use-groups';

export interface ResultsHandle {
  onKeyDown: (event: KeyboardEvent) => void;
}

interface ResultsProps {
  ref: Ref<ResultsHandle>;
  /** The list's. */
  id: string;
  text: string;
  /** The text on which Enter was pressed, which may have been before this was loaded. */
  entered?: string;
  onActive: (optionId?: string) => void;
  onChoose: (option: SearchOption) => void;
}

function statusOf(text: string, groups: Group[], count: number): string {
  if (!text) return 'Try a last name, “room 101”, the end of a phone number, or “quiet hours”.';
  if (groups.some(({ isWaiting }) => isWaiting)) return 'Searching…';
  if (count === 0)
    return groups.some(({ retry }) => retry) ? 'Nothing was found elsewhere.' : `Nothing matches “${text}”.`;
  if (groups.some(({ hasMore }) => hasMore))
    return `The first ${count} results. Type more to find the others.`;
  return count === 1 ? '1 result' : `${count} results`;
}

/** The list of a combobox. The focus stays in the box, which hands its keys on. */
export function Results({ ref, id, text, entered, onActive, onChoose }: ResultsProps) {
  const { groups, requests } = useGroups(text);
  const idOf = (group: Group, option: SearchOption) =>
    `${id}${encodeURIComponent(groups.indexOf(group) + option.address)}`;
  const options = groups.flatMap((group) =>
    group.options.map((option) => ({ ...option, id: idOf(group, option) })),
  );

  const [pointed, setPointed] = useState<{ id: string; text: string }>();
  const chosen = pointed?.text === text ? options.find((option) => option.id === pointed.id) : undefined;
  const active = chosen ?? options[0];
  const activeId = active?.id;
  useEffect(() => {
    onActive(activeId);
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId, onActive]);

  // Enter waits for the best match of what was typed, so that it never opens a person found by an earlier text.
  const isSure = chosen || !groups.find((group) => group.isWaiting || group.options.length > 0)?.isWaiting;
  const openActive = useEffectEvent(() => active && onChoose(active));
  useEffect(() => {
    if (entered === text && isSure) openActive();
  }, [entered, text, isSure]);

  useImperativeHandle(ref, () => ({
    onKeyDown(event) {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || !active) return;
      event.preventDefault();
      const next = options.at((options.indexOf(active) + step) % options.length);
      if (next) setPointed({ id: next.id, text });
    },
  }));

  return (
    <Flex direction="column" h="full" gap="1" textStyle="sm">
      {requests}
      <Text role="status" px="3" py="1" color="fg.muted" overflowWrap="anywhere">
        {statusOf(text, groups, options.length)}
      </Text>
      {groups.map(
        ({ label, retry, isWaiting }) =>
          retry &&
          !isWaiting && (
            <HStack key={label} role="alert" px="3" color="fg.error">
              <TriangleAlert size={16} aria-hidden /> {label} could not be searched.
              <Button size="xs" variant="outline" aria-label={`Retry ${label}`} onClick={retry}>
                Retry
              </Button>
            </HStack>
          ),
      )}
      <Box
        role="listbox"
        id={id}
        aria-label="Results"
        hidden={!active}
        overflowY="auto"
        tabIndex={-1}
        outline="none"
      >
        {groups
          .filter((group) => group.options.length > 0)
          .map((group) => (
            <Box key={groups.indexOf(group)} role="group" aria-label={group.label} mb="2">
              <Text aria-hidden px="3" py="1" textStyle="xs" fontWeight="semibold" color="fg.muted">
                {group.label}
              </Text>
              {group.options.map((option) => (
                <Flex
                  key={option.address}
                  role="option"
                  id={idOf(group, option)}
                  aria-selected={idOf(group, option) === activeId}
                  direction={{ base: 'column', md: 'row' }}
                  align={{ md: 'baseline' }}
                  justify={{ base: 'center', md: 'flex-start' }}
                  gapX="3"
                  minH={{ base: '11', md: '0' }}
                  px="3"
                  py="2"
                  borderRadius="l2"
                  scrollMarginTop="8"
                  cursor="pointer"
                  overflowWrap="anywhere"
                  _hover={{ bg: 'bg.subtle' }}
                  _selected={{
                    bg: 'brand.50',
                    outline: '2px solid',
                    outlineColor: 'brand.600',
                    outlineOffset: '-2px',
                  }}
                  onClick={() => onChoose(option)}
                >
                  <Text fontWeight="medium" color="fg" flexShrink="0" maxW={{ md: '60%' }}>
                    {option.title}
                  </Text>{' '}
                  <Text color="fg.muted">{option.detail}</Text>
                </Flex>
              ))}
            </Box>
          ))}
      </Box>
    </Flex>
  );
}
