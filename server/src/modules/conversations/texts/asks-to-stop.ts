/** The patterns below are matched against a clause in this form: lower case, no accents, no apostrophes. */
const SPELLINGS: [RegExp, string][] = [
  [/\b(please|pls|plz|kindly|por favor|porfavor|porfa|favor de)\b/g, ''],
  [/\btxt/g, 'text'],
  [/\bmsg/g, 'messag'],
  [/\bmessag(s?)\b/g, 'message$1'],
  [/\bu\b/g, 'you'],
  [/\bur\b/g, 'your'],
  [/\b(do|does|did) not\b/g, '$1nt'],
  [/\bis not\b/g, 'isnt'],
  [/\bany more\b/g, 'anymore'],
  [/\bst+o+p+\b/g, 'stop'],
  [/\btext messages?\b/g, 'texts'],
];

/** A phone's reaction quotes our own text, which says how to stop. So does a text that somebody sends back. */
const REACTION =
  /^[^"“]{0,30}\b(liked|loved|emphasized|questioned|laughed at|disliked|to|gusta|encanta) ["“]/s;
const QUOTATION = /["“].*["”]/s;
const OUR_WORDS = /\b(reply|text) stop to (opt out|unsubscribe|stop|end|cancel)\b/g;
/** People leave out the comma in "he died last week please stop". */
const PLEASE_STOP = /(?<!\b(he|she|they|to|him|her) )\b(please|pls|plz) (?=stop\b)/g;

