# Phrases for mail: whole sentences, polite and plain. They fit any story and state nothing about it.

report:
  - "For [the record|your records|your notes|the file], {text}"
  - "So that [you have it|it's] in writing, {text}"
  - "For [reference|your reference|completeness|information], {text}"
  - "In case [you're asked|anyone asks|it comes up|you need it], {text}"
  - "[Going by|According to|From] my notes, {text}"
  - "I've [checked|checked the file|checked my notes], and {text}"
  - "[Just so|So] you [know|have it], {text}"
  - "To save you [looking it up|a search|asking], {text}"
  - "I can confirm that {text}"
  - "[Please note|Note|Bear in mind] that {text}"
  - "[One|A] detail [for the file|to keep handy]: {text}"
  - "I should [mention|add|also say] that {text}"
  - "[Also|In addition], {text}"
  - "[Importantly|For what it's worth], {text}"
  - "[To be clear|For clarity|To avoid any doubt], {text}"
  - "You'll want to know that {text}"

commit:
  - "I'll {action}."
  - "I will {action}[, as a next step| from here]."
  - "On my [side|end], I'll {action}."
  - "[My next step|The next thing for me|My job now] is to {action}."
  - "I'm going to {action}."
  - "I've [made a note|set myself a reminder] to {action}."
  - "[In the meantime|Meanwhile|Next], I'll {action}."
  - "Unless [I hear otherwise|you'd rather I didn't], I'll {action}."
  - "I [plan|intend|still need] to {action}."
  - "I haven't forgotten that I need to {action}."
  - "It's probably [simplest|easiest] if I {action}."
  - "[From here|For my part], I'll {action}."
  - "Leave it to me to {action}."

request:
  - "[Could|Can|Would] you {action}?"
  - "{You}, [could|would] you please {action}?"
  - "Would you be able to {action}, {you}?"
  - "When you have a [moment|chance], please {action}."
  - "I'd be grateful if you could {action}."
  - "{You}, can I ask you to {action}?"
  - "It would help [a lot|me out] if you could {action}."
  - "Please {action}. Let me know once you have."
  - "Do you have time to {action}?"
  - "One for you, {you}: please {action}."
  - "I know you're busy, but could you {action}?"
  - "What I need from you is to {action}, if you can."
  - "{You}, I think you're best placed to {action}. Is that all right?"
  - "If it's not too much trouble, could you {action}?"
  - "Any chance you could {action}?"
  - "I was hoping you could {action}."
  - "Could you [find a moment|make time] to {action}?"
  - "A [small|quick] favor, {you}: would you {action}?"
  - "Are you OK to {action}? Tell me if not."

cite:
  - "The [background|earlier part] is in {ref} if you need it."
  - "This follows on from {ref}"
  - "For the history, see {ref}"
  - "You'll find the earlier [notes|discussion|details] here: {ref}"
  - "I won't repeat what's already in {ref}"
  - "If you're coming to this fresh, {ref} is the place to start."
  - "Please read this alongside {ref}"
  - "We covered some of this in {ref} already."
  - "In case you haven't seen it: {ref}"
  - "I went back over {ref} before writing."
  - "There's more on the same subject in {ref}"
  - "To save you searching, the earlier one is {ref}"
  - "I'm picking up where {ref} left off."
  - "[Previously|Earlier] on this: {ref}"
  - "It may help to have {ref} open as you read."
  - "Anyone who wants the longer version can look at {ref}"

project:
  - "This is part of {project}."
  - "For filing purposes, this [comes|falls] under {project}."
  - "We're [handling|treating|running] this as part of {project}."
  - "It's one of the pieces of {project}."
  - "In case the connection isn't obvious, this belongs to {project}."
  - "You'll see this listed under {project}."
  - "The work sits within {project}."
  - "If you've heard {project} mentioned, this is part of it."
  - "I'm keeping this with the rest of {project}, where it belongs."
  - "Please count this under {project} when you report on it."
  - "All of this is within the scope of {project}."
  - "On our side this goes under the name {project}, along with some related work."

