import type { Program, ProgramSettings } from '@hearthline/shared-api/followup';
import { readAccount } from '../../identity';
import type { AccountTx } from '../tables';

/** The configuration, and what follows from it and from the account as it is now. */
export async function readProgram(tx: AccountTx, { lock = false } = {}) {
  const stored = await tx
    .selectFrom('follow_up_programme')
    .selectAll()
    .$if(lock, (query) => query.forUpdate())
    .executeTakeFirstOrThrow();
  const account = await readAccount(tx);
  const owned = await tx
    .selectFrom('published.phone_line')
    .select('number')
    .where('purpose', '!=', 'studio')
    .orderBy('purpose')
    .orderBy('number')
    .execute();
  const lines = owned.map(({ number }) => number);
  const facilities = new Map(Object.entries(stored.settings.ConfigurationData.FacilityInfoToCallerIdMapping));
  const ownOrMain = (number = '') => (lines.includes(number) ? number : account.phone_number);
  return {
    ...stored,
    account,
    lines,
    community: account.community_name || account.name,
    statuses: stored.settings.StatusConfiguration,
    callBackNumber: ownOrMain(stored.settings.InboundNumber),
    zoneOf: (facility: string) => facilities.get(facility)?.TimeZone ?? account.time_zone,
    /** A text goes from a number whose replies come to us. */
    senderOf: (facility: string, channel: 'Voice' | 'SMS') =>
      channel === 'SMS'
        ? ownOrMain(facilities.get(facility)?.CallerId)
        : (facilities.get(facility)?.CallerId ?? account.phone_number),
  };
}
export type LiveProgram = Awaited<ReturnType<typeof readProgram>>;

export async function describeProgram(tx: AccountTx): Promise<Program> {
  const { settings, account, lines, is_configured, version } = await readProgram(tx);
  const line = account.phone_number ?? '';
  const FacilityInfoToCallerIdMapping = is_configured
    ? settings.ConfigurationData.FacilityInfoToCallerIdMapping
    : { [account.name]: { CallerId: line, TimeZone: account.time_zone } };
  return {
    ...settings,
    InboundNumber: settings.InboundNumber || line,
    ConfigurationData: { ...settings.ConfigurationData, FacilityInfoToCallerIdMapping },
    SurveyCallData: settings.SurveyCallData.map((row) => ({
      ...row,
      TelephonyStatus: 'Incomplete',
      TaskStatus: 'Incomplete',
    })),
    SurveyStatusConfiguration: settings.StatusConfiguration,
    DefaultSurveyQuestionListIds: settings.ConfigurationData.DefaultSurveyQuestions,
    FacilityInfoToCallerIdMapping,
    IsConfigured: is_configured,
    Lines: lines,
    Version: version,
  };
}

export const listsUsedBy = ({ ConfigurationData, SurveyCallData }: ProgramSettings) => [
  ...Object.values(ConfigurationData.DefaultSurveyQuestions).flat(),
  ...SurveyCallData.map(({ SurveyQuestionListId }) => SurveyQuestionListId),
];
