name: "deal"
weight: 2
natures: ["offering"]
counterpart: "customer"
led_by: ["sales"]
days: [12, 30]
pipeline: true
leads_to: ["launch", "renewal", "dispute"]
nouns: ["deal", "sales opportunity"]
mentions:
  - "the {org} deal for {thing}"
  - "the {name} deal with {party}"
  - "the deal with {party} for {thing}"
  - "our deal with {party} on {thing}"
  - "the new deal with {party} on {thing}"
  - "the deal with {party} covering {thing}"
events:
  - "the {when} {name} deal with {party}"
  - "the {org} deal for {thing} in {when}"
  - "our {when} deal with {party} on {thing}"
  - "the {name} deal that we negotiated with {party} in {when}"
  - "the {when} sales opportunity with {party} for {thing}"
  - "the deal on {thing} that we pitched to {party} in {when}"
series: ["{name} deals"]
recaps:
  - "we were negotiating a deal with {party} on {thing}"
  - "{party} had a deal in the works with us for {thing}"
  - "we worked a sales opportunity at {party} for {thing}"
  - "a deal for {thing} was on the table with {party}"
scenes:
  - "we were trying to sell {party} a new arrangement for {thing}"
  - "we pitched {party} for new business around {thing}"
  - "we were courting {party} as a buyer of {thing}"
  - "our sales people were working on getting {party} to sign something new for {thing}"
  - "we were haggling with {party} over a new sale involving {thing}"
  - "{party} was in talks with us about buying into {thing}"
  - "we put a sales proposal in front of {party} for {thing}"
reasons:
  - "I'm studying how we sell before I take on accounts of my own."
  - "I'm cleaning up account records, and this one is patchy."
  - "I'd like a real example for the sales playbook."
  - "I'm doing a win-loss write-up."
  - "I want the history straight before I speak to anyone on the account."
