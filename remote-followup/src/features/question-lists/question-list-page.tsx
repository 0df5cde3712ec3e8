import {
  getQuestionList,
  listQuestionLists,
  listQuestions,
  type QuestionItem,
} from '@hearthline/shared-api/followup';
import { useApi, useRefresh } from '@hearthline/shared-auth';
import { Button, ErrorPage, Flex, Heading, Notice, Page, Skeleton } from '@hearthline/shared-ui';
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import { Link, useParams } from 'react-router-dom';
import { MessageCard } from './message-card';
import { NameDialog } from './name-dialog';
import { QuestionDialog } from './question-dialog';
import { QUESTION_LISTS_PATH } from './question-list-paths';
import { QuestionsCard } from './questions-card';
import { useQuestions } from './use-questions';

function QuestionListDetail({ id }: { id: number }) {
  const list = useApi(getQuestionList, { params: { id } });
  const { load, greeting, questions, farewell, isSavingOrder, reorder } = useQuestions(id);
  const [isRenaming, setRenaming] = useState(false);
  const [editing, setEditing] = useState<{ item?: QuestionItem }>();
  const refreshCalls = useRefresh();
  const refresh = () => refreshCalls(listQuestions, listQuestionLists, getQuestionList);
  const cardOf = (item?: QuestionItem) =>
    item && <MessageCard item={item} onEdit={() => setEditing({ item })} />;

  return (
    <Page
      title={`Survey Question List #${id}`}
      purpose="Each change is saved as you make it."
      load={list.data ? load : list}
      actions={
        <Button asChild variant="outline">
          <Link to={QUESTION_LISTS_PATH}>Done</Link>
        </Button>
      }
    >
      {list.data && load.data ? (
        <>
          <Flex align="center" gap="2">
            <Heading as="h2" size="lg" overflowWrap="anywhere">
              {list.data.Name}
            </Heading>
            <Button size="sm" variant="ghost" aria-label="Edit Name" onClick={() => setRenaming(true)}>
              <Pencil aria-hidden /> Edit
            </Button>
          </Flex>
          {list.data.HasDefaultWords && (
            <Notice status="warning" title="This list cannot be used until its words are written">
              Replace each default greeting, question and farewell, for both text and voice.
            </Notice>
          )}
          {list.data.IsInUse && (
            <Notice>
              This list is in use. A change applies to every call that has not started, and to no other.
            </Notice>
          )}
          {cardOf(greeting)}
          <QuestionsCard
            listId={id}
            {...{ questions, isSavingOrder, refresh }}
            onReorder={reorder}
            onAdd={() => setEditing({})}
            onEdit={(item) => setEditing({ item })}
          />
          {cardOf(farewell)}
        </>
      ) : (
        <Skeleton h="96" />
      )}
      {isRenaming && (
        <NameDialog
          list={list.data}
          onClose={() => setRenaming(false)}
          onSaved={(saved) => {
            void list.mutate(saved, { revalidate: false });
            setRenaming(false);
          }}
        />
      )}
      {editing && (
        <QuestionDialog
          listId={id}
          item={editing.item}
          refresh={refresh}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}

export default function QuestionListPage() {
  const { id = '' } = useParams();
  return /^\d{1,9}$/.test(id) ? <QuestionListDetail key={id} id={Number(id)} /> : <ErrorPage status={404} />;
}
