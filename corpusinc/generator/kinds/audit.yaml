name: "audit"
weight: 0.8
natures: ["system", "equipment", "process", "program", "offering"]
counterpart: "firm"
days: [10, 30]
leads_to: ["policy", "training", "change_request"]
nouns: ["audit", "inspection"]
mentions:
  - "(equipment, process) {party}'s inspection of {thing}"
  - "(equipment, process) the inspection of {thing} by {party}"
  - "the audit of {thing} by {party}"
  - "the {org} audit of {thing}"
  - "{party}'s audit of {thing}"
  - "the {name} audit by {party}"
events:
  - "(equipment, process) {party}'s {when} inspection of {thing}"
  - "(equipment, process) the inspection that {party} made of {thing} in {when}"
  - "the {when} audit of {thing} by {party}"
  - "the {org} audit of {thing} in {when}"
  - "{party}'s audit of {thing} in {when}"
  - "the audit of {thing} that {party} carried out in {when}"
recaps:
  - "{party} [did|ran|conducted] an audit of {thing}"
  - "{thing} went through an audit by {party}"
  - "we had {party} in for an audit [of|covering] {thing}"
  - "there was an outside audit of {thing}, with {party} as the auditors"
scenes:
  - "we had {party} in to check that we do what we say we do about {thing}"
  - "examiners from {party} were combing through our paperwork on {thing}"
  - "{party} carried out an independent examination of {thing}"
  - "{party}, as the outside examiners, wanted evidence from us about {thing}"
  - "{party} was brought in to see whether we go by the book on {thing}"
  - "outside assessors from {party} [scrutinized|formally checked] how we look after {thing}"
  - "we were put through a compliance check by {party} covering {thing}"
  - "we opened our files to {party} for an impartial report on {thing}"
reasons:
  - "I keep the file on outside checks, and this one has gaps."
  - "I'd like to understand how these examinations go before I have to host one."
  - "I'm building a register of every time an outside firm has looked us over."
  - "Compliance paperwork has landed on my desk."
  - "I want our evidence binder to be complete in case anyone asks for it."

