import { Page } from '@hearthline/shared-ui';
import { useNavigate } from 'react-router-dom';
import { BroadcastDialog } from '../../broadcast/broadcast-dialog';

/** The top bar's dialog at an address of its own, which the search and a bookmark can open. */
export default function NewBroadcastPage() {
  const navigate = useNavigate();
  return (
    <Page title="New Broadcast" purpose="Send a message or an emergency now, or schedule one.">
      <BroadcastDialog onClose={() => navigate('/', { replace: true })} />
    </Page>
  );
}
