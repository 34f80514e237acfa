# Phrases for tickets and their comments: brief and practical. They fit any story and state nothing about it.

report:
  - "For [the record|reference|completeness|watchers], {text}"
  - "[Adding|Logging|Noting|Recording] here: {text}"
  - "[As it stands|To be clear|For context], {text}"
  - "From [my notes|the thread|earlier]: {text}"
  - "[FYI|Recap|Reminder|Note]: {text}"

commit:
  - "I'll {action}."
  - "Will {action}[| and update here]."
  - "Next from me: {action}."
  - "Taking this part: {action}."
  - "I'll {action} and [comment|note it here] when done."
  - "On me to {action}."
  - "[Going|Planning] to {action}."
  - "My to-do: {action}."
  - "I can {action}, no separate ticket needed."
  - "Unless someone's already on it, I'll {action}."
  - "Reminder to myself to {action}."

request:
  - "{You}, [can|could] you {action}?"
  - "{You}, please {action}[| and note it here]."
  - "Over to you, {you}, to {action}."
  - "Need someone to {action}. {You}, can you take it?"
  - "{You}, do you have room to {action}?"
  - "Tagging {you} to {action}, if that's OK."
  - "When you get to this, {you}, please {action}."
  - "One for you, {you}: {action}."
  - "Could you {action}, {you}? A comment here is enough."
  - "{You}, OK for you to {action}?"

cite:
  - "[Related|See also]: {ref}"
  - "[Follows|Follow-up to|Continues] {ref}"
  - "[Background|History|Earlier detail] is in {ref}"
  - "See {ref} for what came before."
  - "Linking {ref} for context."
  - "Read {ref} first."
  - "[Details|Older notes|Specifics] are in {ref}"
  - "Same matter as {ref}"

project:
  - "Part of {project}."
  - "[Tracked|Filed|Counted] under {project}."
  - "[Belongs|Rolls up|Linked] to {project}."
  - "[Parent|Epic]: {project}."
  - "{Project} [work|item|ticket]."

locate:
  - "{Party} is based in {place}."
  - "Location for {party}: {place}."
  - "Note that {party} works out of {place}."
  - "If it matters for scheduling, {party} is in {place}."
  - "({Party} is [located|based] in {place}.)"

measure:
  - "Latest [reading|figure] for {measure}: {reading}."
  - "Currently at {reading} on {measure}."
  - "Last report had {measure} at {reading}."
  - "Pulled {measure} for reference: {reading}."
  - "At time of writing, the figure for {measure} is {reading}."
  - "Recording {measure} here, now {reading}."

note:
  - "[General|Standing] {area} [note|reminder|advice]: {Text}"
  - "[For|To help] [readers|anyone|people] [new to|outside] {area}: {Text}"
  - "From [the|our] {area} [notes|primer|basics]: {Text}"
  - "{Area} [background|context|rule of thumb]: {Text}"
  - "[About|On] {area} [generally|in general]: {Text}"

ask:
  - "Question: {text}"
  - "{You}, {text}"
  - "Quick check, {you}: {text}"
  - "[Asking|Posting] [publicly|here, not in chat]: {text}"
  - "Might have missed it above, but {text}"
  - "Just reading through this. {Text}"

object:
  - "Concern: {text}"
  - "Not [sure about|sold on] this. {Text}"
  - "Flagging before it moves on: {text}"
  - "Pushing back a bit. {Text}"
  - "Not blocking, but {text}"
  - "I'd like this on the ticket: {text}"

acknowledge:
  - "Noted."
  - "Thanks[|, {you}]."
  - "Seen[|, thanks]."
  - "Got it."
  - "Ack."
  - "Understood."
  - "Thanks for [logging|adding] that."
  - "Clear, thanks."
  - "Good to have that here."
  - "Thanks for the [update|detail]."
  - "That answers it."
  - "Helpful, thanks."
  - "Noted on my side too."
  - "Right, OK."
  - "Thanks for writing it down."

accept:
  - "Will do."
  - "On it."
  - "Taking it."
  - "Yes, I'll pick that up."
  - "Sure, added to my queue."
  - "OK, will comment when done."
  - "Can do."
  - "Yep, after the one I'm on."
  - "Fine, leave it with me."
  - "No problem."
  - "Yes, I'll track it here."
  - "OK, it's on my list."

decide:
  - "Thanks for [raising|flagging|saying] it."
  - "[OK|Right|Good], [thanks|thank you]."
  - "Understood[, {you}|, thanks|]."

