name: "policy"
weight: 1
natures: ["process", "program", "offering", "system"]
counterpart: "team"
days: [8, 24]
leads_to: ["training", "audit", "change_request"]
nouns: ["policy change", "rule change"]
mentions:
  - "the {name} policy change for {party}"
  - "the rule change on {thing} for {party}"
  - "{party}'s policy change on {thing}"
  - "the rule change for {party} on {thing}"
  - "the policy change on {thing} for {party}"
  - "our {name} rule change for {party}"
events:
  - "the {when} policy change on {thing} for {party}"
  - "{party}'s rule change on {thing} in {when}"
  - "the {when} rule change on {thing} for {party}"
  - "the policy change on {thing} that we drew up for {party} in {when}"
  - "the {name} rule change for {party} in {when}"
  - "the policy change for {party} on {thing} in {when}"
series: ["policy changes on {thing}", "rule changes on {thing}"]
recaps:
  - "we drew up a policy change on {thing} for {party}"
  - "{party} got a rule change [on|covering] {thing}"
  - "there was a policy change for {party} concerning {thing}"
  - "a rule change on {thing} was worked out for {party}"
scenes:
  - "we rewrote what {party} is and isn't allowed to do with {thing}"
  - "we gave {party} stricter instructions about {thing}"
  - "the dos and don'ts were being tightened for {party} around {thing}"
  - "the handbook got stricter for {party} on the subject of {thing}"
  - "we drew up new ground rules for how {party} handles {thing}"
  - "{party} was handed tighter guidelines covering {thing}"
  - "new restrictions were drafted for {party} regarding {thing}"
reasons:
  - "I'm consolidating our internal guidelines into one place."
  - "I don't want to give anyone wrong advice on this."
  - "I'm writing a plain-language explainer for staff."
  - "Governance records are my chore this week."
  - "I'd like to stay on the right side of the rules."
