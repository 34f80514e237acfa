# What the sections of a page can say. One entry to a line, with " :: " between the cells of a row.
#
# A key of `entries` lists who may use them: `any`, or some kinds, natures or roles of the counterpart. A kind needs no
# entries of its own. An entry stands alone, and never gives or hints at the value of one of a kind's attributes.
# Besides the usual slots there is {who}: someone on the page who is not its author, {me}.
#
# Forms: `prose`, `bullets`, `tasks` (check boxes), `table`, `terms` (term, meaning), `answers` (question, answer),
# `comments` (remark, the author's reply) and `templates` (occasion, text).

reasoning:
  heading: "[Approach|Considerations|How we are thinking about it|Things to bear in mind|Notes on the approach]"
  form: prose
  entries:
    audit: |
      {Party} can only [credit|count|accept] what is written down. If a step on {thing} was done but left no trace, [we say exactly that|the honest answer is that there is no evidence], and nobody [recreates|backdates] a record [after the fact|to fill the gap].
      Most of the effort in an audit goes into [finding|locating|pulling together] documents. Those for {thing} are [spread over|split between] {store} and people's mail, so each one that we [dig out|retrieve|track down] is filed [properly|where it belongs] on the way.
      It [helps|pays|is useful] to [separate|keep apart] what our procedure for {thing} says, what people do, and what we can show. {Contact} [compares|looks at|will have in mind] all three, and a gap between any two [counts|is of interest|can be written up].
      An audit [looks at|covers|examines] a slice of the work at one [moment|point in time]. Parts of {thing} that {party} does not examine have not been [passed|cleared|endorsed], and we should not describe them that way.
      We can [dispute|challenge|query] a point of fact with {contact}, [provided that|as long as|if] we bring the document. Differences of [opinion|judgment] are better [recorded|put|set out] in our written response than argued [in the room|on a call].
      The people who look after {thing} [still have|also have|keep] their normal work. Requests from {party} are [batched|grouped|bundled] so that the same person is not [interrupted all day|asked twice for one file].
      Short, complete answers serve {contact} best. People from {area} should answer what was asked and offer the document, without [speculating|guessing] about other teams.
      If we come across a problem with {thing} ourselves, we tell {party}, and say what we mean to do about it.
      Whatever we undertake in writing, {party} may come back to check. Commitments on {thing} should be ones that we can keep up in a busy month.
      Whoever audits {thing} next will start from this file. {Who} keeps it in an order that makes sense to someone who has never met {contact}.
      {Party} writes for readers who don't know {company}. Names of teams and tools in anything we hand over are spelled out for {contact}.
    change_request: |
      {Party} knows the daily work [better than we do|best], and we know what else touches {thing}. That is why the request is [restated|written back] in our own words and [read|checked] by {contact} before anyone relies on it.
      Any change to {thing} [reaches|affects|is seen by] people who did not ask for it. They are [easy to forget|rarely in the room|not on the thread], so {colleague} [keeps|maintains] a list of who else [should hear|has to be told].
      Items that are already [under way|in progress|half finished] when a change lands [need their own thought|are the awkward part]. For {thing}, each should [finish|be completed] under one set of rules, [old or new|whichever it is], and not a mixture.
      Extra wishes [tend to|usually|often] [surface|appear|come up] once people see something working. Each one from {party} gets its own entry on {board}, so that this request [keeps a clear end|can be finished|stays the size it was].
      Building is only [part|some|one piece] of the work on {thing}. Instructions, [examples|templates|saved replies] and reports that [mention|describe|depend on] the old way [have to be found|need updating] too.
      A real example from {contact} [settles|answers] more than a long description. We keep [those|the examples] with the request and [use|go through] the same ones [at each stage|when checking the result].
      Requests for {thing} usually describe a solution. We also write down what {party} is trying to get done, in case there is a [simpler|shorter] way to it.
      Each special case added to {thing} has to be explained and looked after from then on. {Who} [counts|weighs] that along with the work of making it.
      Reports on {thing} that span the change will mix old and new. A note in {store} should say where the line falls, for whoever compares {name} figures later.
      {Party} sees only its own request and not the rest of {board}. Showing {contact} the whole queue [answers|heads off] most questions about timing.
      Whoever changes {thing} knows too much to test the result fairly. {Me} looks for someone who [has not read|hasn't seen] the notes.
    deal: |
      {Contact} has to [explain|justify|present] {thing} to colleagues whom we may never meet. Whatever we send should [make sense|stand up|be clear] when it is forwarded [without us|with no cover note].
      We [separate|distinguish] what {party} has [told us|said|put in writing] from what we have [inferred|guessed|assumed]. Only the first [goes in|belongs in|is entered in] the CRM as fact, and the rest is [marked|labeled] as our [reading|view].
      Whoever delivers {thing} [inherits|has to honor|lives with] every promise made during the sale. Anything beyond the standard description is [shown to|run past] them before {party} hears it.
      A customer's [purchasing|legal|finance] people [work to|have|keep] their own timetable, [whatever our quarter looks like|which has nothing to do with ours]. We ask {contact} [for the steps|what the steps are] on their side and plan [around those|from that].
      Price is [hard|difficult] to discuss until both sides [agree on|have the same picture of] what is included. Every version that goes to {party} therefore [repeats|restates|lists] the scope [in full|above the figures].
      What we agree with {party} [becomes|sets|will be] the starting point for every later [conversation|order] with them. [One-off|Unusual|Special] terms are [marked|recorded] as such, [with the reason|with an end point].
    decision: |
      A demonstration shows {party} at its best, [on|with|using] examples that it chose. We [give more weight to|learn more from] what it does with [our own|real] cases from {thing}.
      The fee is [only one|just one|not the only] part of the cost. Our own time on setup, [checking|oversight] and managing {party} belongs in the same [table|comparison], [as does|and so does] the cost of leaving later.
      Carrying on with {thing} as we are is [always|also] an option. It is [scored|assessed|written up] as [carefully|strictly|fully] as the offer from {party}, [drawbacks included|with its own costs].
      People who work on {thing} [have a stake in|are affected by] the outcome, and they also know the most. We [want|ask for|record] their view, and [note|say] whose view it is [when we quote it|in the write-up].
      Answers from {contact} [count|are scored] once they are in writing. Where the proposal is silent, the row [stays blank|is left empty|gets no mark] and we do not [assume the best|fill it in for them].
      Close totals [mean|show|tell us] [little|less than they seem to]. [When they are close|In a near tie], we look at the [few|handful of] rows that matter most for {thing} and [talk those through|leave the rest aside].
      Handing {thing} to someone else would not hand over the responsibility. Someone in {area} would still have to understand the work well enough to [question|check on] {party}.
      Our own costs are harder to see than a quote from {party}, because they are spread over many people's weeks. {Who} [marks|notes] which of them are measured and which are guessed.
      The people who sell for {party} are not the ones who would do the work. Good dealings with {contact} [are welcome|are pleasant] and earn no marks.
      Our needs for {thing} may [grow|change] during a contract. We read the {org} terms once for a much busier year and once for a much quieter one.
      The time that we have spent with {contact} should not sway the result. {Boss} needs advice based only on what {party} would cost and deliver from here on.
    dispute: |
      There are [two|separate] questions here: whether the bill follows the contract, and whether {party} could have [expected|foreseen] it. We [answer|take|look at] them [one at a time|in that order], because the answers [can|may] differ.
      Our [figures|records] for {thing} and the customer's [may|can|often] cover [slightly different|different] periods. We [line up|match|agree on] the dates with {contact} before comparing any totals.
      The signed terms for {thing} [come first|are the starting point], then any amendments, then email. [Recollections|Memories] of calls [are noted|go in the file] but [settle nothing|are not enough] [alone|by themselves].
      {Contact} probably has to [account for|explain] this to someone at {party}. A line-by-line statement that can be [forwarded|passed on] [does more|is more use] than [a long apology|a general assurance|another call].
      Reminders [go out|are sent] automatically unless [someone|billing] [stops|pauses] them. While any item is in question, the {org} account [needs|should carry] a note that [collections|the credit controllers] will see.
      An issued invoice stays in the books as it was sent. Any adjustment for {party} is a separate document that refers to it, so that both sides' [accountants|ledgers|auditors] can follow [the trail|what happened].
    experiment: |
      People [behave|work] differently when they know that [they are being counted|someone is watching|it is a trial]. Early figures from {party} [should be|are best|have to be] read with that in mind.
      {Thing} {has} [good and bad weeks|busy and quiet spells] [anyway|whatever we do]. A difference is [only interesting|worth reporting only] if it is [larger than|outside] the [usual|normal] swing, which {colleague} can show from older figures.
      An average can hide [the fact that|that] something suits [most people|some of the group] and [hinders|slows down] the rest. We look at the spread within {party} as well, without [names|naming anyone].
      If other things about {thing} change at the same time, we cannot [tell|say|know] which change did what. Anything else that [happens|shifts] goes in the [diary|running notes], [however minor|with the day].
      A result of "no difference" [is still|would still be|counts as] a result. It [gets|would get] the same write-up in {store}, so that nobody [repeats the work|tries the same thing] [unknowingly|next year].
      What holds for {party} [may not|need not|does not have to] hold for other teams. The write-up [describes|explains] their work [so that readers can|well enough for readers to] judge that.
      Counting takes effort, and the effort falls on {party}. We ask only for what [will really be used|we mean to use], and take the rest from existing records.
      Those of us in {area} who back the idea would like it to work. For that reason {who} [goes over|rechecks|reads] the figures independently.
      Any team is [slower|less sure] at first with something new. We show the {org} figures week by week, so that [getting used to it|the learning period] can be told from the lasting effect.
      Time that {party} saves can turn up as work for someone else. We ask the people on either side of {party} whether anything [shifted|changed] for them.
      With a group the size of {party}, one unusual person or week [moves|can swing] the total. We give counts beside any [rate|percentage] for {thing}.
      {Party} has to be able to go back for as long as this is a trial. The earlier instructions for {thing} are kept in {store}, untouched.
    hire: |
      A contractor is [only useful|productive only] once someone has explained {thing}. That time comes out of [our own|the team's] week, and it is [planned|booked|set aside] like any other work.
      {Party} is paid when a placement is made, so its descriptions of candidates [are generous|lean positive]. We [go by|rely on] what we [see|hear|check] ourselves, and tell {contact} plainly what [did not fit|was missing].
      Whatever a contractor learns about {thing} leaves with them unless it is written down. Notes go in {store} [as the work goes on|from the first week], and are part of the job.
      A [clear|short|written] list of results is easier to [hire for|manage] than a general request for help. It also [tells|shows] the permanent staff which parts of {thing} [remain|stay] theirs.
      Good candidates [rarely|seldom|do not] stay available for long. We [reply to|get back to|answer] {contact} [promptly|quickly], even when the answer is [no|that we need longer].
      The contract is with {party} and not with the individual. Pay, [absence|time off] and [any complaint|changes of terms] [all go|are all handled] through {contact}.
      Each interviewer sends a view to {who} before any discussion, so that the first to speak doesn't set the tone.
      Permanent staff in {area} will wonder what a contractor means for them. They should hear from {me} first, and not from a calendar invite.
      A contractor needs enough access to work on {thing} and no more. The list is written down once and used again to close everything when the {org} contract ends.
      If an extension is likely, we look at what remains on {thing} well ahead, and give {contact} a considered answer.
    incident: |
      The time when something went wrong with {thing}, the time we knew, and the time {party} knew are [separate|different] points. The timeline [keeps them apart|shows each], since each gap [teaches|tells us] something [different|else].
      The first explanation that fits is [not always|often not] the [right|whole] one. We write down what was ruled out for {thing}, and how, so that nobody [checks it twice|has to take it on trust].
      {Party} [judges|measures|sees] an incident by what it could not do. Our [account|description|summary] therefore starts [from|with] their side, and comes to {thing} [second|afterward].
      Memory of the order of events [fades|blurs|shifts] [quickly|fast]. Messages in {channel} have times on them, so they are the [backbone|basis|first source] of the timeline, and recollections are marked as such.
      Getting back to normal and understanding what happened are [separate|different] jobs. The record for {thing} [stays open|is not closed] until both are done.
      Other customers [may|can|could] be exposed in the same way as {party}. Silence from them [proves little|is not evidence|tells us nothing], so {who} [checks|looks at their records].
      People in {area} acted on what they could see at the time. Where a step looks wrong now, we ask what made it look right to someone working on {thing}.
      Some of the cost to {party} comes afterward, in catching up and rechecking. We ask {contact} about that too.
      If something limited the harm to {party} only by chance, the record says so, because we can't count on it again.
      Each action on {board} should alter something about {thing} that {who} could go and look at.
    launch: |
      The people at {party} who chose {thing} are [not always|seldom|often not] the ones who will [deal with|work with] {them} daily. Our material is written for the second group, who [have heard the least|were not in the meetings].
      Much of a rollout [depends on|rests on|is] work that only {party} can do. Their tasks [sit|are listed|appear] in the same plan as ours, so that {contact} [sees|has] the whole picture.
      A quiet start [can|may] mean that all is well, or that nobody has [begun|tried yet]. We ask {contact} [directly|outright] and do not [go by|judge from] the number of [questions|calls].
      People [form their opinion of|make up their minds about] {thing} [early|at first contact]. A [small|modest] start that works [is worth more|does more for us] than a wide one with [loose ends|gaps].
      Our own support staff [need|have] to know what {party} has been told. They get [the same|copies of the] [notices|messages|material], [a little earlier|before the customer does].
      The rollout team [moves on|will move on|goes on to other work] afterward. Anything [particular|specific|unusual] to {party} is written on the account, where the regular team will [look|find it].
    maintenance: |
      Planned work on {thing} can be [timed|scheduled] to suit us, and a failure cannot. That is the [argument|case] for keeping to the schedule [even when|when] [nothing seems wrong|everyone is busy].
      The people who [use|rely on|work with] {thing} notice small things that never reach a ticket. We [collect|ask for|gather] those in {channel} and pass them to {contact} as one list.
      {Party} sees {thing} only now and then, and [may not|does not always] send the same person. Earlier reports in {store} are [the only|our] [continuity|memory] between visits.
      Routine work and extra work are [billed|charged|priced] differently. Anything outside the agreement with {party} is [quoted|described|put] in writing first, [however small|even if they are already on the job].
      A single report [says|reveals|tells us] less about {thing} than a run of them. {Colleague} [reads|checks] each one against the last, looking for [remarks that repeat|anything that is drifting].
      The job is finished when we have seen {thing} in normal use, which [can be|may be|is sometimes] later than when {party} signs off.
      Faults are most likely just after work on {thing}. People in {area} are asked to speak up about anything that seems different with {thing}.
      {Party} both advises on work and sells it. We ask {contact} what would happen if we waited, and keep the answer with the report.
      Our own notes on {thing} go out of date whenever {party} changes something. Updating them is part of the job, and {who} [checks that it is done|looks them over].
      Any job on {thing} that is put off stays on {board} with the reason, and is read out at {forum}.
    migration: |
      Matching totals show that [nothing was lost|everything arrived], but not that it landed in the right place. For {thing} we also [open|read|compare] individual entries, [including|especially] the [odd|oldest|awkward] ones.
      The old and new providers [do not always|rarely] mean the same thing by the same field name. The mapping agreed with {party} is [written out|kept] in {store}, with an example for each line.
      Errors that are already in the data for {thing} will [move|travel|come] with it. They are listed separately, so that {party} is not [blamed for|asked to explain] what was [ours|there before].
      Links, bookmarks and [scheduled reports|saved exports] [point|refer] to the old home of {thing} from places that we do not control. We [find|list] what we can and expect [a few more|stragglers] to turn up.
      We [need|depend on] the old provider's [cooperation|goodwill|help] until the very end. Messages to them stay [polite and specific|courteous], and {contact} is not copied on [commercial|contract] matters.
      For most people the only questions are where to find {thing} and whether [they must do anything|anything is needed from them]. Notices [answer|cover] those [first|in the opening lines].
    policy: |
      A rule is [read|looked up|consulted] by someone in {area} who is in a hurry, with a particular case in mind. We [test|try|check] the wording on real cases from {party} and see whether two readers [reach|get|give] the same answer.
      If the forms for {thing} say one thing and the rule another, people [follow|go by] the forms. Templates and [instructions|guides|help text] are [therefore|for that reason] part of the same piece of work.
      Members of {party} will ask their own manager before they [read|open] anything. Managers [need|should have] the text and the [background|reasoning] [ahead of everyone else|early enough to ask their own questions].
      Every rule costs [somebody|someone] in {area} time, including whoever checks it. For {thing} we [prefer|favor] evidence that the work [already produces|leaves anyway] over a new form.
      A case in {party} is judged by the text that applied [when it arose|at the time]. That is why earlier versions for {thing} stay in {store}, [clearly marked|labeled with their period].
      Few comments from {party} [need not|may not|do not always] mean agreement. {Contact} is [well placed|the best person] to [tell us|hear] what people say [among themselves|informally].
      Shorter text [gets read|is read to the end|is remembered]. Examples and [background|explanation] for {party} go in a separate note, which can be [improved|edited] without reopening the rule.
      Habits around {thing} were [formed|built] under the earlier arrangement, often for good reasons. We ask {contact} what those [were|are] before treating any of them as carelessness.
      Work on {thing} [passes|moves] between teams. Whoever hands things to {party}, or receives them, [should|needs to] know what to expect even though the rule is not theirs.
      People who join {party} later will never see an announcement. For them the rule exists only if it is in the [first-week material|onboarding notes] for {area}.
      The easiest way to handle {thing} should also be the correct one. Wherever following the rule takes extra steps for {party}, we look for a step that can [go|be dropped].
      Questions from {party} show where the text is [weak|unclear|thin]. When the same one reaches {me} [twice|again], the wording gets another look.
    purchase: |
      Quotes are [rarely|seldom] for [exactly|quite] the same thing. Before comparing {party} with anyone, we [put|bring] tax, shipping and setup on the same [footing|basis].
      Whatever we buy for {thing} has to be [looked after|supported|kept running] afterward. [Running costs|Supplies and support] come out of our own budget, so they are [listed|shown] beside the price.
      Finance pays when the order, the receipt and the invoice [agree|match]. A small difference in [wording|description] from {party} is enough to hold [payment|things] up, so we [check|read] each as it [comes|arrives].
      A friendly email can be [read|taken] as a commitment. Until an order is issued, messages to {contact} [say|make clear] that we are only asking.
      The people who work with {thing} [spot|notice|see] practical problems that a specification hides. One of them reads [the details|the description|the quote] before it goes [further|to finance].
      Our rights against {party} [depend on|rest on] paperwork that is easy to lose. It goes in {store} [as it arrives|the same day], and not in [anyone's inbox|a drawer].
    renewal: |
      A renewal is [often|usually] the only time that [senior people|the budget holders] at {party} look at {thing}. They [see|know] the invoices but not the daily work, so we [bring|prepare] a plain record of what was delivered.
      What {party} [pays for|has on paper] and what it [really uses|takes] can drift apart over a term. We want to know of any gap before {contact} [points it out|does].
      The customer's budget is [set|fixed|drawn up] well before the contract ends. Anything that {contact} hears [late|at the last moment] is harder to get through, [whatever its merits|however reasonable].
      Small favors [build up|accumulate|pile up] over the life of an account. We list the ones that {party} gets, so that each is either written into the terms or [knowingly|deliberately] left informal.
      The forecast [shows|records|reflects] what {party} has [done|signed|put in writing], and not the mood of the last call. {Boss} [reads|goes through] it at {forum}.
      Billing for {thing} [carries on|continues] as before unless someone changes it. A renewal is [therefore|for that reason] not finished until the first new invoice to {party} has been [read|checked].
    support_case: |
      {Contact} should not have to tell the story [again|twice|from the start] to each new person. Whoever picks up the case reads the history first and [opens|starts|begins] with what we already know.
      A thing can work as [designed|documented] and still [let a customer down|be a fair subject of complaint]. For {thing}, the case notes keep [those two questions|the two] apart.
      Waiting is easier when {party} knows [when it will next hear|what happens next]. We write when we said we would, even if there is [nothing new|no news] about {thing}.
      The case notes may one day be read by {party}. They [stick to|record] what was said and done, and [leave out|contain no] [opinions about people|guesses at motives].
      For each customer who writes in about {thing}, others [may|probably] have said nothing. {Colleague} [searches|looks through|checks] older cases for [the same words|anything similar].
      What {party} asks for and what would [put things right|help most] are not always the same. We ask {contact} what a good outcome [looks like|would be] and [write the answer down|record it word for word].
    training: |
      People keep what they learn from {party} only if they [use|practice] it soon. Team leads are asked to give attendees real work on {thing} while the course is [fresh|recent].
      {Party} knows the subject but not how we do things at {company}. Where its material and our instructions for {thing} differ, we [tell|remind] attendees which to follow.
      The largest cost of a course is the time away from work, which appears on no invoice from {party}. Cover is [arranged|agreed] with team leads, so that nobody is [called out|pulled away] halfway.
      Attendees [start|come] with [very different|uneven] experience of {thing}. {Contact} can [allow|plan] for that only if we [say so|pass it on] beforehand.
      Whether people [liked|enjoyed] a course from {party} and whether it changed their work are separate questions. For the second we ask their team leads at {forum}, once some time has passed.
      A course from {party} reaches only those who were there, and staff change. Whatever is worth keeping goes into our own notes on {thing}, in our own words.
      A course on {thing} can't [make up for|repair] unclear instructions. Anything of that sort that comes to light goes on {board} as our own job.
      Experienced people in {area} sometimes [know|understand] our setup better than the trainer does. We ask them to [contribute|speak up], and tell {contact} who they are.
      Some people won't ask a basic question about {thing} in front of colleagues. They can give it to {who}, who passes it on without a name.
      We describe to {party} what people should be able to do, and leave the teaching method to {contact}. A list of topics on {thing} [says much less|is a poorer brief].
      Real examples from {thing} [teach|work] best, but they can hold personal or customer details. {Who} [cleans|checks] any that go to {party}.
      People in {area} notice who gets a place on a course. Team leads should be able to tell anyone who asks how the list for {party} was drawn up.

counterpart:
  heading: "[Working with {party}|Dealing with {party}|Notes on {party}|Contact with {party}|{Party}: practical notes]"
  form: prose
  entries:
    customer: |
      {Contact} is our [main|usual|day-to-day] contact at {party}. Anyone else who needs to write to them [tells|copies|checks with] {me} first, so that they [don't get|never get] two versions.
      Calls with {contact} are followed by a [short|brief] email that [lists|repeats|sets out] what each side will do. {Me} logs it on the {org} account.
      {Party} has its own words for some of this, and we use theirs in anything that they will read.
      Internal [threads|discussion|comments] about {party} [must not be|should never be] forwarded. Start a [new|fresh|clean] message and [check|look at] what is attached.
      Before any call, read the latest entries on the {org} account, as other teams [talk to them too|may have been in touch].
      When {contact} is away, the auto-reply [usually|normally] names a stand-in. {Me} can send that person the background.
      Files from {party} go in the account folder and are used only for [the purpose they were sent for|this {noun}].
      We don't give {contact} a date until the people doing the work have [seen|agreed to] it.
      Other customers are not named in front of {party}, even as [examples|a comparison].
      If {contact} asks something that we can't answer on the spot, we say when [we will reply|to expect a reply] and put it on {board}.
    vendor firm: |
      {Contact} is our [main|usual|named] contact at {party}. Questions are [collected|gathered] by {me} and sent together, [numbered|in a numbered list], so that none is [skipped|lost].
      Only what {party} has confirmed in writing is treated as agreed. After a call, we send {contact} our notes and ask for [corrections|a yes or no].
      Invoices from {party} go straight to accounts payable. A copy that {contact} sends to one of us [does not|won't] get paid [any sooner|by itself].
      Access for {org} staff is personal and has an end date. {Colleague} [sets it up|requests it] and keeps the list.
      We share with {party} only what the {noun} needs, by [restricted|expiring] link, and [keep a note of|record] what was sent.
      If {party} asks to change its bank details, finance [calls back|confirms it] on a number that we already hold.
      The agreement with {party} is filed in {store}. Read it before [asking|telling] {contact} what is included.
      Anyone from {party} who visits signs in at the front desk and wears a badge.
      Put our reference in the subject line when writing to {contact}, who [looks after|deals with|has] other clients as well.
      {Party} may not use the {company} name in its marketing without [written permission|asking us].
    team: |
      {Contact} speaks for {party} on this and [passes things on|relays news] to the others. If people there disagree, we ask {contact} to settle it [first|among them].
      {Party} has its own work to get through, so we [ask for|book] their time [ahead|in advance] and say how much we need.
      Requests from {party} that come up in [the hallway|passing|private messages] are copied to {board}, or they [get lost|will be forgotten].
      We go to their team meeting when there is something to show, which {contact} finds easier than [a separate invite|another meeting].
      Not everyone in {party} reads {channel}, so anything that they must act on also goes by email.
      Drafts go to {contact} before the wider group sees them.
      {Party} uses some terms differently from us, so when in doubt ask {contact} for an example.
      If our priorities and those of {party} clash, the two managers talk before anything is [dropped|put off].
      Everyone in {party} can comment on this page, and {me} [answers|goes through] the comments on {day}s.

watch:
  heading: "[Things to watch|Common pitfalls|Where this kind of work slips|Pitfalls|What to guard against]"
  form: table
  columns: ["[Pitfall|What can happen|Watch for]", "[What we do about it|Precaution|Response]"]
  entries:
    audit: |
      Two people send {contact} different versions of a document :: Everything goes out from one folder, with a log
      Someone guesses at an answer in an interview :: Say "I'll check", and follow up in writing
      Evidence includes personal details that weren't asked for :: {Who} reads each file before it is shared
      A request from {party} sits in one person's inbox :: Each is entered on {board} when it arrives
      Questions drift beyond {thing} :: Refer politely to the agreed scope
      Screenshots have no date or source :: Capture the whole window, and note who took it
      The one person who knows {thing} is away :: Check calendars, and name a second
      Files are tidied up and lose their history :: Hand them over as they are
      A spoken remark from {contact} is taken as final :: Wait for it in writing
      Promised actions fade once {party} has gone :: Keep them on the agenda of {forum}
    change_request: |
      We and {party} mean different things by the same word :: Agree on an example, and keep it with the request
      Small additions pile up unnoticed :: Each gets its own entry on {board}
      Only the usual case gets tried :: Ask {contact} for the awkward ones
      Another change to {thing} lands in the same week :: Compare calendars at {forum}
      The instructions still describe the old way :: They are part of the work, and {who} reads them
      People who were away miss the notice :: Pin it in {channel}
      {Contact} is too busy to look at drafts :: Book the time at the start
      Saved templates keep the old behavior :: List them, and update them together
      Only one person understands the change :: {Who} reads it through
      The request is closed without telling {party} :: Closing includes a message to {contact}
    deal: |
      Everything rests on one contact at {party} :: Ask {contact} to bring a colleague to calls
      An old version of the offer is circulating :: Number each version, and say which it replaces
      The legal name on the paperwork is wrong :: Confirm it with {contact} in writing
      Something said on a call is taken as a promise :: Send notes the same day
      The CRM lags behind the real position :: Update it before {forum}
      Their supplier forms arrive at the last minute :: Ask for them early
    decision: |
      The best presenter wins :: Score from the written answers
      Criteria shift to suit a favorite :: Freeze the sheet, and log any change
      Extras are missing from the headline price :: Ask {contact} for a sample invoice
      Scorers influence each other :: Marks go to {who} privately
      The review drags on by default :: Keep it on the agenda of {forum}
      {Party} approaches managers directly :: Send them back to one contact
      A promised feature is counted as real :: Score what exists today
      Our own effort is counted as free :: Cost it at the rate that finance uses
      People in {area} hear of it by rumor :: Tell them what is being looked at, and why
    dispute: |
      An automatic reminder goes to {party} mid-conversation :: Flag the account in billing
      Sales and finance give different answers :: One person writes to {contact}
      We work from an unsigned draft of the terms :: Pull the signed copy
      One side's figures include tax and the other's don't :: State the basis on every sheet
      An early apology is read as an admission :: Apologize for the trouble, and keep to checked facts
      The workings exist only on someone's laptop :: Save them in {store}
    experiment: |
      The tally is filled in from memory :: Keep it short enough to do on the spot
      Only enthusiasts report back :: {Contact} asks the quiet ones directly
      A holiday or a rush distorts a week :: Note it, and show the figures with and without
      We stop looking once the numbers please us :: Keep to the period that was planned
      People outside {party} start copying the idea :: Ask them to wait, and note who did
      The counting method changes partway :: Write it down once, in {store}
      People think that they are being assessed :: Report on {party} only as a group
      The baseline comes from an unusual month :: Have {who} look at a longer run
      The trial never formally ends :: Put the write-up on {board} from the start
      Comments are remembered selectively :: Write them all down as they come
      A chart travels without its caveats :: Put them on the chart itself
    hire: |
      Accounts aren't ready on the first morning :: Request them as soon as there is a name
      The same candidate arrives from two agencies :: Log who introduced whom, and when
      Work spreads beyond {thing} :: New tasks are agreed with {party} first
      Timesheets are signed unread :: Compare them with {board}
      Résumés linger in inboxes :: Keep them in one restricted folder
      Nobody tells the team who is coming :: Post an introduction in {channel}
      Each interviewer asks different things :: Use one sheet for all
      The end date passes unnoticed :: Put a reminder on {board}
      Work is saved on the contractor's own machine :: Everything goes in {store}
    incident: |
      Several people change {thing} at once :: Announce each step in {channel} first
      {Party} hears different things from different people :: One voice to {contact}
      A theory gets repeated until it sounds like fact :: Label it as unconfirmed in the notes
      Stopgaps stay in place for good :: List each on {board}, with a name
      The same people work on without a break :: Hand over in writing, and go home
      Evidence is overwritten :: Copy it to {store} early
    launch: |
      The list of names from {party} is stale :: {Contact} rechecks it shortly beforehand
      Our notices land in their spam folder :: Have them sent from inside {party}
      Support hasn't heard of the customer :: Brief them at {forum}
      The guide shows a setup that isn't theirs :: {Who} reads it against the order
      Late wishes creep into the plan :: Park them on {board}
      Billing starts out of step with the rollout :: Tell finance directly
    maintenance: |
      People who depend on {thing} aren't told :: Post in {channel}, and put it in the calendar
      Extra work is agreed verbally :: Ask {contact} for it in writing
      Settings are left different from before :: Compare them with our own notes
      The report goes to one person's inbox :: File it in {store}
      The invoice doesn't match the work sheet :: {Who} compares them line by line
      Temporary access stays open :: Close it when the job is signed off
    migration: |
      Someone keeps working in the old place :: Put a notice there, with the new link
      Attachments and comments are overlooked :: List them as separate items in the mapping
      Permissions come across wider than they were :: {Who} checks with an ordinary account
      Exports are left lying in download folders :: Keep one restricted location, and clear it afterward
      The old contract renews by itself :: Check its notice clause
      Reports that read from {thing} go blank :: Ask in {channel} who has any
    policy: |
      An old copy of the rule stays in circulation :: Replace copies with a link to {store}
      Managers explain it in different ways :: Give them the same short notes
      People on leave miss the announcement :: {Who} keeps a list, and writes to them
      The wording clashes with another policy :: Search the handbook for "{name}"
      A draft is mistaken for the final text :: Mark every page of it
      Questions are answered privately and inconsistently :: Add each answer to the FAQ
      Contractors in {area} are overlooked :: Ask {contact} who else does the work
      The rule names a person who then moves on :: Name roles in the text
      Nobody can say whether it is being followed :: Agree on what to look at, and when
      The announcement is buried among others :: Send it alone, with "{name}" in the subject
      An example is read as the limit of the rule :: Say that examples are only examples
    purchase: |
      The quote lapses while paperwork circulates :: Note its validity, and ask {contact} early for more time
      The order describes something slightly different :: Copy the wording from the quote
      Nobody confirms receipt, so payment stalls :: {Who} does it on the day
      The cost lands on the wrong budget line :: Check the code with finance
      Support is registered to one person's email :: Use the team address
      The supplier's small print overrides ours :: Send it to legal unsigned
    renewal: |
      The paperwork goes to someone who has left {party} :: Confirm names with {contact}
      An amendment is overlooked :: Read the whole folder, newest first
      Their purchase order runs out with the old term :: Ask whether a new one is needed
      Another team contacts {party} at a bad moment :: Put a note on the account
      Billing keeps the old schedule :: Send them the signed form, and check the invoice
      Internal figures get attached by mistake :: Keep them in a separate file
    support_case: |
      {Contact} writes to several of us and gets several answers :: Merge the threads under one case
      The case waits between two teams :: It keeps one name on it throughout
      A stock reply goes out :: {Who} reads it as the customer would
      We close it because {party} has gone quiet :: Ask first
      Internal notes get pasted into a reply :: Write replies from scratch
      The account owner is the last to know :: Copy them from the start
    training: |
      People drop out on the morning :: Keep a reserve list
      The invite reaches calendars too late :: Send a placeholder first
      Part-time staff are left out :: Ask team leads about working patterns
      Nobody records who came :: {Who} takes a sign-in sheet
      Handouts get shared outside {company} :: Keep them in {store}, marked as the provider's
      Access needs come up too late :: Ask in the invitation
      Attendees answer messages all through the course :: Name someone to cover for each
      The material shows a different version from ours :: Send {contact} ours beforehand
      The trainer can't get in, or online :: {Who} meets them, with guest access ready
      Only the confident people speak :: Collect questions in advance
      The invoice from {party} has no reference :: Give {contact} one when booking

file:
  heading: "[What goes in the file|Documents|Paperwork for the {noun}|The {noun} folder|Documents to keep]"
  form: table
  columns: ["[Document|Item|File]", "[What it is for|Notes|Why we keep it]"]
  entries:
    audit: |
      Engagement letter :: What {party} is to examine, and on what terms
      Request list :: Each thing that {contact} asks for, and when it went
      Evidence copies :: Exactly as handed over, and never edited afterward
      Our procedure for {thing} :: The version in force during the period examined
      Interview notes :: Taken by whoever sits in from our side
      Report and response :: Kept together, with the drafts in a subfolder
    change_request: |
      Original request :: In the words of {party}, unedited
      Worked examples :: Real cases from {contact}, with names removed
      Sizing notes :: What the estimate does and doesn't assume
      Before and after :: How {thing} looked or read on each side of the change
      Test notes :: Who tried what, and what they saw
      Notice to users :: The text, and where it was posted
    deal: |
      Call notes :: One running document, newest at the top
      Who's who at {party} :: Names, roles and who we have met
      Pricing workbook :: Internal only
      Proposal :: Every version sent, as a PDF
      Marked-up terms :: Their edits and our replies
      Order form :: What billing and delivery work from
    decision: |
      Description of {thing} today :: The baseline for every comparison
      Question list :: With the written answers from {contact}
      Proposal from {party} :: Confidential to the scorers
      Scorecards :: One for each scorer, plus the combined sheet
      Cost model :: Assumptions on the first tab
      Reference notes :: Not to be shared with {party}
    dispute: |
      The invoice as sent :: With its cover email
      Signed terms for {thing} :: Including any amendments
      Messages from {contact} :: In order, and complete
      Source records :: What the charges were calculated from
      Recalculation :: Line by line, with formulas left in
      Statement of account :: Shows what {party} has paid
    experiment: |
      Plan :: Written beforehand, and not edited once the trial begins
      Baseline figures :: {Thing} in an ordinary period
      Briefing for {party} :: What participants are told
      Raw tally :: Read-only, with analysis done on a copy
      Diary :: Anything unusual that could affect the figures
      Comments :: Without names
    hire: |
      Role description :: The version given to {contact}
      Terms with {party} :: Including notice and replacement
      Candidate list :: Restricted to the interviewers
      Interview notes :: About the work only, as candidates may ask to see them
      Confidentiality agreement :: Needed before any access to {thing}
      Access and equipment list :: Used again on the last day
    incident: |
      Timeline :: One line for each event, with its source
      Messages to and from {party} :: As sent, with times
      Evidence :: Untouched copies of logs, photos or paperwork
      Recent changes to {thing} :: Whether or not they seem related
      Impact notes :: What {party} could not do, in their words
      Action list :: Mirrors the entries on {board}
    launch: |
      Joint plan :: Shared with {contact}, so no internal remarks
      What was sold :: The order, and any promises made with it
      Setup sheet :: Choices that are particular to {party}
      Quick guide :: For their staff, in their terms
      Contact sheet :: Both sides, with phone numbers
      Issue log :: One list for both organizations
    maintenance: |
      Agreement with {party} :: Says what counts as routine
      Earlier reports :: For comparison
      Remarks from users :: Sent to {contact} in one message
      Work sheet :: What was done, signed by both sides
      Proof of insurance :: From {party}, and still in date
      Service history :: One line for each job on {thing}
    migration: |
      Inventory :: Everything that belongs to {thing}, and who uses it
      Field mapping :: Old name, new name and an example
      Data agreement with {party} :: Needed before anything real is sent
      Run sheet :: Steps in order, each with a name
      Reconciliation :: Counts from both sides, with differences explained
      Exit letter :: Asks the old provider to confirm deletion
    policy: |
      Rule text :: One master copy, in {store}
      Comparison with the earlier text :: For people who knew the old one
      Comments from {party} :: Each with our answer
      Notes for managers :: Likely questions, with examples
      List of affected forms :: Everything that mentions {thing}
      Acknowledgments :: Who has confirmed reading it
    purchase: |
      Request form :: With the budget code
      Specification :: Checked by someone who works with {thing}
      Quotes :: Including those we don't take up
      Order and confirmation :: Ours, and the reply from {party}
      Proof of receipt :: Finance needs it before paying
      Support details :: How to reach {party} afterward
    renewal: |
      Original agreement :: The signed copy, with its amendments
      Billing history :: What {party} was charged for {thing}, by month
      Service summary :: Written so that {contact} can forward it
      Margin sheet :: Internal only
      Offer :: Each version, with the day it was sent
      Renewal form :: Goes to billing once signed
    support_case: |
      The complaint :: In the customer's own words
      Contact history :: Calls as well as messages
      Examples from {contact} :: With what we saw when we checked each
      What we publish about {thing} :: As it read at the time
      Our replies :: As sent
      Internal notes :: Factual, since {party} may ask for them
    training: |
      Course outline :: From {party}, with our comments
      Booking terms :: Covers cancellation and substitutes
      Attendee list :: With each person's team lead
      Joining instructions :: Sent with the invite
      Materials :: For use inside {company} only
      Feedback summary :: Without names

terms:
  heading: "[Terms|Definitions|Terms used here|Glossary|What the words mean]"
  form: terms
  entries:
    audit: |
      Control :: a [check|step] that is [meant|there] to [prevent or catch|stop or reveal] a mistake in {thing}
      Population :: everything from which {party} [can|may] pick items to examine
      Walkthrough :: following one real item from start to finish with {contact}
      Observation :: a remark from {party} that [does not oblige us to act|falls short of a formal finding]
      Fieldwork :: the [stretch|period] in which {party} gathers evidence
    change_request: |
      Requester :: {party}, [represented by|speaking through] {contact}
      Acceptance :: {party} agreeing that the result does what was asked
      Regression :: something in {thing} that worked before a change and [not after|no longer does]
      Backlog :: requests on {board} that nobody has started
      Freeze :: a [spell|period] in which {thing} {is} left alone
    deal: |
      Champion :: someone at {party} who argues for us when we aren't there
      Qualified :: we have [evidence|heard from {contact}] that there is a budget and a timetable
      Redlines :: edits that {party} makes to our standard terms
      Commit :: a deal that the owner [tells|has told] {boss} to count on
      Booked :: signed by both {party} and {company}
    decision: |
      Baseline :: how we handle {thing} without {party}
      Weight :: how much a row counts toward the {org} total
      Total cost :: what we would pay {party}, plus our own time
      Lock-in :: whatever would make it hard to leave {party} later
      Reference :: a customer of {party} who agrees to talk to us
    dispute: |
      Credit note :: a document that reduces what {party} owes on an issued invoice
      Undisputed balance :: the part of the bill that {party} accepts
      Short payment :: {party} paying less than the invoice shows
      Collections hold :: a flag that stops reminders to {contact}
      Billing period :: the span that a charge for {thing} covers
    experiment: |
      Baseline :: the figures for {thing} before anything is changed
      Participant :: a member of {party} who is taking part
      Noise :: the ordinary week-to-week movement in the {name} figures
      Outlier :: a reading far from the rest, which {colleague} [marks but keeps|flags and does not delete]
      Dropout :: someone in {party} who starts and does not finish
    hire: |
      Agency :: {party}, which [employs|pays] the contractor
      Shortlist :: the candidates from {contact} whom we ask to meet
      Statement of work :: what is to be delivered on {thing}
      Conversion fee :: what {party} [would charge|could charge] if we took someone on permanently
      Offboarding :: closing access to {thing} and collecting equipment
    incident: |
      Impact :: what {party} could not do, or had to do differently
      Mitigation :: anything that eases things for {party} without removing the fault
      Contributing factor :: something that made the trouble with {thing} likelier or longer
      Resolved :: {contact} agrees that things are back to normal
      Near miss :: a fault in {thing} that reaches no customer
    launch: |
      Wave :: a group at {party} that starts together
      Dry run :: going through the steps with {contact} before they count
      Go/no-go :: the last call at which we or {party} can [postpone|ask to wait]
      Adoption :: how much of {party} really takes up {thing}
      Handover :: the point at which {contact} starts going to regular support
    maintenance: |
      Routine work :: what the agreement with {party} already covers
      Extra work :: anything that {party} has to quote for separately
      Advisory :: a remark about {thing} that needs no action yet
      Handback :: {party} telling us that normal use can resume
      Deferred :: put off on purpose, with an entry on {board}
    migration: |
      Source :: the old home of {thing}
      Target :: the new setup at {party}
      Mapping :: which old field goes to which field at {party}
      Reconciliation :: showing that what left us is what reached {party}
      Orphan :: an entry in the {name} data whose owner or parent is missing
    policy: |
      Must :: required of everyone in {party} whom the rule covers
      Should :: expected of {party}, with room for judgment
      Guidance :: advice on {thing} that is not itself part of the rule
      Consultation :: the period in which {party} can comment on a draft
      Master copy :: the text in {store}, which prevails over any summary
    purchase: |
      Requisition :: our internal request, which {party} never sees
      Lead time :: how long {party} needs between order and delivery
      Three-way match :: finance comparing order, receipt and the {org} invoice
      Landed cost :: what {party} charges, with tax and shipping
      Cost center :: the budget that carries {thing}
    renewal: |
      Notice period :: how far ahead we or {party} must say that we are stopping
      Like for like :: the same scope of {thing} as in the current term
      Co-terming :: making all of the {org} agreements end together
      Lapse :: the term running out with nothing signed by {party}
      Expansion :: anything that {party} adds to what it already takes
    support_case: |
      Acknowledgment :: our first reply to {contact}, which need not have an answer
      Holding reply :: a note telling {party} that we are still working on it
      Upheld :: we agree with {party}, in whole or in part
      Waiting on customer :: we have asked {contact} something and can't go on without it
      Reopened :: {party} has come back on a closed case
    training: |
      Provider :: {party}, which supplies the trainer and materials
      Prerequisite :: what attendees should already know about {thing}
      Reserve :: someone who takes a place if {colleague} hears of a dropout
      Completion :: what goes on the staff record once {party} confirms it
      Cover :: whoever handles {thing} while attendees are away

assumptions:
  heading: "[Assumptions|Working assumptions|What we are assuming|Dependencies and assumptions]"
  form: bullets
  entries:
    any: |
      {Contact} [stays|remains] our {org} contact [throughout|until the {noun} is finished].
      {Who} can [fit this in|give this time] alongside [normal work|other commitments], and will [say|tell {me}] if that [changes|stops being true].
      Nothing else [large|major|big] is planned for {thing} [in the same period|while the {noun} runs].
      The description of {thing} in {store} is [still accurate|close enough to work from|current].
      {Boss} wants to hear about [surprises|exceptions|changes of plan] and does not need [every step|a running commentary].
      Anything that costs [money|extra] beyond the {noun} itself is raised [separately|at {forum}].
      No [new|extra|separate] meeting is needed, because {forum} has room for this.
      {Colleague} is available for [background|questions|the odd question] but is not doing the work.
      {Contact} [tells|will tell] us about [holidays|absences] on their side [in advance|in good time].
      Other {area} work [keeps|holds] its [place|priority] on {board}.
    customer: |
      What the CRM says about {party} is [up to date|complete], including who [signs|receives invoices].
      {Contact} is keeping the right people at {party} informed.
      No other team at {company} is in [separate talks|a separate conversation] with {party} about this.
    vendor firm: |
      {Party} does the work with its own staff and tells us before [subcontracting|bringing in anyone else].
      Our standard confidentiality terms are [acceptable to|enough for] {party}.
      {Party} needs nothing from us beyond what {contact} has [listed|mentioned|asked for].
    team: |
      {Contact} can answer for all of {party}, including people [at other sites|on other shifts|who work part time].
      The workload of {party} stays [roughly|about|more or less] as it is.
      The manager of {party} knows how much of their time this takes.

unknowns:
  heading: "[Open questions|Still to settle|Loose ends|Not yet answered|To find out]"
  form: bullets
  entries:
    any: |
      Who covers the {noun} if {me} is [out|away|off sick]? {Who} [has offered|is the obvious choice|could], but [hasn't been briefed|would need access to the folder].
      Does anyone outside {area} need to [see|be told about|follow] this? {Who} [will ask|is asking] at {forum}.
      Is there an earlier {noun} that we could [borrow from|compare with|use as a model]? {Colleague} [may know|would know|might have one].
      How much detail does {boss} want on {thing}, and [how often|in what form]?
      Which other pages mention {thing} and will need [a second look|checking|a link to this one]?
      Should the {noun} have a label of its own on {board}? {Who} [thinks so|is in favor|would find that useful].
      How long [must|do|should] we keep the paperwork from {party}? {Who} [will check|is checking] the retention schedule.
      Is the {org} folder open to more people than it should be? {Who} [will look|is going to check] {soon}.
      Who stands in for {contact} [during vacations|if we can't get an answer]?
    customer: |
      Does {party} expect [written updates|a regular call], or only to hear when something changes?
      Are there people at {party} besides {contact} who should be on our messages?
      Should support see a note about this when they open the {org} account?
    vendor firm: |
      Does another part of {company} already deal with {party}? {Who} [will ask|is asking] finance.
      Can {party} use our shared folder, or do files have to go through its own portal?
      Is our supplier record for {party} [complete|current], including the insurance details?
    team: |
      Which week is [worst|busiest] for {party}, so that we can avoid asking for things then?
      Would {party} rather hear from us or from {contact}?
      Do new members of {party} get told about this, and by whom?

progress:
  heading: "[Since the last update|Recently done|Housekeeping|Done so far|Admin and follow-up]"
  form: bullets
  entries:
    any: |
      {Who} [moved|gathered|collected] the emails about the {noun} into {store} {lately}, [oldest first|with the attachments].
      The entries on {board} have been [tidied|gone through|brought up to date], and [each has a name on it|duplicates are merged].
      {Me} [briefed|updated|talked to] {boss} {lately}, [with no new requests as a result|and a written summary is to follow|and the next update can be by email].
      {Who} [now has|has been given|got] edit access to the folder, [to cover absences|so that {me} isn't the only one].
      Our notes from the last [call|conversation] with {contact} are typed up and [filed|linked from {board}].
      {Colleague} [went over|explained|filled us in on] the history of {thing} {lately}, and {who} [took notes|wrote it up].
      [Earlier|Older|Superseded] drafts are in an archive subfolder, [after|since] {who} [opened|picked up|commented on] the wrong one.
      The {noun} [had|got] [a short slot|a mention] at {forum}, where [nobody raised a clash|{who} took the questions|people asked for this link].
      The contact details for {party} were checked {lately}, and [one phone number|a job title|an email address] was corrected.
      {Who} [read|checked|went through] this page as a newcomer would and [marked the abbreviations|asked for more background|suggested a new order].
      {Who} pinned a link to this page in {channel}.
      Vacation dates for {me} and {who} are in the team calendar[, and don't overlap|].
    customer: |
      The {org} account in the CRM [now links|has a link] to the folder for the {noun}.
      {Who} [went through|read|skimmed] the past year's correspondence with {party} and [flagged|bookmarked] the parts about {thing}.
      Support has been asked to tell {me} about anything that comes in from {party}.
    vendor firm: |
      Our [scattered|separate] questions for {party} are now one numbered list, which {who} keeps.
      {Who} checked that finance has the right [address|details] for {party}.
      The folder shared with {contact} was [checked|looked over] {lately} for anything internal.
    team: |
      {Contact} [has been added to|has joined] {channel}.
      {Who} [sat with|spent a morning with|visited] {party} {lately} to see how they deal with {thing}.
      The mailing list for {party} was [checked|compared] against the staff directory.

requests:
  heading: "[Help wanted|What we need from others|Asks|Requests|How you can help]"
  form: bullets
  entries:
    any: |
      If you have [emails|notes|files] about {thing} that aren't in {store}, [please add them|send them to {who}].
      Tell {me} before contacting {party} about [anything related|{thing}], so that we don't [cross wires|ask the same thing twice].
      [We could use|We'd like|It would help to have] one reader from outside {area} for this page. {Who} can [say what to look for|give the background].
      Team leads, please mention the {noun} to anyone who [missed|wasn't at] {forum}.
      Tell {me} about planned [time off|absences] if your name is on {board}.
      Anyone who has dealt with {party} before is [welcome|asked] to [pass on tips to|have a word with] {me}.
      Keep questions in {channel} where you can, as {who} is collecting them for this page.
      If you keep your own copy of anything on {thing}, [check it against|replace it with a link to] the one in {store}.
      Comments are [most useful|easiest to act on] before {day}, when {me} [goes through them|does the next edit].
      Let {who} know if you [can't open|are locked out of] any of the linked files.
      If something you are planning touches {thing}, [raise it|bring it up] at {forum}.

audience:
  heading: "[Who hears what|Communication|Keeping people informed|Updates|Who to keep in the loop]"
  form: table
  columns: ["[Audience|Who|For]", "[What they get|What|Content]", "[How|Where|By]"]
  entries:
    any: |
      {Contact} ({org}) :: [Anything that needs their answer|What we need from them next|Agreed points and open questions] :: [Email|A call, then email|Email from {me}]
      {Boss} :: [Exceptions only|A few lines on progress|Changes of plan or cost] :: [One-to-one|Email on {day}s|Direct message]
      People working on the {noun} :: [Everything|Day-to-day detail|Tasks and drafts] :: [{Channel}|{Board}|Comments on this page]
      The rest of {area} :: [Headlines|Whatever affects their work|A short summary] :: {Forum}
      {Colleague} :: [Questions about the history|Drafts, for a second opinion|Enough to cover an absence] :: [In person|Chat|A link to this page]
    customer: |
      Support :: [What to say if {party} calls|Who to pass questions to] :: [Note on the account|Their team lead]
      Billing :: [Anything that changes an invoice|Signed paperwork only] :: [Ticket|Shared inbox]
    vendor firm: |
      Accounts payable :: [What to expect from {party}|Budget code and references] :: [Shared inbox|Email from {who}]
      Front desk :: Names of any visitors from {party} :: [Visitor list|Calendar invite]
    team: |
      Everyone in {party} :: [What changes for them|What they have to do, if anything] :: [Their own team meeting|Forwarded by {contact}]
      Other team leads :: [Advance notice|A summary, for information] :: [Email|Managers' channel]

lessons:
  heading: "[Looking back|How the work went|Notes for next time|What we would keep and change|On the way we worked]"
  form: bullets
  entries:
    any: |
      Worth keeping: one running page for everything with {party}. {Who} [could|was able to] [catch up|step in|pick things up] without a briefing.
      Worth keeping: sending {contact} a written summary after each [call|conversation].
      Worth keeping: a name against every item on {board}, which saved {me} a lot of chasing.
      Worth keeping: asking {colleague} about the history of {thing} [early|at the start].
      Worth keeping: a [short|regular|standing] slot at {forum} in place of a separate meeting.
      Worth keeping: having {who} read things [cold|with fresh eyes] before they went to {party}.
      To improve: too much was [settled|discussed] in private messages, and {who} had to [piece it together|ask for it] afterward.
      To improve: the folder was set up [late|partway through], so the early papers on {thing} are still in people's mail.
      To improve: drafts went round as attachments, and {who} [once commented on|spent time on] a stale one.
      To improve: we [never asked|were slow to ask] {contact} about vacations on their side.
      To improve: our updates to {boss} were [longer than they needed to be|irregular], and a few lines each week would [do|have done].
      To improve: nobody [noted|tracked] how much of our own time the {noun} took, which {boss} [has since asked about|would like to know].
      To improve: we used our own shorthand for {thing} with {party} and had to explain it [more than once|later].
      To try: starting the next {noun} from a copy of this page, which {who} [will strip down to|can turn into] a template.
      To try: asking {contact} how we were to work with, once things have settled.

wrap_up:
  heading: "[Closing tasks|Tidying up|Before we archive this|Wrap-up checklist]"
  form: tasks
  entries:
    any: |
      Move the final papers for the {noun} to {store}
      Close or reassign what is left on {board}
      Thank {contact}, and say who to write to from now on
      Remove folder access that was granted only for the {noun} ({who})
      Cancel the recurring [invite|reminders] ({me})
      Link this page from the main page on {thing}
      Give {boss} a [short|closing|written] summary
      Delete [local|downloaded] copies of anything from {party}
      Unpin the thread in {channel}
      Mention the outcome at {forum} ({who})

setup:
  heading: "[Setup|Getting organized|Admin checklist|Housekeeping tasks]"
  form: tasks
  entries:
    any: |
      Add the key dates for the {noun} to the team calendar
      Set a weekly reminder to look over {board} ({who})
      Confirm the best way to reach {contact}
      Ask {colleague} for [older|any earlier] material on {thing}
      Check the team calendar for [absences|clashes] ({me})
      Tell {boss} where to find this page
      Prepare a short slide for {forum}
      Settle on a way of naming the files ({who})
      Link this page from the main page on {thing}

cover:
  heading: "[If you are covering|For whoever picks this up|Cover arrangements|While {me} is away|Picking this up]"
  form: prose
  entries:
    any: |
      Start with the open items on {board}, then read the latest messages from {contact}. The older material in {store} [can wait|is only background].
      {Who} has followed the {noun} [closely|from the start|all along] and is the first person to ask. For the history of {thing}, [go to|try|ask] {colleague}.
      Routine questions from {party} can be answered from this page. Anything that would commit {company} to [money or a date|something new] [waits for {me}|goes to {boss}].
      Check that you can open the folder and edit {board} while {me} is still [around|reachable].
      Introduce yourself to {contact} [by email|in the existing thread], so that the first message from you isn't a [surprise|request].
      Add what you do at the [bottom|end] of this page as you go, [however briefly|with the day], for {me} to read [afterward|on return].
      The {noun} [usually|sometimes] comes up at {forum}. [A sentence or two|A short answer] is all that {boss} expects there.
      Mail that {contact} sends only to {me} won't be forwarded, so ask them to copy the team address.
      Please leave the layout of the folder as it is, because {who} links to files in it from elsewhere.

faq:
  heading: "[Practical questions|Other questions|Admin questions|Logistics]"
  form: answers
  entries:
    any: |
      Where are the papers for the {noun}? :: In {store}. Ask {who} if you can't open [them|the subfolder].
      Who should questions go to? :: Post in {channel}, or [write to|message] {me} if it is [sensitive|private|about a person].
      Does {area} hold a [regular|separate|standing] meeting about the {noun}? :: No. It comes up at {forum} when there is [news|something to say].
      [How|Where] can people follow the {noun}? :: Watch this page, or look for {me}'s tasks on {board}.
      Does {boss} know about all this? :: In outline, yes. {Me} [passes on|sends] the main points.
      What if this page and an email from {contact} disagree? :: Check which is more recent, and tell {me} either way.
      Who knows the background on {thing}? :: {Colleague}, mostly. {Who} has [picked up|learned] a good deal [along the way|lately] too.
      Is it all right to contact {party} directly? :: About other matters, yes. On the {noun}, go through {me}.
    customer: |
      What if {party} raises this with support? :: Take a message, promise nothing, and pass it to {me} the same day.
      Can we mention {party} to other customers? :: Not without their written permission.
    vendor firm: |
      What if {party} asks one of us for files or access? :: Pass the request to {me}, who [keeps track of|logs] what they have.
      Can we ask {party} for something extra while we have them? :: Check with {me} first, as they may charge for it.
    customer vendor firm: |
      Can this page be sent to {contact}? :: It has our working notes, so {me} would have to [make|write|put together] a version for {party}.
    team: |
      Can people in {party} comment here? :: Yes, or they can tell {contact} if they'd rather not be named.
      Does this concern teams other than {party}? :: If you think it touches yours, tell {me} how.

routine:
  heading: "[Routine tasks|Regular upkeep|Recurring jobs] for {thing}"
  form: table
  columns: ["[Task|Job|What]", "[When|How often]", "[Who|Usually]"]
  entries:
    system: |
      Look over [alerts|the error log] for {thing} :: [Daily|Each morning] :: {Who}
      [Answer|Clear] access requests :: [As they come|{Day}s] :: {Colleague}
      Check that the backup ran :: [Weekly|{Day}s] :: {Who}
      Sort new tickets on {board} :: Before {forum} :: {Me}
      Remove [dormant|unused] accounts :: [Monthly|Quarterly] :: {Colleague}
      Check when licenses run out :: [Monthly|Quarterly] :: {Who}
      Try a restore in the test copy :: [Quarterly|Twice a year] :: {Me}
      Read the guide against the real screens :: After each update :: {Who}
    equipment: |
      Look over {thing} and initial the sheet :: [Daily|Each morning] :: Whoever is first in
      Clear the space around {thing} :: [Weekly|{Day}s] :: {Who}
      Count [spares|supplies] :: [Monthly|Every other {day}] :: {Colleague}
      Scan full log sheets into {store} :: Monthly :: {Who}
      Check that labels and the contact card are legible :: Quarterly :: {Me}
      Show new starters the basics :: As needed :: {Colleague}
      Confirm the entry in the asset register :: Yearly :: {Me}
    process: |
      Empty the shared inbox into the tracker :: [Daily|Each morning] :: {Who}
      Chase items that are waiting on others :: [Weekly|{Day}s] :: {Me}
      Spot-check finished {name} paperwork :: [Weekly|Monthly] :: {Colleague}
      Send {boss} the summary :: Before {forum} :: {Me}
      File and scan originals :: [{Day}s|Month end] :: {Who}
      Update the cover roster :: Quarterly :: {Colleague}
      Reread the instructions for {thing} :: [Yearly|Twice a year] :: {Who}
    offering: |
      Answer questions about {thing} in {channel} :: Daily :: {Who}
      Check that new accounts are tagged in the CRM :: [Weekly|{Day}s] :: {Colleague}
      Compare our account list with billing's :: Month end :: {Me}
      Summarize customer comments :: Before {forum} :: {Who}
      Click through the links in the {name} material :: Quarterly :: {Colleague}
      Read the public description against the order form :: [Quarterly|After any change] :: {Me}
    program: |
      Enter new forms for {thing} :: [Weekly|{Day}s] :: {Who}
      Add starters and remove leavers :: Monthly :: {Colleague}
      Send finance the totals :: [Month end|Quarterly] :: {Me}
      Add recent questions to the FAQ :: [Monthly|As they come] :: {Who}
      Take down stale notices :: Quarterly :: {Colleague}
      Check who can see the participant list :: [Quarterly|Twice a year] :: {Me}

snags:
  heading: "[Troubleshooting|Everyday snags with|Quick help with] {thing}"
  form: table
  columns: ["[If|Situation|What you see]", "[Then|What to do|Try this]"]
  entries:
    system: |
      You can sign in but a screen is missing :: Your role probably lacks it. Ask {colleague}.
      A colleague sees different numbers :: Compare filters and date range, then check that neither of you is in the test copy.
      An export looks garbled in a spreadsheet :: Import it as text instead of opening it directly.
      A link from an old page goes nowhere :: Start from {store}, and correct the link.
      You changed something by mistake :: Don't try to hide or redo it. Post what and when in {channel}.
      The test copy behaves oddly :: Ask in {channel} whether someone else is using it.
    equipment: |
      You can't find the instructions :: There is a scan in {store}.
      The supplies cabinet is locked :: {Colleague} has a key.
      The last entry in the log is missing :: Leave the line blank, do your own check, and tell {who}.
      The tag doesn't match the register :: Send {colleague} a photo of it.
      Something seems unsafe :: Stop, keep others away, and call {boss}.
      Someone from another team wants access :: Put it in the calendar, and show them the log.
    process: |
      The sheet is locked for editing :: See who has it open before making a copy.
      The same item is in the tracker twice :: Keep the older row, and mark the other as a duplicate.
      A form arrives on an old template :: Accept it if nothing is missing, and reply with the current link.
      The summary doesn't add up :: Clear the filters, and look for rows without a date.
      The case isn't covered by the instructions :: Ask {colleague}, and add the answer to {store}.
      You notice your own mistake after filing :: Add a correcting line, and tell {who}.
    offering: |
      A customer quotes wording that you don't recognize :: Ask for their copy, as it may be an older edition.
      The account isn't in the {name} report :: Check its tag in the CRM.
      The calculator and the invoice differ slightly :: Look at rounding and part periods first.
      You can't find the signed terms :: Try the legal name, then ask {colleague}.
      Someone wants a term that isn't standard :: Promise nothing, and ask in {channel}.
    program: |
      Someone had no confirmation :: Check the list before they send the form again.
      The form won't open from home :: {Colleague} can send a paper copy.
      A name is spelled differently in two places :: Go by the staff directory.
      A manager asks who is taking part :: Offer totals, and refer them to {colleague}.
      The FAQ and the full text seem to differ :: Follow the full text, and tell {who}.

comments:
  heading: "[Comments|Review comments|Comments on this page|From the margin]"
  form: comments
  entries:
    any: |
      [Could|Can] the part about {party} go higher up, since it's what [I came here for|people will look for]? :: [I'll move it|I'll reorder things] {soon}, once the other comments are in.
      I [can't open|get "access denied" on] the folder for the {noun}. :: [Try now|Fixed], {who}. Only the {area} group had it.
      [Should|Shouldn't] {colleague} be on this? :: I sent the link {lately}, [for information|with no action attached].
      Is this the same as the [doc|file|page] in {store} with a similar name? :: No, that one is [general background on|an older overview of] {thing}. I'll [link it|say so there] {soon}.
      [A newcomer|Someone outside {area}] wouldn't know [half of these terms|some of these abbreviations]. :: Mark the ones you mean and I'll spell them out {soon}.
      I'm [out|away] on {day}, in case anything here needs me then. :: [Noted|Thanks], nothing that can't wait.
      Can I [quote|use|borrow] some of this for {forum}? :: Yes, but link to the page, as I may edit it {soon}.
      Do the tasks here match {board}? :: They did {lately}, but [go by|trust] the board if they drift.
      {Boss} will want this on one [screen|page]. :: I'll send {boss} the first section by itself.
      I fixed [a couple of typos|a broken link|the formatting of a list] and changed nothing else. :: Thanks, {who}.
      I have some older emails with {contact}. [Want them|Any use]? :: Yes please, [drop|put] them in {store}.
    customer vendor firm: |
      Has {contact} seen any of this? :: Not this page. I send {party} a separate summary.

versions:
  heading: "[Revision history|Change log|Versions|Edits]"
  form: table
  columns: ["[Editor|By|Who]", "[Change|What changed|Note]"]
  entries:
    any: |
      {Me} :: [First outline|Started the page|Copied the headings from an earlier {noun}]
      {Me} :: [Added|Pasted in|Worked in] notes from [the thread in {channel}|talking to {contact}|{forum}]
      {Who} :: [Added|Filled in|Expanded] the background on {thing}
      {Who} :: [Typos and formatting|Spelled out abbreviations|Repaired links]
      {Me} :: [Answered|Dealt with|Cleared] comments from {who}
      {Who} :: [Shortened the opening|Reordered the sections|Took out repetition]
      {Me} :: [Moved the page to|Linked the page from] {store}

prompts:
  heading: "[Questions worth asking|Our standard questions|Prompts for a conversation with {party}|What we always ask]"
  form: bullets
  entries:
    audit: |
      Which edition of the standard is {party} working [from|to]?
      Will {contact} [accept|take] [scans|copies|exports], or [are originals needed|must originals be seen]?
      Who at {party} reviews the work before it is issued?
      How does {party} store our documents, and when are they destroyed?
      May we show what {party} writes to [customers|our insurer|other auditors]?
      Does {contact} want to see {thing} [at first hand|in person], or only the paperwork?
      How does {party} grade what it reports?
      Would {contact} tell us about a concern [at once|on the day], before it is written up?
    change_request: |
      Can {contact} show us the last time this came up?
      What does {party} do just before and just after dealing with {thing}?
      Who in {party} would notice first if it went wrong?
      Does anything that {party} sends to others come out of {thing}?
      Is there a part of {thing} that {party} wants left exactly as it is?
      What should happen to older [entries|items|cases] in {thing}?
      Does everyone in {party} do it the same way as {contact}?
      When in the month is {party} least able to cope with a change?
    deal: |
      Who at {party} besides {contact} has a say?
      How did {party} go about its last purchase of this size?
      Does {party} need [a security review|supplier registration|proof of insurance] from us?
      When does the budget year turn over at {party}?
      Which entity of {party} would be on the paperwork?
      Who would deal with {thing} from day to day on their side?
      Has {party} worked with any part of {company} before?
      What would {contact} need from us to explain this internally?
    decision: |
      Who at {party} would do the work, and can we meet them?
      Which parts does {party} hand to subcontractors?
      What would {party} need from us each month?
      How would we get our material on {thing} back if we left?
      How has {party} changed its prices for existing customers?
      What kind of customer does {contact} think they suit badly?
      Who answers at {party} outside office hours?
      Can {contact} show us a real report, with the customer's name removed?
    dispute: |
      Which lines does {party} accept as they stand?
      Can {contact} send the workings behind their figure?
      Which version of the terms does {party} have on file?
      Who at {party} releases payments?
      Is {party} holding back any other invoice because of this one?
      What does their accounts team need from us to close the item?
      Does {party} want future bills for {thing} laid out differently?
    experiment: |
      What does an ordinary week with {thing} look like for {party}?
      Is anything else changing for {party} at the same time?
      Would {contact} hear about it if people quietly went back to the old way?
      How long does it take someone in {party} to fill in the tally?
      Do newer and longer-serving members of {party} see it differently?
      Does anyone downstream of {party} see a difference?
      Is there anything about {thing} that the figures can't show?
      Would people in {party} speak more freely without {contact} in the room?
    hire: |
      Has {contact} met the candidate, or only read about them?
      Which checks does {party} do itself, and which are left to us?
      Is the candidate being put forward elsewhere by {party}?
      What does {party} do if a placement isn't working?
      Who owns whatever is produced for {thing}?
      Does {party} supply equipment, or do we?
      What notice does {party} need for an extension?
      Has {contact} asked about any time off that is already booked?
    incident: |
      What was {party} in the middle of at the time?
      Were any customers of {party} affected in turn?
      Does {contact} have to report this to anyone, and in what form?
      Is there anything that {party} still has to redo by hand?
      Did our messages reach the right people at {party}?
      Had {contact} seen anything like it with {thing} before?
      Which number should we call at {party} outside office hours?
    launch: |
      How does {party} usually announce things to its staff?
      Who do people at {party} turn to when they are stuck?
      Are there weeks when {party} allows no changes?
      Does anyone at {party} need the material in another language or format?
      What else is {contact} responsible for at the moment?
      Who at {party} should get our invoices and notices?
      What have their staff already heard about {thing}?
    maintenance: |
      Has the maker issued any notices that apply to {thing}?
      Does {party} see the same things at other customers with our setup?
      Is there anything that {contact} would like us to log between visits?
      Which jobs on {thing} can we do ourselves without affecting the agreement?
      How long will {party} go on supporting what we have?
      Does {party} keep its own history for {thing}, and can we have a copy?
      What is guaranteed after work by {party}, and for how long?
      Who do we call at {party} if something seems off afterward?
    migration: |
      Which fields does {party} shorten, round or drop on import?
      Will our existing IDs be kept at {party}?
      Where does {party} hold the data, and who there can see it?
      Can {party} undo a load without affecting anything else?
      What does {contact} see go wrong most often with moves like ours?
      How do we export everything from {party} later on?
      Does {party} send any automatic messages to users during a load?
    policy: |
      Can people in {party} say in their own words what is asked of them?
      Which everyday case does {contact} find hardest to place?
      Does {party} have local instructions on {thing} that we haven't seen?
      Is anyone in {party} also bound by a customer's or regulator's rules here?
      Where would someone in {party} look first for the text?
      Does it read the same for part-time and temporary members of {party}?
      Is there a word in it that {party} uses in another sense?
      What does {contact} expect to be asked most?
    purchase: |
      Is {party} about to replace this with a newer version?
      What else would we have to buy to use it with {thing}?
      What are the return terms at {party}?
      Does support come from {party} or from the maker?
      Can {party} invoice in one piece?
      Will {contact} tell us before substituting anything?
      Are there recurring charges from {party} after the first year?
    renewal: |
      Has anything changed in how {party} is organized?
      What does {contact} expect to need more or less of next year?
      Who at {party} will read the paperwork this time?
      Is {party} required to get other bids?
      Are our invoices for {thing} clear to the people who pay them?
      Is there anything that {contact} asked for and never heard back about?
      Would {party} like its agreements with us to end together?
    support_case: |
      Can {contact} give us one recent example, with the date?
      Does it affect everyone at {party}, or only some people?
      What had {party} been told to expect of {thing}, and where?
      Is there a deadline at {party} that we should know about?
      Does {contact} prefer calls or email?
      Who else at {party} wants to be kept informed?
      Is there anything in our summary that {contact} would put differently?
    training: |
      Has the trainer from {party} done this work, as well as taught it?
      Can {party} use our own examples from {thing}?
      What does {contact} assume that people know on arrival?
      May we keep and reuse what {party} hands out?
      Does {party} take questions from attendees afterward?
      How does {party} cater for people with access needs?
      What personal details does {party} keep about attendees?
      What happens if the trainer from {party} is ill?

wording:
  heading: "[Standard wording|Text to copy|Message templates|Wording we can reuse]"
  form: templates
  entries:
    audit: |
      Asking a colleague for evidence :: {Party} has asked to see the item below for {thing}. Send {me} the original, unedited. If it doesn't exist, just tell {me} so.
      Sending something to {party} :: Hello {contact}, the attached answers the request named in the subject line. It comes straight from our {name} files. {Who} can explain how it was produced.
      Asking for more time :: Hello {contact}, this one is in our archive and will take longer than the rest. {Me} will send it separately.
    change_request: |
      Acknowledging an extra wish :: Thanks, {contact}. That goes beyond the current request, so it has its own entry on {board}. We'll weigh it with the others at {forum}.
      Asking for examples :: Could someone in {party} send {me} a few recent cases from {thing}? Messy ones help most.
      Inviting comments :: Please look at this as you would on a normal day in {party}. Tell {who} wherever you had to stop and think.
    deal: |
      After a call :: Hello {contact}, thanks for your time. Below is what we understood and what each of us will do next. Please correct anything that doesn't match your notes on {thing}.
      When it has gone quiet :: Hello {contact}, is there anything you need from {company} at this point? If priorities at {party} have moved, it helps us to know.
      Asking a colleague to check :: {Party} has asked for the item below as part of {thing}. Can we deliver it as written? Nothing goes to {contact} until you reply.
    decision: |
      Sending questions :: Hello {contact}, our questions on {thing} are attached. Please answer under each number, and mark anything that {party} charges extra for.
      If {party} asks how it is going :: Thanks for checking in, {contact}. We don't comment on a review while it is open, and {me} will write when there is news.
      Reminding a scorer :: Your sheet for {party} is still to come. Please send it to {who} before reading anyone else's.
    dispute: |
      Asking for their figures :: Hello {contact}, could you send the calculation that {party} made for {thing}? We'd like to compare it with ours line by line.
      Note for the account :: Charges for {thing} have been questioned by {party}. Please speak to {me} before sending any reminder.
      If a reminder goes out anyway :: Hello {contact}, that reminder was automatic, and we're sorry. {Me} is still the person to deal with.
    experiment: |
      Reminder to participants :: Please fill in this week's sheet for {thing} before you leave on {day}. If you missed a day, leave it blank and tell {who}.
      Reply to other teams :: Thanks for your interest. For now this involves only {party}, and the write-up will be in {store}.
      Asking for impressions :: What was easier with {thing} this week, and what was harder? A line to {who} is enough, and no names are passed on.
    hire: |
      Declining a candidate :: Hello {contact}, we won't take this one further. Please thank them for us. Our reasons are below, to help {party} with the search.
      Access request :: Please set up a contractor account for work on {thing}, with an end date. {Me} has the paperwork from {party}.
      If another agency calls :: Thanks, but we aren't taking other introductions for {thing}. Please don't send résumés.
    incident: |
      Holding message :: Hello {contact}, we are still working on {thing} and have nothing confirmed to add. {Me} will write again at the time given below.
      Handing over :: I'm passing {thing} to {who}. The timeline is current, and the last message to {contact} is at the top.
      Asking for recollections :: If you had any part in this, send {me} what you saw and when. Rough notes are fine.
    launch: |
      For {party} to forward :: We are working with {company} to bring in {thing}. You will get instructions before anything changes for you. Until then, questions go to {contact}.
      Chasing a task :: Hello {contact}, the item below is with {party} in the joint plan. Is there anything we can do to help it along?
      Note for support :: {Party} is new to {thing}. Help as usual, and copy {me} so that we see any pattern.
    maintenance: |
      Asking users :: Have you noticed anything about {thing} that {party} should hear? Send it to {who}, however small.
      If extra work is proposed :: Thanks, {contact}. Please put that in writing with a price, separately from the routine work on {thing}.
      Querying an invoice :: Hello {contact}, we can't match the line below to the work sheet. Could {party} tell us what it covers?
    migration: |
      Asking who depends on it :: Do you have a report, link or routine that relies on {thing}? Tell {who}, so that it is on our list for {party}.
      Reporting a mismatch :: Hello {contact}, the IDs below differ between the two sides. Please tell us why before {party} changes anything.
      Asking people to tidy up :: Please look through what you own in {thing} and close anything finished. Ask {me} before deleting.
    policy: |
      Answering a question :: Thanks for asking. The text on {thing} is in {store}, and the relevant part is pasted below. {Me} will add your case to the FAQ, without your name.
      For team leads :: Please raise the rule on {thing} at your next team meeting. Pass anything you can't answer to {me}.
      Replying to a comment :: Thank you for your comment on {thing}. It is logged with the others from {party}, and each gets a written answer.
    purchase: |
      Asking without committing :: Hello {contact}, this is an inquiry and not an order. Could {party} confirm the details below in writing?
      Reporting a discrepancy :: Hello {contact}, the paperwork differs from our order as marked. Please have {party} reissue it.
      Note to finance :: The attached is from {party} and relates to {thing}. {Me} can answer questions on it.
    renewal: |
      Asking colleagues :: Have you dealt with {party} lately? Tell {me} about anything promised or unresolved.
      Confirming details :: Hello {contact}, are the names and billing address below still right for {party}?
      Note for the account :: Terms for {thing} are being handled by {me}. Please don't discuss prices with {contact}.
    support_case: |
      Holding reply :: Hello {contact}, your case about {thing} is still with us. {Me} will write again by {day}, with or without an answer.
      Asking another team :: {Party} has written to us about {thing}. Could you look at the examples and reply to {me}, not to the customer?
      Before closing :: Hello {contact}, is there any point that we haven't answered? We'll keep the case open until {party} is content.
    training: |
      For team leads :: Please keep attendees free of other work during the course on {thing}. Tell {who} if cover is a problem.
      Asking about needs :: If anything would make it easier for you to take part, tell {me} in confidence. We pass on to {party} only what it needs.
      To someone without a place :: You are on the list for any further course on {thing}. Meanwhile our own notes are in {store}.

readers:
  heading: ""
  form: prose
  entries:
    audit: |
      [Interviewees|Record keepers|Process owners] [may find|should find] this [good|helpful|useful] [preparation|background].
      [Assume|Expect] that [a future auditor|next year's reviewer|a regulator] [could|may] [request|read] it.
      [Wording|Language] is [kept|deliberately] [factual|neutral|dry], [without adjectives|free of blame].
      [Read|Skim|Go through] this [before|ahead of] [answering|replying to|talking to] {contact} or anyone else from {party}.
      [This page is|This is|These notes are] [meant|written|intended] for [people|those|colleagues] in {area} who [hold|keep|produce] the [evidence|paperwork|files].
      [Please keep|Keep] this page out of the folder that {contact} can [see|open|read].
    change_request: |
      [Testers|Builders|Approvers] and [requesters|everyday users] [share|rely on] this one [description|account|reference].
      [Wishes|Ideas|Suggestions] [beyond|outside] the {org} request [belong|go] on {board}.
      [Screenshots|Sketches|Mock-ups|Examples] from {contact} are [stored|filed|kept] [separately|alongside].
      [Neighboring|Downstream|Other] teams [can|may] [skim for|check for|look for] [side effects|knock-on effects|overlaps].
      [Technical|Implementation|Fine] detail is [thin|light|sparse] here, [on purpose|by design|for {contact}'s sake].
      [This page is|This is|These notes are] [meant|written] for both {area} and {org} [readers|people], so [jargon|shorthand] is [spelled out|kept to a minimum].
      The [item|entry|card] on {board} [links|points] here for the [detail|longer story|full picture].
      {Contact} [can|is welcome to] [correct|comment on] anything that [misdescribes|misses] how their team works.
    deal: |
      [Sales|Account] [colleagues|leads] and [whoever prices it|finance] are the [audience|intended readers].
      [Impressions|Hunches|Guesses] about {org} are [labeled|marked] [as such|that way].
      [Anyone|Whoever is] [joining|sitting in on] a call with {contact} should [read|skim] this [first|beforehand].
      The CRM has the [headline|bare fields|short version], and the [reasoning|thinking|detail] is [here|below].
      [None of this is|Nothing here is] [for|to be forwarded to] {contact}.
    decision: |
      [Skeptics|Doubters|Enthusiasts] are [especially|particularly] [welcome|encouraged] to [comment|weigh in].
      [Brochure|Marketing|Sales] claims from {org} are [reported|repeated] [without endorsement|as claims].
      [Scorers|Those scoring|{Who} and the other scorers] [should|can] [work from|rely on|start with] this [page|version].
      [This page is|This is|These notes are] [also|partly] for whoever [reopens|revisits|asks about] the question in {area} [later|next year|in the future].
      [Please don't|Do not] [pass|forward|mention] any of [it|this] to {contact}.
    dispute: |
      [Tone|Courtesy|Patience] matters, [since|as] {org} [remains|is still] a [customer|client].
      [Collections|Bookkeeping|Credit control] should [consult|check|read] this before [chasing|reminding] {contact}.
      [Billing|Finance] and the account team [should both|both] [work from|quote|use] this page when [answering|writing to] {contact}.
      [Figures|Amounts|Numbers] [quoted to|given to|sent to] {contact} [must|should] [match|agree with] the ones [here|below].
    experiment: |
      [Hunches|Anecdotes|Impressions] and [measurements|observations|counts] are [kept apart|separated] [throughout|below].
      No [statistics|math|research] [background|training] is [assumed|needed|expected].
      [Volunteers|Participants] from {org} [appear|are described] [anonymously|without names|as a group].
      [Disappointing|Awkward|Dull] [findings|results|numbers] [get|deserve] [equal|the same] [space|billing] here.
      [This page is|This is|These notes are] [written|meant] so that someone outside {area} could [repeat|check|follow] what we [do|are doing].
      {Contact} [may|is free to|can] [share|circulate|use] this [within the team|at their team meeting|where it helps].
      The [raw|underlying|unprocessed] [sheets|tallies|numbers] [belong|go|are kept] in {store} and not on this page.
    hire: |
      [Interviewers|Panel members] should [compare|share] [impressions|opinions] [privately|offline|with {me}].
      [Agency|{Org}] [paperwork|correspondence] is [filed|held] [separately|by {me}].
      [Candidates'|Applicants'] [names|details|résumés] are [kept off|left off|deliberately not on] this page, as all of {area} can [read|open|see] it.
      [This page is|This is|These notes are] for {who} and the others who [will work|would work|have to work] [beside|with|alongside] the contractor.
      [Check here|Look here|Read this] before [replying to|calling|promising anything to] {contact}.
    incident: |
      [Times|Timestamps|Timings] are [local|approximate|from our own clocks] unless [stated|noted].
      [Speculation|Guesswork|Hindsight] is [flagged|labeled|marked] [where it appears|as such].
      [Responders|Witnesses|Those on duty] [can|should] [add|append] [recollections|what they saw] [underneath|as comments].
      This [account|page|write-up] is about what happened and [not about blame|blames nobody|is no judgment of anyone].
      If you [remember|saw|recall] [it|things|any of it] differently, [tell|message|write to] {me} or {who}.
      [This page is|This is|These notes are] internal, and {contact} [gets|is sent] [separate|their own] [updates|messages].
    launch: |
      [Trainers|Schedulers|Account staff] and [support|the help desk] [share|use] this {org} [briefing|overview].
      [Promises|Commitments|Assurances] to {contact} [must|should] [match|square with] this page.
      This is our [internal|own] [view|copy|side of things], [separate from|as distinct from] what {contact} [sees|is sent].
      [Support|The account team|Everyone in {area}] [should|will want to] [read|know] this before [talking to|hearing from] {contact}.
    maintenance: |
      [Supervisors|Shift leads|Planners] [can|may] [print|post|circulate] the [top|opening] [part|section].
      [Technical|Trade] terms are [{org}'s|{contact}'s], [paraphrased|simplified] [by {me}|where possible].
      [This page is|This is|These notes are] for [people|anyone|those] in {area} whose [work|day|plans] [could be|might be] [affected|touched].
      [Keep|File|We keep] this with the service history in {store}, [for next time|where {who} can find it].
      [Anything|Remarks|Questions] for {contact} [can|should] [go through|be passed to|be left with] {who}.
    migration: |
      [Owners|Keepers] of [dependent|connected|downstream] [reports|spreadsheets|routines] should read [closely|to the end].
      [Nostalgia for|Complaints about|Praise for] the old [setup|arrangement] can go in {channel}.
      [Most|Ordinary|Everyday] users [need|will want] only the [first|opening] [part|section], and the rest is for {who} and {me}.
      Where this and an email from {contact} [differ|disagree], [ask|check with] {me} before [acting|doing anything].
    policy: |
      [Everyday|Plain|Ordinary] [language|English|wording] [wins|is preferred] over [legal|formal|official] [phrasing|precision] here.
      [Newcomers to|Recruits to|People joining] {party} [can|may] [treat|use] this as [an introduction|a primer|orientation].
      [Examples|Illustrations|Cases] [describe|name|identify] no [real|actual|particular] [colleague|individual].
      [Hard|Borderline|Unusual] cases [are best|should be] [described|sent|brought] to {who} [early|beforehand|in writing].
      [Translations|Large-print copies|Printed summaries] for {org} [can be arranged|are available] through {who}.
      This [page|note] [explains|describes|is about] the rule and [is not|does not replace|is no substitute for] the [text|wording] itself.
      [Managers|Team leads|Supervisors] [can|may|are welcome to] [use|borrow from|draw on] this when [questions come up|people ask|briefing their staff].
    purchase: |
      [Budget holders|Approvers|Receiving staff] are the [main|likely] [audience|readers].
      [Catalog|Product|Supplier] [blurbs|descriptions] from {org} [got|have been] [shortened|simplified].
      [Finance|Accounts payable] [can|should be able to] [find|get] what it needs [here|below] without [asking|chasing] {me}.
      [Prices|Figures|Terms] from {contact} are [confidential|not for other suppliers|for internal use].
    renewal: |
      [Candid|Frank|Blunt] [remarks|assessments] about {org} [stay|remain] [in-house|among us].
      [Finance|Legal|Support] [may|can] [skip|jump] to the [figures|specifics|details].
      [Read|Skim|Check] this before [any|your next] [call|conversation] with {contact}, [whatever it is about|even on another subject].
      {Boss} [uses|reads|draws on] this page for the [forecast|account review], so [keep it factual|please keep it current].
    support_case: |
      {Contact}'s [words|remarks|complaints] are [paraphrased|summarized] [fairly|faithfully], [we hope|as far as possible].
      [Agents|Colleagues|Supervisors] [covering|taking over] should [avoid making|not make] {contact} [repeat|retell] [everything|the story].
      [Whoever|Anyone who] [next speaks to|takes a call from|hears from] {contact} should [have read|know|start from] this.
      The [full|complete] [correspondence|thread] is on the case, and this is [the digest|a summary for {area}].
    training: |
      [Slides|Handouts|Exercises] from {org} are [not reproduced|filed elsewhere|theirs to share].
      [Individual|Personal] [performance|progress|attendance] [won't appear|isn't discussed] here.
      [This page is|This is|These notes are] for [attendees|those on the list] and [their team leads|whoever covers for them|their managers] in {area}.
      [Practical|Everyday|Scheduling] questions [can go|are best sent|should go] to {who} [rather than|and not] to {contact}.
      [Anyone|Whoever is] [arranging|booking|organizing] a [similar|later] course [can|is welcome to] [copy|reuse|borrow from] this.
