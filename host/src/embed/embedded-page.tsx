import { adoptToken, portalOrigin, useSession } from '@hearthline/shared-auth';
import { Button, EmptyState, LoadError } from '@hearthline/shared-ui';
import { LogIn } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Waiting } from '../portal/waiting';
import { useSettledSession } from '../release/resolve-release';
import { SIGN_IN_PATH } from './hand-over';
import { MountedPage } from './mounted-page';
import type { Theme } from './surface';

function SignedOut({ hasExpired }: { hasExpired: boolean }) {
  const href = `${portalOrigin()}${SIGN_IN_PATH}?${new URLSearchParams({ return: location.href })}`;
  return (
    <EmptyState
      icon={LogIn}
      title={hasExpired ? 'Your Hearthline session has ended' : 'You are not signed in to Hearthline'}
      description="Sign in, and you will come straight back to this page."
      action={
        <Button asChild>
          <a href={href}>Sign in to Hearthline</a>
        </Button>
      }
    />
  );
}

interface EmbeddedPageProps {
  path: string;
  Theme: Theme;
  /** Resolves once it is known whether the user has a session. */
  sessionAsked: Promise<void>;
}

/** The session guard of an embedded page. */
export function EmbeddedPage({ path, Theme, sessionAsked }: EmbeddedPageProps) {
  const session = useSession();
  const settled = useSettledSession();
  const [isKnown, setKnown] = useState(false);
  useEffect(() => void sessionAsked.then(() => setKnown(true)), [sessionAsked]);

  if (session.status === 'signed-in' && settled)
    return <MountedPage key={settled} path={path} Theme={Theme} />;
  return (
    <Theme>
      {session.status === 'signed-out' && isKnown ? (
        <SignedOut hasExpired={session.reason === 'timeout'} />
      ) : session.status === 'step' ? (
        <SignedOut hasExpired={false} />
      ) : session.status === 'loading' && session.error ? (
        <LoadError error={session.error} onRetry={() => adoptToken(session.token)} />
      ) : (
        <Waiting label="Opening Hearthline" />
      )}
    </Theme>
  );
}
