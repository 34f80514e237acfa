name: "decision"
weight: 0.8
natures: ["system", "equipment", "process", "program"]
counterpart: "vendor"
days: [10, 28]
leads_to: ["policy", "training", "experiment"]
nouns: ["evaluation", "vendor review"]
mentions:
  - "the evaluation of {party} for {thing}"
  - "our evaluation of {party} for {thing}"
  - "the {org} vendor review for {thing}"
  - "the vendor review of {party} for {thing}"
  - "the {org} evaluation for {thing}"
  - "our vendor review of {party} for {thing}"
events:
  - "the {when} evaluation of {party} for {thing}"
  - "the {when} vendor review of {party} for {thing}"
  - "our {when} evaluation of the {org} proposal for {thing}"
  - "the {org} vendor review for {thing} in {when}"
  - "the evaluation that {party} went through for {thing} in {when}"
  - "the vendor review we ran on {party} for {thing} in {when}"
recaps:
  - "we ran an evaluation of {party} for {thing}"
  - "{party} went through a vendor review for {thing}"
  - "we did a vendor review on {party}, who wanted the work on {thing}"
  - "a proposal from {party} for {thing} was under evaluation"
scenes:
  - "{party} pitched for our business, and we had to give a yes or a no on handing them {thing}"
  - "we were weighing up whether to let {party} look after {thing}"
  - "a few of us sized up a bid from {party} to run {thing}"
  - "we went back and forth over whether {party} was the right outfit to trust with {thing}"
  - "we looked hard at an offer from {party} to take over the work on {thing}"
  - "we were vetting {party} as a possible provider for {thing}"
  - "we considered paying {party} to take care of {thing}"
reasons:
  - "I'm keeping a log of suppliers we've considered."
  - "I don't want to redo homework that someone has already done."
  - "I'm writing guidance on how we choose providers."
  - "I have a supplier to size up myself and could use a model."
  - "Build-or-buy questions keep coming my way."

