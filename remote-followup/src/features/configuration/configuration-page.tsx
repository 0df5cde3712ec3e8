import { getProgram, listQuestionLists } from '@hearthline/shared-api/followup';
import { useApi } from '@hearthline/shared-auth';
import { Notice, Page, Skeleton } from '@hearthline/shared-ui';
import { ConfigurationEditor } from './configuration-editor';

export default function ConfigurationPage() {
  const program = useApi(getProgram, {});
  const lists = useApi(listQuestionLists, { query: { perpage: 100_000 } });
  const unwritten = lists.data?.SurveyQuestionLists.filter((list) => list.IsInUse && list.HasDefaultWords);
  return (
    <Page
      title="Follow-up Configuration"
      purpose="When discharged patients are called, from which number, and who hears of a worrying answer."
      load={program.data ? lists : program}
    >
      {unwritten?.map(({ SurveyQuestionListId, Name }) => (
        <Notice
          key={SurveyQuestionListId}
          status="warning"
          title={`The words of "${Name}" are not written yet`}
        >
          It still has a default greeting, question or farewell. A call that would say one is left to a nurse.
        </Notice>
      ))}
      {program.data && lists.data ? (
        <ConfigurationEditor
          program={program.data}
          lists={lists.data.SurveyQuestionLists}
          onNewer={(newer) => void program.mutate(newer, { revalidate: false })}
        />
      ) : (
        <Skeleton h="96" />
      )}
    </Page>
  );
}
