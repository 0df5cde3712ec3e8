import { ReportPage } from './report-page';

const HEADERS = {
  Account_Name: 'Account',
  eventname: 'Name',
  scheduledsenddatelocal: 'Date',
  sendtime: 'Time',
  voiceSent: 'Voice Sent',
  voiceFailed: 'Voice Errors',
  smsSent: 'SMS Sent',
  smsFailed: 'SMS Errors',
  emailSent: 'Email Sent',
  emailFailed: 'Email Errors',
};

export default function EnterpriseReportPage() {
  return (
    <ReportPage
      name="EnterpriseSummary"
      context="Organization"
      title="Enterprise Report"
      purpose="Messages sent across all accounts"
      headers={HEADERS}
      withTotals
    />
  );
}