done_when:
  - "To do"
  - "Next steps"
  - "Checklist"
  - "Remaining work"
  - "Tasks"
  - "Actions"
  - "What's needed"

close:
  - "Closing[| this]."
  - "Closing. Reopen if [needed|I missed something]."
  - "Marking as done."
  - "Done from my side, closing."
  - "Closing this out. Thanks, [all|everyone]."
  - "Moving to done."
  - "Anything [further|else|new] [can go in|deserves|gets] [a new|its own] ticket."
  - "Wrapping this one up."
  - "Closing, the details are above."
  - "Taking this off the board."
  - "[I think|Looks like|Pretty sure] we can close [this|it]. [Shout|Reopen] if not."
  - "Closed. Comments still reach me."
  - "[Finished|Done] with this [one|ticket], thanks [for the help|all|{you}]."
  - "Closing. Any follow-ups can be tracked separately."

aside:
  - "Side note, {text}"
  - "For what it's worth, {text}"
  - "On a related note, {text}"
  - "[Incidentally|By the way], {text}"

origin:
  - "[Requested|Suggested|Prompted] by {colleague} {venue}."
  - "[Promoted|Upgraded|Converted] from a [sticky note|flagged email|calendar reminder|chat message]."
  - "{You}, [tagging|adding|copying] you [as backup|for visibility|since you asked|for a second opinion]."
  - "[Longer|Fuller|Tidier] version of my [remark|comment|update] at {forum}."
  - "[Standalone|Separate|Fresh] ticket, [as|since] the {org} thread [got unwieldy|forked|wandered]."
  - "[Audience|Readers|Intended for]: {you}, {colleague}, [maybe|possibly|eventually] {boss}."
  - "[Low|No] [drama|ceremony|fuss], [just|only|simply] [keeping|leaving] a [paper trail|record|trace]."
  - "[Typed up|Transcribed|Adapted] from [my notebook|a whiteboard photo|voice memos|{colleague}'s scribbles]."
  - "[One|A single] [home|place|spot] for [everything|comments|updates] on this [stage|step|round]."
  - "{Day}'s [discussion|huddle|call], [condensed|boiled down|summarized] for [absentees|{colleague}|posterity]."
  - "[Posting|Sharing|Recording] [early|now|today] so {you} isn't [surprised|guessing|left out]."
  - "[Visibility|Awareness|Bookkeeping] ticket, [mostly|mainly|chiefly] for {area} [planning|reporting|leads]."
  - "[Apologies|Sorry] for the [extra|additional] [notification|ping|email], {you}."
  - "[Quick|Brief|Short] [one|entry|note] before [lunch|my next call|I head out|{day}]."
  - "[Picking up|Continuing|Resuming] where {you} and I [left off|stopped|paused] {lately}."
  - "{Colleague} [nudged|reminded|prodded] me [about|on] this {lately}[, fairly|, rightly|]."
  - "[Snapshot|Status|Position] as of [this morning|today|right now], [to my knowledge|as I understand it|per my notes]."
  - "[Drafted|Composed|Outlined] with {colleague}, [errors|mistakes|omissions] [mine|my own]."
  - "[Carried over|Left over|Rolled forward] from [last week's|{day}'s|the previous] [actions|agenda|to-do list]."
  - "[Nobody had|We hadn't|I hadn't] [ticketed|logged|tracked] this [step|part|bit] yet[, so here goes|, apparently|]."
  - "[Short|Quick|Condensed] version of [what I told|my email to|my call with] [{boss}|{colleague}]."
  - "{Someone} [asked|wondered] where [this|it] [lived|stood|was kept]."
  - "[Too long|Too fiddly|Too easy to lose] for [chat|a DM|standup], [hence|so] a ticket."
  - "[Rough|First|Unpolished] [notes|draft|write-up], [edit freely|add what I missed]."
  - "[Reminder|Note] [to self|for future me], [visible to|shared with|copied to] {you}."
  - "[Logged|Entered|Filed] [late|belatedly|in a hurry], [after|between] [interviews|appointments|site visits|calls]."
  - "[Handy|Useful|Background] for [whoever covers|anyone covering] {area} [next|later|in my absence]."
  - "[Nothing needed|No action] from [watchers|{boss}|{colleague}] [yet|for now|at this point]."
  - "[Skip|Ignore|Mute] this [if you only follow|if your concern is|if you came for] {sibling}."
  - "[Dictated|Jotted down|Scribbled] [on the way in|between calls|in a waiting room], [forgive typos|hence the brevity]."
  - "[Raised|Came up|Mentioned|Discussed] {venue} [yesterday|last week|on {day}|the other day]."
  - "[Filing|Opening|Logging] this [after|following] a [chat|word|call] with [{colleague}|{boss}|{contact}] {lately}."
  - "{Boss} [asked for|requested|suggested] a [ticket|written record|trackable item][| {lately}|, so here it is]."
  - "[Moved|Copied|Lifted] [here|over] from [email|chat|my notebook|a side thread] so [{colleague}|{boss}|the team] can [follow|find it|see it]."
  - "[Split|Broken|Pulled] out of the [general|catch-all|weekly] {area} [ticket|list|thread]."
  - "[Written up|Typed up|Summarized] from [{day}'s|my|yesterday's] notes[, so a bit rough|, corrections welcome|]."
  - "[Mainly|Mostly] for {you}[, but open to all| and {colleague}|, FYI {boss}]."
  - "[Meant to|Had planned to|Was going to] [file|log] this {lately}[, sorry|]."
  - "[Tracking|Umbrella|Working] ticket for the {org} {noun}."
  - "[Filed|Sent|Typed] from my phone[ between meetings|, will tidy later|, excuse the brevity]."
  - "[For|Ahead of] {day}'s {area} [sync|review|check-in|planning]."
  - "{You} and I [talked about|went over|touched on] [this|it] {lately}."
  - "[Putting|Getting] this on the {area} board [before I forget|while it's fresh|ahead of {day}]."
  - "[As promised|As agreed|As discussed] {venue}, {you}."
  - "[Cc|FYI|Heads-up for] [{boss}|{colleague}] and {you}."

