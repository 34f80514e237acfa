name: "experiment"
weight: 1
natures: ["system", "equipment", "process", "offering"]
counterpart: "team"
days: [14, 30]
leads_to: ["launch", "policy", "change_request"]
nouns: ["experiment", "trial"]
mentions:
  - "the {name} experiment with {party}"
  - "the trial on {thing} with {party}"
  - "the experiment with {party} on {thing}"
  - "{party}'s trial on {thing}"
  - "our experiment on {thing} with {party}"
  - "our {name} trial with {party}"
events:
  - "the {when} experiment on {thing} with {party}"
  - "{party}'s trial on {thing} in {when}"
  - "the {when} {name} trial with {party}"
  - "the experiment we ran on {thing} with {party} in {when}"
  - "the trial we ran with {party} on {thing} in {when}"
  - "our experiment with {party} on {thing} in {when}"
series: ["experiments on {thing}", "trials on {thing}"]
recaps:
  - "we ran [an experiment|a trial] on {thing} with {party}"
  - "{party} took part in a trial on {thing}"
  - "there was an experiment with {party} involving {thing}"
  - "we set up a trial with {party} around {thing}"
scenes:
  - "we tried out a tweak with {party} to see if it helped with {thing}"
  - "{party} played guinea pig for an idea about {thing}"
  - "{party} helped us put a hunch to the test on {thing}"
  - "we set up a before-and-after comparison with {party} on {thing}"
  - "{party} piloted a different approach to {thing}"
  - "we ran a small pilot with {party} around {thing}"
  - "{party} test-drove a new way of handling {thing}"
reasons:
  - "I'm cataloging things we've tested so nobody repeats them by accident."
  - "I have a pilot of my own to design."
  - "I'd like to cite this in a proposal."
  - "I'm curious how rigorous our little tests really are."
  - "I'm gathering examples of how we test ideas here."
