import { Gate, hasRole } from '@hearthline/shared-api';
import { whoCanGrant } from '@hearthline/shared-api/administration';
import { useActiveSession } from '@hearthline/shared-auth';
import { useLocation } from 'react-router-dom';
import * as v from 'valibot';
import { StatusPage } from './status-page';

const DENIED = 'You do not have permission to open this page.';

/** `/403`. The navigation's state is the gate that was not passed, which tells who can open it. */
export function AccessDenied() {
  const { user } = useActiveSession();
  const gate: unknown = useLocation().state;
  if (!v.is(Gate, gate) || whoCanGrant(gate) === 'Admin') return <StatusPage status={403} />;
  const who = hasRole(user, 'Super')
    ? 'As Super, you can give it to yourself under Permission Management in Account Settings.'
    : "Only Super, who runs this installation of Hearthline, can give you access. Your account's Admins cannot.";
  return <StatusPage status={403} message={`${DENIED} ${who}`} />;
}
