import type { Template } from '@hearthline/shared-api/content';
import { usePermission } from '@hearthline/shared-auth';
import { ActionsMenu } from '@hearthline/shared-ui';
import { useNavigate } from 'react-router-dom';
import type { SendAction } from '../send/check-template';
import { editPath, type TemplateSource } from '../template-paths';

interface RowMenuProps {
  template: Template;
  onSend: (action: SendAction) => void;
  onDelete: () => void;
}

export function RowMenu({ template, onSend, onDelete }: RowMenuProps) {
  const navigate = useNavigate();
  const isSendable = !template.IsDraft && template.EventType !== 'Transaction';
  const maySend = usePermission('Calendar Announcement:Create') && isSendable;
  const state: TemplateSource = { sourceTemplateId: template.ID };
  const items = [
    { label: 'Send Now', isOffered: maySend, act: () => onSend('now') },
    { label: 'Schedule', isOffered: maySend, act: () => onSend('schedule') },
    {
      label: usePermission('Templates:Update') ? 'Edit' : 'View',
      isOffered: true,
      act: () => navigate(editPath(template)),
    },
    {
      label: 'Clone',
      isOffered: usePermission('Templates:Create'),
      act: () => navigate('/templates/new', { state }),
    },
    { label: 'Delete', isOffered: usePermission('Templates:Delete'), act: onDelete },
  ].filter(({ isOffered }) => isOffered);

  return <ActionsMenu name={template.Name} actions={items} />;
}