attributes:
  experiment_change:
    label: "change tried"
    type: "clause"
    cues: ["change", "tried", "try", "idea", "under test", "variation"]
    say:
      - "The change under test is {value}."
      - "The idea being tried is {value}."
      - "What we [chose|agreed] to try is {value}."
      - "Change tried: {value}."
      - "The only change from the normal routine is {value}."
      - "Out of everything people suggested for {thing}, the idea we picked was {value}."
      - "For {thing}, the change [is|comes down to] {value}."
    prompt:
      - "What's the actual change in this trial?"
      - "What's the idea being tested?"
      - "What does the team do differently during the trial?"
      - "Which change did we pick to try?"
    ask:
      - "What change did we try in {event}?"
      - "What idea was under test in {event}?"
      - "What did we do differently in {event}?"
      - "In {event}, what exactly was tried?"
    follow: ["what change did we try", "what was the idea under test", "what exactly was tried"]
    reworded: ["what did the group do differently from usual", "what was the tweak that the team made", "what new approach were we testing"]
    indirect: ["what [change |]we tried", "which idea was under test"]
    terse: ["change tried", "idea under test"]
    answer: "The change tried was {value}."
  experiment_measure:
    label: "success measure"
    type: "clause"
    cues: ["measure", "measured", "metric", "yardstick", "judged", "track"]
    say:
      - "The success measure is {value}."
      - "Success is [measured|judged] by {value}."
      - "Main metric: {value}."
      - "Our yardstick for the trial is {value}."
      - "The one thing we agreed to track is {value}."
      - "The measure, which we agreed in advance, is {value}."
      - "For {thing}, the metric that counts is {value}."
    prompt: ["What's the success measure?", "What do we measure to tell whether the change works?", "Which metric counts for the trial?", "What number is the trial judged on?"]
    ask:
      - "What was the success measure for {event}?"
      - "Which metric did we track in {event}?"
      - "How was success judged in {event}?"
      - "What did we measure in {event}?"
    follow: ["what was the success measure", "which metric did we track", "how was success judged"]
    reworded: ["what were we counting to see whether the tweak worked", "which indicator were we watching", "what were we hoping to bring down"]
    indirect: ["how success was measured", "which metric it was judged on"]
    terse: ["success [measure|metric]", "yardstick"]
    answer: "The success measure was {value}."
  experiment_participants:
    label: "number of participants"
    type: "quantity"
    unit: "people"
    range: [3, 16, 1]
    revisable: true
    cues: ["participants", "participant", "group", "take part"]
    say:
      - "The test group is {value}."
      - "Participants: {value}."
      - "We have {value} down as participants."
      - "The participant list comes to {value}."
      - "The plan calls for {value} to take part."
      - "Leaving out anyone who hardly touches {thing}, the group [comes to|works out at] {value}."
      - "The trial uses a group of {value}[ in all|]."
    prompt: ["How big is the test group?", "How many participants does the trial have?", "How many people are in the trial?", "How many of the team take part?"]
    ask:
      - "How many participants were in {event}?"
      - "How big was the test group in {event}?"
      - "How many people were down to take part in {event}?"
      - "What was the participant count for {event}?"
    follow: ["how many participants were there", "how big was the test group", "how many people were down to take part"]
    reworded: ["how many staff were involved", "how many colleagues were trying out the tweak", "what was the sample size in people"]
    indirect: ["how many people were to take part", "how large the test group was"]
    terse: ["number of participants", "test group size"]
    answer: "The test group was {value}."
  experiment_sponsor:
    label: "sponsor"
    type: "person"
    senior: true
    cues: ["sponsor", "sponsors", "sponsored", "backing", "backer"]
    say:
      - "The trial's sponsor is {value}."
      - "{value} [sponsors|agreed to sponsor] the experiment."
      - "The trial is sponsored by {value}."
      - "We have the backing of {value} as sponsor."
      - "Our backer in management is {value}."
      - "On the management side, the sponsor for the trial on {thing} is {value}."
      - "{value} has signed up as the trial's sponsor."
    prompt: ["Who's the sponsor?", "Who in management is backing this?", "Which manager is sponsoring the trial?", "Do we have a sponsor?"]
    ask:
      - "Who sponsored {event}?"
      - "Which manager was backing {event}?"
      - "Who was the sponsor of {event}?"
      - "Whose backing did we have for {event}?"
    follow: ["who was the sponsor", "which manager was backing the trial", "who sponsored the experiment"]
    reworded: ["which senior person stood behind the effort", "who championed the effort in management", "which leader put their name to the test"]
    indirect: ["who sponsored it", "which manager was backing it"]
    terse: ["sponsor", "sponsoring manager"]
    answer: "The sponsor was {value}."
  experiment_side_effect:
    label: "side effect"
    type: "clause"
    cues: ["side effect", "unexpected", "unintended", "surprise", "by-product"]
    values:
      - "a neighboring team asked whether they could join in"
      - "the morning meeting got noticeably longer"
      - "one experienced colleague became the unofficial help desk"
      - "people began keeping private notes on scraps of paper"
      - "several old errors in the records came to light"
      - "new hires began correcting the veterans"
      - "work bunched up at the end of the week"
      - "part-time staff felt left out of the loop"
      - "the weekly report no longer matched the one from Finance"
      - "people started reporting small annoyances they used to put up with"
      - "supervisors were interrupted more often than before"
      - "two colleagues discovered they had been duplicating a job"
      - "unrelated paperwork was handed in later than usual"
      - "staff began competing over their personal numbers"
      - "covering for an absent colleague became easier"
      - "lunch breaks drifted later and later"
      - "(system) requests for password resets went up"
      - "(system) a saved export that someone relied on stopped working"
      - "(equipment) the surrounding area stayed much tidier"
      - "(equipment) cleaning supplies ran out faster than usual"
      - "(process) the next team along got its work in bigger lumps"
      - "(offering) customers began asking about our other services"
    say:
      - "One side effect was that {value}."
      - "Side effect: {value}."
      - "The [unexpected|unintended] part of the trial was that {value}."
      - "One surprise from the trial was that {value}."
      - "As a side effect of the trial, {value}."
      - "A by-product that nobody had planned for was that {value}."
      - "The trial on {thing} had one unintended consequence, which was that {value}."
    prompt: ["Has the trial had any side effects?", "Did the change do anything we didn't see coming?", "Any surprises from the trial?", "Did the change affect anything else?"]
    ask:
      - "What side effect came up in {event}?"
      - "What unexpected thing happened during {event}?"
      - "What was the unintended consequence of {event}?"
      - "What side effect did we notice in {event}?"
    follow: ["what was the side effect", "what unintended consequence did we notice", "what unexpected effect did the change have"]
    reworded: ["what happened that nobody had planned for", "what else did the tweak turn out to affect", "what did we not see coming"]
    indirect: ["what side effect [we saw|turned up]", "what unintended effect it had"]
    terse: ["side effect", "unintended consequence"]
    answer: "The side effect was that {value}."
  experiment_result:
    label: "measured improvement"
    type: "quantity"
    unit: "%"
    range: [4, 38, 1]
    cues: ["improvement", "improved", "result", "better", "gain"]
    say:
      - "The result was an improvement of {value}."
      - "The main number improved by {value}."
      - "We came out {value} better than the baseline."
      - "Headline result: {value} better than before."
      - "The gain over the baseline [was|came to] {value}."
      - "With all the figures in, the improvement in the trial on {thing} comes to {value}."
      - "Against the old way, the improvement was {value}."
    prompt: ["What was the result against the baseline?", "How much did the main number move?", "How big was the improvement?", "What's the headline number from the trial?"]
    ask:
      - "How big was the improvement in {event}?"
      - "What percentage gain came out of {event}?"
      - "By how much did the main number improve in {event}?"
      - "What was the result of {event}, in percent?"
    follow: ["how big was the improvement", "what was the result in percent", "how much better than the baseline was the result"]
    reworded: ["how much difference did the tweak make in percent", "how far did the numbers move", "by what margin did the new way beat the old one"]
    indirect: ["how much of an improvement we measured", "what the gain was in percent"]
    terse: ["measured improvement", "percentage gain"]
    answer: "The measured improvement was {value}."
  experiment_decision:
    label: "decision"
    type: "clause"
    cues: ["decision", "decided", "verdict", "conclusion", "the call"]
    values:
      - "keep the new approach for this team and go no further"
      - "extend the new approach to every team, one at a time"
      - "go back to the old way until the busy season ends"
      - "repeat the test with a team that did not volunteer"
      - "make the new approach optional and see who sticks with it"
      - "adopt the new approach once the written instructions are ready"
      - "drop the new approach as more effort than it is worth"
      - "keep a simplified version that needs less supervision"
      - "use the new approach only during the busiest weeks"
      - "shelve the new approach until the next budget round"
      - "let each team lead choose between the old way and the new"
      - "run the test for a full quarter before committing"
      - "make the new approach the standard for new hires first"
      - "pause the new approach and see whether the effect disappears"
      - "fold the new approach into a larger overhaul planned for next year"
      - "put the new approach to a vote of the people affected"
      - "adopt the new approach everywhere with an easy way to opt out"
      - "(offering) keep the new approach for new customers only"
    say:
      - "The decision [is|was] to {value}."
      - "We decided to {value}."
      - "Verdict on the trial: {value}."
      - "After the trial, the call was to {value}."
      - "Our conclusion was that we should {value}."
      - "Having weighed the numbers against what the team told us, we decided to {value}."
      - "For {thing}, the decision after the trial is to {value}."
    prompt: ["What did we decide in the end?", "What happens to the change now that the trial is over?", "What's the verdict on the trial?", "Are we keeping the change or not?"]
    ask:
      - "What did we decide after {event}?"
      - "What decision came out of {event}?"
      - "What was the verdict at the end of {event}?"
      - "Following {event}, what was decided about the new way of working?"
    follow: ["what did we decide afterward", "what was the verdict", "what decision came out of the trial"]
    reworded: ["what did we choose to do with the new approach afterward", "what was to become of the tweak in the end", "what course of action did we settle on at the end"]
    indirect: ["what we decided [afterward|once it was over]", "what the verdict was"]
    terse: ["[final decision|verdict]"]
    answer: "The decision was to {value}."
  experiment_review_date:
    label: "follow-up review date"
    type: "date"
    when: "future"
    revisable: true
    cues: ["review", "follow-up", "revisit", "another look"]
    say:
      - "The follow-up review is on {value}."
      - "We revisit the decision on {value}."
      - "Review date: {value}."
      - "The numbers get another look on {value}."
      - "A follow-up on {thing} is in the calendar for {value}."
      - "To see whether the decision still holds, we set a review for {value}."
      - "{value} is the date for the follow-up[ review|]."
    prompt: ["When do we look at this again?", "Is there a review date?", "When's the follow-up?", "When do we revisit it?"]
    ask:
      - "What follow-up review date was set after {event}?"
      - "When were we due to revisit {event}?"
      - "For {event}, when was the follow-up review scheduled?"
      - "When did we plan to take another look at the numbers from {event}?"
    follow: ["when was the follow-up review scheduled", "when were we due to revisit the decision", "what review date was set"]
    reworded: ["when were we going to come back to the question", "what day did we pick to check on things later", "when was the outcome due to be discussed again"]
    indirect: ["when we planned to revisit it", "which day the follow-up review was set for"]
    terse: ["follow-up [review |]date"]
    answer: "The follow-up review was set for {value}."