attributes:
  decision_requirement:
    label: "main requirement"
    type: "clause"
    cues: ["requirement", "must-have", "non-negotiable", "insist"]
    values:
      - "a named contact who knows our setup"
      - "the right to walk away without a penalty"
      - "a monthly report that a non-specialist can read"
      - "no subcontracting without our written consent"
      - "a live person on the phone on weekends"
      - "full ownership of every record created on our behalf"
      - "background checks on everyone assigned to our account"
      - "one itemized invoice a month, split by department"
      - "a written handbook that stays with us afterward"
      - "service credits whenever a promised target is missed"
      - "proof of liability insurance that names us"
      - "a quarterly visit from someone senior enough to change things"
      - "no direct approaches to our customers for any purpose"
      - "the freedom to check the work unannounced"
      - "(system) a complete export of our data on demand"
      - "(system) one login shared with our other tools"
      - "(equipment) a stock of common spare parts on our premises"
      - "(equipment) a loaner whenever a unit has to leave the building"
      - "(process) a second pair of eyes on every exception"
      - "(process) no extra forms for the people doing the work"
      - "(program) equal treatment for part-time and full-time staff"
      - "(program) a confidential way for employees to ask questions"
    say:
      - "[Our|The] main requirement is {value}."
      - "Our top requirement for any vendor is {value}."
      - "The one must-have [on our list|for this work] is {value}."
      - "Whoever looks after {thing}, we insist on {value}."
      - "We can bend on most things, but our non-negotiable is {value}."
      - "When we asked the people closest to {thing} for a single must-have, the answer was {value}."
      - "The requirement that [outranks the rest|sits at the top of the scorecard] is {value}."
    prompt: ["What's the one thing a vendor has to give us?", "Is there a [must-have|hard requirement] for the vendor?", "Which requirement matters most to us?", "What's at the top of our list of requirements?"]
    ask:
      - "What was our main requirement in {event}?"
      - "What did we treat as non-negotiable in {event}?"
      - "In {event}, what was the must-have on our side?"
      - "Which requirement did we put first during {event}?"
    follow: ["what was our main requirement", "what was our must-have", "what did we insist on from the vendor"]
    reworded: ["what was the one thing we said we couldn't do without", "what did we need from a supplier above all else", "which demand were we unwilling to drop"]
    indirect: ["what [our must-have was|we treated as non-negotiable]", "which requirement we insisted on"]
    terse: ["[main|top] requirement", "must-have"]
    answer: "The main requirement was {value}."
  decision_maker:
    label: "decision maker"
    type: "person"
    senior: true
    cues: ["decision maker", "final say", "final call", "last word", "decides"]
    say:
      - "{value} has the final say [on this proposal|here]."
      - "The decision maker for this evaluation is {value}."
      - "The final call on the proposal [belongs to|rests with] {value}."
      - "Plenty of us get an opinion on {thing}, but {value} gets the last word."
      - "The group recommends and {value} decides."
      - "On whether to accept the proposal, the decision maker is {value}."
      - "{value} agreed to be the decision maker, so the proposal has one person to say yes or no to it."
    prompt: ["Whose call is the proposal[, in the end|]?", "Who gets the final say?", "Who actually says yes or no?", "Who makes the decision once the scores are in?"]
    ask:
      - "Who had the final say in {event}?"
      - "Who was the decision maker for {event}?"
      - "In {event}, who got to make the final call?"
      - "Which manager had the last word on {event}?"
    follow: ["who had the final say", "who was the decision maker", "who made the final call"]
    reworded: ["who had the authority to say yes or no", "which manager was the choice ultimately up to", "who got to choose in the end"]
    indirect: ["who had the final [say|call]", "whose decision it was"]
    terse: ["decision maker", "final decider"]
    answer: "The decision maker was {value}."
  decision_annual_fee:
    label: "proposed annual fee"
    type: "quantity"
    unit: "$"
    range: [9000, 46000, 250]
    revisable: true
    cues: ["annual", "a year", "per year", "yearly", "fee"]
    say:
      - "The proposed annual fee is {value}."
      - "The proposal [comes to|works out to] {value} a year."
      - "The annual fee in the proposal [stands at|is] {value}."
      - "Having {thing} looked after is priced at {value} per year[, before tax|]."
      - "With every line of the pricing sheet added up, the yearly cost in the proposal is {value}."
      - "The [asking price|figure in the proposal] is {value} a year."
      - "For all the work on {thing}, the proposal puts the annual fee at {value}."
    prompt: ["What would the service cost us per year?", "What annual fee are they asking for?", "How much does the proposal come to for a year?", "Where does the annual fee stand?"]
    ask:
      - "What annual fee was proposed in {event}?"
      - "How much per year was the vendor asking in {event}?"
      - "In {event}, what yearly cost did the proposal come to?"
      - "What was the annual price on the table during {event}?"
    follow: ["what annual fee did the vendor propose", "how much was the proposal per year", "what was the yearly cost"]
    reworded: ["how much did the supplier want to charge us", "what would the supplier's service have set us back", "what kind of money was the supplier asking for"]
    indirect: ["what they proposed to charge per year", "how much the annual fee would have been"]
    terse: ["[proposed annual|quoted yearly] fee"]
    answer: "The proposed annual fee was {value}."
  decision_setup_time:
    label: "estimated setup time"
    type: "quantity"
    unit: "weeks"
    range: [3, 18, 1]
    revisable: true
    theirs: true
    cues: ["setup", "set up", "onboarding", "up and running"]
    say:
      - "Setup is estimated at {value}."
      - "The proposal allows {value} for [setup|onboarding]."
      - "The setup time we have from the proposal is {value}."
      - "On paper it takes {value} from signature to be up and running."
      - "The onboarding estimate for {thing} is {value}, counted from the day a contract is signed."
      - "The proposal puts setup at {value}, provided our side answers questions promptly."
      - "The timeline in the proposal shows {value} of onboarding before normal service."
    prompt: ["Which setup estimate is the scoring based on?", "What onboarding time is down on the scorecard?", "Can we confirm the setup time that the evaluation assumes?", "What setup estimate are we all working from?"]
    ask:
      - "How long was setup estimated to take in {event}?"
      - "What onboarding time did the proposal give in {event}?"
      - "In {event}, how many weeks did the vendor need to get up and running?"
      - "What was the estimated setup time in {event}?"
    follow: ["how long was setup supposed to take", "what was the onboarding estimate", "how many weeks did the vendor need to get up and running"]
    reworded: ["how long did the supplier expect to need to get going", "how much time would pass between signing and normal service", "how long a ramp-up did the supplier expect"]
    indirect: ["how long setup was expected to take", "how many weeks they needed for onboarding"]
    terse: ["[estimated setup|onboarding] time"]
    answer: "Setup was estimated at {value}."
  decision_offer_expiry:
    label: "offer expiry date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["expiry", "expires", "expire", "valid", "lapses", "good until"]
    say:
      - "As written, the offer expires on {value}."
      - "The proposal is [marked valid through|written to be good until] {value}."
      - "The offer is valid until {value}."
      - "The expiry date on the proposal is {value}."
      - "According to the small print, an unsigned offer lapses on {value}."
      - "The terms for {thing} were offered as valid until {value}, with no promises after that."
      - "The [cover letter|last page of the proposal] gives {value} as the day the offer expires."
    prompt: ["How long is the offer good for?", "Is there an expiry date on the proposal?", "When does the offer run out?", "Until when do the terms hold?"]
    ask:
      - "When was the offer in {event} due to expire?"
      - "Until what date was the proposal valid in {event}?"
      - "What was the expiry date on the vendor's offer in {event}?"
      - "In {event}, what date was the offer good until?"
    follow: ["when was the offer due to expire", "until when was the proposal valid", "what was the offer's expiry date"]
    reworded: ["what was the last day we could accept the supplier's terms", "when were the supplier's terms coming off the table", "up to what day would the supplier honor the quoted terms"]
    indirect: ["when their offer [expired|was due to lapse]", "what date the proposal was valid until"]
    terse: ["offer expiry[ date|]"]
    answer: "The offer was valid until {value}."
  decision_current_effort:
    label: "monthly in-house effort"
    type: "quantity"
    unit: "hours"
    range: [30, 120, 2]
    cues: ["in-house", "effort", "staff time", "ourselves"]
    say:
      - "We measured our in-house effort at {value} a month."
      - "Our in-house effort on {thing} is {value} a month."
      - "Looking after {thing} ourselves came to {value} a month [when we counted|by our own tally]."
      - "The baseline for the comparison is {value} of staff time a month."
      - "Going by calendars and people's own estimates, {thing} took {value} of our staff time in a typical month."
      - "Our own monthly effort added up to {value}[, interruptions included|]."
      - "The tally for doing the work in-house was {value} a month, spread over several people."
    prompt: ["How much of our own time goes into {thing} each month?", "How many hours a month do we spend on this in-house?", "Did anyone count the staff time we currently put in?", "How much work is it to do this ourselves?"]
    ask:
      - "How many hours a month of in-house effort did we count in {event}?"
      - "How much monthly staff time was the baseline in {event}?"
      - "In {event}, how many hours a month did we find we spent doing the work ourselves?"
      - "What was the monthly in-house effort measured for {event}?"
    follow: ["how much in-house effort did we count per month", "how much staff time was the work taking each month", "how many hours a month did we spend on the work ourselves"]
    reworded: ["how much of our people's month was the work eating up", "what workload were our own employees carrying each month", "how long did our own team spend on the job in a typical month"]
    indirect: ["how many hours a month the work took in-house", "how much staff time it was costing us monthly"]
    terse: ["monthly in-house [effort|hours]"]
    answer: "The in-house effort was {value} a month."
  decision_verdict:
    label: "verdict"
    type: "clause"
    cues: ["verdict", "decided", "decision", "decide", "outcome"]
    say:
      - "We decided to {value}."
      - "The verdict [is|was] to {value}."
      - "Our decision on the proposal is to {value}."
      - "On the proposal for {thing}, the decision is to {value}."
      - "After going through the scores and everyone's comments, we decided to {value}."
      - "The outcome of the evaluation is that we will {value}."
      - "It took some arguing, but the verdict on the proposal was to {value}."
    prompt: ["So which way did the decision go?", "What did we decide to do about the proposal?", "What's the verdict[ on the proposal|]?", "What answer are we giving the vendor?"]
    ask:
      - "What did we decide in {event}?"
      - "What was the outcome of {event}?"
      - "What verdict came out of {event}?"
      - "What decision did we reach at the end of {event}?"
    follow: ["what did we decide about the proposal", "what was the verdict", "what was the outcome of the evaluation"]
    reworded: ["which way did we go in the end", "what answer did we end up giving the supplier", "what did we choose to do about the pitch"]
    indirect: ["what we decided[ about their proposal|]", "what the verdict was"]
    terse: ["verdict", "final decision"]
    answer: "The decision was to {value}."
  decision_reason:
    label: "deciding factor"
    type: "clause"
    cues: ["deciding factor", "reason", "came down to", "tipped", "why"]
    say:
      - "The deciding factor was that {value}."
      - "The [main|real] reason for our answer is that {value}."
      - "The deciding factor on the proposal was that {value}."
      - "The decision came down to the fact that {value}."
      - "What tipped the decision was that {value}."
      - "The reason we went the way we did on the proposal is that {value}."
      - "Several things were weighed, but the reason that [counted|carried the room] was that {value}."
    prompt: ["What tipped the decision?", "What did the decision come down to?", "What was the [main reason for the decision|deciding factor]?", "What's the reasoning behind our answer?"]
    ask:
      - "What was the deciding factor in {event}?"
      - "Why did {event} go the way it did?"
      - "What was the main reason behind our answer in {event}?"
      - "What tipped the balance in {event}?"
    follow: ["what was the deciding factor", "what was the main reason for our answer", "what tipped the balance"]
    reworded: ["what swayed us in the end", "which consideration settled the matter", "on what grounds did we make up our minds"]
    indirect: ["what tipped the decision", "what our choice came down to"]
    terse: ["deciding factor"]
    answer: "The deciding factor was that {value}."

