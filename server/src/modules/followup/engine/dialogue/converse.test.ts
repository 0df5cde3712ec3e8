import fc from 'fast-check';
import { after, HOUR, MINUTE } from '../../../../core/clock';
import { readStep } from './by-phone';
import { converse } from './converse';
import type { Effect, Event, State } from './state';

const [PAT, RITA, DESK] = ['6175550140', '6175550141', '6175550199'];
const NOW = new Date('2027-03-03T15:00Z');
const words = (text: string) => ({ sms: text, voice: text });

function survey(status: State['status'], progress: State['progress'], answers = [], more = {}): State {
  const questions: State['script']['questions'] = [
    { id: 11, type: 'Binary', flags: ['Yes'], answer: answers[0], ...words('Any pain?') },
    { id: 12, type: 'Rating', flags: ['1'], answer: answers[1], ...words('How is your recovery?') },
  ];
  return {
    id: 7,
    status,
    reasons: [],
    progress: { tried: [PAT], ...progress },
    script: { name: 'List', greeting: words('Greeting.'), questions, farewell: words('Farewell.') },
    community: { name: 'Test House', callBackNumber: '8025550100' },
    ...more,
  };
}

const PATS = { confirmed: PAT };
const STATES = {
  unconfirmed: survey('UnderWay', {}),
  first: survey('UnderWay', PATS),
  last: survey('UnderWay', PATS, ['No']),
  repeatedTwice: survey('UnderWay', { ...PATS, repeats: 2 }),
  ritas: survey('UnderWay', { tried: [PAT, RITA], confirmed: RITA, repeats: 1 }),
  missed: survey('Unfinished', {}, [], { reasons: ['Missed'] }),
  wantsNurse: survey('Unfinished', PATS, [], { reasons: ['CallBack'] }),
  ended: survey('Ended', PATS, ['No', '5']),
  cancelled: survey('Cancelled', PATS),
};

const EVERY_PURPOSE: Event['purposes'] = ['FollowUp', 'FollowUpReply', 'FollowUpSafety'];
const FROM_PAT = { now: NOW, number: PAT, name: 'Pat Moss', purposes: EVERY_PURPOSE };
const call = (stage: string, keys = '', more = {}): Event => ({
  ...FROM_PAT,
  type: 'call',
  stage,
  keys,
  tries: stage ? 1 : 0,
  isMachine: false,
  wasConnected: false,
  ...more,
});
const text = (body: string, more = {}): Event => ({ ...FROM_PAT, type: 'text', body, ...more });
const answer = (topic: string, Keypress: string, Response: string, more = {}) =>
  text(Keypress, { topic, choice: { Keypress, Response }, ...more });
const TO_US = { incoming: { sid: 'CA1', otherwise: [{ redirect: 'other' }] } };

/** One effect in a few words. Of speech, only what the call does next is shown. */
function brief(effect: Effect): string[] {
  if (effect.do === 'speak')
    return effect.verbs.flatMap((verb) => {
      if ('gather' in verb) return `gather ${verb.step.slice(3)}`;
      return 'dial' in verb ? `dial ${verb.dial}` : 'redirect' in verb ? 'otherwise' : [];
    });
  if (effect.do === 'text') {
    const kind = { FollowUp: 'text', FollowUpReply: 'reply', FollowUpSafety: '911' }[effect.purpose];
    return [effect.question ? `${kind} ${effect.question.topic}?` : kind];
  }
  if (effect.do === 'record') return [`record ${effect.questionId}=${effect.answer}`];
  if (effect.do === 'note') return [`note ${effect.happening.kind}`];
  if (effect.do === 'alert') return [`alert ${effect.reason}`];
  return [effect.do === 'finish' ? `finish ${effect.outcome}` : effect.do];
}
const outcomeOf = (state: State, event: Event) => converse(state, event).effects.flatMap(brief).join(', ');
const spokenIn = (state: State, event: Event) => JSON.stringify(converse(state, event).effects);