attributes:
  deal_need:
    label: "customer need"
    type: "clause"
    cues: ["need", "prompted", "driver", "motivation", "came about"]
    values:
      - "the opening of a second location across town"
      - "a merger that left two sets of suppliers doing the same job"
      - "a board instruction to work with fewer outside suppliers"
      - "a large new client that demands written supplier commitments"
      - "the retirement of the one person who handled it in-house"
      - "a busy season that overwhelmed the old arrangement last year"
      - "another supplier's decision to pull out of the region"
      - "a new finance chief who wants costs known a year ahead"
      - "a hiring freeze that rules out doing the work internally"
      - "an insurer's demand that informal arrangements be put in writing"
      - "three departments ordering separately without telling each other"
      - "a move to new premises with far less back-office space"
      - "a government contract that comes with strict reporting duties"
      - "a planned expansion into two neighboring states"
      - "a run of expensive last-minute orders over the winter"
      - "a spin-off that ends access to the parent company's contracts"
      - "a switch to seven-day opening at the main location"
      - "a lender's request to see all supplier costs under contract"
    say:
      - "The [underlying|real|business] need [comes from|stems from] {value}."
      - "What prompted the [inquiry|customer's interest] was {value}."
      - "The [main|business] driver for the customer is {value}."
      - "The inquiry came about because of {value}."
      - "The motivation for buying [is|turned out to be] {value}."
      - "It took some asking, but the need behind the [request|inquiry] traces back to {value}."
      - "As it was explained to us [at the outset|in the first conversation], the interest in {thing} was prompted by {value}."
    prompt: ["Why are they looking at this now?", "What's behind the interest?", "Do we know what prompted them to ask?", "Where [did|does] the need come from?"]
    ask:
      - "What customer need [was behind|led to] {event}?"
      - "What prompted the customer's interest in {event}?"
      - "In {event}, what was the customer's motivation for buying?"
      - "What was the business driver on the customer's side for {event}?"
    follow: ["what prompted the customer's interest", "what customer need was behind the inquiry", "what was the customer's motivation for buying"]
    reworded: ["why was the customer looking to buy in the first place", "what was going on at the customer's end that led to the inquiry", "what had got the customer shopping around"]
    indirect: ["what prompted their interest", "what need the customer came to us with"]
    terse: ["customer's need", "buying motivation"]
    answer: "The customer's need came from {value}."
  deal_objection:
    label: "main objection"
    type: "clause"
    cues: ["objection", "objected", "sticking point", "pushback", "reservation"]
    say:
      - "The [main|chief|biggest] objection was {value}."
      - "The sticking point [was|turned out to be] {value}."
      - "Most of the pushback was [about|over] {value}."
      - "The customer objected [above all|mainly] to {value}."
      - "The one serious reservation about our proposal was {value}."
      - "Once the small stuff was cleared away, the objection that [remained|mattered] was {value}."
      - "Plenty of comments came back on the draft for {thing}, but the only real sticking point was {value}."
    prompt: ["What [was|is] the sticking point?", "What did they push back on?", "Which part of the proposal went down badly?", "What's the main objection?"]
    ask:
      - "What was the customer's main objection [in|during] {event}?"
      - "What was the sticking point in {event}?"
      - "What did the customer push back on [most|hardest] in {event}?"
      - "In {event}, what reservation did the customer have about our proposal?"
    follow: ["what was the customer's main objection", "what was the sticking point", "what was the pushback about"]
    reworded: ["what didn't the customer like about our offer", "which part of the proposal made the customer hesitate", "what was the customer most unhappy with in the draft"]
    indirect: ["what [the customer objected to|the sticking point was]", "where we got pushback"]
    terse: ["main objection", "sticking point"]
    answer: "The main objection was {value}."
  deal_concession:
    label: "concession offered"
    type: "clause"
    cues: ["concession", "conceded", "sweetener", "gave ground", "compromise"]
    say:
      - "Our concession was {value}."
      - "We conceded {value}."
      - "As a [compromise|concession], we [offered|put forward] {value}."
      - "The sweetener from our side was {value}."
      - "We gave ground [in one place|on one point], by offering {value}."
      - "To get to a signature, the concession we put on the table was {value}."
      - "After some back and forth about what we could live with, the compromise we [offered|settled on] was {value}."
    prompt: ["What concession did we make?", "What did we offer to get past their objection?", "What [is|was] the compromise?", "Did we throw anything in to get it signed?"]
    ask:
      - "What concession did we [make|offer] in {event}?"
      - "What did we concede to close {event}?"
      - "What compromise did we offer the customer in {event}?"
      - "In {event}, what did we offer as a sweetener?"
    follow: ["what concession did we make", "what compromise did we offer", "what did we concede"]
    reworded: ["what did we give the customer to win the business", "what did we throw in to get a yes", "how did we meet the customer halfway"]
    indirect: ["what we conceded", "which [sweetener|compromise] we offered"]
    terse: ["concession [offered|we made]", "sweetener"]
    answer: "The concession was {value}."
  deal_value:
    label: "annual contract value"
    type: "quantity"
    unit: "$"
    range: [18000, 260000, 500]
    revisable: true
    cues: ["value", "worth", "a year", "annual", "per year"]
    say:
      - "The deal is worth {value} a year."
      - "[Annual|The annual] contract value is {value}."
      - "The contract [comes to|works out to] {value} per year."
      - "We have the annual value [down at|at] {value}."
      - "On the volumes we were given, the business is worth {value} [a year|per year]."
      - "Counting only what recurs, the agreement for {thing} [adds up to|totals] {value} a year."
      - "With every recurring line added up and tax left out, the annual figure is {value}."
    prompt: ["How big is the deal per year?", "What does it come to per year?", "What's the annual contract value?", "What's the contract worth per year?"]
    ask:
      - "What is the annual contract value of {event}?"
      - "How much is {event} worth [per|a] year?"
      - "What annual value did we put on {event}?"
      - "How much does {event} bring in per year?"
    follow: ["what is the annual contract value", "how much is the contract worth per year", "what does the contract come to a year"]
    reworded: ["how much recurring revenue does the contract mean for us", "what will the customer pay us every twelve months", "how much money does the contract bring in yearly"]
    indirect: ["what the contract is worth [per|a] year", "how much it comes to annually"]
    terse: ["annual [contract |]value", "yearly contract value"]
    answer: "The annual contract value is {value}."
  deal_setup_fee:
    label: "setup fee"
    type: "quantity"
    unit: "$"
    range: [750, 6500, 50]
    revisable: true
    cues: ["setup", "one-time", "onboarding", "up front"]
    say:
      - "Setup is {value}."
      - "The setup fee [is|comes to] {value}."
      - "There is a one-time [fee|charge] of {value}[| for setup]."
      - "Onboarding is [billed|charged] once, at {value}."
      - "We charge {value} up front to get everything [set up|in place]."
      - "Apart from the recurring charges, the first invoice carries a setup fee of {value}."
      - "The one-time fee, which covers our work in getting the account ready for {thing}, is {value}."
    prompt: ["Is there a setup fee?", "Anything to pay up front?", "What about one-time costs?", "What does onboarding cost?"]
    ask:
      - "What is the setup fee [in|for] {event}?"
      - "How much is the one-time fee in {event}?"
      - "What are we charging for onboarding under {event}?"
      - "How much does the customer pay up front for setup in {event}?"
    follow: ["what is the setup fee", "how much is the one-time charge", "what does onboarding cost the customer"]
    reworded: ["what does the customer pay just to get started", "how much is the initial charge that doesn't recur", "what are we billing for getting the account ready"]
    indirect: ["what we're charging for setup", "how much the one-time fee is"]
    terse: ["[setup|one-time] fee", "onboarding charge"]
    answer: "The setup fee is {value}."
  deal_term:
    label: "contract length"
    type: "quantity"
    unit: "months"
    range: [12, 51, 3]
    cues: ["term", "length", "runs for", "commitment", "duration"]
    say:
      - "The term is {value}."
      - "The [contract|agreement] runs for {value}."
      - "Contract length is {value}."
      - "The contract is a commitment of {value}[| on both sides]."
      - "The paperwork is [drawn up|written] for an initial term of {value}."
      - "The agreement on {thing} runs for {value}, counted from the day it takes effect."
      - "All the pricing assumes a contract length of {value}, and the order form says so."
    prompt: ["How long is the contract?", "What's the contract term?", "How long a commitment is it?", "How long does the agreement run?"]
    ask:
      - "How long is the contract term in {event}?"
      - "What contract length was set for {event}?"
      - "How many months does the contract from {event} run for?"
      - "How long a commitment is the customer making in {event}?"
    follow: ["how long is the contract term", "what is the contract length", "how many months is the commitment"]
    reworded: ["how long is the customer tied in", "how many months is the customer signing up for", "how long is the agreement meant to last"]
    indirect: ["how long the contract runs", "how many months they're committing to"]
    terse: ["contract [length|term]", "term in months"]
    answer: "The contract length is {value}."
  deal_start:
    label: "contract start date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["start", "starts", "effect", "effective", "begins"]
    say:
      - "The contract starts on {value}."
      - "[Start|The start] date is {value}."
      - "The new terms take effect on {value}."
      - "The agreement is effective [from|as of] {value}."
      - "The contract period begins on {value}[| and no sooner]."
      - "The order form gives {value} as the start date for the new terms on {thing}."
      - "Nothing is charged under the agreement until it takes effect, which is on {value}."
    prompt: ["When does the contract start?", "What's the effective date?", "When do the new terms kick in?", "From what date does the agreement apply?"]
    ask:
      - "What is the contract start date for {event}?"
      - "When do the terms from {event} take effect?"
      - "On what date does the contract from {event} start?"
      - "What effective date was set in {event}?"
    follow: ["when does the contract start", "what is the effective date", "when do the new terms take effect"]
    reworded: ["when does the agreement kick in", "what is the first day under the new contract", "from what day do the new terms apply"]
    indirect: ["when the contract [starts|begins]", "which day the terms take effect"]
    terse: ["[contract start|effective] date"]
    answer: "The contract start date is {value}."
  deal_sponsor:
    label: "executive sponsor"
    type: "person"
    senior: true
    cues: ["sponsor", "sponsoring", "sponsors", "executive"]
    say:
      - "{value} is [the|our] executive sponsor."
      - "Our sponsor for this one is {value}."
      - "{value} [agreed|has agreed] to sponsor it from our side."
      - "The executive sponsor at {company} is {value}."
      - "{value} is sponsoring the sale[| for us]."
      - "For anything that needs a senior voice, the executive sponsor is {value}."
      - "We asked {value} to act as sponsor for the sale, and got a yes the same day."
    prompt: ["Who's the exec sponsor?", "Is anyone senior attached to this?", "Who's sponsoring it?", "Which manager is backing it?"]
    ask:
      - "Who [is|was] our executive sponsor for {event}?"
      - "Who sponsored {event} on our side?"
      - "Which manager acted as sponsor for {event}?"
      - "Who was named executive sponsor on {event}?"
    follow: ["who was our executive sponsor", "who sponsored the sale on our side", "which manager was the sponsor"]
    reworded: ["which of our senior people was backing the sale", "who from our leadership put their weight behind the sale", "who was the senior name attached to the sale on our side"]
    indirect: ["which executive sponsored it", "who our [exec |]sponsor was"]
    terse: ["[executive|exec] sponsor"]
    answer: "The executive sponsor is {value}."