attributes:
  policy_rule:
    label: "new rule"
    type: "clause"
    cues: ["new rule", "requirement", "rule says", "wording", "new policy", "requires"]
    say:
      - "The new rule is that {value}."
      - "New rule: {value}."
      - "Under the new policy, {value}."
      - "The rule says that {value}."
      - "For {thing}, the requirement is that {value}."
      - "In plain words, the new rule says that {value}."
      - "The new policy on {thing} has one requirement, which is that {value}."
    prompt: ["What's the new rule?", "What does the rule actually say?", "What's the requirement, in a sentence?", "What do people have to do differently?"]
    ask:
      - "What was the new rule in {event}?"
      - "What requirement was introduced by {event}?"
      - "What did the new rule say in {event}?"
      - "In {event}, what did the rule actually require?"
    follow: ["what was the new rule", "what requirement was introduced", "what did the new policy say"]
    reworded: ["what were people told to do or stop doing from then on", "what obligation was put on the team", "what exactly was laid down"]
    indirect: ["what the new rule [says|requires]", "how the requirement is worded"]
    terse: ["new [rule|requirement]"]
    answer: "The new rule was that {value}."
  policy_reason:
    label: "reason for the rule"
    type: "clause"
    cues: ["reason", "because", "why", "prompted", "rationale"]
    say:
      - "The reason for the rule is that {value}."
      - "We wrote the rule because {value}."
      - "What prompted the rule was that {value}."
      - "Rationale for the rule: {value}."
      - "As for why {thing} needed a rule, {value}."
      - "The rule was drafted [mainly |]because {value}."
      - "The reason for tightening up on {thing} is that {value}."
    prompt: ["Why do we need a rule for this?", "What prompted the rule?", "What's the reason for the change?", "Did something happen that led to the rule?"]
    ask:
      - "What was the reason for {event}?"
      - "Why did we need {event}?"
      - "What prompted {event}?"
      - "What rationale was given for {event}?"
    follow: ["what was the reason for the rule", "why was the rule needed", "what prompted the rule"]
    reworded: ["what had gone wrong to make tighter controls necessary", "what problem were the stricter instructions meant to stop", "what led us to get stricter"]
    indirect: ["why the rule was brought in", "what prompted it"]
    terse: ["rationale", "reason"]
    answer: "The reason for the rule was that {value}."
  policy_affected:
    label: "number of staff affected"
    type: "quantity"
    unit: "people"
    range: [4, 22, 1]
    cues: ["affected", "affects", "applies to", "covers", "in scope"]
    say:
      - "The rule affects {value}."
      - "The rule applies to {value}."
      - "Staff affected: {value}."
      - "We count {value} in scope for the rule."
      - "The policy covers {value}, part-timers included."
      - "Going by the team's staff list, the rule on {thing} affects {value}."
      - "In all, {value} are affected by the rule."
    prompt: ["How many people does the rule affect?", "How many are in scope?", "How big a group does the rule apply to?", "How many of the team have to follow the rule?"]
    ask:
      - "How many people were affected by {event}?"
      - "How many staff were in scope for {event}?"
      - "What headcount was covered by {event}?"
      - "For {event}, how many people did the rule apply to?"
    follow: ["how many people were affected", "how many staff were in scope", "how many people did the rule apply to"]
    reworded: ["how many employees had to follow the stricter instructions", "how many colleagues were bound by the new terms", "how large was the group that had to comply"]
    indirect: ["how many people it [affects|applies to]", "how many staff are in scope"]
    terse: ["number of [staff|people] affected", "affected headcount"]
    answer: "The rule affected {value}."
  policy_exception:
    label: "exception procedure"
    type: "clause"
    cues: ["exception", "exceptions", "waiver", "exemption", "exempt"]
    values:
      - "email the department head and wait for a written yes"
      - "fill in the short form at the back of the handbook"
      - "get two team leads to agree in writing"
      - "bring the case to the weekly managers' meeting"
      - "open a ticket that names an end date"
      - "phone the duty manager and confirm by email afterward"
      - "ask a manager from a different department to countersign"
      - "add the case to the shared register before acting"
      - "send the policy owner a paragraph on the risk involved"
      - "book a short slot in the policy owner's office hours"
      - "have their own manager apply on their behalf"
      - "post the request in the team channel for a lead to answer"
      - "propose an alternative safeguard to the compliance contact"
      - "collect a numbered slip from the office manager"
      - "submit the case to the monthly risk meeting"
      - "get initials from both their lead and someone in Finance"
      - "(system) request a temporary override from the system's administrator"
      - "(offering) send the customer's written request to the head of sales"
      - "(program) apply in confidence to the head of personnel"
    say:
      - "To get an exception, people have to {value}."
      - "Exception procedure: {value}."
      - "Anyone who needs [a waiver|an exemption] has to {value}."
      - "The only route to an exception is to {value}."
      - "For a waiver, staff [must|need to] {value}."
      - "If the rule doesn't fit a case, whoever wants an exception should {value}."
      - "To be exempt from the rule on {thing} in a particular case, staff have to {value}."
    prompt: ["How does someone get an exception?", "What should someone do if they need an exception?", "Is there a way to get a waiver?", "What's the exception procedure?"]
    ask:
      - "How does someone get an exception under {event}?"
      - "What was the exception procedure in {event}?"
      - "What do staff have to do for a waiver from {event}?"
      - "Under {event}, how are exemptions requested?"
    follow: ["how does someone get an exception", "what was the procedure for a waiver", "how are exemptions requested"]
    reworded:
      - "how can someone get permission to depart from the new terms"
      - "what is the official way around the restriction in a special case"
      - "what should a person do to be excused from the restriction"
    indirect: ["how to get an exception", "what someone has to do for a waiver"]
    terse: ["[exception|waiver] procedure"]
    answer: "To get an exception, staff have to {value}."
  policy_consequence:
    label: "consequence of a breach"
    type: "clause"
    cues: ["breach", "breaches", "consequence", "breaks", "penalty", "violation"]
    values:
      - "a written reminder copied to the person's manager"
      - "a month of having the work countersigned"
      - "a short conversation with the department head"
      - "a compulsory read-through of the policy with a team lead"
      - "a line in the monthly report to management"
      - "redoing the work properly on the same day"
      - "a one-page account of what happened, written by the person"
      - "a check of the person's last ten cases"
      - "a note on file that lapses after six months"
      - "handing the case over to a colleague"
      - "a turn at doing the next round of spot checks"
      - "a weekly check-in with a supervisor for a quarter"
      - "retaking the relevant part of new-hire orientation"
      - "a meeting with the policy owner within the week"
      - "a mark against the team's quarterly scorecard"
      - "a few weeks of working alongside a senior colleague"
      - "(system) read-only access until a manager restores it"
      - "(offering) losing the right to send quotes unchecked"
    say:
      - "The consequence of a breach is {value}."
      - "A breach means {value}."
      - "Penalty for a violation: {value}."
      - "For anyone who breaks the rule once it's enforced, the consequence is {value}."
      - "Breaches lead to {value}."
      - "After talking to the team leads, we set the penalty for a breach as {value}."
      - "A violation of the {name} rule results in {value}."
    prompt: ["What happens if someone breaks the rule?", "Is there a penalty for not following the rule?", "What happens to people who ignore the rule?", "What does a breach lead to?"]
    ask:
      - "What was the consequence of a breach under {event}?"
      - "What penalty was set in {event}?"
      - "Under {event}, what happens to someone who breaks the rule?"
      - "What does a violation lead to under {event}?"
    follow: ["what was the consequence of a breach", "what penalty was set", "what happens to someone who breaks the rule"]
    reworded: ["what happens to a person who ignores the restriction", "what do staff face if they don't comply", "what was the sanction for not complying"]
    indirect: ["what the penalty for a breach is", "what happens if somebody breaks the rule"]
    terse: ["breach penalty", "consequence of a breach"]
    answer: "The consequence of a breach was {value}."
  policy_approver:
    label: "approver"
    type: "person"
    senior: true
    cues: ["approver", "approved", "approval", "signed off", "sign-off"]
    say:
      - "{value} approved the policy."
      - "The policy's approver is {value}."
      - "{value} signed off on the [final text|rule]."
      - "Sign-off on the policy came from {value}."
      - "The {name} rule was approved by {value}."
      - "{value} read the final text and gave it formal approval."
      - "The policy went out with the approval of {value}."
    prompt: ["Who approved the policy?", "Who signed off on the rule?", "Whose name is on the approval?", "Who's the approver for the rule itself?"]
    ask:
      - "Who approved {event}?"
      - "Who signed off on {event}?"
      - "Which manager gave final approval for {event}?"
      - "Who was the approver of {event}?"
    follow: ["who approved the policy", "who signed off on the rule", "which manager gave final approval"]
    reworded: ["who authorized the stricter instructions", "which manager gave the final yes", "on whose authority were the new terms adopted"]
    indirect: ["who [approved|signed off on] it", "whose approval it had"]
    terse: ["approver", "approving manager"]
    answer: "The policy was approved by {value}."
  policy_effective_date:
    label: "effective date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["effective", "effect", "in force", "into force", "applies from", "starts"]
    say:
      - "The effective date is {value}."
      - "The rule takes effect on {value}."
      - "The rule is effective {value}."
      - "The policy [comes into force on|applies from] {value}."
      - "The {name} rule starts on {value}."
      - "To give everyone time to read it and ask questions, the policy goes into effect on {value}."
      - "From {value}, the rule on {thing} is in force."
    prompt: ["When does the rule take effect?", "From what date do people have to follow the rule?", "What's the effective date?", "When does the rule start?"]
    ask:
      - "What was the effective date of {event}?"
      - "When was {event} due to take effect?"
      - "On what date was {event} to come into force?"
      - "What start date was set for {event}?"
    follow: ["what was the effective date", "when was the rule due to take effect", "when was the policy to come into force"]
    reworded:
      - "when were the new terms supposed to kick in"
      - "from what day were people meant to follow the stricter instructions"
      - "when was the restriction going to become binding"
    indirect: ["when it was to take effect", "which day it applies from"]
    terse: ["effective date", "in-force date"]
    answer: "The effective date was {value}."
  policy_grace:
    label: "grace period"
    type: "quantity"
    unit: "days"
    range: [10, 90, 5]
    revisable: true
    cues: ["grace", "leeway", "transition", "reminders only"]
    say:
      - "The grace period is {value}."
      - "Grace period: {value}."
      - "People get {value} of [grace|leeway] once the rule starts."
      - "For the first {value} of the rule, slips get reminders only."
      - "There's a transition of {value} before anything is enforced."
      - "Habits around {thing} won't shift overnight, so the policy allows a grace period of {value}."
      - "Slips aren't held against anyone during a grace period of {value}."
    prompt: ["Is there a grace period?", "Once the rule starts, how long before it's enforced?", "How much leeway do people get at first?", "How long is the transition?"]
    ask:
      - "How long was the grace period for {event}?"
      - "How many days of leeway were allowed in {event}?"
      - "What grace period came with {event}?"
      - "For {event}, how long was the transition before enforcement?"
    follow: ["how long was the grace period", "how many days of leeway were allowed", "how long was the transition before enforcement"]
    reworded: ["how long did people get to adjust before enforcement began", "for how many days would slips be forgiven", "how long were we going to go easy on people at first"]
    indirect: ["how long the grace period was", "how many days of leeway people got"]
    terse: ["grace period[ length|]"]
    answer: "The grace period was {value}."