const FLAG = 'note Text, alert Text';
const WARN = `${FLAG}, 911`;
const CALL_ME = 'finish Asked to be called back';
/** Nothing is stored, and a call hangs up after its last words. */
const NOTHING = '';

/** For each event, what it does in any state, and then the states in which it does something else. */
const TABLE: [string, Event, string, Partial<Record<keyof typeof STATES, string>>][] = [
  ['a person picks up', call(''), 'gather who-1', { cancelled: NOTHING }],
  ['a machine picks up', call('', '', { isMachine: true }), 'gather hello-1', { cancelled: NOTHING }],
  ['a key during the voicemail', call('hello', '0'), 'gather who-1', { cancelled: 'alert CallBack' }],
  ['the end of the voicemail', call('hello'), NOTHING, {}],
  ['1 for who', call('who', '1'), 'gather 11-1', { last: 'gather 12-1', ended: NOTHING, cancelled: NOTHING }],
  ['2 for who', call('who', '2'), NOTHING, {}],
  ['no key for who', call('who'), 'gather who-2', { cancelled: NOTHING }],
  ['no key for who, the third time', call('who', '', { tries: 3 }), NOTHING, {}],
  [
    'a key for the first question',
    call('11', '1'),
    'record 11=Yes, gather 12-1',
    { last: 'gather 12-1', ended: NOTHING, cancelled: 'record 11=Yes' },
  ],
  [
    'a key for the last question',
    call('12', '4'),
    'record 12=4, gather 11-1',
    { last: 'record 12=4, finish Answered', ended: NOTHING, cancelled: 'record 12=4' },
  ],
  [
    'a wrong key',
    call('11', '7'),
    'gather 11-2',
    { last: 'gather 12-1', ended: NOTHING, cancelled: NOTHING },
  ],
  ['a wrong key, the third time', call('11', '7', { tries: 3 }), NOTHING, { last: 'gather 12-1' }],
  ['a key for no question of ours', call('99', '1'), NOTHING, {}],
  ['0 on a call', call('11', '0'), CALL_ME, { wantsNurse: NOTHING, cancelled: 'alert CallBack' }],
  ['a transfer that was taken', call('dialled', '', { wasConnected: true }), NOTHING, {}],
  ['a transfer that nobody took', call('dialled'), 'alert CallBack', {}],
  [
    'a call to us',
    call('', '', TO_US),
    'note CallBack, gather who-1, keepLineOpen',
    {
      unconfirmed: 'note CallBack, gather who-1',
      missed: 'note CallBack, gather who-1',
      wantsNurse: 'note CallBack, gather who-1',
      ended: 'note CallBack, gather who-1',
      cancelled: 'note CallBack',
    },
  ],
  [
    '1 for who, on a call to us',
    call('who', '1', TO_US),
    'note CallBack, resume, gather 11-1, keepLineOpen',
    {
      last: 'note CallBack, resume, gather 12-1, keepLineOpen',
      ended: 'note CallBack',
      cancelled: 'note CallBack',
    },
  ],
  [
    '2 for who, on a call to us',
    call('who', '2', TO_US),
    'note CallBack, otherwise, keepLineOpen',
    {
      unconfirmed: 'note CallBack, otherwise',
      missed: 'note CallBack, otherwise',
      wantsNurse: 'note CallBack, otherwise',
      ended: 'note CallBack, otherwise',
      cancelled: 'note CallBack',
    },
  ],
  [
    "a number's turn",
    { ...FROM_PAT, type: 'turn' },
    NOTHING,
    {
      unconfirmed: 'text who?',
      first: 'text 11?',
      last: 'text 12?',
      repeatedTwice: 'text 11?',
      ritas: 'text who?',
    },
  ],
  [
    'silence',
    { ...FROM_PAT, type: 'silence' },
    NOTHING,
    {
      unconfirmed: 'text who?',
      first: 'text 11?',
      last: 'text 12?',
      repeatedTwice: 'finish Partly answered',
      ritas: 'finish Partly answered',
    },
  ],
  [
    'Yes to who',
    answer('who', '1', 'Yes'),
    WARN,
    {
      unconfirmed: 'resume, reply 11?',
      missed: 'resume, reply 11?',
      first: `${WARN} 11?`,
      last: `${WARN} 12?`,
    },
  ],
  [
    'No to who',
    answer('who', '2', 'No'),
    WARN,
    { unconfirmed: 'moveOn', missed: NOTHING, first: `${WARN} 11?`, last: `${WARN} 12?` },
  ],
  [
    'a texted answer to the first question',
    answer('11', '1', 'Yes'),
    WARN,
    {
      unconfirmed: `${WARN} who?`,
      first: 'resume, record 11=Yes, reply 12?',
      repeatedTwice: 'resume, record 11=Yes, reply 12?',
      last: `${WARN} 12?`,
    },
  ],
  [
    'a texted answer to the last question',
    answer('12', '4', '4'),
    WARN,
    {
      unconfirmed: `${WARN} who?`,
      first: `${WARN} 11?`,
      last: 'resume, record 12=4, finish Answered, reply',
    },
  ],
  [
    'a texted 0',
    answer('11', '0', 'Call me'),
    `${CALL_ME}, 911`,
    { wantsNurse: WARN, ended: WARN, cancelled: WARN },
  ],
  [
    'a plea after a question',
    text('I fell', { topic: '11' }),
    WARN,
    { unconfirmed: `${WARN} who?`, first: `${WARN} 11?`, last: `${WARN} 12?` },
  ],
  ['a plea after a call', text('I fell'), WARN, {}],
  ['a likely opt-out', text('make it stop', { topic: '11', purposes: ['FollowUpSafety'] }), WARN, {}],
  ['an answer from somebody whom we may not text', answer('11', '1', 'Yes', { purposes: [] }), FLAG, {}],
];