locate:
  - "I'm [dealing|working] with {contact} at the {org} office in {place}."
  - "[Our|My] contact for this is {contact}, at {party} in {place}."
  - "Anything for {party} should go to {contact} at their {place} office."
  - "{Contact} is handling their end from the {org} office in {place}."
  - "I'll keep {contact} and the others in {place} informed."
  - "If you hear from the {org} office in {place} about this, please let me know."
  - "On their side, this sits with {contact} and the {org} team in {place}."
  - "I can take any questions for {party} to {contact} in {place}."
  - "Our correspondence on this is with {contact}, at {party} in {place}."
  - "Any call with {party} has to fit their office hours in {place}."

measure:
  - "The latest figure for {measure} is {reading}."
  - "For reference, the most recent reading of {measure} was {reading}."
  - "Our last report put {measure} at {reading}."
  - "On {measure}, we're currently at {reading}."
  - "I looked up {measure} while writing this, and the figure is {reading}."
  - "In case you're tracking {measure}, the current number is {reading}."
  - "The newest numbers show {measure} at {reading}."
  - "When I last checked, we had {measure} at {reading}."
  - "In case you're asked about {measure}, the latest figure is {reading}."
  - "One number to have on hand is {measure}, now at {reading}."
  - "As of the last count, the figure for {measure} stands at {reading}."
  - "I have {reading} as the latest for {measure}."

note:
  - "Some background on {area} that may help: {Text}"
  - "One thing to [bear|keep] in mind about {area} in general: {Text}"
  - "In case {area} is new to you: {Text}"
  - "A general point, not specific to this: {Text}"
  - "A reminder that applies across {area}: {Text}"
  - "You may know this about {area} already: {Text}"
  - "For those who don't deal with {area} often: {Text}"
  - "Something I find myself explaining a lot: {Text}"
  - "A side note while we're on {area}: {Text}"
  - "From my own notes on {area}: {Text}"

ask:
  - "[A quick|One] question: {text}"
  - "Can I just check, {text}"
  - "Apologies if you've covered this, but {text}"
  - "{You}, {text}"
  - "There's something I'm not clear on: {text}"
  - "For my own understanding, {text}"
  - "I expect someone will ask me this. {Text}"
  - "I may have missed this, but {text}"
  - "This may be obvious, but {text}"
  - "I meant to ask: {text}"
  - "Just so I have it right, {text}"

object:
  - "I have [one|a] [reservation|concern]. {Text}"
  - "I don't want to be difficult, but {text}"
  - "To be [honest|frank], {text}"
  - "I'm not [quite|entirely] comfortable with this. {Text}"
  - "Let me push back a little. {Text}"
  - "I may be in the minority, but {text}"
  - "Before this goes further, {text}"
  - "I'd rather say this now than later. {Text}"
  - "My hesitation is this: {text}"
  - "Tell me if I'm off base, but {text}"
  - "One thing bothers me. {Text}"
  - "For what it's worth, {text}"

acknowledge:
  - "Thanks, [noted|got it]."
  - "Noted, thank you."
  - "Thanks for letting me know."
  - "Understood[|, thanks]."
  - "Got it, thank you."
  - "Thank you for the [update|details|information]."
  - "That's clear, thanks."
  - "Thanks, {you}. I've made a note."
  - "I appreciate you [writing it out|spelling it out|sending this]."
  - "OK, thanks for [explaining|that]."
  - "Thanks for the quick [reply|answer]."
  - "That helps, thank you."
  - "Thanks, I'll keep this on file."
  - "Good, that's what I was after."
  - "I see, thanks."
  - "Thanks, that answers it."
  - "Thank you, {you}. I'll share this with the others on my side who need it."
  - "Thanks, it's useful to have this in writing."

accept:
  - "Will do."
  - "Yes, [of course|certainly]."
  - "Sure, leave it with me."
  - "Happy to[| do that]."
  - "No problem, I'll take care of it."
  - "That's fine, I'll [handle|see to] it."
  - "Yes, I can do that."
  - "It's on my list[| now]."
  - "Consider it done."
  - "I'll get to it as soon as I can."
  - "Yes. I'll write when it's done."
  - "Not a problem[| at all]."
  - "OK, I'll pick that up."
  - "Sure. I'll come back to you if I get stuck."
  - "I'll take that one."
  - "Glad to help with that."
  - "I was going to offer anyway, so yes."
  - "Can do, {you}."
  - "I've set a reminder and will see to it."
  - "Yes, I have room for that."
  - "All right, I'm on it."
  - "You can take that off your list; I'll do it."

