name: "incident"
weight: 2
natures: ["system", "equipment", "process"]
audiences: ["customers", "backstage"]
counterpart: "customer"
days: [4, 16]
leads_to: ["change_request", "maintenance", "dispute"]
nouns: ["incident", "outage"]
mentions:
  - "the incident with {thing} [at|for] {party}"
  - "the {name} incident with {party}"
  - "the {org} incident involving {thing}"
  - "the {name} incident that [hit|affected] {party}"
  - "(system) the outage of {thing} for {party}"
  - "(system) the {name} outage that [hit|affected] {party}"
events:
  - "the {when} {name} incident with {party}"
  - "the {org} incident involving {thing} in {when}"
  - "the {name} incident that hit {party} in {when}"
  - "the {when} incident with {thing} that affected {party}"
  - "(system) the {when} outage of {thing} that affected {party}"
  - "(system) the {name} outage that {party} went through in {when}"
series: ["{name} incidents"]
recaps:
  - "{party} was hit by an incident with {thing}"
  - "we had an incident involving {thing} that affected {party}"
  - "an incident with {thing} caused trouble for {party}"
  - "we handled an incident for {party} on {thing}"
scenes:
  - "{party} bore the brunt of something going badly wrong with {thing}"
  - "{party} was affected by a failure of ours involving {thing}"
  - "there was a scramble after {party} was hit by a problem with {thing}"
  - "{party} was on the receiving end of a malfunction in {thing}"
  - "we had an emergency that affected {party}, to do with {thing}"
  - "we let {party} down through a breakdown of {thing}"
  - "we were firefighting for {party} after trouble with {thing}"
reasons:
  - "I'm reading through past failures to learn how we respond."
  - "I'm assembling a reliability summary."
  - "I want a real case to walk new colleagues through."
  - "I'm looking for patterns in what goes wrong."
  - "The timeline I'm reconstructing still has holes."