cases:
  - {deal_objection: "the lack of any way to leave early", deal_concession: "a free exit at the halfway point of the contract"}
  - {deal_objection: "having to pay each quarter in advance", deal_concession: "monthly billing in arrears at no extra charge"}
  - {deal_objection: "our right to raise prices at short notice", deal_concession: "a price freeze for the life of the contract"}
  - {deal_objection: "the minimum spend applying in slow months", deal_concession: "the right to carry unused minimums into the next quarter"}
  - {deal_objection: "the low ceiling on our liability", deal_concession: "a liability cap at twice our usual level"}
  - {deal_objection: "having to go through a general help line", deal_concession: "a named account manager with a direct number"}
  - {deal_objection: "the absence of any penalty if we fall short", deal_concession: "automatic credits for any month with missed service targets"}
  - {deal_objection: "the clause that extends the contract automatically", deal_concession: "wording that makes any extension subject to written consent"}
  - {deal_objection: "paying two suppliers during the changeover", deal_concession: "a first month free of recurring charges"}
  - {deal_objection: "the exclusivity wording in our standard contract", deal_concession: "written permission to keep a second supplier"}
  - {deal_objection: "our freedom to pass work to subcontractors", deal_concession: "a veto over any subcontractor we bring in"}
  - {deal_objection: "the short window for paying invoices", deal_concession: "an extra thirty days to pay each invoice"}
  - {deal_objection: "sister companies being left out of the pricing", deal_concession: "the same prices for every company in the group"}
  - {deal_objection: "help being available only in office hours", deal_concession: "evening and weekend phone coverage at no charge"}
  - {deal_objection: "the steep rates for going over the agreed volume", deal_concession: "standard rates on any volume above the allowance"}
  - {deal_objection: "the security deposit in our standard terms", deal_concession: "a waiver of the deposit in return for bank references"}
  - {deal_objection: "our right to use customer names in advertising", deal_concession: "a ban on publicity without written approval"}
  - {deal_objection: "getting one combined invoice with no breakdown", deal_concession: "separate itemized invoices for each cost center"}
