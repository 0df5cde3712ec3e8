const AMERICAN: Record<string, string> = {
  'America/New_York': 'Eastern',
  'America/Chicago': 'Central',
  'America/Denver': 'Mountain',
  'America/Phoenix': 'Arizona',
  'America/Los_Angeles': 'Pacific',
  'America/Anchorage': 'Alaska',
  'Pacific/Honolulu': 'Hawaii',
};

/** The American zones first, then the rest. `current` is listed even if this browser spells it otherwise. */
export function timeZoneOptions(current: string) {
  return [...new Set([...Object.keys(AMERICAN), current, ...Intl.supportedValuesOf('timeZone')])].map(
    (value) => {
      const name = value.replaceAll('_', ' ');
      return { value, label: AMERICAN[value] ? `${AMERICAN[value]} (${name})` : name };
    },
  );
}
