const PAGES: Record<string, string> = {
  '/calendar': 'Calendar',
  '/smsinbox': 'SMS Inbox',
  '/profiles': 'Profiles',
};

/** The API takes any path, so one that was set there stays among the choices. */
export const startPageOptions = (current = '/calendar') =>
  [...new Set([...Object.keys(PAGES), current])].map((value) => ({ value, label: PAGES[value] ?? value }));