cases:
  - {experiment_change: "sending all questions to one named person each day", experiment_measure: "the average wait for an answer"}
  - {experiment_change: "replacing the long instructions with a one-page picture guide", experiment_measure: "the number of mistakes made per week"}
  - {experiment_change: "leaving a written handover note at the end of each day", experiment_measure: "the number of jobs started over from scratch"}
  - {experiment_change: "pairing each newer colleague with an experienced one", experiment_measure: "how often a supervisor has to step in"}
  - {experiment_change: "taking requests through one form instead of by message", experiment_measure: "the share of requests that arrive incomplete"}
  - {experiment_change: "clearing small problems in a fixed slot every morning", experiment_measure: "the average age of open problems"}
  - {experiment_change: "showing open jobs on a board that everyone can see", experiment_measure: "the number of messages asking for status"}
  - {experiment_change: "having a second person read each record before filing", experiment_measure: "the share of records corrected later"}
  - {experiment_change: "(system) keeping a shared list of known errors and their fixes", experiment_measure: "the time taken to clear an error"}
  - {experiment_change: "(system) bundling notifications into one daily digest", experiment_measure: "the share of notifications left unread"}
  - {experiment_change: "(system) retrying failed updates automatically before alerting anyone", experiment_measure: "the number of updates redone by hand"}
  - {experiment_change: "(system) rewriting the error messages in plain language", experiment_measure: "the number of help requests per week"}
  - {experiment_change: "(system) running a quick health check before the working day starts", experiment_measure: "the number of faults that users find first"}
  - {experiment_change: "(system) warning about likely duplicates before saving", experiment_measure: "the number of duplicate records created"}
  - {experiment_change: "(system) saving all settings changes for one slot each week", experiment_measure: "the number of changes that have to be undone"}
  - {experiment_change: "(system, process) filling in the usual answers by default", experiment_measure: "the share of fields left blank"}
  - {experiment_change: "(equipment) doing a quick visual check before first use each day", experiment_measure: "the number of unplanned stops per week"}
  - {experiment_change: "(equipment) keeping common spares within arm's reach", experiment_measure: "the time taken to clear a minor fault"}
  - {experiment_change: "(equipment) cleaning a little every day instead of thoroughly once a week", experiment_measure: "the total hours spent out of service"}
  - {experiment_change: "(equipment) marking the correct positions with colored tape", experiment_measure: "the number of setups that need redoing"}
  - {experiment_change: "(equipment) reserving time slots on a sign-up sheet", experiment_measure: "the time staff spend waiting their turn"}
  - {experiment_change: "(equipment) reporting wear with a photo instead of a written description", experiment_measure: "the number of repeat visits by a technician"}
  - {experiment_change: "(equipment) laying out the tools the evening before", experiment_measure: "the time taken to get started each morning"}
  - {experiment_change: "(equipment) hanging a tag that shows when the last check was done", experiment_measure: "the number of checks missed per week"}
  - {experiment_change: "(process) working in small daily batches instead of one weekly push", experiment_measure: "the overtime hours logged per week"}
  - {experiment_change: "(process) letting one person carry each item from start to finish", experiment_measure: "the number of items lost between desks"}
  - {experiment_change: "(process, offering) skipping the manager's approval for routine cases", experiment_measure: "the time from request to completion"}
  - {experiment_change: "(process) capping how many items anyone can have open", experiment_measure: "the number of items left half finished"}
  - {experiment_change: "(process) sending a reminder the day before each cutoff", experiment_measure: "the share of items handed in late"}
  - {experiment_change: "(process) setting difficult cases aside in their own queue", experiment_measure: "the turnaround time for ordinary cases"}
  - {experiment_change: "(process) recording each step on the spot instead of afterward", experiment_measure: "the number of gaps in the records"}
  - {experiment_change: "(offering) showing one all-in price instead of itemized lines", experiment_measure: "the number of billing questions from customers"}
  - {experiment_change: "(offering) adding a worked example to every quote", experiment_measure: "the time customers take to accept a quote"}
  - {experiment_change: "(offering) presenting three options instead of the full price list", experiment_measure: "the share of quotes that go unanswered"}
  - {experiment_change: "(offering) phoning customers before their first invoice goes out", experiment_measure: "the share of first invoices paid late"}
  - {experiment_change: "(offering) putting a plain summary above the detailed terms", experiment_measure: "the number of credits issued over misunderstandings"}
  - {experiment_change: "(offering) explaining what is included before mentioning the price", experiment_measure: "the share of customers who ask for a discount"}
  - {experiment_change: "(offering) having a colleague check the price before a customer sees it", experiment_measure: "the number of prices that have to be corrected afterward"}
