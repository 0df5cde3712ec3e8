import type { ShownText } from './communities';
import type { Text } from './faulty-carrier';

interface Records {
  intended: Text[];
  /** What the carrier took. */
  log: Text[];
  /** What the portal's API says. */
  shown: ShownText[];
  /** For each number that the carrier cannot be asked about, the words that it left in doubt. */
  inDoubt: Map<string, string>;
}

function byWords<Entry extends { body: string }>(entries: Entry[]): (body: string) => Entry[] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) groups.set(entry.body, [...(groups.get(entry.body) ?? []), entry]);
  return (body) => groups.get(body) ?? [];
}

/** The texts that break each promise. */
export function compare({ intended, log, shown, inDoubt }: Records): Record<string, { body: string }[]> {
  const [meant, taken, rows] = [byWords(intended), byWords(log), byWords(shown)];
  const statusOf = (body: string) => rows(body)[0]?.status ?? '';
  const isUnknown = (body: string) => statusOf(body) === 'Unknown';

  return {
    Doubled: intended.filter(({ body }) => taken(body).length > 1),
    Lost: intended.filter(({ body }) => taken(body).length === 0 && !isUnknown(body)),
    'To or from a wrong number': log.filter(
      ({ body, to, from }) => !meant(body).some((text) => text.to === to && text.from === from),
    ),
    'In doubt but not Unknown': intended.filter(
      ({ body, to }) => inDoubt.get(to) === body && !isUnknown(body),
    ),
    'Unknown though the carrier could say': intended.filter(
      ({ body, to }) => isUnknown(body) && !inDoubt.has(to),
    ),
    'Shown wrongly': intended.filter(({ body, to }) => {
      if (rows(body).length !== 1 || rows(body)[0]?.to !== to) return true;
      return !isUnknown(body) && ['Sent', 'Delivered'].includes(statusOf(body)) !== taken(body).length > 0;
    }),
  };
}
