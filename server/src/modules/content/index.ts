import './tables';

export { readTranslations, translates, type Translator } from './language/translations';
export { channelsOf, checkContent, keepFiles, type MessageContent, messageOf } from './message-content';
export { contentModule } from './module';
export { settingOf } from './setting';
export { answerStudio } from './studio/studio-line';
