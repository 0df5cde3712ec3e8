import { useHasOlderSite, useSlotFills } from '@hearthline/platform';
import type { ReportDetail } from '@hearthline/shared-api/reports';
import { missingFor, useActiveSession, usePermission } from '@hearthline/shared-auth';
import { CATALOG_GROUPS, type CatalogEntry, USAGE_GROUP, USAGE_PATH } from './catalog-groups';

const PLACED = CATALOG_GROUPS.flatMap(({ entries }) => entries);

export const formPathOf = (report: string) => `/reports?${new URLSearchParams({ report })}`;

const entryOf = ({ Name, Title, Description }: ReportDetail): CatalogEntry => ({
  title: Title,
  description: Description,
  path: formPathOf(Name),
});

/** Every report that this user may open, in groups. `reports` are those that the server lets them run. */
export function useCatalog(reports: ReportDetail[]) {
  const session = useActiveSession();
  const hasOlderSite = useHasOlderSite();
  const maySeeUsage = usePermission('Reports:93');
  const othersTabs = useSlotFills('legacy-page@1')
    .map((fill) => ({ ...fill, path: `/legacy/${fill.key}` }))
    .filter(({ remote, path }) => remote !== 'reports' && path.startsWith(`${USAGE_PATH}/`));

  const placed = CATALOG_GROUPS.map(({ heading, entries }) => ({
    heading,
    entries: entries.flatMap((entry): CatalogEntry | [] => {
      if ('report' in entry) {
        const report = reports.find(({ Name }) => Name === entry.report);
        return report ? { ...entryOf(report), ...entry } : [];
      }
      const exists = !entry.isLegacy || hasOlderSite || othersTabs.some(({ path }) => path === entry.path);
      return exists && !missingFor(session, entry.gate) ? entry : [];
    }),
  }));
  const others = [
    ...reports
      .filter(({ Name }) => !PLACED.some((entry) => 'report' in entry && entry.report === Name))
      .map(entryOf),
    ...othersTabs
      .filter(({ path }) => maySeeUsage && !PLACED.some((entry) => entry.path === path))
      .map(({ label, path }) => ({ title: label, description: `A tab of ${USAGE_GROUP}.`, path })),
  ];
  return [...placed, { heading: 'Other Reports', entries: others }].filter(
    ({ entries }) => entries.length > 0,
  );
}