attributes:
  incident_symptom:
    label: "symptom"
    type: "clause"
    cues: ["symptom", "saw", "experienced", "showed up as", "visible", "impact"]
    say:
      - "The [main |]symptom was {value}."
      - "What people [saw|experienced] was {value}."
      - "The [problem|trouble|failure] showed up as {value}."
      - "The visible [effect|result] for the customer was {value}."
      - "[In practical terms|For the customer], the impact was {value}."
      - "Everyone affected described the same symptom, [namely|which was] {value}."
      - "What the customer [actually |]experienced was {value}."
    prompt: ["What did it look like from their side?", "What [exactly |]were people seeing?", "How did it show itself?", "Can someone describe the [actual |]symptom?"]
    ask:
      - "What was the [main |]symptom of {event}?"
      - "What did the customer [actually |]experience during {event}?"
      - "What was the visible impact of {event}?"
      - "What symptom did people see during {event}?"
    follow: ["what was the symptom", "what did the customer experience", "what was the impact on the customer"]
    reworded: ["what did the trouble look like from the customer's side", "what problem was the customer running into", "how did the failure present itself to the customer"]
    indirect: ["what the customer [saw|experienced]", "what the visible symptom was"]
    terse: ["[main |]symptom", "customer impact"]
    answer: "The symptom was {value}."
  incident_detection:
    label: "means of detection"
    type: "clause"
    cues: ["detected", "noticed", "found out", "came to light", "discovered", "spotted"]
    values:
      - "a new hire asked whether what they were seeing was normal"
      - "the customer's manager called our front desk directly"
      - "a supervisor ran an unplanned spot check before lunch"
      - "one of our managers was showing a visitor around"
      - "the customer mentioned it at the end of an unrelated call"
      - "a colleague back from vacation was catching up on the log"
      - "two teams compared notes in the break room"
      - "the customer texted their account manager's personal phone"
      - "a trainee was working through a practice exercise"
      - "somebody opened the general inbox and found a pile of messages"
      - "the early shift went through its opening checks"
      - "a temp covering reception passed on a puzzling voicemail"
      - "an analyst could not get the daily summary to add up"
      - "the customer brought it up in a routine weekly meeting"
      - "a director was copied on an angry email by mistake"
      - "a team lead stayed late and looked in on the way out"
      - "the customer left a one-star rating on our feedback form"
      - "(system) an old alert that everyone had forgotten about went off"
    say:
      - "We [first |]found out when {value}."
      - "The problem was [first |][noticed|spotted|detected] when {value}."
      - "The [problem|whole thing] came to light when {value}."
      - "Nobody here had noticed until {value}."
      - "We [only |]discovered the [problem|failure] because {value}."
      - "The problem was detected when {value}, and word got around [quickly|fast] from there."
      - "We found out [something was wrong|about the problem] when {value}."
    prompt: ["How did we find out?", "How did this [first |]get noticed?", "What tipped us off?", "How did it come to light?"]
    ask:
      - "How was {event} [first |]detected?"
      - "How did we [first |]find out about {event}?"
      - "How did {event} come to light?"
      - "How was {event} [first |][noticed|discovered]?"
    follow: ["how was the problem first detected", "how did we find out about the problem", "how did the problem get noticed"]
    reworded: ["what first tipped us off", "how did we learn that something was wrong", "what brought the trouble to our attention"]
    indirect: ["how [it was detected|we found out]", "how the problem came to light"]
    terse: ["means of detection", "detection method"]
    answer: "The problem was detected when {value}."
  incident_responder:
    label: "first responder"
    type: "person"
    cues: ["first responder", "on call", "responded", "took the first look", "picked it up"]
    say:
      - "{Value} was [the |our ]first responder."
      - "{Value} was on call [that day |]and got to it first."
      - "The first responder [on our side |]was {value}."
      - "{Value} picked it up first[| and stayed with it until others joined]."
      - "The person who responded first was {value}[|, who dropped everything else to do it]."
      - "{Value} took the first look[|, before anyone else had been pulled in]."
      - "The earliest notes come from {value}, who responded before anyone else and [handed over later|briefed the rest of us]."
    prompt: ["Who got to the problem first?", "Who was the first responder?", "Who [first |]picked this up when the problem was reported?", "Who took the first look at the problem?"]
    ask:
      - "Who was the first responder for {event}?"
      - "Who responded first to {event}?"
      - "Who on our side first picked up {event}?"
      - "Who took the first look at {event}?"
    follow: ["who was the first responder", "who responded first", "who on our side took the first look"]
    reworded: ["which of our people jumped in before anyone else", "who here was earliest to start working the problem", "which colleague got to the problem before the others"]
    indirect: ["who [responded first|took the first look]", "who the first responder was"]
    terse: ["first responder"]
    answer: "The first responder was {value}."
  incident_cause:
    label: "root cause"
    type: "clause"
    cues: ["cause", "caused", "traced", "came down to", "culprit"]
    say:
      - "The [root |underlying |]cause was {value}."
      - "We traced [it|the failure|the problem] [back |]to {value}."
      - "[In the end it|It all|It] came down to {value}."
      - "The culprit [was|turned out to be] {value}."
      - "The [failure|whole thing] was caused by {value}."
      - "After a couple of wrong guesses, we traced the [trouble|failure] to {value}, and the records [bear that out|agree]."
      - "The root cause, [confirmed by a second pair of eyes|as written up in the notes], was {value}."
    prompt: ["Do we know why it happened?", "What was the [root |]cause?", "Have we worked out what was behind the failure?", "What did the cause turn out to be?"]
    ask:
      - "What was the root cause of {event}?"
      - "What caused {event}?"
      - "What was {event} [eventually |]traced to?"
      - "What turned out to be the cause of {event}?"
    follow: ["what was the root cause", "what caused the problem", "what was the failure traced to"]
    reworded: ["why did the failure happen", "what turned out to be behind the failure", "what was at the bottom of the trouble"]
    indirect: ["what caused it", "what [the root cause was|we traced it to]"]
    terse: ["[root |]cause"]
    answer: "The root cause was {value}."
  incident_fix:
    label: "fix"
    type: "clause"
    cues: ["fix", "fixed", "resolved", "remedy", "solved"]
    say:
      - "The [permanent |lasting |]fix was {value}."
      - "We [fixed|resolved|solved] it with {value}."
      - "What [finally |]fixed it was {value}."
      - "The remedy [we settled on |]was {value}."
      - "The problem was resolved [through|with] {value}."
      - "The fix, [now in place|which has been checked], was {value}."
      - "What solved the problem [for good|properly] was {value}."
    prompt: ["What was the fix?", "How did we sort it out?", "What did it take to put it right?", "What did we [actually |]do about it?"]
    ask:
      - "What was the fix for {event}?"
      - "How was {event} resolved?"
      - "How did we fix the problem behind {event}?"
      - "What remedy was put in place for {event}?"
    follow: ["what was the fix", "how was the problem resolved", "how did we fix the problem"]
    reworded: ["what did we do to put things right", "what got everything working properly again", "how did we end up sorting the problem out"]
    indirect: ["how [we fixed it|it got resolved]", "what the fix was"]
    terse: ["fix", "resolution"]
    answer: "The fix was {value}."
  incident_duration:
    label: "duration"
    type: "quantity"
    unit: "hours"
    range: [2, 22, 1]
    cues: ["duration", "lasted", "went on for", "disruption", "start to finish", "how long"]
    say:
      - "The disruption lasted {value}[| in all]."
      - "[Total|The total|The recorded] duration was {value}."
      - "[It|The problem] went on for {value}."
      - "From start to finish, the [trouble|failure] ran {value}."
      - "[All told|Altogether], there were {value} of disruption."
      - "Counting from the first sign of trouble to the moment things were usable again, the disruption lasted {value}."
      - "The timeline puts the duration of the incident at {value}."
    prompt: ["How long did the disruption last?", "How long was the customer affected?", "Do we have a duration for the incident?", "How long was it from the first sign of trouble until things were usable again?"]
    ask:
      - "How long did {event} last?"
      - "What was the [total |]duration of {event}?"
      - "How many hours did {event} last?"
      - "How long was the disruption during {event}?"
    follow: ["how long did the disruption last", "what was the total duration of the disruption", "how many hours did the disruption last"]
    reworded: ["how much time passed before things were usable again", "for what stretch of time was the customer affected", "how many hours did the customer have to put up with the problem"]
    indirect: ["how long [it|the disruption] lasted", "how many hours it went on for"]
    terse: ["[total |]duration", "length in hours"]
    answer: "The disruption lasted {value}."
  incident_credit:
    label: "goodwill credit"
    type: "quantity"
    unit: "$"
    range: [300, 9500, 50]
    revisable: true
    cues: ["credit", "crediting", "credited", "goodwill", "compensation"]
    say:
      - "The [goodwill |]credit [is|comes to] {value}."
      - "We are crediting the account {value}[| for the trouble]."
      - "Compensation is set at {value}[|, taken off a future invoice]."
      - "The account is to be credited {value}."
      - "As a goodwill gesture, {value} comes off the bill."
      - "The figure for the credit is {value}, [applied against the account|and it gets its own line on the invoice]."
      - "Taking the inconvenience and the length of the relationship into account, we put the credit at {value}."
    prompt: ["How much is the credit?", "What's the number for compensation?", "How much comes off the bill?", "What does the credit come to?"]
    ask:
      - "How much was the [goodwill |]credit for {event}?"
      - "What credit did we offer the customer after {event}?"
      - "How much compensation was offered for {event}?"
      - "How much did we decide to credit the customer for {event}?"
    follow: ["how much was the credit", "what compensation did we offer", "how big was the goodwill credit"]
    reworded: ["how much did we knock off the customer's bill", "what sum did we offer to make up for the trouble", "how much money were we giving back as an apology"]
    indirect: ["how much we credited them", "what compensation the customer was offered"]
    terse: ["goodwill credit", "compensation amount"]
    answer: "The credit was {value}."
  incident_followup_date:
    label: "follow-up review date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["follow-up", "review", "check back", "revisit", "reconvene"]
    say:
      - "The follow-up [review |]is [set for|on] {value}."
      - "We [check back on|revisit] the action items on {value}."
      - "We reconvene on {value} to see what [actually |]got done."
      - "{Value} is the date of the follow-up review."
      - "The open actions come up for review on {value}."
      - "There is a follow-up on the calendar for {value}, and anything still open by then [needs a reason|goes to {boss}]."
      - "We revisit the lessons and actions from the incident on {value}."
    prompt: ["When's the follow-up review?", "When do we go over the action items again?", "Is there a date for checking on the actions?", "What's the date for the follow-up review?"]
    ask:
      - "When is the follow-up review for {event}?"
      - "What date was set for the follow-up on {event}?"
      - "When are we due to revisit the action items from {event}?"
      - "On what date do we check back on the actions from {event}?"
    follow: ["when is the follow-up review", "what date was set for the follow-up", "when do we revisit the action items"]
    reworded: ["when do we meet again to see whether the lessons stuck", "what day did we pick for going over the leftover tasks", "when is everyone getting back together to go over the actions"]
    indirect: ["when the follow-up review is", "which day we reconvene on it"]
    terse: ["follow-up [review |]date"]
    answer: "The follow-up review is set for {value}."

