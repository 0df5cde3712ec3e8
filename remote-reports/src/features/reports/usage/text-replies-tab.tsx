import { UsageReport } from './usage-report';

export default function TextRepliesTab() {
  return <UsageReport name="TextReplies" />;
}
