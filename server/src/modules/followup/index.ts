import './tables';

export { keepCallsOnWallClock } from './calls/schedule';
export { answerCallBack } from './engine/call-hooks';
export { hearText } from './engine/hear-text';
export { followUpModule } from './module';
export { REACHED_OUTCOMES } from './patients/timeline';
export { startProgramme } from './programme/starting-programme';