cases:
  - {incident_symptom: "(system, process) long waits with no word on progress", incident_cause: "notifications going to an employee who had left", incident_fix: "a shared inbox that three people watch"}
  - {incident_symptom: "(system, process) everything happening an hour later than promised", incident_cause: "a schedule never adjusted for daylight saving time", incident_fix: "a corrected schedule and a twice-yearly clock check"}
  - {incident_symptom: "(system) a complete standstill from first thing in the morning", incident_cause: "a supplier contract that lapsed over an expired company card", incident_fix: "a reinstated contract, now paid by automatic transfer"}
  - {incident_symptom: "results that were off by the same margin every time", incident_cause: "two digits swapped in a reference value", incident_fix: "a corrected value and a second signature on such entries"}
  - {incident_symptom: "a slowdown that got worse as the day went on", incident_cause: "two unusually large jobs booked for the same slot", incident_fix: "a booking limit of one large job at a time"}
  - {incident_symptom: "(system, process) work handled to another customer's specifications", incident_cause: "two accounts with almost identical short names", incident_fix: "distinct account names and a confirmation step"}
  - {incident_symptom: "(system) every attempt to connect being refused outright", incident_cause: "a security certificate that expired overnight", incident_fix: "a new certificate with automatic expiry reminders"}
  - {incident_symptom: "(system) output that came back completely empty", incident_cause: "a field renamed during a routine update", incident_fix: "a return to the original field name"}
  - {incident_symptom: "(system) one action repeating itself dozens of times", incident_cause: "a retry setting with no upper limit", incident_fix: "a hard cap of three attempts"}
  - {incident_symptom: "(system) access denied errors on their own account", incident_cause: "a permissions cleanup that removed one group too many", incident_fix: "a restored group and an approval step for removals"}
  - {incident_symptom: "(system) saved changes vanishing without any warning", incident_cause: "a disk filled up by old log files", incident_fix: "a nightly purge of logs older than a month"}
  - {incident_symptom: "(system) yesterday's data being served as if it were current", incident_cause: "an overnight refresh paused for testing and forgotten", incident_fix: "a restarted refresh and a warning on stale data"}
  - {incident_symptom: "(system) requests that hung for minutes and then gave up", incident_cause: "a new background task using up all the memory", incident_fix: "a memory ceiling for each background task"}
  - {incident_symptom: "(system) names with accents turning into question marks", incident_cause: "an import run with the wrong character setting", incident_fix: "a fresh import from the original file"}
  - {incident_symptom: "(system) a crash within seconds of every restart", incident_cause: "an update that stopped halfway through installing", incident_fix: "a rollback followed by a clean reinstall"}
  - {incident_symptom: "(system) results that were sent off and never arrived", incident_cause: "a destination address with a typo in it", incident_fix: "a corrected address and a daily test message"}
  - {incident_symptom: "(equipment) repeated stoppages in the middle of their work", incident_cause: "a connector that had shaken itself loose", incident_fix: "a locking connector and a clamp on the cable"}
  - {incident_symptom: "(equipment) a sudden halt with a smell of hot plastic", incident_cause: "an air vent blocked by stacked boxes", incident_fix: "a cleared vent and a marked keep-clear zone"}
  - {incident_symptom: "(equipment) performance that wandered well outside the agreed range", incident_cause: "a sensor knocked out of position during cleaning", incident_fix: "a remounted sensor behind a small guard"}
  - {incident_symptom: "(equipment) a total loss of service with no warning", incident_cause: "a space heater overloading the same circuit", incident_fix: "a dedicated circuit with its own breaker"}
  - {incident_symptom: "(equipment) cutouts that got worse in damp weather", incident_cause: "a seal that had hardened and split", incident_fix: "a new seal in a tougher material"}
  - {incident_symptom: "(equipment) faults that held up one job after another", incident_cause: "an off-brand spare that did not quite fit", incident_fix: "a swap back to the manufacturer's own part"}
  - {incident_symptom: "(equipment) false alarms that kept interrupting their work", incident_cause: "corrosion on a pair of contacts", incident_fix: "new contacts inside a sealed cover"}
  - {incident_symptom: "(equipment) everything running at about half the usual pace", incident_cause: "a filter packed with dust from building work", incident_fix: "a new filter and a temporary dust screen"}
  - {incident_symptom: "(equipment) their agreed settings being ignored on every job", incident_cause: "a dead backup battery that wiped the stored settings", incident_fix: "a fresh battery and a printed copy of the settings"}
  - {incident_symptom: "(equipment) a dead stop at the slightest vibration", incident_cause: "a bracket bent by a passing cart", incident_fix: "a replacement bracket and a bumper rail"}
  - {incident_symptom: "(equipment) work that had to be stopped and redone", incident_cause: "a worn part that was left off the replacement schedule", incident_fix: "a new part and a corrected replacement schedule"}
  - {incident_symptom: "(equipment) a long wait while their work was rerouted", incident_cause: "damage from a knock that nobody had reported", incident_fix: "a repair and a quick inspection at the start of each shift"}
  - {incident_symptom: "(equipment) results that varied from one job to the next", incident_cause: "a part refitted the wrong way around after cleaning", incident_fix: "a correctly refitted part, marked to show which way it goes"}
  - {incident_symptom: "(equipment) trouble that came and went all day", incident_cause: "mounting screws that had worked loose", incident_fix: "new screws with locking washers"}
  - {incident_symptom: "(process) a whole batch of their work being skipped", incident_cause: "a filter left switched on in the tracking sheet", incident_fix: "a locked master sheet with a daily row count"}
  - {incident_symptom: "(process) the same request being carried out twice", incident_cause: "two people working from separate copies of the list", incident_fix: "a single list where each item is claimed by name"}
  - {incident_symptom: "(process) urgent items sitting untouched past their deadline", incident_cause: "the only approver being out sick with no deputy", incident_fix: "a named deputy for every approver"}
  - {incident_symptom: "(process) paperwork arriving with its last page missing", incident_cause: "double-sided originals scanned on one side only", incident_fix: "a page count before anything goes out"}
  - {incident_symptom: "(process) valid requests being turned down one after another", incident_cause: "an outdated version of the instructions still in circulation", incident_fix: "one dated set of instructions and the old copies withdrawn"}
  - {incident_symptom: "(process) work going ahead after they had canceled it", incident_cause: "a cancellation passed on by word of mouth only", incident_fix: "written confirmation of every cancellation"}
  - {incident_symptom: "(process) documents going to an office they had closed", incident_cause: "an address changed in one list out of two", incident_fix: "a merge of the two address lists"}
  - {incident_symptom: "(process) half-finished work being reported as complete", incident_cause: "a handover skipped at the change of shift", incident_fix: "a short signed handover at every shift change"}
  - {incident_symptom: "(process) work scheduled for the wrong month", incident_cause: "day and month read in the wrong order on a form", incident_fix: "a form that spells the month out"}
  - {incident_symptom: "(process) rush items waiting behind routine ones", incident_cause: "a priority box dropped from the redesigned intake form", incident_fix: "a reissued form with the priority box at the top"}

