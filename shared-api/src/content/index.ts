export * from './content-draft';
export * from './image-calls';
export * from './library-calls';
export * from './preview-calls';
export * from './smart-content-calls';
export * from './studio-calls';