cases:
  - {decision_verdict: "accept the offer in full, exactly as written", decision_reason: "every reference customer said they would sign again"}
  - {decision_verdict: "turn the vendor down and keep the work internal", decision_reason: "too much of the job depends on knowledge nobody has written down"}
  - {decision_verdict: "sign for a single year with no automatic extension", decision_reason: "the service looks good but the vendor is changing owners"}
  - {decision_verdict: "decline and invite bids from other suppliers", decision_reason: "the contract allows price increases at any time without notice"}
  - {decision_verdict: "hand over the routine work and keep the exceptions", decision_reason: "the demo handled ordinary cases well and stumbled on unusual ones"}
  - {decision_verdict: "shelve the idea until the next budget cycle", decision_reason: "the money is already committed to more urgent projects"}
  - {decision_verdict: "go ahead in one department before committing the rest", decision_reason: "only one group of ours has the capacity for a handover"}
  - {decision_verdict: "reject the offer and hire someone of our own", decision_reason: "we want the expertise to stay inside the company"}
  - {decision_verdict: "accept on condition that the liability cap is raised", decision_reason: "one serious mistake would cost more than the contract pays out"}
  - {decision_verdict: "buy outside help for vacations and absences only", decision_reason: "our team copes well except when somebody is away"}
  - {decision_verdict: "take the advisory package and skip the managed service", decision_reason: "the vendor's advice was simple enough for us to follow on our own"}
  - {decision_verdict: "say yes and start with the shortest possible notice", decision_reason: "our only expert on the subject is about to retire"}
  - {decision_verdict: "walk away and not consider a second bid", decision_reason: "a former client described months of unexplained billing errors"}
  - {decision_verdict: "commit to the longest contract term on offer", decision_reason: "a locked rate protects us from increases everywhere else"}
  - {decision_verdict: "pass for now and reopen talks after the reorganization", decision_reason: "nobody knows yet which department will own the work"}
  - {decision_verdict: "approve the contract with the presenting team named in it", decision_reason: "the people at the demo were far stronger than the written material"}
  - {decision_verdict: "(system) refuse the offer on security grounds", decision_reason: "support staff would all share one administrator password"}
  - {decision_verdict: "(system) outsource the updates but keep control of permissions", decision_reason: "we are always behind on updates and never on access requests"}
  - {decision_verdict: "(equipment) drop the idea and stay with the manufacturer's service plan", decision_reason: "third-party work would void the remaining warranty"}
  - {decision_verdict: "(equipment) award the contract with call-outs included", decision_reason: "the nearest technician is based just down the road"}
  - {decision_verdict: "(process) simplify the steps internally instead of paying anyone", decision_reason: "mapping the work showed that half the steps are redundant"}
  - {decision_verdict: "(process) contract out the busy season and nothing else", decision_reason: "the backlog only ever builds up at peak times"}
  - {decision_verdict: "(program) leave the administration with our own office staff", decision_reason: "employees objected to outsiders seeing their personal details"}
  - {decision_verdict: "(program) transfer all the paperwork and filings to the supplier", decision_reason: "the legal rules change faster than we can follow them"}

