import { TemplateList } from './template-list';

export default function TemplatesPage() {
  return <TemplateList eventType="Announcements" />;
}
