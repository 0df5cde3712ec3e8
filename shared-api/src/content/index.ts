export * from './content-draft';
export * from './preview-calls';
export * from './smart-content-calls';
export * from './studio-calls';
