export interface BlueprintText {
  name: string;
  description: string;
  subject: string;
  /** For the text and the call. The e-mail starts with it too. */
  message: string;
  /** What only the e-mail has room for. */
  more: string;
  withoutCall?: boolean;
}

/** A blueprint's id is its place in this list, so a new one goes last. */
export const BLUEPRINT_TEXTS: BlueprintText[] = [
  {
    name: 'Storm warning',
    description: 'Tell families how the community is preparing for severe weather.',
    subject: 'Getting ready for the storm',
    message:
      'A storm is expected [[when]]. Residents will stay indoors and our team is on site. Please put off visits until it has passed. We will update you by [[next update]].',
    more: 'Phone lines can be busy during a storm. If anything affects your relative, we will contact you directly.',
  },
  {
    name: 'Power cut',
    description: 'Say that the power is out and when the next update will come.',
    subject: 'The power is out',
    message:
      'The power went out at [[time]]. Staff are checking on every resident, starting with those who use medical equipment. We will update you by [[next update]].',
    more: 'Our phones and internet may be unreliable until the power is back. There is no need to come in.',
  },
  {
    name: 'Evacuation',
    description: 'Tell families that residents are being moved, and where to.',
    subject: 'We are moving residents to safety',
    message:
      'Because of [[reason]], we are moving residents to [[place]]. Please do not come to the building. For urgent questions call [[phone number]].',
    more: 'Staff travel with the residents. We will write again as soon as everyone has arrived.',
  },
  {
    name: 'All clear',
    description: 'Close an emergency and say that things are back to normal.',
    subject: 'All clear',
    message:
      'All clear. The [[emergency]] is over and we are returning to our usual routine. Visits start again [[when]]. Thank you for your patience.',
    more: 'If you would like to talk about how your relative is doing, please call the front desk.',
  },
  {
    name: 'Outbreak notice',
    description: 'Announce cases of an illness without naming anyone.',
    subject: 'A health notice for our community',
    message:
      'We have confirmed cases of [[illness]] in our community. We will call you personally if your relative is affected. For now, we ask visitors to [[precaution]].',
    more: 'Please stay at home if you feel unwell. To protect their privacy, we do not share the names of those who are ill.',
  },
  {
    name: 'Visiting hours',
    description: 'Announce a change to visiting hours.',
    subject: 'New visiting hours',
    message: 'From [[date]], visiting hours are [[hours]]. Please sign in at the front desk when you arrive.',
    more: 'If these hours are hard for you, tell us and we will look for a time that works.',
  },
  {
    name: 'Family council',
    description: 'Invite relatives to the next family council.',
    subject: 'You are invited to the family council',
    message:
      'Our family council meets on [[date]] at [[time]] in [[room]]. All relatives and friends are welcome.',
    more: 'Is there something you would like us to discuss? Reply to this e-mail and we will add it to the agenda.',
  },
  {
    name: 'Menu change',
    description: 'Let residents know that a meal has changed.',
    subject: 'A change to the menu',
    message:
      'For [[meal]] we will be serving [[dish]]. Please tell the dining team if you would like something else.',
    more: 'As always, let us know about any allergy or special diet.',
  },
  {
    name: 'Birthday wishes',
    description: 'A greeting for a resident or colleague, ready to send.',
    subject: 'Happy birthday, $$FirstName$$',
    message: 'Happy birthday, $$FirstName$$! All of us wish you a lovely day and a happy year ahead.',
    more: 'We are so glad that you are part of our community.',
  },
  {
    name: 'Open shift',
    description: 'Ask staff to cover a shift.',
    subject: 'Can you cover a shift?',
    message: 'We need a [[role]] on [[date]], [[hours]]. If you can help, call [[phone number]].',
    more: 'The shift is yours once the scheduler has confirmed it. Thank you.',
    withoutCall: true,
  },
  {
    name: 'Vaccination clinic',
    description: 'Announce a clinic and ask for consent forms.',
    subject: 'Our next vaccination clinic',
    message:
      'We are holding a [[vaccine]] clinic on [[date]]. Please return the consent form to the front desk by [[deadline]].',
    more: 'Our nurses are happy to answer your questions before you decide.',
  },
  {
    name: 'Fire drill',
    description: 'Warn of a drill, so that the alarm frightens nobody.',
    subject: 'A fire drill is planned',
    message:
      'We will hold a fire drill on [[date]] at about [[time]]. The alarm will sound for a few minutes. Staff will show you what to do.',
    more: 'If you are visiting at that time, please follow the directions of our staff.',
  },
];
