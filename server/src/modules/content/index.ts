export { addImage, imageTypeOf } from './images/gallery';
export { imagesModule } from './images/module';
export { addToLibrary } from './library/save-library';
export { readTranslations, translates, type Translator } from './language/translations';
export {
  channelsOf,
  checkContent,
  keepFiles,
  mergeFieldsOf,
  type MessageContent,
  messageOf,
} from './message-content';
export { contentModule } from './module';
export { settingOf } from './setting';
export { addLabel, readLabels } from './labels/labels';
export { BLUEPRINTS } from './templates/blueprints';
export { templatesFor } from './templates/read-templates';
export { addTemplate, markTemplateUsed } from './templates/save-template';
export { sendTransaction } from './templates/send-transactional';
