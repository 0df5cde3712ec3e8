import { TemplateList } from './template-list';

export default function TransactionalPage() {
  return <TemplateList eventType="Transaction" />;
}