test.each(TABLE)('%s, in every state', (_, event, usual, exceptions) => {
  const each = (outcome: (name: string) => string) =>
    Object.fromEntries(Object.keys(STATES).map((name) => [name, outcome(name)]));
  expect(each((name) => outcomeOf(STATES[name], event))).toEqual(each((name) => exceptions[name] ?? usual));
});

test('0 transfers where there is a forward number, and is noted once', () => {
  const state = { ...STATES.first, community: { ...STATES.first.community, forwardNumber: DESK } };
  expect(outcomeOf(state, call('11', '0'))).toBe(`note Transfer, finish Transferred, dial ${DESK}`);
  expect(outcomeOf(converse(state, call('11', '0')).state, call('11', '0'))).toBe(`dial ${DESK}`);
});

test('a call to us is noted once, and only a call from us ends with our number', () => {
  const { state } = converse(STATES.last, call('', '', TO_US));
  expect(outcomeOf(state, call('12', '4', TO_US))).toBe('record 12=4, finish Answered');
  expect(spokenIn(state, call('12', '4', TO_US))).not.toContain('Our number');
  expect(spokenIn(state, call('12', '4'))).toContain('Our number');
});

test('a second silence from somebody who never said who they are turns to the next number', () => {
  const silence: Event = { ...FROM_PAT, type: 'silence' };
  const { state, effects } = converse(converse(STATES.unconfirmed, silence).state, silence);
  expect([state.progress.mayRedial, effects]).toEqual([true, [{ do: 'moveOn' }]]);
});

test('an auto-responder gets five lines in an hour, which costs no alert and no other number its line', () => {
  let state = STATES.ended;
  const outcomes = Array.from({ length: 7 }, (_, minute) => {
    const event = text('I am driving', { now: after(NOW, minute * MINUTE) });
    const outcome = outcomeOf(state, event);
    ({ state } = converse(state, event));
    return outcome;
  });
  expect(outcomes).toEqual([WARN, WARN, WARN, WARN, WARN, FLAG, FLAG]);
  expect(outcomeOf(state, text('He fell', { number: RITA }))).toBe(WARN);
  expect(outcomeOf(state, text('I fell', { now: after(NOW, HOUR) }))).toBe(WARN);
});