attributes:
  audit_reason:
    label: "reason for the audit"
    type: "clause"
    cues: ["reason", "because", "prompted", "why", "triggered"]
    values:
      - "our insurer asked for an independent opinion before extending coverage"
      - "a major customer wrote an outside check into their contract"
      - "the board picked this area for its yearly outside check"
      - "our bank made an outside check a condition of the credit line"
      - "a prospective investor requested an outside opinion as part of due diligence"
      - "new state rules call for an independent examination"
      - "a competitor was recently fined over something similar"
      - "the incoming department head wanted a clean starting point"
      - "an employee raised a concern through the anonymous line"
      - "our trade association selected us in its random draw"
      - "we need a third-party report to bid for public contracts"
      - "the last outside report is too old to be accepted"
      - "management doubted the results of our own self-assessment"
      - "responsibility changed hands twice within a single year"
      - "our lawyers advised an outside check ahead of a possible acquisition"
      - "we are applying for a quality certification next year"
      - "(system) a customer's security questionnaire had questions we could not answer"
      - "(equipment) the new lease requires an independent check"
      - "(process) volumes have tripled since the steps were designed"
      - "(program) the staff committee asked for an impartial look"
      - "(offering) a reseller invoked its right to verify our charges"
    say:
      - "The audit was [commissioned|arranged] because {value}."
      - "The reason for the audit is that {value}."
      - "What prompted the audit is that {value}."
      - "The reason for having {thing} examined is that {value}."
      - "Outside auditors were asked to look at {thing} because {value}."
      - "We called in an outside firm because {value}."
      - "What triggered the audit is that {value}."
    prompt: ["Why are we being audited?", "What brought on the audit?", "Why {thing}, and why now?", "Is there a particular reason for the audit?"]
    ask:
      - "What prompted {event}?"
      - "Why was {event} commissioned?"
      - "What was the reason for {event}?"
      - "What triggered {event}?"
    follow: ["why were the auditors brought in", "what prompted the audit", "what was the reason for the audit"]
    reworded: ["what led us to call in outsiders", "how did the examination come about", "what made an independent look necessary"]
    indirect: ["why the auditors were [called|brought] in", "what [prompted|triggered] it"]
    terse: ["reason", "trigger"]
    answer: "The audit was commissioned because {value}."
  audit_fee:
    label: "audit fee"
    type: "quantity"
    unit: "$"
    range: [3500, 32000, 100]
    revisable: true
    cues: ["fee", "cost", "costs", "priced", "charge"]
    say:
      - "The audit fee is {value}."
      - "The fee for the audit is {value}."
      - "The engagement is priced at {value}[, expenses included|]."
      - "Having {thing} examined costs us {value}."
      - "The fee [comes to|stands at] {value} for the fieldwork and the written report together."
      - "The charge for the audit is {value}, whatever the result."
      - "For budget purposes, the cost of the outside work on {thing} is {value}."
    prompt: ["What's the fee for the audit?", "What is the audit costing us?", "How much is the firm charging for the work?", "What do I put in the budget for the audit?"]
    ask:
      - "What was the fee for {event}?"
      - "How much did {event} cost?"
      - "What did the firm charge for {event}?"
      - "What was {event} priced at?"
    follow: ["what was the audit fee", "how much did the firm charge", "what did the audit cost"]
    reworded: ["how much were we paying the firm", "how big was the firm's bill", "what did the firm's work set us back"]
    indirect: ["[what|how much] the firm charged [us|for it]", "what the fee [was|came to]"]
    terse: ["fee", "[total |]cost"]
    answer: "The audit fee was {value}."
  audit_sample_size:
    label: "sample size"
    type: "quantity"
    unit: "records"
    range: [20, 180, 5]
    theirs: true
    cues: ["sample", "sampled", "sampling", "selected", "pulled"]
    say:
      - "The audit sample [is|consists of] {value}."
      - "The sample size for the audit is {value}."
      - "In all, {value} were [selected|pulled] for testing."
      - "The testing of {thing} rests on a sample of {value}."
      - "The sampling list for the audit runs to {value}."
      - "We pulled {value} for the audit, each with its supporting paperwork."
      - "Out of everything we hold on {thing}, {value} were sampled."
    prompt: ["Can we confirm how big the sample is?", "How many records ended up on the sample list?", "What sample size are we working with?", "How many records were pulled for the testing in the end?"]
    ask:
      - "What was the sample size in {event}?"
      - "How many records were sampled in {event}?"
      - "How many records were pulled for {event}?"
      - "In {event}, how many records were selected for testing?"
    follow: ["what was the sample size", "how many records were sampled", "how many records were pulled for testing"]
    reworded: ["how many files did the firm go through", "how many of our entries did the firm pick to test", "how many individual cases did the examiners look at"]
    indirect: ["how many records [were sampled|they pulled for testing]", "how big the sample was"]
    terse: ["sample size", "number of records sampled"]
    answer: "The sample size was {value}."
  audit_finding:
    label: "main finding"
    type: "clause"
    cues: ["finding", "found", "flagged", "written up"]
    say:
      - "The main finding [is|was] that {value}."
      - "The report's main finding is that {value}."
      - "The audit found that {value}."
      - "We were written up on one point, which is that {value}."
      - "On {thing}, the audit flagged that {value}."
      - "Leaving aside the small remarks, the finding that matters is that {value}."
      - "After all the testing and interviews, what the audit found was that {value}."
    prompt: ["What did the auditors find?", "What's the main finding?", "So what did we get written up for?", "What problem did the testing turn up?"]
    ask:
      - "What was the main finding of {event}?"
      - "What problem was found in {event}?"
      - "What was flagged in {event}?"
      - "What did we get written up for in {event}?"
    follow: ["what was the main finding", "what problem was flagged", "what were we written up for"]
    reworded: ["what did the firm say we were doing wrong", "what weakness did the examiners uncover", "where did we fall short in the firm's eyes"]
    indirect: ["what the main finding was", "what [we were written up for|the auditors flagged]"]
    terse: ["[main|headline] finding"]
    answer: "The main finding was that {value}."
  audit_report_number:
    label: "report number"
    type: "name"
    values: ["AUD-#####", "RPT-#####", "IR-##-####"]
    cues: ["report number", "reference", "numbered", "filed as"]
    say:
      - "The report number is {value}."
      - "The reference on the audit report is {value}."
      - "The report is [numbered|filed as] {value}."
      - "Any correspondence about the audit should quote reference {value}."
      - "The report on {thing} carries the reference {value}."
      - "The audit report is filed as {value}, which is easier to search for than its title."
      - "The cover page gives the report number as {value}."
    prompt: ["Does the report have a number?", "What reference do I quote for the report?", "What number is the report filed under?", "What's the report number, so I can look it up?"]
    ask:
      - "What was the report number for {event}?"
      - "What reference did the report from {event} carry?"
      - "What number was the report from {event} filed under?"
      - "Which report number should I quote for {event}?"
    follow: ["what was the report number", "what reference did the report carry", "what number was the report filed under"]
    reworded: ["what code identifies the firm's write-up", "what identifier would I use to look up the firm's conclusions", "which identifier was on the firm's final document"]
    indirect: ["what number the report [was filed under|carries]", "the report's reference"]
    terse: ["report [number|reference]"]
    answer: "The report number was {value}."
  audit_corrective_action:
    label: "corrective action"
    type: "clause"
    cues: ["corrective action", "remedy", "remediation", "fix"]
    say:
      - "The corrective action is to {value}."
      - "As corrective action, we will {value}."
      - "To fix what the audit found, we [agreed|promised] to {value}."
      - "Our remedy for the finding is to {value}."
      - "The remediation we agreed on for {thing} is to {value}."
      - "We looked at bigger changes, but the fix we chose for the finding is to {value}."
      - "Our formal response names one corrective action, which is to {value}."
    prompt: ["What are we doing about the finding?", "What's the corrective action?", "How are we going to fix what the auditors found?", "What have we committed to in our response?"]
    ask:
      - "What corrective action came out of {event}?"
      - "What remedy did we commit to after {event}?"
      - "What fix did we agree to in response to {event}?"
      - "What remediation was planned following {event}?"
    follow: ["what was the corrective action", "what remedy did we commit to", "what fix did we agree on"]
    reworded: ["what did we promise the firm we would change", "how were we going to address the weakness that the firm raised", "what change did we undertake in our formal response"]
    indirect: ["what corrective action we [took on|agreed to]", "which remedy we committed to"]
    terse: ["corrective action", "agreed remedy"]
    answer: "The corrective action was to {value}."
  audit_deadline:
    label: "remediation deadline"
    type: "date"
    when: "future"
    revisable: true
    cues: ["deadline", "due", "no later than", "have until"]
    say:
      - "The deadline for the corrective work is {value}."
      - "The remediation deadline is {value}."
      - "We have until {value} to close the audit finding."
      - "The corrective work on {thing} is due [on|by] {value}."
      - "The finding has to be closed, with evidence, no later than {value}."
      - "Evidence of the corrective work is due with the auditors by {value}."
      - "Our deadline for closing the finding is {value}."
    prompt: ["When does the corrective work have to be done?", "What's the deadline for closing the finding?", "What date have we been given for the fix?", "By when do we need to show that the finding is closed?"]
    ask:
      - "What was the remediation deadline from {event}?"
      - "When was the corrective work from {event} due?"
      - "What deadline did we have for closing the finding from {event}?"
      - "After {event}, by what date was the fix due?"
    follow: ["what was the remediation deadline", "when was the corrective work due", "what deadline did we have for the fix"]
    reworded: ["by what day did we need to have the weakness sorted out", "what was our cutoff for making the changes", "by when were we supposed to show the problem was gone"]
    indirect: ["when the corrective work was due", "what deadline we were given for remediation"]
    terse: ["remediation deadline", "corrective action due date"]
    answer: "The remediation deadline was {value}."
  audit_action_owner:
    label: "owner of the corrective action"
    type: "person"
    cues: ["owner", "owns", "responsible", "assigned", "accountable"]
    say:
      - "{value} owns the corrective work."
      - "The owner of the corrective action is {value}."
      - "The follow-up from the audit is assigned to {value}."
      - "{value} is [responsible|accountable] for closing the audit finding."
      - "The form wants a single owner for the corrective work, and that's {value}."
      - "Others will help, but {value} is responsible for seeing the changes to {thing} through."
      - "{value} agreed to be the owner of the corrective work and to collect the proof."
    prompt: ["Who owns the follow-up from the audit?", "Whose name is on the corrective action?", "Who's responsible for getting the finding closed?", "Has the corrective work been given to anyone?"]
    ask:
      - "Who was the owner of the corrective action from {event}?"
      - "Who was responsible for closing the finding from {event}?"
      - "Who was assigned the follow-up work after {event}?"
      - "Who was accountable for the fix after {event}?"
    follow: ["who owned the corrective action", "who was responsible for the fix", "who was assigned the corrective work"]
    reworded: ["whose job was it to sort out the weakness afterward", "who had to see the promised changes through", "who was on the hook for dealing with what the firm raised"]
    indirect: ["who [owned|was assigned] the corrective action", "who was accountable for remediation"]
    terse: ["corrective action owner", "remediation owner"]
    answer: "The owner of the corrective action was {value}."

