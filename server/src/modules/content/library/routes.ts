import * as api from '@hearthline/shared-api/content';
import { MAX_MESSAGE_BODY_BYTES } from '@hearthline/shared-api/events';
import { route } from '../../../core/http/route';
import { listLibrary, readLibraryContent } from './read-library';
import { addToLibrary, changeInLibrary, removeFromLibrary } from './save-library';

const withFiles = { bodyLimit: MAX_MESSAGE_BODY_BYTES };

export const libraryRoutes = [
  route(api.listLibraryContent, { permission: 'Library:Read' }, ({ tx, query }) => listLibrary(tx, query)),
  route(api.getLibraryContent, { permission: 'Library:Read' }, ({ tx, params }) =>
    readLibraryContent(tx, params.id),
  ),
  route(
    api.createLibraryContent,
    { permission: 'Library:Create' },
    ({ tx, actor, body }) => addToLibrary(tx, actor, body),
    withFiles,
  ),
  route(
    api.updateLibraryContent,
    { permission: 'Library:Update' },
    ({ tx, actor, params, body }) => changeInLibrary(tx, actor, params.id, body),
    withFiles,
  ),
  route(api.deleteLibraryContent, { permission: 'Library:Delete' }, ({ tx, actor, params }) =>
    removeFromLibrary(tx, actor, params.id),
  ),
];
