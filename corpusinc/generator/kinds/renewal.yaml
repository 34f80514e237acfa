name: "renewal"
weight: 1.5
natures: ["offering"]
counterpart: "customer"
led_by: ["sales", "success"]
days: [12, 30]
pipeline: true
leads_to: ["deal", "launch", "dispute"]
nouns: ["renewal", "contract renewal"]
mentions:
  - "the {org} renewal for {thing}"
  - "the {name} renewal with {party}"
  - "the renewal with {party} for {thing}"
  - "our renewal with {party} on {thing}"
  - "the contract renewal with {party} for {thing}"
  - "the renewal of our terms with {party} for {thing}"
events:
  - "the {when} {name} renewal with {party}"
  - "the {org} renewal for {thing} in {when}"
  - "our {when} contract renewal with {party} for {thing}"
  - "the {name} renewal that we negotiated with {party} in {when}"
  - "the renewal on {thing} that we worked on with {party} in {when}"
  - "the {when} renewal of our terms with {party} for {thing}"
series: ["{name} renewals"]
recaps:
  - "{party} was up for renewal on {thing}"
  - "we negotiated a renewal with {party} for {thing}"
  - "we worked through a contract renewal for {thing} with {party}"
  - "a renewal of {thing} was being discussed with {party}"
scenes:
  - "we were talking to {party} about staying on, as their contract was running out for {thing}"
  - "we had to get {party} to sign up again for {thing}"
  - "we wanted to keep {party}, whose agreement was nearly up on {thing}"
  - "we were working out another round of the contract that {party} already had for {thing}"
  - "we were getting {party} to extend their agreement on {thing}"
  - "{party} was deciding whether to re-sign with us for {thing}"
  - "it was time to re-up {party} on {thing}"
reasons:
  - "I'm looking into how well we keep customers."
  - "I'm reading up on accounts I might be covering."
  - "I'm filling gaps in the contract tracker."
  - "I have a similar negotiation to prepare for."
  - "Retention is the topic of a talk I'm giving."
