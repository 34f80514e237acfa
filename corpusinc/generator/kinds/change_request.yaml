name: "change_request"
weight: 1.5
natures: ["system", "process"]
counterpart: "team"
days: [7, 28]
leads_to: ["training", "launch", "incident"]
nouns: ["change request", "enhancement"]
mentions:
  - "the change request from {party} for {thing}"
  - "the {name} change request from {party}"
  - "the {name} enhancement for {party}"
  - "the enhancement to {thing} for {party}"
  - "the change request from {party} about {thing}"
  - "the enhancement to {thing} that {party} asked for"
events:
  - "the {when} change request from {party} for {thing}"
  - "the {name} change request from {party} in {when}"
  - "the {when} {name} enhancement for {party}"
  - "the change request that {party} [raised|filed] for {thing} in {when}"
  - "the enhancement to {thing} that {party} asked for in {when}"
  - "the change request about {thing} that came from {party} in {when}"
series: ["change requests for {thing}", "enhancements to {thing}"]
recaps:
  - "{party} [filed|raised|put in] a change request for {thing}"
  - "we got a change request from {party} [about|concerning] {thing}"
  - "we worked on an enhancement to {thing} for {party}"
  - "a change request on {thing} came over from {party}"
scenes:
  - "{party} asked us to add something to {thing}"
  - "{party} wanted a tweak to {thing}"
  - "{party} came to us with an idea for improving {thing}"
  - "{party} put in for an adjustment to {thing}"
  - "we took on a wish-list item from {party} concerning {thing}"
  - "a feature ask came in from {party} about {thing}"
  - "{party} lobbied us to modify {thing}"
reasons:
  - "I'm tidying the request list and want to close out what's finished."
  - "I'm looking at how we handle asks from other departments."
  - "I have something similar to ask for and would like a precedent."
  - "The changelog entry I'm drafting is pretty thin."
  - "I'm tracing how a few internal asks went from idea to done."

