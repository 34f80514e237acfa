# Phrases for meeting transcripts: spoken and a little messy. They fit any story and state nothing about it.

report:
  - "So, for the record, {text}"
  - "Just so everyone has it, {text}"
  - "I've got it [here|in front of me], {text}"
  - "Let me [check|look]. Yeah, {text}"
  - "For the notes, {text}"
  - "[Um|Uh], what I have is, {text}"
  - "Looking at my notes, {text}"
  - "I'll just read it out. {Text}"
  - "And in case anyone asks, {text}"
  - "[Hang on|Wait|One sec], I [wrote|jotted|noted] it down. {Text}"
  - "I should [say|mention], {text}"
  - "For anyone listening back, {text}"
  - "Let me scroll down, okay, {text}"
  - "[Worth writing down|Pens ready|One for your notes]. {Text}"
  - "I checked before the call, and {text}"
  - "So we're all working off the same thing, {text}"
  - "Where is it, here. {Text}"
  - "Oh, and while I remember, {text}"
  - "What I can tell you is {text}"
  - "It's in [my other window|another tab|my notebook], [one sec|hang on|bear with me]. {Text}"

commit:
  - "I'll {action}."
  - "[Okay|Yeah|Right], I'll {action}."
  - "I can {action}, that's fine."
  - "Put me down to {action}."
  - "Let me, [um|uh], let me {action}."
  - "So I'm [going to|gonna] {action}."
  - "After this I'll {action}."
  - "I'm writing myself a note to {action}."
  - "I guess I'll {action}, then."
  - "What I'll do is {action}."
  - "I'll, I'll {action}, and let you know."
  - "I need to {action}, so I'll do that."
  - "It's probably easiest if I {action}."
  - "And then from my side, I'll {action}."
  - "I'll {action}. Remind me if I don't."
  - "Leave it with me, I'll {action}."
  - "Tell you what, I'll {action}."
  - "I was going to {action} anyway."
  - "So my homework is to {action}."

request:
  - "{You}, [can|could] you {action}?"
  - "Could you, [um|uh], {action}, {you}?"
  - "{You}, are you okay to {action}?"
  - "Can I put you down to {action}, {you}?"
  - "And {you}, would you {action}?"
  - "Someone needs to {action}. {You}, maybe?"
  - "{You}, do you want to {action}?"
  - "If you've got time, {you}, could you {action}?"
  - "{You}, sorry, one for you. Can you {action}?"
  - "It'd be great if you could {action}, {you}."
  - "Can I ask you to {action}, {you}?"
  - "So, {you}, if you could {action}, that'd help."
  - "{You}, any chance you can {action}?"
  - "Maybe, {you}, you could {action}?"
  - "After the call, {you}, can you {action}?"
  - "I hate to volunteer you, {you}, but could you {action}?"
  - "{You}, I think it makes sense for you to {action}. Yeah?"
  - "Oh, and {you}, please {action}, if you don't mind."

cite:
  - "The earlier one is {ref} if you need it."
  - "There's some background in {ref} if you want it."
  - "This follows on from, [um|uh], {ref}"
  - "I've got {ref} open here."
  - "If you haven't seen {ref} it's worth a look."
  - "Some of this is in {ref} already."
  - "It's all written down in {ref} anyway."
  - "For the history, go to {ref} after the call."
  - "We're sort of picking up from {ref} here."
  - "I won't go through {ref} again."

# Nobody reads a link aloud.
paste:
  - "I'll put the earlier one in the chat. (In the call's chat: {ref} )"
  - "There's some background, [I'm pasting it now|let me paste it]. (In the call's chat: {ref} )"
  - "This follows on from, [um|uh], hang on, I'll find the link. (In the call's chat: {ref} )"
  - "For the history, [open this|have a look at this] after the call. (In the call's chat: {ref} )"
  - "We're sort of picking up from the thing I just shared. (In the call's chat: {ref} )"
  - "It came up before, in {ref} I think."
  - "The one to read is {ref}"
  - "For the notes, the earlier one is {ref}"
  - "I was rereading {ref} just before this."
  - "You should be able to open {ref} from your side."
  - "So there's {ref} which has the earlier part."

project:
  - "This is part of {project}, by the way."
  - "So this all [comes|falls|sits] under {project}."
  - "It's, [um|uh], it's one of the {project} pieces."
  - "For the notes, this is {project}."
  - "We're doing this as part of {project}."
  - "If you've heard people say {project}, this is part of that."
  - "And it belongs to {project}, just so that's clear."
  - "I'm counting this under {project}."
  - "It's in with the rest of {project}."
  - "The umbrella for this is {project}."
  - "So, {project}, this is one bit of it."
  - "Just to place it, we're inside {project} here."

background:
  - "For anyone who's newer: {Text}"
  - "Just a bit of background on us: {Text}"
  - "You know this, but it's good to repeat: {Text}"
  - "Stepping back for a second: {Text}"
  - "A general thing about {company}: {Text}"
  - "So, big picture: {Text}"
  - "At the risk of stating the obvious: {Text}"
  - "Quick bit of context, um: {Text}"
  - "For whoever listens to this later: {Text}"
  - "And remember who we are here: {Text}"

locate:
  - "{Party} is based in {place}, by the way."
  - "They're in {place}, {party}, I mean."
  - "So {party} is, [um|uh], over in {place}."
  - "If you don't know them, {party} is in {place}."
  - "{Party} works out of {place}."
  - "And {party} is based in, where is it, {place}."
  - "Just for geography, {party} is in {place}."
  - "Remember {party} is out in {place}."
  - "It's {place}, where {party} is based."
  - "I looked it up, {party} is located in {place}."

measure:
  - "The latest on {measure} is {reading}."
  - "We're at, [um|uh], {reading} on {measure}."
  - "I pulled up {measure}, and it says {reading}."
  - "Last number I saw for {measure} was {reading}."
  - "Just for reference, {measure}, {reading}."
  - "The report has {measure} at {reading}."
  - "If you're wondering about {measure}, the figure's {reading}."
  - "On {measure}, let me look, {reading}."
  - "So right now I've got {reading} for {measure}."
  - "I checked {measure} before we started, and we're at {reading}."
  - "Most recent reading, this is {measure}, is {reading}."
  - "And there's {measure}, sitting at {reading}."

note:
  - "One thing to keep in mind: {Text}"
  - "Just as background: {Text}"
  - "In case not everyone knows: {Text}"
  - "The way it was explained to me is: {Text}"
  - "Stop me if you know this: {Text}"
  - "Sort of a side note: {Text}"
  - "And this is just in general: {Text}"
  - "For people who don't do this every day: {Text}"
  - "I always have to remind myself: {Text}"
  - "Oh, useful thing to know: {Text}"
  - "A bit of context, [um|uh]: {Text}"
  - "It's maybe worth saying: {Text}"

ask:
  - "Can I ask, {text}"
  - "Quick question, {you}. {Text}"
  - "Sorry, {text}"
  - "Maybe I missed it, but {text}"
  - "So, [um|uh], {text}"
  - "Just so I understand, {text}"
  - "Before we move on, {text}"
  - "[Dumb|Basic|Naive|Silly] question[, maybe|, sorry|]. {Text}"
  - "{You}, {text}"
  - "I was wondering, {text}"
  - "Can I jump in? {Text}"
  - "Help me out here. {Text}"
  - "What I wanted to ask was, {text}"

object:
  - "I don't know. {Text}"
  - "[Can I|Could I|Mind if I] [push back|be awkward|raise a doubt]? {Text}"
  - "I mean, honestly, {text}"
  - "Sorry to be difficult, but {text}"
  - "Hang on, though. {Text}"
  - "I'm not [convinced|totally there|quite sold]. {Text}"
  - "Okay, but here's the thing. {Text}"
  - "Maybe it's just me, but {text}"
  - "Well, [um|uh], {text}"