cases:
  - {policy_rule: "every request must be made in writing", policy_reason: "two people remembered the same spoken agreement differently"}
  - {policy_rule: "nobody may check their own work", policy_reason: "an error survived three checks by the person who made it"}
  - {policy_rule: "records must be kept in the shared folder only", policy_reason: "months of records vanished with a departing colleague's laptop"}
  - {policy_rule: "every owner must name a deputy before taking leave", policy_reason: "an urgent case sat untouched through someone's vacation"}
  - {policy_rule: "corrections must leave the original entry visible", policy_reason: "nobody could reconstruct how a disputed figure had been reached"}
  - {policy_rule: "nothing may be sent to a personal email address", policy_reason: "a confidential file landed in a family's shared inbox"}
  - {policy_rule: "entries may no longer be backdated", policy_reason: "an approval turned out to be dated a week before it was given"}
  - {policy_rule: "printouts must be shredded on the day they are used", policy_reason: "a visitor found internal papers left in a meeting room"}
  - {policy_rule: "(system) everyone must use their own login", policy_reason: "a deletion could not be traced past a shared account"}
  - {policy_rule: "(system) accounts left unused for a month must be locked", policy_reason: "a former employee's login was found still working"}
  - {policy_rule: "(system) settings may not be edited on the last day of the week", policy_reason: "a late edit left things broken for a whole weekend"}
  - {policy_rule: "(system) full exports must be logged with their purpose", policy_reason: "complete copies of the data kept turning up in old folders"}
  - {policy_rule: "(system) administrator rights must expire at the end of each day", policy_reason: "half the team had kept rights granted for one-off jobs"}
  - {policy_rule: "(system) experiments may only be run on the test copy", policy_reason: "made-up test data found its way into live use"}
  - {policy_rule: "(system) bulk edits must be preceded by a saved backup", policy_reason: "one mistaken edit took a week to undo by hand"}
  - {policy_rule: "(system) screens must be locked whenever a desk is left", policy_reason: "someone made entries under a colleague's name by accident"}
  - {policy_rule: "(process) each step must be recorded on the day it is done", policy_reason: "a week of entries had been filled in from memory"}
  - {policy_rule: "(process) anything arriving after noon must wait for the next day", policy_reason: "last-minute additions kept people at work into the evening"}
  - {policy_rule: "(process) unfinished work must be handed over to a named person", policy_reason: "two colleagues each assumed the other had finished a job"}
  - {policy_rule: "(process, program) only the current version of the form may be accepted", policy_reason: "old forms were missing a field that Finance needed"}
  - {policy_rule: "(process, program) cases must be handled in the order they arrive", policy_reason: "those who shouted loudest were being served first"}
  - {policy_rule: "(process) only a team lead may mark an item urgent", policy_reason: "more than half of all items were being marked urgent"}
  - {policy_rule: "(process) anything stuck for two days must be escalated", policy_reason: "a blocked item went unmentioned for most of a month"}
  - {policy_rule: "(process) the job must rotate to a different person each month", policy_reason: "only one person still knew how the work was done"}
  - {policy_rule: "(program) paperwork must be handed in within the same quarter", policy_reason: "a pile of year-old paperwork wrecked the budget forecast"}
  - {policy_rule: "(program) managers may not handle cases involving their relatives", policy_reason: "a decision about a family member raised questions of fairness"}
  - {policy_rule: "(program) everyone must reconfirm their details once a year", policy_reason: "important notices were going to old addresses"}
  - {policy_rule: "(program) every refusal must come with a written explanation", policy_reason: "two nearly identical cases got opposite answers"}
  - {policy_rule: "(program) no money may be committed before eligibility is confirmed", policy_reason: "a payment had to be clawed back from an ineligible colleague"}
  - {policy_rule: "(program) supporting documents must be supplied with the first submission", policy_reason: "chasing missing documents was taking a day every week"}
  - {policy_rule: "(offering) every quote must carry an expiry date", policy_reason: "a customer held us to a price from two years earlier"}
  - {policy_rule: "(offering) discounts may not be combined on one account", policy_reason: "stacked discounts left one account paying less than cost"}
  - {policy_rule: "(offering) prices may only be quoted from the current list", policy_reason: "an outdated price sheet was still circulating among staff"}
  - {policy_rule: "(offering) customers must get a month's notice of any increase", policy_reason: "a long-standing customer learned of an increase from an invoice"}
  - {policy_rule: "(offering) special terms must be recorded in the contract itself", policy_reason: "a promise made in a side email never reached billing"}
  - {policy_rule: "(offering) goodwill credits must be logged against the customer's account", policy_reason: "one customer was credited three times for the same problem"}
  - {policy_rule: "(offering) introductory prices must end after the first quarter", policy_reason: "several old accounts were still on their welcome price"}
  - {policy_rule: "(offering) overdue accounts may not be offered better terms", policy_reason: "our slowest payer had ended up with our best price"}
