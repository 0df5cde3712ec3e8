import { signOut } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { queryValue } from '../sign-in/login-address';
import { sameOriginPath } from '../sign-in/same-origin-path';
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
  const isLoggingOut = state === LOG_OUT;
  useEffect(() => {
    if (isLoggingOut) void signOut();
  }, [isLoggingOut]);

  if (isLoggingOut) return <Waiting label="Logging out" />;
  return <Navigate to={sameOriginPath(queryValue(search, 'redirectTo')) ?? '/'} replace />;
}