cases:
  - {audit_finding: "(system, process, program, offering) the same person was making changes and approving them", audit_corrective_action: "require a second signature from outside the team"}
  - {audit_finding: "the written procedure no longer matched what staff actually do", audit_corrective_action: "rewrite the procedure with the people who follow it"}
  - {audit_finding: "several approvals were dated after the work they authorized", audit_corrective_action: "block new work until its approval has been logged"}
  - {audit_finding: "(system, process, program, offering) exceptions were being granted verbally and never recorded", audit_corrective_action: "start an exceptions register that a manager reads monthly"}
  - {audit_finding: "(system, process, program, offering) former employees could still open the shared files", audit_corrective_action: "add access removal to the departure checklist"}
  - {audit_finding: "three conflicting versions of the instructions were in circulation", audit_corrective_action: "publish one controlled copy and withdraw all the others"}
  - {audit_finding: "the quarterly management check had been skipped twice", audit_corrective_action: "escalate any missed check automatically to the department head"}
  - {audit_finding: "(system, process, program, offering) supporting documents were kept in personal mailboxes", audit_corrective_action: "move all supporting documents into a central archive"}
  - {audit_finding: "only one employee knew how to perform a key step", audit_corrective_action: "train two deputies and rotate the duty among them"}
  - {audit_finding: "past entries could be overwritten without leaving a trace", audit_corrective_action: "lock completed entries and log every later amendment"}
  - {audit_finding: "reported problems were closed with no note of the resolution", audit_corrective_action: "make a closing note mandatory on every reported problem"}
  - {audit_finding: "paperwork had been destroyed before its retention period ended", audit_corrective_action: "label every file with its earliest disposal date"}
  - {audit_finding: "a subcontractor had been involved without a signed agreement", audit_corrective_action: "put every subcontractor under our standard written terms"}
  - {audit_finding: "(system, process, program, offering) summary figures given to management did not match the underlying entries", audit_corrective_action: "reconcile each summary to its source before it goes out"}
  - {audit_finding: "(system) several administrators were sharing a single login", audit_corrective_action: "issue personal administrator accounts and retire the shared one"}
  - {audit_finding: "(system) nobody had ever tested restoring from the backups", audit_corrective_action: "run a witnessed restore drill every quarter"}
  - {audit_finding: "(system) security updates were being installed months late", audit_corrective_action: "reserve a fixed monthly window for installing updates"}
  - {audit_finding: "(equipment) serial numbers did not match the asset register", audit_corrective_action: "retag every unit and rebuild the asset register"}
  - {audit_finding: "(equipment) daily condition checks had been initialed in advance", audit_corrective_action: "replace the paper sheet with time-stamped photo checks"}
  - {audit_finding: "(equipment) repairs had been made with parts the manufacturer does not approve", audit_corrective_action: "restrict repairs to a list of approved parts"}
  - {audit_finding: "(equipment) routine servicing had slipped well past the manufacturer's intervals", audit_corrective_action: "book the whole year's service visits in advance"}
  - {audit_finding: "(equipment) damaged units had stayed in use after being reported", audit_corrective_action: "tag damaged units out of service on the day they are reported"}
  - {audit_finding: "(equipment) units were going back into use untested after repairs", audit_corrective_action: "require a signed function test after every repair"}
  - {audit_finding: "(process) items marked urgent were bypassing the final check", audit_corrective_action: "introduce a short mandatory check for rush items"}
  - {audit_finding: "(process) unfinished work was getting lost at handoffs between teams", audit_corrective_action: "have the receiving team acknowledge each handoff in writing"}
  - {audit_finding: "(process) a broken spreadsheet formula was leaving out the last rows", audit_corrective_action: "replace the spreadsheet with a protected and tested template"}
  - {audit_finding: "(program) managers were applying the eligibility rules inconsistently", audit_corrective_action: "route all eligibility decisions through one central reviewer"}
  - {audit_finding: "(program) signed acknowledgments were missing for recent hires", audit_corrective_action: "collect the acknowledgment during first-day paperwork"}
  - {audit_finding: "(program) personal details were stored in an unlocked cabinet", audit_corrective_action: "scan the files into restricted storage and shred the originals"}
  - {audit_finding: "(offering) some customers were being billed from an outdated price list", audit_corrective_action: "credit the affected customers and bill from one master list"}
  - {audit_finding: "(offering) introductory discounts kept running after their end dates", audit_corrective_action: "give every discount an automatic stop date in billing"}
  - {audit_finding: "(offering) the sales material promised more than the contract terms do", audit_corrective_action: "have legal clear all sales material before it is used"}