beats:
  - name: "proposal"
    purpose: "Propose the new rule and explain what led to it."
    stage: "open"
    sources: ["google_drive", "confluence", "linear", "jira"]
    states: ["policy_rule", "policy_reason"]
    titles:
      - "Draft {name} policy change for {party}"
      - "Proposed rule on {thing} for {party}"
      - "{Org} rule change on {thing}: first draft"
      - "Tightening up {thing} for {party}"
      - "For comment: {name} rule change ({org})"
      - "Why {party} needs a rule on {thing}"
      - "For comment: {name} rule change for {party}"
      - "Proposed rule on {thing} for {party}"
    open:
      - "There's a first draft of {event}."
      - "We're proposing {event}."
      - "Here is the thinking behind {event}."
      - "{Event} is open for comments until {day}."
      - "We've put off {event} for long enough."
      - "Here is the draft of {event}, so that everyone works from the same text."
      - "We have {event} down to a single page."
    points:
      - "The rule would be added to the current guidance on {thing}, not replace it."
      - "Nobody is in trouble for how things were done until now."
      - "The rule is limited to {party} for the time being."
      - "{Contact} has had an early look at the draft and [had no objections|is broadly in favor]."
      - "Nothing is final until the team has had a chance to comment."
      - "{Colleague} has already cut the draft by half."
      - "Everything else about {thing} stays as it is."
      - "Comments on the substance are more useful right now than comments on the wording."
      - "We've tried to write it so that it can be followed without asking anyone what it means."
      - "The draft has a worked example at the end, which may be the easiest place to start."
      - "Anyone who can think of a case that the draft handles badly should send it in."
      - "Please don't forward the draft as though it were already in force."
      - "We checked the draft against the other guidance that mentions {thing}."
    exchanges:
      - ["Isn't this already the rule?", "A lot of people think so. I looked, and it isn't written anywhere."]
      - ["Why does the rule only cover {party}?", "We'd like to get it working in one team before asking anyone else to follow it."]
      - ["Is this aimed at someone?", "No, it's about how the work is done and it applies to the whole team. Please say so if people ask you."]
      - ["Would the rule apply to work that's already been done?", "No, it only looks forward. Nobody has to go back and redo anything."]
      - ["When do you need comments?", "By {day}, directly in the draft if you can. If I don't hear from you I'll assume you're fine with it."]
      - ["Does it clash with anything in the handbook?", "{Colleague} went through the handbook and found no conflict, just a few pages that would need a link."]
      - ["Wouldn't a reminder do, instead of a rule?", "We considered that. Reminders fade, and new people never see them."]
      - ["Can I comment without my name on it?", "Yes. Send it to me and I'll add it to the list unsigned."]
      - ["How long is the draft?", "About a page. If it grows past that, I'll take it as a sign that something's wrong."]
    objections:
      - ["The handbook is already longer than anyone will read.", "I know, and I've talked people out of several additions. This one is short and I think we need it.", "Then see if an old one can go while you're at it."]
      - ["This will read as if we don't trust {party}.", "That's why I want to talk to them before it's final.", "Do it face to face."]
    next: ["send the draft to {contact}", "collect comments by {day}", "find every page that mentions {thing}", "ask {colleague} to read it cold", "add an example to the draft", "set up time with {party}"]
  - name: "consultation"
    purpose: "Hear from the team, count who is affected and agree how exceptions work."
    stage: "active"
    chance: 0.95
    sources: ["fireflies", "google_drive", "confluence"]
    states: ["policy_affected", "policy_exception"]
    titles:
      - "What {party} thinks of the {name} rule"
      - "{Org} comments on the {name} policy change"
      - "Talking through {thing} with {party}"
      - "Edge cases in the {org} {name} rule change"
      - "Consultation with {party} on {thing}"
      - "{Name} policy change: scope and exceptions"
      - "Comments from {party} on the {name} policy change"
    open:
      - "We took {event} to the people who'll have to live with it."
      - "Comments on {event} are in."
      - "We went through {event} with {contact} on {day}."
      - "{Event} drew more comments than we expected."
      - "Here is what we heard about {event}."
      - "The team has now seen the draft of {event}."
      - "Most of the questions about {event} were practical ones."
    points:
      - "Hardly anyone argued with the aim of the rule."
      - "The main worry is extra work on busy days."
      - "{Contact} brought a list of awkward cases, and we went through each one."
      - "One sentence was read in opposite ways by people sitting next to each other, so it's being rewritten."
      - "Several people said they work this way already."
      - "We also heard a good deal about {thing} that has nothing to do with the rule."
      - "Those who were out on {day} were asked separately."
      - "Every comment gets an answer, even if the answer is no."
      - "We've grouped the comments by theme, since many make the same point in different words."
      - "Newer people and long-serving people asked quite different questions."
      - "People asked for examples more often than they asked for changes."
      - "Comments are recorded without names, unless someone wanted theirs kept."
    exchanges:
      - ["How did the team take the draft?", "Better than I expected. Most of the questions were about how it works in practice, not whether we should do it."]
      - ["Is {contact} on board?", "Yes, provided that the text stays short and the team has an example to go by."]
      - ["Did anyone spot something we'd missed?", "Yes, the draft didn't say whether temps are covered. They are, and the text now says so."]
      - ["Did you hear from the people who don't usually speak up?", "A couple came to find me afterward. Their comments are in with the rest, without names."]
      - ["Does the team get to see the text again?", "Yes, they'll get the revised version before it's published, with the edits marked."]
      - ["Will it slow down work on {thing}?", "A little at first, by their own estimate."]
      - ["Did the managers sit in on the discussion?", "For the first part. They left before the end, so that people could speak freely."]
      - ["Is there anything you're refusing to change?", "The aim. Everything about the wording is open."]
    objections:
      - ["Once there's a way around it, everyone will use it.", "If they do, the rule is wrong and I'd want to know.", "Keep count, then."]
      - ["It isn't much of a consultation if we've already decided.", "The aim is settled. The details have moved because of what they said.", "Tell them which ones."]
    next: ["reply to each comment", "rewrite the sentence that confused people", "check the staff list with {contact}", "catch the people who were out on {day}", "send {party} the next draft", "pass on the other gripes about {thing}"]
  - name: "approval"
    purpose: "Record the approval and the date the rule takes effect."
    stage: "active"
    sources: ["jira", "confluence", "google_drive", "linear"]
    states: ["policy_approver", "policy_effective_date"]
    titles:
      - "Approved: {name} policy change for {party}"
      - "Sign-off on the {org} {name} rule"
      - "Final text of the {name} rule change"
      - "{Org} policy change on {thing} is approved"
      - "Approval record: {name} rule for {party}"
      - "Green light for the {org} rule on {thing}"
      - "{Name} rule change for {party} is signed"
    open:
      - "{Event} is approved."
      - "We got a yes on {event}."
      - "The text of {event} is final."
      - "{Event} came back signed on {day}."
      - "For the record, {event} has been through approval."
      - "After one last round of edits, {event} is official."
      - "We have the go-ahead for {event}."
    points:
      - "Only small wording edits were made at the last stage."
      - "The comments from {party} went up along with the draft."
      - "Any further edit to the text would need approving again."
      - "The signed copy is in the policy register."
      - "We told {contact} as soon as the text was signed."
      - "Until the rule starts, the existing guidance on {thing} applies."
      - "Old drafts should be deleted, since several are still going around."
      - "The rule comes up for review with the rest of the handbook."
      - "The summary of comments is filed beside the text, for anyone who wonders how the wording came about."
      - "The leads in {party} get the text a little ahead of everyone else, so they can prepare for questions."
      - "The text has a version label, which should be quoted in any question about it."
      - "Other pages that mention {thing} will link to the rule and won't repeat it."
    exchanges:
      - ["Was there any pushback at the approval stage?", "Only a question about extra work for the team, and {contact} had already given me an answer to that."]
      - ["Can I start telling people that the rule is approved?", "Please wait until {party} has had the official notice. I don't want them to hear it secondhand."]
      - ["Can I still suggest a tweak?", "You can, but it would go into the next version. Editing the signed text means getting it approved again."]
      - ["Do we have the approval in writing?", "Yes, the signed copy is in the policy register, together with the team's comments."]
      - ["Can people start following the rule early?", "They can, and it would help to find any snags. It just isn't required yet."]
      - ["Which version got signed?", "The one in the register. Anything I emailed earlier was a draft, so please don't quote from it."]
      - ["Do the people who commented get told?", "Yes, I'm writing to each of them to say what became of their point."]
      - ["Is there a short version I can share?", "There will be. I'd like {contact} to read it first, to be sure it says the same as the full text."]
    objections:
      - ["This went through awfully fast.", "It's only one page, and {party} had a chance to comment before it went up.", "Okay, as long as they were asked."]
      - ["I still think it should cover everyone.", "It may one day. What's signed is for {party}.", "I'll bring it up at the review."]
    next: ["draft the announcement for {party}", "archive the old drafts", "put the date in the {org} calendar", "thank {contact} for the comments", "send {colleague} the signed text", "line up the handbook edit for {thing}"]
  - name: "preparation"
    purpose: "Bring instructions, forms and help text in line with the rule."
    stage: "active"
    chance: 0.55
    sources: ["github", "jira", "linear", "confluence"]
    titles:
      - "Update {name} guidance for the {org} rule change"
      - "Bring {name} instructions in line for {party}"
      - "Help text for the {org} {name} policy change"
      - "Remove old {name} wording for {party}"
      - "Prepare {thing} for the {org} rule change"
      - "Pages to fix for the {name} policy change"
    open:
      - "This brings our instructions in line with {event}."
      - "{Event} touches more pages than we thought."
      - "The edits for {event} are ready to be checked."
      - "We're doing the paperwork side of {event}."
      - "We spent {day} hunting down text that contradicts {event}."
      - "Here's what we have been editing ahead of {event}."
      - "Most of the groundwork for {event} is done."
    points:
      - "The old guidance on {thing} turned up in {few} places, each worded differently."
      - "Most other pages now simply link to the policy."
      - "Nothing is shown to {party} as current before the rule starts."
      - "(system) The help text inside {thing} gets a one-line notice."
      - "(offering) Nothing that customers have already signed is touched."
      - "The new-hire notes needed the most work."
      - "Old versions are archived with their dates."
      - "{Colleague} found a printed copy of the old guidance on a wall and took it down."
    exchanges:
      - ["Did you find every page that has the old guidance?", "Everything that a search turns up. There may be private copies, so tell me if you run into one."]
      - ["Will other teams see this?", "They can, but it's clearly marked as being for {party}."]
      - ["Does the new wording match the signed text?", "Word for word. I pasted it from the register so that the two can't differ."]
      - ["Has anyone from {party} read the new pages?", "{Contact} did on {day}, and fixed my example."]
      - ["Why not delete the old version?", "Someone will need to know what applied before."]
      - ["Is this ready for me to look at?", "Yes, it's a quick read. The main thing to check is that no page still describes the old way."]
    objections:
      - ["The notice is too long for anyone to read.", "I can cut it down to one line and a link to the full text.", "Yes, that would be better."]
      - ["Some of these edits have nothing to do with the rule.", "Those are typos that I fixed while I was in there, but I can split them out.", "No need, just mention them in the summary."]
    next: ["fix the last pages on {thing}", "ask {colleague} to check the links", "schedule the edits to appear on the day", "take down the printed copies", "show {contact} the finished text", "edit the new-hire notes"]
  - name: "announcement"
    purpose: "Tell the team what is coming and how long they have to adjust."
    stage: "active"
    sources: ["confluence", "google_drive", "fireflies"]
    states: ["policy_grace"]
    titles:
      - "New rule on {thing} for {party}"
      - "{Org}: please read the {name} policy change"
      - "What the {name} rule change means for {party}"
      - "Heads-up for {party} about {thing}"
      - "Announcing the {org} {name} policy change"
      - "{Name} rule change: questions from {party}"
      - "{Party}: please read the {name} rule change"
    open:
      - "We're announcing {event} today."
      - "Here is what people need to know about {event}."
      - "{Event} is now published."
      - "Some will have heard about {event} already, and this is the official version."
      - "The text of {event} is out, and it's a short read."
      - "A few minutes on {event} now should save confusion later."
      - "The notice about {event} went out on {day}."
    points:
      - "Everyone in scope is asked to confirm that they've read the rule."
      - "The full text is in the handbook, under {name}."
      - "Work already finished doesn't need redoing."
      - "{Contact} will go over the rule at the next team meeting."
      - "There's an open session for questions on {day} at {time}."
      - "The text is better for the comments we got from {party}."
      - "If the rule produces a silly result somewhere, we want to hear about it."
      - "People on leave will be told when they're back."
      - "The questions we've had so far are answered underneath the rule, and we'll keep adding to them."
      - "Anyone with a saved or printed copy of the guidance on {thing} should replace it."
      - "It's fine to ask before acting, and nobody will think less of the person who does."
      - "Team leads have had a briefing and can take most questions."
    exchanges:
      - ["Does it apply if I'm only covering for someone in {party}?", "Yes, while you're covering."]
      - ["Do people have to sign anything for the new rule?", "No signature, just a confirmation that they've read it. It's one page and takes a couple of minutes."]
      - ["What about things I'm halfway through?", "Whatever is still open when the rule starts follows the new text."]
      - ["Who can explain the rule if something in it is unclear?", "{Contact} knows it well. Questions that keep coming up get added to the handbook page."]
      - ["Is anything else about {thing} changing?", "No, only this one rule. The rest of the guidance stays exactly as it was."]
      - ["What do I say if another team asks?", "Send them the link and say that it only covers {party}. They can come to me with anything else."]
      - ["Is there a summary for people who won't read the whole thing?", "The first paragraph is the summary. The rest is mostly examples."]
      - ["Where do I send a case that doesn't seem to fit?", "To me, with as much detail as you can. If it comes up again I'll add it to the examples."]
    objections:
      - ["This is one more thing to remember.", "It is, sorry. We kept it as small as we could.", "Okay. A reminder nearer the time would help."]
      - ["Other teams don't have to do this.", "Not at the moment. I'll note that it feels uneven and bring it up at the handbook review.", "Thanks, I'm not the only one saying it."]
    next: ["hold a session for questions on {day}", "keep track of who has confirmed", "add the common questions to the handbook", "join the next {org} meeting", "write to the people on leave", "send a reminder just before it starts"]
  - name: "timing"
    purpose: "Check readiness and confirm the date with the team."
    stage: "active"
    chance: 0.3
    sources: ["linear", "jira", "fireflies"]
    revises: ["policy_effective_date"]
    titles:
      - "Timing of the {name} rule change for {party}"
      - "Is {party} ready for the {name} rule?"
      - "Calendar for the {org} {name} policy change"
      - "Readiness check on the {name} rule change"
      - "{Org} dates for the rule on {thing}"
      - "Going over {name} dates with {contact}"
    open:
      - "We went over the calendar for {event}."
      - "A note on timing for {event}."
      - "{Contact} asked about dates for {event}."
      - "We did a readiness check for {event} on {day}."
      - "Here is the schedule for {event} as it stands."
      - "People keep asking when {event} begins."
      - "We've compared {event} with everything else the team has coming."
    points:
      - "The text of the rule is as signed."
      - "{Contact} has checked the start of the rule against the {org} schedule."
      - "We want a team lead around on the first morning."
      - "The register is the place to check the date."
      - "A few people have yet to confirm that they've read the rule."
      - "Nothing else about {thing} is due in the week that the rule starts."
      - "One reminder goes out shortly before the rule starts."
      - "Some of the team are working the new way already."
    exchanges:
      - ["Is {party} ready for the rule to start?", "{Contact} says so. They went through it at their last team meeting and nothing new came up."]
      - ["Does the timing cause any trouble for other teams?", "I asked around on {day}, and nobody has anything that depends on it."]
      - ["Will you be around on the day the rule starts?", "Yes, I've kept the morning free in case people have questions."]
      - ["Is the start of the rule in the shared calendar?", "Not yet. I'll add it today, with a link to the text."]
      - ["Is anything still blocking?", "Nothing serious. A few people haven't opened the text yet, and {contact} is following up with them."]
      - ["Do we need another meeting?", "I don't think so. Anything that's left can be settled in a message to {contact}."]
    objections:
      - ["There's a lot else landing on {party} around then.", "There always is. {Contact} thinks it's manageable.", "I'll defer to {contact}."]
      - ["People will have forgotten by the time it starts.", "That's what the reminder is for.", "Keep it to a few lines."]
    next: ["confirm the date with {contact}", "check the date in the register", "schedule the reminder", "nudge the people who haven't confirmed", "keep the first morning free", "tell {colleague} the schedule"]
  - name: "enforcement"
    purpose: "Settle how the rule will be checked and close the work."
    stage: "done"
    chance: 0.85
    sources: ["confluence", "google_drive", "jira", "fireflies"]
    states: ["policy_consequence"]
    titles:
      - "Enforcing the {name} rule for {party}"
      - "{Org} {name} policy change: guidance for leads"
      - "How we'll check the rule on {thing}"
      - "Closing out the {name} rule change for {party}"
      - "Spot checks on {thing} for {party}"
      - "Last piece of the {org} {name} policy change"
      - "How the {name} rule for {party} will be checked"
    open:
      - "The last open question in {event} was enforcement."
      - "We can close the work on {event}."
      - "Team leads asked how to handle {event} in practice."
      - "Here is how we'll follow up on {event}."
      - "We agreed on {day} how {event} will be checked."
      - "Everything for {event} is now in place."
      - "This is the last piece of {event}."
    points:
      - "Checks will be occasional and drawn at random."
      - "The rule holds for managers as for everyone else."
      - "We'll always hear the person's side first."
      - "If many people trip over the same thing, we'll look at the text again."
      - "{Contact} asked not to be the one checking on the team, and we agreed."
      - "Nearly everyone in {party} has confirmed reading the rule."
      - "From here on, the rule is part of the ordinary guidance on {thing}."
      - "Nobody is expected to report on their colleagues."
      - "Checks look at the records we already keep, so there's no new form to fill in."
      - "Results will be shared as totals for {party}, without names."
      - "We've written down how a check is done, so that it's the same whoever does it."
    exchanges:
      - ["Will anyone really check that the rule is followed?", "Yes, there's a recurring slot in my calendar to look at a small random sample."]
      - ["Does {party} know there'll be checks?", "They do. I don't want it to be a surprise."]
      - ["Are managers checked the same way as everyone else?", "Yes. The sample is random, and the rule makes no difference for seniority."]
      - ["How will we know whether the rule is working?", "The spot checks should stop finding anything. If they don't, we'll look at whether the text is the problem."]
      - ["How will new hires find out about the rule?", "It's in their first-week reading on {thing}, and their team lead goes over it with them."]
      - ["Can we close this?", "Yes, as soon as I've filed the read confirmations. The checks carry on as routine work."]
      - ["Will people be told when they've been checked?", "Yes, afterward, including when everything was in order."]
      - ["What if someone thinks a check got it wrong?", "They can say so, and somebody who wasn't involved will look again."]
    objections:
      - ["Leads will each apply this differently.", "I'm giving them all the same few examples to go by.", "That should help."]
      - ["Spot checks feel a bit like school.", "A bit. Without them the careful people are the only ones who bother.", "Keep them light, then."]
    next: ["send the leads some worked examples", "put the spot checks in the calendar", "file the confirmations", "ask {contact} how it's going once it has started", "add the rule to the handbook review list", "show {colleague} how the checks are done"]