beats:
  - name: "kickoff"
    purpose: "Announce that a vendor's proposal will be evaluated, and settle what matters most and who decides."
    stage: "open"
    sources: ["linear", "jira", "confluence", "fireflies"]
    states: ["decision_requirement", "decision_maker"]
    titles:
      - "Should {party} take on {thing}?"
      - "Starting the {org} evaluation for {thing}"
      - "{Name}: how we'll judge the {org} pitch"
      - "Ground rules for the {org} {name} evaluation"
      - "{Party} wants to talk about {thing}"
      - "Vendor review kickoff: {party}, {name}"
      - "Evaluating {party} for {thing}: how we'll go about it"
    open:
      - "We're [starting|kicking off] {event}[ this week|]."
      - "We want a proper look before anyone says yes or no, so {event} is now under way."
      - "A [cold call|chat at a conference] has led to {event}."
      - "Before opinions harden, we should agree on how to run {event}."
      - "{Event} needs a few volunteers and some ground rules."
      - "{Contact} has followed up {few} times now, and we've agreed to go through with {event}."
      - "We've started a scorecard as the first step in {event}."
    points:
      - "{Party} [says|claims] it can look after {thing} with less effort than we put in today."
      - "Nothing has been promised to {contact} beyond a fair hearing."
      - "Carrying on as we are counts as an option and gets scored like the others."
      - "So far we have [a slide deck and a brochure|a short pitch and a lot of enthusiasm], and the written proposal is still to come."
      - "The people who work with {thing} every day should hear about this from us before the rumor gets to them."
      - "{Colleague} has dealt with {party} at a previous job and is [keeping quiet until the rest of us have scored|trying hard to stay neutral]."
      - "We're fixing the criteria first, because last time we wrote them after the demo and they looked a lot like the demo."
      - "Day-to-day work on {thing} carries on as usual in the meantime."
      - "Anyone with a personal connection to {party} should declare it before scoring starts."
      - "Scorers fill in their cards alone, and compare only afterward."
      - "Please turn down lunches and gifts from {party} while this is open."
      - "We'll keep one list of questions, so that {contact} isn't asked the same thing by each of us."
    exchanges:
      - ["Did we go to them or did they come to us?", "They came to us. {Contact} asked for a meeting a while ago, and we said we'd look at a written proposal."]
      - ["Has this already been settled somewhere?", "No, nothing has been settled. I don't know which way it'll go, and the scores will be read before anyone decides."]
      - ["How much of my time do you need?", "One read-through of the proposal and one call. You can skip the call if you send me your questions ahead of it.", "I can do that."]
      - ["Should {colleague} be in on this?", "Yes, [nobody knows {thing} better|very much so]. I'll check today that they have everything."]
      - ["Can we show them our own notes on {thing}?", "Once the confidentiality agreement is back. Until then, keep it general."]
      - ["Are we looking at anyone besides {party}?", "Not in this round. We're comparing their proposal with the way we do the work today."]
      - ["What if I don't know enough about {thing} to score a row?", "Leave it blank and say why. That's more use than a guess."]
      - ["Is it all right to mention this outside the company?", "Better not. Neither we nor {party} would want it going around before there's an answer."]
    objections:
      - ["We looked at handing off {thing} once before and it went nowhere.", "Nobody wrote anything down that time. This time there'll be an answer on file, whichever it is.", "Okay. I'll see if I still have any of the old emails."]
      - ["This is a [bad|rotten] time to take on more reading.", "I know. I'll do the legwork and bring you only the parts that need an opinion.", "All right, keep it short."]
    next:
      - "ask {contact} for the proposal in writing"
      - "circulate the blank scorecard [by {day}|this week]"
      - "get the confidentiality agreement over to {party}"
      - "tell the people who work on {thing} what's going on"
      - "write a one-page description of how we handle {thing} today"
      - "book time with {colleague} to go over the criteria"
  - name: "proposal"
    purpose: "Summarize the written proposal and its commercial terms for colleagues."
    stage: "active"
    sources: ["google_drive", "hubspot", "confluence", "linear"]
    states: ["decision_annual_fee", "decision_offer_expiry"]
    titles:
      - "The {org} proposal for {thing} is in"
      - "Summary of the {org} offer for {thing}"
      - "{Name} proposal from {party}: first read"
      - "What {party} is offering on {thing}"
      - "{Org} terms for {thing}, short version"
      - "Notes on the {org} {name} paperwork"
      - "{Party} has sent its proposal for {thing}"
    open:
      - "The written proposal [arrived|landed] on {day}, so {event} can begin in earnest."
      - "{Event} can move ahead now that we have something on paper."
      - "The proposal in {event} is long, so these are the parts that matter."
      - "{Contact} sent the paperwork for {event}, and we've been through it once."
      - "{Event} has reached the reading stage."
      - "There are real terms to look at now in {event}."
      - "We've boiled the proposal in {event} down to [a page|what fits on one screen]."
    points:
      - "The first third of the proposal is company history and can be skipped."
      - "The proposal describes how we handle {thing} [fairly accurately|better than our own notes do], so somebody was listening."
      - "Another client's name is still in the footer of one page."
      - "The exclusions are in an appendix, and they deserve a slower read than the rest."
      - "{Party} assumes we'd supply a coordinator on our side, and doesn't say how busy that person would be."
      - "The phrase \"reasonable efforts\" turns up [a lot|on nearly every page], and we'd like to know what it means."
      - "{Colleague} is reading the contract terms separately from the service description."
      - "The pricing is confidential, so it stays within the group that is scoring."
      - "We've marked the places where the proposal answers a slightly different question from the one we asked."
      - "The diagrams are clearer than the text, and are a good place to start."
      - "Some terms are used without being defined, and those are on our list of questions."
      - "Notes should go on the shared copy, so that we can see where we all stumbled."
    exchanges:
      - ["Does the written proposal match what they said in the pitch?", "Mostly. A couple of things they described as included are listed as optional, and those are going on our list of questions."]
      - ["Which part should I read if I only read one?", "The service description. It's short, and it's the only part that says what they would do from week to week."]
      - ["Has everyone who is scoring been sent the proposal?", "Yes, it went out with the blank scorecard. Anyone who can't open it should say so today."]
      - ["Is this their standard contract?", "It looks like it, with {company} filled in at the top. We should expect to mark it up if things go that far."]
      - ["Can I send questions straight to {contact}?", "Send them to me, please. I want one list going out and one set of answers coming back."]
      - ["Does it cover all the work on {thing}?", "The everyday work, as far as I can tell. {Colleague} is checking it against our own list."]
      - ["How long does it take to read properly?", "An evening, if you include the appendix, and you should."]
      - ["Does it say what happens if we want to leave?", "There's a section on it, which I've flagged for a closer read."]
    objections:
      - ["I can't score something this vague.", "Mark the vague parts and I'll put every one of them to {contact}.", "Okay, I'll send you my list by {day}."]
      - ["We should haggle before we spend any more time reading.", "I'd like to know what we'd be getting first. Otherwise they'll just trim the scope to fit.", "[Fair enough.|Okay, but don't sound keen.]"]
    next:
      - "collect everyone's questions for {party} by {day}"
      - "put the proposal in the team folder"
      - "go through the exclusions with {colleague}"
      - "let {contact} know we have it and are reading"
      - "ask {party} for customers we can call"
      - "check the scope against what we really do for {thing}"
  - name: "questions"
    purpose: "Put our questions to the vendor and confirm how long getting started would take."
    stage: "active"
    chance: 0.9
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["decision_setup_time"]
    titles:
      - "Questions for {party} about {thing}"
      - "{Company} and {party}: {name} proposal walkthrough"
      - "Follow-up with {contact} on the {name} proposal"
      - "{Name} evaluation: open points for {party}"
      - "How {party} would handle {thing}"
      - "Clarifying the {org} offer for {thing}"
      - "Our questions for {party} on {thing}"
    open:
      - "Thanks for your patience while we work through the evaluation for {thing}."
      - "We've read your proposal for {thing} and have some questions before the evaluation goes further."
      - "As part of our vendor review, we'd like to understand how you would [really|actually] look after {thing}."
      - "Our evaluation of your proposal for {thing} has raised a list of questions, most of them small."
      - "We're about halfway through the evaluation of your offer for {thing}."
      - "A few of us have now read your plan for {thing}, and the vendor review needs a bit more detail."
      - "We want to be sure the evaluation is fair to what you're proposing for {thing}."
    points:
      - "Please don't read anything into the number of questions, as we do this to everyone."
      - "We'd like to see you work through one of our own examples from start to finish."
      - "It isn't clear to us where your responsibility for {thing} would end and ours begin."
      - "A reference from a customer about our size would be more use to us than a famous name."
      - "Anything you tell us that differs from the proposal will need to follow in writing."
      - "{Colleague} works with {thing} most and wrote the [harder|more awkward] questions."
      - "We'd like to hear about a job that went badly and what you did about it."
      - "There's no need to go over the company background again."
      - "Short answers are welcome, and so is a plain no."
      - "We'd like to meet the people who would do the work, as well as those who sell it."
      - "Please mark which answers describe what you do today and which describe plans."
    exchanges:
      - ["Can you tell us how we're doing so far?", "Not yet, sorry. People are scoring separately and I haven't seen the sheets.", "Understood, we'll wait to hear."]
      - ["Would it help if we came in and presented to the whole group?", "Not at this stage. Written answers are easier for people to score, and I'll tell you if that changes."]
      - ["Could we get some real examples to work from?", "Yes, with the names taken out. I can have a few with you by {day}, including some that didn't go smoothly."]
      - ["Was anything missing from what we sent?", "The appendix refers to a schedule that isn't there.", "That's our mistake. I'll dig it out."]
      - ["Do you want the answers one at a time or all together?", "All together, please, under the original questions."]
      - ["Can we watch your people work with {thing} for a morning?", "I think so. Let me check with {colleague} first."]
      - ["Which of the questions matter most to you?", "They're in order, so start at the top. The last few are just for completeness."]
      - ["May we bring a specialist to the next call?", "Please do. Tell us their field and we'll have the right person on our side."]
    objections:
      - ["We don't usually give out references before there's a commitment.", "I understand, but we can't finish scoring without them.", "Let me see who's willing to take a call."]
      - ["Some of these are hard to answer until we've started the work.", "Then give us your best guess and label it as one.", "We can do that."]
    next:
      - "send you the remaining questions by {day}"
      - "pull together some real {name} examples for you"
      - "pass your answers on to the people scoring"
      - "get in touch with your references"
      - "introduce you to {colleague}"
      - "write up what we understood so you can correct it"
  - name: "comparison"
    purpose: "Compare the proposal with how the work is done today, without reaching a verdict."
    stage: "active"
    chance: 0.95
    sources: ["google_drive", "confluence", "fireflies", "jira"]
    states: ["decision_current_effort"]
    titles:
      - "{Name}: {party} versus doing it ourselves"
      - "Side by side: {party} and our {name} setup"
      - "Scoring the {org} proposal for {thing}"
      - "Our own {name} baseline for the {org} evaluation"
      - "Pros and cons of {party} for {thing}"
      - "{Org} {name} scorecards so far"
      - "{Party} against how we handle {thing} today"
    open:
      - "We've put the two options in {event} side by side."
      - "Most of the scorecards for {event} are back."
      - "To keep {event} honest, we took a look at our own side too."
      - "The comparison is ready for comments, which puts {event} on the home stretch."
      - "{Colleague} has finished collecting our own numbers as part of {event}."
      - "{Event} now has a baseline to measure against."
      - "We spent [most of {day}|an afternoon] on the spreadsheet for {event}."
    points:
      - "We listed everything we do for {thing}, and the list surprised even the people doing it."
      - "The scorers disagree with each other more than expected, [in both directions|and not along team lines]."
      - "Managing a vendor is work too, so that has its own row."
      - "We left out anything {party} mentioned in passing and didn't put on paper."
      - "The comments on the scorecards are more useful than the marks."
      - "{Colleague} wrote the case for and the case against, and gave [both|each] the same care."
      - "One scorer gave every row the middle mark and has been asked to try again."
      - "The weights are the ones we agreed at the start."
      - "Where we had to guess, the cell is shaded, so that guesses don't pass for facts."
      - "We tried to describe our own way of working as it is, and not as it is on a good day."
      - "Risks are listed for both options, including the risk of changing nothing."
      - "Each row links to the page of the proposal that it rests on."
    exchanges:
      - ["Can you tell yet which way the scores are leaning?", "I'd rather not say until the last sheet is in, because it would influence the people who haven't finished."]
      - ["Where did our own numbers come from?", "I sat down with everyone who touches {thing} and we went through it task by task."]
      - ["Did you reach the references?", "Yes. I took notes word for word, so you can judge the tone yourself."]
      - ["Can I still change my scores?", "Until {day}. Leave the old mark in and say what moved you."]
      - ["Was the period we looked at a normal one?", "As normal as we get. There were no holidays or big projects in it, and {colleague} thought it was about typical."]
      - ["Does {party} get to see the comparison?", "No, it has our own costs and people's comments in it, so it stays with the scorers."]
      - ["Have the people who do the work seen the comparison?", "They have, and they corrected a couple of rows about our side."]
      - ["Is there anything that the scorecard doesn't capture?", "How it would feel to work with them. I've left a space for that under the table."]
    objections:
      - ["The people who look after {thing} can't be neutral about this.", "Probably not, so {colleague} scored it too, with nothing at stake.", "That helps."]
      - ["A spreadsheet makes this look more exact than it is.", "Agreed. It's there to show where we disagree, and nobody is bound by the total.", "Put that at the top, then."]
    next:
      - "chase the last scorecards"
      - "type up the reference calls [for everyone|by {day}]"
      - "have {colleague} check my arithmetic"
      - "cut the {org} comparison down to one page"
      - "list the rows where the scorers are furthest apart"
      - "find a slot to talk through the {name} scores"
  - name: "terms_check"
    purpose: "Confirm the commercial terms that the decision will be based on."
    stage: "active"
    chance: 0.3
    sources: ["hubspot", "google_drive", "linear"]
    revises: ["decision_annual_fee"]
    titles:
      - "{Org} terms for {thing} as they stand"
      - "Figures for the {org} {name} recommendation"
      - "Checking the {org} pricing for {thing}"
      - "{Name} evaluation: commercial summary on {party}"
      - "Caught up with {contact} about {thing}"
      - "Finance questions on the {org} {name} offer"
    open:
      - "Finance asked for the commercial side of {event} in one place."
      - "We went over the terms in {event} with {contact} on {day}."
      - "The recommendation for {event} is being drafted and needs its figures."
      - "We've pulled together the current figures in {event}."
      - "Finance wanted to know where the money stands in {event}."
      - "We've done a line-by-line read of the pricing in {event}."
      - "Before {event} wraps up, we're making sure everyone has the same terms in mind."
    points:
      - "The pricing sheet and the service description use different names for the same things, which slowed us down."
      - "{Contact} was quick to answer and [didn't push|only asked once how it was going]."
      - "Optional extras are left out of our summary."
      - "Talking about terms doesn't commit us to {party}, and we said so."
      - "{Colleague} added up the pricing sheet separately and got the same total."
      - "Any spending would sit in the same budget as the rest of the {name} costs."
      - "Travel would be billed only if we asked for it."
      - "The pricing sheet is filed with the proposal, and any older copy should be thrown away."
    exchanges:
      - ["Do we have the current terms from {party} in writing?", "Yes, {contact} sent them over, and they're filed with the proposal."]
      - ["Would anything be billed on top of the annual fee?", "Only work outside the scope, and we'd have to request it first.", "I'd want that spelled out in any contract."]
      - ["Does finance need anything else?", "A tax form from {party}, and only if we go ahead."]
      - ["Do I have to score the proposal again?", "No, your sheet is fine as it is. The scores cover the service, and the money is looked at separately."]
      - ["Would we be paying in advance?", "No, they'd invoice us in arrears, after the work has been done."]
      - ["Has anyone been through the contract wording as well as the pricing?", "{Colleague} has, and marked a few clauses for legal to look at if we go ahead."]
    objections:
      - ["We're spending more time on the money than on whether they're any good.", "The scorecards cover that. This is the part finance will ask me about.", "Fine, as long as it isn't the headline."]
      - ["I don't like talking terms when we might not sign.", "I've told {contact} plainly that nothing is decided, and that we only need the figures to compare.", "Okay, as long as that's clear."]
    next:
      - "put the figures into the recommendation"
      - "send finance the {org} pricing sheet"
      - "thank {contact} for the quick answers"
      - "take the scorers through the terms on {day}"
      - "file the pricing with the other {name} papers"
      - "get {colleague} to proofread the summary"
  - name: "verdict"
    purpose: "Record what was decided about the proposal, and why."
    stage: "done"
    sources: ["confluence", "google_drive", "fireflies", "linear", "jira"]
    states: ["decision_verdict", "decision_reason"]
    titles:
      - "Decision on {party} and {thing}"
      - "Where we landed on {party} for {thing}"
      - "{Name} evaluation: our answer to {party}"
      - "Decision record: {org} proposal for {thing}"
      - "Closing the {org} vendor review for {thing}"
      - "{Org} and {thing}: the outcome"
      - "Our answer to {party} on {thing}"
    open:
      - "{Event} is [finished|over], and we have an answer."
      - "We met on {day} to settle {event}."
      - "For everyone who has been asking in the hallway, {event} has concluded."
      - "We can close the book on {event}."
      - "The last discussion in {event} ran long, but it got there."
      - "We're writing down how {event} ended while we all still remember it the same way."
      - "Thanks to everyone who read, scored or argued during {event}."
    points:
      - "Not every scorer agrees with the result, and the other view is on file in its author's own words."
      - "{Contact} should hear this from us directly, so nobody is to get there first."
      - "The scorecards and reference notes are being kept with the proposal."
      - "We know [a good deal|much] more about {thing} than we did when this started."
      - "We'll go through what the result means with anyone whose work touches {thing}."
      - "{Colleague} did most of the unglamorous checking and deserves the credit."
      - "Individual marks stay private."
      - "Next time we'll ask for references earlier, because that was the slow part."
      - "The record says what we knew at the time, so that it can be judged fairly later."
      - "We'll offer {party} a call to go through our comments on the proposal."
      - "The references gave us their time, and each will get a note of thanks."
      - "The scorecard is saved as a template, with the confusing rows reworded."
    exchanges:
      - ["Does {party} know yet?", "Not yet. I'm calling {contact} [this afternoon|on {day}].", "I'll keep quiet until then."]
      - ["Was the decision a close one?", "Fairly close. People made a real case on both sides, and the comments are saved with the scorecards."]
      - ["Can I tell my team what was decided?", "Yes, just leave the pricing out, since {party} gave us that in confidence."]
      - ["Do I need to do anything differently with {thing} tomorrow?", "No. If that changes you'll get proper notice."]
      - ["Would you run it the same way again?", "Mostly, but with a shorter scorecard. Several of the rows got the same mark from everyone and told us nothing."]
      - ["What do I do with my copy of the proposal?", "Delete it. There's one in the folder, and that's the one that counts."]
      - ["Is the scoring group finished, then?", "Yes, with thanks. I'll take the remaining meetings off your calendar."]
      - ["Where would someone find the reasoning a year from now?", "In the decision record, next to the proposal. I've written it for a reader who wasn't there."]
    objections:
      - ["For the record, I'd have gone another way.", "I know. Give me a paragraph and it goes in unedited.", "You'll have it by {day}."]
      - ["Some of the people who work on {thing} feel they weren't asked.", "Tell me who, and I'll take them through it myself.", "I'll send you the names."]
    next:
      - "call {contact} with our answer"
      - "file the scorecards with the {org} proposal"
      - "brief the people who work on {thing}"
      - "let finance know the result"
      - "follow up with {party} in writing by {day}"
      - "tidy the scorecard so the next person can reuse it"

