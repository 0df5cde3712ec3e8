export type Channel = 'SMS' | 'Voice' | 'Email';

export interface Person {
  /** The full name, which nobody else has. */
  key: string;
  id: string;
  firstName: string;
  lastName: string;
  type: 'Member' | 'Family' | 'Staff';
  /** A patient or a contact who is not on the roster is known only to follow-up. */
  isOnRoster: boolean;
  mobile: string;
  landLine: string;
  email: string;
  takesTexts: boolean;
  gone?: 'MovedOut' | 'Deceased' | 'WithResident' | 'Deleted';
  /** What they are again if their death was a mistake. */
  goneBeforeDeath?: Person['gone'];
  /** A send that left them out as archived lists them again, as not tried. */
  wasRestored?: boolean;
  relatives: Set<Person>;
}

export interface Group {
  key: string;
  id: number;
  /** A built-in group holds everyone of a type. */
  members: Set<Person> | Person['type'];
}

export interface Audience {
  groups: Group[];
  people: Person[];
  withFamilies: boolean;
}

export interface Question {
  key: 'meal' | 'ride' | 'confirmation';
  /** In the order of their keys, from 1. */
  choices: string[];
}

export interface Message {
  /** A word that no other message has, by which it is known in the carrier's log. */
  mark: string;
  audience: Audience;
  channels: Channel[];
  isByName: boolean;
  isEmergency: boolean;
  ignoresQuietHours: boolean;
  question?: Question;
}

/** An event, with the dates on which it is still to be sent. */
export interface Plan {
  key: string;
  id: number;
  message: Message;
  isSeries: boolean;
  dates: { key: string; due: number }[];
  isDeleted: boolean;
}

/** What the carrier's log says became of a message. */
export type Fate = 'Delivered' | 'Answered' | 'Voicemail' | 'NoAnswer' | 'Failed' | 'Sent';

/** A first send, or one use of Send Again. */
export interface Round {
  eventId: number;
  date: string;
  channels: Channel[];
  startedAt: number;
  isCancelled: boolean;
}

/** One message that one person is owed. */
export interface Debt {
  person: Person;
  round: Round;
  channel: Channel;
  destination: string;
  /** The land line that is owed a call if this one is not heard. */
  fallback: string;
  /** It has been held for quiet hours that end then. */
  heldUntil: number;
  /** At some time there was a reason to keep it back, so the server may have skipped it. */
  isExcused: boolean;
  fate?: Fate;
}

/** A message in the carrier's log. */
export interface Handover {
  round: Round;
  channel: Channel;
  destination: string;
  /** Whom it greets, if it goes by name. */
  name: string;
  fate: Fate;
  at: number;
}

/** An occurrence whose time has come. */
export interface Send {
  key: string;
  plan: Plan;
  message: Message;
  first: Round;
  rounds: Round[];
  isMissed: boolean;
  /** Those whom it was meant for when it started. */
  people: Person[];
  /** The groups and residents that brought each of them in, and have done so ever since. Whoever was archived has none. */
  grounds: Map<Person, string[]>;
  debts: Debt[];
  handovers: Handover[];
  toldByHand: Set<Person>;
  answers: Map<Person, string>;
  /** Answers that have been given and not yet looked for. One of each one's candidates must have it. */
  newAnswers: { candidates: Person[]; response: string; isForOne: boolean }[];
}

/** A survey's question that reached a mobile by text. */
export interface Asked {
  send: Send;
  question: Question;
  number: string;
  people: Person[];
  at: number;
}

/** One discharge of a patient. */
export interface Episode {
  key: string;
  id: number;
  patient: Person;
  contact?: Person;
  channel: 'SMS' | 'Voice';
  date: string;
  /** The times of the calls that are still owed. */
  dues: number[];
  /** Its phone may have been another patient's just now, so its call may wait until then. */
  mayWaitUntil: number;
  /** By a later discharge, or by opting out. */
  isEnded: boolean;
  /** The last question has been answered, and no call has come due since. */
  isAnswered: boolean;
  /** Such as "2: No", in the order in which they were given. */
  answers: string[];
}

/** The latest follow-up question that was texted to a number. Question 0 asks who is reading. */
export interface Dialogue {
  episode: Episode;
  party: Person;
  question: number;
  at: number;
  /** Nothing has happened since that could have closed the question. */
  isSurelyOpen: boolean;
}

export interface IncomingText {
  mark: string;
  number: string;
  /** Who had the number when it came. */
  owners: Person[];
  /** It is for those who may see patients. */
  isPrivate: boolean;
}

export const QUIET_HOURS = { begin: '21:00', end: '08:00' };

/** What the community knows to be true. It is written from the docs, and shares no code with the server. */
export class Model {
  people: Person[] = [];
  /** The ids of many relatives who cannot be reached. */
  crowd: string[] = [];
  groups: Group[] = [];
  plans: Plan[] = [];
  sends: Send[] = [];
  asked: Asked[] = [];
  episodes: Episode[] = [];
  dialogues = new Map<string, Dialogue>();
  /** The numbers whose last message was follow-up's, with whom it was for. */
  lastFollowedUp = new Map<string, { episode: Episode; party: Person }>();
  texts: IncomingText[] = [];
  /** Each text to us but follow-up's answers, and so each that may have got the line about 911. */
  remarks: { number: string; at: number }[] = [];
  stopped = new Set<string>();
  likelyOptOuts = new Set<string>();
  hasQuietHours = true;
  isCarrierRefusing = false;
  refusedAddresses = new Set<string>();
  /** Numbers that have just texted us, once for each text. Each may get one reply. */
  mayGetReply: string[] = [];
  /** Texts outside any send that must have left by the end of the step. */
  owedTexts: { number: string; words: string }[] = [];
  /** What this step may have changed, and the checks therefore read again. */
  touched = new Set<Send | Episode | Person>();

  constructor(public now: number) {}
}