decide:
  - "Thanks for raising it, {you}."
  - "Good. I'm glad we went over that."
  - "Thanks. I'll make a note that this came up."
  - "All right. Let me know if it still concerns you later on."
  - "Thanks for weighing in. We can come back to it if we need to."
  - "OK, let's leave it there for now."
  - "Thanks, I'll keep that in mind."
  - "Thanks, that was worth going through."

greet:
  - "Hi {you},"
  - "Hi {you},"
  - "Hello {you},"
  - "Hey {you},"
  - "{You},"
  - "{You},"
  - "Hi {you} -"
  - "{You} -"
  - "{You}:"
  - "Hi,"

greet_all:
  - "Hi all,"
  - "Hi both,"
  - "All,"
  - "Team,"
  - "Hello both,"
  - "Hi folks,"
  - "Hi {you} and all,"
  - "{You} (and all on copy),"
  - "Hi {you},"

greet_outside:
  - "Dear {you},"
  - "Hello {you},"
  - "Hi {you},"
  - "Hi {you},"
  - "{You},"

pleasantry:
  - "Hope your [day|week] is going [well|OK]."
  - "Sorry to add to your [inbox|reading pile]."
  - "I tried to [catch|find|call] you {lately} but [missed you|you were busy]."
  - "This seemed [too long|a bit much] for {channel}."
  - "We [ran out of time for|didn't get to] this at {forum}."
  - "I [thought|figured] an email would be [easier than finding a slot|quicker than a call]."
  - "Your calendar looked [full|packed], so I'm writing instead."
  - "Good to [see|run into|talk to] you {lately}."
  - "{Colleague} [suggested|said] I should [write to you|keep you in the picture]."
  - "I [meant|had hoped] to send this [sooner|before now]."
  - "You asked to be kept [posted|in the loop] on {thing}."

pleasantry_outside:
  - "[I hope|Hope] [you're|everyone at {org} is|you and the {org} team are] [well|doing well|keeping well]."
  - "[I hope|Hope] [things are|it's] [calm|not too busy|going smoothly] [at {org}|on your end|over there] [this week|at the moment]."
  - "[Thanks|Thank you|Many thanks] for [your time|making time|your message|the call|getting back to me] {lately}."
  - "I [tried|called|rang] [your desk|your mobile|the {org} office] {lately} [and missed you|without luck|but didn't leave a message]."
  - "[It was good|Good|Nice] to [speak|talk|hear from you|catch up] {lately}[|, however briefly]."
  - "[Apologies|Sorry] for [the slow note|the delay|not writing sooner]. I was [out|traveling|tied up] [on {day}|for part of last week]."
  - "I [talked|spoke|sat down] with {colleague} [here|on our side|on my team] {lately} and [said I'd write|offered to write to you|wanted to pass on where we are]."
  - "{Boss} [asked|reminded] me {lately} to [keep {org} informed|drop you a line|be in touch with you]."
  - "I have [some time off|some travel|a few days off site] coming up, so I [wanted to write|thought I'd write] [first|before then|ahead of that]."
  - "Your calendar and mine [rarely line up|never seem to match], so [here it is by email|I'm writing instead]."
  - "[Rather than|Instead of] [waiting for|holding this until] [our next call|{day}], I'm [sending it now|putting it in an email]."
  - "[I'm following up on|This follows|I'm writing further to] [our call|your voicemail|our conversation] [yesterday|last week|the other day|on {day}]."
  - "[Forgive|Excuse] [another email|one more message|a longish note] from [me|{company}] [in a busy week|on top of everything else]."
  - "{Colleague} [sends regards|says hello|asked to be remembered to you]."
  - "It [seemed|felt] [better|safer|more useful] to put this in writing than to [leave a voicemail|catch you between meetings]."
  - "[Please|Do] [pass|send] this along if [a colleague|someone else] at {org} is [covering for you|closer to it]."
  - "I'll [try to be brief|keep to the essentials], as I [know|expect|imagine] your [inbox|week|desk] is [full|crowded]."