talk:
  - ["Do we have a standard scorecard for vendors?", "There's one that {colleague} made. Everyone copies it and changes half the rows."]
  - ["Are we allowed to let {party} buy lunch?", "Coffee is fine. For lunch we pay our own way, at least while a proposal is open."]
  - ["Who talks to {contact}?", "I do. If they get in touch with you, be friendly and send them to me."]
  - ["What do you ask a reference?", "What went wrong and how long it took to put right. They've rehearsed everything else."]
  - ["Why do people score separately?", "Because otherwise everyone drifts toward whoever spoke first, and we lose the disagreements that are worth talking about."]
  - ["When does legal get involved with a vendor?", "Before anything is signed. They like to see the contract as soon as we have it, even if we may not go ahead."]
  - ["What if one of us knows somebody at {party}?", "Say so, and it goes in the notes. You only step out if it's family or money."]
  - ["Do we tell vendors our budget?", "No. We ask them to price the work as described, and compare that with the budget ourselves."]
  - ["Is there a write-up of how we handle {thing}?", "There's an old one. {Colleague} says about half of it is still true."]
  - ["How long do we keep vendor proposals?", "More or less for good. They're useful for comparison when the same vendor comes back a few years later."]
  - ["Do we check a vendor's finances?", "Finance runs a basic credit check. It takes them no time if you give them the legal name."]
  - ["Does a vendor get feedback afterward?", "If they ask. I keep it to a phone call and I don't quote anyone."]