attributes:
  change_request_ask:
    label: "requested change"
    type: "clause"
    cues: ["requested", "asked for", "the ask", "want", "request is for"]
    say:
      - "The request is for {value}."
      - "They [have |]asked for {value}."
      - "The ask is {value}."
      - "What they want is {value}."
      - "The requested change is {value}[|, nothing more]."
      - "Having talked it through with them, we think what they [really |]want is {value}."
      - "On the request form they asked for {value}."
    prompt: ["What exactly do they want changed?", "What's the [actual |]ask?", "What exactly is being requested?", "Can you sum up the change they're asking for?"]
    ask:
      - "What [exactly |]was requested in {event}?"
      - "What did the team ask for in {event}?"
      - "What was the ask in {event}?"
      - "What did the requesters want added in {event}?"
    follow: ["what exactly did the team ask for", "what was the requested change", "what did the team want added"]
    reworded: ["what exactly was the team hoping to get", "what new capability was the team after", "what was the addition supposed to be"]
    indirect: ["what the team [actually |]asked for", "[exactly |]what they requested"]
    terse: ["requested change", "exact ask"]
    answer: "The team asked for {value}."
  change_request_motive:
    label: "business justification"
    type: "clause"
    cues: ["justification", "because", "reason", "motivation", "business case"]
    say:
      - "The justification is that {value}."
      - "They need it because {value}."
      - "The [stated |main ]reason is that {value}."
      - "It matters to them because {value}."
      - "The business case is that {value}."
      - "Their motivation is [easy to follow|simple]: {value}."
      - "They have lived without it for a long time, and the reason it has come up now is that {value}."
    prompt: ["Why do they need it?", "Why are they asking for this now?", "What's the business case?", "Did they say what's driving the request?"]
    ask:
      - "What was the business justification for {event}?"
      - "What reason did the requesters give for {event}?"
      - "Why was {event} needed?"
      - "What was the motivation behind {event}?"
    follow: ["what was the business justification", "what reason did the team give for the request", "what was the team's motivation"]
    reworded: ["why did the change matter so much to the team", "what was driving the team to ask", "what made the team need the change just then"]
    indirect: ["how the team justified it", "what reason they gave for wanting it"]
    terse: ["[business |]justification", "business case"]
    answer: "The justification for the request was that {value}."
  change_request_effort:
    label: "effort estimate"
    type: "quantity"
    unit: "hours"
    range: [8, 60, 2]
    revisable: true
    cues: ["estimate", "estimated", "effort", "sized", "of work"]
    say:
      - "The [effort |]estimate is {value}."
      - "We [have |]sized it at {value}."
      - "The job is estimated at {value}[|, checking included]."
      - "On paper it is {value} of work."
      - "Total effort is put at {value}."
      - "Adding up the change itself, the checking and the instructions, the estimate comes to {value}."
      - "Our estimate stands at {value}, [spread around other work|with a little slack built in]."
    prompt: ["How big a job is it, in hours?", "What's the estimate?", "How much work are we talking about?", "Has anyone sized the work yet?"]
    ask:
      - "What was the effort estimate for {event}?"
      - "How many hours of work did we estimate for {event}?"
      - "How much effort was {event} expected to take?"
      - "How many hours did we size the work at for {event}?"
    follow: ["what was the effort estimate", "how many hours of work did we estimate", "how many hours did we size the job at"]
    reworded: ["how much of our time did we think the job would take", "how big a job did we reckon the change was", "how much labor did we budget for the change"]
    indirect: ["how many hours [we estimated|it was sized at]", "how much effort we estimated"]
    terse: ["effort estimate", "estimated hours"]
    answer: "The effort estimate was {value}."
  change_request_exclusion:
    label: "out-of-scope item"
    type: "clause"
    cues: ["out of scope", "out-of-scope", "left out", "excluded", "not included", "does not cover"]
    values:
      - "applying the change to past records"
      - "translating the instructions into other languages"
      - "making the same change for other departments"
      - "cleaning up mistakes in the existing records"
      - "changing anything that customers can see"
      - "linking it to the accounting records"
      - "rewriting the staff handbook chapter"
      - "opening it up to contractors and temps"
      - "converting items that are already in progress"
      - "adding charts to the management report"
      - "letting each office have its own variation"
      - "renaming the existing statuses and labels"
      - "adding a separate version for each customer"
      - "sending alerts by text message"
      - "bringing the old paper files into line"
      - "adding special handling for weekends and holidays"
      - "(system) making it work on phones and tablets"
    say:
      - "{Value} is out of scope."
      - "We [deliberately |]left out {value}."
      - "The [agreed |]scope does not cover {value}."
      - "One thing is [explicitly |]excluded, and that is {value}."
      - "{Value} is not included[| this time]."
      - "To keep the job a manageable size, we ruled {value} out of scope."
      - "It came up more than once, so for the record, {value} is [excluded|out of scope]."
    prompt: ["What's out of scope?", "Is anything being left out of the scope?", "Is there anything we've said we won't do as part of this?", "Where did we draw the line on scope?"]
    ask:
      - "What was ruled out of scope for {event}?"
      - "What was [deliberately |]left out of {event}?"
      - "What did we exclude from {event}?"
      - "What does the scope of {event} not cover?"
    follow: ["what was ruled out of scope", "what did we leave out of the scope", "what was excluded from the work"]
    reworded: ["which part did we say we would not be doing", "what got cut to keep the job small", "what did we decide not to take on as part of the job"]
    indirect: ["what [was ruled|we declared] out of scope", "which part got excluded"]
    terse: ["out-of-scope item", "scope exclusion"]
    answer: "{Value} was out of scope."
  change_request_approver:
    label: "approver"
    type: "person"
    senior: true
    cues: ["approved", "approver", "approval", "signed off", "go-ahead"]
    say:
      - "{Value} approved [it|the work|the request]."
      - "The approver [is|was] {value}."
      - "{Value} signed off on [it|the work]."
      - "The go-ahead came from {value}."
      - "We have approval from {value}[|, in writing]."
      - "After a couple of questions about what else would have to wait, {value} gave the go-ahead."
      - "The work was approved by {value}, who [read the whole request first|needed little persuading]."
    prompt: ["Who approved it?", "Whose sign-off do we have?", "Who gave the go-ahead?", "Who said yes to this?"]
    ask:
      - "Who approved {event}?"
      - "Who signed off on {event}?"
      - "Which manager gave the go-ahead for {event}?"
      - "Who was the approver for {event}?"
    follow: ["who approved the request", "who signed off on the work", "who gave the go-ahead"]
    reworded: ["which manager said yes to the work", "who authorized us to spend time on the change", "which manager okayed the job"]
    indirect: ["who [approved|signed off on] it", "who gave it the go-ahead"]
    terse: ["approver", "approving manager"]
    answer: "The request was approved by {value}."
  change_request_review_finding:
    label: "review finding"
    type: "clause"
    cues: ["review", "reviewer", "caught", "flagged", "finding"]
    values:
      - "canceled items were being treated as still open"
      - "the new wording could be read in two opposite ways"
      - "nothing covered an item with no owner"
      - "items spanning two months were counted twice"
      - "people could approve their own entries"
      - "the instructions referred to a form that no longer exists"
      - "confidential notes would have been visible to everyone"
      - "two people with the same last name could be confused"
      - "a rejected item had no way of getting back in"
      - "the worked example used a real customer's details"
      - "former employees were still on the notification list"
      - "dates were written in two different formats"
      - "one status was shown by color alone"
      - "the last item in a batch was being skipped"
      - "(system) an apostrophe in a name produced an error"
      - "(system) a restart partway through lost unsaved work"
      - "(system) very long names were cut off without warning"
      - "(process) two of the steps each waited on the other"
      - "(process) one step depended on a key that only one person holds"
      - "(process) the form had no room for a second page of items"
    say:
      - "The review [found|showed] that {value}."
      - "The reviewer [noticed|pointed out] that {value}."
      - "The [main|one real] finding was that {value}."
      - "In review it turned out that {value}."
      - "A second pair of eyes caught that {value}."
      - "Most comments were cosmetic, but the reviewer also flagged that {value}."
      - "The first version had one real flaw, caught in review: {value}."
    prompt: ["Did the review turn anything up?", "What did the reviewer find?", "Was there anything serious in the review comments?", "What got flagged in review?"]
    ask:
      - "What did the review of {event} find?"
      - "What problem was caught in review of {event}?"
      - "What did the reviewer flag on {event}?"
      - "What was the main review finding on {event}?"
    follow: ["what did the review find", "what problem did the reviewer flag", "what was caught in review"]
    reworded: ["what flaw turned up when a colleague checked the work", "what was wrong with the first version", "what mistake surfaced when the work was looked over"]
    indirect: ["what the reviewer [caught|flagged]", "what problem came up in review"]
    terse: ["review finding", "problem caught in review"]
    answer: "The review found that {value}."
  change_request_release_date:
    label: "release date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["release", "released", "goes live", "go-live", "takes effect"]
    say:
      - "The release date is {value}."
      - "[It|The change] goes live on {value}."
      - "The change takes effect on {value}."
      - "Go-live is [set|planned] for {value}."
      - "We are [aiming|planning] to release on {value}."
      - "{Value} is the day it gets released[|, first thing in the morning]."
      - "Having checked the calendar against everyone's busy periods, we have the release down for {value}."
    prompt: ["When does the change go live?", "Do we have a release date?", "When can they start using it?", "What release date should I tell people?"]
    ask:
      - "What is the release date for {event}?"
      - "When is {event} due to go live?"
      - "On what date does {event} take effect?"
      - "What go-live date was set for {event}?"
    follow: ["what is the release date", "when is the change due to go live", "when does the change take effect"]
    reworded: ["from what day can the team start using the change", "when is the team supposed to get the finished version", "what day do people switch to the new way of working"]
    indirect: ["when it [goes live|is due for release]", "which day the change takes effect"]
    terse: ["[release|go-live] date"]
    answer: "The release date is {value}."
  change_request_testers:
    label: "number of testers"
    type: "quantity"
    unit: "people"
    range: [2, 15, 1]
    cues: ["testers", "tested", "tried", "dry run", "testing"]
    say:
      - "{Value} [tested|tried] the change [beforehand|ahead of release]."
      - "We had {value} acting as testers."
      - "The dry run involved {value}."
      - "The change was tested by {value}[|, each on their own everyday work]."
      - "In all, {value} took part in testing."
      - "We got {value} to act as testers, [including at least one skeptic|all of them regular users]."
      - "By the end of the dry run, {value} had tried it and told us what they thought."
    prompt: ["How many people tried it out?", "How many testers did we have?", "How many people were in the dry run?", "Did enough people test it?"]
    ask:
      - "How many people tested the change in {event}?"
      - "How many testers were there for {event}?"
      - "How many people took part in the dry run for {event}?"
      - "For {event}, how many people tried out the change before release?"
    follow: ["how many people tested the change", "how many testers were there", "how many people took part in the dry run"]
    reworded: ["how many colleagues got their hands on the change in advance", "how big was the group that got an early look", "how many volunteers had a go before the rollout"]
    indirect: ["how many people [tested it|did the dry run]", "how many testers we had"]
    terse: ["number of testers", "tester count"]
    answer: "The change was tested by {value}."

