import { startIconRedirect } from '@hearthline/shared-api/identity';
import { callApi } from '@hearthline/shared-auth';
import { toast } from '@hearthline/shared-ui';
import { Navigate } from 'react-router-dom';
import { Waiting } from '../portal/waiting';
import { useLazy } from '../sign-in/lazy-page';

async function leave(): Promise<void> {
  try {
    location.replace((await callApi(startIconRedirect)).Url);
  } catch (error) {
    toast.error(error);
    throw error;
  }
}

/** Sends someone who has just signed in on to their account's other site. If that fails they stay, and are told. */
export function IconRedirect() {
  return useLazy(leave).hasFailed ? <Navigate to="/" replace /> : <Waiting label="Redirecting to Icon..." />;
}