beats:
  - name: "report"
    purpose: "Raise the alarm, say what is known so far and get people working on it."
    stage: "open"
    sources: ["jira", "linear"]
    states: ["incident_symptom", "incident_detection"]
    titles:
      - "[Urgent|Incident]: problem with {thing} affecting {party}"
      - "{Party} hit by trouble with {thing}"
      - "New {name} incident, {party} affected"
      - "[Need hands on|Help needed with] {thing} for {party}"
      - "(system) {Name} outage affecting {party}, first report"
      - "Something is wrong with {thing} ({org})"
      - "{Org} affected: trouble with {thing}"
      - "Help needed on {thing} for {party}"
    open:
      - "We are [opening|logging] {event} now, while the details are fresh."
      - "Here is what we know so far about {event}, [which is not much|and it is early]."
      - "{Event} needs [attention|people on it] [right away|today]."
      - "We are treating {event} as [urgent|top priority]."
      - "This is the first report on {event}, so expect [gaps|corrections]."
      - "Whatever else was planned for today, {event} comes first."
      - "We need [a few more hands|anyone who knows this area] on {event}."
    points:
      - "{Contact} at {party} knows we are on it and [wants regular updates|is staying near the phone]."
      - "Nobody should [touch|change anything about] {thing} without saying so first."
      - "We have not [yet |]established whether anyone besides {party} is affected."
      - "{Boss} has been told and [asked to be kept posted|says to pull in whoever we need]."
      - "The timing is [poor|unlucky], because this is a busy week for {party}."
      - "(system) Screenshots help, [especially|particularly] if they show the time."
      - "(equipment) Any part that comes out of {thing} should be [kept|labeled and kept] until we know more."
      - "(process) Anything [half done|in progress] for {party} is being set aside so that we can [recheck it|go through it] later."
      - "Please keep all discussion in one place, so that the timeline is easy to [rebuild|piece together] afterward."
      - "Routine work on {thing} can wait until we understand what we are dealing with."
      - "Only one of us should be talking to {contact}, or they will get [different stories|conflicting updates]."
      - "Anything that looks odd is worth [reporting|writing down], even if it seems unrelated."
      - "We are asking {party} for examples, with the time of each if they have it."
    exchanges:
      - ["Is it only {party}?", "They're the only ones I know of, but nobody has gone through the other accounts yet, so don't tell anyone it's contained."]
      - ["Does anyone have a theory yet, or is it too early to ask?", "Too early. There are a few guesses going around, and I'd rather check them before one gets repeated to {contact} as fact."]
      - ["I have some time free today. What would be most useful?", "Could you start a timeline? Everything we try, with the time next to it, including the things that don't help.", "Okay, I'll put it in the incident folder so that everyone can add to it."]
      - ["How is {contact} taking it?", "Calmly so far, but their own people are asking questions, so we need to keep the updates coming even when there's little to say."]
      - ["Should I cancel my {time} meeting, or do you have enough people?", "Keep it for now, but leave your phone on. If we need another pair of hands you'll be the first I call.", "Okay, I can step out if I have to."]
      - ["Should we be telling other customers about this?", "Not until we know they're affected. A note will be drafted anyway, so that it can go out quickly if they are."]
      - ["Is there a checklist for this, or are we improvising?", "There's a general one, and we're following it as far as it goes. It doesn't say much about {thing}."]
      - ["What do I say if someone from {party} calls me directly?", "Say that we're working on it, take down what they tell you and pass it to me. Please don't guess at a cause or a time."]
      - ["Do you need anyone to stay late?", "I can't tell yet. Let me know if you could, and I'll say by {time} whether it's needed."]
    objections:
      - ["Calling this an incident seems [a bit much|dramatic] this early.", "A customer felt it, so it counts. I'd rather downgrade it later than explain why we sat on it.", "[Fair enough|All right], leave it as it is."]
      - ["We've got too many people poking at {thing} at once.", "Agreed. From now on please check with me before changing anything, or we won't know which change made the difference.", "Good, I'll tell {colleague}."]
    next:
      - "start a timeline of what we know"
      - "give {contact} an update [within the hour|as soon as there is one]"
      - "check whether other customers are affected"
      - "ask {colleague} what was last done with {thing}"
      - "keep {boss} posted"
      - "collect [examples|specifics] from {party}"
  - name: "holding_update"
    purpose: "Acknowledge the problem to the customer and tell them how it is being handled."
    stage: "active"
    chance: 0.8
    outside: true
    sources: ["fireflies", "hubspot"]
    states: ["incident_responder"]
    titles:
      - "Update for {party} on the {name} incident"
      - "Where we are with {thing}"
      - "{Company} and {party}: {name} incident status"
      - "Our apologies for the trouble with {thing}"
      - "{Name} incident: check-in with {contact}"
      - "What we are doing about {thing}"
      - "{Party}: where we are with the {name} incident"
    open:
      - "We are [very |]sorry about the incident with {thing}, and we owe you an update."
      - "Here is where we stand on the {name} incident."
      - "Thank you for your patience [during|over] the {name} incident."
      - "We know the incident with {thing} made a mess of your [day|plans]."
      - "You should not have to chase us about the {name} incident, so here is what we can say."
      - "We are still looking into the incident with {thing}, and did not want to go quiet on you."
      - "The {name} incident has our full attention[|, and that includes {boss}'s]."
    points:
      - "We would rather give you a confirmed explanation [a little later|in due course] than a guess today."
      - "There is nothing you need to change on your side for now."
      - "Any examples you kept would help us, [however scrappy|even rough notes]."
      - "If something of yours is [especially urgent|up against a deadline], tell us and it goes to the front."
      - "We are keeping a list of everything of yours that may have been touched."
      - "You will hear from us again by {day}, [news or no news|even if there is little to add]."
      - "{Colleague} is keeping a close watch on {thing} in the meantime."
      - "Your colleagues are welcome to contact us directly, if that saves you relaying things."
      - "Please keep a note of any extra work that this is causing your team."
      - "We can do these updates by phone or in writing, whichever is less of an interruption."
      - "If anything changes at your end, for better or worse, we would like to know [right away|at once]."
      - "Our other work on {thing} has been put aside for this."
    exchanges:
      - ["My own people keep asking about this. What should I tell them?", "That the problem was on our side, that we're dealing with it, and that a full explanation will follow. Feel free to quote me."]
      - ["Can you promise it won't happen again this week?", "I can't promise that until we've finished looking into it. We are watching closely, and you'd hear from us right away.", "All right. Please call me directly if it does."]
      - ["Will we get an explanation in writing? I'll need something for our files.", "Yes, you'll get a full account once we're sure of the facts. I don't want to send something now and have to correct it."]
      - ["Is there anything you need from us to move this along?", "One or two examples with rough times would help, so that we can match them against our own records.", "I'll have someone dig them out today."]
      - ["Is anyone senior aware of this?", "Yes, {boss} knows and is getting the same updates as you. I can set up a call if you'd like to talk directly."]
      - ["Should we hold off sending you anything new?", "No, please carry on as usual. We'll give everything of yours an extra check until this is closed."]
      - ["Who do I call if it gets worse overnight?", "Use the usual support line and mention this incident. Whoever answers will have the notes in front of them."]
      - ["Do I need to open a separate ticket for each example?", "No, just reply here with them. We'll attach them all to the same record."]
    objections:
      - ["I've had to explain this to my boss twice with nothing to show.", "That's a lousy spot to be in. Would it help if {boss} called them?", "It might. Let me ask."]
      - ["Your first message told us almost nothing.", "It was thin, I agree. We knew very little and didn't want to guess.", "Next time just say that."]
    next:
      - "send another update by {day}"
      - "go through the examples with {colleague}"
      - "put together a list of what was affected"
      - "pass on a direct number for {boss}"
      - "call as soon as we have something firm"
      - "write a short note that can be forwarded internally"
  - name: "diagnosis"
    purpose: "Share what the investigation established and how sure we are."
    stage: "active"
    chance: 0.9
    sources: ["jira", "linear", "confluence", "fireflies"]
    states: ["incident_cause"]
    titles:
      - "Investigation notes: {org} {name} incident"
      - "Why {thing} failed {party}"
      - "Getting to the bottom of the {name} incident"
      - "{Name} incident at {party}: what we checked"
      - "Digging into the {name} failure for {party}"
      - "Diagnosis of the {org} {name} incident"
      - "What we know about the {name} incident at {party}"
    open:
      - "We have spent a good while digging into {event}."
      - "The investigation into {event} is [about finished|as good as done]."
      - "We went back over {event} step by step."
      - "There is [finally |]something solid to report on {event}."
      - "{Event} makes a lot more sense than it did at first."
      - "With things calmer, we have had a proper look at {event}."
      - "{Colleague} helped us [piece together|retrace] {event}."
    points:
      - "Our first theory was wrong, and ruling it out took some time."
      - "The examples from {party} line up with our own records."
      - "Nothing suggests that {party} did anything wrong."
      - "{Colleague} went through the evidence separately and [ended up in the same place|could not poke a hole in it]."
      - "The notes from the investigation are in the incident folder, in the order we did things."
      - "(system) The logs had what we needed, though it took a while to find the right entries."
      - "(equipment) We photographed everything before [moving|disturbing] anything."
      - "(process) We followed one of the affected items from start to end and talked to everyone who handled it."
      - "We have kept what we can prove apart from what we only suspect."
      - "A couple of things that looked suspicious were [coincidences|unrelated], and are listed so that nobody chases them again."
      - "Comparing a case that went wrong with one that went right was the most useful step."
      - "The explanation for {party} will need putting into plainer words than these."
    exchanges:
      - ["How sure are we about the cause?", "Sure enough to say it to {contact}. The evidence all points the same way, and we haven't found anything that doesn't fit."]
      - ["Could the same thing be lurking elsewhere?", "It could. We've only looked at {thing} so far, and someone should check anything that's set up the same way.", "I can take that. I'll start on {day}."]
      - ["Does {party} know yet?", "Not the details. I want {boss} to see the wording first."]
      - ["Is anyone in trouble over this?", "No. The point of the write-up is to stop it happening again, and people won't be open with us if it turns into blame."]
      - ["Did we keep the evidence, in case {party} asks to see it?", "Yes, it's all in the incident folder, along with the things we checked and ruled out."]
      - ["Does that explain everything {party} described?", "Everything we've been able to check. I went through their examples one at a time and none of them is left over."]
      - ["Could somebody outside the team follow the notes?", "Probably not as they stand. I'll add a short summary at the top and leave the detail underneath."]
      - ["Is there anything that you still can't account for?", "Nothing that matters to {party}. There's one oddity in our own records, and I've noted it separately."]
    objections:
      - ["This feels too neat to me. I'd keep looking before we settle on it.", "I tried to break the theory for most of an afternoon and couldn't. You're welcome to try.", "Send me your notes and I'll go through them tomorrow."]
      - ["We shouldn't have needed this long to work it out.", "No, we shouldn't. A lot of the time went on finding the right records before we could start checking anything.", "Let's put that on the list for the debrief."]
    next:
      - "write up the evidence in plain language"
      - "look for the same weakness elsewhere"
      - "walk {boss} through the findings"
      - "add the dead ends to the timeline"
      - "get a second opinion from {colleague}"
      - "draft an explanation for {contact}"
  - name: "repair"
    purpose: "Record what was done to put things right and have it checked."
    stage: "active"
    chance: 0.85
    sources: ["github", "jira", "linear"]
    states: ["incident_fix"]
    titles:
      - "Fix {thing} after the {org} incident"
      - "Stop the {name} failure from hitting {party} again"
      - "Permanent fix for the {org} {name} incident"
      - "Put {thing} right for {party}"
      - "{Name} incident: corrective work for {party}"
      - "Check the {name} fix before telling {party}"
      - "{Name}: corrective work for the {org} incident"
    open:
      - "The corrective work for {event} is [done|in place] and needs a second look."
      - "This should be the end of the hands-on part of {event}."
      - "We have dealt with the problem behind {event}."
      - "There is good news on {event}."
      - "Before we call {event} over, someone should check our work."
      - "Here is what we did to put things right after {event}."
      - "The fix for {event} is in, and things are running normally."
    points:
      - "We kept the change [small|narrow] on purpose and left the tidying for another day."
      - "The examples that {party} gave us now all come out correctly."
      - "{Colleague} tried to make it go wrong again and [could not|gave up]."
      - "We will keep an eye on {thing} through {day} before relaxing."
      - "{Party} does not have to do anything differently."
      - "(system) Whatever could be rehearsed on a test copy of {thing} was rehearsed there first."
      - "(equipment) The service record for {thing} has a dated entry saying what was done."
      - "(process) Everyone who works on {thing} has been taken through the change in person."
      - "We wrote down how things stood beforehand, in case we need to compare."
      - "We would like {contact} to confirm from their side before we call this closed."
      - "Any new report about {thing} should be treated as related until we know otherwise."
      - "The checks we ran are listed in order, so that anyone can repeat them."
    exchanges:
      - ["Is this the permanent fix, or something to hold us over?", "It's the permanent one. It deals with the cause, so there shouldn't be anything to come back and redo later."]
      - ["Has it been tried on a busy day?", "Only a normal one so far. {Day} should be a fair test, so we'll look at the results at the end of that day."]
      - ["Could the fix upset anything else?", "I don't see how, but I asked {colleague} to look for exactly that, since I'm too close to it by now."]
      - ["Can I tell {contact} we're in the clear?", "Say that it's fixed and that we're still watching. I'd like a few quiet days before we put it any more strongly."]
      - ["Is the fix written down anywhere besides here?", "Not yet. It's going into the incident record [today|this afternoon], with enough detail for someone else to repeat it."]
      - ["Anything left to clean up for {party}?", "A few items from the affected period still need rechecking. We're going through them one by one and will tell {contact} when that's done."]
      - ["What should I look for if I'm checking it?", "Take one of the examples from {party} and follow it all the way through. Then try one of your own that we haven't seen."]
      - ["Do the people answering the phones know it's been done?", "They do. I've given them a couple of lines to use if {party} gets in touch."]
    objections:
      - ["While we're in there we should overhaul {thing} properly.", "Not in the same week as an incident. Write it up and I'll back you.", "I'm going to hold you to that."]
      - ["I'd like one more person to test this before we relax.", "So would I. Have you got time today to go through it without me looking over your shoulder?", "Yes, send me what you did and I'll repeat it."]
    next:
      - "check on {thing} again on {day}"
      - "ask {contact} to confirm that things look normal"
      - "update the instructions for {thing}"
      - "clear the last of the affected items"
      - "have {colleague} repeat the test"
      - "take down the temporary warnings"
  - name: "postmortem"
    purpose: "Look back without blame, agree on actions and settle how to make it up to the customer."
    stage: "done"
    sources: ["confluence", "google_drive", "fireflies"]
    states: ["incident_duration", "incident_credit", "incident_followup_date"]
    titles:
      - "(system) Postmortem: {org} {name} incident"
      - "What we learned from the {org} {name} incident"
      - "{Name} incident with {party}: lessons and actions"
      - "Looking back at the {name} failure for {party}"
      - "(system) {Name} outage postmortem ({party})"
      - "Incident debrief on {thing} and {party}"
      - "Lessons from the {name} incident with {party}"
      - "Looking back at the {org} incident on {thing}"
    open:
      - "This is the debrief on {event}."
      - "Now that things have settled down, we can look back at {event}."
      - "We want to get the lessons of {event} written down while people still remember the details."
      - "{Event} is over, and what remains is learning from it and making amends."
      - "As usual, nobody is being blamed for {event}."
      - "We owe {boss} an honest account of {event}."
      - "Some of our handling of {event} was good, and some of it was luck."
    points:
      - "Once the right people were involved, things moved [quickly|at a decent pace]."
      - "Our updates to {party} were too far apart, and {contact} [said so|had to chase us]."
      - "Nobody was clearly in charge at first, which slowed down the early decisions."
      - "The phone list we reached for [was out of date|still had people who have left]."
      - "The timeline had to be patched together from [memory and chat history|several people's notes]."
      - "For a while two people were doing the same checks without knowing it."
      - "{Party} was more patient than we had any right to expect."
      - "We are keeping the action list short, so that everything on it [gets done|has a real owner]."
      - "The aim is to understand what made sense to people at the time, and nobody is being marked."
      - "Handovers were done by word of mouth, and some detail got lost in each."
      - "Too few of us know {thing} well enough to help under pressure."
      - "Having a single running log helped, once we [thought to start one|had one]."
      - "Everyone who was involved has had the chance to correct the timeline."
    exchanges:
      - ["What went well, before we get into what didn't?", "People dropped what they were doing without being asked, and everyone was open about what they had and hadn't checked."]
      - ["Are we at risk of losing {party}?", "I don't think so. A second one of these would be a different conversation."]
      - ["Does {contact} get this version?", "A shorter one, with the same facts and without the internal discussion. They mostly want to know that it won't happen again."]
      - ["Would we cope better if it happened tomorrow?", "Tomorrow, yes, because it's fresh in everyone's mind. In a year there will be new people who have never seen one.", "Then let's put a practice run on the action list."]
      - ["Where did we get lucky?", "It happened on a day when the right people were in. During a vacation week it would have taken us a lot longer."]
      - ["Who outside the team should read this?", "Anyone who relies on {thing}, and whoever looks after the {org} account, so that they aren't caught out on the next call."]
      - ["Did we ask {party} how it looked from their side?", "Only in passing so far. I'd like a proper conversation with {contact} once things have settled."]
      - ["How do we stop the actions from being forgotten?", "Each one goes on the tracker under a single name. Anything that nobody will take gets dropped openly."]
    objections:
      - ["We write these every time and then nothing changes.", "That's why each action gets one name next to it, and {boss} sees the list.", "Okay. I'd like that list to be the first thing we look at in the follow-up."]
      - ["Giving money back sets a precedent with {party}.", "It does, and I can live with it. We let them down.", "Then let's word it as a one-off."]
    next:
      - "turn the actions into tickets with owners"
      - "send {contact} the short version"
      - "bring the phone list up to date"
      - "sit down with {colleague} and document {thing}"
      - "get the credit over to billing"
      - "circulate the write-up"
  - name: "apology"
    purpose: "Close the matter with the customer and hear how it felt from their side."
    stage: "done"
    chance: 0.6
    outside: true
    sources: ["fireflies", "hubspot"]
    titles:
      - "Closing out the {name} incident with {party}"
      - "Our account of the {name} incident"
      - "{Party} debrief on the {name} incident"
      - "After the trouble with {thing}"
      - "{Name} incident wrap-up with {contact}"
      - "An apology from {company} about {thing}"
    open:
      - "We promised you a proper account of the {name} incident."
      - "We have finished our own look at the incident with {thing}."
      - "Before we close the {name} incident, we want to be sure that you consider it closed too."
      - "Once more, we are sorry for what the {name} incident put your team through."
      - "Things have been quiet since the incident with {thing}, so this seems a good time to take stock."
      - "Thank you for sticking with us through the {name} incident."
      - "You were owed better than the {name} incident, and we know it."
    points:
      - "The responsibility was ours, and nothing your team did contributed."
      - "We have been checking {thing} [daily|every morning] and have seen no repeat."
      - "You should have heard from us more often while it was going on."
      - "The details your people sent saved us real time, so please thank them."
      - "{Boss} has read the full write-up and is happy to talk it through."
      - "If anything still looks odd, even slightly, we want to hear about it."
      - "We would like a second contact on your side for emergencies."
      - "The credit is applied by our billing team, and there is no form to fill in."
    exchanges:
      - ["Can I share this with our management?", "Please do. If they'd prefer something shorter, I can cut it down to one page with just the facts and what we changed."]
      - ["How do I know it won't happen again?", "I'm confident about this particular failure, because we understand it now. I can't tell you that nothing else will ever go wrong.", "That's fair. I'll pass it on in those words."]
      - ["Did you recheck everything of ours from that day?", "Yes, item by item. If you come across anything that still looks wrong, send it to me and we'll look at it the same day."]
      - ["Who do I call if there's a next time?", "Call me first, and {boss} if I don't pick up. I'll send you both direct numbers so that you don't have to go through the main line."]
      - ["Do you want our feedback on how it was handled?", "Yes, please, including the parts that went badly. It goes to the people who were involved.", "I'll collect comments from my team and send them by {day}."]
      - ["Is there anything we should do differently on our side?", "No, nothing you did played any part in it. Carry on as before, and tell us early if something looks off."]
    objections:
      - ["An apology doesn't give my team their day back.", "No, it doesn't. If there's cleanup left that we can take off them, send it over.", "There's a bit. I'll make a list."]
      - ["Some people here want us to look at other suppliers.", "I'd be asking the same in their place. Could we talk to them directly?", "I'll see if they're willing."]
    next:
      - "send over a one-page summary"
      - "add the second emergency contact to our records"
      - "set up a call with {boss}"
      - "check in again in a few weeks"
      - "pass the feedback on to the team"
      - "confirm when the credit has been applied"
  - name: "account_check"
    purpose: "Take stock of the customer relationship and tell billing where the credit stands."
    stage: "done"
    chance: 0.3
    sources: ["hubspot", "jira", "google_drive"]
    revises: ["incident_credit"]
    titles:
      - "{Org} account after the {name} incident"
      - "Credit for {party} over the {name} incident"
      - "Billing note: {org} {name} incident"
      - "Where we stand with {party} on {thing}"
      - "Loose ends from the {org} {name} incident"
      - "Squaring up with {party} after the {name} incident"
    open:
      - "Billing has asked where we stand on {event}."
      - "The money side of {event} is the last thing open."
      - "We spoke to {contact} again about {event}."
      - "{Boss} wants the account notes on {event} brought up to date."
      - "A bit of paperwork is left over from {event}."
      - "Here is how the relationship looks after {event}."
      - "We would like to get {event} off the books [this month|before month end]."
    points:
      - "{Contact} sounded [friendly|relaxed] enough, though it clearly has not been forgotten."
      - "{Party} is sending us about as much work as before."
      - "The invoice line should mention {thing}, or their accounts people will query it."
      - "This is a one-off, and the contract stays as it is."
      - "Nobody should try to sell {party} anything new for a little while."
      - "The credit is charged to our team's budget."
      - "Anyone visiting {party} should read the write-up first."
      - "We have had no further reports from them about {thing}."
    exchanges:
      - ["Has the credit shown up on an invoice yet?", "Not yet, it goes on the next run. Billing needs the final figure from us before they can enter it."]
      - ["Does {party} want the credit confirmed in writing?", "Yes, their finance people need a short letter so that they can match it to the invoice when it arrives."]
      - ["How are things with {contact} after all this?", "Better than I expected. The last call was mostly about ordinary business, and the incident only came up at the end."]
      - ["Does {boss} need to see this?", "{Boss} has seen it already and had no comments, so there's nothing holding it up on our side."]
      - ["Should I flag the account as at risk?", "Mark it as one to watch. At risk is too strong when they're still sending us work and answering our calls."]
      - ["Has anyone else asked for money back?", "Not so far. If anyone does, we'd check whether they were really affected before talking about amounts."]
    objections:
      - ["We've spent more time on the credit than it's worth.", "Probably. {Contact} will remember how we handled it, though.", "Fine, let's just get it sent."]
      - ["I don't see why this lands on our budget.", "Because we look after {thing}. You can take it up with {boss}.", "I might."]
    next:
      - "confirm the figure with billing"
      - "update the account notes for {party}"
      - "send {contact} a short letter"
      - "check the invoice before it goes out"
      - "brief {colleague} before the next visit"
      - "close the incident record"