cases:
  - {change_request_ask: "a second approval step for unusually large items", change_request_motive: "our insurer is pressing for tighter controls"}
  - {change_request_ask: "a weekly summary of everything still open", change_request_motive: "their director wants fewer surprises at quarter end"}
  - {change_request_ask: "a required field for the cost center", change_request_motive: "sorting out who pays keeps pushing month end into the weekend"}
  - {change_request_ask: "a way to mark an item as urgent", change_request_motive: "they have promised other departments a faster turnaround"}
  - {change_request_ask: "a record of who changed what and when", change_request_motive: "a mix-up last quarter took a week to untangle"}
  - {change_request_ask: "an automatic reminder the day before anything is due", change_request_motive: "the colleague who chases deadlines from memory is retiring"}
  - {change_request_ask: "a way to name a deputy during absences", change_request_motive: "half of the team now works part time"}
  - {change_request_ask: "a fixed list of categories in place of free text", change_request_motive: "no two people describe the same thing the same way"}
  - {change_request_ask: "a way to correct an entry without starting over", change_request_motive: "new hires lose hours redoing work over one typo"}
  - {change_request_ask: "a breakdown of the totals by location", change_request_motive: "they are taking over the work of another office"}
  - {change_request_ask: "a warning when the same item is entered twice", change_request_motive: "two shifts now work from the same list"}
  - {change_request_ask: "a way to put an item on hold with a note", change_request_motive: "their private spreadsheet of stalled items has become too big to trust"}
  - {change_request_ask: "(system) a usage export that opens cleanly in a spreadsheet", change_request_motive: "they spend every Monday morning retyping figures"}
  - {change_request_ask: "(system) a way to apply one setting to many items at once", change_request_motive: "their workload has doubled with no extra staff"}
  - {change_request_ask: "(system) saved presets that a whole team can share", change_request_motive: "people keep getting different results from the same job"}
  - {change_request_ask: "(system) a read-only role for people outside the team", change_request_motive: "an outside consultant criticized them for sharing logins"}
  - {change_request_ask: "(system) a longer history of past activity", change_request_motive: "a large customer has started asking about earlier years"}
  - {change_request_ask: "(system) a status check that works from a phone", change_request_motive: "some of their staff work away from a desk all day"}
  - {change_request_ask: "(process) a shorter route for small routine items", change_request_motive: "their overtime budget has been cut in half"}
  - {change_request_ask: "(process) a daily cutoff later in the afternoon", change_request_motive: "they now work across two time zones"}
  - {change_request_ask: "(process) a single intake form in place of three", change_request_motive: "duplicate paperwork topped their staff survey two years running"}
  - {change_request_ask: "(process) a written confirmation when each item is finished", change_request_motive: "they are losing the temp who used to phone around for status"}
  - {change_request_ask: "(process) a named owner at every handover", change_request_motive: "several items went missing between teams over the summer"}

