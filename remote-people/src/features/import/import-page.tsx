import { formatPhone } from '@hearthline/shared-api';
import {
  getProfile,
  IMPORT_MAX_ROWS,
  importProfilesWithProgress,
  type ImportResult,
  type ImportRow,
  listGroups,
  listProfiles,
} from '@hearthline/shared-api/people';
import { useRefresh } from '@hearthline/shared-auth';
import { type Column, Page } from '@hearthline/shared-ui';
import { ACTION_LOOKS, countOf, ImportRows, ImportSteps } from '@hearthline/shared-ui/import';
import { useTypeLabels } from '../../profile/use-type-labels';
import { RosterGuide } from './roster-guide';
import { RosterOutcome } from './roster-outcome';
import { RosterPreview } from './roster-preview';

const nameOf = ({ Profile }: ImportRow) => [Profile.FirstName, Profile.LastName].filter(Boolean).join(' ');

function contact({ Profile: { MobilePhone, LandLine, Email } }: ImportRow) {
  const phone = MobilePhone || LandLine;
  return phone ? <span style={{ whiteSpace: 'nowrap' }}>{formatPhone(phone)}</span> : Email;
}

export default function ImportPage() {
  const refresh = useRefresh();
  const { labels } = useTypeLabels();
  const columns: Column<ImportRow>[] = [
    {
      id: 'type',
      header: 'Type',
      width: '6rem',
      cell: ({ Profile }) => Profile.UserType && labels[Profile.UserType],
    },
    { id: 'contact', header: 'Contact', width: '10rem', cell: contact },
  ];
  return (
    <Page title="Import" purpose="Bring in residents, families and staff from a spreadsheet.">
      <ImportSteps<ImportResult>
        call={importProfilesWithProgress}
        file={{ label: 'Roster file', invitation: 'Drop your roster here', mostRows: IMPORT_MAX_ROWS }}
        guide={<RosterGuide />}
        actionOf={({ Created, Updated }) =>
          Created + Updated > 0 ? `Import ${countOf(Created + Updated, 'profile')}` : undefined
        }
        preview={(view) => <RosterPreview {...view} />}
        outcome={(view) => <RosterOutcome {...view} />}
        rows={({ Rows }, view) => (
          <ImportRows {...view} rows={Rows} looks={ACTION_LOOKS} nameOf={nameOf} columns={columns} />
        )}
        onSaved={() => void refresh(listProfiles, listGroups, getProfile)}
      />
    </Page>
  );
}
