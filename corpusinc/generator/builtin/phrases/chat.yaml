# Phrases for chat: short, quick and informal. They fit any story and state nothing about it.

report:
  - "For the record, {text}"
  - "[FYI|Just FYI|Fyi all], {text}"
  - "Just so [you have it|everyone has it|it's written down], {text}"
  - "From my notes: {text}"
  - "In case [anyone asks|it comes up|you get asked], {text}"
  - "[Oh and|Oh, also,|And] {text}"
  - "[BTW|By the way], {text}"
  - "Before I forget, {text}"
  - "[Putting|Dropping|Parking] this here so I can find it [later|again]: {text}"
  - "For [anyone|whoever is] [catching up|reading later|scrolling back], {text}"
  - "[Also|Plus], {text}"
  - "Here's what I [have|wrote down]: {text}"
  - "To save you [digging|the scroll|a search], {text}"
  - "While I have it [open|in front of me|up], {text}"
  - "[Worth knowing|Worth noting|One detail]: {text}"
  - "For your notes, {text}"
  - "Just so [you know|you're aware|we all know], {text}"
  - "For reference, {text}"

commit:
  - "I'll {action}."
  - "I can {action}[| if that helps|, no problem]."
  - "[Going to|Gonna] {action}."
  - "[OK|Right|Alright], I'll {action}."
  - "On my list: {action}."
  - "I'll {action}. [Leave it with me|That one's mine]."
  - "Happy to {action}."
  - "I'll go ahead and {action}."
  - "Next thing for me is to {action}."
  - "I still [need|have] to {action}. [On it|Will do that next]."
  - "I'll {action}, then [report back|post here]."
  - "Once I'm [off this call|back at my desk|out of this meeting] I'll {action}."
  - "On my side, I'll {action}."
  - "[Meanwhile|In the meantime] I'll {action}."
  - "I'll {action}. [Poke|Nudge|Ping] me if I go quiet."
  - "Probably [easiest|quickest|simplest] if I {action}."
  - "Will {action}."
  - "I'll [make sure to|remember to|find time to] {action}."
  - "I'll {action}. Will post here once that's done."
  - "I should have time to {action}, so I'll take that."
  - "From here I'll {action}."

request:
  - "@{you} [can|could] you {action}?"
  - "[Can|Could] you {action} @{you}?"
  - "@{you} any chance you could {action}?"
  - "@{you} [would you be able|are you OK] to {action}?"
  - "When you get a [sec|moment|gap] @{you}, can you {action}?"
  - "@{you} please {action}. [Thanks!|Thank you]"
  - "[Small|Quick] favor @{you}: could you {action}?"
  - "@{you} [mind if I ask|can I ask] you to {action}?"
  - "One for you @{you}: can you {action}?"
  - "@{you} do you have [time|room] to {action}?"
  - "Can I leave it to you to {action} @{you}?"
  - "Would be a [big|huge|real] help if you could {action} @{you}."
  - "@{you} I'm [swamped|buried|stuck in meetings]. Could you {action}?"
  - "Sorry to [pile on|add to your list] @{you}, but can you {action}?"
  - "@{you} want to {action}?"
  - "I think you're [best placed|the right person] to {action} @{you}. OK?"
  - "@{you} [will|would] you {action}?"
  - "If you're around @{you}, could you {action}?"
  - "We need someone to {action}. @{you}?"
  - "Before it slips @{you}, can you {action}?"

cite:
  - "[Earlier|Previous] [stuff|notes] here: {ref}"
  - "See {ref} for the [backstory|background|history]."
  - "[Context|Background]: {ref}"
  - "This follows on from {ref}"
  - "If you missed it, {ref} has the earlier part."
  - "[Related|Same topic]: {ref}"
  - "Picking up from {ref}"
  - "[Start with|Read|Skim] {ref} if this is new to you."
  - "It came up before in {ref}"
  - "[Dug|Fished] this out: {ref}"
  - "Not going to retype it all, it's in {ref}"
  - "Linking {ref} so [it's all in one place|nobody has to hunt]."
  - "There's more in {ref} if you want it."
  - "For the story so far, {ref}"
  - "I've got {ref} open next to this[| for reference]."
  - "Where we left off: {ref}"