talk:
  - ["What counts as an incident here?", "Anything of ours that fails in a way a customer can feel. Near misses go in the log too."]
  - ["Who's allowed to declare an incident?", "Anybody who sees one. It's easier to downgrade it afterward than to make up for a late start."]
  - ["Where do the old incident write-ups live?", "In the incident folder, sorted by year. Searching for {thing} should bring up any earlier ones."]
  - ["Who talks to the customer during an incident?", "One person, agreed at the start, so that they don't get different versions from different people."]
  - ["Does the contract with {party} say anything about incidents?", "There's a paragraph on prompt notice. {Colleague} has the signed copy."]
  - ["What do we do if an incident starts on a weekend?", "The same steps, except that you phone people, because nobody can be expected to be reading messages."]
  - ["Is there anything written down about {thing} for someone new to all this?", "There are some notes in the team folder. They cover everyday use, and {colleague} can fill in the rest."]
  - ["When should we call {boss} outside office hours?", "Any time a customer is stuck and it can't wait until morning. If in doubt, call."]
  - ["Do we ever rehearse for incidents?", "Not as often as we should. The last practice run was useful, and we haven't scheduled another."]
  - ["Does legal need to see what we send to the customer?", "Only if someone was hurt or there's talk of a claim. Ordinary updates can go out without them."]
  - ["Do people get the time back if they stay late for an incident?", "Yes. Tell {boss} and take a morning off once things are quiet again."]
  - ["Should names go in the incident timeline?", "Roles are enough for most entries. People are more candid about what they tried that way."]