beats:
  - name: "request"
    purpose: "Record what another team is asking for and why."
    stage: "open"
    sources: ["linear", "jira", "fireflies"]
    states: ["change_request_ask", "change_request_motive"]
    titles:
      - "Change request from {party} for {thing}"
      - "{Party} would like a change to {thing}"
      - "{Name} enhancement requested by {party}"
      - "New request: adjust {thing} for {party}"
      - "Can we change {thing} for {party}?"
      - "{Org} wish for {thing}, needs triage"
      - "{Party} has an ask about {thing}"
      - "For triage: {org} change request on {thing}"
    open:
      - "We have [received|logged] {event}."
      - "{Event} is new on the list [this week|today]."
      - "Here is {event}, as {contact} described it to us."
      - "We need to decide what to do with {event}."
      - "{Event} has come in and needs an owner."
      - "We are writing up {event} so that it can be tracked and prioritized."
      - "{Contact} came by to make the case for {event}."
    points:
      - "{Contact} calls it a small change, [though we have not checked that|which remains to be seen]."
      - "Nothing is broken, and they can get by for now."
      - "They have offered to help with examples and with trying it out."
      - "{Party} relies on {thing} more than we had realized."
      - "We have not said yes, and we have not mentioned any dates."
      - "Other teams depend on {thing} too and have not been asked yet."
      - "(system) They sent a mock-up, made from a screenshot and some red arrows."
      - "(process) They walked us through the current steps on a whiteboard, and we took a photo."
      - "We searched the request list and found nothing that covers the same ground."
      - "We have asked them to keep a note of each time the problem comes up."
      - "{Contact} is happy to answer questions and [would rather talk than write|usually replies the same day]."
      - "It will be weighed with the other open requests for {thing}."
      - "Their wording is kept as they sent it, with our own notes underneath."
    exchanges:
      - ["Is this coming from all of {party} or just from {contact}?", "From all of them, apparently. They discussed it at their team meeting and {contact} was asked to write it up."]
      - ["Can't they do that already? I thought there was a way.", "I thought so too, so I tried it myself. You can get partway there, but not without a lot of extra steps."]
      - ["How urgent is it for them, really?", "They marked it high, but when I asked, {contact} said a firm date matters more to them than an early one."]
      - ["Did they fill in the request form, or was it just a conversation?", "They filled it in properly, so there's enough to start from. A couple of real examples would still help."]
      - ["Does it clash with anything we're doing on {thing}?", "Not that I can see, but I'll ask {colleague}, who has a better idea of what else is planned."]
      - ["Have you watched how they do it today?", "Not yet. I'm sitting with them on {day}, because what people describe usually leaves out a step or two."]
      - ["What happens if we turn it down?", "They carry on as they are. I'd want to give {contact} a proper explanation, though."]
      - ["Does their manager know they've asked?", "Yes, and was copied on the request. It isn't one person's pet idea."]
      - ["Is there anything you need from me at this point?", "Just read it and tell me if it rings any alarm bells. Sizing comes later."]
    objections:
      - ["We keep bolting things onto {thing} for one team at a time.", "I know. If it only helps {party}, I'll say so when we size it.", "Okay. I'd just like that to be part of the decision."]
      - ["Our list is already longer than the quarter.", "Looking at it doesn't commit us to doing it. Once it's sized we can weigh it against everything else on the list.", "All right, but let's be clear about that with {contact}."]
    next:
      - "sit with {party} and watch how they work"
      - "ask {contact} for a few real examples"
      - "check the request list for duplicates"
      - "find out who else relies on {thing}"
      - "bring it to triage on {day}"
      - "tell {contact} that it is on the list"
  - name: "scoping"
    purpose: "Agree on what the change covers and how much work it is."
    stage: "active"
    sources: ["linear", "jira", "confluence", "google_drive"]
    states: ["change_request_effort", "change_request_exclusion"]
    titles:
      - "Scope of the {name} enhancement for {party}"
      - "Sizing the {name} change for {party}"
      - "{Name} change request: what is in and out"
      - "Proposal for {party} on {thing}"
      - "What it takes to change {thing} for {party}"
      - "{Org} change to {thing}: scope and estimate"
      - "Sizing the {org} change request for {thing}"
    open:
      - "We have [scoped|worked through] {event}."
      - "Here is what {event} would involve."
      - "{Event} is doable, provided it stays the size it is now."
      - "After a session with {contact}, we have a clear picture of {event}."
      - "We have agreed on the limits of {event}."
      - "{Event} is now understood well enough for a decision."
      - "This is our proposal for {event}."
    points:
      - "The change itself is simple, and the exceptions are where the time goes."
      - "{Contact} has seen the scope and [has agreed to it|can live with it]."
      - "We will call it done when {party} can get through a real example without our help."
      - "There is nothing to buy."
      - "The scope is written down, and anything added later needs its own request."
      - "{Colleague} knows this corner of {thing} best and has checked our assumptions."
      - "(system) Existing logins and saved work are unaffected."
      - "(process) The written steps for {thing} differ from what people really do, so we scoped against what they do."
      - "Our assumptions are listed, and the estimate only holds while they do."
      - "Updating the instructions for {thing} is counted as part of the job."
      - "We went through the request line by line with {contact}, and cleared up a misunderstanding or two."
      - "We looked at who else uses {thing}, and none of them should notice a difference."
      - "Time spent waiting for answers from {party} is not something we can plan for."
    exchanges:
      - ["How much do you trust the estimate?", "Reasonably well. The main part is like work we've done before, and it's the odd cases that could push it either way."]
      - ["Is there a cheaper way to give them what they need?", "There's a cruder one, but it would only handle the simplest cases and they'd be back with another request in a month."]
      - ["What's the biggest unknown?", "The odd cases. Each time we talk, {contact} remembers another exception, so we've asked for a full list in writing."]
      - ["Could we undo it if it doesn't work out?", "Yes, fairly easily. We keep the current version, and going back wouldn't lose anything that people had done in the meantime."]
      - ["Could {party} do some of it themselves?", "They're supplying the examples and will try it out for us. The change itself has to be ours, since we look after it afterward."]
      - ["Did the request grow while you were scoping it?", "A little, as they thought of more things. We went back to the original problem and kept what was needed to solve it."]
      - ["Can it be split up and delivered in pieces?", "It could, but no piece is much use to {party} by itself. I'd rather do it in one go."]
      - ["Does the estimate allow for checking the work?", "It does. That's the part that people forget, so I gave it a line of its own."]
    objections:
      - ["If we leave things out they'll only ask again.", "Maybe. By then they'll have used it and will know whether they really need more.", "Okay, but write down that we discussed it."]
      - ["The estimate looks padded to me.", "It includes checking and writing the instructions. We forgot both last time and ran well over.", "That's true, we did. Leave it as it is."]
    next:
      - "send the scope to {contact} to confirm"
      - "break the work into smaller tasks"
      - "write down what counts as done"
      - "put it forward for approval"
      - "go over the odd cases with {colleague}"
      - "put the extras on the request list"
  - name: "go_ahead"
    purpose: "Confirm that the work is approved and put it on the calendar."
    stage: "active"
    sources: ["linear", "jira", "fireflies", "confluence"]
    states: ["change_request_approver", "change_request_release_date"]
    titles:
      - "Approved: {name} change for {party}"
      - "Scheduling the {name} enhancement for {party}"
      - "Green light for the {org} change to {thing}"
      - "{Name} enhancement for {party} is going ahead"
      - "Planning the {name} work for {party}"
      - "Fitting in the {org} request on {thing}"
      - "Going ahead with the {name} enhancement for {party}"
    open:
      - "{Event} is going ahead."
      - "We have a yes on {event}."
      - "{Event} has made it onto the schedule."
      - "Work on {event} can start."
      - "We have found room for {event}."
      - "[Good news|A decision at last] on {event}."
      - "Here is the plan for {event}, now that it is agreed."
    points:
      - "The yes covers the scope as written, and any growth means asking again."
      - "Some tidying of our own gets pushed back to make room."
      - "{Contact} is our one contact at {party} for questions."
      - "{Party} has promised volunteers when there is something to try."
      - "We would like no other changes to {thing} while this is under way."
      - "Urgent day-to-day work still comes first."
      - "{Colleague} has agreed to check the work when it is ready."
      - "We will show {party} something rough early on, while it is still cheap to change."
      - "Progress will be posted on the request itself, so that {party} can look without asking."
      - "If anything threatens the schedule, {contact} hears about it the same day."
      - "The scope note is attached to the request and is the version that counts."
      - "We have checked the plan against vacations on both sides."
    exchanges:
      - ["Does {contact} know that it's been approved?", "Yes, I passed it on as soon as I heard. They're pleased, and they've already asked when they can see something."]
      - ["Was it hard to get approved?", "Not really. The real examples from {party} did most of the work, and it helped that the scope was already written down."]
      - ["When do you start on it?", "On {day}, unless something urgent comes up. I have one other thing to finish first."]
      - ["Do we need a kickoff meeting?", "I don't think so. The scope is written down and {contact} is easy to reach, so we can sort out questions as they come."]
      - ["Can I slip one small extra in while you're working on it?", "I'd rather not, because the approval only covers what's in the scope. File it separately and I'll look at it next.", "Okay, I'll write it up."]
      - ["Who tells the other teams that use {thing}?", "I will, closer to the release, when there are instructions to send along with the announcement."]
      - ["What do you need from {party} while you work on it?", "Quick answers, mostly. {Contact} has promised to turn questions around within the day."]
      - ["Where can I follow along?", "On the request. I'll add a note whenever something moves."]
    objections:
      - ["Other teams have been waiting longer than {party}.", "They have, but this one is scoped and ready and theirs aren't.", "Then someone should tell them that."]
      - ["I wouldn't give {party} a date yet.", "They need one to plan around. I'll say that it's a target and tell them right away if it moves.", "Please put that in writing, then."]
    next:
      - "block out time for the work"
      - "give {contact} the plan"
      - "add it to the change calendar"
      - "tell the teams whose requests have to wait"
      - "book {colleague} to check the work"
      - "ask {party} to line up volunteers"
  - name: "work"
    purpose: "Present the first version of the change and say how it was made."
    stage: "active"
    chance: 0.6
    sources: ["github", "linear", "jira"]
    titles:
      - "Extend {thing} as requested by {party}"
      - "First version of the {name} enhancement for {party}"
      - "Make the {org} change to {thing}"
      - "{Name} enhancement for {party}, work in progress"
      - "Adjust {thing} to cover the {org} request"
      - "Draft of the {name} change for {party}"
    open:
      - "The first version of {event} is ready to look at."
      - "This covers the main part of the work on {event}."
      - "{Event} is [coming along|mostly built], with some rough edges."
      - "We have something to show for {event}."
      - "Here is how we went about {event}."
      - "Early comments on {event} would be welcome."
      - "Most of {event} went [smoothly|as planned]."
    points:
      - "We kept to the existing conventions for {thing}, even where we would not have chosen them."
      - "Nobody is using the new version yet."
      - "The examples from {contact} served as our test cases."
      - "The wording is a first attempt, and better ideas are welcome."
      - "We resisted the urge to tidy up everything nearby."
      - "(system) It sits behind a setting that is off by default."
      - "(system) The automatic checks pass, including a few new ones."
      - "(process) The new steps are marked in the margin, so they are easy to compare with the old."
    exchanges:
      - ["Where should I start looking?", "Start with the worked example, which shows the before and after. The rest is much easier to follow once you've seen that."]
      - ["Has {contact} seen this version?", "Only briefly, at my desk. The reaction was good, but I'd like them to try it properly before I count that as a yes."]
      - ["Did you run into any surprises?", "Nothing serious. Some of what's there for {thing} is older than I realized, so it took a while to work out what was safe to touch."]
      - ["Why not split it into smaller pieces?", "I tried, but neither half made sense alone, and you'd have needed to read both to check either one."]
      - ["Are the instructions done?", "Not yet, there's only an outline. They'll be written once the review is over, so that they only need writing once."]
      - ["(system) Does it slow anything down?", "Not that I could notice on the test copy. I'll compare again with a realistic amount of data before it goes out."]
    objections:
      - ["This is more elaborate than the request called for.", "The simple version didn't cope with {contact}'s second example, and that's a case they run into most weeks.", "Then add a note saying so, or someone will simplify it."]
      - ["I'd have gone about it differently, and started from the exceptions.", "I thought about that, but it made the everyday case harder to follow. Is it something you'd want changed before release?", "No, it's only a preference. Carry on."]
    next:
      - "finish the remaining odd cases"
      - "write the instructions"
      - "hand it to {colleague} for review"
      - "show {contact} the rough version"
      - "polish the wording"
      - "run through the examples from {party} again"
  - name: "review"
    purpose: "Go through the review comments and agree on what must be put right."
    stage: "active"
    chance: 0.85
    sources: ["github", "linear", "jira", "google_drive"]
    states: ["change_request_review_finding"]
    titles:
      - "Address review comments on the {name} change for {party}"
      - "Review of the {name} enhancement for {party}"
      - "Second pass on the {org} change to {thing}"
      - "Correct the {name} enhancement before {party} gets it"
      - "{Name} change for {party}: review notes"
      - "Tighten up the {name} enhancement for {party}"
      - "Review comments on the {org} enhancement to {thing}"
    open:
      - "The review of {event} is back."
      - "We have worked through the comments on {event}."
      - "{Event} has had a thorough going-over."
      - "We have made a second pass over the work on {event}."
      - "We are glad that somebody else looked at {event}."
      - "Here is where {event} stands after review."
      - "The review of {event} is nearly wrapped up."
    points:
      - "Nobody questioned the general approach."
      - "None of this ever reached {party}."
      - "The corrections are kept apart from the original work, so they are quick to check."
      - "We took most of the smaller suggestions and explained why we left the rest."
      - "Every comment has had a reply, including the ones we did not act on."
      - "The scope is the same as before."
      - "(system) The automatic checks were run again after the corrections, and they pass."
      - "(process) We talked through the corrected steps aloud with {colleague} playing the newcomer."
      - "The comments are sorted into those that must be dealt with and those that are a matter of taste."
      - "We read the work against the original request, as well as on its own terms."
      - "One long exchange of comments was settled [in a short call|by talking it over], and the outcome is written down."
    exchanges:
      - ["Does it need another full round of review?", "No, a look at what changed is enough. The corrections are small and the rest hasn't been touched."]
      - ["How did the first version get that far without anyone noticing?", "I mostly tried the cases I expected to work, which is why we have someone else look before it goes out."]
      - ["Are the small comments blocking?", "No, none of them would stop the release. I took most of them anyway, since that was quicker than making it a separate job."]
      - ["Do we need to tell {party} about the review comments?", "I'll mention it to {contact}. It doesn't change what they're getting, but they like to know how it's going."]
      - ["Could there be similar problems elsewhere in {thing}?", "Possibly. I'll have a look, but as a separate piece of work so that it doesn't hold this one up."]
      - ["Are you happy with it now that the corrections are in?", "Yes. I went through the examples from {party} again afterward and they all came out as expected."]
      - ["Did the review hold you up much?", "Not much. The comments were specific, which made them quick to work through."]
      - ["Is there anything to add to our checklist from this?", "Possibly. I'll draft a line and see whether {colleague} thinks it's worth having."]
    objections:
      - ["We're polishing something that was good enough already.", "Most of the comments, maybe. One of them would have come back to bite us.", "Fine, do that one and be quick with the rest."]
      - ["The review came too late to be useful.", "That's on me for sharing it all at once at the end. Next time I'll send an outline first.", "That would help, and I'd be quicker with it too."]
    next:
      - "reply to the remaining comments"
      - "ask for a last look at the corrections"
      - "add the case to our checks for {thing}"
      - "bring the instructions in line"
      - "let {contact} know that it is nearly ready"
      - "go through the examples once more"
  - name: "replan"
    purpose: "Check the schedule against other work and confirm the timing."
    stage: "active"
    chance: 0.3
    sources: ["linear", "jira", "fireflies"]
    revises: ["change_request_release_date"]
    titles:
      - "Timing of the {name} enhancement for {party}"
      - "Calendar check for the {name} change ({org})"
      - "When {party} gets the {name} change"
      - "{Name} enhancement for {party}: schedule"
      - "Release planning for the {org} change to {thing}"
      - "Status of the {name} request from {party}"
    open:
      - "We have been through the calendar for {event}."
      - "{Contact} asked about timing on {event}."
      - "Here is the schedule for {event} as it stands."
      - "{Event} came up in planning."
      - "We compared {event} with everything else that is due."
      - "A word on timing for {event}."
      - "People keep asking when {event} will land."
    points:
      - "{Party} cares more about a date they can rely on than an early one."
      - "We want to be around the day after, in case of questions."
      - "The change calendar is the place to look, whatever anyone remembers hearing."
      - "What we are delivering is the same as agreed."
      - "The announcement is drafted and waiting."
      - "Nothing else is planned for {thing} on the same day."
      - "We have checked who is on vacation around the release."
      - "{Contact} would like a reminder shortly beforehand."
    exchanges:
      - ["Is {party} okay with the timing?", "Yes, {contact} checked with the rest of the team and it doesn't clash with anything on their side."]
      - ["Is anything blocking the release?", "Nothing in the work itself. It only needs the right people to be in on both sides."]
      - ["Would another pair of hands help?", "Thanks, but not at this stage. Explaining it would take longer than finishing, though I may ask you to read the instructions."]
      - ["Can I quote the release date to people outside the team?", "Yes, go ahead. Point them to the change calendar as well, since that's what we keep up to date."]
      - ["Does any other work depend on this going out?", "No, nothing else is waiting on it. {Party} is the only one planning around the date."]
      - ["Will it go out in the morning or the afternoon?", "In the morning, so that we have the whole working day to notice problems and answer questions."]
    objections:
      - ["We talk about the schedule more than we work on it.", "I know it feels that way. {Party} is planning around it, so it was worth checking once properly.", "Okay, then let's leave it alone from here."]
      - ["I'd bundle it with the next change to {thing}.", "Then if something goes wrong we won't know which one did it.", "True. Keep it separate."]
    next:
      - "check the entry on the change calendar"
      - "confirm the timing with {contact}"
      - "put the date in the announcement"
      - "make sure {colleague} is in that day"
      - "send {party} a reminder beforehand"
      - "tell the help desk when to expect questions"
  - name: "acceptance"
    purpose: "Report how the dry run went and get the change ready for release."
    stage: "done"
    chance: 0.8
    sources: ["confluence", "linear", "jira", "google_drive"]
    states: ["change_request_testers"]
    titles:
      - "{Party} has accepted the {name} change"
      - "Ready for release: {name} enhancement for {party}"
      - "Release notes for the {org} change to {thing}"
      - "Dry run results: {name} enhancement for {party}"
      - "What is changing in {thing} for {party}"
      - "Handing over the {name} enhancement to {party}"
    open:
      - "{Event} is finished and waiting for its release day."
      - "The dry run of {event} went [well|better than we feared]."
      - "{Contact} has accepted {event}."
      - "Here is what to know about {event} before it arrives."
      - "There is nothing left to build for {event}."
      - "The people who asked for {event} have tried it and are satisfied."
      - "We are wrapping up {event}."
    points:
      - "The volunteers got through their own examples without help."
      - "Most of the comments were about wording, and those have been dealt with."
      - "The instructions fit on one page, [pictures included|and {contact} has proofread them]."
      - "We can go back to the old way quickly if we have to."
      - "A few new ideas came up, and they will keep until after the release."
      - "Questions in the first week should come straight to us."
      - "(system) Nobody needs to install anything, though some may have to log in again."
      - "(process) Printed copies of the old steps will be collected on the day."
    exchanges:
      - ["Did anyone in the dry run dislike it?", "There was some grumbling about having to learn something new, but nobody wanted to go back by the end."]
      - ["Will people need to be shown how it works?", "No, the one-page instructions should be enough. Nobody in the dry run needed more than that."]
      - ["Did they use real work or made-up examples?", "Real work, copied so that nothing could be harmed. They picked it themselves and included some awkward cases."]
      - ["Who looks after it from here?", "We do, along with the rest of {thing}. Questions and problems come in through the usual channels."]
      - ["Has {party} asked for the next thing yet?", "They have a couple of ideas. We've asked them to use this for a few weeks first and then file whatever still matters."]
      - ["Can we close the request?", "Once it's out and has had a quiet week. Until then it's useful to have one place for any problems."]
    objections:
      - ["Volunteers are always the keen ones. The rest will struggle.", "Some may. I'll sit with {party} on the first morning.", "That would help."]
      - ["If it's ready I don't see why we wait.", "People have planned around the date, and I'd rather not surprise them.", "All right."]
    next:
      - "send the announcement to everyone who relies on {thing}"
      - "publish the one-page instructions"
      - "sit with {party} on the first morning"
      - "log the new ideas as separate requests"
      - "thank the volunteers"
      - "ask {contact} in a month whether it helped"