beats:
  - name: "discovery"
    purpose: "Report a first conversation with the customer and decide whether the sale is worth pursuing."
    stage: "open"
    sources: ["hubspot", "fireflies", "google_drive"]
    states: ["deal_need"]
    titles:
      - "{Party} is asking about {thing}"
      - "First conversation with {party} about {thing}"
      - "Possible {name} deal with {party}"
      - "{Org}: [discovery|qualification] notes on {thing}"
      - "New [lead|interest] from {party} for {thing}"
      - "Should we quote {party} for {thing}?"
    open:
      - "We have had a first [proper|real] conversation about {event}."
      - "{Event} [looks real|has legs], going by what {contact} told us."
      - "It's early, but {event} is [worth tracking|now in the pipeline]."
      - "{Contact} has been in touch, and we have started work on {event}."
      - "We know enough about {event} to decide whether to put time into it."
      - "A first call with {contact} ran [long|well over] and turned into {event}."
      - "There is a new entry in the pipeline: {event}."
    points:
      - "{Contact} [came with a written list of questions|had clearly read up on {thing}], which is usually a good sign."
      - "No prices were given, although {contact} asked for a rough figure more than once."
      - "{Party} is [probably|almost certainly] talking to someone else as well, but wouldn't say who."
      - "{Contact} can recommend us but can't sign."
      - "There is [a budget|money set aside], of a size nobody would tell us."
      - "{Colleague} has worked with {party} before and says they are [slow to decide and quick to pay|polite, thorough and never in a hurry]."
      - "What we have on volumes so far is {contact}'s [memory|best guess], so it shouldn't go into a quote."
      - "Nothing they described is outside what we already do for other customers."
    exchanges:
      - ["Did they come to us or did we go to them?", "They came to us. {Contact} [wrote in|left a message] asking for a call, and already had a fair idea of what they wanted."]
      - ["Is this real, or do they just want a number to compare with someone else's?", "I think it's real. They went into a lot of detail and asked what the next step would be."]
      - ["Who else was there from {party}?", "Someone from their finance side, who didn't say much but took a lot of notes. I expect they'll be the one checking our figures."]
      - ["Do they understand how we [charge|bill] for {thing}?", "Roughly. We went through a simple example together, and the proposal should have another one using their own figures."]
      - ["Have you promised them anything?", "Only that we'd follow up. I didn't give any prices or dates, and I said we'd need their real volumes first."]
      - ["Want me [along|to join] next time?", "Yes please. {Contact} gets into detail quickly, and there were a couple of questions I had to take away.", "Send me the questions and I'll come prepared."]
    objections:
      - ["We've quoted people like {party} before and heard nothing back.", "I know. I'll keep the effort small until they send real figures.", "Okay, that I can live with."]
      - ["I'm not sure we have room to take on more right now.", "I asked {colleague}, who says it's tight but [doable|manageable] as long as we get some notice.", "Then let's check again before we send a price."]
    next:
      - "ask {contact} for [last year's|their actual] volumes"
      - "find out who signs at {party}"
      - "[book|set up] a second call for {day}"
      - "send {contact} the [overview|one-pager] on {thing}"
      - "ask {colleague} about our history with {party}"
      - "add {party} to the [forecast|pipeline] as early stage"
  - name: "proposal"
    purpose: "Review the priced proposal before it goes to the customer."
    stage: "active"
    sources: ["hubspot", "google_drive", "confluence", "jira"]
    states: ["deal_value", "deal_sponsor"]
    titles:
      - "Draft proposal for {party} on {thing}"
      - "Numbers for the {org} {name} deal"
      - "{Org} quote for {thing}: [please check|ready for review]"
      - "What we plan to offer {party} on {thing}"
      - "Margin check on the {org} {name} deal"
      - "{Name} proposal for {party}, [first|internal] draft"
    open:
      - "The proposal for {event} is [drafted|written] and needs a second reader."
      - "We have numbers for {event}."
      - "{Contact} sent the volumes, so we were able to price {event}."
      - "Before anything goes out on {event}, the proposal [needs|could use] a last read."
      - "Pricing for {event} is done, apart from the formatting."
      - "We have finished the pricing sheet for {event}."
      - "{Event} has reached the proposal stage."
    points:
      - "The margin is [decent|acceptable] as long as their volumes are near what they told us."
      - "We started from the standard template and cut the pages that do not apply to {party}."
      - "{Colleague} [reran|rebuilt] the sums separately and landed in the same place."
      - "There is one option in it, because {contact} asked us not to send a menu."
      - "The section on {thing} is written for someone at {party} who has never met us."
      - "The pricing is in line with what [similar|comparable] accounts pay."
      - "We have left [a little|some] room to negotiate."
      - "Our cost figures are from last quarter, and finance says they are still [good|close enough]."
    exchanges:
      - ["Whose volumes are these, theirs or ours?", "Theirs, [rounded down|with the best month taken out], so that we aren't relying on everything going as well as they hope."]
      - ["Has finance seen the proposal?", "Yes, they went through the pricing sheet and had no changes to the numbers, only to how the table is laid out."]
      - ["What if they use far less than they say?", "Then the margin is thin, but we don't lose money. That case is in the pricing sheet, next to the main one."]
      - ["Why is there another customer's name [on the last page|in the header]?", "That's left over from the proposal I started from. I'll fix it now and search the whole file for any others.", "Thanks. Check the file name too."]
      - ["Are we sending it cold or talking them through it?", "Talking them through it. Otherwise {contact} will go straight to the total without seeing what's included."]
      - ["Is this the standard wording for {thing}?", "Yes, word for word from the template. Only the summary and the pricing table were written for {party}.", "Then I'll concentrate on those."]
    objections:
      - ["I think we're going in too low.", "It clears the margin floor, and if we go in much higher I don't think we'll get a second conversation.", "Okay, but don't go any lower without asking."]
      - ["It's too long. {Contact} won't get past the summary.", "The summary has everything {contact} needs. The rest is for their lawyer.", "[Fair.|Then put the table in the summary.]"]
    next:
      - "[proofread|tidy up] the proposal and send it to {contact}"
      - "get {colleague} to check the totals once more"
      - "write down the volume assumptions for {thing}"
      - "find a time to take {party} through it"
      - "save the pricing sheet to the {org} account folder"
      - "cut the summary down to one page"
  - name: "walkthrough"
    purpose: "Take the customer through the proposal and answer their questions."
    stage: "active"
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["deal_term", "deal_setup_fee"]
    titles:
      - "Our proposal to {party} for {thing}"
      - "{Company} and {party}: terms for {thing}"
      - "Going through the {name} proposal with {contact}"
      - "{Org} questions on the {name} proposal"
      - "Proposed {name} deal for {party}"
      - "The offer on {thing}, [line by line|in detail]"
    open:
      - "Thanks for [making time for|your patience with] the proposed deal on {thing}."
      - "We'd like to take you through the deal we have in mind for {thing}."
      - "As promised, we have worked out a deal on {thing} from the figures you gave us."
      - "The {name} deal is ready for you to look over."
      - "A few parts of the deal for {thing} deserve more explanation than the order form gives them."
      - "You asked what a deal on {thing} would look like in practice."
      - "We've kept the terms of the deal on {thing} as [simple|short] as we could."
    points:
      - "Everything is based on the volumes you sent, so please tell us if those [look stale|were a rough guess]."
      - "Prices are shown before tax."
      - "The order form is the part to read closely, since it [overrides|takes priority over] the general terms."
      - "Nothing binds you until both sides have signed."
      - "If your [lawyer|legal team] has edits, tracked changes are much easier for us than a fresh copy."
      - "{Colleague} worked on the figures for {thing} and is happy to go through them with your finance people."
      - "We left out the extras you said you wouldn't use."
      - "We would much rather hear now if something in it [bothers you|won't get past your management]."
    exchanges:
      - ["Can I share this with my [director|finance team]?", "Of course. We only ask that it stays inside your company."]
      - ["Is there anything we'd be billed for that isn't listed?", "No. If it isn't on the order form we can't charge for it, and anything you add later would be agreed in writing first."]
      - ["Could we talk to another customer about {thing}?", "Yes. Let me ask them first, and I should have a name for you by {day}."]
      - ["How much work is this on our side?", "Some forms and a couple of calls, and we do the rest. I can send you a list of exactly what we'd need and from whom.", "Please do. I'll have to book people's time for it."]
      - ["Can I get the pricing table as a spreadsheet?", "Sure, I'll send it [today|this afternoon] with the formulas left in, so that you can try other volumes."]
      - ["When do you need an answer?", "There's no hard deadline. A first reaction by {day} would help us plan, even if it's only a list of questions."]
    objections:
      - ["This is more paperwork than I expected.", "Most of it is standard terms. The part that's about you fits on a page.", "All right, I'll [start there|read that page first]."]
      - ["I can't give you any kind of answer until my director has read it.", "Understood. Would a short summary in plain English help?", "It would, yes. One page if you can."]
    next:
      - "send over an editable copy of the order form"
      - "line up a reference customer for {thing}"
      - "write a one-page summary for your management"
      - "check back with you on {day}"
      - "put {colleague} in touch with your finance team"
      - "send the pricing table as a spreadsheet"
  - name: "negotiation"
    purpose: "Work through the customer's response to the proposal and record what we offer in return."
    stage: "active"
    chance: 0.95
    sources: ["hubspot", "fireflies", "google_drive", "linear"]
    states: ["deal_objection", "deal_concession"]
    titles:
      - "{Party} came back on the {name} proposal"
      - "Negotiating with {party} on {thing}"
      - "{Org} markup of the {name} contract"
      - "Our answer to {party} on {thing}"
      - "Getting the {org} {name} deal unstuck"
      - "Where we stand with {party} on {thing}"
    open:
      - "{Contact} [came back|got back to us] on {event}, and it wasn't a plain yes."
      - "We have been through a round of [haggling|negotiation] on {event}."
      - "{Event} has hit a bump, though not a [big|fatal] one."
      - "The marked-up contract for {event} is back, with [plenty of|a fair amount of] red in it."
      - "{Event} has moved on to the contract wording."
      - "We have answered the customer's comments on {event}."
      - "It took a long phone call to keep {event} on track."
    points:
      - "{Contact} is still on our side and was [a little embarrassed|almost apologetic] about the markup."
      - "Most of their edits are cosmetic, and we can accept those as they are."
      - "Nobody at {party} has threatened to walk away."
      - "Whatever we give here is for {party} only and stays out of the template."
      - "Their lawyer [works part-time|is an outside one], so we should keep the number of rounds down."
      - "{Colleague} has checked that we can deliver everything in our reply."
      - "We told {contact} plainly that there isn't [another round|much more] in us."
      - "The description of {thing} came back without a single mark on it."
    exchanges:
      - ["Is their objection serious, or are they just trying it on?", "It's serious. {Contact} brought it up first and came back to it at the end, and hardly mentioned anything else."]
      - ["Has legal seen our answer?", "Yes. They tightened the wording a little and said it's fine as long as it stays specific to this contract."]
      - ["Will other customers want the same?", "They might if they heard about it, but the contract is confidential and we aren't putting it in the template."]
      - ["Are there more demands coming after this one?", "I asked {contact} exactly that and was told no. It was only on the phone, so I'll repeat it in my cover note."]
      - ["Which version of the contract are we working from?", "The one that {colleague} saved in the {org} account folder. Please don't edit the copies attached to older mails."]
      - ["How did {contact} take our reply?", "[Pretty well.|Better than I expected.] It still has to go up a level at {party}."]
    objections:
      - ["We gave in too quickly.", "Maybe. But another round with their lawyer would cost more than [this does|we'd get back].", "Next time let them wait a day, at least."]
      - ["I don't like one-off terms. Somebody has to remember them.", "It'll be at the top of the {org} account record, and I'll tell {colleague} myself.", "[Okay. Do both.|All right, as long as it's written down.]"]
    next:
      - "send {contact} a clean copy with our wording"
      - "note the exception on the {org} account"
      - "accept the harmless edits in the {name} contract"
      - "[call|chase] {contact} on {day} if we hear nothing"
      - "ask legal for a last read"
      - "tell {colleague} what we offered {party}"
  - name: "forecast"
    purpose: "Check the deal's standing for the sales forecast."
    stage: "active"
    chance: 0.3
    sources: ["hubspot", "fireflies", "google_drive"]
    revises: ["deal_value"]
    titles:
      - "Forecast check on the {org} {name} deal"
      - "Pipeline review: {party} and {thing}"
      - "Can we count on {party} for {thing}?"
      - "{Org} {name} deal ahead of signature"
      - "Status of the {name} deal with {party}"
      - "{Org} order form for {thing}, last look"
    open:
      - "{Boss} wants to know where {event} stands."
      - "{Event} came up in the pipeline review."
      - "We went over {event} for the forecast."
      - "Finance is [closing|locking] the forecast and asked about {event}."
      - "{Event} is [close to|not far from] signature."
      - "We checked the order form for {event} line by line."
      - "There is little left to do on {event} except wait for the signature."
    points:
      - "{Contact} says that the order form is waiting for a signature on their side."
      - "We are calling it likely, and it counts as won only when it's signed."
      - "They have sent us their new supplier form, which is a good sign."
      - "{Party} is answering mail the same day."
      - "{Colleague} has penciled in the work on {thing} without committing anyone."
      - "The person who signs for {party} is [traveling|out] until {day}."
      - "The credit check came back [clean|with nothing of interest]."
      - "No new names have turned up on their side."
    exchanges:
      - ["How confident are you that they'll sign?", "Fairly confident. Nobody on their side is raising anything new, and the questions we get now are about admin."]
      - ["When did you last hear from {contact}?", "Earlier this week. It was a short note to say that it's moving and that they don't need anything more from us on the terms."]
      - ["Is anything waiting on us?", "Only their supplier form. It asks for bank and insurance details, so {colleague} is getting those from finance."]
      - ["Can I tell {boss} it's done?", "Please say that it's close. I don't want it reported as won until we have the signed copy in hand."]
      - ["Would a nudge from someone senior help?", "Not yet, it would look as if we were worried. If we've heard nothing by {day}, I'll take you up on it."]
      - ["Does the order form match the pricing sheet?", "Yes, they were compared line by line this morning, and the totals agree."]
    objections:
      - ["I'd leave {party} out of the forecast until there's ink.", "It's only marked as likely, and the delivery side needs to see it coming. If it stalls I'll take it out.", "All right, as long as it isn't counted as won."]
      - ["We're chasing {contact} too often.", "{Contact} asked for reminders, because it helps with pushing things along internally. I'll ease off if that changes.", "Oh, I didn't know that. Carry on."]
    next:
      - "bring the forecast entry for {party} up to date"
      - "return the {org} supplier form"
      - "give {boss} a short status on {day}"
      - "get the {name} order form ready for signature"
      - "confirm the signer's name and title with {contact}"
      - "warn {colleague} that this is about to land"
  - name: "signed"
    purpose: "Announce the signed contract and hand it over to the people who will deliver and bill it."
    stage: "done"
    sources: ["hubspot", "confluence", "jira", "linear"]
    states: ["deal_start"]
    titles:
      - "{Party} has signed for {thing}"
      - "Closed: the {org} {name} deal"
      - "Handover of the {name} deal with {party}"
      - "Set up {party} on the new terms for {thing}"
      - "Signed {org} contract for {thing}"
      - "We won the {org} {name} deal"
    open:
      - "{Event} is signed."
      - "We have closed {event}."
      - "Both signatures are on {event}[, at last|]."
      - "{Contact} has sent back the signed paperwork for {event}."
      - "{Event} is won and [moves|goes] over to the people who have to deliver it."
      - "The contract for {event} came back signed, with no further edits."
      - "Good news on {event}: it's done."
    points:
      - "The signed copy is in the {org} account folder, and it's the only version anyone should quote from."
      - "{Colleague} did [most of the unglamorous work|the spreadsheet work] on this and deserves the thanks."
      - "Billing still has to enter the terms for {thing}."
      - "{Contact} remains our day-to-day person at {party}."
      - "Everything we promised is in the contract, with no side letters."
      - "{Party} wants its own reference on every invoice and will [return|bounce] any that lack it."
      - "The first few weeks will decide what they think of us, so their questions get answered [quickly|the same day]."
      - "{Contact} said that quick, straight answers counted for a lot."
    exchanges:
      - ["Is it really signed, or just agreed on the phone?", "Really signed, by both sides. The copy is in the {org} account folder if you want to see it.", "Great, congratulations."]
      - ["Does billing know?", "Yes, {colleague} has the order form and will enter the terms before the first invoice is due."]
      - ["Any last-minute surprises?", "We had their [legal name|address] slightly wrong on the order form. It was corrected before anyone signed, and that was all."]
      - ["Is there more to sell them later?", "Probably, but I'd leave it for a few months. Let's get {thing} right first and see what they ask about."]
      - ["Who tells the people doing the work?", "I do, on {day}. I'd like them to hear it from us before they hear it from {contact}."]
      - ["Anything you'd do differently?", "Get the contract to their lawyer sooner. We could have sent the general terms while we were still working on the price."]
    objections:
      - ["The delivery side is hearing about this rather late.", "That's fair. I didn't want to book anyone's time for something unsigned.", "I understand, but even a rough heads-up would help next time."]
      - ["I wouldn't call it finished until they've paid an invoice.", "Agreed. I'm keeping it on my list until the first one has gone out and been paid without a query.", "Good, let me know if it gets stuck."]
    next:
      - "mark the {org} deal as won"
      - "give billing the signed terms for {thing}"
      - "[book|arrange] a kickoff with {contact}"
      - "write the handover note for {colleague}"
      - "send {contact} the countersigned copy"
      - "put a reminder in the calendar to check the first invoice"
