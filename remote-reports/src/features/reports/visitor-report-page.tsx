import { ReportPage } from './report-page';

export default function VisitorReportPage() {
  return (
    <ReportPage
      name="TransactionReceipt"
      context="Account"
      title="Accushield Visitor Messaging Report"
      purpose="Messages that a visitor's check-in sent, and what became of each."
    />
  );
}