project:
  - "This is part of {project}[|, btw]."
  - "[Filing|Tracking|Counting] this under {project}."
  - "This is one piece of {project}."
  - "For anyone wondering, this [falls|comes|sits] under {project}."
  - "[All|This is all] {project} [stuff|work]."
  - "This belongs to {project}, if you're [tagging things|keeping track]."
  - "This goes with the rest of {project}."
  - "We're doing this as part of {project}."
  - "If you're logging time, this is {project}."
  - "Another one for the {project} [list|pile]."

locate:
  - "I'm [dealing|working] with {contact} at the {org} office in {place}."
  - "[Our|My] contact for this is {contact}, at {party} in {place}."
  - "If you get a call from {place} about this, it's probably {contact}."
  - "On their side it's {contact} and the {org} people in {place}."
  - "Anything for {party} goes to {contact} at their {place} office."
  - "I'll keep {contact} and the others in {place} posted."
  - "Send me any questions for {party} and I'll take them to {contact} in {place}."
  - "{Contact} is handling their end from the {org} office in {place}."
  - "If anyone at {party} in {place} gets in touch about this, point them to me."

measure:
  - "Separately, latest on {measure}: {reading}."
  - "[FWIW|For what it's worth], the last reading for {measure} was {reading}."
  - "BTW, I just [pulled|checked] {measure} and [I get|it shows] {reading}."
  - "On a related note, we're at {reading} on {measure}[| right now| at the moment]."
  - "Incidentally, the [report|tracker] has {measure} at {reading}."
  - "In case it's useful, the most recent number I have for {measure} is {reading}."
  - "If anyone's tracking {measure}, it's showing {reading}."
  - "Side note, the current figure for {measure} is {reading}."
  - "Since I had the sheet open: {measure} at {reading}."
  - "By the way, last time I looked we had {measure} at {reading}."
  - "While we're on {area}, the newest figure for {measure} is {reading}."

note:
  - "[Good|Useful|Handy] to know about {area} in general: {Text}"
  - "Side note, while we're on {area}: {Text}"
  - "For anyone who hasn't [run into|worked on] this: {Text}"
  - "Something to keep in mind for {area} work: {Text}"
  - "Some {area} background, in case it helps: {Text}"
  - "Something I had to ask about when I started: {Text}"
  - "Skip this if you already know: {Text}"
  - "[Quick|Small] reminder for anyone new to {area}: {Text}"
  - "From my old {area} notes: {Text}"
  - "Only loosely related: {Text}"
  - "General point, not specific to this: {Text}"
  - "Not sure this is written down anywhere: {Text}"

ask:
  - "Quick one, {you}: {text}"
  - "@{you} {text}"
  - "[Dumb|Silly|Basic] question, but {text}"
  - "[Question|Q]: {text}"
  - "Sorry if I missed it, {text}"
  - "Just [checking|wondering|curious], {text}"
  - "While you're here, {text}"
  - "Just so I have it right, {text}"
  - "Can I check something? {Text}"
  - "One question, {you}. {Text}"
  - "Meant to ask, {text}"

object:
  - "[Hmm|Hm|Eh], {text}"
  - "Not [sure about this|sold|convinced]. {Text}"
  - "[Honestly|TBH|To be honest], {text}"
  - "Sorry to be [that person|a pain|difficult], but {text}"
  - "My [one|only|main] worry: {text}"
  - "Can I push back a [bit|little]? {Text}"
  - "Maybe it's just me, but {text}"
  - "[Hold on|Hang on] though. {Text}"
  - "Before we [go further|move on], {text}"
  - "Thing is, {text}"
  - "Feel free to [overrule|ignore] me, but {text}"

acknowledge:
  - "[OK|Okay|Ok]."
  - "Got it[|, thanks]."
  - "Noted[|, thanks]."
  - "Thanks[|, {you}]."
  - "Ah, [OK|okay|right]."
  - "I see."
  - "Understood."
  - "Right[|, OK]."
  - "Gotcha."
  - "Thanks for [the info|that]."
  - "Alright[| then]."
  - "[Mm|Hm], OK."
  - "OK, [noted|thanks|got it]."
  - "Appreciate [it|the info]."
  - "Writing that down."
  - "[That's clear|Clear], thanks."
  - "Oh, OK."
  - "Yep, [got it|following]."
  - "That helps[|, thanks]."
  - "[Useful|Helpful], thanks."
  - "[Ah|Oh], I see."
  - "Thank you[|, {you}]."
  - "Made a note."
  - "Adding to my notes."
  - "Thanks for letting [me|us] know."
  - "OK, thanks for spelling it out."
  - "Thanks, that's what I was after."
  - "Got it, I'll make a note on my side."
  - "OK, thanks {you}."
  - "OK, I'll pass that on if anyone asks me."
  - "Understood, thanks for the quick answer."
  - "Thanks, I've added that to my notes."
  - "OK, that answers it."
  - "Got it, thanks for the details."
  - "Thanks for filling me in."

