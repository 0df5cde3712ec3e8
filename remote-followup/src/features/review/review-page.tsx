import { countReviews, listReviews, type ReviewItem } from '@hearthline/shared-api/followup';
import { useApi, useRefresh } from '@hearthline/shared-auth';
import { Box, Button, EmptyState, Grid, Page, pollEvery, Skeleton, Text } from '@hearthline/shared-ui';
import { CircleCheck } from 'lucide-react';
import { useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import { ChoiceRow } from '../../choice-row';
import { ReviewLine } from './review-line';
import { ReviewPane } from './review-pane';

const STEP = 50;

export default function ReviewPage() {
  const [perpage, setPerpage] = useState(STEP);
  const load = useApi(listReviews, { query: { perpage } }, { ...pollEvery(15_000), keepPreviousData: true });
  const refresh = useRefresh();
  const calls = load.data?.Calls;
  const total = load.data?.Pagination.TotalItems ?? 0;
  const pane = useRef<HTMLDivElement>(null);
  const leaving = useRef<() => Promise<boolean>>(null);
  // Held apart from the list, so that a new flag at the top never takes away the call that a nurse is reading.
  const [chosen, setChosen] = useState<ReviewItem>();
  if (!chosen && calls?.[0] && !load.isValidating) setChosen(calls[0]);
  const isChosen = ({ SurveyCallId }: ReviewItem) => SurveyCallId === chosen?.SurveyCallId;

  function showPane() {
    pane.current?.focus({ preventScroll: true });
    if ((pane.current?.getBoundingClientRect().top ?? 0) < 0) scrollTo({ top: 0 });
  }

  async function choose(item: ReviewItem) {
    if (!isChosen(item) && leaving.current && !(await leaving.current())) return;
    setChosen(item);
    showPane();
  }

  /** A call that no longer waits gives way to the most urgent one. */
  async function moveOn() {
    void refresh(countReviews);
    const waiting = (await load.mutate())?.Calls;
    if (!waiting || waiting.some(isChosen)) return;
    setChosen((now) => (now && isChosen(now) ? waiting[0] : now));
    showPane();
  }

  return (
    <Page
      title="Needs Review"
      purpose="Flagged calls come first, then those that have waited longest."
      load={load}
    >
      {!calls ? (
        <Skeleton h="96" />
      ) : calls.length === 0 && !chosen ? (
        <Box layerStyle="surface" role="status">
          <EmptyState
            icon={CircleCheck}
            title="Nothing needs review"
            description="Flagged, missed and unfinished calls come here, as do manual calls that are due."
            action={
              <Button asChild variant="outline">
                <Link to="/dischargedpatients">See all patients</Link>
              </Button>
            }
          />
        </Box>
      ) : (
        <Grid
          templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 1fr)' }}
          gap="5"
          alignItems="start"
        >
          <Box ref={pane} tabIndex={-1} outline="none">
            {chosen ? (
              <ReviewPane key={chosen.SurveyCallId} item={chosen} leaving={leaving} onChanged={moveOn} />
            ) : (
              <Skeleton h="96" />
            )}
          </Box>
          <Box layerStyle="surface" overflow="hidden">
            <Text role="status" px="4" py="3" fontWeight="semibold" borderBottomWidth="1px">
              {total} waiting
            </Text>
            <Box maxH={{ lg: '605px' }} overflowY="auto">
              <ul aria-label="Calls to review">
                {calls.map((item) => (
                  <ChoiceRow key={item.SurveyCallId} isChosen={isChosen(item)} onChoose={() => choose(item)}>
                    <ReviewLine item={item} />
                  </ChoiceRow>
                ))}
              </ul>
              {total > calls.length && (
                <Button m="3" size="sm" variant="outline" onClick={() => setPerpage(perpage + STEP)}>
                  Show more
                </Button>
              )}
            </Box>
          </Box>
        </Grid>
      )}
    </Page>
  );
}