close:
  - "[Let me know|Just ask|Write back] if you have [any questions|questions|questions about any of it]."
  - "[Happy|Glad] to [talk it through|go over it|jump on a call] if that's [easier|quicker]."
  - "[Tell me|Let me know|Do say] if I've [missed anything|left something out|got something wrong]."
  - "[Call|Ring|Message] me if [anything is unclear|any of that needs explaining]."
  - "[I'll write again|You'll hear from me] when there's [more to say|news]."
  - "That's [all|everything|it] [for now|from me]."
  - "I can [make|find] time for a [call|chat] if you want to talk."
  - "[Feel free to|Please] [forward this|pass this on] to anyone who [needs it|should see it]."
  - "[Just reply here|Ask] if you [need|want] more detail."
  - "I think that [covers it|is everything]."
  - "We can [go over it|pick this up] [next time we speak|when we next talk]."
  - "I'm [in and out of meetings|away from my desk a lot], but I'll [see replies|be checking mail]."
  - "I'd [be glad|like] to hear [what you think|your thoughts]."
  - "Please [keep replies on|reply in] this thread so [nothing gets lost|it all stays together]."

signoff:
  - "Thanks,"
  - "Best,"
  - "Regards,"
  - "Best regards,"
  - "Many thanks,"
  - "Thank you,"
  - "Kind regards,"
  - "Cheers,"
  - "All the best,"
  - "Talk soon,"
  - "Take care,"
  - "Thanks!"
  - "Best wishes,"
  - "With thanks,"

digress:
  - "P.S. I still have your [charger|umbrella|book], and I do mean to return it."
  - "P.S. There [are cookies|is cake|are bagels] in the kitchen if you hurry."
  - "P.S. If you've seen a [gray|green|red] notebook lying around, it's mine."
  - "P.S. I may be slow to reply on {day}, as I have a dentist appointment."
  - "P.S. Thanks for the restaurant tip, it was [great|just right]."
  - "P.S. My calendar is a mess at the moment, so ask before you trust it."
  - "P.S. I owe you a coffee."
  - "P.S. The printer near me is jammed again, so use the other one."
  - "P.S. Does anyone want some spare [moving boxes|plant cuttings|picture frames]?"
  - "P.S. I've moved desks and am now [by the window|near the stairs]."
  - "P.S. If you know a good [plumber|electrician|vet], I'm looking."
  - "P.S. Sorry about the noise on our last call, that was my neighbor's dog."
  - "P.S. We should get lunch sometime soon."
  - "P.S. I'm working from home on {day} to wait for a delivery."
  - "P.S. Someone left their glasses in the meeting room, and I have them."
  - "P.S. I'd love to see the vacation photos when you get a chance."
  - "P.S. My phone is nearly dead, so write rather than call."

aside:
  - "On a related note, {text}"
  - "For what it's worth, {text}"
  - "While we're on the subject, {text}"
  - "[Incidentally|By the way], {text}"

also:
  - "[Also|In addition|Separately], {text}"
  - "One more thing: {text}"
  - "I [should|meant to] [add|mention] that {text}"

# A value that came from the counterpart, said back to them. Chat uses these too.
confirm:
  - "[Just to confirm|To confirm|Confirming|Reading back] what [we have|I have|came] from [you|{org}]: {text}"
  - "[Please check|Tell me|Let me know|Please confirm] [whether|if] [I have this right|our notes agree|we understood you|this is correct|this matches]: {text}"
  - "[As I understand it|If I followed you|If my notes are right|Unless I misread you], {text}"
  - "[Going by|From|According to] what [you|your office|your colleagues] [sent|told|gave] [us|me], {text}"
  - "[To confirm what you told us|As we understand it|If we have it right], {text}"

explain:
  - "[Here is|This is] how we [usually|normally] handle these[|, as a reminder]. {Text}"
  - "[A little|Some] background for anyone who hasn't [been through|worked on] one of these[| before]. {Text}"
  - "A few things [hold for|apply to] [all|any] work of this kind. {Text}"
  - "Some general points, since [I get asked|they come up every time|{colleague} asked]. {Text}"
  - "The [ground rules|usual practice] [won't surprise you|may be familiar already]. {Text}"
  - "I've [copied|borrowed|taken] the next part from [our standing notes|the guidance] in {store}. {Text}"
  - "On [process|procedure], [nothing is special here|we're doing what we always do]. {Text}"