attributes:
  renewal_spend:
    label: "annual spend on the old terms"
    type: "quantity"
    unit: "$"
    range: [16000, 240000, 500]
    cues: ["spend", "a year", "annual", "per year", "worth"]
    say:
      - "The outgoing contract is worth {value} a year."
      - "Annual spend [under|on] the old terms is {value}."
      - "Going into the renewal, the account [stood at|was at] {value} per year."
      - "At the old prices, spend [comes|adds up] to {value} a year."
      - "The account is worth {value} a year before any increase."
      - "Billing puts the annual spend on {thing} at {value} under the outgoing contract."
      - "The invoices under the old agreement come to {value} a year [before tax|net of credits]."
    prompt: ["How much do they spend with us on this per year?", "What's the annual spend on the old terms?", "What are they paying a year at the moment?", "What has it been worth per year?"]
    ask:
      - "What was the customer's annual spend going into {event}?"
      - "How much was the outgoing contract worth per year at the time of {event}?"
      - "Before {event}, how much was the customer paying a year?"
      - "What annual spend was the baseline for {event}?"
    follow: ["what was the customer's annual spend on the old terms", "how much was the outgoing contract worth a year", "what was the customer paying per year beforehand"]
    reworded: ["how much were we billing yearly at the old prices", "how much yearly revenue had the account been bringing in", "how big was the account in dollars going in"]
    indirect: ["what they spent a year under the old contract", "how much the outgoing contract was worth annually"]
    terse: ["annual spend on the old terms", "outgoing contract's yearly value"]
    answer: "Annual spend under the outgoing contract was {value}."
  renewal_expiry:
    label: "expiry date"
    type: "date"
    when: "future"
    cues: ["expiry", "expires", "expire", "runs out", "ends", "lapses"]
    say:
      - "The [old|outgoing] contract expires on {value}."
      - "Expiry of the old terms is {value}."
      - "The outgoing agreement runs out on {value}."
      - "The [old|outgoing] contract for {thing} ends on {value}."
      - "The old terms expire at close of business on {value}."
      - "According to the signed original, the agreement being renewed lapses on {value}."
      - "The date to keep in mind is {value}, when the outgoing contract [expires|runs out]."
    prompt: ["When does the old contract run out?", "What's the expiry date?", "Until when do the old terms run?", "When exactly is the current contract up?"]
    ask:
      - "When does the outgoing contract expire in {event}?"
      - "What is the expiry date of the old terms in {event}?"
      - "In {event}, on what date does the old agreement run out?"
      - "What contract expiry date were we working against in {event}?"
    follow: ["when does the old contract expire", "what is the expiry date of the outgoing terms", "on what date does the old agreement run out"]
    reworded: ["what is the last day of the old contract", "when is the previous agreement up", "until what day are the old terms good"]
    indirect: ["when the outgoing contract [expires|runs out]"]
    terse: ["old contract's expiry date", "outgoing contract's end date"]
    answer: "The outgoing contract expires on {value}."
  renewal_risk:
    label: "main risk"
    type: "clause"
    cues: ["risk", "threat", "worry", "danger", "churn"]
    values:
      - "a competitor offering the first quarter free"
      - "the departure of the manager who first brought us in"
      - "a cost-cutting drive ordered by new owners"
      - "a plan to bring the work in-house next year"
      - "lingering annoyance over a badly handled request last spring"
      - "a steady fall in volumes since the summer"
      - "a new rule that every contract goes out to bid"
      - "a parent company that uses a different supplier"
      - "the likely closure of the branch that relies on us most"
      - "having had three account managers in a single year"
      - "a consultant hired to question every supplier contract"
      - "a new director with close ties to one of our rivals"
      - "a budget that has been frozen since a poor quarter"
      - "the loss of the client that generated most of the demand"
      - "merger talks that have put long commitments on hold"
      - "a rival bundling the same thing with other services"
      - "senior management having little idea what we do"
      - "a reorganization that left nobody owning the budget"
    say:
      - "The main risk to the renewal [was|has been] {value}."
      - "Our biggest worry going in was {value}."
      - "The [chief|real] threat that we saw to keeping the account was {value}."
      - "We [logged|flagged] one churn risk, namely {value}."
      - "The main danger that we found for the account was {value}."
      - "We went through everything that could sink the renewal, and the risk that stood out was {value}."
      - "On {thing}, the risk we took [most seriously|seriously] was {value}."
    prompt: ["Did you find anything that could lose us this one?", "What came out as the [main|biggest] risk?", "Did the look at the account turn up any risk to the renewal?", "Did you come across any threat to the account?"]
    ask:
      - "What was the main risk to {event}?"
      - "What churn risk did we flag for {event}?"
      - "What was our biggest worry going into {event}?"
      - "What did we see as the chief threat to {event}?"
    follow: ["what was the main risk", "what churn risk did we flag", "what was the biggest threat to keeping the account"]
    reworded: ["why did we think the customer might leave", "what could have cost us the account", "what made us nervous about keeping the customer"]
    indirect: ["what the main risk was", "what we saw as the threat to the account"]
    terse: ["[main|churn] risk"]
    answer: "The main risk was {value}."
  renewal_uplift:
    label: "price uplift"
    type: "quantity"
    unit: "%"
    range: [2, 11, 0.5]
    revisable: true
    cues: ["uplift", "increase", "go up", "rise", "higher"]
    say:
      - "The uplift is {value}."
      - "Prices [go up|rise] by {value}[| at renewal]."
      - "The renewal carries a price increase of {value}."
      - "We have [set|put] the uplift at {value}, across every line."
      - "The new prices are {value} higher than the old ones."
      - "For {thing}, the increase [comes to|works out to] {value} over the outgoing contract."
      - "The renewal is priced with an uplift of {value}, applied from the first invoice of the new period."
    prompt: ["What's the uplift?", "How much are prices going up?", "Is there an increase?", "What happens to the price?"]
    ask:
      - "What is the price uplift in {event}?"
      - "By how much do prices go up under {event}?"
      - "What percentage increase did we set for {event}?"
      - "How big is the price increase in {event}?"
    follow: ["what is the uplift", "how big is the price increase", "by what percentage do prices go up"]
    reworded: ["how much more will the customer be paying, in percent", "what percentage did we add to the old prices", "by what percentage does the new contract cost more"]
    indirect: ["how much prices go up", "what uplift we put on"]
    terse: ["[price |]uplift", "percentage increase"]
    answer: "The price uplift is {value}."
  renewal_rationale:
    label: "reason for the increase"
    type: "clause"
    cues: ["reason", "justification", "justified", "reflects", "rationale"]
    values:
      - "two rounds of wage increases since the last signing"
      - "a sharp jump in our insurance premiums"
      - "the end of an introductory discount given at the first signing"
      - "higher charges from our own largest supplier"
      - "the cost of adding weekend staff to the account"
      - "new record-keeping duties imposed by the state"
      - "three years without any adjustment for inflation"
      - "the higher rent under our new lease"
      - "a growing share of rush requests on the account"
      - "extra reporting that we have been providing unbilled"
      - "last year's spending on backup capacity"
      - "a gap between this account and our current list prices"
      - "the inflation index named in the original contract"
      - "the cost of tighter security checks on our staff"
      - "a doubling of our utility bills over two years"
      - "the move to more senior staff on the account"
      - "an original quote that underestimated the hours involved"
    say:
      - "The reason for the new pricing is {value}."
      - "The price increase reflects {value}."
      - "Our justification for charging more is {value}."
      - "The uplift is justified by {value}."
      - "The rationale for the higher price is {value}."
      - "There is one reason that the renewal for {thing} costs more, and it's {value}."
      - "We don't raise prices out of habit, and in this case the uplift reflects {value}."
    prompt: ["Why is the price going up?", "What's the justification for charging more?", "How is the increase explained?", "What's behind the higher price?"]
    ask:
      - "What reason did we give for the price increase in {event}?"
      - "How did we justify the uplift in {event}?"
      - "What was the rationale for raising prices in {event}?"
      - "Why did prices go up in {event}?"
    follow: ["what reason did we give for the increase", "what was our justification for the uplift", "what was the rationale for the higher price"]
    reworded: ["why were we asking for more money", "how did we explain charging more", "what did we blame the higher price on"]
    indirect: ["how we justified the increase", "what reason they were given for the uplift"]
    terse: ["price increase rationale", "stated reason behind the uplift"]
    answer: "The reason for the increase was {value}."
  renewal_term:
    label: "renewal term"
    type: "quantity"
    unit: "months"
    range: [9, 48, 3]
    revisable: true
    cues: ["term", "runs for", "length", "further", "another"]
    say:
      - "The new term is {value}."
      - "The renewal runs for {value}."
      - "The renewal is for [another|a further] {value}."
      - "The length of the renewed contract is {value}."
      - "The renewal paperwork is [written|drawn up] for a term of {value}."
      - "The renewal extends the agreement on {thing} by a further {value}."
      - "The new contract picks up where the old one stops, with no gap, and runs for {value}."
    prompt: ["How long is the new term?", "How long are they renewing for?", "What length of contract is it?", "How long does the new contract run?"]
    ask:
      - "How long is the new term in {event}?"
      - "For how many months does {event} extend the contract?"
      - "What contract length was set in {event}?"
      - "What term did we put on {event}?"
    follow: ["how long is the new term", "what is the length of the renewed contract", "for how many further months does the contract run"]
    reworded: ["how long is the customer staying on for", "how many more months is the customer signed up for", "how long will the next agreement last"]
    indirect: ["how long the new term runs", "how many months they're renewing for"]
    terse: ["new term[ length|]"]
    answer: "The renewal term is {value}."
  renewal_condition:
    label: "customer's condition"
    type: "clause"
    cues: ["condition", "conditional", "proviso", "insisted", "requirement"]
    values:
      - "a face-to-face account review every quarter"
      - "a monthly report that fits on one page"
      - "the right to reduce volumes once without penalty"
      - "a single invoice covering all locations"
      - "a named backup for the account manager"
      - "a same-day reply to anything marked urgent"
      - "the right to walk away if we change owners"
      - "a direct phone number for one of our directors"
      - "the removal of late fees from the contract"
      - "written consent before any work is subcontracted"
      - "a full copy of the account records every year"
      - "a promise to match any better price given to similar customers"
      - "an extra two weeks to pay each invoice"
      - "credits for any month in which we miss our targets"
      - "the freedom to transfer the contract to a sister company"
      - "a warning whenever a month's charges run above budget"
      - "a yearly statement of charges broken down by department"
    say:
      - "The one condition for renewing was {value}."
      - "The renewal was made conditional on {value}."
      - "The yes came with a proviso: {value}."
      - "Before renewing, the customer insisted on {value}."
      - "The [only|single] firm requirement for signing again was {value}."
      - "Several wishes were mentioned, but just one was a condition of renewing, and that was {value}."
      - "We were told [politely but firmly|in so many words] that the condition for continuing with {thing} was {value}."
    prompt: ["Did they attach any strings?", "Was there a condition for renewing?", "What did they ask for in return for signing?", "Did they want anything from us before they would sign?"]
    ask:
      - "What condition did the customer set for {event}?"
      - "What did the customer insist on in {event}?"
      - "What was {event} conditional on?"
      - "What requirement did the customer attach to {event}?"
    follow: ["what condition did the customer set", "what did the customer insist on", "what was the customer's one requirement for signing again"]
    reworded: ["what did the customer demand in return for staying", "what did we have to promise to get a signature", "what strings did the customer attach"]
    indirect: ["what condition they set", "what the customer insisted on"]
    terse: ["customer's [condition|proviso]"]
    answer: "The customer's condition was {value}."
  renewal_approver:
    label: "approver"
    type: "person"
    senior: true
    cues: ["approver", "approved", "approval", "signed off", "sign-off"]
    say:
      - "{value} approved the [final|renewal] terms."
      - "The renewal was signed off by {value}."
      - "Approval on our side came from {value}."
      - "The approver at {company} was {value}."
      - "We got sign-off on the renewal from {value}[| without much fuss]."
      - "{value} read the final terms for {thing}, asked a couple of questions and approved them."
      - "The renewal needed a manager's approval before we could countersign, and {value} gave it."
    prompt: ["Who approved the renewal?", "Who signed off on our side?", "Did a manager okay the terms?", "Whose approval do we have for the final terms?"]
    ask:
      - "Who approved the final terms of {event}?"
      - "Who signed off on {event} on our side?"
      - "Which manager gave approval for {event}?"
      - "Who was the approver for {event}?"
    follow: ["who approved the final terms", "who signed off on our side", "which manager gave the approval"]
    reworded: ["which of our managers okayed the new contract", "who gave the final yes at our end", "who authorized the terms for us"]
    indirect: ["who approved the terms", "who gave sign-off at our end"]
    terse: ["approver", "approving manager"]
    answer: "The renewal was approved by {value}."
