import { ActionsMenu } from '@hearthline/shared-ui';
import { useNavigate } from 'react-router-dom';
import type { EventAction } from './use-event-actions';

export function RowMenu({ name, actions }: { name: string; actions: EventAction[] }) {
  const navigate = useNavigate();
  const acts = actions.map((action) =>
    'to' in action ? { ...action, act: () => navigate(action.to) } : action,
  );
  return <ActionsMenu name={name} actions={acts} />;
}