beats:
  - name: "notice"
    purpose: "Tell colleagues that an outside firm will examine the thing, why, and at what cost."
    stage: "open"
    sources: ["confluence", "jira", "linear", "fireflies", "hubspot"]
    states: ["audit_reason", "audit_fee"]
    titles:
      - "{Party} is coming to look at {thing}"
      - "Heads-up: {org} audit of {thing}"
      - "Getting ready for {party} on {thing}"
      - "{Org} audit of {thing}: what to expect"
      - "Engagement letter from {party} for {thing}"
      - "Outside check on {thing} by {party}"
      - "Heads-up: {org} audit of {thing}"
      - "Getting ready for {party} to examine {thing}"
    open:
      - "{Event} is confirmed, and we have some preparing to do."
      - "The engagement letter for {event} was signed on {day}."
      - "Nobody is in trouble, but everyone should know about {event}."
      - "We're about to spend a fair amount of time on {event}."
      - "{Boss} has asked us to get organized for {event}."
      - "We want everyone to have some advance warning about {event}."
      - "We've had the planning call for {event}."
    points:
      - "{Contact} is running the audit for {party} and [seems thorough|has already sent a list]."
      - "Nobody should tidy up, backdate or improve any old paperwork."
      - "The auditors will want to talk to the people who deal with {thing} day to day, as well as to managers."
      - "The scope is {thing} and nothing wider."
      - "We've booked the small meeting room for the auditors to work in."
      - "{Colleague} has been through this before and says the waiting is the worst of it."
      - "Normal work carries on, with some interruptions."
      - "Nothing to do with {thing} gets deleted until this is over, including drafts."
      - "It's fine to tell an auditor that we don't know, and much better than guessing."
      - "We'll keep a log of everything we hand to {party}, with the date it went."
      - "{Party} has signed our confidentiality terms."
      - "Anyone who keeps records about {thing} in a personal folder should say so now."
      - "There'll be a short opening meeting, where {contact} explains how they work."
    exchanges:
      - ["Will they want to talk to me?", "Possibly. If so you'll get notice, and they'll only ask about what you normally do and how you record it."]
      - ["Is the audit something we can pass or fail?", "Not really. They write down what they see, and we respond in writing to anything they raise."]
      - ["How much do they know about {thing}?", "They like to start from zero, so expect some basic questions."]
      - ["I'm off on {day}. Is that a problem?", "No, just tell me who can find things while you're out."]
      - ["Should we do a check of our own first?", "A quick one, so we know where everything is. We don't change anything."]
      - ["What if I already know of something that isn't right?", "Tell me now, with whatever you have on it. I'd much rather we raised it ourselves than have them come across it."]
      - ["Can I have someone with me if I'm interviewed?", "Of course. Tell me who, and I'll let {contact} know."]
      - ["What do I do if they ask me for something directly?", "Be polite, and send the request on to me. That way it gets logged and answered only once."]
      - ["Will we see the report before it's final?", "We get to check it for errors of fact. We don't get to edit their opinion."]
    objections:
      - ["The timing is awful for my team.", "I know. I'll ask {contact} to bunch the interviews so you lose one morning.", "One morning I can do."]
      - ["We're paying {party} to tell us what we already know.", "Maybe so, but they'll test things that we take for granted, and I'd expect at least one surprise.", "Okay, we'll see what they come back with."]
    next:
      - "set up a folder for everything we give {party}"
      - "send {contact} a list of who does what"
      - "warn the people who work with {thing}"
      - "arrange visitor passes for {day}"
      - "gather our written procedures for {thing}"
      - "ask {colleague} what tripped us up in the past"
  - name: "evidence"
    purpose: "Hand the requested evidence to the firm and confirm the sample."
    stage: "active"
    chance: 0.95
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["audit_sample_size"]
    titles:
      - "Evidence on {thing} for {party}"
      - "{Org} request list for {thing}"
      - "{Company} and {party}: {name} fieldwork"
      - "Walking {contact} through our {name} paperwork"
      - "Sample and interviews: {org} audit of {thing}"
      - "What {party} asked for on {thing}"
      - "{Party}: requested records on {thing}"
    open:
      - "We've worked through your request list for the audit of {thing}."
      - "Most of what you asked for in the audit of {thing} is ready."
      - "Thanks for the clear instructions on the audit of {thing}."
      - "We want to be sure you have what you need for the audit of {thing}."
      - "We've been digging through the files for your audit of {thing}."
      - "There are a few practical points to cover on the audit of {thing}."
      - "Our side is set for the fieldwork in your audit of {thing}."
    points:
      - "The files are named to match the lines on your list."
      - "Nothing has been rewritten or backdated for your benefit."
      - "We've masked personal details where they have no bearing on your tests."
      - "A couple of your requests seem to ask for the same thing, so we've answered them together."
      - "{Colleague} can take you through {thing} from start to finish on {day}."
      - "Some of the older scans are faint, and you're welcome to see the originals."
      - "If something worries you, we'd like to hear it as you go."
      - "(system) Your login is read-only and ends with the fieldwork."
      - "(equipment) Someone will need to go with you when you look at {thing} in person."
      - "(offering) Customer names are replaced by account codes, and we can look up any you need."
      - "There's an index at the top of the folder, saying where each item came from."
      - "Where we use our own abbreviations, we've added a short key."
      - "Please send follow-up requests in batches, as that's easier on the people who look things up."
    exchanges:
      - ["How did you produce the full list we picked from?", "A straight export with no filters. I can run it again while you watch.", "Yes, please."]
      - ["Could we speak to someone who does the work?", "Of course. {Colleague} is free on {day} at {time}."]
      - ["May we keep copies?", "Of anything in the shared folder, yes. Originals stay with us."]
      - ["Have the originals been edited since we sent the list?", "No. We asked everyone not to touch the files, and the copies you have were made the same day."]
      - ["Is there more to come?", "A few older items. You'll have them by {day}.", "We'll start with what's there."]
      - ["What do the initials in the margin mean?", "That's whoever handled it. I'll send you a key."]
      - ["Can we have the files in their original format?", "Yes. We converted some for easier reading, and I'll put the originals next to them."]
      - ["Who should we ask if a file won't open?", "Me, please. I'd rather resend it than have you lose a morning."]
    objections:
      - ["Screenshots aren't enough for us without a visible date.", "That wasn't on the list, but we can retake them.", "Sorry, it should have been. Thank you."]
      - ["We'd like to hold the interviews without a manager in the room.", "That's fine. I'd only ask that you tell people what the notes are for.", "We always do."]
    next:
      - "upload the remaining items by {day}"
      - "send you the interview schedule"
      - "retake the screenshots with dates showing"
      - "write you a key to our abbreviations"
      - "ask {colleague} to show you how we handle {thing}"
      - "mark off what we've supplied on your list"
  - name: "findings"
    purpose: "Share what the firm's report says."
    stage: "active"
    sources: ["google_drive", "confluence", "fireflies", "jira"]
    states: ["audit_finding", "audit_report_number"]
    titles:
      - "What {party} found on {thing}"
      - "{Org} report on {thing} is in"
      - "Results of the {org} audit of {thing}"
      - "Debrief: {org} audit of {thing}"
      - "{Name}: reading the {org} report"
      - "Closing meeting with {party} on {thing}"
      - "{Org} report on {thing} is in"
    open:
      - "The report from {event} [arrived|came in] on {day}."
      - "We have the results of {event}."
      - "{Contact} took us through the conclusions of {event}."
      - "The fieldwork for {event} is over, and there's something to act on."
      - "{Event} could have gone worse."
      - "The report on {event} is long, but only one page of it matters."
      - "We've now had time to read the report from {event} properly."
    points:
      - "We checked the auditors' evidence, and it holds up."
      - "The report names no individuals, and neither should we."
      - "{Party} made a point of saying that people were open and helpful."
      - "Much of the report is a description of the auditors' own method."
      - "There are a few small remarks at the back that need no formal reply."
      - "{Party} owes us a corrected page, having gotten {colleague}'s job title wrong."
      - "We have to respond in writing, and the response becomes part of the record."
      - "Nothing in the report requires us to stop work on {thing}."
      - "The summary at the front is accurate, for anyone short of time."
      - "{Contact} talked us through the report and took questions."
      - "The people who were interviewed will hear from us before the report goes any wider."
      - "The report speaks only for what {party} examined, and shouldn't be quoted as covering more."
    exchanges:
      - ["Do you think the report is fair to us?", "Yes. I went through their examples looking for a mistake and couldn't find one that matters."]
      - ["Has {boss} read the report yet?", "Yes, and wants to see our response before it goes back to {party}."]
      - ["Can I forward the report?", "Inside the team, yes. Ask me before it goes any further."]
      - ["Did the finding come as a surprise?", "Not entirely. {Contact} mentioned it during the fieldwork, so we had time to check the facts before it was on paper."]
      - ["Is anyone in trouble?", "No. The report is about how we've set things up, and it doesn't point at any one person."]
      - ["Should I start changing things now?", "Please hold on until we've agreed on the response. If everyone fixes it their own way, we'll have nothing consistent to show {party}."]
      - ["Can we challenge any of it?", "On matters of fact, yes. I've been through it with {colleague} and we have nothing worth raising."]
      - ["Is there a version in plain English?", "I'm writing one. Their wording is careful, so I want to be sure I don't change the meaning."]
    objections:
      - ["The wording makes it sound worse than it is.", "That's their house style. We can add context in our response.", "Then I'd like to see the draft."]
      - ["They only saw a slice of what we do with {thing}.", "True, but what they saw was real, and I can't argue it away.", "No, I suppose not."]
    next:
      - "draft our response to {party} by {day}"
      - "go through the report with the people who work on {thing}"
      - "send {contact} our factual corrections"
      - "write a short summary for {boss}"
      - "check whether the same thing happens elsewhere"
      - "file the {org} report with the evidence"
  - name: "response"
    purpose: "Agree on the corrective action, its owner and its deadline."
    stage: "active"
    sources: ["jira", "linear", "confluence", "google_drive", "github"]
    states: ["audit_corrective_action", "audit_deadline", "audit_action_owner"]
    titles:
      - "Corrective action on {thing} for {party}"
      - "Our response to {party} on {thing}"
      - "{Name}: acting on the {org} report"
      - "Address the {org} finding on {thing}"
      - "Action plan after the {org} audit of {thing}"
      - "What we're promising {party} about {thing}"
      - "Our reply to the {org} audit of {thing}"
    open:
      - "We've settled on our response to {event}."
      - "{Event} left us with one real piece of work."
      - "We met on {day} to work out what to do about {event}."
      - "The action plan from {event} is short, on purpose."
      - "The next step in {event} is our written response."
      - "Our answer to {event} has been read and agreed."
      - "There's a plan for closing out the point raised in {event}."
    points:
      - "We've promised only what we're sure we can keep up."
      - "{Party} will want proof, so we save evidence as we go."
      - "The response accepts the finding without a page of excuses."
      - "The people who work with {thing} helped choose the action, and [threw out our first idea|made it simpler]."
      - "{Contact} has seen an outline of our response and thinks it answers the finding."
      - "Something else will have to wait while the corrective work gets done."
      - "Someone who wasn't involved will check the result before we call it complete."
      - "(system) Any change to {thing} goes through the usual review, audit or no audit."
      - "Past paperwork that {party} examined stays on file as they saw it."
      - "The response follows the order of the report, so the two can be read side by side."
      - "We've said what finished will look like, so that there's no argument about it later."
      - "{Boss} has read the response and asked only that it be shorter."
      - "Progress goes on the ordinary tracker, where everyone can see it."
    exchanges:
      - ["Will our response be enough for {party}?", "{Contact} thinks so, provided we can show that the change is really happening and isn't only written down."]
      - ["Does the corrective action make more work for everyone?", "A little, at first. Tell me if it turns out to be more than that, and we'll look at how we're doing it."]
      - ["What will {party} accept as proof that we've made the change?", "Something dated that a stranger could follow. Our word for it won't do."]
      - ["Are we doing the small remarks too?", "The easy ones, as we go. They aren't part of the commitment."]
      - ["What happens if we're late?", "The finding stays open on their books and is marked overdue, which anyone who reads the next report will see."]
      - ["Can I see the wording before it goes out?", "Yes, you have until {day}. Facts only, please, no polishing."]
      - ["Do the people who work with {thing} know what we've promised?", "Yes, they saw it before {party} did. I didn't want to commit them to something they'd never heard of."]
      - ["Do we have to report progress along the way?", "{Party} hasn't asked for that. I'll keep notes anyway, in case they do."]
    objections:
      - ["This feels like something we're doing just for the auditors.", "If it hasn't helped by the next review, I'll argue for something better myself.", "All right, let's give it until then."]
      - ["We should take the chance to overhaul {thing} properly.", "I'd like that too, but whatever we put in the response, they'll hold us to.", "Separate project, then."]
    next:
      - "send the signed response to {contact}"
      - "break the action into tasks by {day}"
      - "ask {party} what evidence they'll accept"
      - "explain the change to everyone who deals with {thing}"
      - "find someone outside the team to check the result"
      - "add the action to the tracker of open audit points"
  - name: "progress"
    purpose: "Check on the corrective work and its timing."
    stage: "active"
    chance: 0.3
    sources: ["jira", "linear", "fireflies", "github"]
    revises: ["audit_deadline"]
    titles:
      - "Progress on the {org} finding for {thing}"
      - "{Name}: open audit point with {party}"
      - "Timing of our {name} follow-up for {party}"
      - "Where the {org} action on {thing} stands"
      - "Check-in on the {org} {name} action"
      - "Evidence so far for {party} on {thing}"
    open:
      - "A quick look at the follow-up from {event}."
      - "The corrective work from {event} is under way."
      - "We spoke to {contact} on {day} about the open point from {event}."
      - "{Boss} asked how we're getting on with the action from {event}."
      - "We don't want the follow-up from {event} to slip now that the auditors have left."
      - "We've been through the tracker entry for {event}."
      - "There's some progress to report on the work that came out of {event}."
    points:
      - "The first tasks are done, and they were the easy ones."
      - "We've started saving dated evidence of the corrective work."
      - "{Party} wants all the evidence in one package at the end."
      - "People who deal with {thing} have been [patient with|good about] the extra work."
      - "{Colleague} is reading the evidence as an outsider would."
      - "The corrective work competes with everyone's regular job, and doesn't always win."
      - "What we committed to do is exactly as written in the response."
      - "{Contact} has been easy to reach with questions."
    exchanges:
      - ["Are we going to have the corrective work finished in time?", "I think so. Nothing that's left depends on anyone outside the team, and I'll say early if that changes."]
      - ["Is {party} working to the same deadline as we are?", "Yes, I checked with {contact} and have it in writing."]
      - ["Do you need anything from the rest of us to get the finding closed?", "Only quick answers when someone asks you for a document. Waiting for those is what slows things down."]
      - ["Can we send {party} the evidence we have so far?", "They've asked for all of it together at the end, so that they only have to review it once."]
      - ["Has the work turned up anything else?", "A few small things that we've tidied up as we went, and nothing that {party} needs to hear about."]
      - ["Where do I put my evidence?", "In the {org} folder, with the date in the file name. Please don't send it in a message, or it will get missed."]
    objections:
      - ["We spend longer documenting this than doing it.", "Just about. But {party} can only close what they can see.", "Fine, I'll take the screenshots."]
      - ["I don't think everyone has heard about the corrective action yet.", "Then I'll go around in person on {day} and explain it.", "Thanks, that will work better than another email."]
    next:
      - "bring the tracker up to date"
      - "check the evidence so far with {colleague}"
      - "send {contact} a short progress note"
      - "block out time on {day} for the remaining tasks"
      - "remind the people who work on {thing}"
      - "give {boss} the current picture"
  - name: "closeout"
    purpose: "Close the engagement and note what to do better next time."
    stage: "done"
    chance: 0.9
    sources: ["confluence", "google_drive", "hubspot", "fireflies"]
    titles:
      - "Closing the {org} audit of {thing}"
      - "{Party} has accepted our response on {thing}"
      - "Lessons from the {org} audit of {thing}"
      - "{Name}: wrap-up after the {org} visit"
      - "Notes for next time: {party} and {thing}"
      - "{Org} has finished with {thing}"
      - "{Name} audit by {party}: wrapping up"
    open:
      - "Our response has been accepted, which brings {event} to an end."
      - "{Event} is closed, apart from the work we promised."
      - "{Event} is over, and the auditors have left."
      - "Before we all forget {event}, a few notes for next time."
      - "{Contact} sent the closing letter for {event} on {day}."
      - "Thanks to everyone who dug out files for {event}."
      - "We took half an hour to look back on {event}."
    points:
      - "The corrective work stays on the tracker until {party} has seen the proof."
      - "Sending every request through one person saved a lot of confusion."
      - "Gathering the evidence took longer than any other part."
      - "The auditors' passes have been handed in and the shared folder is closed to them."
      - "We're keeping the request list, since the next one will look much the same."
      - "{Colleague} answered most of the auditors' questions about {thing}."
      - "People found the interviews [less frightening than expected|almost enjoyable]."
      - "Whoever examines {thing} next will start by reading this report."
      - "The report, our response and the evidence log are filed together."
      - "The hold on deleting anything to do with {thing} is lifted, except for what we handed over."
      - "We've thanked the people who gave up time for interviews, and told their managers."
    exchanges:
      - ["So are we done?", "With the audit itself, yes. We still have to deliver what we promised in the response and send {party} the proof."]
      - ["Would you use {party} again?", "I would. They were picky, but they explained each request and kept to the schedule they gave us."]
      - ["Can I clear out my working copies?", "Yes, the full set is archived."]
      - ["How would you prepare for the next audit, knowing what you know now?", "I'd start gathering files on the day the engagement letter is signed, and not wait for their request list."]
      - ["Can we show the report to people outside {company}?", "Only with permission from {party}, and always together with our response."]
      - ["Do they come back to check?", "They'll review the evidence we send, and only visit again if it leaves them with questions."]
      - ["Did {party} ask how we found the process?", "They sent a short survey. I'll fill it in, so tell me if there's anything you want said."]
      - ["Who keeps the file from here?", "It stays in the team folder with the other reports, so it doesn't depend on any one of us."]
    objections:
      - ["We say we'll be better prepared every time.", "We do. This time the request list and our answers are saved together, so the next person has somewhere to start.", "Okay, that should help."]
      - ["This cost my team far more time than we were told.", "It did. Send me a rough tally and I'll put it in the notes for next time.", "Will do, I have most of it written down."]
    next:
      - "archive everything we gave {party}"
      - "pass the {org} invoice to finance"
      - "write up our notes for the next audit of {thing}"
      - "thank {contact} and the people who were interviewed"
      - "return the originals to where they belong"
      - "send {boss} the closing letter"