accept:
  - "[Sure|Sure thing]."
  - "Will do[|, {you}]."
  - "On it."
  - "[Yep|Yup|Yes], can do."
  - "No problem."
  - "Leave it with me."
  - "OK, I'll take [it|that]."
  - "Yeah, that's fine."
  - "[Added to|It's on] my list."
  - "Of course."
  - "Happy to."
  - "Can do[|, right after this]."
  - "You got it."
  - "[Sure|Yep], once I'm off this call."
  - "Yes, I'll [sort|handle] it."
  - "[OK|Sure], ping me if I forget."
  - "Yep, I'll post here when it's done."
  - "I can fit that in."
  - "Np, will do."
  - "Alright, [taking|grabbing] it."
  - "Sure, I'll shout if I get stuck."
  - "Yes, I can take that. I'll post here if anything gets in the way."
  - "Sure, I have some time later today."

decide:
  - "OK. Thanks for raising it."
  - "Good, glad that got an airing."
  - "OK, I'll make a note that it came up."
  - "Alright, thanks for speaking up."
  - "Thanks {you}, it was a fair thing to bring up."
  - "OK, let's leave it there for now."
  - "Noted. We can come back to it if we need to."
  - "OK. If anyone else feels the same, say so here."
  - "OK, that's fair."
  - "Understood, I'll keep it in mind."

greet:
  - "[Hi|Hey] [all|folks|team|everyone][,| -] {text}"
  - "[Hey|Hi], {text}"
  - "[Heads up|FYI|Small FYI][,|:] {text}"
  - "[Quick|Short] [note|one]: {text}"
  - "[Starting|Opening] a thread [for this|so it's in one place]. {Text}"
  - "[Posting|Putting this] here so it doesn't get [lost|buried]. {Text}"
  - "[OK|Right|Alright], so {text}"
  - "For whoever's [around|online|following along]: {text}"
  - "[Easier|Quicker] here than [by email|in a meeting]. {Text}"
  - "@channel {text}"
  - "@{you} {text}"
  - "[Hey|Hi] @{you}, {text}"
  - "@{you} [you asked me to keep you posted|one for your radar|since you asked]. {Text}"
  - "[Moving this out of|Bringing this over from] DMs. {Text}"
  - "[Meant to|Was going to] post this [earlier|sooner|before my last call]. {Text}"
  - "[A couple of|Some|A few] people have asked about this. {Text}"
  - "[Typing|Writing] this [on my phone|between calls|in a hurry]. {Text}"

allude:
  - "the {org} {noun}"
  - "the {org} {noun}"
  - "our {org} {noun}"
  - "this {org} {noun}"
  - "the {noun} with {party}"
  - "the {org} thing"

