import { getTemplate } from '@hearthline/shared-api/content';
import { callApi } from '@hearthline/shared-auth';
import { DeletedRecipients, useStartingPoint } from '@hearthline/shared-messages';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Navigate, useParams } from 'react-router-dom';
import { listPath } from '../template-paths';
import { TemplateWizard } from './template-wizard';

function EditTemplate({ id }: { id: string }) {
  const time = useAccountTime();
  const load = useStartingPoint(() => callApi(getTemplate, { params: { id } }));
  const template = load.data;
  return (
    <Page
      title={template?.Name.slice(0, 80) ?? 'Edit Template'}
      purpose={
        template?.ModifiedDateTimeUTC &&
        `${template.IsDraft ? 'A draft, last' : 'Last'} saved by ${template.ModifiedBy} on ${time.formatDateTime(template.ModifiedDateTimeUTC)}.`
      }
      back={{ to: template ? listPath(template) : '/templates', label: 'Templates' }}
      load={load}
    >
      <DeletedRecipients count={template?.DeletedRecipients} />
      {template ? <TemplateWizard start={template} original={template} /> : <Skeleton h="96" />}
    </Page>
  );
}

export default function EditTemplatePage() {
  const { templateId = '', type = '' } = useParams();
  if (!/^(template|transactional)$/i.test(type)) return <Navigate to="/templates" replace />;
  return /^\d{1,9}$/.test(templateId) ? <EditTemplate id={templateId} /> : <ErrorPage status={404} />;
}