talk:
  - ["What do I say if an auditor asks something I don't know?", "That you don't know, and who might. Guessing is how we get extra requests."]
  - ["What's the difference between a finding and a remark?", "A finding needs a written response and stays open until it's fixed. A remark is a suggestion that we can take or leave."]
  - ["Can we choose which files they see?", "No, they pick. It wouldn't be worth much otherwise."]
  - ["Where are the old audit reports?", "In the restricted folder. {Colleague} can let you in."]
  - ["Can {party} help us fix what they find?", "Not really. They'd end up checking their own work."]
  - ["Are we allowed to disagree with them?", "Yes, if we have evidence. They'll correct a fact, and if it's a matter of opinion our view goes in the response."]
  - ["Do we give them lunch?", "Sandwiches are fine. Anything nicer and they have to declare it."]
  - ["What if {contact} asks me for something directly?", "Be helpful, and tell me, so it goes on the list."]
  - ["Has anyone ever had a report with nothing in it?", "Not that I've seen. A short report with one real point in it counts as a good result."]
  - ["Why do they ask the same question twice?", "To see whether different people describe the work the same way. It doesn't mean they doubted the first answer."]
  - ["How long do we keep the evidence?", "At least until the next outside look at {thing}, and longer if the retention schedule says so."]
  - ["Who reads these reports, really?", "{Boss} reads all of it, and the rest of management gets the summary page along with our response."]