acknowledge:
  - "Okay."
  - "Mm-hmm."
  - "Right."
  - "Yeah."
  - "Got it."
  - "Uh-huh."
  - "I see."
  - "Okay, [yeah|sure|right]."
  - "Right, right."
  - "Yep."
  - "Sure."
  - "Mm."
  - "Ah, okay."
  - "Understood."
  - "All right."
  - "Gotcha."
  - "Noted."
  - "Oh, okay."
  - "Okay, thanks."
  - "Hm, okay."
  - "I'm with you."
  - "Right, okay."
  - "Okay, got that."
  - "Yeah, I follow."
  - "Thanks, {you}."
  - "That's clear."
  - "Mm, right."
  - "Writing that down."
  - "Yeah, okay."
  - "That helps."
  - "All right, thanks."
  - "Okay, I've got that down."
  - "Ah, right."
  - "Mm-hmm, yeah."
  - "Thanks for that."
  - "Yeah, no, understood."
  - "Right, I get it."

accept:
  - "Yeah, [sure|can do]."
  - "Will do."
  - "Yep, I'll take it."
  - "Sure, no problem."
  - "Uh, yeah, I can do that."
  - "Okay, put me down."
  - "Of course."
  - "Yeah, that's fine."
  - "Mm-hmm, writing it down."
  - "Happy to."
  - "Sure, after this."
  - "Yep, leave it with me."
  - "Okay, yeah, that's mine."
  - "I can, yeah."
  - "All right, I'll do it."
  - "Yeah, I've got room."
  - "No, yeah, absolutely."
  - "On it."
  - "Sure, just put it in the notes so I remember."
  - "Yeah, I was going to offer."
  - "Um, yes. Yes, I can."
  - "You got it."
  - "[Okay|Sure|Yes], I'll [let you know|tell you] when it's [done|finished]."

# These follow the last word on an objection, which may be a concession, a condition or an offer.
decide:
  - "[Okay|All right|Right][|, thanks|, thank you]."
  - "[Okay|All right]. Thanks[ for raising it|, {you}]."

# The counterpart's own figure is read back to them.
confirm:
  - "[Let me|I'll just] read back what [I have|we got] from [you|your side]. {Text}"
  - "[Going by|From] what you [sent|gave] us, {text}"
  - "[Tell me|Say] if [I've got this right|my notes match yours], {you}. {Text}"
  - "[Just|Only] to confirm [your figure|what you told us], {text}"
confirmed:
  - "[Yes, that's right|That's correct|Correct|That's what I have, yes|Yes, that's it]."

# A question about such work in general, once this piece of it is over.
in_general:
  - "[For next time|For future reference|Thinking of the next one], {text}"
  - "[This is|It's] [more of a general question|not about this one|really for next time|a broader question][, sorry|, {you}|]. {Text}"
  - "[In general|As a rule], [I mean|not just this time], {text}"
  - "[A general one|One for the future], {you}. {Text}"

interrupt:
  - ["Sorry, you cut out there for a second.", "Where did you lose me?", "Just the last few words. I got the gist, go ahead."]
  - ["{You}, I think you just went on mute.", "Sorry, I hit the button by accident. You didn't miss anything."]
  - ["Are you sharing something? I only see your face.", "No, I'm just reading from my notes. I'll send them afterward."]
  - ["Hang on, someone's at the door.", "Sure, go ahead.", "Sorry about that, it was a delivery. I'm back."]
  - ["I'm getting a lot of typing noise.", "That's me, sorry, I'm taking notes. I'll move the mic."]
  - ["Sorry, my battery's about to die.", "Do you want to grab the charger?", "Got it. Okay, go ahead."]
  - ["You've frozen on my end.", "Am I back?", "You're back. I think I heard all of it."]
  - ["Sorry about the barking, I'll mute when I'm not talking.", "No problem, we can barely hear it."]
  - ["Sorry, someone's asking if I have this room booked.", "Do you need to move?", "No, it's fine. Let's continue."]
  - ["One sec, my phone's ringing.", "Do you need to take it?", "No, it can wait. Go ahead."]
  - ["There's a siren going past, hold on.", "Sure.", "Okay, it's gone."]
  - ["I think there's a bit of a lag on my side.", "Okay, I'll leave a gap so you can jump in."]
  - ["Sorry, I got dropped for a second there.", "We noticed, so we waited. You didn't miss anything."]
  - ["Can you slow down a little? I'm taking notes.", "Sorry, yes. Tell me when you're ready.", "Okay, go ahead."]
  - ["My headphones just died, can you still hear me?", "Yes, with a bit more echo.", "Okay, let's keep going."]
  - ["How are we doing on time?", "We're fine, I think. I'll keep an eye on it."]

correct:
  - ["[Sorry|Wait|Hang on], is this the [thing|one] {colleague} [mentioned|brought up] {lately}?", "No, that's separate.", "Ah, okay. I had them mixed up."]
  - ["Is there a document I should have open for this?", "No need, I'll talk through it and send notes afterward."]
  - ["Hang on, didn't we cover this one already?", "I think you're thinking of a similar one.", "I probably am. Go ahead."]
  - ["I thought this call was about something else, sorry.", "That's probably the other invite.", "Oh, right. Okay, I'm with you."]
  - ["Am I supposed to be presenting anything?", "No, you're fine, just jump in when you have something."]
  - ["Are we talking in general, or about this one case?", "Mostly this one.", "Okay, thanks."]
  - ["Should I have read something first?", "No, we're going through it now.", "Okay, good."]
  - ["Do you want questions as we go, or at the end?", "As we go is fine, just interrupt me."]

digress:
  - ["Side note, has anyone else's calendar gone strange?", "Mine shows everything twice.", "Okay, not just me."]
  - ["Oh, before I forget, nothing to do with this, I have your charger.", "That's where it went.", "I'll bring it in."]
  - ["Quick tangent, did you ever try that lunch place?", "I did. Good, but slow.", "Noted."]
  - ["This is not work, but how did the move go?", "We're still living out of boxes.", "That lasts a while."]
  - ["Unrelated, are you around on {day}?", "I think so. Send me something.", "Will do."]
  - ["As an aside, I love that the transcript tries to spell our names.", "It has never once got mine."]
  - ["Different subject, is it cold in the office?", "Freezing. I've got my coat on.", "I'll bring a sweater."]
  - ["Not related, but did you get your laptop fixed?", "They gave me a loaner. It's very heavy."]
  - ["Sorry, tangent, how do you blur the background?", "It's under the little dots.", "Oh, look at that."]
  - ["Completely separate, is {colleague} back?", "I saw a green dot earlier.", "Okay, I'll try after this."]
  - ["While I think of it, and it's not about this, thanks for the book.", "Oh, did you like it?", "I'm halfway."]
  - ["Side thing, did you find parking okay?", "Eventually. I'm practically in the next town."]
  - ["Quick aside, is the coffee machine working?", "It's making a noise, but coffee does come out."]
  - ["Sorry, this is off the subject, are you still running?", "On and off. Mostly off.", "Same."]
  - ["Oh, separate thing, I can't make our usual slot.", "That's fine, move it wherever."]
  - ["Small detour, have you booked any time off?", "Not yet. I keep opening the form and closing it."]