function clausesOf(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`]/gu, '')
    .replaceAll('#', ' number ');
  const ownWords = (REACTION.test(folded) ? folded.replace(QUOTATION, '') : folded).replace(OUR_WORDS, '');
  return ownWords
    .replace(PLEASE_STOP, ', ')
    .split(/[.,;:!?\n—\p{Extended_Pictographic}]| - /u)
    .map((clause) => {
      const words = clause.replace(/[^\p{L}\p{N}]+/gu, ' ');
      return SPELLINGS.reduce((said, [spelling, usual]) => said.replace(spelling, usual), words)
        .replace(/ +/g, ' ')
        .trim();
    });
}

const TEXTS =
  '(texts?|texting|messages?|messaging|sms|notifications?|alerts|reminders|updates|announcements|spam|crap|junk|nonsense|garbage|shit)';
/** Up to three words such as "all of these". */
const THESE =
  '((all|of|the|these|those|this|your|my|any|anymore|more|with|so|many|such|further|future|daily|automated|damn|stupid) ){0,3}';
const TEXTING = '(texting|messaging|contacting|calling|bothering|harassing|spamming|writing)';
const ME = '(me|us|(this|my|our) (phone |cell )?(number|phone|cell|name))';
const LIST = `(${THESE}(\\w+ )?(lists?|system|database|contacts|service|records|files|group|chain|thread)(?! for)|${THESE}${TEXTS})`;
/** It is about some hours or this once, as in "don't text me before 9". */
const NOT_FOR_NOW =
  '(?! (before|after|until|till|during|while|when|so|back|today|tonight|late|early|at (night|work|\\d)))';
/** The request ends here, so that "take me off hold" is none. */
const FOR_GOOD = '( (again|anymore|ever|here|at all|at this number|on this number|now|thanks|thank you))*$';
const FILLER =
  '(just|now|ok|okay|no|already|thanks|thank you|i (said|asked|told)|you to|i want( to)?|i need|(can|could|will|would) you|it|this|that|these|them|all|everything|me|right|immediately|with|hi|hey|so|seriously|really|for the last time|for the love of god)';

const MENSAJES =
  '((mas|los|estos|esos|sus|tus|de|con|me|a) ){0,3}(mensajes?|textos?|sms|notificaciones|avisos)';

/** Each of these is taken back by a "don't" or the like before it. */
const REQUESTS = [
  `^(${FILLER} ){0,4}stop( ${FILLER}| stop){0,4}$`,
  `(stop|quit|cease) (\\w+ (and|or) )?${TEXTING}(( to)? ${ME}|${FOR_GOOD})`,
  `(refrain from|mind not) (${TEXTING}|sending ${THESE}${TEXTS})`,
  `(tired|sick) of (getting |receiving )?${THESE}${TEXTS}`,
  `(stop|quit|cease) (sending|getting|receiving)( ${ME})?( (these|this|them|those|stuff|things)${FOR_GOOD}| ${THESE}(\\w+ )?${TEXTS}|${FOR_GOOD})`,
  `(stop( it)?|quit|end|cancel|cease|discontinue|disable|turn off|shut off|enough) ${THESE}(${TEXTS}|subscription|contact|communications?)`,
  `make (it|this|them|these|${THESE}${TEXTS}) stop`,
  `(${TEXTS}|these|this) (to|must|should|needs? to|ha(ve|s) to) stop`,
  'unsubscribe|unsub|unsuscribe|unsubcribe',
  `opt(ing)? (${ME} )?out( of (this|these|${LIST})|${FOR_GOOD})`,
  `(remove|delete|drop|take|get) ${ME} (off of|off|from|out of) (this$|these$|${LIST})`,
  `(remove|delete|lose|unenroll) ${ME}${FOR_GOOD}`,
  `take ${ME} off${FOR_GOOD}`,
  `((removed|deleted) from|taken off( of)?) ${LIST}`,
  `(get|want) (off|out)( of)? ${LIST}`,
  '^(remove|go away|enough already|cut it out)$',
  `(revoke|withdraw) (my )?(consent|permission)( to (be )?(text|contact)\\w*|${FOR_GOOD})`,
  `^(just )?leave (me|us) alone`,
  '(?<!\\bi \\w+ the )wrong (phone |cell )?(number|num|person|guy|lady|man|woman|family)',
  'deje[ns]? de (enviar|mandar|escribir|textear|molestar|llamar|contactar)(me|nos)?',
  '(deja|pare[n]?|para) de (enviar|mandar|escribir|textear|molestar|llamar)(me|nos)?',
  `(cancel|deten|par|suspend)(ar|er|ir|e|en|ga|gan|a|an) (${MENSAJES}|(mi |la )?suscripcion)`,
  '(quit|borr|elimin|saqu|sac|remuev)(a|e|en|an|ar)(me|nos)( de (la|su|esta|tu) lista|$)',
  '(quit|borr|elimin|saqu)(a|e|en|ar) (mi|este) numero',
  '(darme|deme|denme|dame) de baja',
  '(numero|persona|telefono) (equivocad|incorrect|erronea?)[oa]?',
  'equivoc\\w+ de (numero|persona)',
  '^(ya )?(alto|basta|pare|paren|parar|detener|baja|cancelar)( ya)?$',
  'dej(a|e|en)me en paz',
];

const DONT_WANT =
  '((dont|no longer) (want|need|wish)|(rather|prefer) not|no need|not interested|no longer interested)';

/** These hold their own "no". */
const REFUSALS = [
  `no (more|further) ${THESE}${TEXTS}`,
  `^no (${TEXTS}|more( of (these|this))?)${FOR_GOOD}`,
  `dont consent to ${THESE}${TEXTS}`,
  `(dont|never) (ever )?(call or )?(text|message|contact|write to)( or call)?( ${ME}\\b${NOT_FOR_NOW}|${FOR_GOOD})`,
  `(dont|never) (ever )?send( ${ME})? (${THESE}${TEXTS}\\b${NOT_FOR_NOW}|(these|this|anything|anymore)( to ${ME}|${FOR_GOOD}))`,
  `${DONT_WANT}( (to|for|in))?( (get|receive|be getting|getting|receiving|send|be on))? (${LIST}\\b${NOT_FOR_NOW}|these${FOR_GOOD})`,
  `${DONT_WANT}( to)? (be (texted|contacted|messaged)|hear from you|(you to )?text me\\b${NOT_FOR_NOW})`,
  'dont know (anyone|anybody) (named|by|there|at)|(no one|nobody)( here)? by that name',
  'no es (el|su) (numero|telefono)',
  '(never|didnt) (signed|sign) up for (this|these)$',
  '((this|number) (isnt|is no longer)|^not) (\\w+s|his|her|their) (phone )?(number|phone)',
  'number (no longer belongs|doesnt belong) to',
  `(no mas|basta) ${MENSAJES}`,
  `no (me |nos )?(envie|mande|envia|manda)[ns]? (${MENSAJES}|(nada )?mas$)`,
  'no (me|nos) (escriba|textee|contacte|moleste)[ns]?( mas| de nuevo)?$',
  `no (quiero|deseo|queremos) (recibir |seguir recibiendo )?${MENSAJES}`,
];

/** "Don't stop texting", "I didn't mean to unsubscribe", "why did you stop texting me". */
const TAKEN_BACK =
  '(?<!\\b(dont|didnt|never|not|nobody|did you|did i|no me|no quiero|no se)( \\w+){0,3} )(?<!\\bno (?=dej|par|cancel))';

const ASKS_TO_STOP = new RegExp(`\\b(${TAKEN_BACK}(${REQUESTS.join('|')})|${REFUSALS.join('|')})\\b`);

/**
 * Whether a text that is no keyword reads like a request to stop texting, or says that we have the wrong number.
 * It knows English and Spanish. It only holds texts back until a person decides, and never hides the words.
 */
export function asksToStop(text: string): boolean {
  // "Stop?" is a question about something else, as "Cancel?" is.
  if (/^[\s¿]*stop\s*\?+\s*$/i.test(text)) return false;
  return clausesOf(text).some((clause) => ASKS_TO_STOP.test(clause));
}
