import { FakeApi } from '@hearthline/platform/testing';
import * as calls from '@hearthline/shared-api/administration';
import { screen } from '@testing-library/react';
import { bodies } from '../../testing/answers';
import { button, write } from '../../testing/controls';
import { renderRoute, TABS } from '../../testing/render-route';

test('a custom field keeps its id when moved, and a name is used once', async () => {
  const [table, parish] = [
    { Id: 1, FieldName: 'Table' },
    { Id: 2, FieldName: 'Parish' },
  ];
  const api = new FakeApi()
    .on(calls.getCustomFieldList, { Fields: [table, parish], Version: 5 })
    .on(calls.saveCustomFieldList, ({ body }) => body);
  const { user } = await renderRoute(`${TABS}/custom-fields`, { api });
  await user.click(await button('Move Parish up'));
  await screen.findByText('Parish is now number 1.');
  expect(bodies(api, calls.saveCustomFieldList)).toEqual([{ Fields: [parish, table], Version: 5 }]);

  await user.click(await button('New field'));
  await write(user, 'Field name', 'table');
  await user.click(await button('Add field'));
  await screen.findByText('There is a field of this name already');
});
