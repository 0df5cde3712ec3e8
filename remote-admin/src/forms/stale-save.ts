export const STALE_SAVE =
  'Nothing was saved, since someone else made a change first. Theirs is now shown with yours: check, and save again.';