talk:
  - ["Does every little tweak need a request?", "Typos, no. Anything that changes what people do, yes."]
  - ["How do we decide which requests go first?", "By how many people it helps, how much it helps them and how hard it is. Close calls are settled at the weekly triage."]
  - ["Can {party} see where their request stands?", "Yes, the list is open to everyone, and the status is updated after each triage."]
  - ["Do we ever turn a request down?", "Fairly often. We try to do it quickly and give a reason, so that the team can look for another way."]
  - ["Does {party} pay for changes from their own budget?", "No, it comes out of our time, which is why each request has to be weighed against the others."]
  - ["Who owns {thing}, officially?", "We do. {Party} has a say as a regular user, but changes go through us."]
  - ["What happens to requests nobody picks up?", "{Colleague} goes through them every quarter and asks if they still matter."]
  - ["Can I review my own change if it's small?", "No, even small ones get a second reader. It usually takes only a few minutes, and {colleague} is quick about it."]
  - ["What if two teams want opposite things?", "We get them talking to each other before we build anything. Often they have the same problem and have proposed different solutions."]
  - ["Is there a history of changes to {thing}?", "Yes, each change gets a line with the date and who asked for it. The older entries are patchy."]
  - ["Why don't we bring changes in on Fridays?", "Because problems tend to show up the next day, and nobody would be in to deal with them until Monday."]
  - ["Do we check afterward whether a change helped?", "We ask the requester after a month or so, and note the answer on the original request."]
