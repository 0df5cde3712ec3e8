import { usePermission } from '@hearthline/shared-auth';
import { Button, CHANNEL_ICONS, Menu, Portal } from '@hearthline/shared-ui';
import { ChevronDown, Mic, Plus } from 'lucide-react';
import { useNavigate } from 'react-router-dom';

const KINDS = [
  { path: 'newsms', label: 'SMS', Icon: CHANNEL_ICONS.SMS },
  { path: 'newemail', label: 'Email', Icon: CHANNEL_ICONS.Email },
  { path: 'newvoice/TextToSpeech', label: 'Voice: text to speech', Icon: CHANNEL_ICONS.Voice },
  { path: 'newvoice/Recording', label: 'Voice: recording', Icon: Mic },
];

export function AddContentMenu() {
  const navigate = useNavigate();
  if (!usePermission('Library:Create')) return null;
  return (
    <Menu.Root onSelect={({ value }) => navigate(`/librarycontent/${value}`)}>
      <Menu.Trigger asChild>
        <Button colorPalette="brand">
          <Plus aria-hidden /> Add New Content <ChevronDown aria-hidden />
        </Button>
      </Menu.Trigger>
      <Portal>
        <Menu.Positioner>
          <Menu.Content>
            {KINDS.map(({ path, label, Icon }) => (
              <Menu.Item key={path} value={path}>
                <Icon size={16} aria-hidden /> {label}
              </Menu.Item>
            ))}
          </Menu.Content>
        </Menu.Positioner>
      </Portal>
    </Menu.Root>
  );
}