describe('in any story', () => {
  const moves = fc.record({
    event: fc.constantFrom(...TABLE.map(([, event]) => event)),
    number: fc.constantFrom(PAT, PAT, RITA),
    minutes: fc.constantFrom(0, 0, 1, 45),
  });

  /** Holds a rule at each step of many random stories. */
  function always(
    rule: (step: { before: State; event: Event; state: State; effects: Effect[] }, past) => void,
  ) {
    const stories = fc.array(moves, { maxLength: 40, size: 'max' });
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(STATES)), stories, (start, story) => {
        let [before, now] = [start, NOW];
        const past = [];
        for (const move of story) {
          now = after(now, move.minutes * MINUTE);
          const event = { ...move.event, number: move.number, now };
          const step = { before, event, ...converse(before, event) };
          past.push(step);
          rule(step, past);
          before = step.state;
        }
      }),
      { seed: Number(process.env.DIALOGUE_SEED ?? 1), numRuns: 200 },
    );
  }
  const warns = ({ effects }) => effects.some(({ body }) => body?.includes('A nurse will read your text'));

  test('a plea is never without an alert, and lacks the line about 911 only after five in the hour', () =>
    always((step, past) => {
      const { event, effects } = step;
      if (event.type !== 'text' || event.choice) return;
      expect(effects).toContainEqual({ do: 'alert', reason: 'Text' });
      const earlier = past
        .slice(0, -1)
        .filter(
          (one) => warns(one) && one.event.number === event.number && +event.now - one.event.now < HOUR,
        );
      expect(warns(step)).toBe(earlier.length < 5);
    }));

  test('no answer is recorded twice or changed, and the state holds just what was recorded', () =>
    always(({ before, state, effects }) => {
      const answers = new Map(before.script.questions.map(({ id, answer }) => [id, answer]));
      for (const effect of effects) {
        if (effect.do !== 'record') continue;
        expect(answers.get(effect.questionId)).toBeUndefined();
        answers.set(effect.questionId, effect.answer);
      }
      expect(state.script.questions.map(({ answer }) => answer)).toEqual([...answers.values()]);
    }));

  test('a question is texted to, and a texted answer taken from, only whoever has said who they are', () =>
    always(({ event, state, effects }) => {
      if (event.type !== 'call' && /pain|recovery|Greeting|"record"/.test(JSON.stringify(effects)))
        expect(state.progress.confirmed).toBe(event.number);
    }));

  test('a cancelled survey stays so and asks nothing', () =>
    always(({ before, state, effects }) => {
      if (before.status !== 'Cancelled') return;
      expect([state.status, effects.flatMap(brief).filter((one) => /gather|\?/.test(one))]).toEqual([
        'Cancelled',
        [],
      ]);
    }));

  test('a key that the carrier tells of twice is stored once, and gets the same next step', () =>
    always(({ event, state, effects }) => {
      if (event.type !== 'call') return;
      const again = converse(state, event).effects;
      const nextIn = (all: Effect[]) => all.flatMap(brief).filter((one) => /^(gather|dial)/.test(one));
      expect(again.filter((one) => ['record', 'finish', 'note'].includes(one.do))).toEqual([]);
      expect(nextIn(again)).toEqual(nextIn(effects));
    }));

  test('the state that it is given is left as it was', () =>
    always(({ state, event }) => {
      const copy = JSON.stringify(state);
      for (const next of [event, text('I fell'), call('11', '1')]) converse(state, next);
      expect(JSON.stringify(state)).toBe(copy);
    }));
});

test("a step's name leads back to its survey", () => {
  const [{ verbs }] = converse(STATES.first, call('')).effects as (Effect & { do: 'speak' })[];
  expect(readStep(verbs[0]['step'])).toEqual({ callId: 7, stage: 'who', tries: 1 });
});