outside_talk:
  - ["Who should we treat as our main contact?", "Me. If I'm out, {colleague} knows where everything stands."]
  - ["How does {company} usually make this kind of choice?", "A few of us score the proposal separately, then we compare notes. It's less formal than it sounds."]
  - ["Do you want slides?", "No need. We'd get much more out of watching you work through a real example."]
  - ["Can you share your budget?", "We don't, as a rule. Price it the way you'd price it for anyone."]
  - ["Could we see the scorecard?", "I can give you the headings. The weights stay with us."]
  - ["Is there much written down about {thing}?", "Some, and not all of it is current. I'll tell you which parts to trust."]
  - ["Do you use your own contract or the supplier's?", "We're happy to start from the supplier's. Our lawyer will have opinions."]
  - ["May we mention {company} to other prospects?", "No, please don't. That needs written permission, and it's not mine to give."]
  - ["What's the best way to send you documents?", "Straight to me, with the date in the file name. We've been burned by files called final."]
  - ["Is there a day that suits your group?", "{Day} is usually the least bad. Try {time}."]
  - ["Who knows {thing} best on your side?", "{Colleague}, by a distance. Go through me, though, so the answers end up in one place."]
  - ["Should we bring our technical people?", "Yes, please. Most of our questions are for the people who would be doing the work."]
  - ["Will we get feedback whichever way it goes?", "You will. I'll call you myself."]
  - ["What do suppliers tend to get wrong about you?", "They assume somebody here does this full time. Everyone involved has another job as well."]