outside_talk:
  - ["Who should our requests go to?", "To me, please, even if you know who has the answer. I keep the list."]
  - ["Is there somewhere we can work?", "There's a small room with a door that shuts. The coffee is down the hall."]
  - ["How quickly can you turn requests around?", "Usually by the next day. If it will take longer I'll tell you."]
  - ["Who knows the history of {thing} best?", "{Colleague} has been involved the longest. I can set up a conversation whenever it suits you."]
  - ["Is your documentation on paper or electronic?", "Nearly all electronic. There's some paper from further back."]
  - ["Can we take photographs?", "Of documents and things, yes. No people, please, and no whiteboards."]
  - ["Are there days we should avoid?", "{Day} is always busy. Any other is fine with a bit of notice."]
  - ["Do you want to see our wording before it's final?", "Yes, to check facts. We won't try to edit your opinion."]
  - ["Can we bring a junior colleague along?", "Sure. Send me the name so the front desk has a pass ready."]
  - ["How do you want confidential material handled?", "Keep it in the shared folder and off email. Tell us when your own copies are destroyed."]
  - ["Is there an organization chart we could have?", "Yes, and it's nearly current. I'll mark what has moved."]
  - ["Should we raise small things as they come up?", "Please do. Half of them will have a dull explanation."]
  - ["Does anyone at {company} have a connection with our firm?", "None that I know of. I'll ask around and confirm in writing."]
  - ["Would a short daily catch-up be useful?", "It would. Say {time}, and we'll skip it when there's nothing new."]