describe:
  - "For [anyone|those] outside {area}: by {thing} I mean {described}."
  - "In case [the name means nothing to you|you haven't come across {them}], {thing} {is} {described}."
  - "[As a reminder|In case this gets forwarded], {thing} {is} {described}."
  - "When [I|we] say {thing}, that's {described}."

goal:
  - "The [wider|overall] [aim|point] of {project} is [still |]to {goal}."
  - "[Remember|Keep in mind] that {project} [exists|is there] to {goal}."
  - "[Stepping back|For the bigger picture], {project} is meant to {goal}."

apart:
  - "[Please don't|Try not to] confuse this with anything you've heard about {sibling}."
  - "People [sometimes|often] mix up {thing} and {sibling}, so [please use the full name|be specific] when you pass this on."
  - "If you have [questions|something] about {sibling}, [please start a separate thread|let's take that separately]."

checklist:
  - "For reference, [part of|a few lines from] our [standard|usual] list (\"{heading}\"):"
  - "These are from the [general|standing] list in {store}, under \"{heading}\":"
  - "The [template|standard list] called \"{heading}\" [includes|has these, among others]:"
  - "In case you haven't seen it, here is part of our [list|template] called \"{heading}\":"

answers:
  - "[Some|A few] questions that [come up every time|I tend to get|people usually ask]:"
  - "{Colleague} [asked|sent] me [a few|some] general questions {lately}, and [the answers may help others|I'll answer them here]."
  - "To [save|head off] a round of replies, [here is what I'm usually asked|here are some answers in advance]."
  - "These came up [at {forum}|in {channel}], so I'll [repeat|copy] them here."

answers_outside:
  - "You [had|raised|asked] [a few|some] general questions {lately}, which I'll [answer|take] here."
  - "I [still |]owe you [some answers|replies to a few things you asked]."
  - "[Going|Coming|Turning] back to [your earlier questions|the questions from {org}|what you asked {lately}]:"
  - "[For your colleagues|So you can pass them on], here are [the answers to what you asked|your questions and my answers]."
  - "{Colleague} [passed on|forwarded|mentioned] [some|a few] [general|practical] questions from {org}."
  - "Your other questions[, briefly|, in turn|]:"

plan:
  - "[What's|Still] on my list[| for this]:"
  - "[Next|From here|On my side|At this end], I [will|plan to|intend to]:"
  - "[My|Here are my] [next steps|to-dos|actions][|, in no special order]:"
  - "[Things|What] I [have|still have|need] to do[| on this]:"
  - "Unless you [object|tell me otherwise|see a problem], [I'm going to|I'll|I plan to]:"

invite:
  - "If [any of this|something here|a detail above] doesn't match what you've [heard|been told], [tell me|say so] [now|soon], because I'd rather not have two versions going around."
  - "You don't need to reply unless [you disagree|something looks wrong|you want to be more involved], though [a quick word|a line] to say you've read it would be welcome."
  - "I've kept [the list of recipients|the distribution|the copy line] short, so please [add|bring in] anyone [in {area}|on your team] who [should see this|ought to know]."
  - "I'd [especially|particularly] like to hear from [anyone who deals|the people who work] with {thing} every day, since they [notice|see] things that I don't."
  - "Please [send|route] any questions for {contact} through me, so that {party} [hears one voice|isn't asked the same thing twice]."
  - "I'll give a short version at {forum}, and [I'd like to hear any doubts before then|questions can wait until then if they aren't urgent]."
  - "{Boss} [hasn't seen this write-up|will get a shorter version], so tell me if there's anything you'd [put differently|want stressed]."

reach:
  - "I'm [in meetings|tied up|away from my desk] for [most|much] of {day}, but [otherwise easy to find|I'll be reading mail]."
  - "If you'd rather talk, {day} [around|after] {time} is [clear|open|free] on my calendar."
  - "For [quick|small] things, {channel} will reach me [faster|sooner] than email."
  - "If you can't [reach|get hold of] me, {colleague} [knows where my notes are|can take a message]."
  - "I'm [happy|glad] to [walk|take] anyone through it, [in person or on a call|separately or together]."

