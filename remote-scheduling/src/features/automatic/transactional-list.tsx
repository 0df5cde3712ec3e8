import { listTemplates, type Template } from '@hearthline/shared-api/content';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  Paginator,
  templateColumns,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { FileText, Plus } from 'lucide-react';
import { Link } from 'react-router-dom';

const editorPath = ({ ID }: Template) => `/transactionaltemplates/${ID}/transactional`;

export function AddTransactionalButton() {
  if (!usePermission('Templates:Create')) return null;
  return (
    <Button asChild colorPalette="brand">
      <Link to="/templates/new" state={{ sourceTemplateType: 'transactional' }}>
        <Plus aria-hidden /> Add Template
      </Link>
    </Button>
  );
}

export function TransactionalList() {
  const [params, change] = useUrlState();
  const page = Math.min(Math.max(1, Math.trunc(Number(params.get('page'))) || 1), 1_000_000);
  const query = { eventType: 'Transaction', isDraft: false, page };
  const list = useApi(listTemplates, { query }, { dedupingInterval: 0 });
  const time = useAccountTime();
  const verb = usePermission('Templates:Update') ? 'Edit' : 'View';

  const { description, channels, lastUsed } = templateColumns(time.formatDate);
  const columns: Column<Template>[] = [
    { id: 'Name', header: 'Name', cell: ({ Name }) => Name },
    { id: 'ID', header: 'ID', cell: ({ ID }) => ID },
    description,
    channels,
    lastUsed,
    {
      id: 'Actions',
      header: 'Actions',
      align: 'end',
      cell: (row) => (
        <Button asChild size="sm" variant="ghost" px="2.5" mx="-2.5" aria-label={`${verb} ${row.Name}`}>
          <Link to={editorPath(row)}>{verb}</Link>
        </Button>
      ),
    },
  ];

  return (
    <DataTable
      label="Transactional templates"
      columns={columns}
      rows={list.data?.Data}
      rowKey={({ ID }) => ID}
      rowHref={editorPath}
      error={list.error}
      onRetry={() => list.mutate()}
      toolbar={
        <>
          <Text flex="1 1 16rem" textStyle="sm" color="fg.muted">
            Another system, such as a visitor kiosk, sends each of these to one person.
          </Text>
          <Button asChild size="sm" variant="outline">
            <Link to="/transactionaltemplates">Manage templates and drafts</Link>
          </Button>
        </>
      }
      empty={{
        icon: FileText,
        action: page > 1 && (
          <Button variant="outline" onClick={() => change({ page: null })}>
            Go to the first page
          </Button>
        ),
      }}
      footer={
        list.data && <Paginator pagination={list.data.Pagination} onPage={(next) => change({ page: next })} />
      }
    />
  );
}
