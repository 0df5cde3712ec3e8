import { getTemplate } from '@hearthline/shared-api/content';
import { callApi, useActiveSession } from '@hearthline/shared-auth';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useCallback } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { DeletedRecipients } from '../deleted-recipients';
import { listPath } from '../template-paths';
import { valuesOf } from './template-values';
import { TemplateWizard } from './template-wizard';
import { useFreshLoad } from './use-fresh-load';

function EditTemplate({ id }: { id: string }) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const load = useFreshLoad(useCallback(() => callApi(getTemplate, { params: { id } }), [id]));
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
      {template ? (
        <TemplateWizard initial={valuesOf(template, info)} original={template} />
      ) : (
        <Skeleton h="96" />
      )}
    </Page>
  );
}

export default function EditTemplatePage() {
  const { templateId = '', type = '' } = useParams();
  if (!/^(template|transactional)$/i.test(type)) return <Navigate to="/templates" replace />;
  return /^\d{1,9}$/.test(templateId) ? <EditTemplate id={templateId} /> : <ErrorPage status={404} />;
}