talk:
  - ["Where do we keep the current price list?", "In the sales folder. Always open it from there, because saved copies go out of date without anyone noticing."]
  - ["Who can approve a nonstandard term?", "A manager, in writing, before it's offered to the customer. The approval gets filed with the contract."]
  - ["What's {contact} like to work with?", "Direct and well prepared. {Contact} reads everything we send and would rather settle questions by phone."]
  - ["Do we run a credit check even if we know them?", "Yes, before every new contract. Finance does it, and it's usually back the same day."]
  - ["Does every call with a customer have to be logged?", "Anything where a price or a promise came up does. A couple of lines on the account is enough."]
  - ["Can we sign on a customer's own contract form?", "We can, but legal has to read all of it, so it takes much longer than using ours."]
  - ["Who covers {party} when you're out?", "{Colleague} does. The account notes should be enough to go on, and I bring them up to date before I leave."]
  - ["When does a sale count toward the quarter?", "When both sides have signed. A verbal yes can go in the forecast, but finance won't book it."]
  - ["Do customers usually understand {thing} the first time?", "About half do. A worked example [helps more than the brochure|gets the rest there]."]
  - ["Is there a decent past proposal to borrow from?", "{Colleague} has a good one. Check the names before you reuse it."]
  - ["Do we ever turn business down?", "Now and then, when the margin isn't there or we couldn't do the work well. We try to say so early."]
  - ["How early should the delivery people hear about a sale?", "Before the price goes out, ideally. They spot costs that we don't."]
