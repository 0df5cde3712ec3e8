import { ReportPage } from './report-page';

const HEADERS = {
  AccountName: 'Account',
  ProfileName: 'Profile Name',
  SenderNumber: 'Sender Number',
  RespondTime: 'Date/Time',
  MessageContent: 'Message Content',
};

export default function EnterpriseTextReportPage() {
  return (
    <ReportPage
      name="EnterpriseTextReport"
      context="Organization"
      title="Enterprise Text Report"
      purpose="Texts received across all accounts"
      headers={HEADERS}
    />
  );
}
