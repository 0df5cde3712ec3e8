import type { Gate } from '../rules/access';

export const SEE_PATIENTS: Gate = { permission: ['Discharged Patients:Read', 'Discharged Patients:Update'] };
export const CHANGE_PATIENTS: Gate = { permission: 'Discharged Patients:Update' };
export const ADD_PATIENTS: Gate = { permission: 'Discharged Patients:Create' };
export const DELETE_PATIENTS: Gate = { permission: 'Discharged Patients:Delete' };
export const CONFIGURE_FOLLOW_UP: Gate = { role: 'Admin' };
export const EDIT_QUESTIONS: Gate = { permission: 'Survey Question Lists:Update' };
/** The pickers of the configuration and of a call show the lists too. */
export const SEE_QUESTIONS: Gate = {
  permission: [
    'Survey Question Lists:Update',
    'Survey Question Lists:Read',
    'Discharged Patients:Read',
    'Discharged Patients:Update',
  ],
};
