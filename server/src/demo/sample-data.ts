import type { Context } from '../core/context';
import { withinAccount } from '../core/database/database';
import { StartupError } from '../core/startup-error';
import { hashPassword, issueKeyFor } from '../modules/identity';
import { isDemo, markDemo } from '../operations/demo-mark';
import { addSampleAccounts, DEMO_PASSWORD } from './sample-accounts';
import { addSampleAdministration } from './sample-administration';
import { CEDAR_HOUSE_BROADCASTS, MAPLE_COURT_BROADCASTS } from './sample-broadcasts';
import { arrangeCedarHouseGroups, arrangeMapleCourtGroups } from './sample-groups';
import { addSampleInbox } from './sample-inbox';
import { addSampleLibrary } from './sample-library';
import { addSampleMessages } from './sample-messages';
import { addSamplePatients } from './sample-patients';
import { addSamplePeople } from './sample-people';
import { addSampleProfileDetails } from './sample-profile-details';
import { addSampleReach } from './sample-reach';
import { addSampleSchedule } from './sample-schedule';
import { addSampleScheduledReport } from './sample-scheduled-report';
import { addSampleTemplates, CEDAR_HOUSE_TEMPLATES, MAPLE_COURT_TEMPLATES } from './sample-templates';
import { addSampleVisits } from './sample-visits';

/** Fills a database that has no account yet, in one transaction. */
export async function addSampleData({ config, database }: Context): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await database.acrossAccounts(async (tx) => {
    if (await tx.selectFrom('account').select('id').limit(1).executeTakeFirst()) {
      if (await isDemo(tx)) return;
      throw new StartupError(
        'This is a real database, and the demo would take its messages. Set DATA_DIR or DATABASE_URL to a new one.',
      );
    }
    await markDemo(tx);
    const accounts = await addSampleAccounts(tx, passwordHash);
    const { mapleCourt, cedarHouse } = accounts;
    await addSampleAdministration(tx, accounts);
    await withinAccount(tx, mapleCourt, (own) => addSamplePeople(own, 'maple-court'));
    await withinAccount(tx, cedarHouse, (own) => addSamplePeople(own, 'cedar-house'));
    await withinAccount(tx, mapleCourt, arrangeMapleCourtGroups);
    await withinAccount(tx, cedarHouse, arrangeCedarHouseGroups);
    await withinAccount(tx, mapleCourt, (own) =>
      issueKeyFor(
        own,
        { userName: 'admin@demo.example' },
        { Name: 'Nightly roster export', Scopes: ['roster:read'] },
      ),
    );
    await addSampleMessages(tx, mapleCourt, MAPLE_COURT_BROADCASTS);
    await addSampleReach(tx, mapleCourt);
    await addSampleMessages(tx, cedarHouse, CEDAR_HOUSE_BROADCASTS);
    await withinAccount(tx, mapleCourt, (own) => addSampleLibrary(own, config.publicUrl));
    await withinAccount(tx, mapleCourt, (own) => addSampleTemplates(own, MAPLE_COURT_TEMPLATES));
    await withinAccount(tx, cedarHouse, (own) => addSampleTemplates(own, CEDAR_HOUSE_TEMPLATES));
    await addSampleInbox(tx, mapleCourt);
    await addSampleProfileDetails(tx, mapleCourt);
    await addSampleSchedule(tx, mapleCourt);
    await addSampleVisits(tx, mapleCourt);
    await addSampleScheduledReport(tx, mapleCourt);
    await addSamplePatients(tx, mapleCourt);
  });
}
