import { SURVEY_OPEN_HOURS } from '@hearthline/shared-api/events';
import { Page } from '@hearthline/shared-ui';
import { useParams } from 'react-router-dom';
import { EditEvent } from './edit-event';
import { EventEditor } from './event-editor';

const YES_OR_NO = [
  { Keypress: '1', Response: 'Yes' },
  { Keypress: '2', Response: 'No' },
];

export default function SurveyFormPage() {
  const { id } = useParams();
  if (id) return <EditEvent id={id} kind="SimpleSurvey" />;
  return (
    <Page
      title="New Survey"
      purpose={`Ask one question. People have ${SURVEY_OPEN_HOURS} hours to answer.`}
      back={{ to: '/events/survey', label: 'Surveys' }}
    >
      <EventEditor start={{ EventType: 'SimpleSurvey', SurveyResponses: YES_OR_NO }} />
    </Page>
  );
}