logistics_outside:
  - - "I tried to open the shared folder and it asked me to request access."
    - "That happens when it's sent to a different address than the one you sign in with. Which do you use?"
    - "The one on the invite."
    - "Okay, I'll add that [one|address] again [after the call|when we're done|{soon}]."
  - - "I've got some time off coming, and I don't want things sitting in my inbox."
    - "Thanks for telling us. Is there someone we should write to while you're out?"
    - "There will be. I'll put the name in my automatic reply and introduce you."
    - "Perfect, that's all we need."
  - - "Our email system strips out large attachments, so if you've sent anything big I may not have it."
    - "Good to know. Would a link be better?"
    - "Links are fine, [as long as|provided] I don't [need|have] to [create an account|sign up for anything]."
    - "I'll make sure you don't."
  - - "[Will there be|Are you sending|Do we get] [notes|a summary] [from|after] this? I'm trying to listen and type and doing both badly."
    - "Yes, I'll send a recap, so don't worry about typing."
    - "Thank you. Can I forward it internally?"
    - "Of course, and tell me if I've got anything wrong."
  - - "[When|If] there's [something|anything] to sign, is electronic [all right|okay|acceptable] with you?"
    - "Generally, yes. If anything ever needs ink we'd tell you up front."
    - "Good, that's much quicker for us."
  - - "I've ended up with several versions of the same document and I'm not sure which is current."
    - "[Yeah|Sorry], that's what [we get for|comes of] [attaching|emailing] things. [Go by|Trust|Use] whatever's in the [shared |]folder."
    - "Okay, I'll [delete|get rid of] [my copies|mine] so I'm not [tempted|confused again]."
  - - "Could you send an agenda ahead of these? It helps me work out who to bring."
    - "Sure. It'll [only|just] be a few [bullets|lines|headings], is that [enough|okay]?"
    - "Plenty. It's really so I can tell people they don't have to come."
  - - "Your invites show up at a strange time in my calendar. I think it's a time zone setting."
    - "Oh, that could be on our end. I'll write the time in the text as well."
    - "That would help. I nearly missed this one."
  - - "A colleague of mine may want to sit in at some point, just to listen. Is that okay?"
    - "Of course. Just [forward|pass on] the [invite|link], [you don't need to ask|no need to check first]."
    - "Thanks. I'll [give them the background|brief them] [first|beforehand] so we don't [start from scratch|lose time]."
  - - "{Theirs} has asked me to [check|confirm] that we have your company details right."
    - "Sure. If you send over what you have, I'll get someone to look through it."
    - "It's a form, I'm afraid. Quite a long one."
    - "They always are. Send it along."
  - - "Would you rather I save up my questions or send them as they come?"
    - "As they come is fine, but keep them on one thread if you can."
    - "I can do that. I'll number them so nothing gets skipped."
    - "Even better."
  - - "Is the recording something I can get a copy of?"
    - "I should be able to share the transcript. It's a bit rough on names."
    - "That's fine, it's only to jog my memory."
    - "[Okay|Sure], I'll [look at|check] the sharing [settings|options] {soon}."
  - - "Some of your emails have been landing in my junk folder, I only just noticed."
    - "Oh no. Is it mine, or the automatic ones?"
    - "Mostly the automatic ones. I've marked them safe now."
    - "Thanks. If we ever seem quiet, check there first."
  - - "Would it be useful to meet in person at some point? It doesn't have to be soon."
    - "I'd like that. Give us a bit of notice so we can get a room and a visitor badge."
    - "Sure. I'll see when I'm next traveling and let you know."
  - - "How much of what you send can I share with my colleagues?"
    - "Anyone on your side who's working on it is fine. If something's more sensitive, we'll mark it."
    - "Okay. And the same goes for ours, please."
    - "Of course."
  - - "Could we keep the subject lines consistent? I file everything by subject."
    - "Yes, sorry, I have a habit of starting new ones. I'll [reply on|stick to|keep to] the [existing|same|original] thread."
    - "Thank you. It's a small thing, but it saves me a lot of searching."
  - - "Do you want comments in the document itself, or in an email?"
    - "In the [document|file|margin], [if you can|please|ideally]. [Then|That way] we can [see|tell] what they [refer to|are about]."
    - "All right. I'm not sure it notifies you, so I'll drop you a line when I'm through."
  - - "Our office [closes|is shut] for [some|a few] holidays that [you may not have|aren't on every calendar]. [Should|Shall] I send you [the list|the dates|our calendar]?"
    - "[Please do|Yes], and I'll [send|share] ours. [That has|Holidays have] [tripped us up|caught us out] before."
    - "Same here. I'll [write to|email] you {soon}."
  - - "Would you mind if we used our meeting tool next time? This one's [awkward|slow|temperamental] on our [laptops|machines|network]."
    - "Not at all. Send the link and I'll swap it into the invite."
    - "Thanks. It runs in the browser, so there's nothing to install."
  - - "Is there one list of who's doing what? I've got bits of it in different emails."
    - "I keep one for our side. I can put it somewhere you can see it."
    - "That'd be great, and I'll add ours."
    - "Just [put|add] [a name|an owner] [next to|beside] each [line|item]."
  - - "My [phone|direct|office] number's changing, we're [getting|moving to] a new [system|provider]."
    - "Okay. Will the old one forward?"
    - "In theory. I'd use email until I've seen it work."
    - "[Understood|Okay|Right], I'll [watch|check] your signature for the new [one|number]."
  - - "{Theirs} likes a [short|brief] written update [now and then|once in a while]. Could I [borrow|copy|quote] from your [recaps|notes]?"
    - "Please do. I can put a summary at the top, if that saves you rewriting."
    - "It would. Anything longer than a screen doesn't get read."
  - - "If there's nothing to discuss, are you okay with canceling a call? I won't be offended."
    - "Absolutely. Either of us can, just send a note beforehand."
    - "Good, I'll do the same."
  - - "Where should [paperwork|forms|documents] go, to you or to [some general|a shared|a central] address?"
    - "Send it to me and I'll route it. The general one works, but I don't see it."
    - "Okay. [Will|Could] you [let me know|tell me|confirm] when [it's arrived|you have it]?"
    - "Yes, I'll always reply, even if it's one word."

next_item:
  - "Okay, next thing."
  - "Moving on."
  - "[Right|Okay|So], what else [have we got|is there|is on the list]."
  - "Let's go to the next one."
  - "So that's that. Um, next on my list."
  - "Can we switch topics?"
  - "I've got [another item|something else|other business], if we're [done|finished] [there|with that]."
  - "Okay, different subject."
  - "I'm watching the [clock|time], so let's [move along|press on|keep going]."
  - "Anything else on that? No? Okay, next."
  - "While [I have you|we're here|we're together], there's [something else|other business|a bit more]."
  - "[Let me|Let's] see what's [next|left][ here| on the list|]."
  - "All right, changing gears."
  - "Let's [leave|park] [that|it] there and [take|do] the next [item|one]."
  - "Oh, and there was another thing."
  - "Okay, scrolling down the agenda."

wrap:
  - "Okay, so, who's doing what."
  - "[Let me|I'll] just [run|go|read] through the [actions|to-dos|follow-ups]."
  - "[We're nearly out of time|Time's almost up|The clock's against us], so, [next steps|actions|to-dos]."
  - "Before we [go|finish|hang up], let's [list|collect|note] the [to-dos|actions|follow-ups]."
  - "[Right|Okay|Good], [so what are we|what are we|what're we] [each|all] taking [away|on]?"
  - "Let's wrap up. Um, actions."
  - "[So|Okay|Right], to [recap|sum up|confirm] what [happens|comes] next."
  - "I [want|need] [a name|an owner|a person] [on|against|beside] [everything|each action|every item]."
  - "[Okay|Right|So], [let me|I'll] read back [my list|what I have|the actions]."
  - "Last thing, follow-ups."
  - "[I think that's everything|That's my whole list|We've covered it], so, [homework|actions|next steps]."
  - "Quickly, before [people drop|we scatter|anyone leaves], [next steps|actions|follow-ups]."
  - "[All right|Okay|So], what [happens|needs doing|do we do] [after this|next|from here]?"
  - "[So|And|Okay,] where does that leave us[, action-wise| on actions| on follow-ups]?"

bye:
  - ["Okay, thanks, everyone.", "Thanks. Bye."]
  - ["I think that's it.", "Yep, nothing from me.", "Great, talk soon."]
  - ["I've got to [jump|run|get] to [another call|my next thing|an interview].", "Go, go.", "Thanks, bye."]
  - ["Anything else?", "No, I'm good.", "Okay, see you."]
  - ["Thanks for your time, {you}.", "Any time. Take care."]
  - ["I'll send the notes around.", "Thanks, appreciate it.", "Bye now."]
  - ["[All right|Okay|Well], I'll let you go, {you}.", "[Okay|Thanks]. [Enjoy your day|Take care|Have a good one].", "You too."]
  - ["Let me stop the recording.", "Okay. Bye, all."]
  - ["[Message|Call|Email] me if [anything comes up|you need to|something's unclear], {you}.", "Will do. See you."]
  - ["That was useful, thanks.", "Yeah, glad we talked.", "Okay, bye."]
  - ["Are we done?", "I think we're done.", "Great. Thanks."]
  - ["[Oh|Wait|Ah], [one more|also|last thing], no, [it can wait|never mind|it'll keep].", "Sure?", "Yeah, I'll write to you. Bye."]
  - ["Good to talk to you.", "Likewise. Until next time."]
aside:
  - "Side note, {text}"
  - "For what it's worth, {text}"
  - "While we're on the subject, {text}"
  - "[Incidentally|By the way], {text}"
