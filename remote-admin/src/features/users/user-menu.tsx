import { hasPermission } from '@hearthline/shared-api';
import { listStaff, type StaffUser } from '@hearthline/shared-api/administration';
import { useActiveSession } from '@hearthline/shared-auth';
import { Button, Menu, Portal, Text, useWrite } from '@hearthline/shared-ui';
import { ChevronDown } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { useAction } from '../../lists/use-action';
import { fullName } from '../../access-names';
import { useFollowMail } from './use-follow-mail';
import { actionsFor, type MailAction } from './user-actions';

interface UserMenuProps {
  user: StaffUser;
  onOpen: (dialog: 'edit' | 'accounts') => void;
}

export function UserMenu({ user, onOpen }: UserMenuProps) {
  const own = useActiveSession().user;
  const navigate = useNavigate();
  const perform = useAction(listStaff);
  const followMail = useFollowMail();
  const write = useWrite({ refresh: [listStaff], isPerItem: true });
  const mail = ({ run, mailKind }: MailAction) =>
    write.run((send) => run(send).then(() => void followMail(user, mailKind)));
  const may = (permission: string) => !user.WhyLocked && hasPermission(own, permission);

  const items = [
    { label: 'Edit', isShown: may('Users:Update'), choose: () => onOpen('edit') },
    {
      label: 'Permissions',
      isShown: true,
      choose: () => navigate(`/legacy/accountsettings/permissions?user=${user.Id}`),
    },
    { label: 'Other accounts', isShown: may('Users:Update'), choose: () => onOpen('accounts') },
    ...actionsFor(user).map((action) => ({
      label: action.label,
      isShown: action.applies && may(action.permission),
      choose: () => ('mailKind' in action ? mail(action) : perform(action)),
    })),
  ].filter(({ isShown }) => isShown);
  const whyFewer = user.WhyLocked ?? (user.Status === 'Active' && user.WhyCredentialsLocked);

  return (
    <Menu.Root
      lazyMount
      unmountOnExit
      positioning={{ placement: 'bottom-end' }}
      onSelect={({ value }) => void items.find(({ label }) => label === value)?.choose()}
    >
      <Menu.Trigger asChild>
        <Button size="xs" variant="outline" justifySelf="start" aria-label={`Manage ${fullName(user)}`}>
          Manage <ChevronDown aria-hidden />
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content minW="13rem" maxW="16rem">
            {items.map(({ label }) => (
              <Menu.Item key={label} value={label}>
                {label}
              </Menu.Item>
            ))}
            {whyFewer && (
              <Text mt="1" px="2" pt="2" pb="1" borderTopWidth="1px" textStyle="xs" color="fg.muted">
                {whyFewer}
              </Text>
            )}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