handling:
  - "[Questions|Anything] for {party} [should go|can go|had better go] through me, [so|so that] {contact} [isn't asked twice|has one thread|gets one list]."
  - "I'm [out|away|in meetings] [most of|part of|all] {day}, [so ask|try|ping] {colleague} [if it's pressing|in the meantime|if I'm slow]."
  - "[Emails|Attachments|Working notes|Related files] are in the {area} [folder|drive|space], [under|filed under|labeled] {org}."
  - "[Not about|Separate from|Doesn't cover] {sibling}[, which can have its own ticket|, despite the shared label|, in case search brings you here]."
  - "{Boss} [reads|follows|is watching] this one, so [keep the top current|please spell out abbreviations|plain language please]."
  - "[Please|Best to] [comment|reply|ask] here [rather than|instead of] [messaging me|by email|in chat], [or it gets lost|so {colleague} sees it too|for the history]."
  - "{You}, [a second look|your read|a sanity check] [would help|would be welcome|is all I need][ {soon}|, no rush]."
  - "[Will|I'll|Planning to] [check back|update this|look in again] {soon}[, sooner if anything moves| either way| after talking to {colleague}]."
  - "[New to|Unfamiliar with] {thing}? [Start with|Read|Skim] the {paper} [first|on the wiki|that {colleague} wrote]."
  - "[Couldn't find|Didn't see|Searched and found no sign of] [an existing|an earlier|another] ticket [for this step|on exactly this]. [Merge them|Link it] if [there is one|I missed it]."
  - "[No|Please, no] [personal details|private contact details|passwords] in [comments|attachments|screenshots], [lots of people can read this|this gets exported|it's widely shared]."
  - "[Happy to|Can] [walk anyone through|talk through|explain] the [history|background|earlier threads] {soon}, [just ask|grab me|send an invite]."
  - "[Anyone|Whoever is] [working on|looking after|relying on] {sibling} [may want to watch this|can subscribe|is welcome to comment]."
  - "[Fitting this in|Doing this|Working on this] [around|alongside|between bits of] {sibling}, so [replies may lag|expect gaps|nudge me if needed]."
  - "{Colleague} [has|knows] [more of the history|the older background|how we did it last time] and [doesn't mind|is fine with] being asked."
  - "[Subtasks|Child tickets|Spin-offs] [are welcome|are fine], [just link back|but link them here|with the {org} label]."

nudge:
  - "{You}, [there's only a title here|the description is blank|this one's empty]. [What's it about|Can you fill it in|Any details]?"
  - "[Saw|Found|Spotted] this [in triage|on the {area} board|in my queue]. [Context|Background|A line or two], {you}?"
  - "[Is|Was] there [meant|supposed] to be [a description|more text|an attachment], {you}?"
  - "[Can't tell much|Not much to go on|Hard to triage] from the title[ alone|], {you}."