digress:
  - ["B: Unrelated, has anyone seen a [blue|green|gray] water bottle?", "A: There's one by the [printer|sink|window].", "B: That'll be it, thanks."]
  - ["B: Off topic, is the wifi [slow|crawling] for anyone else?", "A: Fine here. Try turning it off and on."]
  - ["B: Side note, who brought the [cookies|donuts|brownies]?", "A: {Colleague}, I think. Go now if you want one."]
  - ["B: Random, do you have a charger I can borrow?", "A: There's one in my top drawer, help yourself.", "B: Thanks, I'll bring it back after lunch."]
  - ["B: Not work, but does anyone know a good [dentist|mechanic|plumber]?", "A: I do, I'll DM you the number."]
  - ["B: BTW, are you in on {day}?", "A: Should be. Why?", "B: I still have your [umbrella|book|mug]."]
  - ["B: Separate thing, the printer is eating paper again.", "A: Try opening the side flap and closing it again, that usually clears it.", "B: That worked, thanks."]
  - ["B: Unrelated, coffee run. Want anything?", "A: [Just a tea|Black coffee|Anything with caffeine], please."]
  - ["B: Sorry, tangent, how do you mute a thread?", "A: It's in the little menu on the first message. You still get pinged if someone tags you.", "B: Found it, thanks."]
  - ["B: Nothing to do with this, but is {colleague} out?", "A: Calendar says busy, that's all I know."]
  - ["B: Side question, how do I get a new badge? Mine's cracked.", "A: Ask at the front desk. They'll want the old one."]
  - ["B: On another note, how was the trip?", "A: Good! Too short. Still digging out of my inbox."]
  - ["B: BTW, love the new profile picture.", "A: Ha, thanks. The old one was from my interview."]
  - ["B: Not related, but do we have any more [notebooks|sticky notes|batteries]?", "A: Supply cabinet, behind the envelopes."]
  - ["B: Quick aside, can we move our catch-up?", "A: Sure, grab any free slot.", "B: Thanks, will do."]
  - ["B: Sorry, different topic, which headset do you use?", "A: Whatever was in the box when I started. It's fine."]
  - ["B: Random question, is the [sandwich|noodle|taco] place any good?", "A: Yes, but go before the line starts."]
  - ["B: Separately, did you get a password reminder?", "A: Yep, been ignoring it.", "B: Same."]
  - ["B: Off topic, who left a jacket in the meeting room?", "A: If it's [navy|brown|black], try {colleague}."]
  - ["B: By the way, how's the [knee|back|wrist]?", "A: Getting there, thanks. Slowly."]
  - ["B: Changing the subject, any plans for your time off?", "A: Painting the [hallway|kitchen|spare room], mostly."]
  - ["B: Unrelated, there's a package for you at the front.", "A: Oh good, been waiting on that."]
  - ["B: Random, how do you freeze the top row in a spreadsheet?", "A: It's under View.", "B: I look that up every single time."]
  - ["B: Separate question, where do I find the slide template?", "A: Shared drive, or copy any deck from {colleague}."]
  - ["B: Off topic, how was traffic for you?", "A: Awful. They've closed a lane again.", "B: Ugh, I'll go home the other way."]
  - ["B: Quick tangent, is it just me or did the calendar app change?", "A: Not just you. I can't find anything."]
  - ["B: Separate thing, are you going to the all-hands on {day}?", "A: Planning to, unless something comes up. I can send you notes if you have to miss it."]
  - ["B: Unrelated, do you know who approves time off while {boss} is out?", "A: I think it goes up a level automatically, but I'd send a message to be safe."]
  - ["B: While I have you, could we move our one-on-one to {day}?", "A: That's fine, any time after {time} works for me."]
  - ["B: Different topic, do you still need the room you booked for {day}?", "A: No, we're doing it as a call now. I'll release it."]

misread:
  - ["B: Wait, is this the one I was asked about {lately}?", "A: No, I think that's a different one.", "B: Ah, OK. I had them mixed up."]
  - ["B: Do you need anything from me on this, or is it just so I know?", "A: Mostly so you know. I'll tag you if something comes up."]
  - ["B: Is this the same one we talked about a while back?", "A: Similar, but that was a separate one.", "B: OK, that's what threw me."]
  - ["B: Is there anything I should read before this?", "A: Nothing you have to. Ask here if something's unclear."]
  - ["B: Am I the right person for this thread?", "A: I think so, but add anyone else who should see it."]
  - ["B: Didn't you already post about this somewhere?", "A: Possibly in passing. I wanted it in one thread that people can find."]
  - ["B: Should questions go here or to you directly?", "A: Here, please, so that everyone sees the answers."]
  - ["B: Just catching up on this channel. Is this the latest?", "A: Yes, this is the latest I have."]
  - ["B: Is it OK if I share this with my team?", "A: Sure, just link to the thread so they see any follow-ups."]
  - ["B: Should anyone else be on this?", "A: Not for now. I'll pass on anything that's relevant."]
  - ["B: [Sorry|Wait], are you asking me to do something here?", "A: [No|Not yet], that was badly worded. [Just keeping you in the loop|It's only so you know].", "B: [Phew|OK good]"]
  - ["B: [Sure|Yes], {day} works for me.", "A: [For what|Works for what]?", "B: [Sorry|Oops], wrong thread."]
  - ["B: Can I forward this as it is?", "A: [Inside the team, sure|To our own people, yes]. I'd word it [differently|more carefully] for anyone else."]
  - ["B: Is it only {contact} we're talking to on the {org} side?", "A: [Mostly|Mainly], yes.", "B: [OK|Right], thanks."]
  - ["B: I thought {colleague} was [writing|posting] about this one?", "A: [No, it's me|That's me]. You might be thinking of [something else|another one].", "B: [Probably|Must be]"]
  - ["A: Notes are at {sheet}", "B: That [opens|goes to] [the vacation planner|a seating chart|an empty sheet] for me.", "A: [Wrong link, sorry|Oops, bad paste]. {file}"]