explain:
  - "Just so [everyone knows|it's clear|we all remember] how we [usually|normally] [do|handle|run] these. {Text}"
  - "[I'll|Let me] [go over|cover|run through] the [standard|routine|usual] [part|bit]. {Text}"
  - "[Let me|I'd like to] [remind everyone of|read out] [the ground rules|our standard notes|the usual guidance]. {Text}"
  - "[This is for|A word for|Just for] anyone who hasn't [been through|done|seen] one of these[ before|]. {Text}"
  - "[Some|A little|A bit of] [background|context] on how we [work|operate|do things]. {Text}"
  - "[Now, some|Next, a few|Here are some] [things|points|basics] people [tend to forget|always ask about|skip over]. {Text}"
  - "This [goes for|applies to|holds for] [every|any] {noun}, [not just|not only] [this one|today's]. {Text}"
  - "It's worth [spelling out|going over] how this works. {Text}"
recap:
  - "[Quick|A short] recap first. {Text}"
  - "So, where we [got to|left it]. {Text}"
  - "Just to get everyone on the same footing, {text}"
  - "[I'll|Let me] [read out|repeat|go over] what [we know|I've got|is on file]. {Text}"
  - "For anyone who missed the earlier [bits|rounds], {text}"
  - "[Going by|From] my notes, {text}"

# Each speaker has a few of these as a habit.
filler: ["um", "uh", "um", "uh", "you know", "um", "I mean", "uh", "you know", "er"]

# What was said, and what a transcriber hears. None makes another word of it, which would read as bad grammar.
slip:
  - [shortcut, short cut]
  - [whiteboard, white board]
  - [paperwork, paper work]
  - [feedback, feed back]
  - [notebook, note book]
  - [handover, hand over]
  - [inbox, in box]
  - [spreadsheet, spread sheet]
  - [checklist, check list]

# These can follow any statement, so none shows surprise or passes judgment.
backchannel:
  - "[Mm-hmm|Mm|Uh-huh][.|, yeah.|, okay.|, right.]"
  - "Mm-hmm."
  - "[Yeah|Yep|Right|Okay|Sure]."
  - "[Yeah|Right|Okay], [sure|okay]."
  - "[Okay|All right][|, thanks]."

# Someone talks over the speaker, who has the last turn and carries on.
break_in:
  - ["Sorry, can I just...", "[Let me|I'll just] finish [this bit|the thought]."]
  - ["[Is that|Was that|Do you mean], oh, sorry, go on.", "[No, it's okay|That's all right]."]
  - ["[Yeah, and|And also|Right, because]...", "Sorry, [go ahead|you go].", "No, no, [you first|finish|carry on].", "Okay."]
  - ["{You}, [you're breaking up|we lost you|you froze].", "[Am I back|Is this better|How about now]?", "[Yes|Yep|That's better].", "[Good|Okay|Sorry]."]
  - ["[Hang on|Wait|One sec], I'm [still typing|writing this down|finding a pen].", "[Sure|No rush].", "[Okay, go|Ready|Go on].", "Right."]
  - ["[Sorry|Sorry, {you}], [a bit louder|closer to the mic]?", "[Is that better|Better]?", "[Much|Yes, thanks|Perfect].", "Okay."]
  - ["(crosstalk)", "Sorry, [there's a lag|we're talking over each other|I'll keep going]."]
  - ["[Oh, that reminds me|Oh, I meant to say], no, [it'll keep|never mind|later].", "[Sure|You sure]? Okay."]
  - ["[Is that your phone|Was that a door]?", "[Not me|That's next door|That wasn't here]."]
  - ["(inaudible)", "[Say again|What was that], {you}?", "[Nothing, sorry|Sorry, not you|Ignore me], [I thought I was muted|someone came in|talking to myself].", "[Ah|No problem]."]

hello:
  - ["[Hi|Hey|Hello|Oh, hi], {you}.", "[Hey|Hi|Hello], {you}."]
  - ["{You}, [hi|hello|there you are].", "[Hi, hi|Hey|Hello there|Hi, sorry]."]
  - ["[Is that|That] you, {you}?", "[It's me|Yep, it's {me}|Yes, hi]."]
  - ["[Hey|Hi|Hello], it's {me}.", "[Oh good, hi|Hi|Hey there], {you}."]
  - ["{You}, [you're muted|you're on mute|no sound].", "[Now|Better|How's that]?", "[Yep|Got you|There we go]."]
  - ["[Sorry|Apologies], {you}, [wrong link|got held up|ran over|slow laptop].", "[You're fine|No problem|Don't worry|Just got here myself]."]
  - ["[Recording's on|We're recording|It's recording now], {you}[, okay?|, all right?]", "[Fine by me|Sure|Go ahead|Yep]."]
  - ["[How's it going|How are things|You well|All good], {you}?", "[Not bad|Can't complain|Busy|Getting there|Fine], [thanks|you know|thanks, {you}]."]
  - ["[Can you hear me|Am I coming through|Is this working], {you}?", "[Loud and clear|Just about|Yes, fine|A bit faint, but yes]."]
  - ["[Everyone here|That's everybody|Is this all of us]?", "[Think so|Looks like it|I believe so], {you}."]