outside_talk:
  - ["Do you have other customers our size?", "Yes, several. You'd be neither the biggest nor the smallest."]
  - ["Do you accept electronic signatures?", "We do, and we prefer them. Tell me who will be signing and I'll send it straight to them."]
  - ["Can you fill in our supplier questionnaire?", "Yes, send it over. {Colleague} has answered most of those questions before, so it's usually quick."]
  - ["Can we see proof of insurance?", "Of course. I'll ask for a current certificate."]
  - ["Who sees the figures we give you?", "The people pricing the work, and finance. They don't leave {company}."]
  - ["Can our own reference go on the invoices?", "Yes. Give it to us before the first one and it carries over."]
  - ["What if we want to add something later?", "That's a one-page amendment. We wouldn't reopen the whole contract."]
  - ["How did you arrive at the pricing for {thing}?", "Mostly from volume and how evenly it's spread. I can show you a worked example if that helps."]
  - ["Could we come and meet the team?", "Please do. {Day} tends to be calmest."]
  - ["What do customers tend to get wrong about {thing}?", "They estimate from their busiest month. A full year of figures gives a much better picture."]
  - ["Do you need anything from our finance people?", "The exact legal name and an address for invoices. It's surprising how often the name is wrong."]
  - ["Which document wins if they disagree?", "The order form. The general terms only fill the gaps."]
  - ["What happens if I leave or change jobs?", "The contract is with your company, so it carries on. We'd take your successor through it."]
  - ["Can you take bank transfers?", "Yes. The details are on each invoice, and if you ever get a mail saying they've changed, call us first."]