bot:
  - ["Reminder Bot: @{you} you asked me to remind you to {action}."]
  - ["Reminder Bot: [OK|Got it] @{you}, on {day} at {time} I will remind you to {action}."]
  - ["Reminder Bot: Reminder for @{you}: {action}. Snooze or complete: {task}"]
  - ["Tasks Bot: {You} created a task from this thread: \"{Action}\" {task}"]
  - ["Tasks Bot: New in {area}: \"{Action}\", added by @{you} {task}"]
  - ["Tasks Bot: {Me} is now watching \"{Action}\" {task}"]
  - ["Tasks Bot: @{you} your task \"{Action}\" has no date yet. Set one: {task}"]
  - ["Files Bot: {You} shared {folder} with [this channel|{me}|{me} and {colleague}] ([can view|can comment|can edit])"]
  - ["Files Bot: @{you} {colleague} is asking to [view|edit] {file}"]
  - ["Files Bot: {Me} [commented on|suggested an edit to|starred] {file}"]
  - ["Calendar Bot: {You} booked \"{Org} [notes|admin|loose ends]\" for {day} at {time}. {invite}"]
  - ["Calendar Bot: {Me} accepted \"{You} / {me}\" on {day} at {time}. {invite}"]
  - ["Calendar Bot: {You} shared a booking page with this channel: {booking}"]
  - ["Agenda Bot: {You} added this thread to the agenda for {forum}. {intranet}"]
  - ["Digest Bot: This thread will be in the {area} digest on {day}. [Preview|Opt out]: {intranet}"]
  - ["Away Bot: {Colleague} follows this channel and has notifications paused until {day}."]

close:
  - "Thanks [all|everyone|folks]."
  - "That's [all|it] from me."
  - "[Gotta|Have to] run, [another call|next meeting]."
  - "Shout if [anything's unclear|I missed anything]."
  - "Will post here if there's more."
  - "Talk [later|soon]."
  - "Stepping away for a bit."
  - "Ping me if you need [me|anything]."
  - "Think that covers it."
  - "Leaving it there for now."
  - "More when I have it."
  - "OK, thanks {you}."
  - "Nothing else on my end."

aside:
  - "Side note, {text}"
  - "For what it's worth, {text}"
  - "While we're on the subject, {text}"
  - "[Incidentally|By the way], {text}"

# The lead adds a point that nobody asked about.
also:
  - "[Also|Oh, also|Plus], {text}"
  - "One more thing: {text}"
  - "[Forgot|Meant] to say, {text}"
  - "I should [add|mention] that {text}"
  - "[Separately|On a separate point], {text}"

greet_outside:
  - "[Hi|Hello|Hey] {you}[,| -] {text}"
  - "[Hi|Hello] @{you}, {text}"
  - "@{you} {text}"
  - "Hi {you}, [hope you're well|hope the week is going OK]. {Text}"
  - "Hi {you}, [quicker|easier] here than by email. {Text}"

# The last lines of a post. Acts that end in _outside are for the counterpart, and in _social for office life.
tag:
  - "cc @{colleague}[| for visibility| since you asked| in case it touches your work]"
  - "cc @{boss}[|, nothing needed from you|, just so you've seen it]"
  - "@{you} [shout|tell me|let me know] if [I've got any of that wrong|that doesn't match what you have|I left something out]."
  - "@{you} [mostly for you|you'll want to see this|flagging for you], [no rush|read it when you get a sec|it can wait until you're free]."
  - "[Adding|Tagging|Looping in] @{you}, who [was asking about it|knows the background|will get the questions]."
  - "FYI @{you}[| @{colleague}| @{boss}]"
  - "@{colleague} [this is for when you're back|no need to reply to this|this is the one I mentioned {lately}]."
  - "@{you} [happy to|I can] [talk it through|go over it] [at {forum}|on {day}|on a call] if that's easier."
  - "[Questions|Replies|Comments] [in the thread|here|under this] please[, not in DMs|, so I only answer once|, so {colleague} sees them too]."
  - "I'm [in and out|in meetings|away from my desk] [a lot today|for a while], so [replies may be slow|tag me if you need an answer]."
  - "I'll [mention|go over] this at {forum}, @{you}, so [skim this if you're busy|no need to pass it on]."