small_talk:
  - ["[How's|How is] the [marathon training|renovation|house hunt|night class] [going|coming along]?", "[Slowly|Expensively|On pause], {you}, [ask me next month|but we persevere]."]
  - ["[Is that|That's] a [trophy|map|surfboard|sewing machine|telescope] [on your shelf|back there|in the corner]?", "[Inherited|Yard sale find|My uncle's], [purely for show|good for dust]."]
  - ["I [burned|oversalted|ruined] [dinner|the rice|a whole lasagna] [last night|on {day}].", "[Takeout, then|Happens to everyone|We've all done it], {you}."]
  - ["[My|Our] [bus|tram|carpool|ferry] [broke down|never came|took a detour] [today|this morning].", "[And yet here you are|Heroic|Rough start], {you}."]
  - ["[Any|Got any] [tips|advice] on [dentists|movers|piano teachers|bike shops], {you}?", "[I know one|Ours is decent], [remind me after|I'll text you]."]
  - ["[We've adopted|We're fostering|I'm minding] [a kitten|a greyhound|a rabbit|a tortoise].", "[Pictures, please|Lucky you|How sweet], {you}."]
  - ["[Jet lag|A late movie|The neighbor's party|A teething baby] [kept me up|did me in], so [speak slowly|be gentle].", "[Noted|Poor thing|We'll go easy]."]
  - ["[Tried|Been to] [the taco truck|that bakery|the noodle bar|the farmers market] [yet|lately], {you}?", "[Twice|Not yet|On {day}], [the line's absurd|everyone raves]."]
  - ["[You got|You've picked up] [some sun|a tan|some color], {you}.", "[Fishing|Softball|Painting the fence|Kayaking], [no hat|all weekend]."]
  - ["[My|This] [mouse|lamp|pen|stylus] [just died|is on its last legs|has given up].", "[Oh dear|Good timing|Tragic], [carry on|we'll cope]."]
  - ["[Nice|Great|Love the] [sweater|jacket|shirt|mug|scarf], {you}.", "[Thanks|Oh, this], [birthday present|it was on sale|my daughter's choice|first outing]."]
  - ["Whose is [the painting|that poster|the clock|the big mirror] behind you?", "[My partner's|Came with the apartment|A roommate's], [purely decorative|I forget it's there]."]
  - ["We had [a fire drill|a power cut|an alarm test] here [earlier|just now], [so I'm behind|total chaos|very exciting].", "[Finished|All over|Quiet] now?", "[Oh, yes|Seems so]."]
  - ["[Still|Are you still] [cycling|swimming|learning Spanish|doing pottery|coaching soccer], {you}?", "[Most weekends|Badly|When there's time|Every {day}], [yes|yeah]."]
  - ["[Somebody|{Colleague}] [put out|left] [doughnuts|banana bread|dumplings|homegrown tomatoes|cookies] [by the printer|in the kitchen|at reception].", "[And I'm at home|Save me some|Gone by now, surely]."]
  - ["[How's|And how is] [your knee|your mother|your back|your shoulder] [doing|these days]?", "[Much better|Up and down|Improving slowly|Doing great], [kind of you to ask|thanks, {you}]."]
  - ["[I'm|Sorry, I'm] [out of breath|a bit winded], [the elevator's broken|took the stairs|wrong building|ran from the bus].", "[Catch your breath|Get some water|Sit down first]."]
  - ["[Your|The] [camera's|picture's] [sideways|pointing at the ceiling|all forehead|very orange].", "[Oops|Oh no], [new stand|I knocked it|borrowed webcam]. [Fixed|Any better]?", "[Close enough|That'll do]."]
  - ["[It's showing|You're listed as|Your name says] [Guest|Meeting Room|iPad|somebody else], {you}.", "[Shared computer|Family tablet|No idea why], [it's really me|I'll rename it]."]
  - ["[Good|Decent|Restful] weekend, {you}?", "[Gardening|A kids' party|Moving furniture|Laundry|A long hike|Visitors], [mostly|start to finish|and a nap]."]
  - ["[Forgot|Mislaid|Lost] my [badge|charger|reading glasses|keys|umbrella] [today|this morning|again].", "[One of those days|That's my usual trick|Oh dear], {you}."]
  - ["[Standing|Walking] desk today, [so|and] [I may bob around|excuse the swaying|I regret it already].", "[Very healthy|Show-off|I lasted a week]."]
  - ["Did your [package|sofa|passport|new phone] [ever |]turn up?", "[Finally, after endless calls|Not yet, still chasing|At the neighbor's|Yesterday, believe it or not]."]
  - ["[Allergies|Hay fever|Dry air|Bit of a cold], [so forgive|excuse] the [sniffing|coughing|voice].", "[No problem|Poor you|Keep some water handy]."]
  - ["[I'm|I am] [parked outside|calling from|waiting at] [the vet's|the garage|my son's school|the airport], [audio only|so no camera].", "[We can hear you fine|Okay, {you}|Signal's good]."]
  - ["[School's|Daycare's] [closed|out early] today, [so expect|there may be] [a visitor|cartoons|background singing].", "[That's fine|No problem|We'll manage]."]
  - ["Is that your [dog|parrot|kettle|doorbell|dishwasher] [I can hear|in the background]?", "[Mine, sorry|Guilty|Next door's, I think], [it'll stop|give it a moment]."]
  - ["[That plant|Your fern|The cactus] [has grown|looks happier|is enormous].", "[It's the sunlight|I finally watered it|Pure neglect], {you}."]
  - ["[Had|Managed] [lunch|breakfast|a break] yet?", "[Crackers|Half a bagel|A banana|Cold pizza] [at my desk|between calls|in the car], [if that counts|sadly]."]
  - ["[Back-to-back|Nonstop|Solid] [meetings|calls|interviews] since [dawn|I got in|breakfast].", "[Need a minute|Want to stretch first]?", "[I'll survive|No, let's go]."]
  - ["[They're|Contractors are] [repainting|recarpeting|rewiring] [our floor|our room|my corner], so I'm [in the basement|hot-desking|by the mailroom].", "[Cozy|Glamorous|Sounds fun]."]
  - ["[Happy|Belated happy] [birthday|work anniversary], {you}.", "[Oh, thanks|You remembered]. [There was cake|I kept it quiet]."]
  - ["[The heating's|The air conditioning's|This radiator's] [stuck|broken|gone wild] [again|in here].", "[Oh, miserable|Have you reported it? Ours took weeks|Ours too]."]
  - ["[Watching|Seen] anything good lately?", "[A spy thing|Some history series|A baking show|An old western], [I'm halfway through|but I keep dozing off|it's better than it sounds]."]
  - ["[Did you find|You found] [parking|the room|the dial-in] [okay|all right]?", "[Eventually|Second attempt|By accident], [yes|thanks]."]
  - ["[Just|I've just] [spilled|knocked over] [tea|water|coffee] [on my notes|near the keyboard|everywhere].", "[Go get a towel|Oh no|We'll wait].", "[It's fine|Crisis over]."]
  - ["Have you moved [apartments|desks|offices], {you}?", "[Last month|Yes|On {day}], [still unpacking|better light here|can't find anything]."]
  - ["[Password|Security|Software] [reset|update|prompt] [right|just] as I [sat down|clicked join].", "[They always know|Perfect timing|Mine was yesterday]."]
  - ["[Is that|Have you got] [a new|a different] [chair|headset|desk|lamp], {you}?", "[Borrowed|Secondhand|Since {day}|Well spotted], [yeah|yes]."]
  - ["[Excuse|Ignore|Sorry about] the [drilling|barking|piano|leaf blower|hammering], [that's next door|it comes and goes|it started {lately}].", "[Can't hear it|Barely noticed|It's faint here]."]
  - ["[I need to|I have to|I'm going to] [finish|eat|keep going with] [this sandwich|my soup|these noodles|an apple|my toast][, {you}|][, sorry.|, I'll mute.]", "[Go for it|Please do|Enjoy]."]
  - ["How was [the trip in|getting in|your commute], {you}?", "[Slow, delays everywhere|Packed, as ever|Fine, for once|Don't ask|Easy, I left early]."]
  - ["Where are you [today|sitting today], {you}?", "[Kitchen table|Spare room|A phone booth|Somebody's office|The small meeting room], [it's quieter|long story|everything else was taken|just until {time}]."]
  - ["[You sound|You seem] [better|less croaky|more awake], {you}.", "[Mostly|Nearly there|Getting there], [thanks|thank you]. [Lots of tea|Slept a lot|Just a cough now]."]
  - ["[I've got|I have] [a hard stop|another call|the dentist|a pickup] [right after|straight after|following] this.", "[Noted|Understood|Same here], [we'll keep moving|I'll watch the clock|shout when you need to go]."]
  - ["[Did you catch|Did you see|Did you watch] [the game|the final|that storm|the finale], {you}?", "[Only the end|Slept through it|Missed all of it|Only bits], [sadly|honestly|I'm afraid]."]
  - ["[One sec|Hang on|Bear with me], [closing|shutting] [the door|a window|the blinds|some tabs].", "[Take your time|No rush|Sure], {you}.", "[Okay, back|Right, done|There]."]
  - ["[Any|Got any] [vacation|time off|trips] [coming up|in mind|planned], {you}?", "[Camping|The coast|My in-laws|A wedding|Hiking], [eventually|later in the year|if I ever book it].", "[Nice|Lovely|Oh, good]."]
  - ["My [laptop|headset|camera|connection] has been [acting up|strange|cutting out] since {day}, [so|so, sorry,] [I may vanish|expect glitches|bear with me].", "[Okay|No problem|We'll manage], {you}."]
  - ["[Is it|It looks] [cold|sunny|wet|gray|foggy] [where you are|over there|at your end], {you}?", "[All day|Since {day}|Since I got up|On and off], [yeah|yes]."]
  - ["[Is that|That's] [coffee|tea|cocoa], {you}?", "[My last one, I promise|First of the day|Yes, and it's gone cold|It was, an age ago]."]

welcome:
  - ["{You}, [welcome|come on in|good to see you].", "[Thanks|Thank you], {you}, [good to be here|glad to be here|nice to be asked]."]
  - ["[There's|And here's] {org}. [Hello|Hi|Welcome], {you}.", "[Present|Made it|Here I am], [just about|at last|more or less]."]
  - ["[Admitting|Letting in|Adding] {you} [now|from the lobby].", "[Hello, all|Hi, everyone|Hello, {company}]."]
  - ["{You}, [apologies|sorry] for [the wait|the hold music|keeping you].", "[Hardly noticed|I answered email|No matter], {you}."]
  - ["[Appreciate|Thanks for] the [flexibility|quick reply|calendar juggling], {you}.", "[Not at all|Easily done|Any time]."]
  - ["[Lovely|Nice|Great] to [see|hear] you, {you}.", "[And you|Likewise|You too], {you}, [it's been a week|busy times]."]
  - ["{You}? {Me}, [over at|calling from] {company}.", "[Speaking|That's me|Yes, hello], [go ahead|I was expecting you]."]
  - ["[Thanks|Thank you] for [joining|dialing in|making time|fitting us in], {you}.", "[Of course|Glad to|No trouble|My pleasure], {you}."]
  - ["[Anyone else|Is anybody else] [coming|joining] from {org}?", "[Just me|Only me today|Not today|No], [I'll pass things on|I'll take notes|go ahead]."]
  - ["{Me} [here|speaking], [from|at|with] {company}.", "[Hello|Hi], {you}. {Me} [from|at] {org}."]
  - ["[How are things|How's life|How is everyone] [at|over at] {org}?", "[Hectic|Steady|Quiet, for once|Busy], [thanks|thanks for asking|but fine]."]
  - ["[Is now still|This is still] [okay|good|convenient], {you}?", "[Yes|It is|Perfect], [I've shut my door|I've got a room|I'm all yours|I just sat down]."]
  - ["[We record these|I'm recording] for [our notes|my notes|the recap], {you}, [if that's okay|unless you object].", "[That's fine|No objection|Go ahead|We do too]."]
  - ["[Good|Nice|Glad] to [have|get] {org} on [the line|a call].", "[Likewise|Same here], [easier than email|it beats typing|thanks for arranging it]."]

