const AMERICAN: Record<string, string> = {
  'America/New_York': 'Eastern',
  'America/Chicago': 'Central',
  'America/Denver': 'Mountain',
  'America/Phoenix': 'Arizona',
  'America/Los_Angeles': 'Pacific',
  'America/Anchorage': 'Alaska',
  'America/Adak': 'Aleutian',
  'Pacific/Honolulu': 'Hawaii',
  'America/Puerto_Rico': 'Atlantic',
  'Pacific/Guam': 'Chamorro',
  'Pacific/Pago_Pago': 'Samoa',
};

/** The American zones by their everyday names, then any `others`. */
export function timeZoneOptions(others: string[]) {
  return [...new Set([...Object.keys(AMERICAN), ...others])].filter(Boolean).map((value) => {
    const name = value.replaceAll('_', ' ');
    return { value, label: AMERICAN[value] ? `${AMERICAN[value]} (${name})` : name };
  });
}