sections:
  - heading: "[Scope|What the audit covers]"
    sentences:
      - "The engagement letter limits the work to {thing}."
      - "{Party} compares what we say we do with what the evidence shows."
      - "Individual performance is not being assessed."
      - "Other teams are involved only where their work touches {thing}."
      - "Widening the scope takes written agreement from both sides."
      - "The opinion applies to the period examined and says nothing about any other."
  - heading: "[Providing evidence|Handling requests]"
    sentences:
      - "Every request from {party} goes on one list, with the date it was answered."
      - "Documents are handed over as they are."
      - "If something doesn't exist, we say so and don't create it."
      - "We keep a copy of everything supplied."
      - "Personal details are masked unless the test depends on them."
      - "Originals stay in the building."
  - heading: "[Interviews|Talking to the auditors]"
    sentences:
      - "People get notice before an interview, and are told the subject."
      - "The right answer is what really happens, even where that is embarrassing."
      - "Not knowing is acceptable, and much better than a guess."
      - "Showing a real example is usually quicker than describing {thing}."
      - "Anyone who realizes later that they got something wrong can tell {contact}."
      - "Nobody is penalized for an honest answer."
  - heading: "[Responding to a report|How findings are handled]"
    sentences:
      - "Factual errors are raised with {party} first, with evidence."
      - "Each finding gets a written response."
      - "We commit only to things that can be shown to have happened."
      - "Minor remarks are considered, and needn't be answered."
      - "Open points are reviewed with {boss} until they close."
      - "A point counts as closed when the firm says so."
  - heading: "[Independence and confidentiality|Ground rules]"
    sentences:
      - "{Party} chooses what to test and whom to ask."
      - "What we pay doesn't depend on what the report says."
      - "Hospitality stops at coffee and sandwiches."
      - "Any personal tie to the firm is declared at the start."
      - "The report doesn't leave {company} without permission."
      - "We don't quote the flattering parts on their own."
checklists:
  - heading: "[Before the fieldwork|Preparing for {party}]"
    sentences: ["Read the engagement letter.", "Name one person to take requests.", "Pause any deletion of files about {thing}.", "Collect the written procedures.", "Set up a folder for the evidence.", "Brief everyone who may be interviewed.", "Book a room and visitor passes.", "Agree on the schedule with {contact}."]
  - heading: "[After the report|Closing an audit]"
    sentences: ["Check the report for errors of fact.", "Share it with the people who work on {thing}.", "Send {party} a written response.", "Put each commitment on the tracker.", "Save dated proof as the work is done.", "Collect the visitor passes.", "Archive the evidence with the report.", "Note what to do differently next time."]
