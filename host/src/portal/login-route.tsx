import { useActiveSession } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { ownerOfLeftPage } from '../sign-in/left-page';
import { queryValue } from '../sign-in/login-address';
import { sameOriginPath } from '../sign-in/same-origin-path';
import { IconRedirect } from '../single-sign-on/icon-redirect';
import { logOut } from '../single-sign-on/provider-logout';
import { Waiting } from './waiting';

const LOG_OUT = 'log-out';

/** Logging out is a navigation, so that a page with unsaved changes can ask first. */
export function useLogOut(): () => void {
  const navigate = useNavigate();
  return () => void navigate('/login', { state: LOG_OUT });
}

/** `/login` for someone who has a session: they have just signed in, or are logging out. */
export function LoginRoute() {
  const { search, state } = useLocation();
  const { user, info } = useActiveSession();
  const isLoggingOut = state === LOG_OUT;
  useEffect(() => {
    if (isLoggingOut) void logOut();
  }, [isLoggingOut]);

  if (isLoggingOut) return <Waiting label="Logging out" />;
  const asked = queryValue(search, 'redirectTo');
  // The page that a session left is for that user, in that account. A link is for whoever follows it.
  const owner = ownerOfLeftPage(asked) ?? user;
  const isTheirs = owner.unique_name === user.unique_name && owner.AccountId === user.AccountId;
  const wanted = isTheirs ? sameOriginPath(asked) : undefined;
  return info.IconRedirectUrl && !wanted ? <IconRedirect /> : <Navigate to={wanted ?? '/'} replace />;
}