papers:
  - "My [working|rough|running] notes are at {file} [if you want to comment|and are open to all of you]."
  - "[Everything|The paperwork|What I have] is [saved|filed] in {store}, under {org}."
  - "I've attached my [|own |working ]notes, which [say the same at greater length|are rougher but have more detail|go into more depth]."
  - "The [emails|messages] with {contact} are in {folder} if you want [the exact wording|to read them yourself]."
  - "I'm [keeping|tracking] [open questions|loose ends] at {sheet} so please add yours there."

invite_outside:
  - "If [any of this|anything above] differs from your own [notes|understanding], please [tell me|say so], as it's much easier to sort out now."
  - "You're welcome to [share|forward] this [within {org}|to your colleagues], and I'm glad to answer their questions directly."
  - "If someone else [at {org}|on your side] should be [copied on|getting] these, send me their [address|details] and I'll add them."
  - "I [realize|know] this is a lot for one email, so [take your time with it|feel free to answer in pieces]."
  - "A [short|brief] reply to say this has reached you would be [welcome|appreciated], as our mail is sometimes [filtered|held up]."

reach_outside:
  - "If a call would be easier, I'm [free|available] on {day} [from|after|around] {time}[|, our time]."
  - "I'm [away from my desk|hard to reach by phone] on {day}, but I'll [still see email|reply as soon as I'm back]."
  - "Should you not [get|reach] me, {colleague} can take a message and [will know where to find me|see that I get it]."
  - "[Replying here|Email] is the [surest|quickest] way to reach me, and [I'm happy to call you back|I can call if you prefer]."

papers_outside:
  - "I've attached [a copy of these notes|the same as a document|a printable version], in case that's [easier|handier] to [file|pass on|share at {org}]."
  - "Anything too [large|big] for email can go in {folder} and only [our two teams|the people on this thread] will see it."
  - "I'm keeping [our correspondence|everything from {org}] together, so [just ask|let me know|tell me] if you need anything sent again."
  - "You can also [pick|book] a time with me at {booking} whenever it suits."
  - "I've started a [shared|simple] list of open questions at {sheet} which you're welcome to add to."
  - "[Please keep|It helps if you keep] the subject line as it is when you reply, so that [{colleague} can find the thread|everything is filed together]."

thank:
  - "Thanks[| for this|, {you}]."
  - "[Thanks|Thank you] for [writing this up|the note|the details|sending this]."
  - "[Got it|Received|Read it], thanks."
  - "[Useful|Helpful|Good to have], thank you."
  - "I appreciate the [note|email|heads-up]."

questions:
  - "[A few|Some] [questions|things I couldn't find]:"
  - "Thanks. [Can|Could] you fill in [some gaps|the details] for me?"
  - "Before I pass this on:"
  - "For my own [notes|records]:"
  - "I'm [going|bound] to be asked the following:"

in_order:
  - "In [order|the same order]:"
  - "[Taking|Answering] those in turn:"
  - "[Sure|Of course]."
  - "Sorry, I should have [said|included these]."
  - "Here you [go|are]."

respond:
  - "Thanks. I'll [read it properly|go through it] {soon} and [come back to you|write] if anything is unclear."
  - "{Colleague} [asked me|was asking] about it {lately}, so I'll pass it along[| unless you object]."
  - "[No questions|Nothing to add] from me. [Tell me|Shout] if you [need a hand|want a second reader]."
  - "I'm [out|away] on {day}, so [catch me|ask] before then if you need anything from me."
  - "Thanks, I'd only [heard part of this|had this secondhand]. I've saved it in {store}."
  - "[Could you|Would you] say a word about this at {forum}? Not everyone reads their mail."
  - "[Seen|Read|Noted], thanks. [Keep me on the thread|Please keep copying me], even if I'm quiet."
  - "Good timing, I was [about|just going] to ask where this [stood|had got to]."
  - "You're closer to {thing} than I am just now, so I'll [defer to you|trust you] on the details. Thanks for including me."
  - "[Thanks|Got it|Noted|OK, thanks]."