agenda:
  - "[We'll get to|We can do|I've kept time for] {sibling} [later|afterward|at the end], but {thing} first."
  - "[Mainly|Mostly|It's mainly] {thing} today, [then|and then|plus a bit on] {sibling}."
  - "[I've got|My list has|The agenda has] {thing}, {sibling}, and [odds and ends|any other business|whatever you've brought]."
  - "{You}, [hold|save|park] {sibling} [for later|until the end|for now], [please|if you can|would you]."
  - "[Before|Ahead of] {sibling} and the [other|usual|smaller] {area} [bits|items|things], the [big|main] one."
  - "[Order of business|Running order|Plan for today], {thing}, [followed by|and after that|and then] {sibling}."
  - "[Let's|We'll|I'd like to] [leave {sibling} for|take {sibling} in] the second half."
  - "[We'll start|Let's start|I'll begin] with {thing}, {you}, [and come to|before we touch|and then move on to] {sibling}."

preamble:
  - "{Boss} [suggested|thought|said] we should [talk|speak|compare notes] [properly|directly|out loud]."
  - "[I'm reading|I'm working] from [sticky notes|a printout|my phone|{colleague}'s outline], [so forgive me|so expect pauses]."
  - "[Nothing|None of this] [needs|calls for] [note-taking|memorizing], {you}, [I'll send a recap|it's all recorded]."
  - "I [rehearsed|tried|practiced] this on {colleague} {lately}, [who stayed awake|so it should be short]."
  - "[Headlines|The gist|Main points] first, {you}, [details after|then the fiddly parts|then over to you]."
  - "I'll [aim|try] to [finish|stop|be done] [early|with time to spare], [no promises|for once]."
  - "I [went over|reread|skimmed|tidied] [my notes|the thread|what we have] {lately}, [so it's fairly fresh|so this should be current|so bear with me]."
  - "No [slides|deck|handout] [today|this time|from me], [just talk|only notes|you'll be glad to hear]."
  - "[Some of this|Part of this|A bit of this] [you may have|you've probably|you'll have] [heard|seen|picked up] [already|before|in passing]."
  - "[I thought|It seemed|I figured] a call [would be|might be] [quicker|easier|kinder] than [another email|a long thread|more typing]."
  - "[I jotted|I scribbled|I put] [a few|some] [points|things|lines] down {lately}, [so I'll go through those|in no great order|so here goes]."
  - "{You}, [tell me|shout|stop me] if [I go too fast|I skip something|this is old news|I lose you]."
  - "[I meant|I'd hoped|I wanted] to [send|circulate] something [beforehand|ahead|in advance], [and didn't|but ran out of day|sorry]."
  - "{Colleague} [couldn't make it|has a clash|isn't joining], [so I'll pass this on|but will get the notes|so it's just us]."
  - "[I'll give|Here's|Let me give] [the short|the quick|my] version, [and then we can dig in|then questions|and you can poke at it]."

questions:
  - "[That's|So that's] [roughly|more or less|broadly] [where we are|the picture|how it looks] [from here|today|as I see it]."
  - "[Jump in|Interrupt|Stop me] [whenever|any time], [because|since] I'd rather [talk it through|hear from you|take questions] than [lecture|read at you|go on and on]."
  - "There's more [detail|to it|behind that], [but|though] [it'll come out|we'll get to it|we can cover it] as we [go|talk]."
  - "I [realize|know] that's [a lot|quite a bit] [at once|in one go|up front], so [ask|say] if [anything's unclear|I've muddled it|I lost you]."
  - "[I'll|Let me] [pause|stop|take a breath] [there|for a second], in case [anyone's|somebody's] [got questions|lost|waiting to speak]."
  - "[Anyway|So], that's the [outline|gist|headline], and [the rest|everything else] [is detail|we can pick through together]."

go_on:
  - "[And|Oh, and] [while I'm talking|while I've got the floor|since I'm going], [a few|some] [other|more] things from my [notes|list]."
  - "[Actually|In fact], [let me|I'll] [run through|get through|read out] [the rest of|what's left of] my [notes|points|list] [now|here]."
  - "There [are|were] [a few|some] [other|more] [bits|things] I [wanted|meant] to [mention|cover|get across]."
  - "[Which|That] reminds me, I [skipped|left out|jumped over] [a few things|some points|a bit] [earlier|at the start]."

invite:
  - ["{You}, [anything|was there anything|anything else] from [you|your side|your end]?", "[Yeah|Yes|Um, yeah|Actually, yes]."]
  - ["{You}, [you had something|you wanted to add something|your hand's up].", "[Oh, yes|Yeah, thanks|Right, yes]."]
  - ["[Go ahead|Over to you|Your turn], {you}.", "[Thanks|Okay|Sure]."]
  - ["[What else|What else have you got|What's on your list], {you}?", "[Let me see|Let me look|Um, let's see]."]
  - ["[It looks like|It sounds like] there's more, {you}.", "[A bit|There is|One thing]."]

bring_up:
  - "[I want to|I should|Let me] [raise|bring up|mention] something [practical|slightly different|on the side][, {you}.|.]"
  - "[This is|It's] [a bit of a|sort of a|kind of a] [tangent|side issue|housekeeping point], [but bear with me|sorry|but it's related]."
  - "[Before|In case] I forget, [there's|I had] [one more|another] [thing|point] [written down|on my list|in my notes]."
  - "[Oh|Okay|So], [something else|another thing|a different point][, {you}|]."
  - "[While|Since] [we're all here|I have you|we're talking], [one|a] [practical|small|boring] [thing|point|matter]."
  - "I've been [meaning|wanting] to [say|raise|mention] this [for a while|since {day}|all call]."
  - "[Stepping back|Zooming out|Changing tack] [a bit|for a second|slightly]."
  - "[Not sure|I don't know] if this [belongs here|is the right call for it|is the moment], [but here goes|but anyway]."

turn_to:
  - "[Okay|So|Right], {thing}."
  - "[Mine's|This one's|My item is] [about|on] {thing}."
  - "[I put|I stuck] {thing} on the [agenda|list] {lately}."
  - "[A quick|A small|One] {area} [thing|item|point] from me."
  - "Nothing [urgent|dramatic|big], [just|only] [a small one|a quick one|a minute on {thing}]."
  - "[Next|Then|Also] [on my list|from me|in my notes], {thing}."
  - "[This|The next one] [came up|got mentioned] {venue}."

