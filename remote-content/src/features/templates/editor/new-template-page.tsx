import { BLUEPRINT_ACCOUNT, getSourceTemplate, type Template } from '@hearthline/shared-api/content';
import { callApi } from '@hearthline/shared-auth';
import { useStartingPoint } from '@hearthline/shared-messages';
import { Page, Skeleton } from '@hearthline/shared-ui';
import { useLocation } from 'react-router-dom';
import { listPath, type TemplateSource } from '../template-paths';
import { nameOfCopy } from './name-of-copy';
import { TemplateWizard } from './template-wizard';

export default function NewTemplatePage() {
  const source = (useLocation().state ?? {}) as TemplateSource;
  const { sourceTemplateId: id, sourceTemplateAccountId: accountId, sourceTemplateType: type } = source;
  const start = useStartingPoint(async (): Promise<Partial<Template>> => {
    if (!id) return { EventType: type === 'transactional' ? 'Transaction' : 'Announcements' };
    const template = await callApi(getSourceTemplate, { params: { id }, query: { accountId } });
    return accountId === BLUEPRINT_ACCOUNT ? template : { ...template, Name: nameOfCopy(template.Name) };
  }, [id, accountId, type]);
  const EventType = start.data?.EventType ?? 'Announcements';

  return (
    <Page
      title={EventType === 'Transaction' ? 'New Transactional Template' : 'New Template'}
      purpose="Take the steps in any order. Once it has a name, a draft is kept every two minutes."
      back={{ to: listPath({ EventType, IsDraft: false }), label: 'Templates' }}
      load={start}
    >
      {start.data ? <TemplateWizard start={start.data} /> : <Skeleton h="96" />}
    </Page>
  );
}