points_heading: ["[Notes|Other notes|Details|Also|Status|So far|Context]"]
diary_heading: ["[Work log|Log|My log so far|Legwork so far|Done before filing|Running log]"]

# What the author did, in order. None of it says how anything came out.
diary:
  - "[Reread|Went back through|Skimmed] the [thread|emails|messages] with {contact}"
  - "[Searched|Looked through|Checked] [old tickets|the wiki|the shared drive] for [mentions of|anything on] {thing}"
  - "[Called|Tried] {contact}, [left a message|voicemail|line busy]"
  - "[Made|Set up|Started] a [folder|page] for {org} under {area}"
  - "[Asked|Messaged|Emailed] {colleague} [for|about] [older notes|the history|past paperwork]"
  - "[Spoke to|Caught|Briefed] {boss} {venue}"
  - "[Saved|Filed|Stored] [the attachments|what we've received|my call notes] [in the team folder|in one place]"
  - "[Reopened|Checked|Reread] the {paper}[, a bit dated|, one dead link|, still usable]"
  - "[Blocked|Held|Booked] {day} [at|from] {time} to [go over it|catch up|write things up]"
  - "[Added|Subscribed] {you} [as a watcher|to this ticket|to the thread]"

# Kinds of story in which someone would paste a system's log. The lines show a person looking, and no fault or result.
logged_kinds: [audit, change_request, experiment, incident, launch, maintenance, migration, support_case]
log_heading:
  - "[Log|Audit trail|Console output] from [when I looked|my session|my last look][ earlier|, trimmed|, local time]"
  - "[What I ran|My steps|What I pulled], [so it can be repeated|for the record|from the admin log]"
  - "[In case|If] [anyone|{colleague}] [wonders|asks] who was [in there|poking around|signed in], that was me"
log:
  - "INFO [auth|login|session] [accepted|opened|started] user={user} [method=sso|role=operator|role=viewer|mfa=yes]"
  - "INFO {dashed} [console|admin|cli] attached session={token}"
  - "WARN [client|cli] [version behind server|profile not set, using default|cached credentials near expiry]"
  - "INFO {dashed} [settings|config] [read|viewed|listed] scope=[all|defaults|overrides|current]"
  - "DEBUG {stem}.[query|search|history] filter=[recent|changed|mine|open] sort=[newest|oldest|name]"
  - "INFO {dashed} [log level|verbosity] [raised|set] to=[debug|trace] session={token}"
  - "WARN {stem}.[viewer|search|report] output [truncated|paged], [narrow the filter|use export for the rest]"
  - "INFO [snapshot|export|bundle] [requested|queued|started] by={user} id={token}"
  - "DEBUG [redact|scrub] [masking|dropping] fields=[email,phone|tokens|names,addresses]"
  - "INFO [wrote|saved] {dashed}-{token}.[json|csv|tar.gz|log]"
  - "INFO [auth|session] [closed|ended|signed out] user={user}"