# The end of whatever people were talking about when the recording began.
overheard:
  - ["...so [we|I] [ended up|wound up] [walking|taking the bus|getting a cab|driving] [home|back|the whole way|instead].", "[In that weather|At that hour|Seriously]?", "[Yep|Afraid so|Never again]."]
  - ["...and [the plumber|the electrician|the landlord|the courier] [never showed|came at dawn|rang the wrong bell|canceled again].", "[Oh no|Typical|Of course], {you}."]
  - ["...[my sister|my dad|a friend|my neighbor|my cousin] [swears by|recommended|lent me|keeps quoting] that book, [so I'm trying it|so I've started it].", "[Tell me how it goes|Report back|I never finished it]."]
  - ["...[which is why|and that's how|so now] [the cat|the dog|my toddler|our puppy] [is banned from|isn't allowed in|stays out of] [the study|this room|my office].", "[Ha|Oh dear|Sounds fair]."]
  - ["...[no, we|yeah, we|well, we] [painted|tiled|cleared out|finally finished] the [hallway|kitchen|garage|bathroom] [ourselves|last weekend|in the end].", "[Brave|Impressive|Rather you than me]."]
  - ["...[and I said|so I told them|I just said], [put it in writing|ask me on {day}|send me an invite|try the front desk].", "[Quite right|Good for you|Ha]. [Oh, we're recording|We're live, by the way|Anyway]."]
  - ["...[they've|someone's] [moved|taken] [the printer|all the chairs|the coat rack|our whiteboard] [again|upstairs|down the hall].", "[Why, though|Who does that|Since when]?", "[No idea|Nobody knows|Beats me]."]
  - ["...[turns out|apparently] it was [the fuse|a wasp nest|the neighbor's alarm|a loose tile] [all along|the entire time].", "[No way|After all that|Unbelievable]."]
  - ["...[plenty of|more|a little] [garlic|lemon|ginger|paprika], [then|and] [leave it overnight|a really hot oven|let it simmer].", "[I'll try that|Send me the recipe|Now I'm hungry]."]
  - ["...[lost|won] [in overtime|on penalties|in the last inning], [and|so] [nobody slept|my brother's unbearable|I'm hoarse].", "[I saw|I heard|What a game]."]
  - ["...[our flight|the ferry|the last train] [got diverted|was canceled|left early], [of course|naturally|with no announcement].", "[Nightmare|What a trip|You made it, though]."]
  - ["...[cheaper|easier|quicker] to [buy a new one|fix it myself|rent one], [the mechanic said|according to the shop].", "[They always say that|Probably true|Hmm]."]
  - ["...[her|his|their] [recital|graduation|school play|swim meet] is [on {day}|next week|tomorrow], [so the whole family's coming|and I'm driving everyone].", "[Aw|Enjoy it|Take pictures]."]
  - ["...[squirrels|slugs|deer|pigeons] [ate|got|wrecked] [every tulip|the lettuce|all the seedlings], [overnight|again].", "[Try netting|Heartbreaking|Same with ours]."]
  - ["...[never|hadn't] [heard of|been to|tried] [that place|it|the new one] until {colleague} [dragged|took] us.", "[Worth it|Any good]?", "[Oh, yes|So-so|Huge portions]."]

# Colleagues' quick business with each other, before the meeting proper.
catch_up:
  - ["{You}, [was that|is that] your [comment|sticky note|highlighting] on the {area} [roster|calendar|whiteboard]?", "[Guilty|Mine, yes|Probably], [ignore it|thinking aloud|I'll explain later]."]
  - ["[Someone's|Somebody has] [booked|grabbed|pinched] our [usual room|corner|booth].", "[Auditors|Interviews|A workshop|Visitors], [apparently|all week|I heard]."]
  - ["[Congratulations|Well done] on [passing your exam|the certificate|finishing that course], {you}.", "[Thanks|Thank you], [scraped through|never again|evenings are mine again]."]
  - ["[Who's|Who is] [presenting|speaking] for {area} at [the all-hands|the town hall|the quarterly]?", "{Colleague} [volunteered|lost the toss|got picked], [thankfully|I believe]."]
  - ["[Could you|Would you] [approve|sign|look at] my [mileage|leave request|receipts|travel form] {soon}?", "[Not mine to do|Wrong person], {you}, [try|that's] {boss}."]
  - ["Your [slides|chart|diagram|summary] on {sibling} [got passed around|went down well|reached {boss}].", "[Oh no.|Really?] [It had typos|That was a draft|I'm flattered]."]
  - ["{Colleague} [is moving|has moved|wants to move] [desks|upstairs|next to us].", "[Window seat|Quieter spot|Nearer the coffee], [presumably|I bet|lucky thing]."]
  - ["[Any|Is there any] [word|news] on [the parking passes|our new chairs|the lockers|those monitors]?", "[On order|Backordered|Stuck in receiving], [says|according to] {colleague}."]
  - ["[I've|We've] [mislaid|lost track of] the [printout|binder|flip chart] for {sibling}.", "[Try|Check] [the supply closet|{colleague}'s shelf|behind the door], {you}."]
  - ["Are you [mentoring|training|coaching] anyone [this month|at the moment], {you}?", "[An apprentice|A transfer|A student], [mornings only|on {day}s|very keen]."]
  - ["[Which|What] day is the {area} [photo|cleanup|fire warden walk]?", "{Day}, [I think|around {time}|unless it moved]."]
  - ["I [owe|still owe] you [lunch|a coffee|a favor] for [{day}|last week|that swap], {you}.", "[I haven't forgotten|Forget it|I'll hold you to that]."]
  - ["Did the [org chart|phone list|seating plan] [change|get updated] again?", "[Only|Just] [spellings|a couple of names|the colors], [relax|nothing exciting]."]
  - ["{Boss} [moved|canceled|shortened] my [review|check-in|one-on-one] [again|{lately}].", "[Mine too|Same], [budget season|travel, probably|don't take it personally]."]
  - ["{You}, [did you get|have you seen] my [note|comment|question] [about|on] {sibling}?", "[Half read it|It's flagged|Only just], [I'll answer|you'll hear] {soon}."]
  - ["I [still owe|haven't sent] you the {paper} for {sibling}.", "[No hurry|Whenever|I'd forgotten], {you}."]
  - ["[Thanks for|I appreciated you] [covering|handling|fielding] {sibling} {lately}.", "[It was quiet|Any time|You'd do the same]."]
  - ["{Boss} [was looking for|asked for|wanted] you {lately}.", "[We spoke|Found me|Sorted], [only expenses|just a signature|about desks]."]
  - ["[Are you going to|Will you be at] the {area} [lunch|review|planning session] on {day}?", "[The first half|If I can|Remotely], [yes|probably]."]
  - ["[My head's still in|I've come straight from|I spent the morning on] {sibling}.", "[Switch gears|Take a second|Lucky you], {you}."]
  - ["Is {colleague} [joining|coming]?", "[Double-booked|At the dentist|Interviewing|Traveling], [wants the recording|said to go ahead|sends apologies]."]
  - ["[Who's|Anyone] taking [notes|minutes]?", "[The recorder is|I'll jot down actions|I can], [more or less|unless you want to]."]
  - ["[Can|Could] we [shift|move|reschedule] our [one-on-one|catch-up] on {day}?", "[Sure|Fine], [try|make it] {time}."]
  - ["[Timesheets|Expense reports|Self-reviews|Survey answers] are due, {boss} [reminds us|says].", "[Again|Already]? [I'm halfway there|That's tonight gone]."]
  - ["[Have you met|Did you meet] [the new intern|our new hire|the temp] in {area}?", "[Briefly|Only on a call], [seems sharp|lots of good questions|very friendly]."]
  - ["I [can't open|lost access to|can't find] the [agenda|shared notes|{area} folder].", "[Resending|Link's in the chat|Try now], {you}.", "[Got it|There it is]."]
  - ["[How did|How'd] your [presentation|demo|talk] on {sibling} go?", "[Ran long|Small crowd|The projector died], [but fine|good questions, though]."]
  - ["[Stay on|Hang back] afterward, {you}? [Quick|Small] {area} question.", "[Briefly|If we finish early|Sure]."]
  - ["{Someone} [says hello|asked about you|sends thanks].", "[Oh, nice|That's kind], [I owe them a reply|we worked on {sibling} together]."]
  - ["[Should|Shall] I [type into|update] [the usual doc|the {area} notes|the tracker] as we go?", "[Please|Go on], [I'm on my phone|my keyboard's loud|you're faster]."]
  - ["I [borrowed|walked off with|still have] your [adapter|marker|stapler|notebook], {you}.", "[So that's where it went|Keep it|Bring it {soon}]."]
  - ["[Did you sign|Have you signed] {colleague}'s card?", "[Not yet|No], [where is it|who has it now]?", "[Front desk|My drawer]."]
  - ["[This|Our] invite [says|is still titled] {area} [sync|weekly|catch-up].", "[I recycled it|Old series|My fault], [same link|I'll rename it]."]
  - ["[You were|I saw you] [online|editing|commenting] [very late last night|before sunrise today|at midnight on {day}].", "[Couldn't sleep|Time zones|Just {sibling}], [won't be a habit|don't tell {boss}]."]