sections:
  - heading: "[How requests are handled|From request to release]"
    sentences:
      - "Anyone at {company} can file a request, and it helps if their team lead knows."
      - "We ask about the problem before we discuss the proposed solution."
      - "New requests are looked at weekly."
      - "A request made in the hallway does not exist until it is written down."
      - "Work starts only after the scope has been agreed with {party}."
      - "Declined requests stay on file with the reason."
  - heading: "[Who is involved|Responsibilities]"
    sentences:
      - "{Contact} speaks for {party} and settles any disagreement within it."
      - "Our team makes the change and looks after it from then on."
      - "The reviewer is always someone who did not do the work."
      - "The requesting team supplies examples and volunteers."
      - "Other teams that rely on {thing} get a chance to comment."
      - "{Colleague} keeps the change calendar."
  - heading: "[What counts as done|Acceptance]"
    sentences:
      - "The requester can complete a real piece of work with it, unaided."
      - "Everything that worked before still works."
      - "Each review comment has had an answer, even if the answer is no."
      - "The instructions for {thing} match what people will find."
      - "Someone other than the author knows how to undo it."
      - "{Party} has said yes in writing."
  - heading: "[Risks|What tends to go wrong]"
    sentences:
      - "Small additions creep in once people see something working."
      - "Somebody usually depends on {thing} in a way that nobody told us about."
      - "Volunteers get pulled back to their day jobs just when we need them."
      - "Old habits outlast the announcement by several weeks."
      - "Rare cases tend to appear at month end."
      - "Every special case makes the next change to {thing} a little harder."
  - heading: "[Telling people|Communication]"
    sentences:
      - "Announcements begin with what the reader has to do differently."
      - "Team leads hear first, so that they can answer questions."
      - "One before-and-after example is usually enough."
      - "The help desk gets the instructions ahead of everyone else."
      - "We credit {party} for the idea."
      - "Each change gets a line in the history of {thing}."
checklists:
  - heading: "[Before work starts|Scoping a request]"
    sentences:
      - "Restate the problem in one sentence and have {contact} confirm it."
      - "Watch someone do the job as it is done today."
      - "Collect real examples, including an awkward one."
      - "Search the request list for similar requests."
      - "List everyone who depends on {thing}."
      - "Write down what will not be done."
      - "Allow time for checking and instructions."
      - "Get the approval in writing."
  - heading: "[Before release|Release checks]"
    sentences:
      - "Close out every review comment."
      - "Run the examples from {party} one last time."
      - "Keep a copy of the old version."
      - "Rehearse going back to the old version."
      - "Update the instructions for {thing}."
      - "Check the change calendar for clashes."
      - "Warn the help desk."
      - "Make sure someone is in the next morning."