tag_outside:
  - "@{you} [let me know|just say] if [anything is unclear|you'd like this by email too|a call would be easier]."
  - "Feel free to [add|bring in] [anyone else|colleagues] from your side[|, @{you}]."
  - "I'm [watching|keeping an eye on] this channel [today|all week], so [ask away|questions are welcome here]."
  - "cc @{colleague} [on our side|from our team]"
  - "@{you} no need to reply [right away|unless something looks off]."

tag_social:
  - "@here [all welcome|spread the word|tell your neighbors]"
  - "@{you} [I'm counting on you|you said to remind you|this has your name on it]"
  - "[Questions|Suggestions|Ideas] [in the thread|to me] please"
  - "cc @{colleague}, who [asked|never reads this channel]"
  - "[Pass it on to|Please tell] anyone who [isn't in this channel|has this channel muted]."

link:
  - "[My|Rough|Working|Running] notes[| so far| are here]: {file}"
  - "[Longer version in|More detail in|The long form is in] {file} [if you want it|for the curious|(still messy)]"
  - "[Everything|What I have|The paperwork] [is|lives] in {folder}"
  - "[Folder|Files|Docs][| for this]: {folder}"
  - "I'm [tracking|listing] [the to-dos|loose ends|open questions] [in|at] {sheet}"
  - "[Task list|Checklist|Who's doing what]: {task}"
  - "[Comments|Edits|Additions] welcome in {file}"
  - "[Scratch|Working|Tracking] sheet is {sheet} [(view only)|(second tab)|(ignore the colors)|if anyone needs it]"
  - "[Grab|Book|Pick] a slot if you want to [talk it through|go over it]: {booking}"
  - "[Card|Task] for this is {task}"
  - "If you're new to {thing}, [start with|there's an intro at|the basics are at] {intranet}"
  - "[How we normally handle these|The general process|Our usual steps]: {intranet}"
  - "I've been [dropping|saving|collecting] the {org} [emails|files|bits and pieces] in {folder}"
  - "Notes are at {file} and [to-dos|tasks] at {task}"

link_outside:
  - "[Our|The] shared folder is {folder}[| if you need it| (tell me if it won't open)]"
  - "If [a call is easier|you'd like to talk], [my calendar is at|you can pick a time at] {booking}"
  - "You can [upload|drop] anything for us [at|in] {folder}"
  - "I'm keeping [our open questions|a list of who owes what] at {sheet}"
  - "[A copy|The same] [for forwarding|in a form you can pass on]: {file}"

link_social:
  - "[Details|More|The rest] on the [social|office] page: {intranet}"
  - "[Sheet|List|Planning sheet] is [here: |at ]{sheet}"
  - "[Put|Add] [your name|ideas|questions] here: {sheet}"
  - "[Photos from|Pictures of] other office events, for [inspiration|the new people]: {intranet}"

nod:
  - "OK"
  - "Thanks"
  - "Thanks!"
  - "Thx"
  - "Ty"
  - "Noted"
  - "Ack"
  - "Gotcha"
  - "Got it"
  - "Seen"
  - "Kk"
  - "Roger"
  - "Cheers"
  - "Understood"
  - "Right"
  - "Thanks @{you}"
  - "Ty @{you}"
  - "Good to know"
  - "Ah ok"
  - "Following"

nod_outside:
  - "[Thanks|Thank you][|, {you}]."
  - "[Noted|Understood|Got it|Received][|, thanks|, thank you]."
  - "Thanks for [letting us know|the update|the message]."

emoji:
  - ":+1:"
  - ":eyes:"
  - ":pray:"
  - ":ok_hand:"
  - ":memo:"
  - "Thanks :pray:"
  - "Noted :+1:"