sections:
  - heading: "[How we qualify|Qualifying a sale]"
    sentences:
      - "We write a proposal only after speaking to someone who will live with the result."
      - "Volumes for {thing} should come from the customer's records, since people remember their busiest month."
      - "We ask early who signs, because it is rarely the person who called."
      - "An inquiry with no budget behind it gets a price list and a friendly note."
      - "If the fit is poor we say so in the first week."
      - "Each conversation with {party} is logged on the account the same day."
  - heading: "[Pricing rules|How we price]"
    sentences:
      - "Every quote for {thing} is built from the current price list."
      - "A second person checks the sums before they leave the building."
      - "Finance sets the margin floor, and going under it takes a manager's written approval."
      - "Assumptions are written next to the figures that depend on them."
      - "We don't give ballpark numbers on the phone, as they come back later as promises."
      - "Tax is always shown separately."
  - heading: "[Contract paperwork|Paperwork]"
    sentences:
      - "A contract is an order form plus our general terms."
      - "Legal reads any edit to the general terms, however small it looks."
      - "One person holds the working copy at any time."
      - "The customer's legal name is checked against the public register."
      - "Side letters are not used."
      - "Drafts stay in the {org} account folder after signature, clearly marked as drafts."
  - heading: "[Who does what|Roles]"
    sentences:
      - "The account owner is the single voice to {party} on price."
      - "Finance runs the credit check and confirms our costs."
      - "The people who will do the work get to see the scope before the customer does."
      - "{Colleague} keeps the proposal template and takes corrections."
      - "Questions from {contact} get an answer within a working day, even if it's only that we're finding out."
      - "Anyone going on vacation mid-negotiation names a stand-in first."
  - heading: "[After signature|Handover practice]"
    sentences:
      - "Billing works from the signed order form and nothing else."
      - "The handover note lists every way in which the contract differs from standard."
      - "Whoever sold it attends the kickoff."
      - "The first invoice under new terms for {thing} is checked by a person before it goes out."
      - "We call the customer after the first month, whether or not anything is wrong."
      - "Won or lost, the account gets a few honest lines on why."
checklists:
  - heading: "Before [a proposal goes out|sending a proposal]"
    sentences:
      - "Confirm the volumes with {contact} in writing."
      - "Price {thing} from the current list."
      - "Check the margin against the floor."
      - "Have someone else add up the table."
      - "Search the file for other customers' names."
      - "Spell out what is not included."
      - "Ask the delivery side whether the scope is realistic."
      - "Save a copy to the {org} account folder."
  - heading: "[Closing steps|At signature]"
    sentences:
      - "Check the legal name of {party}."
      - "Make sure the signer has the authority to sign."
      - "Compare the final copy with the last agreed draft."
      - "Get the credit check on file."
      - "Countersign and return a copy to {contact}."
      - "Pass the order form to billing."
      - "Record any nonstandard terms on the account."
      - "Book the kickoff."