beats:
  - name: "proposal"
    purpose: "Propose a change to try with one team and say who backs it."
    stage: "open"
    sources: ["confluence", "google_drive", "linear", "jira"]
    states: ["experiment_change", "experiment_sponsor"]
    titles:
      - "Proposal: {name} experiment with {party}"
      - "Trying something on {thing} with {party}"
      - "{Org} trial for {thing}: the idea"
      - "A small experiment on {thing} ({org})"
      - "Can {party} test an idea for {thing}?"
      - "{Name} trial with {party}: outline"
      - "Idea to try on {thing} with {party}"
      - "{Org} trial on {thing}: proposal"
    open:
      - "We'd like to get {event} [going|off the ground]."
      - "Here is the [pitch|outline] for {event}."
      - "{Event} has a go-ahead."
      - "We'd rather test the idea than keep debating it, so we're proposing {event}."
      - "A conversation on {day} has turned into {event}."
      - "Here is some background on {event} for anyone who hasn't heard."
      - "We're [putting together|setting up] {event}, and keeping it small."
    points:
      - "No team but {party} has to do anything differently."
      - "{Contact} offered to have {party} go first, and the team is fine with that."
      - "If the trial goes badly, we can undo it in an afternoon."
      - "The trial costs nothing beyond our own time."
      - "{Colleague} [doubts|isn't convinced] that the idea will work, and has agreed to check the figures."
      - "Finding out that the change does nothing would be useful too."
      - "There are plenty of opinions on {thing}, but so far nobody has measured anything."
      - "Other suggestions are parked until this one is done."
      - "We'll write down what we expect beforehand, so that we can't move the goalposts later."
      - "Nobody's individual performance is being assessed."
      - "The usual work of {party} comes first if the two ever conflict."
      - "Objections are most useful now, while the plan is still easy to alter."
      - "The write-up will be shared whichever way it comes out."
    exchanges:
      - ["Why run the trial with {party} in particular?", "They deal with {thing} often enough to show a difference, and they'll tell us if they hate it."]
      - ["Haven't we tried something like this before?", "It has come up in meetings a few times, but I looked and nobody ever ran it or wrote anything down."]
      - ["Why not do it for everyone at once?", "If the idea turns out to be wrong, it's much easier to undo for one team than for the whole company."]
      - ["Does {contact} know what's involved?", "Yes, we went through it on {day}, including how much of the team's time the record keeping takes."]
      - ["Can we add my suggestion too?", "Next round. With both at once we won't know which one did it."]
      - ["Does the trial need any budget?", "No, it only takes some of the team's time. If that changes we'll ask before spending anything."]
      - ["What would make you stop it early?", "Any sign that it's hurting the team's real work. {Contact} would know that before I did."]
      - ["Do other teams need to be told?", "Only as a courtesy. I'll send a short note so that nobody is puzzled."]
      - ["How much of my time will it take?", "Very little, unless you'd like to help. Reading the plan and poking holes in it would be plenty."]
    objections:
      - ["{Party} has enough going on already.", "I asked, and {contact} would rather help shape the change than have it handed down later.", "Okay, as long as they can pull out."]
      - ["I don't see what's wrong with {thing} now.", "Maybe nothing is. A short trial is a cheap way to find out, and we can undo it.", "Okay, as long as it stays small."]
    next: ["walk {contact} through the outline", "write up the plan on one page", "ask {colleague} to poke holes in it", "get a slot at the next {org} meeting", "write down how to undo the change", "check that nothing else is planned for {thing}"]
  - name: "design"
    purpose: "Fix what will be measured and who takes part."
    stage: "open"
    sources: ["confluence", "google_drive", "fireflies", "linear"]
    states: ["experiment_measure", "experiment_participants"]
    titles:
      - "Design for the {org} {name} experiment"
      - "How we'll score the {name} trial"
      - "{Name} experiment with {party}: test plan"
      - "Baseline and group for the {org} trial"
      - "What counts as success for {thing} ({org})"
      - "Measuring the {name} trial with {party}"
      - "Plan for the {name} trial with {party}"
    open:
      - "We have a plan for scoring {event}."
      - "The design of {event} is settled."
      - "Before {event} starts, everyone should know what counts."
      - "We sat down with {contact} on {day} to design {event}."
      - "Here is how {event} will be run."
      - "{Event} now has a baseline and a spreadsheet."
      - "The test plan for {event} is written up and fits on a page."
    points:
      - "The baseline comes from the same team's recent records."
      - "{Colleague} put the baseline together by hand, since no report had it."
      - "Figures are reported for the whole group, never by name."
      - "Participants keep a daily tally, which shouldn't take more than a minute or so."
      - "Unusual days stay in the data, with a note beside them."
      - "We won't stop early just because the start looks good."
      - "{Contact} can call a halt at any point."
      - "With a group this size, a tiny difference could be chance."
      - "The tally sheet has an example row filled in, so that everyone records things the same way."
      - "We've agreed how borderline cases get counted before seeing any."
      - "The plan is frozen once the trial starts, and any departure from it gets noted."
      - "We tried the sheet out on {colleague}, and simplified it afterward."
    exchanges:
      - ["Is one team really enough to prove anything?", "Not in a scientific sense. It should be enough to choose what to do next about {thing}."]
      - ["Who keeps track of the figures while the trial runs?", "Participants fill in the sheet and {contact} chases the gaps. I'll look it over every {day}."]
      - ["How do we handle participants who are on vacation?", "We skip the days they're out and do the same in the baseline, so the comparison stays fair."]
      - ["Do we trust the baseline?", "Mostly. {Colleague} checked a sample against the original records and found only small differences."]
      - ["Won't people work harder because we're watching?", "A bit, at first. The later days will tell us more."]
      - ["Could we count a few more things?", "We could, but every extra column makes it less likely that people fill in the sheet at all."]
      - ["What if someone forgets to fill in a day?", "They leave it blank. A gap is more honest than a figure made up from memory."]
      - ["Can people drop out?", "Yes, without giving a reason. We'd just note that they did."]
    objections:
      - ["One number can't capture everything about {thing}.", "It can't, so the sheet also has a comments column, and we'll read those alongside the figures.", "Okay, as long as they make it into the write-up."]
      - ["We ought to have a proper control group.", "No other team works enough like {party}. Before and after is the best we have.", "Say that in the write-up, then."]
    next: ["set up the tally sheet", "freeze a copy of the baseline", "confirm names with {contact}", "have {colleague} check the formulas", "write down the conditions for stopping", "explain the tally to {party}"]
  - name: "start"
    purpose: "Put the change in place for the team and confirm it can be undone."
    stage: "active"
    chance: 0.55
    sources: ["github", "jira", "linear"]
    titles:
      - "Set up the {name} experiment for {party}"
      - "Start the {org} trial on {thing}"
      - "{Name} trial: setup for {party} only"
      - "Day one of the {org} {name} experiment"
      - "Switch {party} to the trial version of {thing}"
      - "Setup and undo steps for the {name} trial"
    open:
      - "Everything is in place for {event}."
      - "{Event} starts on {day} at {time}."
      - "This sets up {event}."
      - "The setup for {event} is ready for a second pair of eyes."
      - "We're about to start {event}."
      - "Last preparations for {event} are done."
      - "{Event} is ready to go once the team has had a reminder."
    points:
      - "The undo steps are written down, and {colleague} has rehearsed them."
      - "(system) Anything that differs in {thing} is limited to {org} logins."
      - "(system) We saved a copy of the current settings first."
      - "(equipment) All the usual safety checks on {thing} still apply."
      - "(offering) Anything already promised to a customer stands."
      - "Everyone taking part has had the short explanation."
      - "We expect the first day to be clumsy."
      - "Other work on {thing} is on hold until we finish."
    exchanges:
      - ["Could this spill over to other teams?", "It shouldn't. The setup only covers {party}, and everyone else carries on as before."]
      - ["Who can undo it if you're out?", "{Colleague} or {contact}. Both have the steps."]
      - ["Did you go through the setup yourself?", "Yes, on {day}, and then again following only the written steps to be sure that they're complete."]
      - ["Will you be around at the start?", "Yes, I've kept the first morning free so that people can grab me if anything is confusing."]
      - ["Can everyone get at the tally sheet?", "They can now. The sharing was wrong at first, so ask me again if anyone is still locked out."]
      - ["Is there anything left to do before the trial starts?", "Only a reminder to {party} the day before, with the link to the sheet."]
    objections:
      - ["Temporary setups have a way of staying forever.", "There's a reminder in my calendar to either remove it or make it official.", "Put it in mine too."]
      - ["The instructions assume people were at the briefing.", "True. I'll add a few lines at the top.", "Then I'm happy."]
    next: ["remind {party} the day before", "check in with {contact} after the first morning", "put the undo steps where people can find them", "make sure the first tallies come in", "note the exact start in the sheet", "ask {colleague} to look over the setup"]
  - name: "roster"
    purpose: "Check who is taking part and that their tallies are coming in."
    stage: "active"
    chance: 0.3
    sources: ["linear", "jira", "google_drive"]
    revises: ["experiment_participants"]
    titles:
      - "Who's in the {org} {name} trial"
      - "Participant list for the {name} experiment"
      - "{Name} trial with {party}: roster check"
      - "Tally sheet housekeeping for the {org} experiment"
      - "Checking names with {contact} for the {name} trial"
      - "{Org} experiment on {thing}: the group"
    open:
      - "We went over the names for {event} with {contact}."
      - "Some housekeeping on {event}."
      - "Here is the group for {event} as it stands."
      - "We've matched the roster for {event} to the work schedule."
      - "People have asked who exactly is in {event}."
      - "The sheet for {event} was cleaned up on {day}."
      - "A short note on who counts in {event}."
    points:
      - "The baseline covers the same people as the tally."
      - "Each participant has one row in the tally sheet and should edit only that one."
      - "{Contact} has confirmed every name."
      - "A blank cell means we don't know, so a real zero has to be typed in."
      - "People covering for a day aren't counted."
      - "Names come off the sheet before it goes anywhere."
      - "Everyone listed deals with {thing} regularly."
      - "The formulas in the sheet are now locked, after one was overwritten by accident."
    exchanges:
      - ["Is the comparison with the baseline still fair?", "Yes, the baseline is worked out for the same people who are on the list, so we're comparing like with like."]
      - ["Has everyone on the list been briefed?", "{Contact} saw to that on {day}."]
      - ["Can I join the trial, even though I'm not in {party}?", "Not this round, sorry. We have no baseline for you, so your figures couldn't be compared with anything."]
      - ["Which copy of the sheet is the real one?", "The one linked from the plan. The others are downloads that people made, and I'm deleting them."]
      - ["Does {colleague} count as a participant?", "No, {colleague} is only helping with the figures and doesn't appear in the tally."]
      - ["Any gaps in the tallies?", "A few. I'm asking while people still remember."]
    objections:
      - ["The group leans toward people who liked the idea to begin with.", "It does, and I'll say so when we report.", "Near the top, please."]
      - ["This is a lot of bookkeeping for a small trial.", "It only takes a few minutes, and without it we can't say whose figures belong in the result.", "All right, that's reasonable."]
    next: ["send the list to {contact}", "line up the baseline with the roster", "chase the missing tallies", "delete the stray copies of the sheet", "put the roster in the plan", "ask {colleague} to recheck the totals"]
  - name: "midpoint"
    purpose: "Report how it is going partway through, including anything unplanned."
    stage: "active"
    chance: 0.85
    sources: ["fireflies", "linear", "jira", "confluence"]
    states: ["experiment_side_effect"]
    titles:
      - "Halfway through the {org} {name} trial"
      - "{Name} experiment: check-in with {party}"
      - "What {party} is noticing about {thing}"
      - "Early notes from the {name} trial"
      - "How the {org} experiment on {thing} is going"
      - "Midpoint of the {name} experiment with {party}"
      - "Halfway through the {org} trial on {thing}"
    open:
      - "We're about halfway through {event}."
      - "A progress note on {event}."
      - "We checked in with {contact} on {day} about {event}."
      - "{Event} has been running long enough to have a routine."
      - "{Event} is still going, and nobody has asked to stop."
      - "We spent a morning observing {event}."
      - "No totals yet for {event}, but there are a few things to report."
    points:
      - "The tallies are coming in, [mostly|usually] on the right day."
      - "We're not adding anything up until the end."
      - "The first days took some getting used to, as expected."
      - "One day's figures are missing for one person, and we've left the gap blank."
      - "{Contact} has been good about reminding people."
      - "People are using the comments column, and we'll go through it at the end."
      - "{Day} was unusually quiet, and is marked as such."
      - "Nobody has needed the undo steps."
      - "Questions from the team have tailed off, which we take as a good sign."
      - "We're keeping a diary of anything else that might affect the figures."
      - "Please don't share impressions outside {party} yet, as they tend to harden into results."
    exchanges:
      - ["Can you tell yet whether the change is working?", "Not yet. The daily figures jump around a lot, and we agreed not to add them up before the end."]
      - ["How's the mood in {party}?", "Fine, on the whole. {Contact} says people have stopped asking about it and just fill in the sheet."]
      - ["Should we adjust anything for the second half?", "Not midway. If we alter the setup now, the halves can't be compared and we'd have to start counting again."]
      - ["Could I come and watch how the team does it?", "Ask {contact} first, and keep it short. People work differently when someone is standing behind them."]
      - ["Are people really sticking to the new way?", "From what I saw on {day}, yes. {Contact} also checks in with them most mornings."]
      - ["Has anything else about {thing} moved in the meantime?", "Not that I know of. I asked {colleague} to hold off."]
      - ["Is the tally getting to be a chore?", "A little, for some. Nobody has asked to stop."]
      - ["Do you need anything from the rest of us?", "Only that you leave {thing} alone until we're finished."]
    objections:
      - ["I think we've seen enough to call it.", "We said we'd run it to the end, and the early days are the least reliable.", "Okay, let's see it through."]
      - ["A daily tally is a lot to ask for this long.", "I know, and it isn't for much longer. I'll remind everyone of the end date.", "Thanks, that should help."]
    next: ["drop in on {party} on {day}", "copy the comments into the notes", "mark the unusual days in the sheet", "remind everyone when the tally ends", "ask {contact} what the quiet ones think", "write a short progress note"]
  - name: "results"
    purpose: "Share the result and its limits."
    stage: "active"
    sources: ["confluence", "google_drive", "fireflies", "linear"]
    states: ["experiment_result"]
    titles:
      - "Results of the {name} experiment with {party}"
      - "{Org} trial on {thing}: the numbers"
      - "What the {name} trial showed"
      - "Before and after for {thing} ({org})"
      - "Readout from the {org} {name} experiment"
      - "The {name} trial figures are in"
      - "Numbers from the {name} trial with {party}"
    open:
      - "The numbers are in for {event}."
      - "We've finished adding up {event}."
      - "{Event} ended on {day}."
      - "Here is what came out of {event}."
      - "The last tally for {event} has [finally|now] arrived."
      - "We can now say something about {event} with figures behind it."
      - "{Colleague} has checked the math for {event}, so we can share the figures."
    points:
      - "This is one team over a short stretch, and should be quoted that way."
      - "Leaving out the unusual days barely moves the result."
      - "{Colleague} worked out the result separately and got the same answer."
      - "The figures vary quite a bit from one participant to the next."
      - "We can't rule out that being watched played a part."
      - "{Party} saw the figures first."
      - "The raw sheet is open to anyone, minus the names."
      - "What to do about {thing} is a separate conversation."
      - "We worked it out the way the plan said we would, and didn't try other ways until one looked good."
      - "The method is written up in enough detail for another team to repeat it."
      - "The comments that people left are summarized after the figures."
      - "Questions about the arithmetic are welcome, and better asked now than after we decide."
    exchanges:
      - ["Could the result just be luck?", "Partly, with a group this small. The figures did point the same way on most days, though."]
      - ["Does the result match what {contact} saw day to day?", "Broadly, yes. We went through the figures together on {day} and nothing in them looked off."]
      - ["Can I put the result on a slide for my team?", "Yes, as long as the same slide says that it's one team over a short stretch."]
      - ["Would the result hold for other teams?", "We can't say. We only have figures for {party}, and other teams may work quite differently."]
      - ["Did you throw out any data?", "None. The unusual days are flagged in the sheet, but they're counted like the rest."]
      - ["Is there a chart of the daily figures somewhere?", "It's on the last tab of the sheet, with the baseline drawn in for comparison."]
      - ["Did it come out the way you predicted?", "My guess is in the plan, where anyone can see it. I'd rather people read the figures first."]
      - ["Has anyone outside the trial looked it over?", "{Colleague} has, and asked some awkward questions. The answers are in the write-up."]
    objections:
      - ["The baseline period may just have been a bad one.", "{Colleague} looked further back and it seems ordinary.", "Okay, that helps."]
      - ["The figure leaves out the effort of doing it.", "It does. I'll ask {contact} for an honest estimate.", "I'd want that before we choose."]
    next: ["thank {party} properly", "write up the caveats", "take the names off the raw sheet", "book time to agree what we do with this", "ask {contact} for the team's own view", "add a chart to the write-up"]
  - name: "decision"
    purpose: "Record what was decided and when it will be looked at again."
    stage: "done"
    chance: 0.9
    sources: ["confluence", "fireflies", "jira", "linear", "google_drive"]
    states: ["experiment_decision", "experiment_review_date"]
    titles:
      - "Decision on the {org} {name} experiment"
      - "Closing the {name} trial with {party}"
      - "What happens to {thing} after the {org} trial"
      - "{Name} experiment with {party}: where we landed"
      - "Wrap-up of the {org} trial on {thing}"
      - "Last word on the {name} experiment"
      - "Outcome of the {org} trial on {thing}"
    open:
      - "We've made up our minds about {event}."
      - "{Event} is closed."
      - "We met on {day} to settle {event}."
      - "Here is where {event} leaves us."
      - "For anyone who wonders later what became of {event}, here is the outcome."
      - "Time to wrap up {event}."
      - "The discussion about {event} was [shorter|calmer] than we feared."
    points:
      - "{Contact} was part of the discussion and can live with the outcome."
      - "The decision wasn't unanimous."
      - "The plan, the sheet and the comments are filed together."
      - "{Party} did the real work here and deserves the credit."
      - "Next time we'd collect the baseline earlier."
      - "The parked suggestions for {thing} are still on the list."
      - "{Colleague} still has doubts about the method, and those are in the write-up."
      - "Anyone who disagrees is welcome to go through the figures."
      - "The tallies can stop, with our thanks to everyone who kept them up."
      - "The blank sheet is saved as a template for whoever tests something next."
      - "We've recorded the options that we didn't take, too."
    exchanges:
      - ["Has {party} been told the outcome?", "{Contact} is telling them at their meeting on {day}, and I'll be there for questions."]
      - ["Looking back, was the trial worth the effort?", "I think so. We now have figures on {thing} where we only had opinions before."]
      - ["Did anyone disagree with the decision?", "A couple of people did. Their arguments are in the write-up, in their own words."]
      - ["Would {party} do another one?", "{Contact} said yes, but they'd like a break from filling in sheets first."]
      - ["Do I need to do anything as a result of the decision?", "Not right now. If anything changes for you, you'll hear from me or {contact} first."]
      - ["Where will the write-up be kept?", "In the experiments folder, with a link from our notes on {thing} so that it turns up in a search."]
      - ["Will you present it anywhere?", "Briefly, at the next team meeting. I'd like {contact} to do the part about how it felt."]
      - ["What should I say if another team asks about it?", "Send them the write-up. It's short, and it includes the caveats."]
    objections:
      - ["I'd have read the figures differently.", "You could. Write me a paragraph and it goes in with the rest.", "You'll have it by {day}."]
      - ["That's a lot to hang on one short trial.", "It is, which is why we're looking at it again later.", "Okay, I can wait for that."]
    next: ["tell {party} what was agreed", "file the plan and the figures together", "send the invitation for the follow-up", "add the outcome to our notes on {thing}", "thank {contact} in front of the team", "go back through the parked suggestions"]