respond_outside:
  - "Thank you. I'll [share this with|pass this to] my [colleagues|manager|team] and [come back with any questions|let you know if anything comes up]."
  - "[Received|This came through], thanks. I'm [traveling|out of the office] today and will read it properly on {day}."
  - "Thanks for [writing|keeping us informed]. Nothing [further|to add] from {org} [for now|at the moment]."
  - "[This|Your mail] [went to|landed in] my [junk|spam] folder, where I happened to be looking. I [will go through it|have marked you as safe]."
  - "[Thank you|Thanks|Many thanks]. [I've added this to|This has gone into|I've saved it in] our [file|records|folder]. We [meet|talk] internally on {day}, so [you may hear from me after that|the timing is good]."
  - "[Noted|Received], with thanks."

respond_social:
  - "Thanks for organizing[|, {you}]! I'll [tell|pass it on to] [my team|the others]."
  - "[Nicest|Best] thing in my inbox [today|all week]."
  - "Let me know if you need a hand, I have some time on {day}."
  - "I [nearly|almost] deleted this unread. Glad I didn't."
  - "Does {colleague} know? It's just their kind of thing."

forward:
  - "[FYI|FYI, see below|See below]."
  - "[I should have copied you on this|I left you off this by mistake], sorry. [Nothing for you to do|No action needed][| yet]."
  - "[Forwarding|Passing this on] [since|as] you [asked about|were asking about] {thing} {lately}."
  - "[Sending|Forwarding] this so you've seen it before {forum}. [Start from the bottom|The first mail has the substance]."
  - "In case {boss} asks you about {event}, [here's the thread|this is where it stands]."
  - "You weren't on this one. [Worth a skim|Have a look] when you [get a moment|can]."

forward_outside:
  - "FYI, [my thread with|what I sent to|the latest with] {contact} at {org}."
  - "[Below is|Here's] what {party} has had from me, so that we tell them the same thing."
  - "[Internal only|Just between us], {contact} is not on this. Keep it handy in case they call while I'm out."
  - "For your {org} file. [No need to write to {contact}|Please don't reply to them directly]."

forwarded:
  - "Thanks, I hadn't seen [this|any of this]."
  - "[Got it|Thanks]. [Copy me|Keep me on it] from here on, please."
  - "[Read|Skimmed] it, thanks. I'll [find you|ask] on {day} if I have questions."
  - "Thanks. {Colleague} [mentioned|brought up] some of it {lately}, but not the details."
  - "[Filed|Saved], thank you."
  - "Thanks for thinking of me. [Nothing to add|No concerns] [for now|at first reading]."

# Episodes: A is the lead, and B someone else.
mixup:
  - ["B: Is this about {sibling}? I may have the two mixed up.", "A: No, it's {thing}. [They're easy to confuse|Both come under {area}], so I should have been clearer."]
  - ["B: I've filed this under {sibling}. Tell me if that's wrong.", "A: It belongs under {thing}, if you don't mind moving it."]
  - ["B: I [nearly sent this on|was about to send this] to the people who look after {sibling}. Is it theirs?", "A: No, this one is about {thing}."]

newcomer:
  - ["B: Forgive me, I know the name but not much more. What exactly {is} {thing}?", "A: Sorry, I should have explained. {Thing} {is} {described}."]
  - ["B: Just to be sure, by {thing} you mean {described}?", "A: [Yes, exactly|That's right|Yes, that's the one]."]

misread:
  - ["B: Am I meant to do something with this, or is it for information?", "A: For information. I'll ask outright if I need anything."]
  - ["B: {Day} is fine for me.", "A: I think that was meant for another thread?", "B: It was, sorry. Please ignore."]
  - ["B: Did this go to {contact} as well? I can't tell on my phone.", "A: No, only to the people you see here."]

errand:
  - ["B: Could we go over this in person? I'm free on {day} after {time}.", "A: {Day} is [difficult|full] for me, so I've sent an invitation for {otherday}: {invite}"]
  - ["B: Was there meant to be an attachment? I don't see one.", "A: There wasn't, but I've attached my notes [this time|now] in case they help."]
  - ["B: Where are you keeping the paperwork for this? I looked in {store}.", "A: It's in {folder} and you should be able to open it now."]
  - ["B: Do you mind if I send this on to {colleague}?", "A: [Not at all|Go ahead]. Please send the whole thread rather than a summary."]
  - ["B: Can you give me a short version for {boss}?", "A: I'd forward my first mail as it is. I can join you on {day} if there are questions."]
  - ["B: Shall I put this on the agenda for {forum}?", "A: Yes please, as a short item. I'll talk from this email, so no slides."]