respond:
  - "Thanks @{you}. I'll [read it properly|go through it|take a closer look] [after this call|when I'm back at my desk|{soon}] and [shout|come back to you] if anything [jumps out|is unclear]."
  - "{Colleague} [was asking|asked me] about it {lately}, so I'll [send them this thread|point them here]."
  - "[Good timing|Useful|Handy], I was [just about to|going to] ask where [this|that] [stood|had got to]."
  - "[Saving|Bookmarking|Pinning] this, [someone is bound to ask me|I'll need it|it's going to come up] at {forum}."
  - "I've [copied|dropped|pasted] this into [our team notes|the handover doc|my running list]: {sheet}"
  - "Nothing [from me|to add from my side], but [tag|ping] me if you [need a hand|want a second reader|get stuck]."
  - "[Only just seeing|Catching up on|Late to] this, [sorry|been in meetings]. [No questions|Nothing to add] [from me|so far]."
  - "I'm [out|off|away] on {day}, so if you need [anything from me|me for this], [ask|catch me] before then."
  - "[Put it on|Added it to] the agenda for {forum} so [the others hear it too|nobody misses it]: {intranet}"
  - "Thanks for writing it [down|up]. I'd only [heard bits of it|had it secondhand] from {colleague}."
  - "@{colleague} [see above|fyi|this is the thread I meant], [you were asking|saves me retyping it]."
  - "I've been [tied up with other work|heads down on something else], so it helps to know what's going on with {thing}."
  - "[Linked this thread on|Added this thread to] the card so it doesn't [get lost|scroll away]: {task}"
  - "If {boss} asks I'll [just point|send them] here, @{you}, [unless you'd rather tell them yourself|hope that's OK]."
  - "I had [some old|a few] notes on {thing} [from before|from when I covered it], in case they're any use: {intranet}"
  - "[Read it|Seen], thanks. I'll [keep an eye on|follow|watch] the thread [but stay out of the way|in case I can help]."

respond_outside:
  - "Thanks {you}. I'll [share this with|pass this to|run this by] my [colleagues|manager|team] and [come back with any questions|let you know if anything comes up]."
  - "[Received|Got it], thank you. I'm [traveling|out of the office|with visitors] today, so I'll read it properly [later|on {day}]."
  - "Thanks for [the message|keeping us posted]. Nothing [to add|further] from {org} [for now|at the moment]."
  - "[Appreciate it|Thank you], @{you}. I've [copied it into|added it to] our own [notes|file]."
  - "Thanks. I don't [check|look at] this channel [much|every day], so [email|call] me if anything is urgent."
  - "Noted. I'm seeing my [manager|team] on {day}, so [this is good timing|it helps to have it now]."

respond_social:
  - "[Love|I love] [this|that we do this], thanks for organizing @{you}."
  - "[Forwarding to|Telling|Passing this on to] my team, [none of them read this channel|they always miss these]."
  - "I [nearly|almost] missed this, [glad I scrolled up|I had the channel muted]."
  - "@{colleague} [look|have you seen this|this is your kind of thing]"
  - "Let me know if you [need|want] a hand with [any of it|anything], I have some time on {day}."
  - "[Best|Nicest] thing I've read in here [all week|today]."

mixup:
  - ["B: Wait, [does this touch|is this also about] {sibling}?", "A: No, [just|only] {thing}.", "B: [Ah|Oh], [OK|good|got it]."]
  - ["B: From the notification I [thought|assumed] this was about {sibling}.", "A: [Different thing|Easy to mix up], this one's {thing}. [Both come under|They're both in] {area}, which doesn't help."]
  - ["B: Should I let the people who [look after|work on] {sibling} know[| about this]?", "A: This is {thing}, not {sibling}.", "B: [Ugh|Right], I read it too fast. [Ignore me|Never mind]."]
  - ["B: [Only skimmed the top, sorry|Sorry, skimming on my phone]. Is this the thread [about|for] {sibling}?", "A: [Nope|No], {thing} here.", "B: [Wrong tab|Thanks], carry on."]
  - ["B: Oops, I just told {colleague} this was about {sibling}.", "A: It's {thing}. Can you [set them straight|tell them] before it spreads?", "B: [Yep|Doing it now], sorry."]
  - ["B: [Remind me|Sorry], {thing} and {sibling} are [separate things|not the same thing], right?", "A: Right, [separate|two different things]. This is about {thing}."]
  - ["B: I [looked|searched] under {sibling} and can't find any of this.", "A: Try under {thing}: {folder}", "B: [There it is|That would explain it]."]

newcomer:
  - ["B: [Sorry|New to this area], what [exactly |]{is} {thing}?", "A: [Basically,|In short,] {described}.", "B: [Ah|Oh], that. [Thanks|I never knew the name]."]
  - ["B: [Remind me|I always forget], what exactly {is} {thing}?", "A: {Described}. There's [an intro|a short page] at {intranet}"]
  - ["B: By {thing} you mean {described}?", "A: [Yes|Yep|That's the one|Exactly]."]
  - ["B: How do I explain {thing} to someone outside {area}?", "A: I [usually|just] say \"{described}\" and [stop there|see if they ask more]."]