beats:
  - name: "heads_up"
    purpose: "Flag that a customer's contract is coming up for renewal and gather the basics."
    stage: "open"
    sources: ["hubspot", "jira", "linear", "google_drive"]
    states: ["renewal_expiry", "renewal_spend"]
    titles:
      - "{Org} renewal for {thing} is coming up"
      - "Time to renew {party} on {thing}"
      - "Start the {name} renewal with {party}"
      - "{Org} contract for {thing}: [the basics|what we have]"
      - "Heads-up on the {org} {name} renewal"
      - "Getting ready to renew {party} for {thing}"
    open:
      - "{Event} has [come around|crept up on us]."
      - "The calendar reminder for {event} has gone off."
      - "It's time to [start on|get going with] {event}."
      - "We pulled the file for {event}."
      - "{Colleague} noticed that nobody had started on {event}."
      - "{Event} is next on the list, and we'd like not to leave it to the last week."
      - "Finance has been asking about {event}, so we dug out the contract."
    points:
      - "The signed original [took some finding|was in the wrong folder], but we have it."
      - "{Contact} is the person to talk to at {party}."
      - "We haven't raised it with {party} yet, and they haven't raised it with us."
      - "There is one amendment on file, and all it does is correct an address."
      - "{Party} pays [on time, give or take a reminder|reliably, if never early]."
      - "The account notes on {thing} are thin, so anything people remember is welcome."
      - "We have checked that what billing charges matches the contract."
      - "Last time this was done in a rush, and we would like to avoid that."
    exchanges:
      - ["Didn't we renew this one only recently?", "You may be thinking of another account. I checked the signed contract, and this one really is coming up."]
      - ["Can't we just let it roll over?", "We'd do better to have the conversation. It's our chance to look at the price, and to hear what {party} really thinks of us."]
      - ["Who negotiated it last time?", "{Colleague}, [mostly|I believe]. I'll ask what was said that never got written down."]
      - ["Does {party} owe us anything at the moment?", "Nothing overdue. Billing checked the account, so we won't be chasing an invoice in the middle of the talks."]
      - ["Is it only {thing}, or everything they have with us?", "Only {thing}. Anything else they have with us is on separate paperwork and isn't affected."]
      - ["Do you need anything from me yet?", "Not yet. If {contact} mentions the contract to you, let me know what was said and don't get drawn on price.", "Will do."]
    objections:
      - ["If we bring it up, we're inviting them to shop around.", "They know when it ends as well as we do. I'd rather they heard from us before they hear from someone else.", "[True enough.|All right, but keep it light.]"]
      - ["We should have started this sooner.", "Agreed. The reminder was set [too late|with too little notice].", "Then let's check the ones for our other accounts."]
    next:
      - "reread the {org} contract, small print included"
      - "ask billing for the invoice history on {thing}"
      - "get a call with {contact} on the calendar"
      - "ask {colleague} how it went last time"
      - "add {party} to the renewals tracker"
      - "check the notice wording in the contract"
  - name: "health"
    purpose: "Assess how the account is doing and how likely the customer is to stay."
    stage: "active"
    chance: 0.95
    sources: ["hubspot", "fireflies", "confluence", "google_drive"]
    states: ["renewal_risk"]
    titles:
      - "How safe is the {org} {name} renewal?"
      - "Account health: {party} and {thing}"
      - "Will {party} stay with us on {thing}?"
      - "{Org} account review before the {name} renewal"
      - "Reading the mood at {party} on {thing}"
      - "Outlook for the {name} renewal with {party}"
    open:
      - "We took [an honest|a hard] look at how {event} is likely to go."
      - "{Event} is probably fine, but we [shouldn't assume it|wouldn't call it safe]."
      - "We asked around about the account ahead of {event}."
      - "An informal chat with {contact} told us a fair bit about the prospects for {event}."
      - "Before pricing {event}, we wanted to know how we stand."
      - "We have marked {event} yellow on the tracker."
      - "{Boss} asked how confident we are about {event}."
    points:
      - "The people at {party} who work with us day to day are friendly and quick to answer."
      - "{Contact} was [franker|more open] on the phone than in writing."
      - "Changing supplier would be a chore for them, but we should not rely on that."
      - "We compared what {contact} told us with the account notes, and the two agree."
      - "Their invoices have all been paid, and there are no open queries on the account."
      - "{Colleague} read through a year of correspondence about {thing} and summarized it for us."
      - "No notice has been given."
      - "We will look at the outlook again once they have seen our offer."
    exchanges:
      - ["What's your gut feeling about whether they'll renew?", "I think they'll stay, but not automatically. We'll have to make the case and be ready for some hard questions."]
      - ["Would it help to visit them before we make the offer?", "I think so. People say more in person, and we might meet whoever else has a say in the decision.", "I'll ask {contact} for some dates."]
      - ["Is this coming from {contact} directly, or are you reading between the lines?", "A bit of both. I asked how things look for next year, and filled in the rest from what others over there have said."]
      - ["Does {boss} know how the account is looking?", "Yes, and isn't alarmed, but wants to hear right away if anything changes."]
      - ["Would it hurt much to lose them?", "We'd manage, but it's steady business and replacing it would take a good deal more effort than keeping it."]
      - ["Do we have anything that shows what they've had from us?", "Only bits and pieces so far. They're being pulled onto one page that {contact} can pass around internally."]
    objections:
      - ["I think you're being gloomy. {Party} grumbles every time and then signs.", "Could be. It doesn't cost us much to prepare, though, and I don't want to find out too late that this time is different.", "No harm in that, I suppose."]
      - ["Turning up all attentive right before a renewal looks cynical.", "It does a bit, but staying away until the form arrives would look worse.", "Then let's keep it up after they've signed."]
    next:
      - "put together a one-page history of the {org} account"
      - "ask {contact} who else has a say"
      - "[arrange|suggest] a visit to {party}"
      - "clear any open questions from {party} about {thing}"
      - "brief {boss} on {day}"
      - "record the outlook in the renewals tracker"
  - name: "offer"
    purpose: "Put the renewal offer to the customer and explain the pricing."
    stage: "active"
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["renewal_uplift", "renewal_rationale"]
    titles:
      - "Renewal offer to {party} for {thing}"
      - "{Company} and {party}: renewing {thing}"
      - "Next contract period for {thing}"
      - "Talking through the {name} renewal with {contact}"
      - "{Org} renewal prices for {thing}"
      - "Continuing with {thing}: our offer to {party}"
    open:
      - "Your agreement on {thing} is due for renewal, and we'd very much like to continue."
      - "We have the renewal terms for {thing} ready for you."
      - "We wanted you to hear about the {name} renewal from a person before any paperwork shows up."
      - "We've enjoyed working with you, and we hope the renewal for {thing} will be an easy decision."
      - "It's renewal time for {thing}, and we'll get straight to the price."
      - "We have worked out our offer for the renewal on {thing}."
      - "There isn't much to the renewal for {thing}, but one part needs explaining."
    points:
      - "The scope stays as it is."
      - "Your present prices hold until the old contract is over."
      - "We know that a price increase is never welcome, so we want to be open about it."
      - "We can lay out old and new prices side by side, if that makes it easier to get through your finance team."
      - "There would be no interruption, and nothing to set up again."
      - "If there is anything in the arrangement for {thing} that you no longer use, this is a good moment to say so."
      - "The renewal itself is a short form that refers back to the original agreement."
      - "{Colleague} can pull your account history if you'd like to check our figures."
    exchanges:
      - ["Is everyone getting an increase, or just us?", "We look at each account when it comes up. You haven't been singled out."]
      - ["Is this your final number?", "It's a considered one. If it causes you real trouble, tell me why and I'll take that back to my manager.", "Let me talk to our finance people first."]
      - ["Can you give me something I can forward to my [boss|director]?", "Yes, I'll send a single page by {day}, with the old and new prices and the reason for the difference."]
      - ["Does our lawyer need to read it all again?", "That's up to you, but the form is short and only lists what differs from the agreement they've already read."]
      - ["Has any of the small print moved?", "Not from our side. I'll send a comparison so you don't have to take my word for it."]
      - ["Can I have until {day} to respond?", "Of course. If questions come up before then, send them over as you go and I'll answer the same day."]
    objections:
      - ["I was hoping for flat pricing, to be honest.", "I understand. I'd rather explain an increase than quietly cut corners.", "I'll take it to my director, but I expect there will be questions."]
      - ["We could have used more warning about this.", "You're right, and I'm sorry. Next time you'll hear before you set your budget.", "[Please do.|I'd appreciate that.]"]
    next:
      - "send you old and new prices side by side"
      - "write up the explanation for your finance team"
      - "get the renewal form for {thing} over to you"
      - "call you on {day} for a first reaction"
      - "ask {colleague} for your account history"
      - "send a comparison with the original wording"
  - name: "response"
    purpose: "Go over the customer's answer to the renewal offer and what it takes to close."
    stage: "active"
    sources: ["hubspot", "fireflies", "google_drive", "jira"]
    states: ["renewal_condition", "renewal_term"]
    titles:
      - "{Party} has answered on the {name} renewal"
      - "What {party} wants before renewing {thing}"
      - "{Org} {name} renewal: yes, with a string attached"
      - "Reply from {contact} about renewing {thing}"
      - "Redraft the {org} renewal form for {thing}"
      - "Nearly there with {party} on {thing}"
    open:
      - "We have an answer on {event}, and it's [mostly|nearly] a yes."
      - "{Contact} has called with an answer on {event}."
      - "Their management has now looked at {event}."
      - "There is movement on {event}."
      - "{Event} can go ahead, though not quite as we wrote it."
      - "We have heard back about {event}."
      - "{Event} now [hangs|depends] on a single point."
    points:
      - "They were not pleased about the price, but they did not ask us to change it."
      - "{Contact} seems to have argued our case internally."
      - "According to {colleague}, we are able to meet their condition."
      - "They want everything we agree written into the contract, since an email won't satisfy their management."
      - "Legal needs [a day or so|until {day}] for the wording."
      - "Nobody at {party} questioned the scope for {thing}."
      - "The tone was warmer than we expected."
      - "It would be unwise to reopen anything else while they are in the mood to sign."
    exchanges:
      - ["Can we live with their condition?", "Yes. It needs some care in the wording and someone to keep track of it, but it's a small price for keeping the account."]
      - ["Is the condition coming from {contact} or from higher up?", "Higher up, I think. {Contact} didn't seem to have any room to negotiate on it, so I didn't push."]
      - ["Have we agreed to a condition like this for anyone else?", "{Colleague} thinks we did once. I'm looking for that contract, since reusing the wording would save legal some time."]
      - ["What happens if we refuse their condition?", "Then it goes back to their management and drags on, possibly past the end of the contract. I don't see what we'd gain."]
      - ["Did you say yes on the spot?", "No, I said that I'd check and come back by {day}. I wanted to be sure we can deliver before promising anything."]
      - ["Is there anything else on their list?", "No. I asked twice, and {contact} confirmed that they're ready to sign once this is settled."]
    objections:
      - ["Every renewal we add something, and we never take anything out.", "True. This one's cheap next to replacing {party}, though.", "I'd still like a list of all these promises somewhere."]
      - ["We should get something back for agreeing.", "We get a signed renewal at a higher price, and asking for more now could reopen the whole thing.", "[Put like that, fine.|Okay, point taken.]"]
    next:
      - "get the extra wording from legal"
      - "send {contact} the redrafted renewal form"
      - "confirm with {colleague} that we can honor it"
      - "ask {contact} who will sign for {party}"
      - "submit the {name} terms for approval"
      - "write {party} a short note confirming what was said"
  - name: "figures"
    purpose: "Go over the renewal figures with finance before the paperwork is final."
    stage: "active"
    chance: 0.3
    sources: ["hubspot", "google_drive", "fireflies"]
    revises: ["renewal_uplift"]
    titles:
      - "Figures for the {org} {name} renewal"
      - "Finance check: renewing {party} on {thing}"
      - "Price schedule for {party} on {thing}"
      - "{Org} renewal form for {thing}, last read"
      - "What billing needs for the {org} {name} renewal"
      - "Renewals review: {party} and {thing}"
    open:
      - "We sat down with finance to go over {event}."
      - "The price schedule for {event} is ready."
      - "{Event} came up in the [weekly|regular] renewals review."
      - "{Colleague} has been through the figures for {event}."
      - "The paperwork for {event} is getting its last read."
      - "Billing asked for the numbers on {event}."
      - "Only the arithmetic is left on {event}."
    points:
      - "Each line is rounded to the cent separately, so the total can look slightly off."
      - "The account still clears the margin floor."
      - "{Contact} is expecting the form by {day}."
      - "Billing won't enter anything for {thing} until it's signed."
      - "The schedule lists every line, including the ones {party} hardly uses."
      - "Finance is counting this one as likely."
      - "We assumed the same volumes as in recent months."
      - "{Colleague} has locked the spreadsheet, so any corrections have to go through one person."
    exchanges:
      - ["Is finance happy with the figures?", "Yes, they've been through the schedule and have no more questions. They'd like a copy once it's signed."]
      - ["Does the form match the spreadsheet?", "Yes, {colleague} and I compared them line by line, including the items that {party} rarely uses."]
      - ["Will anything in the schedule surprise {contact}?", "It shouldn't. I'll go through the final figure by phone before sending it, so that nothing is seen for the first time on paper."]
      - ["Is tax in these figures?", "No, everything is before tax, the same as in the old contract. It gets added on the invoice."]
      - ["What about a billing period that straddles old and new?", "It gets split by day, with the old and new prices on separate lines. We'll check that invoice before it goes out."]
      - ["Where's the working copy?", "In the {org} account folder, under renewals. Please work from that one and not from any mailed copies."]
    objections:
      - ["This is a lot of checking for a renewal.", "A wrong price would sit on every invoice until the next one.", "Yes, all right."]
      - ["I'd round the prices to something tidier.", "Then they won't match what {contact} gets by applying the percentage, and we'd have to explain every line.", "Fair point, leave them as they are."]
    next:
      - "send the price schedule to {contact}"
      - "give billing an advance copy for {thing}"
      - "have {colleague} check the rounding"
      - "enter the {org} figures in the forecast"
      - "prepare the form for signature"
      - "file the calculations with the {org} contract"
  - name: "renewed"
    purpose: "Confirm that the renewal is signed and hand the new terms to billing."
    stage: "done"
    sources: ["hubspot", "confluence", "linear", "jira"]
    states: ["renewal_approver"]
    titles:
      - "{Party} has renewed for {thing}"
      - "Signed: the {org} {name} renewal"
      - "Enter the renewed {org} terms for {thing}"
      - "{Party} is staying with us on {thing}"
      - "Wrapping up the {name} renewal with {party}"
      - "{Org} renewal for {thing} is done"
    open:
      - "{Event} is signed."
      - "{Contact} has returned the signed form for {event}."
      - "We can take {event} off the worry list."
      - "{Event} is [done|complete], with time to spare."
      - "Both sides have signed {event}."
      - "The last signature on {event} has come in."
      - "{Event} went through without any more edits."
    points:
      - "The new prices apply only once the old contract is over, and billing knows that."
      - "The signed form is filed next to the original agreement."
      - "{Contact} sent a [kind|nice] note, and mentioned {colleague} by name."
      - "What we promised {party} is now a contract term, and somebody has to own it."
      - "Day to day, the work on {thing} carries on as before."
      - "We should keep paying attention to the account now that the pressure is off."
      - "The next reminder goes to a shared calendar, and earlier."
      - "Finance has moved it from likely to booked."
    exchanges:
      - ["So it's all signed and we keep them?", "Yes, both signatures are on the form and there's nothing left open on either side.", "Well done, that's a relief."]
      - ["Has billing got the new prices?", "Yes, they went over with the signed form. We'll check the first invoice at the new prices before it's sent."]
      - ["Any hard feelings about the increase?", "None that {contact} let on. I think it helped that we explained it in person before sending the form."]
      - ["Should we send them something to say thanks?", "A personal note to {contact} is enough. They put in real effort on their side, and it's worth saying that we noticed."]
      - ["Do they need to give us a new order reference?", "Probably, since the old one is tied to the old contract. We've asked, so that the first invoice doesn't get rejected."]
      - ["What should we do differently next time?", "Start earlier, and talk to {party} during the year, so that the renewal isn't the first proper conversation in months."]
    objections:
      - ["I still think we could have asked for more.", "Possibly. I didn't want to find the limit by going past it.", "Make a note for next time, anyway."]
      - ["Now we'll forget about them until the next one.", "I've already put a regular call with {contact} in the calendar, with nothing to sell on it.", "Good. Let's make sure it doesn't get bumped."]
    next:
      - "send {contact} the countersigned form"
      - "check the first invoice at the new prices"
      - "set the reminder for the next {org} renewal"
      - "mark {party} as renewed in the tracker"
      - "tell {colleague} what we committed to on {thing}"
      - "write a thank-you note to {contact}"
