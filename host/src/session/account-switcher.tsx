import { listOwnAccounts } from '@hearthline/shared-api/identity';
import { useActiveSession, useApi, useFeature } from '@hearthline/shared-auth';
import {
  Box,
  chakra,
  Flex,
  Menu,
  pollEvery,
  type SystemStyleObject,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { Building2, Check, ChevronsUpDown } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { FROM_SWITCHER } from './account-page';

const REFRESH_MS = 60_000;

const frame: SystemStyleObject = {
  display: 'flex',
  alignItems: 'center',
  flexShrink: 0,
  gap: '3',
  mx: '3',
  px: '3',
  py: '2.5',
  textAlign: 'start',
  borderWidth: '1px',
  borderColor: 'nav.active',
  borderRadius: 'l2',
  '& > svg': { flexShrink: 0, color: 'nav.muted' },
};

function Unread({ count }: { count: number }) {
  return (
    <Box
      as="span"
      px="1.5"
      minW="5"
      textAlign="center"
      textStyle="xs"
      fontWeight="semibold"
      lineHeight="1.25rem"
      borderRadius="full"
      bg="brand.600"
      color="white"
    >
      {count > 99 ? '99+' : count} <VisuallyHidden>unread</VisuallyHidden>
    </Box>
  );
}

/** The account's name and, for a user who has several, the way to the others. */
export function AccountSwitcher({ onChoose }: { onChoose?: () => void }) {
  const { user } = useActiveSession();
  const navigate = useNavigate();
  const { data: accounts = [], mutate } = useApi(
    listOwnAccounts,
    {},
    useFeature('sms-inbox') ? pollEvery(REFRESH_MS) : {},
  );
  const name = (
    <>
      <Building2 size={18} aria-hidden />
      <Box as="span" flex="1" fontWeight="semibold" color="white" lineClamp="2">
        {user.ActiveAccountName}
      </Box>
    </>
  );
  if (accounts.length < 2) return <Flex css={frame}>{name}</Flex>;

  function choose(id: string) {
    if (Number(id) === user.AccountId) return;
    onChoose?.();
    // A navigation, so that a page with unsaved changes can ask first.
    void navigate(`/account/${id}`, { state: FROM_SWITCHER });
  }

  const hasUnreadElsewhere = accounts.some(
    (one) => one.Id !== user.AccountId && one.UnreadConversationCount > 0,
  );
  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      positioning={{ sameWidth: true, gutter: 4 }}
      onOpenChange={({ open }) => open && void mutate()}
      onSelect={({ value }) => choose(value)}
    >
      <Menu.Trigger asChild>
        <chakra.button
          type="button"
          css={frame}
          cursor="button"
          _hover={{ bg: 'nav.hover' }}
          _focusVisible={{ outline: '2px solid white', outlineOffset: '-2px' }}
        >
          {name}
          <VisuallyHidden>
            , switch account{hasUnreadElsewhere && '. Another account has unread texts.'}
          </VisuallyHidden>
          {hasUnreadElsewhere && (
            <Box
              as="span"
              boxSize="2"
              flexShrink="0"
              borderRadius="full"
              bg="white"
              title="Another account has unread texts"
            />
          )}
          <ChevronsUpDown size={16} aria-hidden />
        </chakra.button>
      </Menu.Trigger>
      <Menu.Positioner>
        <Menu.Content maxH="min(24rem, var(--available-height))">
          {accounts.map(({ Id, Name, UnreadConversationCount }) => (
            <Menu.Item
              key={Id}
              value={String(Id)}
              valueText={Name}
              aria-current={Id === user.AccountId || undefined}
              minH={{ base: '11', lg: '9' }}
              cursor="button"
            >
              <Check
                size={16}
                aria-hidden
                style={{ flexShrink: 0, visibility: Id === user.AccountId ? 'visible' : 'hidden' }}
              />
              <Box as="span" flex="1" minW="0" overflowWrap="anywhere">
                {Name}
              </Box>{' '}
              {UnreadConversationCount > 0 && <Unread count={UnreadConversationCount} />}
            </Menu.Item>
          ))}
        </Menu.Content>
      </Menu.Positioner>
    </Menu.Root>
  );
}