errand:
  - ["B: Could we [talk this through|go over this] on a call? It's [easier|quicker] than typing.", "A: Sure, {day} at {time}?", "B: [Works|Perfect|Yep]", "Calendar Bot: {You} invited {me} to \"{Org} [catch-up|chat|sync]\", {day} at {time}. {invite}"]
  - ["A: @{you} [got time|free] to go over this on {day}?", "B: I'm [out|off|booked solid] on {day}.", "A: Sorry, I meant {otherday}.", "B: {Otherday} is [fine|good], [send an invite|any time after {time}]."]
  - ["B: [Got|Do you have] a sec for a quick call?", "A: [Yep|Sure], [jump in|I'm in] here: {call}", "Call Bot: Call ended. {You} and {me} joined. Not recorded."]
  - ["B: Where are you keeping [the notes|your notes] on this?", "A: {file}", "B: It says I need access.", "A: [Try now|Try again], I had it [set to private|shared with the wrong group].", "B: [In|Works], thanks."]
  - ["B: Is there a folder for this [yet|somewhere]? I have [a couple of emails|some files] to [add|drop in].", "A: [Yes, |Here: |]{folder}"]
  - ["A: @{you} would you [read over|look at] my notes before I [share them more widely|send them to {boss}]? {file}", "B: [Sure|Yep], [looking now|opening it].", "Files Bot: {Me} left a comment on {file}"]
  - ["B: Want me to [put this on|add this to] the agenda for {forum}?", "A: [Please|Yes please], [near the top|just as a short item]. I [may have to leave early|don't need slides].", "B: [Added|Done]: {intranet}"]
  - ["B: Who do I [go to|ask] about this if you're [out|off]?", "A: Try @{colleague}, and I'll keep my notes [readable|in order] at {file}"]
  - ["B: Can you add me to the [emails|mail thread] with {contact}? I keep getting it secondhand.", "A: Will copy you on the next one. The older ones are [saved|filed] in {folder}"]
  - ["A: I need to {action}. [Noting it here|Making a card|Writing it down] [so I do it|before I forget].", "Tasks Bot: {You} created \"{Action}\" {task}"]
  - ["B: What should I [give|send to] {boss} on this?", "A: [Link|Point] to this thread rather than [paraphrasing|retelling it].", "B: [Fair|Will do]"]
  - ["B: I've got two copies of your notes open and they [look different|don't match].", "A: [Use|Go by] {file} and close the other, it's a download from before I tidied up."]
  - ["B: Are you at your desk? [Might be quicker|Easier] to come over.", "A: [Home|Remote] today, but I can do a call: {call}", "B: [Joining|One sec, finding my headphones]"]

errand_outside:
  - ["B: Could we [find time for|set up] a call about this?", "A: Of course. Does {day} at {time} work?", "B: {Otherday} would be [better|easier], same time.", "Calendar Bot: {You} invited {me} to \"{Company} / {org}\", {otherday} at {time}. {invite}"]
  - ["B: Where should I send files? Our mail system [blocks|strips] large attachments.", "A: You can upload them [here: |to ]{folder}", "B: Thank you"]
  - ["B: Would you mind sending this by email too? My manager isn't in this channel.", "A: Not at all, I'll [send it over|do that] [shortly|today]."]
  - ["B: Is this the best place to reach you?", "A: [Yes|It is], or [book|pick] a time at {booking} if you'd rather talk."]
  - ["B: Sorry, is this for me or for someone else at {org}?", "A: For you, but do pass it on if I've got the wrong person.", "B: No, [that's me|you have the right one]. Just checking."]

errand_social:
  - ["B: Is there a list somewhere?", "A: [Yep |Here: |]{sheet}", "B: It's read only for me.", "A: [Oops|Sorry], try now."]
  - ["B: Can people from other teams join in?", "A: [Of course|Yes please], [everyone's welcome|tell anyone you like]."]
  - ["B: Is this the thing {colleague} was [talking about|telling everyone about]?", "A: [Probably|Almost certainly]"]
  - ["B: Wait, is this a work thing? Do I have to?", "A: [Completely|Entirely] optional.", "B: [Oh, then I'm interested|In that case, sounds fun]"]

bot_social:
  - ["Social Bot: {You} added this to the [office|social] noticeboard. {intranet}"]
  - ["Social Bot: {Me} gave @{you} a thank-you for organizing. Send your own: {intranet}"]
  - ["Reminder Bot: [OK|Got it] @{you}, on {day} I will remind you to {action}."]
  - ["Files Bot: {You} shared {sheet} with [this channel|everyone at {company}]"]
