import { useEffect } from 'react';
import { CardPage } from '../sign-in/card-page';
import { publicPageHere } from '../sign-in/public-pages';

const KEY = 'hearthline-followed';

/** Whether this page was opened because another tab changed the account. It is true once. */
export function hasFollowedAnotherTab(): boolean {
  try {
    const hasFollowed = sessionStorage.getItem(KEY) !== null;
    sessionStorage.removeItem(KEY);
    return hasFollowed;
  } catch {
    return false;
  }
}

/** Loads the page anew for another user or account, once everything of the former one is off the screen. */
export function ReplacedPage({ by }: { by: 'this-tab' | 'another-tab' }) {
  useEffect(() => {
    if (by === 'this-tab' || publicPageHere()) return location.reload();
    // The address may name something of the former account.
    location.replace('/');
    try {
      sessionStorage.setItem(KEY, 'yes');
    } catch {
      // Only the explanation is lost.
    }
  }, [by]);
  return <CardPage title="Switching account" heading="Please Wait . . ." isBusy />;
}
