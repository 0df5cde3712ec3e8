import { asksToStop } from './asks-to-stop';

// A language model wrote and labeled these. None is a real person's text.
const lines = (text: string) => text.trim().split(/\s*\n\s*/);

const REQUESTS = lines(`
  Stop texting me
  wrong number
  remove me from this list
  please make it stop
  no more texts
  STOP. My mother passed away in March.
  I said stop!!
  Can you please stop?
  Stop it
  stop sending me these messages
  Pls stop txting this #
  Quit bothering me
  Stop calling and texting us
  Please don’t text me anymore
  Do not contact me again.
  Don't send me any more messages
  I no longer wish to receive these texts
  I don't want these messages, thanks
  Take me off your mailing list
  Please take my number off the list, Dad moved out
  Delete my number
  How do I unsubscribe?
  Unsubscribe me
  I'd like to opt out
  I want to opt out of these texts
  I would like to be removed from this list
  Cancel my subscription
  Turn off these notifications
  Enough with the texts
  These messages need to stop
  Leave me alone
  I never signed up for this
  I think you have the wrong number
  Sorry wrong #
  Who is this? You've got the wrong person
  This is not Susan's number
  This number no longer belongs to David
  I revoke my consent
  He died last week please stop
  Hi please stop with these, my dad doesn't live there any more
  I have asked three times now for these to stop
  STOP SENDING THIS CRAP
  We don't need these updates now that Mom has passed
  I'd rather not get texts from you
  Would you mind not texting me
  Please don't send these to me, send them to my brother
  Remove this number from your records
  How do I get off this list
  u got the wrong guy
  Este no es el número de Lucía
  I asked you to stop
  We would like to stop receiving messages
  I do not consent to these messages
  not his number anymore
  No me envíen nada más
  No más mensajes
  Dejen de enviarme mensajes
  Por favor no me manden más textos
  Número equivocado
  Se equivocó de número
  Quítenme de la lista
  Ya no quiero recibir mensajes
  Quiero darme de baja
  No me escriban más
  ALTO
  Basta ya
  Borren mi número por favor`);

const OTHERS = lines(`
  Can I stop by at 3?
  the bus stop
  cancel my hair appointment
  Cancel?
  Stop?
  I'll stop in tomorrow
  Please stop by Mom's room
  Did the bleeding stop?
  He won't stop coughing
  Please stop her blood thinner before the surgery
  She should stop calling the front desk at night
  Please don't stop texting me
  Why did you stop sending the updates?
  I didn't mean to unsubscribe
  Don't remove me from the list
  I do not want to opt out
  We will opt out of the flu shot
  Remove the rug from her room
  Can you take me off hold
  Take me to the dining room
  Don't text me before 9
  I don't get the texts
  I didn't get your message
  No more sugar for Dad
  No more questions, thanks
  What's wrong with Mom?
  You have the wrong room number
  What is the number for the nurse?
  Cancel, I'm sick
  When does the concert end?
  Don't leave me alone
  I fell and cannot get up
  Oh stop, you're too kind
  Thanks for the messages
  I deleted your message by mistake
  Remove me from the volunteer list for Saturday, I'm sick
  I texted the wrong number earlier sorry
  Can she please stop
  I don't need a laundry list for the move
  Liked “Maple Court: Bingo is at 3. Reply STOP to opt out.”
  👍 to “Maple Court: Tell us if we have the wrong number.”
  Maple Court: Bingo is at 3. Reply STOP to opt out.
  Gracias por los mensajes
  No me llegan los mensajes
  No dejen de enviarme mensajes
  Quiero cancelar la cita de mi mamá
  Es para mi papá
  Tiene el azúcar alto
  La parada del autobús
  Yes
  2`);

test('a plain request to stop, or a wrong number, is seen', () => {
  expect(REQUESTS.filter((text) => !asksToStop(text))).toEqual([]);
});

test('other texts with the same words are not', () => {
  expect(OTHERS.filter(asksToStop)).toEqual([]);
});
