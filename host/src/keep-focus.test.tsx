import { keepFocus } from './keep-focus';

const PAGE = `
  <main>
    <input id="search" />
    <ul>
      <li id="first"><button id="delete-first"></button></li>
      <li id="second"><button id="delete-second"></button></li>
      <li id="third"><button id="delete-third"></button></li>
    </ul>
    <div id="bar"><button id="cancel"></button><button id="save"></button></div>
  </main>
  <div id="dialog" role="alertdialog"><button id="confirm"></button></div>`;

describe.each(['the portal', 'an embedded page'])('in %s', (where) => {
  let root: Document | ShadowRoot;
  let stop: () => void;
  const get = (id: string) => root.getElementById(id) as HTMLButtonElement;

  async function focusedInTheEnd() {
    await jest.runAllTimersAsync();
    return root.activeElement?.id || undefined;
  }

  beforeEach(() => {
    jest.useFakeTimers();
    const holder = document.createElement('div');
    document.body.replaceChildren(holder);
    root = where === 'the portal' ? document : holder.attachShadow({ mode: 'open' });
    (holder.shadowRoot ?? holder).innerHTML = PAGE;
    stop = keepFocus(root);
  });
  afterEach(() => {
    stop();
    jest.useRealTimers();
  });

  test('the focus waits beside a saving button, and returns to it', async () => {
    get('save').focus();
    get('save').disabled = true;
    expect(await focusedInTheEnd()).toBe('bar');
    get('save').disabled = false;
    expect(await focusedInTheEnd()).toBe('save');
    expect(get('bar').getAttributeNames()).toEqual(['id']);
  });

  test('it stays with a user who has moved on meanwhile', async () => {
    get('save').focus();
    get('save').disabled = true;
    await focusedInTheEnd();
    get('search').focus();
    get('save').disabled = false;
    expect(await focusedInTheEnd()).toBe('search');
  });

  test.each([
    ['first', 'second'],
    ['second', 'third'],
    ['third', 'second'],
  ])('when the %s row goes, the %s takes it', async (row, heir) => {
    get(`delete-${row}`).focus();
    get(row).remove();
    expect(await focusedInTheEnd()).toBe(heir);
  });

  test('also when the row went while a dialog was open', async () => {
    get('delete-second').focus();
    get('confirm').focus();
    get('second').remove();
    expect(await focusedInTheEnd()).toBe('confirm');
    get('dialog').remove();
    expect(await focusedInTheEnd()).toBe('third');
  });

  test('a page that places the focus itself is left alone', async () => {
    get('delete-first').focus();
    get('first').remove();
    setTimeout(() => get('search').focus());
    expect(await focusedInTheEnd()).toBe('search');
  });

  test('after a click on nothing, nothing takes it', async () => {
    get('delete-first').focus();
    get('delete-first').blur();
    document.body.click();
    get('first').remove();
    expect(await focusedInTheEnd()).toBeUndefined();
  });
});