outside_talk:
  - ["Is there a number we can call after hours?", "Yes, the main line forwards to whoever is covering. Say it's urgent and you'll get a person."]
  - ["How do you decide how serious something is?", "Mostly by what it stops you from doing. If you think we've rated it too low, say so."]
  - ["Can you copy my manager on updates?", "Of course. Send me the address and I'll include them on everything from here on."]
  - ["Do you keep a record of these?", "Every one. You're welcome to see the entries that concern you."]
  - ["Would you tell us about a problem we hadn't seen?", "Yes, if it touched anything of yours."]
  - ["Do you have a backup for {thing}?", "There's a manual fallback. It's slower, so we only use it for things that can't wait."]
  - ["Our risk people have a form for this. Will you fill it in?", "Send it over. If it's very long I may need until {day}."]
  - ["Do you prefer that we call or write?", "Call if it's happening right then. Otherwise write, so that we have the details."]
  - ["Who looks after {thing} day to day?", "Our own team does. {Colleague} knows the most about {them}."]
  - ["Will your other customers hear that we were involved?", "No. We never name one customer to another."]
  - ["Should we keep our own notes?", "It helps a lot. Times are the most useful part."]
  - ["Does your management read incident reports?", "Yes, {boss} reads all of them and usually comes back with questions."]
  - ["Could we come and see how you work?", "Any time. Give me a few days' notice so that the right people are in."]
  - ["What happens when you're on vacation?", "{Colleague} covers for me and gets a full handover."]
