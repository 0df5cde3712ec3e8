import { deleteQuestionList, listQuestionLists, type QuestionList } from '@hearthline/shared-api/followup';
import { useApi, useRefresh } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  Flex,
  Page,
  Paginator,
  StatusBadge,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { ListOrdered, Plus, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { ListSearch } from './list-search';
import { NameDialog } from './name-dialog';
import { questionListPath } from './question-list-paths';
import { useDeleteEach } from './use-delete-each';

/** `searchQuery` is `field,value`, and the only field is the name. */
const queryOf = (params: URLSearchParams) =>
  ({
    page: Math.min(Math.max(1, Math.trunc(Number(params.get('page'))) || 1), 1_000_000),
    searchValue: (params.get('searchQuery') ?? '').replace(/^[^,]*,/, '').slice(0, 200),
    sortField: /id$/i.test(params.get('sortField') ?? '') ? 'ID' : 'Name',
    sortDirection: /^desc/i.test(params.get('sortDirection') ?? '') ? 'desc' : 'asc',
  }) as const;

export default function QuestionListsPage() {
  const navigate = useNavigate();
  const refresh = useRefresh();
  const [params, change] = useUrlState();
  const query = queryOf(params);
  const { data, error, mutate } = useApi(listQuestionLists, { query }, { keepPreviousData: true });
  const [isCreating, setCreating] = useState(false);
  const { selected, select, isDeleting, deleteEach } = useDeleteEach({
    remove: (id, send) => send(deleteQuestionList, { params: { id } }),
    refresh: () => refresh(listQuestionLists),
    success: 'Survey Question List(s) successfully deleted',
  });

  const { Page: shownPage = 0, TotalPages = 0 } = data?.Pagination ?? {};
  const isPastEnd = shownPage === query.page && query.page > Math.max(TotalPages, 1);
  useEffect(() => {
    if (isPastEnd) change({ page: TotalPages || null });
  }, [isPastEnd, TotalPages, change]);

  function search(text: string) {
    select(new Set());
    change({ page: null, filterType: text && 'Name', searchQuery: text && `Name,${text}` });
  }

  const columns: Column<QuestionList>[] = [
    { id: 'Name', header: 'Name', sortable: true, cell: ({ Name }) => Name },
    { id: 'ID', header: 'ID', sortable: true, cell: ({ SurveyQuestionListId }) => SurveyQuestionListId },
    { id: 'Questions', header: 'Questions', cell: ({ QuestionCount }) => QuestionCount },
    {
      id: 'Use',
      header: 'Status',
      cell: ({ IsInUse, HasDefaultWords }) => {
        if (HasDefaultWords) return <StatusBadge tone="warning">Words not written</StatusBadge>;
        return IsInUse ? <StatusBadge tone="success">In use</StatusBadge> : 'Not in use';
      },
    },
    {
      id: 'Actions',
      header: 'Actions',
      align: 'end',
      cell: ({ SurveyQuestionListId: id, Name }) => (
        <Flex gap="1" justify={{ md: 'end' }}>
          <Button asChild size="xs" variant="ghost">
            <Link to={questionListPath(id)} aria-label={`View ${Name}`}>
              View
            </Link>
          </Button>
          <Button
            size="xs"
            variant="ghost"
            aria-label={`Delete ${Name}`}
            onClick={() => deleteEach([id], `“${Name}”`)}
          >
            Delete
          </Button>
        </Flex>
      ),
    },
  ];

  return (
    <Page
      title="Survey Question Lists"
      purpose="What follow-up calls and texts ask, and which answers need a nurse."
      actions={
        <Button colorPalette="brand" onClick={() => setCreating(true)}>
          <Plus aria-hidden /> Create New Survey Question List
        </Button>
      }
    >
      <DataTable
        label="Survey Question Lists"
        columns={columns}
        rows={error ? undefined : data?.SurveyQuestionLists}
        rowKey={({ SurveyQuestionListId }) => SurveyQuestionListId}
        rowHref={({ SurveyQuestionListId }) => questionListPath(SurveyQuestionListId)}
        selection={{ keys: selected, onChange: select, nameOf: ({ Name }) => Name }}
        sort={{ field: query.sortField, direction: query.sortDirection }}
        onSort={({ field, direction }) => change({ page: null, sortField: field, sortDirection: direction })}
        error={error}
        onRetry={mutate}
        empty={{
          icon: ListOrdered,
          description: 'No list has such a name.',
          action: (
            <Button variant="outline" onClick={() => search('')}>
              Show all lists
            </Button>
          ),
        }}
        toolbar={
          <>
            <ListSearch value={query.searchValue} onSearch={search} />
            <Text ms={{ md: 'auto' }} textStyle="sm" color="fg.muted">
              {data && `${data.Pagination.TotalItems} Survey Question List(s) In Total`}
            </Text>
            {selected.size > 0 && (
              <Button
                variant="outline"
                loading={isDeleting}
                onClick={() =>
                  deleteEach(
                    [...selected].map(Number),
                    `${selected.size} selected list${selected.size === 1 ? '' : 's'}`,
                  )
                }
              >
                <Trash2 aria-hidden /> Delete {selected.size} selected
              </Button>
            )}
          </>
        }
        footer={
          data && (
            <Paginator
              pagination={data.Pagination}
              delta={5}
              onPage={(page) => change({ page }, { push: true })}
            />
          )
        }
      />
      {isCreating && (
        <NameDialog
          onClose={() => setCreating(false)}
          onSaved={({ SurveyQuestionListId }) => navigate(questionListPath(SurveyQuestionListId))}
        />
      )}
    </Page>
  );
}