catch_up_outside:
  - ["[Who else|Who] at {org} [should get|wants|reads] [the recap|my notes|today's summary]?", "[Only|Just] {theirs}, [I'll forward it|leave that to me|via me]."]
  - ["{Colleague} [tells me|mentioned|says] you two [once worked together|were classmates|used to be neighbors].", "[Small world|Years ago|Sort of], [yes|say hi]."]
  - ["How long have you been [with|at] {org}, {you}?", "[Too long|Forever|Years], [by the feel of it|says my family|I've lost count]."]
  - ["[Are they|Is {org}] keeping you busy [these days|this season|lately]?", "[Always|Somewhat|Very much so], [thanks to|and so is] {theirs}."]
  - ["Your [receptionist|switchboard|assistant] was [charming|very patient|most helpful] {lately}.", "[I'll pass that on|That'll be appreciated|Good to hear], {you}."]
  - ["I [misspelled|mangled|mistyped] your [surname|title|address] [on the invite|in my email], sorry.", "[Everyone does|Hadn't noticed|I've seen worse], {you}."]
  - ["Is that the {org} [lobby|warehouse|boardroom|cafeteria] behind you?", "[A photo of it|The tidy corner|What's left of it], [yes|believe it or not]."]
  - ["[We're|{Company} is] [short-handed|half empty|very quiet] today, [flu|school holidays|a team outing].", "[Same at|No different at|Likewise at] {org}."]
  - ["[Was|Is] [the passcode|our waiting room|the plug-in] [a nuisance|any trouble], {you}?", "[Slightly|At first|A bit], but {theirs} [helped|knew the trick|rescued me]."]
  - ["I [enjoyed|read|shared] that [article|newsletter|report] you [recommended|forwarded].", "[Oh, good|I'm glad]. {Theirs} [found it|put me onto it]."]
  - ["[Need|Want] [a minute|a moment] to [grab water|find your notes|settle in], {you}?", "[All set|Got everything|Ready], [pen included|tea and all|fire away]."]
  - ["{You}, [still|are you still] [commuting|cycling|driving in] to {org} [daily|every day]?", "[Mostly|On {day}s|When I must], [otherwise home|for my sins]."]
  - ["[If we drop|Should this cut out], [I'll phone|I'll redial|I'll call] you, {you}.", "[Use|Try] my [cell|desk line|direct number], [it's in my signature|you have it]."]
  - ["[How's|Surviving] [inventory week|budget season|the reorganization] at {org}, {you}?", "[Don't remind me|Hanging on|Nearly through it]."]
  - ["[Was that|Did I see] {org} at [the trade show|that conference|the job fair]?", "[Briefly|Yes], {theirs} [had a table|gave a talk|went for us]."]
  - ["[Your|The {org}] [signature|letterhead|logo] [looks different|has changed].", "[Rebranding|New template], [nobody asked me|I'm still adjusting|well spotted]."]
  - ["[What time is it|How early is it] [for you|over there], {you}?", "[Civilized|Coffee time|Later than it feels], [don't worry|thanks]."]
  - ["[Thanks for|We got] the [card|calendar|cookies|thank-you note] from {org}.", "[Oh, good|Glad to hear], {theirs} [organizes all that|did the choosing|will be pleased]."]
  - ["[Am I|Have I been] [saying|pronouncing] {org} [right|properly]?", "[Close enough|Perfectly|Better than most], {you}."]
  - ["[Shall|Should] I [keep to|stick with] [first names|the usual order|my list]?", "[Please|By all means|Suits me], [I'm easy|lead on|you're driving]."]
  - ["[Is this|That's] a [new|different] [number|account|address] you've joined from?", "[Borrowed|A spare|{Theirs} lent it], [mine's locked|long story|just for today]."]
  - ["How was your [site visit|offsite|trip|training week], {you}?", "[Tiring|Useful|Rainy|Too short], [mostly sandwiches|good people, though|I'm catching up]."]
  - ["[I hear|Sounds like] [forklifts|a party|construction|phones] [behind you|at your end].", "[Thin walls|Open plan|Every {day}], [I'll find a corner|I'll mute between|sorry]."]
  - ["We [mailed|sent] [a visitor pass|some brochures|a parking map] to {org} {lately}.", "[Reception|The mailroom|{Theirs}] [will know|signs for things], [I'll ask|thanks]."]
  - ["[Do you need|Would you like] [me to speak up|the dial-in number], {you}?", "[I'm fine|No need|All set], [the line's clear|you're coming through|but thanks]."]
  - ["{Boss} [may|might] [listen back|read the notes] [later|afterward], {you}.", "[Fine|No problem], [so might|and so may] {theirs}."]
  - ["{Colleague} [sends regards|says hello].", "[Say hi back|That's kind|Give them my best], {you}."]
  - ["{You}, did [my email|the agenda|our invite] from {day} [arrive|reach you|get through]?", "[In junk, but yes|It did|I printed it]."]
  - ["[Sorry we moved this|Apologies for rescheduling|Sorry about the change of time].", "[Suits me|No harm done|It helped]. {Theirs} [needed me earlier|had our room]."]
  - ["[Are you|You're] [at the office|at {org}|at your desk] today?", "[Home, actually|Between sites|In a borrowed room], [hence the echo|back on {day}]."]
  - ["I [tried|called] your [desk|main line|cell] {lately}.", "[Oh, that was you|I saw, sorry], [we were in training|I was driving|all-day meeting]."]
  - ["[Should we|Do we] wait for [anyone|a colleague of yours]?", "{Theirs} [is tied up|was only tentative|declined], [so no|let's not]."]
  - ["Is {org} still in the same building?", "[Same one|For now], [different floor|new carpet|worse parking]."]
  - ["I [saw|got] your [out-of-office|auto-reply] {lately}. [Anywhere nice|Good break]?", "[A conference|Jury duty|The mountains|Just home], [glad to be back|inbox is frightening]."]
  - ["[Do you go by|Can I call you] {you}?", "{Me} is [perfect|fine|what everyone uses]."]
  - ["[Can you see|Are you getting] [my camera|my picture]?", "[Tiny, but yes|Just loading|A gray box, oh, there]."]
  - ["[Anything|Any additions] for [the agenda|my list|today], {you}?", "[Odds and ends|A practical point|Small things], [for later|nothing pressing|at the end]."]
  - ["[We keep|You and I keep] [missing each other|trading voicemails].", "[I know|We do], [this is easier|blame my calendar]."]

to_business:
  - "[Anyway|Okay|Right|Good|So], [to business|to work|let's start|onward|let's begin|down to it]."
  - "[Anyway|Okay, so|Right then|Well, anyway|So, anyway|All right, then]."
  - "[Let's start|I'll begin|Here goes|To business], {you}."

also:
  - "[Oh, and|Also,|And then] [something else|another thing|one more thing]."
  - "[Different|Separate|New] [point|subject|thought][|, sorry|, quickly]."
  - "[Also|Plus|Oh], [one more|something else|a separate point]."

# What a template has, and other ways to say it aloud. Each must fit wherever the first does.
reword:
  - ["I'd rather", "I'd sooner"]
  - ["right away", "immediately"]
  - ["nobody", "no one"]
  - ["Nobody", "No one"]
  - ["everyone", "everybody"]
  - ["Everyone", "Everybody"]
  - ["someone", "somebody"]
  - ["Someone", "Somebody"]
  - ["anyone", "anybody"]
  - ["usually", "normally", "generally", "typically"]
  - ["probably", "most likely"]
  - ["going to be", "gonna be"]
  - ["I'd like to", "I want to"]
  - ["you have to", "you need to"]
  - ["We have to", "We need to"]
  - ["we have to", "we need to"]
  - ["Could you", "Can you"]
  - ["Can you send", "Could you send", "Would you send"]
  - ["Can I", "Could I"]
  - ["Can we", "Could we"]
  - ["Do you want", "Would you like"]
  - ["Do we have", "Have we got"]
  - ["So please", "So, please", "And so please"]
  - ["Yes,", "Yeah,", "Yep,", "Oh, yes,"]
  - ["Yes.", "Yeah.", "Oh, yes."]
  - ["No,", "No, no,", "Well, no,"]
  - ["That's fine", "That's okay", "That's all right"]
  - ["Of course.", "Sure.", "Absolutely."]
  - ["at the moment", "right now"]
  - ["for now", "for the moment", "for the time being"]
