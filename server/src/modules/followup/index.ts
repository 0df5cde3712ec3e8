import './tables';

export { editCall } from './calls/edit-call';
export { finishCall, openCall, recordAnswer } from './calls/open-call';
export { keepCallsOnWallClock } from './calls/schedule';
export { advanceCall } from './engine/advance';
export { answerCallBack } from './engine/call-hooks';
export { hearText } from './engine/hear-text';
export { followUpModule } from './module';
export { addPatient, changePatient } from './patients/save-patient';
export { saveAndSettle } from './patients/status';
export { REACHED_OUTCOMES } from './patients/timeline';
export { startProgram } from './program/starting-program';
export { leaveDueCalls } from './engine/leave-due-calls';