# Someone else looks after the ticket itself, and the author may reply.
upkeep:
  - ["[Pinned|Bookmarked|Starred] this [for|ahead of] [my one-on-one|the {area} review|planning] on {day}."]
  - ["[Do you want|Need] a [due date|reminder|milestone] on this?", "[Leave it blank|Not yet|No thanks], [it only nags|I check daily|it's in my calendar]."]
  - ["{Someone} [wants|asked] to [shadow|follow|learn from] one of these. [OK to add them|Mind]?", "[Go ahead|The more the better|Fine by me]."]
  - ["[Back|Returning] from [leave|vacation|a sick day] and [catching up|reading backward]. Anything for me?", "[Not yet|Nothing so far|Only reading], [welcome back|take your time]."]
  - ["[Counting|Including|Listing] this in the [monthly|weekly|quarterly] {area} [roundup|summary|digest] unless you object."]
  - ["[Is there|Do we have] a [channel|thread|group chat] for this [too|as well]?", "[Nothing dedicated|Just the usual one], [keep it here|this is the record]."]
  - ["[Unsubscribing|Dropping off|Muting], [tag|mention|ping] me if [I'm needed|you want me back|it touches {sibling}]."]
  - ["[Can|Could] I [borrow|reuse|copy] this [layout|format|wording] for {sibling}?", "[Help yourself|Of course|Please do], I [took|got] it from {colleague}."]
  - ["[The working folder|The notes page|Your folder] [won't open|won't load|is locked] for me, {you}.", "[Shared|Opened up|Reshared] with [the team|all of {area}|you], [try again|have another go|should work now]."]
  - ["[Adding|Looping in|Subscribing] {colleague}, who [asked about it|was curious|mentioned it] {lately}."]
  - ["[Following|Watching|Subscribed], [since|as] [people ask me about|I get questions on|I often deal with] {thing}."]
  - ["[Want|Need] this on {day}'s [agenda|list], {you}?", "[Briefly|Only if there's room|Yes please], [near the end|I'll keep it short|no slides]."]
  - ["{Boss} [asked|was asking] {venue}. [OK to|Can I] [forward|quote|share] this?", "[Go ahead|Sure|Fine], but [send the link|link it] [rather than a copy|so it stays current]."]
  - ["[Tagged|Labeled|Filed] [as|under] {area} so it [shows up|appears|lands] [on our board|in the weekly view|in my filter]."]
  - ["I [have|kept|found] [notes|a few files|some emails] from [an older|a previous|a similar] {noun}. [Useful|Want them|Any use]?", "[Yes please|Could be|Definitely], [attach them here|drop them in the folder|send them over]."]
  - ["[Can help|Have some time|Free to pitch in] {soon} if [useful|you need a hand|that's any good], {you}.", "[Thanks|Appreciated|Kind of you], [will shout|I may take you up on it|I'll let you know]."]
  - ["[Away|Out|Offline] [on {day}|tomorrow|next week], so [don't wait|no need to wait] [on me|for my reply|for my comments].", "[Noted|OK|Thanks], {you}."]
  - ["[Should|Could] this be [split up|broken into subtasks|several tickets]?", "[Rather not|Not yet|I'd keep it whole], [it's easier to follow|one thread is simpler|there's less admin] [as is|for now|this way]."]
  - ["Where [should|do] [files|attachments|documents] for this go?", "[In|Into] {store}, [under|in a subfolder for] {org}. [Link them here too|Not your desktop, please|Make it if it's missing]."]
  - ["[Skimmed|Read|Went through] this [on the train|between calls|before standup], [nothing to add|no questions yet|no concerns][ from me| so far|, thanks]."]
  - ["[Sorry|Apologies] for the [notifications|noise|extra emails], I was [tidying|bulk-editing|reordering] the {area} [board|backlog|labels]."]
  - ["Who's our [contact|go-to person|way in] [for|with] {party}?", "{Contact}[, by email usually|, but copy me|, in the first instance]."]
  - ["[Quicker|Easier] to [talk|do this on a call]? I'm [free|around] {day} [at|after] {time}.", "[Works|Suits me|Fine], [I'll note the upshot here|send an invite|will summarize after]."]

left_over:
  - "[Follow-ups|Afterward|Left over|Loose ends][, tracked separately|, outside this ticket| (not blocking)]"

afterward:
  - ["[Counting|Including|Listing] this in the [monthly|weekly|quarterly] {area} [roundup|summary|digest], {you}."]
  - ["[Nice|Good|Glad] to see [this one|the {org} {noun}] [get here|reach this point], {you}."]
  - ["[Can|Could|May] I [cite|quote|mention] this at {forum}?", "[Go ahead|Sure|Fine], but [send the link|link it] [as well|for the detail]."]
  - ["Where [are|do I find] the [papers|files|attachments] [for this|from the {noun}]?", "[They're in|See|Look in] {store}[, newest first|, all together|]."]
  - ["Did {boss} [get|hear] the [short version|summary|upshot]?", "[Sent|Mentioned|Forwarded] it {lately}."]
  - ["[Bookmarked|Saved|Starred] as [a model|an example|a reference] for [our next|a future|the next] {noun}."]
  - ["[Late|Slow] to this, I was [buried in|tied up with] {sibling}. [Anything for me|Need anything]?", "[Nothing|All covered|No], [thanks|but thanks], {you}."]
  - ["[Removed|Deleted|Cleared] [my reminder|the flag|our placeholder] [for this|for {org}] from [the calendar|{board}]."]
  - ["[Worth|How about] a [line|paragraph|mention] in the {area} [newsletter|handbook|onboarding notes]?", "[Maybe|Possibly], [I'll ask|up to] {colleague}."]
  - ["{Someone} [asked|wondered] {lately} [how this went|where this got to]. [Sending|Forwarding] the link."]
  - ["[OK to|Can I] [archive|mute|unpin] the {org} [thread|chat]?", "[Give it until {day}|Fine by me|Yes], [nothing's lost|it stays searchable]."]
  - ["[Thanks|Thank you] for [writing this up|the clear notes|keeping this readable], {you}. [Saved me a call|Easy to follow|Very handy]."]