talk:
  - ["Where do the current policies live?", "In the handbook. If you have a saved copy, assume it's stale."]
  - ["What's the difference between a policy and a guideline?", "A guideline is advice that people can set aside with good reason. A policy is approved, and following it isn't optional."]
  - ["Can anyone propose a rule?", "Yes. Bring a real example of the problem."]
  - ["Do rules ever get removed?", "Yes, at the handbook review. {Colleague} keeps a list of candidates, and anyone can add to it."]
  - ["Do temps have to follow team rules?", "Yes, and someone has to tell them what those are."]
  - ["What if two policies disagree?", "Follow the stricter one and tell me, so that I can fix it."]
  - ["Can a team have a rule of its own?", "It can be stricter than the company one. It can't be looser."]
  - ["Why do we ask people to confirm they've read it?", "More of them actually read it, and we can see who was away and still needs to be told."]
  - ["Can I see what the guidance on {thing} used to say?", "Yes, every version is in the register."]
  - ["Does a lawyer look at these?", "Only if they touch pay, contracts or personal data."]
  - ["Who explains team rules to people who join {party} later?", "{Contact} does, in their first week, along with the rest of the handbook."]
  - ["Can I comment without my name on it?", "Tell {contact} or me and we'll leave it off."]
sections:
  - heading: "[Scope|Who it covers]"
    sentences:
      - "The rule concerns {party} and its work with {thing}."
      - "Temporary staff and people covering from other teams are included."
      - "The rule holds wherever the work is done, including at home."
      - "Managers are covered like everyone else."
      - "Other teams are free to follow the rule too."
      - "Work done before a rule starts isn't judged by it."
  - heading: "[How rules get made|Process]"
    sentences:
      - "A rule starts as a one-page draft with a named author."
      - "The people who'll have to follow a rule see it before it's final."
      - "We answer every comment."
      - "Authors can't approve their own drafts."
      - "Nothing takes effect on the day it's announced."
      - "A draft binds nobody, however widely it has been forwarded."
  - heading: "[Responsibilities|Who does what]"
    sentences:
      - "A rule's author keeps the text current and answers questions about it."
      - "{Contact} makes sure that everyone in {party} has heard about the rule."
      - "Team leads explain the rule to newcomers."
      - "Staff are expected to ask when unsure."
      - "Whoever edits the instructions for {thing} checks them against the policy."
      - "{Colleague} can help with finding things in the register."
  - heading: "[Other rules|Where this fits]"
    sentences:
      - "The law and our signed contracts come first."
      - "Company-wide policies on {thing} still hold."
      - "Where two rules differ, the stricter one applies until someone sorts it out."
      - "A summary or a slide never overrides the handbook text."
      - "Long habit doesn't count as permission."
      - "No rule should stop anyone acting to keep a person safe."
  - heading: "[Review and records|Keeping it current]"
    sentences:
      - "Each version is kept in the policy register with its dates."
      - "We keep a list of who has confirmed reading each rule."
      - "The rule is reread at each handbook review."
      - "Questions that keep coming up are a sign that the text needs work."
      - "{Party} can ask for an earlier review."
      - "A rule that no longer has a purpose gets withdrawn, and we say so."
checklists:
  - heading: "[Drafting a rule|Author's checklist]"
    sentences: ["Read what the handbook already says about {thing}.", "State the rule in one sentence.", "Say what problem it solves.", "List who will have to follow it.", "Try it against a few awkward cases.", "Ask {party} for comments.", "Have someone uninvolved read it cold.", "Get the approval in writing."]
  - heading: "[Publishing a rule|Before it takes effect]"
    sentences: ["File the signed text in the register.", "Tell {contact} before the general notice.", "Correct every page that mentions {thing}.", "Take down printed copies of the old guidance.", "Offer a time for questions.", "Collect read confirmations.", "Catch up with people returning from leave.", "Send one reminder."]