errand_outside:
  - ["B: Could we have a [short|quick|brief] [call|word] about this? {Day} at {time} would suit me.", "A: That works. Here is a link for {day}: {call}"]
  - ["B: Would you have time to talk on {day}?", "A: I'm afraid I'm out that day. Would {otherday} at {time} do?", "B: Yes, {otherday} is fine. Please send an invitation."]
  - ["B: [Could|Would] you send this as a [document|PDF]? [Our filing system doesn't take emails|It's easier to circulate at {org}].", "A: Of course, I've attached it."]
  - ["B: I'll be away on {day}. [Is there anything you need|Do you need anything|Will you want anything] from [me|{org}] before then?", "A: Nothing beyond what's in my [note|email|message], [thanks|thank you]. [Anything else|The rest] can wait until you're back."]
  - ["B: Who should [I|we] [contact|write to|call] if you're [away|out]?", "A: [Write to me|Use this address] as usual and {colleague} will pick it up."]
  - ["B: I have [some|a few] [files|scans|documents] for you that are too [large|big] to mail. Where [can|should] I put them?", "A: Please upload them to {folder} and tell me if it gives you any trouble."]

motive:
  - "{Colleague} [asked me|wanted to know] {lately} and I [couldn't say|had no idea|didn't want to guess]."
  - "I'd like to [know|have an answer|be sure] before {forum}."
  - "I [looked|searched] in {store} but [may have missed it|didn't get far]."
  - "[No rush|Not urgent], [any time before {day} is fine|whenever you get to it]."
  - "I'm [seeing|talking to] {boss} on {day} and it [may|could well] come up."
  - "[Apologies|Sorry] if [that was|it's been] covered in {channel}, I'm behind on it."

motive_outside:
  - "[My manager|A colleague here|Someone on my team] [is bound to ask|asked me {lately}]."
  - "We [meet|have a team call|talk internally] on {day}, and I'd like to [know by then|have an answer ready]."
  - "[No rush|It isn't urgent], [any time before {day} is fine|a line by email will do]."
  - "I'd [like to|rather] [get it right|be sure] before I [pass this on|brief the others] at {org}."

# A plain first line to an outsider. {noun} is the kind's own word, such as "audit".
regarding:
  - "[I'm writing|This is|This note is] [about|regarding] the {name} {noun}."
  - "[Here is|I have|This is] [an update|a short update|a note] on the {name} {noun}[| for you]."
  - "[Here's|This is] where the {name} {noun} stands[| today| on our side]."
  - "I [wanted to|thought I should|promised to|meant to] [write|be in touch|drop you a line|update you] about the {name} {noun}."
  - "[Here's the latest|I have some details|Here is more] on the {name} {noun}."
  - "I'm [checking in|getting in touch|following up] [about|on|regarding] the {name} {noun}."
  - "[Please add this to|This is for|Here's something for|One more item for] [your|the {org}] [file|notes|records] on the {name} {noun}."
  - "[A few|Some] [words|lines|details] [from our side|from {company}|from me] [on|about|concerning] our {name} {noun}."
  - "[My subject|The topic|What brings me to your inbox] [today|this time] is our {name} {noun}."
  - "[Let me|I'd like to|Allow me to] [bring you up to date|fill you in|catch you up] [on|about] our {name} {noun}."
  - "[Below is|What follows is|You'll find below] [our position|where we are|the state of play] on this {name} {noun}."
  - "I [believe|understand|gather] you're [the right person|my contact] at {org} for our {name} {noun}."
  - "[Some|A little|A bit of] [news|information|detail] [for you|for {org}] [on|about|regarding] our {name} {noun}."
  - "[May I|Can I|Could I] [borrow|have|take] [a minute|a moment|a few minutes] [for|on] our {name} {noun}?"
  - "[Turning|Coming back|Returning] to our {name} {noun}, [here's|this is] [what I have|how things look|our side of it]."
