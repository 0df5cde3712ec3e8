import { defineRemote } from '@hearthline/platform';
import {
  ADD_PATIENTS,
  CONFIGURE_FOLLOW_UP,
  countReviews,
  EDIT_QUESTIONS,
  searchPatients,
  SEE_PATIENTS,
} from '@hearthline/shared-api/followup';

const section = 'Follow-up';

export default defineRemote({
  name: 'followup',
  routes: [
    {
      path: '/dischargedpatients',
      title: 'Activities & Status',
      keywords: ['discharged'],
      module: './features/patient-list/patients-page',
      gate: SEE_PATIENTS,
    },
    {
      path: '/dischargedpatients/import',
      title: 'Import Discharges',
      keywords: ['upload', 'spreadsheet'],
      module: './features/import/import-discharges-page',
      gate: ADD_PATIENTS,
    },
    {
      path: '/dischargedpatients/new',
      title: 'New Patient',
      keywords: ['add', 'discharge', 'enroll'],
      module: './features/patient/new-patient-page',
      gate: ADD_PATIENTS,
    },
    {
      path: '/dischargedpatients/:id',
      title: 'Patient',
      module: './features/patient/patient-page',
      gate: SEE_PATIENTS,
    },
    {
      path: '/dischargedpatients/:id/call/:callId',
      title: 'Patient',
      module: './features/patient/patient-page',
      gate: SEE_PATIENTS,
    },
    {
      path: '/dischargedpatients-review',
      title: 'Needs Review',
      keywords: ['flagged', 'missed calls'],
      module: './features/review/review-page',
      gate: SEE_PATIENTS,
    },
    {
      path: '/dischargedpatients-dashboard',
      title: 'Dashboard',
      module: './features/dashboard/dashboard-page',
      gate: SEE_PATIENTS,
    },
    {
      path: '/dashboard',
      title: 'Dashboard',
      under: '/dischargedpatients-dashboard',
      module: './features/dashboard/dashboard-page',
      gate: SEE_PATIENTS,
    },
    {
      path: '/discharged-patient',
      title: 'Follow-up Configuration',
      keywords: ['call schedule', 'settings'],
      module: './features/configuration/configuration-page',
      gate: CONFIGURE_FOLLOW_UP,
    },
    {
      path: '/surveyQuestionLists',
      title: 'Survey Question Lists',
      keywords: ['questions', 'script'],
      module: './features/question-lists/question-lists-page',
      gate: EDIT_QUESTIONS,
    },
    {
      path: '/surveyQuestionLists/:id',
      title: 'Survey Question List',
      module: './features/question-lists/question-list-page',
      gate: EDIT_QUESTIONS,
    },
  ],
  search: [{ label: 'Patients', path: searchPatients.path, opens: '/dischargedpatients/:id', order: 20 }],
  navigation: [
    {
      label: 'Needs Review',
      path: '/dischargedpatients-review',
      icon: 'flag',
      section,
      order: 40,
      badge: { path: countReviews.path, label: 'to review', refreshSeconds: 30 },
    },
    { label: 'Patients', path: '/dischargedpatients', icon: 'heart-pulse', section, order: 41 },
    { label: 'Dashboard', path: '/dischargedpatients-dashboard', icon: 'chart-column', section, order: 42 },
    { label: 'Question Lists', path: '/surveyQuestionLists', icon: 'list-ordered', section, order: 43 },
    { label: 'Configuration', path: '/discharged-patient', icon: 'settings-2', section, order: 44 },
  ],
});
