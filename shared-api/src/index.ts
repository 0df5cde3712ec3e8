// What every domain is built on. Each domain's calls and rules have an entry of their own.
export * from './api-version';
export * from './call';
export * from './error-body';
export * from './fields';
export * from './pagination';
export * from './rules';
export * from './search';
export * from './server-events';

// The manual's examples for a remote's team use these from here.
export { ContentDraft, Label } from './content';
export { countUnreadConversations } from './inbox';
