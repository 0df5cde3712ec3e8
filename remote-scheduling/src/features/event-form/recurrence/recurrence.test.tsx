import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { listRuleDates } from '@hearthline/shared-api/events';
import { useMessageForm } from '@hearthline/shared-messages';
import { screen } from '@testing-library/react';
import remote from '../../../remote';
import { NextDates } from './next-dates';
import { patternOf, ruleOf } from './pattern';
import { RecurrenceEditor } from './recurrence-editor';

const START = '2031-03-11';

async function openEditor(initial: string) {
  function Form() {
    const form = useMessageForm({
      start: { SendMode: 'Schedule', RRule: initial, StartDate: START, SendTime: '09:00' },
    });
    const rule = form.values.RRule;
    return (
      <>
        <RecurrenceEditor value={rule} onChange={(RRule) => form.change({ RRule })} startDate={START}>
          <NextDates form={form} />
        </RecurrenceEditor>
        <output aria-label="Rule">{rule}</output>
      </>
    );
  }
  const routes = [{ path: '/form', title: 'Form', module: './form' }];
  const renderRoute = routeRenderer({ ...remote, routes, fills: [] }, async () => ({ default: Form }));
  const api = new FakeApi().on(listRuleDates, { Dates: ['2031-03-11T09:00:00'], HasMore: true });
  return { ...(await renderRoute('/form', { api })), rule: () => screen.getByLabelText('Rule').textContent };
}

it.each([
  'FREQ=DAILY;INTERVAL=3;COUNT=4',
  'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TU,WE,TH,FR;UNTIL=20310630',
  'FREQ=MONTHLY;BYMONTHDAY=31',
  'FREQ=MONTHLY;BYMONTHDAY=-1',
  'FREQ=MONTHLY;BYDAY=-1FR',
  'FREQ=YEARLY',
])('reads and writes %s', (rule) => expect(ruleOf(patternOf(rule, START))).toBe(rule));

it.each([
  'FREQ=MONTHLY;BYMONTHDAY=1,15',
  'FREQ=MONTHLY;BYDAY=5MO',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=SU,TU;WKST=SU',
  'FREQ=DAILY;UNTIL=20310630T120000Z',
  'FREQ=HOURLY',
])('does not take %s for a simpler rule', (rule) => expect(patternOf(rule, START)).toBeUndefined());

it('makes a rule from plain words, and none while a field is unfinished', async () => {
  const { user, api, rule } = await openEditor('');
  await user.click(screen.getByLabelText('Friday'));
  expect(rule()).toBe('FREQ=WEEKLY;BYDAY=FR');
  await user.click(screen.getByLabelText('Friday'));
  expect(rule()).toBe('');

  await user.selectOptions(screen.getByLabelText('Repeats'), 'Monthly');
  await user.selectOptions(screen.getByLabelText('Each month on'), 'A day of the week');
  expect(rule()).toBe('FREQ=MONTHLY;BYDAY=2TU');
  await screen.findByText('Repeats on the second Tuesday of each month');
  await screen.findByText(/Tue, Mar 11, 2031, 9:00.AM/);

  api.on(listRuleDates, refusal(400, 'It never occurs.'));
  await user.selectOptions(screen.getByLabelText('Ends'), 'On a date');
  await user.type(screen.getByLabelText('Last date'), '0101203');
  expect(rule()).toBe('');
  await user.keyboard('0');
  expect(rule()).toBe('FREQ=MONTHLY;BYDAY=2TU;UNTIL=20300101');
  await screen.findByText('It never occurs.');
});

it('keeps a rule that it cannot edit until it is replaced', async () => {
  const given = 'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1';
  const { user, rule } = await openEditor(given);
  await screen.findByText('Repeats on the last weekday of each month');
  expect(rule()).toBe(given);
  await user.click(screen.getByText('Replace Rule'));
  await user.click(screen.getByLabelText('Monday'));
  expect(rule()).toBe('FREQ=WEEKLY;BYDAY=MO');
});
