import type { Context } from '../core/context';
import { type AccountTx, withinAccount } from '../core/database/database';
import { StartupError } from '../core/startup-error';
import { hashPassword, issueKeyFor } from '../modules/identity';
import { isDemo, markDemo } from '../operations/demo-mark';
import { ADMIN } from './play-the-past';
import { addSampleAccounts, DEMO_PASSWORD } from './sample-accounts';
import { addSampleAdministration } from './sample-administration';
import { addSampleBroadcasts, CEDAR_HOUSE_BROADCASTS, MAPLE_COURT_BROADCASTS } from './sample-broadcasts';
import { arrangeCedarHouseGroups, arrangeMapleCourtGroups } from './sample-groups';
import { addSampleInbox } from './sample-inbox';
import { addSampleLibrary } from './sample-library';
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
    const inMapleCourt = (work: (own: AccountTx) => Promise<unknown>) => withinAccount(tx, mapleCourt, work);
    const inCedarHouse = (work: (own: AccountTx) => Promise<unknown>) => withinAccount(tx, cedarHouse, work);
    await addSampleAdministration(tx, accounts);
    await inMapleCourt((own) => addSamplePeople(own, 'maple-court'));
    await inCedarHouse((own) => addSamplePeople(own, 'cedar-house'));
    await inMapleCourt(arrangeMapleCourtGroups);
    await inCedarHouse(arrangeCedarHouseGroups);
    await inMapleCourt((own) =>
      issueKeyFor(own, ADMIN, { Name: 'Nightly roster export', Scopes: ['roster:read'] }),
    );
    await inMapleCourt((own) => addSampleBroadcasts(own, MAPLE_COURT_BROADCASTS));
    await inMapleCourt(addSampleReach);
    await inCedarHouse((own) => addSampleBroadcasts(own, CEDAR_HOUSE_BROADCASTS));
    await inMapleCourt((own) => addSampleLibrary(own, config.publicUrl));
    await inMapleCourt((own) => addSampleTemplates(own, MAPLE_COURT_TEMPLATES));
    await inCedarHouse((own) => addSampleTemplates(own, CEDAR_HOUSE_TEMPLATES));
    await inMapleCourt(addSampleInbox);
    await inMapleCourt(addSampleProfileDetails);
    await inMapleCourt(addSampleSchedule);
    await inMapleCourt(addSampleVisits);
    await addSampleScheduledReport(tx, mapleCourt);
    await addSamplePatients(tx, mapleCourt);
  });
}