talk:
  - ["Can anyone propose a trial?", "Yes. You need an idea, a willing team and something to count."]
  - ["What if a trial makes things worse?", "We stop, undo the change, and write it up anyway so that nobody repeats it."]
  - ["Do the figures go into anyone's review?", "Never. Nobody would give us honest ones again."]
  - ["How many trials can run at the same time?", "One per team at most, or we can't tell which change made the difference."]
  - ["Do we need a statistician?", "For something this size, {colleague} and a spreadsheet will do."]
  - ["Can someone in {party} opt out?", "Yes, a word to {contact} is enough."]
  - ["Where are the old write-ups?", "In the experiments folder, including the ones that didn't work. It's worth a look before proposing anything."]
  - ["Why bother with a baseline?", "Everyone remembers the past as worse or better than it was."]
  - ["Does the team get anything for taking part?", "Nothing formal. They're credited in the write-up and they see the figures before anyone else."]
  - ["Why do we keep trials so short?", "After a few weeks people stop filling in the sheet, and the later figures aren't worth much."]
  - ["Who is allowed to stop a trial?", "{Contact} or the organizer, and neither has to ask anyone first."]
  - ["Are there things we can't experiment with?", "Safety, pay, and anything we've promised in a contract."]
sections:
  - heading: "[Ground rules|How we run experiments]"
    sentences:
      - "We vary one thing at a time."
      - "What counts as success is written down before the start."
      - "We never run a trial on a team without telling them."
      - "Safety steps and contractual promises are never part of a trial."
      - "Real work comes first on a busy day."
      - "A disappointing trial gets written up like any other."
  - heading: "[Data|Keeping the tally]"
    sentences:
      - "Figures go into one shared sheet, on the day if possible."
      - "A missed day stays blank and is never filled in from memory weeks later."
      - "Anything unusual about a day gets a note."
      - "The baseline is frozen before we begin."
      - "Names are removed before figures leave {party}."
      - "Someone who wasn't involved checks the arithmetic."
  - heading: "[Stopping early|When we stop]"
    sentences:
      - "{Contact} can stop the trial without giving a reason."
      - "Any risk to a person or a customer ends a trial at once."
      - "A slow first few days are normal and no reason to stop."
      - "The steps for undoing the change are kept with the plan."
      - "Whoever stops a trial tells the rest of the group the same day."
      - "If a trial stops early, we keep the figures collected so far."
  - heading: "[Limits|What this can't tell us]"
    sentences:
      - "{Party} may not be typical of {company}."
      - "A short run says little about the busiest time of year."
      - "People behave differently when they know that someone is counting."
      - "Anything new is slower at first."
      - "Rare problems with {thing} may simply not come up in the time."
      - "Whoever had the idea usually wants it to work."
  - heading: "[Who does what|Roles]"
    sentences:
      - "{Contact} speaks for {party}."
      - "The organizer writes the plan and chases the tallies."
      - "Participants do their usual jobs and say what they notice."
      - "{Colleague} is available as a second reader."
      - "Managers are asked not to push for good figures while a trial runs."
      - "Other teams check with us before touching {thing}."
checklists:
  - heading: "[Before a trial|Setup checklist]"
    sentences: ["Write the idea down in one sentence.", "Ask {party} before announcing anything.", "Pick one number to watch.", "Collect the baseline.", "Check what else is planned for {thing}.", "Rehearse the undo steps.", "Agree with {contact} on when to stop.", "Make sure everyone can open the sheet."]
  - heading: "[After a trial|Write-up checklist]"
    sentences: ["Collect the last tallies.", "Remove names from the sheet.", "Have someone else redo the math.", "Read every comment.", "Show {party} the figures first.", "State the limits next to the headline.", "Leave {thing} in a known state.", "File the write-up, however it came out."]