sections:
  - heading: "[How we rate incidents|Severity]"
    sentences:
      - "Severity follows what the customer cannot do, however small the fault looks from here."
      - "Anything involving {thing} that reaches a customer is logged."
      - "When two people disagree on the rating, we use the higher one."
      - "A rating can be lowered later without anybody's permission."
      - "Risks to safety or to confidential information go straight to {boss}."
      - "Near misses get a line in the log and no meeting."
  - heading: "[Who does what|Roles]"
    sentences:
      - "One person coordinates and keeps their hands off the work itself."
      - "Somebody else keeps the timeline, including the things that did not help."
      - "The account manager is the only voice that {party} should hear."
      - "{Boss} settles any argument about [priorities|spending]."
      - "Anyone who is not needed is asked, kindly, to go back to their own work."
      - "A handover is complete when the next person has repeated it back."
  - heading: "[Keeping the customer informed|Customer communication]"
    sentences:
      - "We call first and confirm in writing afterward."
      - "Each update says when the next one is coming."
      - "We do not share theories with {party} until they have been checked."
      - "{Contact} prefers [short messages|plain language] and will ask if more is needed."
      - "Our internal names for things stay out of anything we send."
      - "Nobody promises money in the heat of the moment."
  - heading: "[Records|What we keep]"
    sentences:
      - "Evidence is saved before anything is reset or tidied."
      - "All times are written in our own local time."
      - "Messages from {party} are filed word for word."
      - "Each record names {thing} in its title, so that repeats are easy to find."
      - "Corrections are added underneath, and the original entry stays."
      - "{Colleague} looks after the folder and can grant access."
  - heading: "[Ground rules for debriefs|How we look back]"
    sentences:
      - "We assume that everyone acted sensibly on what they knew at the time."
      - "The people closest to {thing} speak before the managers do."
      - "Every action has exactly one owner."
      - "\"Be more careful\" is not accepted as an action."
      - "What went well is written down too, so that we keep doing it."
      - "The finished write-up is open to everyone at {company}."
checklists:
  - heading: "[First steps|When something fails]"
    sentences:
      - "Write down the time and what was observed."
      - "(equipment) Check that nobody is in danger."
      - "Agree on who is coordinating."
      - "Ask who last worked on {thing}."
      - "Save the evidence before changing anything."
      - "List the customers who could be affected."
      - "Tell {boss}, by phone if need be."
      - "Give {party} a time for the next update."
  - heading: "[Before closing an incident|Closing out]"
    sentences:
      - "Confirm with {contact} that things are back to normal."
      - "Recheck everything handled during the affected period."
      - "Remove any stopgaps and warning notices."
      - "Fill the gaps in the timeline."
      - "Put a name against each action."
      - "Update the instructions for {thing}."
      - "Tell billing about anything that was promised."
      - "Thank the people who dropped their own work to help."