sections:
  - heading: "[How we score|Scoring|Method]"
    sentences:
      - "Each scorer fills in a sheet alone before seeing anyone else's."
      - "Criteria and weights are fixed before the proposal is opened."
      - "Only what {party} has put in writing earns a mark."
      - "The way we handle {thing} today is scored on the same sheet."
      - "A very high or very low mark needs a sentence of explanation."
      - "The total is a guide for the discussion and binds nobody."
  - heading: "[Scope|What is being considered]"
    sentences:
      - "The question is limited to {thing}, whatever else {party} would like to sell us."
      - "We look at the service, the contract and the company behind them."
      - "Nobody's individual performance is under review."
      - "Work that other teams do around {thing} counts only where it would be affected."
      - "Features promised for a future date are treated as absent."
      - "Ideas that come up along the way go to {colleague} for another day."
  - heading: "[Dealing with the vendor|Contact with {party}]"
    sentences:
      - "Questions go to {contact} in batches, through one person."
      - "Nobody hints at a result, even to be polite."
      - "Examples we share have names and personal details removed."
      - "Gifts are declined, apart from the [pens|branded notebooks]."
      - "Anything important said on a call is confirmed in writing afterward."
      - "We don't show one vendor's material to another."
  - heading: "[References|Asking around]"
    sentences:
      - "We ask for customers of roughly our size."
      - "Reference calls are made without anyone from {party} on the line."
      - "We try to reach the person who deals with the vendor daily, who is rarely the one offered."
      - "Every reference gets the same questions."
      - "Notes are typed up the same day, hesitations included."
      - "Finance looks up the company's public filings."
  - heading: "[Keeping a record|What we keep]"
    sentences:
      - "The proposal, the scorecards and our questions live in one folder."
      - "The write-up should make sense to someone who joins {company} next year."
      - "Disagreement is recorded along with the result."
      - "Pricing from {party} is visible only to the scorers and finance."
      - "Drafts are labeled as drafts, since they have a habit of being quoted."
      - "{Colleague} can grant access to the folder."
checklists:
  - heading: "[Steps for a vendor review|Evaluation checklist]"
    sentences: ["Write down how we handle {thing} today.", "Agree on the criteria and their weights.", "Ask scorers to declare any tie to {party}.", "Get a confidentiality agreement signed.", "Read the exclusions before the summary.", "Call the references.", "Collect every scorecard before discussing any.", "Record the result and tell {contact}."]
  - heading: "[Before any call with {party}|Preparing for a vendor call]"
    sentences: ["Send the questions ahead.", "Pick an awkward real example involving {thing}.", "Strip names from anything to be shared.", "Invite someone who does the work daily.", "Choose a note taker.", "Keep the budget out of the conversation.", "Leave time at the end for what they skipped.", "Ask {contact} to confirm the answers in writing."]