talk:
  - ["Who keeps the list of what's coming up for renewal?", "{Colleague} does, in the renewals tracker. It has the end date and the account owner for every contract."]
  - ["Do we always raise prices at renewal?", "We always look. If we can't explain an increase in a sentence, we don't ask for one."]
  - ["What happens if a contract lapses while we're still talking?", "We carry on under a short letter that extends the old terms. Legal has to draft it, so they need some warning."]
  - ["Does a renewal need a whole new contract?", "No, just a short form that refers to the original and lists what's different."]
  - ["Does {contact} prefer a call or an email?", "A call first, and then a short email confirming what was said, so that there's something to forward."]
  - ["Do renewals count toward the sales target?", "Only the growth does. The existing revenue is already in the plan, so keeping it doesn't count as new business."]
  - ["Can we use a renewal to sell them something else?", "We can, but I keep it separate. Otherwise the easy yes waits for the hard one."]
  - ["Where are the old contracts kept?", "In the account folders. The really old ones are in a cabinet, and {colleague} has the key."]
  - ["Do customers compare notes on what they pay for {thing}?", "It's safest to assume that they do, so any difference between similar accounts should be one we can explain."]
  - ["How do we usually find out that a customer is leaving?", "Often they go quiet and then ask for a copy of the contract. It's worth calling as soon as that happens."]
  - ["Who tells billing about new prices?", "Whoever owns the account. Nothing flows through automatically, so billing needs to be sent the signed form."]
  - ["Is a verbal yes enough for the forecast?", "Enough for likely. Booked takes a signature."]
