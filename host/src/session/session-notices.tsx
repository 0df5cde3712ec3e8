import { getSession, staySignedIn, useActiveSession, useLogoutCountdown } from '@hearthline/shared-auth';
import { Button, Dialog, toast } from '@hearthline/shared-ui';
import { useEffect, useLayoutEffect, useRef } from 'react';
import { rememberLeftPage } from '../sign-in/left-page';
import { logOut } from '../single-sign-on/provider-logout';
import { hasFollowedAnotherTab } from './replaced-page';

function IdleDialog() {
  const seconds = useLogoutCountdown();
  // The number stays while the dialog fades out.
  const shown = useRef(0);
  if (seconds !== undefined) shown.current = seconds;
  const stayButton = useRef<HTMLButtonElement>(null);
  return (
    <Dialog
      open={seconds !== undefined}
      onClose={staySignedIn}
      role="alertdialog"
      title="Session Timeout"
      description={`You will be logged out in ${shown.current} ${shown.current === 1 ? 'second' : 'seconds'}. Do you want to stay logged in?`}
      initialFocus={() => stayButton.current}
      footer={
        <>
          <Button variant="outline" flexGrow={{ base: 1, md: 0 }} onClick={logOut}>
            No, Log Me Out
          </Button>
          <Button ref={stayButton} flexGrow={{ base: 1, md: 0 }} onClick={staySignedIn}>
            Yes, Stay Logged In
          </Button>
        </>
      }
    />
  );
}

/** A layout effect ends before the sign-in page rewrites the address. A tab may also be restored after its session. */
function useLeftPage() {
  const { unique_name, AccountId } = useActiveSession().user;
  useLayoutEffect(() => {
    const remember = () => rememberLeftPage({ unique_name, AccountId });
    addEventListener('pagehide', remember);
    return () => {
      removeEventListener('pagehide', remember);
      remember();
    };
  }, [unique_name, AccountId]);
}

/** What the session has to tell its user, on whichever page they are. */
export function SessionNotices() {
  useLeftPage();
  useEffect(() => {
    const session = getSession();
    if (session.status !== 'signed-in' || !hasFollowedAnotherTab()) return;
    const { user } = session;
    const message = `Another tab has switched to ${user.ActiveAccountName}, as ${user.unique_name}. This tab has followed.`;
    // The toaster renders at once, which React forbids during an effect.
    queueMicrotask(() => toast.success(message));
  }, []);
  return <IdleDialog />;
}
