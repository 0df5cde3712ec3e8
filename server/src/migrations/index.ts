import foundation from './001-foundation';
import identity from './002-identity';
import audit from './003-audit';
import releases from './004-releases';
import people from './005-people';
import delivery from './006-delivery';
import inbox from './007-inbox';
import scheduling from './008-scheduling';
import signIn from './020-sign-in';
import administration from './021-administration';
import singleSignOn from './022-single-sign-on';
import apiKeys from './023-api-keys';
import profiles from './024-profiles';
import groups from './025-groups';
import deliveryEngine from './028-delivery-engine';
import inboxPicturesAndChanges from './029-inbox';
import studioAndTranslation from './030-studio-and-translation';
import library from './031-library';
import templates from './032-templates';
import series from './033-series';
import followUp from './034-follow-up';
import reports from './035-reports';
import installation from './036-installation';
import scheduledReports from './037-scheduled-reports';
import growth from './040-growth';
import outcomes from './041-outcomes';
import likelyOptOuts from './042-likely-opt-outs';
import invitationMail from './043-invitation-mail';
import setAsideWork from './044-set-aside-work';
import purposes from './045-purposes';
import conversations from './046-conversations';
import followUpQuestions from './047-follow-up-questions';
import death from './048-death';
import patientPrivacy from './049-patient-privacy';
import sendsAndReports from './050-sends-and-reports';
import publishedViews from './051-published-views';
import ownAnswers from './052-own-answers';
import letters from './053-letters';
import sendingSooner from './054-sending-sooner';
import textRates from './055-text-rates';
import stagedChanges from './056-staged-changes';
import screenfuls from './057-screenfuls';
import searchedTables from './058-searched-tables';
import answeredRequests from './059-answered-requests';
import embeddedInput from './060-embedded-input';
import nursesAddPatients from './061-nurses-add-patients';
import offTheLine from './062-off-the-line';

/** A released migration is never edited: a change is a new one. */
export const migrations = {
  '001-foundation': foundation,
  '002-identity': identity,
  '003-audit': audit,
  '004-releases': releases,
  '005-people': people,
  '006-delivery': delivery,
  '007-inbox': inbox,
  '008-scheduling': scheduling,
  '020-sign-in': signIn,
  '021-administration': administration,
  '022-single-sign-on': singleSignOn,
  '023-api-keys': apiKeys,
  '024-profiles': profiles,
  '025-groups': groups,
  '028-delivery-engine': deliveryEngine,
  '029-inbox': inboxPicturesAndChanges,
  '030-studio-and-translation': studioAndTranslation,
  '031-library': library,
  '032-templates': templates,
  '033-series': series,
  '034-follow-up': followUp,
  '035-reports': reports,
  '036-installation': installation,
  '037-scheduled-reports': scheduledReports,
  '040-growth': growth,
  '041-outcomes': outcomes,
  '042-likely-opt-outs': likelyOptOuts,
  '043-invitation-mail': invitationMail,
  '044-set-aside-work': setAsideWork,
  '045-purposes': purposes,
  '046-conversations': conversations,
  '047-follow-up-questions': followUpQuestions,
  '048-death': death,
  '049-patient-privacy': patientPrivacy,
  '050-sends-and-reports': sendsAndReports,
  '051-published-views': publishedViews,
  '052-own-answers': ownAnswers,
  '053-letters': letters,
  '054-sending-sooner': sendingSooner,
  '055-text-rates': textRates,
  '056-staged-changes': stagedChanges,
  '057-screenfuls': screenfuls,
  '058-searched-tables': searchedTables,
  '059-answered-requests': answeredRequests,
  '060-embedded-input': embeddedInput,
  '061-nurses-add-patients': nursesAddPatients,
  '062-off-the-line': offTheLine,
};