outside_talk:
  - ["Can you send me a copy of the original contract?", "Yes, I'll send it today, along with any amendments, so that you have the full set."]
  - ["Will our account number stay the same?", "It will, and so will the payment details."]
  - ["Do we need to raise a new order on our side?", "If your finance team ties orders to a contract period, yes. Send us the reference and we'll put it on the invoices."]
  - ["Can we sign electronically?", "Yes, that's easiest for us too. Tell me who will sign and I'll send it to them directly."]
  - ["Could we see what we've been billed for {thing} so far?", "Sure. {Colleague} can break it down by month."]
  - ["Will there be a gap between the contracts?", "No. One picks up the day after the other finishes."]
  - ["What if our approvals take longer than planned?", "Tell us early and we'll sort something out. Nobody gets cut off over a slow signature."]
  - ["Do earlier amendments carry over?", "They do, unless the renewal form says otherwise."]
  - ["Are we getting the most out of {thing}?", "Mostly, from what we can see. I'm happy to go through it with whoever is closest to it on your side."]
  - ["Do you need our details again?", "Only if something has changed. The billing address is the usual culprit."]
  - ["Who has to sign for us?", "Anyone with the authority to commit your company. It needn't be the same person as last time."]
  - ["Can we get a current insurance certificate for our files?", "Of course. I'll have one sent over."]
  - ["Could you remind us earlier next time?", "Gladly. Tell me when you set your budget and we'll come to you before that."]
  - ["Does anyone read the feedback we send?", "Yes. I do, and so does {boss}."]
sections:
  - heading: "[How renewals run|The usual course]"
    sentences:
      - "Every contract goes into the renewals tracker on the day it is signed."
      - "We read the signed original before relying on anyone's memory of it."
      - "The account is reviewed first and priced second."
      - "The customer hears the offer from a person before seeing a form."
      - "A renewal counts as done when both sides have signed."
      - "If talks overrun, a short letter keeps the old terms alive."
  - heading: "[Judging an account|Account health]"
    sentences:
      - "We look at payment history, volumes and how quickly our messages get answered."
      - "A quiet customer isn't necessarily a happy one."
      - "The people who handle {thing} daily often know more than the account notes do."
      - "We try to know more than one person at {party}."
      - "Tracker colors are a judgment, and the owner writes a line to back it up."
      - "Anything marked red goes to a manager that week."
  - heading: "[Pricing at renewal|Setting the new price]"
    sentences:
      - "Finance supplies our current costs for {thing}."
      - "Any increase comes with an explanation that the customer can forward."
      - "New prices are never backdated."
      - "We show old and new prices side by side on request."
      - "One customer's terms are never quoted to another."
      - "A second person checks the schedule before it goes out."
  - heading: "[Paperwork|Forms and filing]"
    sentences:
      - "The renewal form refers to the original agreement and lists only what differs."
      - "Extra wording goes through legal, even a single line."
      - "Earlier amendments stay in force unless the form says otherwise."
      - "A manager approves the terms before we countersign."
      - "Signed forms live in the {org} account folder."
      - "Billing acts on the signed form only."
  - heading: "[Between renewals|Keeping in touch]"
    sentences:
      - "The account owner speaks to {contact} now and then with nothing to sell."
      - "Promises made at renewal get a named owner."
      - "Changes of staff at {party} are noted on the account as we learn of them."
      - "Good results on {thing} are written down when they happen, since nobody can recall them later."
      - "Reminders go to a shared calendar, because people change jobs."
      - "When a customer does leave, we ask why and record the answer as given."
checklists:
  - heading: "Before [making the offer|we talk price]"
    sentences:
      - "Find the signed contract and every amendment."
      - "Read the notice clause."
      - "Compare what we bill for {thing} with what the contract says."
      - "Check for overdue invoices."
      - "Close any open questions from {party}."
      - "Get current costs from finance."
      - "Confirm that {contact} is still the right person."
      - "Decide in advance how far we would move."
  - heading: "[Once it is signed|After signature]"
    sentences:
      - "Return a countersigned copy to {contact}."
      - "File the form with the original."
      - "Send billing the new prices for {thing}."
      - "Ask {party} for a fresh order reference."
      - "Give each new commitment an owner."
      - "Update the renewals tracker."
      - "Set the next reminder."
      - "Check the first invoice of the new period."
